"""Fleets as a study of balance sees them."""

from math import sqrt
from random import Random

from msgspec.structs import replace

from wartable.forces import Force, Gear, Unit
from wartable.forces.appraiser import Appraiser, Holding, members
from wartable.games.brikspace.fleet.design import POD, Design
from wartable.games.brikspace.fleet.points import price_of
from wartable.games.brikspace.fleet.random_fleet import random_classes
from wartable.games.brikspace.tables import Rules
from wartable.games.brikspace.traits.abilities import ABILITIES
from wartable.games.brikspace.traits.weapons import armory
from wartable.games.brikspace.words import label

_WEAPON = 10.0
"""The guess for any weapon, which sets the scale of the points."""
_ARMED = (1.0, 1.0, 0.8, 0.5)
"""A fleet fills one of these shares of its weapon slots."""
_ABLE = 0.75
_MOST_CARRIED = 4
_ROOM = {"slots", "abilities"}
"""An empty slot is worth nothing, so neither is a trait that changes only these. That gives perks
and flaws, which always come in pairs, a zero from which to be measured."""


class FleetAppraiser(Appraiser[Rules]):
    def holdings(self, force: Force) -> list[Holding]:
        rules, found = self.rules, []

        def add(group: str, name: str, count: int, guess: float = 0) -> None:
            price = price_of(rules, name)
            found.append(Holding(group, label(name), count, price, guess, group == "Flaw"))

        for unit, count in members(force.units):
            design = Design.of(rules, unit)
            add("Class", design.type, count, self._hull(design))
            for gear in design.gear:
                if gear.name in ABILITIES:
                    add("Ability", gear.name, count * gear.count)
                else:
                    add("Weapon", gear.name, count * gear.count, _WEAPON)
            for trait in design.traits:
                group, rows = ("Flaw", rules.flaw) if trait in rules.flaw else ("Perk", rules.perk)
                if rows[trait].keys() - _ROOM:
                    add(group, trait, count)
        return found

    def sketch(self, rng: Random) -> Force:
        """Its ships share two weapons, two abilities and their perks and flaws."""
        rules = self.rules
        pairs = rng.randint(0, min(rules.design.trait_limit, len(rules.flaw)))
        traits = (*rng.sample(list(rules.perk), pairs), *rng.sample(list(rules.flaw), pairs))
        weapons, abilities = rng.sample(list(armory(rules)), 2), rng.sample(list(ABILITIES), 2)
        light = [name for name, weapon in armory(rules).items() if weapon.fighters]
        small = [name for name in weapons if name in light] or rng.sample(light, bool(light))
        armed, able = rng.choice(_ARMED), rng.random() < _ABLE

        def ship(name: str) -> Unit:
            unit = Unit(name, traits=traits)
            if any(Design.of(rules, unit).faults(rules)):
                unit = Unit(name)
            design, fitting = Design.of(rules, unit), small if name == "fighter" else weapons
            slots = range(design.slots(rules) if fitting else 0)
            gear = sorted(rng.choice(fitting) for _ in slots if rng.random() < armed)
            gear += abilities[: design.ability_limit(rules) * able]
            unit = replace(unit, gear=tuple(map(Gear, gear)))
            room = Design.of(rules, unit).capacity(rules) if name != "fighter" else 0
            if not (load := rng.randint(0, min(room, _MOST_CARRIED))):
                return unit
            carried = ship("fighter") if rng.random() < 0.5 else Unit(POD)
            return replace(unit, carries=(replace(carried, count=load),))

        return Force("brikspace", units=tuple(map(ship, random_classes(rng, rules))))

    def _hull(self, design: Design) -> float:
        """By the square law a ship counts as the root of toughness times firepower."""
        if design.type == POD:
            return _WEAPON / 2
        row = self.rules.classes[design.type]
        return _WEAPON / 4 * sqrt(row.hit_points * row.armor * max(1, row.slots))
