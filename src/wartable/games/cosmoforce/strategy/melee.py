"""Chances among more than two ships, from how each would fare against each other in a duel."""

from collections.abc import Sequence
from itertools import permutations
from pathlib import Path

import numpy as np

from wartable.games.cosmoforce.damage import endurance
from wartable.games.cosmoforce.state import Battle
from wartable.games.cosmoforce.strategy.judge import Sight, tuned
from wartable.games.cosmoforce.strategy.moment import opening, rounds_left
from wartable.search import Evaluation

STANDING = Evaluation(Path(__file__).with_name("melee.toml"))
"""Its `lead` is the logarithm of a team's share of the chances, but for a common factor."""

_SURE = 0.003
"""No duel is taken to be more lopsided than this."""


def chance(battle: Battle, seat: int) -> float:
    if battle.fallen and len(left := battle.survivors()) == 1:
        # The rammer has yet to take its recoil, and it is a draw if that is too much.
        ship = battle.ships[left[0]]
        if ship.damage_owed > endurance(battle.rules, ship):
            return 0.5
    shares = {team: np.exp(STANDING.lead(each)) for team, each in standings(battle).items()}
    return float(shares.get(battle.ships[seat].team, 0) / sum(shares.values())) if shares else 0.5


def standings(battle: Battle) -> dict[int, dict[str, float]]:
    """The features of each team that is still in the game."""
    seats = battle.survivors()
    teams: dict[int, list[float]] = {}
    for seat, rating in zip(seats, _ratings(battle, seats), strict=True):
        teams.setdefault(battle.ships[seat].team, []).append(rating)
    return {team: _features(ratings, len(teams)) for team, ratings in teams.items()}


def _features(ratings: list[float], teams: int) -> dict[str, float]:
    might = float(np.log(np.exp(np.array(ratings) / 4).sum()))
    return {
        "might": might,
        "might in a crowd": might * (1 - 2 / teams),
        "ships": np.log(len(ratings)),
    }


def _ratings(battle: Battle, seats: Sequence[int]) -> list[float]:
    """Each ship's mean logarithm of the odds against all the ships, itself included."""
    if len(seats) < 2:
        return [0.0] * len(seats)
    rules, pairs = battle.rules, list(permutations(range(len(seats)), 2))
    ships = [battle.ships[seat] for seat in seats]
    duels = [opening(rules, (ships[a], ships[b]), rounds_left(battle)) for a, b in pairs]
    values = Sight(rules, duels).values(tuned()).clip(_SURE, 1 - _SURE)
    leads = np.zeros((len(seats), len(seats)))
    leads[tuple(zip(*pairs, strict=True))] = np.log(values / (1 - values))
    return list((leads - leads.T).mean(axis=1) / 2)
