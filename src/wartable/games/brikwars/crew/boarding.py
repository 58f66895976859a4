"""The orders to get on a machine and to change places in it (§ 4.1.3)."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice

from msgspec.structs import replace

from wartable.engine import Answer, Choice, Effect, Fact, Menu, Option, Preview, Refusal, Steps
from wartable.games.brikwars.crew.aboard import (
    BOARDING,
    PLACES,
    aboard,
    berth_of,
    berths,
    embark,
    free_places,
)
from wartable.games.brikwars.crew.jumping import best_speed, pace_of, too_fast
from wartable.games.brikwars.crew.load import (
    OVERLOAD,
    PASSENGERS,
    Strain,
    laden_speed,
    overloaded,
    strains,
)
from wartable.games.brikwars.crew.sides import doorsteps
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.going import Going
from wartable.games.brikwars.movement.moving import move_fact, risks
from wartable.games.brikwars.movement.routes import Route, route_in
from wartable.games.brikwars.movement.walking import TRAVEL, set_off
from wartable.games.brikwars.orders import SMALL_ACTION, Offer, Order
from wartable.games.brikwars.physics.loads import load_of
from wartable.games.brikwars.physics.sliding import SLACK
from wartable.games.brikwars.pieces import ABOARD, RADIUS, TOUCH
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import within
from wartable.tabletop.solids import between

_DOORS = 8
"""How many places round a machine a unit looks for a way to."""


def one_of(
    name: str,
    label: str,
    rule: str,
    values: Sequence[str],
    unfold: Callable[[str], Option | Refusal],
) -> Offer:
    """A choice of pieces whose default is the first legal one; or why the first is not legal."""
    known = {value: unfold(value) for value in values}
    legal = [value for value, option in known.items() if isinstance(option, Option)]
    if legal:
        return (Menu(name, label, rule, default=legal[0], values=legal, unfold=known.get),)
    return next((each for each in known.values() if isinstance(each, Refusal)), None)


def vehicles_near(battle: Battle, piece: str, reach: float) -> list[str]:
    """The nearest first."""
    gaps = {name: battle.gap(piece, name) for name, it in battle.things.items() if it.design}
    near = [name for name, gap in gaps.items() if name != piece and within(gap, reach)]
    return sorted([name for name in near if battle.profile(name).drive], key=gaps.__getitem__)


def outpaced(battle: Battle, piece: str, machine: str) -> Refusal | None:
    if not too_fast(battle, piece, machine):
        return None
    pace, best = inches(pace_of(battle, machine)), inches(best_speed(battle, piece))
    return Refusal(BOARDING, f"{battle.label(machine)} is going at {pace}, and it manages {best}.")


def held_in_place(battle: Battle, unit: str) -> Refusal | None:
    """What keeps a unit from going anywhere, apart from its being aboard."""
    traits = [it for it in battle.profile(unit).traits[Trait.forbids_order] if it.name != ABOARD]
    return next(filter(None, (each.forbids_order(battle, unit, TRAVEL) for each in traits)), None)


def load_facts(battle: Battle, machine: str, add: Callable[[Battle], object]) -> Iterator[Fact]:
    """What would come of a machine if `add` put more load on it."""
    trial = battle.copy()
    trial.listener = None
    add(trial)
    for strain in strains(battle, machine):
        name, before = battle.label(strain.machine), strain.before
        if (after := laden_speed(trial, strain.machine)) < before:
            label = "Top speed" if strain.machine == machine else f"Top speed of {name}"
            yield Fact(label, f"{inches(before)} → {inches(after)}", PASSENGERS)
        if overloaded(trial, strain.machine, before):
            yield Fact("Overload", f"{name} breaks", OVERLOAD, warning=True)


def place_name(battle: Battle, machine: str, place: int) -> str:
    berth = berths(battle, machine)[place]
    return f"{'Controls' if berth.controls else 'Place'} {place + 1}, {berth.shelter}"


def _places(battle: Battle, machine: str, free: Sequence[int]) -> Choice:
    options = tuple([Option(place, place_name(battle, machine, place)) for place in free])
    return Choice("place", "Place", PLACES, options, free[0])


def way_in(battle: Battle, unit: str, machine: str) -> Route | Refusal | None:
    """None if it is there already."""
    if battle.touching(unit, machine):
        return None
    going, body, hull = Going(battle, unit), battle.body(unit), battle.body(machine)
    refusal = Refusal(BOARDING, f"{battle.label(machine)} is too far above or below it.")
    height = hull.z if going.flies else None
    for at in islice(doorsteps(battle, machine, body.at, RADIUS + TOUCH - 2 * SLACK), _DOORS):
        route = route_in(going, at, height)
        if isinstance(route, Route):
            there = replace(body, at=at, z=route.end.z, top=route.end.z + body.top - body.z)
            if within(between(there, hull), TOUCH):
                return route
        elif refusal.rule == BOARDING and math.dist(at, body.at) > SLACK:
            refusal = route
    return refusal


class Board(Order):
    name = "board"
    label = "Get in"
    rule = BOARDING
    takes = "inches"
    hint = "It walks to the vehicle, and takes the controls if they are free."
    rank = 30
    travels = True

    def offer(self, battle: Battle, unit: str) -> Offer:
        near = vehicles_near(battle, unit, 2 * battle.move_left(unit) + TOUCH)
        if near and load_of(battle.profile(unit)):
            return Refusal(BOARDING, "It must stow its load, or set it down, first.")
        near = [machine for machine in near if berths(battle, machine)]
        return one_of("vehicle", "Vehicle", BOARDING, near, partial(self._vehicle, battle, unit))

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        route = way_in(battle, unit, answer["vehicle"])
        walk = set_off(battle, unit, route) if isinstance(route, Route) else ()
        return (*walk, _ClimbIn(unit, answer["vehicle"], answer["place"], battle.units[unit].stun))

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        machine, place = answer["vehicle"], answer["place"]
        route = way_in(battle, unit, machine)
        cost = route.end.cost if isinstance(route, Route) else 0
        return (
            move_fact(battle, unit, cost),
            Fact("Takes", place_name(battle, machine, place), PLACES),
            *(risks(battle, unit, route) if isinstance(route, Route) else ()),
            *load_facts(battle, machine, lambda trial: embark(trial, unit, machine, place)),
        )

    def _vehicle(self, battle: Battle, unit: str, machine: str) -> Option | Refusal:
        if not (free := free_places(battle, machine)):
            return Refusal(PLACES, f"{battle.label(machine)} is full.")
        for trait in battle.profile(unit).traits[Trait.bars_boarding]:
            if refusal := trait.bars_boarding(battle, unit, machine):
                return refusal
        way = outpaced(battle, unit, machine) or way_in(battle, unit, machine)
        if isinstance(way, Refusal):
            return way
        return Option(machine, battle.label(machine), (_places(battle, machine, free),))


class _ClimbIn(Effect[Battle], frozen=True):
    """`stun` is the unit's when it set off."""

    unit: str
    machine: str
    place: int
    stun: int

    def apply(self, battle: Battle) -> Steps:
        unit, machine = self.unit, self.machine
        if not battle.conscious(unit) or battle.units[unit].stun > self.stun:
            return ()
        there = machine in vehicles_near(battle, unit, TOUCH) and not held_in_place(battle, unit)
        if not there or self.place in aboard(battle, machine).values():
            return ()
        where, before = place_name(battle, machine, self.place), laden_speed(battle, machine)
        text = f"{battle.label(unit)} hops into {battle.label(machine)} ({where.lower()})."
        battle.log(BOARDING, text, battle.roller(unit))
        return (*embark(battle, unit, machine, self.place), Strain(machine, before))


