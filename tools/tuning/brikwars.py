"""Tunes the BrikWars strategists by self-play, in about three minutes.

The tactics climb by SPSA: two copies, nudged opposite ways, play each other from both sides, and
the weights move toward the one with more CP left. The chance to win is then fitted to those games
and to `greedy`'s in every scenario, and that of a campaign to `greedy`'s campaigns.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count
from math import exp
from random import Random

import wartable
from tools.tuning import FIRST_SEED
from tools.tuning.fitting import fit, write
from wartable.engine import Game
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.campaign.advice import campaigner
from wartable.games.brikwars.heuristic import greedy
from wartable.games.brikwars.strategy import emperor, prospects, tactics
from wartable.games.brikwars.strategy.general import General
from wartable.games.brikwars.strategy.prospects import Features
from wartable.games.brikwars.strategy.tactics import Tactics
from wartable.games.brikwars.victory import surviving_points
from wartable.search import Allowance, Budget, score
from wartable.search.strategist import Bot

SCRIPT = "tools.tuning.brikwars"
FIRST_GUESS = Tactics(
    firepower=14, caution=1, overwatch=0.5, follow_up=0.4, exposure=0.1, urge=0.04, crowding=0.03
)
PAIRS, GAMES_A_SCENARIO, SKIRMISHES, CAMPAIGNS = 20, 3, 40, 60
SHORT = {"brikwars.victory.time-limit": 7}
"""Two searchers are slow to close, so their games are cut short."""
NUDGE, STEP = 0.35, 0.1
"""In logarithms: how far each copy is from the weights, and how far two routs would move them."""
SAMPLED = 12
"""So many positions of each game are kept, so that long games count for no more than short ones."""
RIDGE = 5.0

Row = tuple[Features, float]


def searcher(weights: Tactics) -> Bot:
    general = General(weights)
    return lambda game, seat, rng: [*general.think(game, seat, rng, Allowance(Budget()))][-1]


def play(
    scenario: str, seed: int, bots: Sequence[Bot], options: Mapping[str, int] | None = None
) -> tuple[Game, list[Game]]:
    """A finished duel, and some of its positions."""
    game = wartable.new("brikwars", scenario, seed=seed, options=options, record=False)
    rng, seen = Random(seed), []
    while decision := game.decision:
        seen.append(known := game.known_to(decision.seat, seed))
        game.answer(bots[decision.seat](known, decision.seat, rng))
    return game, rng.sample(seen, min(SAMPLED, len(seen)))


def rows_of(
    end: Game, seen: Sequence[Game], features: Callable[[Game], Mapping[int, Features]]
) -> Iterator[Row]:
    """The first team's features less the second's."""
    for position in seen:
        if len(found := features(position)) == 2:
            first, second = (found[team] for team in sorted(found))
            yield {name: first[name] - second[name] for name in first}, score(end.winners, 0)


def nudged(weights: Tactics, signs: Sequence[int], amount: float) -> Tactics:
    return Tactics(*[it * exp(sign * amount) for it, sign in zip(weights, signs, strict=True)])


def climb(seeds: Iterator[int], games: list[tuple[Game, list[Game]]]) -> Tactics:
    weights = FIRST_GUESS
    for _ in range(PAIRS):
        rng, lead = Random(seed := next(seeds)), 0.0
        signs = [rng.choice((-1, 1)) for _ in weights]
        for way in (1, -1):
            bots = [searcher(nudged(weights, signs, side * way * NUDGE)) for side in (1, -1)]
            games.append(played := play("skirmish", seed, bots, SHORT))
            first, second = surviving_points(played[0].battlefield).values()
            lead += way * (first - second) / (first + second or 1) / 2
        weights = nudged(weights, signs, STEP * lead)
    return weights


def fitted(rows: Sequence[Row]) -> dict[str, float]:
    return fit([row for row, _ in rows], [result for _, result in rows], RIDGE)


def main() -> None:
    seeds, games = count(FIRST_SEED), list[tuple[Game, list[Game]]]()
    weights = climb(seeds, games)
    write(tactics.PATH, weights._asdict(), SCRIPT)

    duels = {name: it for name, it in TITLE.scenarios.items() if len(it.seats) == 2}
    for name in [name for name, it in duels.items() if not it.mode]:
        games += [play(name, next(seeds), [greedy] * 2) for _ in range(GAMES_A_SCENARIO)]
    games += [play("skirmish", next(seeds), [greedy] * 2) for _ in range(SKIRMISHES)]
    rows = [
        row
        for played in games
        for row in rows_of(*played, lambda it: prospects.features(it.battlefield, weights))
    ]
    write(prospects.ODDS.path, fitted(rows), SCRIPT)

    rows = [
        row
        for name in [name for name, it in duels.items() if it.mode] * CAMPAIGNS
        for row in rows_of(
            *play(name, next(seeds), [campaigner] * 2), lambda it: emperor.features(it.battlefield)
        )
    ]
    write(emperor.ODDS.path, fitted(rows), SCRIPT)


if __name__ == "__main__":
    main()
