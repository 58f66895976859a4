"""The bodies of Parrots and Monkeys, and their reports (§ 8.3)."""

from collections.abc import Collection, Iterator
from itertools import combinations

from wartable.engine import Refusal, Steps
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.arms import RUSH, blows_of
from wartable.games.brikwars.orders import Order
from wartable.games.brikwars.organization.contact import parties
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.pirates.crew import MONKEY, PARROT, PIRATE, Squawking
from wartable.games.brikwars.profiles import NO_SKILL, Profile, key_of
from wartable.games.brikwars.specialties.climbing import Climb
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Salvo

_VIOLENT = ("ram", "drop-on")
"""Attacks that are paid for as movement."""


class Parrot(Trait):
    name = PARROT
    rule = "brikwars.pirate.parrot"
    rank = 95

    def adjust(self, profile: Profile) -> None:
        profile.flies, profile.perches = profile.conscious, True
        profile.skill, profile.skilled = NO_SKILL, False

    def amend(self, profile: Profile, mode: Mode) -> None:
        return None

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        violent = order.takes == "its attack" or order.name in _VIOLENT
        return Refusal(self.rule, "A Parrot never attacks.") if violent else None

    def declines(self, battle: Battle, unit: str, gear: Gear) -> Refusal | None:
        return Refusal(self.rule, "A Parrot carries nothing.")

    def worsened(self, battle: Battle, unit: str) -> Steps:
        return (Settle(unit),)

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        """One that has lost its perch, or was stopped on the wing, flutters down."""
        unit = battle.units[piece]
        floor = battle.floor_by(unit.at, piece)
        if floor >= unit.z or battle.carrier(piece):
            return ()
        return (*battle.relocate(piece, unit.at, floor), Settle(piece))


class Monkey(Trait):
    name = MONKEY
    rule = "brikwars.pirate.monkey"
    orders = (Climb(),)

    def adjust(self, profile: Profile) -> None:
        profile.clings = True

    def salvos(self, profile: Profile) -> Iterator[Salvo]:
        """Anyone may swing two."""
        blows: dict[int, Mode] = {}
        for mode in blows_of(profile):
            if mode.item and mode.hands == 1 and mode.style != RUSH:
                blows.setdefault(mode.item, mode)
        for number in range(3, len(blows) + 1):
            for modes in combinations(blows.values(), number):
                label = " + ".join(mode.label for mode in modes)
                yield Salvo("-and-".join(map(key_of, modes)), label, modes)


class Reports(Trait):
    """Pets need no radio to reach those who are in contact, and nobody knows how."""

    name = "pets-reports"
    rule = Parrot.rule
    rank = -1
    universal = True
    theme = PIRATE

    def confidants(
        self, battle: Battle, unit: str, usual: Collection[str] | None
    ) -> Collection[str] | None:
        if usual is None:
            return None
        party = parties(battle).get(unit)
        if party is None or not party.in_contact or party.standing != "linked":
            return usual
        pets = [
            name
            for name, it in battle.units.items()
            if battle.team(it.seat) == party.team and name not in usual
            if battle.conscious(name) and Squawking.name in battle.profile(name).traits.names
        ]
        return [*usual, *pets]