class ChangePlace(Order):
    name = "change-place"
    label = "Change place"
    rule = BOARDING
    takes = "inches"
    hint = 'It costs 1" of Move.'
    rank = 32

    def offer(self, battle: Battle, unit: str) -> Offer:
        machine = battle.carrier(unit)
        if not berth_of(battle, unit) or len(berths(battle, machine)) < 2:
            return None
        if not (free := free_places(battle, machine)):
            return Refusal(PLACES, "Every place is taken.")
        if not within(SMALL_ACTION, battle.move_left(unit)):
            return Refusal(BOARDING, 'That costs 1" of Move, which it does not have.')
        return held_in_place(battle, unit) or (_places(battle, machine, free),)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        machine, place = battle.carrier(unit), answer["place"]
        battle.tally(unit, spent=battle.activation(unit).spent + SMALL_ACTION)
        text = f"{battle.label(unit)} clambers to {place_name(battle, machine, place).lower()}."
        battle.log(BOARDING, text, battle.roller(unit))
        return embark(battle, unit, machine, place)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        place = place_name(battle, battle.carrier(unit), answer["place"])
        cost = f"{inches(SMALL_ACTION)} of {inches(battle.move_left(unit))}"
        return Fact("Move", cost, BOARDING), Fact("Takes", place, PLACES)


class Boarder(Trait):
    name = "boarder"
    rule = BOARDING
    universal = True
    theme = "machines"
    orders = (Board(), ChangePlace())
