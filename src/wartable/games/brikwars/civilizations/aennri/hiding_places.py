"""Hollow trees and foxholes (§ 9.4.1).

One that is occupied, or has been found, is a solid, so it covers its occupant as any wall would.
"""

import math
from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from wartable import forces
from wartable.engine import Answer, Effect, Fact, Option, Preview, Refusal, Step, Steps
from wartable.forces import UnitType
from wartable.games.brikwars.army.bills import Bill
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.army.parking import OFF_TABLE
from wartable.games.brikwars.civilizations.aennri import stealth
from wartable.games.brikwars.civilizations.aennri.folk import AENNRI
from wartable.games.brikwars.civilizations.way import Way
from wartable.games.brikwars.field.spots import spot_within
from wartable.games.brikwars.hiding.camouflage import camouflage, confide, is_camouflaged, uncover
from wartable.games.brikwars.hiding.detection import witnesses
from wartable.games.brikwars.hiding.guises import is_privy
from wartable.games.brikwars.hiding.installations import Installation, Installed, next_id
from wartable.games.brikwars.hiding.snares import SNARES, set_snares
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.physics.sliding import fits
from wartable.games.brikwars.pieces import BRIK, RADIUS, TOUCH, Mark, Thing
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import Point, ahead, within

RULE = "brikwars.civ-aennri.hiding-place"
NOUN, KIND = "hiding place", "hiding-place"
_HEIGHT = 5 * BRIK
_GIRTH = 1.1 * RADIUS
"""Its outline is an octagon, which must enclose a minifig's base."""


class HidingPlaceKind(Installation):
    noun = NOUN

    def types(self, rules: Rules) -> Iterator[UnitType]:
        table = rules.civ_aennri.hiding_place
        blurb = f"Makes one minifig wholly invisible. AV {table.armor}; {table.cp} CP"
        starter, sprite = forces.Unit(NOUN), f"brikwars-{KIND}"
        yield UnitType(NOUN, "Hiding Place", blurb, RULE, sprite, starter, group="Traps and lairs")

    def read(self, rules: Rules, tl: int, entry: forces.Unit) -> Build:
        table, bill = rules.civ_aennri.hiding_place, Bill()
        bill.settings(entry.spec, ())
        bill.lines(entry.gear, ())
        stats = (("Armor", table.armor),)
        return Build(label="Hiding Place", prices=(("Hiding Place", table.cp),), stats=stats)

    def bring(self, battle: Battle, seat: int, tl: int, title: str, build: Build) -> str:
        name, armor = next_id(battle, seat, "N"), rating(battle.rules.civ_aennri.hiding_place.armor)
        thing = Thing(KIND, f"{name} {title}", OFF_TABLE, 0, _GIRTH, _HEIGHT, mass=0, armor=armor)
        marks = (Mark(HidingPlace.name),)
        battle.add(replace(thing, seat=seat, army=seat, tl=tl, cp=build.cp, marks=marks), name)
        set_snares(battle)
        camouflage(battle, name)
        return name


class HidingPlaces(Way):
    name = "aennri-hiding-places"
    rule = RULE
    civilization = AENNRI
    label = "Hiding places"
    blurb = "Hollow trees and foxholes, in which a minifig is wholly invisible"
    sells = (NOUN,)

    def conforms(self, rng: Random, rules: Rules, force: forces.Force) -> forces.Force:
        if rules.setup.budget.mode == "capped" or any(it.type == NOUN for it in force.units):
            return force
        return replace(force, units=(*force.units, forces.Unit(NOUN, count=rng.randint(1, 2))))


def occupant(battle: Battle, place: str) -> str:
    return next((it for it in battle.units if place in battle.bonds(it, HoledUp.name)), "")


def places_for(battle: Battle, unit: str) -> list[str]:
    """The empty ones of its team."""
    seat = battle.units[unit].seat
    return [
        name
        for name, thing in battle.things.items()
        if thing.kind == KIND and is_privy(battle, thing.seat, seat) and not occupant(battle, name)
    ]


def _settle(battle: Battle, place: str) -> None:
    """Or an enemy could tell from one that it has found whether anybody is inside."""
    solid = bool(occupant(battle, place)) or not is_camouflaged(battle, place)
    if solid != battle.things[place].blocks:
        battle.change(place, blocks=solid)
        battle.reshaped()


