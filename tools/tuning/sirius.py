"""Trains Sirius's network by self-play: `python -m tools.tuning.sirius [ROUNDS]`.

Many games go on at once. At each choice the network learns the value that a search of that one
choice finds, with its own guesses at the leaves, corrected by the surprises of the next few
choices. The solved table plays no part.
"""

import sys
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from tools.tuning import FIRST_SEED
from tools.tuning.learning import Learner, write
from wartable.games.sirius.strategy.judge import FEATURES, WEIGHTS, Judge, canonical
from wartable.games.sirius.strategy.lookahead import Lookahead
from wartable.games.sirius.strategy.nodes import (
    ENDED,
    FIRE,
    WON,
    Ints,
    Values,
    node,
    numbered,
    parts,
)
from wartable.games.sirius.tables import DIE, TABLES
from wartable.search.network import Network

ROUNDS = 440
_GAMES, _MOVES = 512, 16
_HIDDEN = (128, 56, 32)
_MEMORY = 80_000
_TRACE = 0.6
"""The share of a surprise that is passed back to the choice before."""
_REPLAYS = 8
_FIRST_RATE, _LAST_RATE = 2.5e-3, 3e-5
_WHIM = 0.02
"""The noise in the worth of each choice, so that the second best is tried too."""
_BLUNDERS = 0.03
_ODD_STARTS = 0.6


def starts(games: int, rng: np.random.Generator) -> Ints:
    """Some are the book's. The others have damaged ships."""
    odd = rng.random(games) < _ODD_STARTS
    least = np.where(odd, rng.integers(0, DIE, games), DIE)[:, None]
    own, theirs = numbered(rng.integers(least, DIE + 1, (2, games, 4)))
    nodes: Ints = node(ENDED + odd * rng.integers(2, size=games), own, theirs)
    return nodes


class Move(NamedTuple):
    """One choice and its roll, in each game."""

    nodes: Ints
    searched: Values
    """The value of each node, by a search of that one choice."""
    guess: Values
    """At the node that came next, or NaN if a blunder led there or the game ended."""


def played(lookahead: Lookahead, games: Ints, rng: np.random.Generator) -> tuple[Move, Ints]:
    following, searched = games.copy(), np.empty(len(games))
    blunders = rng.random(len(games)) < _BLUNDERS
    for these, choices, step in lookahead.opened(games):
        worths = lookahead.worths(choices, step, 0)
        searched[these] = worths.max(axis=1) if step == FIRE else 1 - worths.max(axis=1)
        whim = np.where(blunders[these, None], 1, _WHIM)
        fancied = np.where(worths < 0, -np.inf, worths + whim * rng.normal(size=worths.shape))
        rows, chosen = np.arange(len(worths)), fancied.argmax(axis=1)
        reached = choices.chances[rows, chosen].cumsum(axis=1)
        rolls = (reached > rng.random((len(rows), 1)) * reached[:, -1:]).argmax(axis=1)
        following[these] = choices.nodes[rows, chosen, rolls]
    following, guess = lookahead.repaired(following)
    over = ~np.isnan(lookahead.results(following))
    following[over] = starts(int(over.sum()), rng)
    guess[over | blunders] = np.nan
    # The network does not read the quiet count, so it learns the game without it.
    return Move(games, searched, guess), node(*parts(following)[:3])


def teach(learner: Learner, moves: list[Move]) -> None:
    target = np.full(_GAMES, np.nan)
    for nodes, searched, guess in reversed(moves):
        moments, own, theirs, _, _ = parts(nodes)
        own, theirs = canonical(moments, own, theirs)
        surprise = np.nan_to_num(target - guess) * np.where(moments >= ENDED, -1, 1)
        target = (searched + _TRACE * surprise).clip(0, 1)
        learner.remember(np.hstack([FEATURES[own], FEATURES[theirs]]), target, moments)


def train(rounds: int) -> Iterator[Network]:
    """The network after each round of play and study."""
    rules, rng = TABLES.resolve(), np.random.default_rng(FIRST_SEED)
    network = Network.untrained((2 * FEATURES.shape[1], *_HIDDEN, WON), rng)
    learner, games = Learner(network, _MEMORY, rng), starts(_GAMES, rng)
    for done in range(rounds):
        lookahead, moves = Lookahead(rules, Judge(network)), []
        for _ in range(_MOVES):
            move, games = played(lookahead, games, rng)
            moves.append(move)
        teach(learner, moves)
        rate = _LAST_RATE + (_FIRST_RATE - _LAST_RATE) * (1 - done / rounds) ** 1.5
        error = learner.study(_REPLAYS * _MOVES * _GAMES, rate)
        if done % 50 == 0:
            print(f"Round {done} of {rounds}: error {error:.4f}", flush=True)
        yield network


if __name__ == "__main__":
    *_, trained = train(int(sys.argv[1]) if sys.argv[1:] else ROUNDS)
    write(WEIGHTS, trained)
