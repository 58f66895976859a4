"""Civilizations for the `random` scenario."""

from random import Random

from wartable.forces.force import Spec
from wartable.games.brikwars.civilizations.heritage import CUSTOM
from wartable.games.brikwars.civilizations.peoples import PEOPLES, TEKLEVEL
from wartable.games.brikwars.civilizations.way import CIVILIZATION, all_ways
from wartable.games.brikwars.tables import Rules

_CIVILIZED = 0.35
_BORROWED = 3


def people_named(key: str) -> Spec:
    """The settings of an army of one of the eight."""
    return {CIVILIZATION: key, "teklevel": TEKLEVEL}


def drawn_people(rng: Random, rules: Rules) -> Spec:
    """Empty for a generic army, as all are if the players have set another TekLevel."""
    if rng.random() >= _CIVILIZED or rules.setup.teklevel != TEKLEVEL:
        return {}
    settings = people_named(rng.choice([*PEOPLES, CUSTOM]))
    if settings[CIVILIZATION] == CUSTOM:
        ways = list(all_ways())
        settings |= dict.fromkeys(rng.sample(ways, min(_BORROWED, len(ways))), True)
    return settings