class HidingPlace(Installed):
    name = KIND
    rule = RULE
    ahead = 1.3

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        _settle(battle, piece)
        return ()


class _Duck(Effect[Battle], frozen=True):
    """In, or with `to` out again. It is a step so that hidden enemies see it too."""

    unit: str
    place: str
    to: Point | None = None

    def apply(self, battle: Battle) -> Steps:
        unit, place = self.unit, self.place
        if unit not in battle.units or place not in battle.things:
            return ()
        stealth.stirs(battle, unit)
        stealth.has_used(battle, unit, place)
        hole, steps = battle.things[place], list[Step]()
        if self.to:
            battle.unmark(unit, HoledUp.name)
            _settle(battle, place)
            steps += battle.relocate(unit, self.to, hole.z)
        text = f"{battle.label(unit)} slips {'out of' if self.to else 'into'} {hole.name}."
        if confide(battle, unit, RULE, text):
            uncover(battle, place)
        if not self.to:
            battle.mark(unit, Mark(HoledUp.name, place))
            steps += battle.relocate(unit, hole.at, hole.z)
        _settle(battle, place)
        return steps


def _watched(battle: Battle, unit: str, place: str) -> Preview:
    if not is_camouflaged(battle, place):
        return ()
    seen = witnesses(battle, unit) or stealth.telltale(battle.profile(unit))
    text = "is given away" if seen else "stays secret, as far as you can tell"
    return (Fact(battle.label(place), text, RULE, warning=bool(seen)),)


class Hide(Order):
    name = "hide"
    label = "Enter a hiding place"
    button = "Hide", "in a hiding place"
    on_a_piece = True
    rule = RULE
    takes = "an inch"
    travels = True
    rank = 14

    def offer(self, battle: Battle, unit: str) -> Offer:
        if battle.carrier(unit) or battle.profile(unit).mass > 1:
            return None
        near = [it for it in places_for(battle, unit) if battle.touching(unit, it)]
        return pick("place", "Hiding place", RULE, [Option(it, battle.label(it)) for it in near])

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return (_Duck(unit, answer["place"]),)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return _watched(battle, unit, answer["place"])


class Emerge(Order):
    name = "emerge"
    label = "Leave the hiding place"
    button = "Come out", "of hiding"
    rule = RULE
    takes = "an inch"
    rank = 14

    def offer(self, battle: Battle, unit: str) -> Offer:
        it = battle.units[unit]

        def fault(at: Point) -> Refusal | None:
            if not within(math.dist(at, it.at), 2 * RADIUS + TOUCH):
                return Refusal(RULE, "It comes out touching the hiding place.")
            crowded = math.dist(at, it.at) < 2 * RADIUS or not fits(battle, unit, at, it.z, RADIUS)
            return Refusal(RULE, "There is no room there.") if crowded else None

        turns, reach = range(0, 360, 30), TOUCH + RADIUS
        likely = tuple([ahead(it.at, it.facing + way, 2 * _GIRTH) for way in turns])
        to = spot_within(battle, unit, reach, "to", "To", RULE, fault, radius=RADIUS, likely=likely)
        return (to,) if to else Refusal(RULE, "There is no room to come out.")

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return (_Duck(unit, battle.bonds(unit, HoledUp.name)[0], tuple(answer["to"])),)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        trial, place = battle.copy(), battle.bonds(unit, HoledUp.name)[0]
        trial.unmark(unit, HoledUp.name)
        trial.change(unit, at=tuple(answer["to"]))
        _settle(trial, place)
        return _watched(trial, unit, place)


class HoledUp(Trait):
    name = stealth.LAIRS[1]
    rule = RULE
    orders = (Emerge(),)

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"In {battle.label(mark.of)}"

    def hides(self, battle: Battle, piece: str) -> bool:
        return True

    def eludes(self, battle: Battle, piece: str, observer: str) -> bool:
        return not is_privy(battle, battle.units[piece].seat, battle.units[observer].seat)

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        return Refusal(RULE, "It must come out of hiding first.") if order.travels else None

    def moved(self, battle: Battle, piece: str) -> Steps:
        for place in battle.bonds(piece, self.name):
            if battle.place(place) != battle.place(piece):
                battle.unmark(piece, self.name)
                _settle(battle, place)
        return ()


class Burrowing(Trait):
    name = "burrowing"
    rule = RULE
    universal = True
    theme = SNARES
    orders = (Hide(),)
