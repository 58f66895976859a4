"""Cavalry, cart horses and neutrals for the `random` scenario."""

from collections.abc import Iterator
from random import Random
from typing import Any

from msgspec.structs import replace

from wartable import forces
from wartable.games.brikwars.army.random_army import random_entry
from wartable.games.brikwars.field.layout import Bystander
from wartable.games.brikwars.field.writing import bystander_data
from wartable.games.brikwars.folk.bystanders import bystander_faults
from wartable.games.brikwars.folk.hiring import is_folk
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TROOPER, troop_type, troop_types
from wartable.games.brikwars.vehicles.parts import SHAFTS

_HORSES = ("riding-horse", "draft-horse")
_RIDDEN, _PLAIN = 0.75, 0.3


class Stables(Trait):
    name = "stables"
    rule = "brikwars.animal.mount"

    def completes(self, rng: Random, rules: Rules, force: forces.Force) -> forces.Force:
        return replace(force, units=tuple(_stabled(rng, rules, force)))


def _stabled(rng: Random, rules: Rules, force: forces.Force) -> Iterator[forces.Unit]:
    tl = int(force.spec.get("teklevel", rules.setup.teklevel))
    for entry in force.units:
        if entry.type.replace(" ", "-") in _HORSES and rng.random() < _RIDDEN:
            rider = random_entry(rng, rules, tl, troop_type(rules, TROOPER))
            yield replace(entry, carries=(rider,))
        else:
            yield entry
        if entry.spec.get("propulsion") == SHAFTS:
            yield forces.Unit("draft horse", count=entry.count)


def drawn_bystanders(rng: Random, rules: Rules, places: list[Any]) -> list[Any]:
    """The `civilians` of a start, for these points."""
    lines, found = (
        [line for line in troop_types(rules).values() if is_folk(line) and line.group],
        [],
    )
    for x, y in places:
        line = rng.choice(lines)
        entry = random_entry(rng, rules, rules.setup.teklevel, line)
        person = Bystander((x, y), line.key, gear=entry.gear)
        plain = rng.random() < _PLAIN or any(bystander_faults(rules, person))
        found.append(bystander_data(Bystander((x, y)) if plain else person))
    return found
