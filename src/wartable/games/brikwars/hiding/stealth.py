"""Stealth (§ 7.2.10), and what no unit can do to something that it has not noticed."""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Cue, Refusal, Steps
from wartable.games.brikwars.armory import WORN_CLOAK
from wartable.games.brikwars.army.entries import Entry
from wartable.games.brikwars.hiding.detection import VIEW, detects, everyone, expose, immunity
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.locks import Locked
from wartable.games.brikwars.pieces import NOBODY, RADIUS, Item, Target
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.games.brikwars.unseen import HIDING
from wartable.tabletop import in_arc, overlap

RULE = "brikwars.specialty.stealth"


def eye_of(battle: Battle, observer: str) -> str:
    """Whoever is shut in a machine looks out the way that it faces."""
    machine, shelter = battle.shelter(observer)
    return machine if shelter == "enclosed" else observer


def sneaks_past(battle: Battle, piece: str, observer: str) -> bool:
    """Whether Stealth works."""
    table, eye = battle.rules.specialty.stealth, eye_of(battle, observer)
    looker = battle.units.get(eye) or battle.things[eye]
    if not in_arc(looker.at, looker.facing, 2 * table.arc, battle.place(piece)):
        return True
    return battle.sight(eye, piece).blocked > table.lines


class Stealth(Specialty):
    name = "stealth"
    rule = RULE
    label = "Stealth"
    blurb = "Is seen only in the open, by those who face it"

    def may_hide(self, battle: Battle, piece: str) -> bool:
        return piece in battle.units and self.name in battle.profile(piece).traits.names

    def hides(self, battle: Battle, piece: str) -> bool:
        return True

    def eludes(self, battle: Battle, piece: str, observer: str) -> bool:
        return sneaks_past(battle, piece, observer)

    def enlisted(self, battle: Battle, piece: str, entry: Entry) -> None:
        """Its gear is numbered apart, or the ids of other items would tell how much it has."""
        unit = None if battle.covert else battle.units.get(piece)
        if unit and (self.may_hide(battle, piece) or battle.profile(piece).having(WORN_CLOAK)):
            battle.serial -= len(unit.gear)
            battle.change(piece, gear=tuple([_renumbered(battle, it) for it in unit.gear]))


def _renumbered(battle: Battle, item: Item) -> Item:
    return replace(item, id=battle.covert_number())


class Unnoticed(Trait):
    """For every way of hiding."""

    name = "unnoticed"
    rule = RULE
    rank = 5
    universal = True
    theme = HIDING

    def overlooks(self, battle: Battle, observer: str, piece: str) -> bool:
        return not detects(battle, observer, piece)

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        if strike.occasion == "counter":
            return None
        return self.restrains(battle, strike.attacker, strike.target)

    def restrains(self, battle: Battle, unit: str, target: Target) -> Refusal | None:
        if not isinstance(target, str):
            return None
        if detects(battle, unit, target):
            return immunity(battle, unit, target)
        reason = f"It has not noticed {battle.label(target)}: it must face it, with a clear view."
        return Refusal(RULE, reason)

    def declared(self, battle: Battle, strike: Strike) -> Steps:
        """A blow shows the striker to its victim. Anything else comes out of nowhere."""
        unit, target = strike.attacker, strike.target
        if unit not in battle.hidden or not isinstance(target, str):
            return ()
        victim = battle.units.get(target) or battle.things.get(target)
        if strike.mode.delivery == "blow":
            expose(battle, unit, victim.seat if victim else NOBODY)
        elif not strike.later:
            baffled = tuple([each for each in everyone(battle) if each not in battle.hidden[unit]])
            text = f"Something unseen attacks {battle.label(target)}!"
            battle.log(RULE, text, cue=Cue("pulse", target, text="?"), audience=baffled)
        return ()


class Contact(Trait):
    """Nothing is hidden from those who grapple, fence or ride with it, or tread on it."""

    name = "contact"
    rule = VIEW
    universal = True
    theme = HIDING

    def shows(self, battle: Battle, piece: str) -> Iterator[str]:
        it, machine = battle.piece(piece), battle.carrier(piece)
        bonds = {mark.of for mark in it.marks}
        yield from filter(battle.units.__contains__, battle.bonds(piece, Locked.name))
        for name, other in battle.units.items():
            if name == piece:
                continue
            if name in bonds or any(mark.of == piece for mark in other.marks):
                if battle.carrier(name) == piece or battle.touching(name, piece):
                    yield name
            elif machine:
                if battle.carrier(name) == machine or battle.touching(name, machine):
                    yield name
            elif piece in battle.units and _collides(battle, piece, name):
                yield name


def _collides(battle: Battle, unit: str, other: str) -> bool:
    places = battle.units[unit].at, battle.units[other].at
    return overlap(places[0], RADIUS, places[1], RADIUS) and battle.touching(unit, other)
