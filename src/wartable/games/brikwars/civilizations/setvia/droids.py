"""Setvia's cheap Synthetix, and WorkDroids (§ 9.2.2)."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from msgspec.structs import replace

from wartable.forces import Force
from wartable.games.brikwars.army.roster import Roster
from wartable.games.brikwars.civilizations.way import Way, has_way
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TROOPER, TroopType, from_row

RULE = "brikwars.civ-setvia.droids"
SYNTHETIK, WORKDROID = "synthetik", "workdroid"

_AUTOMATED = 0.4
"""The share of a random army's plain Troopers, after the first entry, that are Synthetix."""


@lru_cache(maxsize=16)
def _discounted(rules: Rules) -> Rules:
    synthetik = replace(rules.troop.synthetik, cp=rules.civ_setvia.droids.synthetik)
    return replace(rules, troop=replace(rules.troop, synthetik=synthetik))


class Droids(Way):
    name = "setvia-droids"
    rule = RULE
    civilization = "setvia"
    label = "Cheap droids"
    blurb = "Any number of Synthetix at 6 CP, and WorkDroids"
    sells = (WORKDROID,)

    def troops(self, rules: Rules) -> Iterator[TroopType]:
        row = replace(rules.troop.laborer, cp=rules.civ_setvia.droids.workdroid, ratio="unlimited")
        yield from_row(
            WORKDROID,
            "WorkDroid",
            RULE,
            row,
            group="Setvia",
            blurb="Lifts, carries and helps a Cybernetik with repairs",
            aliases=("work droid",),
            traits=("pacifism", "robot-brain"),
            nature="droid",
        )

    def buys_under(self, roster: Roster) -> Rules | None:
        return _discounted(roster.rules) if has_way(roster, Droids) else None

    def bargain(self, rules: Rules, line: TroopType) -> str | None:
        price = rules.civ_setvia.droids.synthetik
        return f"{price} CP for Setvia" if line.key == SYNTHETIK else None

    def waives_ratio(self, roster: Roster, line: TroopType) -> bool:
        return line.key == SYNTHETIK and has_way(roster, Droids)

    def conforms(self, rng: Random, rules: Rules, force: Force) -> Force:
        units = list(force.units)
        for place, entry in enumerate(units):
            plain = entry.type == TROOPER and not entry.spec and not entry.traits
            helmeted = any("helmet" in gear.name for gear in entry.gear)
            if place and plain and not helmeted and rng.random() < _AUTOMATED:
                units[place] = replace(entry, type=SYNTHETIK)
        return replace(force, units=tuple(units))
