"""The scenario `random`."""

from random import Random

from wartable.games.brikwars.tables import Rules
from wartable.titles import Scenario


def random_scenario(rng: Random, rules: Rules, seats: int | None) -> Scenario:
    raise NotImplementedError
