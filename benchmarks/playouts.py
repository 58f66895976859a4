"""Random playouts of each game's default scenario, beside OpenSpiel's backgammon and catanatron.

Each later part of a game has a row of its own, from one scenario that uses it.

Every player counts only choices between two or more answers, and is charged the CPU time of whole
games, set-up and dice included. They take turns in short slices, so that a machine whose speed
drifts affects them all alike.
"""

import argparse
import platform
import random
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pyspiel
from catanatron import Color, RandomPlayer
from catanatron import Game as Catan
from rich.console import Console
from rich.table import Table

import wartable
from wartable.library import titles

BACKGAMMON, CATANATRON = "OpenSpiel backgammon", "catanatron"
PARTS = {
    "brikspace, interiors": "flagship",
    "brikwars, combined arms": "tank-battle",
    "brikwars, civilizations": "fires-of-vesuvius",
    "brikwars, powers": "wizards-duel",
    "brikwars, campaign": "short-campaign",
}
TARGETS = {
    "sirius": (1.5, BACKGAMMON),
    "cosmoforce": (1.0, BACKGAMMON),
    "swarm": (3.0, CATANATRON),
    "brikspace": (2.0, CATANATRON),
    "brikwars": (1.0, CATANATRON),
}
SLICE_SECONDS = 0.25
_BACKGAMMON = pyspiel.load_game("backgammon")

Playout = Callable[[random.Random], tuple[int, float]]
"""Plays one game, and returns its decisions and its rounds (one turn for every player)."""


def play_wartable(title: str, rng: random.Random, scenario: str | None = None) -> tuple[int, float]:
    """The engine never asks a question that has one answer, so every decision counts."""
    game = wartable.new(title, scenario=scenario, seed=rng.getrandbits(32), record=False)
    decisions = 0
    while not game.over:
        game.answer(game.decision.sample(rng))
        decisions += 1
    return decisions, game.round


def play_backgammon(rng: random.Random) -> tuple[int, float]:
    state = _BACKGAMMON.new_initial_state()
    decisions = rolls = 0
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, chances = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(rng.choices(outcomes, chances)[0])
            rolls += 1
        else:
            actions = state.legal_actions()
            state.apply_action(rng.choice(actions))
            decisions += len(actions) > 1
    return decisions, rolls / 2


def play_catanatron(rng: random.Random) -> tuple[int, float]:
    players = [RandomPlayer(color) for color in Color]
    game = Catan(players, seed=rng.getrandbits(32))
    decisions = 0
    while game.winning_color() is None and game.state.num_turns < 1000:  # Its own turn limit.
        actions = game.state.playable_actions
        game.execute(rng.choice(actions))
        decisions += len(actions) > 1
    return decisions, game.state.num_turns / len(players)


@dataclass
class Tally:
    play: Playout
    rng: random.Random
    decisions: int = 0
    rounds: float = 0
    seconds: float = 0

    def run_slice(self) -> None:
        start = time.process_time()
        while (spent := time.process_time() - start) < SLICE_SECONDS:
            decisions, rounds = self.play(self.rng)
            self.decisions += decisions
            self.rounds += rounds
        self.seconds += spent

    @property
    def rate(self) -> float:
        return self.decisions / self.seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=8, help="CPU seconds for each player")
    seconds = parser.parse_args().seconds
    players: dict[str, Playout] = {title: partial(play_wartable, title) for title in titles()}
    for name, scenario in PARTS.items():
        players[name] = partial(play_wartable, name.partition(",")[0], scenario=scenario)
    players |= {BACKGAMMON: play_backgammon, CATANATRON: play_catanatron}
    tallies = {name: Tally(play, random.Random(1)) for name, play in players.items()}
    while min(tally.seconds for tally in tallies.values()) < seconds:
        for tally in tallies.values():
            tally.run_slice()

    table = Table(
        "Game", "Decisions/s", "Rounds/s", "× backgammon", "× catanatron", "Target",
        caption=f"Per CPU second. Python {platform.python_version()} on {platform.machine()}.",
    )  # fmt: skip
    for name, tally in tallies.items():
        ratios = {peer: tally.rate / tallies[peer].rate for peer in (BACKGAMMON, CATANATRON)}
        verdict = ""
        if name in TARGETS:
            target, peer = TARGETS[name]
            verdict = (
                f"{target} × {peer.split()[-1]}: {'met' if ratios[peer] >= target else 'missed'}"
            )
        speeds = (f"{tally.rate:,.0f}", f"{tally.rounds / tally.seconds:,.0f}")
        table.add_row(name, *speeds, *(f"{ratio:.2f}" for ratio in ratios.values()), verdict)
    Console(width=110).print(table)


if __name__ == "__main__":
    main()
