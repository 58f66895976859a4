"""Pirate fleets for the `random` scenario."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from wartable import forces
from wartable.games.brikwars.army.entries import entry_of
from wartable.games.brikwars.army.outfit import teklevel_of
from wartable.games.brikwars.army.random_army import random_entry
from wartable.games.brikwars.army.roster import roster_of
from wartable.games.brikwars.army.trials import trial_of
from wartable.games.brikwars.hooks import Trait, every_trait
from wartable.games.brikwars.pirates.crew import CAPTAIN, MATEY, is_pirate
from wartable.games.brikwars.pirates.fleet import ANTIGRAVITY, family_of, is_base
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TROOPER, troop_type, troop_types

_HULLS = ("ground", "treaded", "boat", "hover", ANTIGRAVITY, ANTIGRAVITY)
_FLAGSHIP = {"length": 10, "width": 5}
_BERTHS = 4
"""On the flagship, besides the helm."""
_TRIES = 4


class Piracy(Trait):
    """An army that has drawn a Pirate and a machine turns pirate. Any other loses its Pirates."""

    name = "random-pirates"
    rule = "brikwars.pirate.force"
    rank = -10

    def completes(self, rng: Random, rules: Rules, force: forces.Force) -> forces.Force:
        tl = teklevel_of(rules, force)
        entries = [entry_of(rules, tl, each) for each in force.units]
        if not any(is_pirate(it.line) for it in entries):
            return force
        for _ in range(_TRIES * any(it.kind for it in entries)):
            if _is_legal(rules, fleet := _turned(rng, rules, tl, force)):
                return fleet
        plain = troop_type(rules, TROOPER)
        units = [
            replace(random_entry(rng, rules, tl, plain), count=unit.count)
            if is_pirate(entry.line)
            else unit
            for unit, entry in zip(force.units, entries, strict=True)
        ]
        return replace(force, units=tuple(units))


def _turned(rng: Random, rules: Rules, tl: int, force: forces.Force) -> forces.Force:
    """A flagship, and those of its machines that may sail with that."""

    def pirate(key: str) -> forces.Unit:
        return random_entry(rng, rules, tl, troop_type(rules, key))

    others = [key for key, line in troop_types(rules).items() if is_pirate(line) and key != CAPTAIN]
    crew = tuple(map(pirate, (MATEY, CAPTAIN, MATEY, *rng.sample(others, _BERTHS - 2))))
    hull, gear = rng.choice(_HULLS), [forces.Gear("place", count=_BERTHS)]
    if hull == ANTIGRAVITY:
        hull, gear = "boat", [*gear, forces.Gear(ANTIGRAVITY)]
    flagship = forces.Unit(hull, gear=tuple(gear), spec=dict(_FLAGSHIP), carries=crew)
    family = family_of(entry_of(rules, tl, flagship))

    def escorts() -> Iterator[forces.Unit]:
        for unit in force.units:
            if family_of(entry := entry_of(rules, tl, unit)) == family or is_base(entry):
                yield replace(unit, carries=tuple([pirate(MATEY) for _ in unit.carries]))

    return replace(force, units=(flagship, *escorts()))


def _is_legal(rules: Rules, force: forces.Force) -> bool:
    roster, budget = roster_of(rules, force), rules.setup.budget
    if budget.mode == "capped" and roster.cp > budget.limit:
        return False
    judges = every_trait()[Trait.judge_army]
    if any(problem for judge in judges for problem in judge.judge_army(roster)):
        return False
    return not any(trial_of(rules, roster.tl, entry).faults for entry in roster.entries)
