"""Vehicles and weapon platforms that are built from wreckage (§ 7.2.6)."""

import math
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wartable.engine import Answer, Fact, Heading, Preview, Refusal, Steps
from wartable.games.brikwars.armory import Gear, component
from wartable.games.brikwars.crew.aboard import company, driver_of, follow, hauler_of
from wartable.games.brikwars.designs import Chassis, Design, Mount
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.faults import AT_HAND
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.sliding import KERB, SLACK
from wartable.games.brikwars.pieces import BRIK, DOT, RADIUS, Item, Mark, mark_of
from wartable.games.brikwars.profiles import Profile, gear_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.trades.repairs import hold_still, unsteady
from wartable.games.brikwars.trades.wreckage import RULE, SETS
from wartable.games.brikwars.vehicles.assembly import assemble, seating
from wartable.games.brikwars.vehicles.parts import CONTROLS, ENGINE, PROPULSION
from wartable.games.brikwars.vehicles.sizes import size_rows
from wartable.tabletop import Circle, Obstacle, Point, ahead
from wartable.tabletop.hulls import Hull

MISSING = "brikwars.specialty.salvage-missing"

JALOPY, PLATFORM = "jalopy", "weapon-platform"
"""Marks. The first is also a theme."""
PEDALS = "pedals"
"""What its driver works until it has controls."""
_HALF_SET = "half-set"
_HEIGHT = 3
"""In Brix."""
_STEP = 5
"""Degrees between the facings that are tried for room."""


def design_for(rules: Rules, chassis: Item) -> Design:
    """As large as its size class allows, with one open place."""
    figures = dict(chassis.changes)
    kind: Chassis = "boat" if figures.get("boat") else "ground"
    rows = size_rows(rules, kind)
    area = rows[min(max(0, figures.get("size", 0)), len(rows) - 1)].area
    width = max(1, math.isqrt(area // 2))
    length = area // width
    return Design(kind, length, width, _HEIGHT, berths=seating(length, width, [("open", -1)]))


def is_clear(battle: Battle, hull: Hull, z: float, but: Sequence[str] = ()) -> bool:
    """Whether a hull that stands at this height is on the table, and clear of walls and units."""
    top = z + _HEIGHT * BRIK
    solids = [it for it in battle.land.raised if it.base < top and it.height > z + KERB]
    units = [(n, it) for n, it in battle.units.items() if z - KERB <= it.z < top]
    shapes: list[Obstacle] = [
        *[solid.outline for solid in solids if solid.name not in but],
        *[Circle(unit.at, RADIUS) for name, unit in units if name not in but],
    ]
    return all(map(battle.table.holds, hull.corners)) and not any(map(hull.overlaps, shapes))


def yard_for(battle: Battle, holder: str, design: Design) -> tuple[Point, float] | None:
    """The nearest place and facing for it beside a pile or a bin."""
    body, bow, beam = battle.body(holder), design.length * DOT / 2, design.width * DOT / 2
    for gap in (SLACK, AT_HAND / 2, AT_HAND - RADIUS):
        for way in range(0, 360, 45):
            at, facing = ahead(body.at, way, body.radius + gap + beam), (way + 90) % 360
            level = abs(battle.floor_by(at, holder) - body.z) <= KERB
            if level and is_clear(battle, Hull(at, facing, bow, beam), body.z):
                return at, facing
    return None


def found(battle: Battle, seat: int, holder: str, chassis: Item, *, fixed: bool) -> str:
    """A bare chassis. It runs with no engine among its parts, as the book's example does."""
    design = design_for(battle.rules, chassis)
    yard = yard_for(battle, holder, design)
    assert yard
    gear, z = (Item(-2, ENGINE), Item(-1, PEDALS)), battle.floor_by(yard[0], holder)
    title, tl = "Weapon Platform" if fixed else "Jalopy", dict(chassis.changes).get("tl", 0)
    name = assemble(battle, design, gear, seat=seat, at=yard[0], facing=yard[1], title=title, tl=tl)
    battle.change(name, z=z, marks=(Mark(PLATFORM if fixed else JALOPY),))
    battle.reshaped()
    battle.bring_in(JALOPY)
    return name


def is_salvaged(battle: Battle, machine: str) -> bool:
    thing = battle.things[machine]
    return bool(mark_of(thing, JALOPY) or mark_of(thing, PLATFORM))


def propulsion_of(rules: Rules, gear: Sequence[Item]) -> tuple[str, int]:
    """Its kind, and how many sets of it are fitted."""
    for item in gear:
        if gear_of(rules, item).group == PROPULSION:
            return item.kind, 1 if mark_of(item, _HALF_SET) else SETS
    return "", 0


def fit(battle: Battle, machine: str, part: Item) -> None:
    gear, group = battle.things[machine].gear, gear_of(battle.rules, part).group
    mount = replace(part.mount or Mount(), forward=0, right=0, on=0)
    part = replace(part, id=battle.next_number(), mount=mount)
    if group == CONTROLS:
        gear = tuple([replace(it, kind=CONTROLS) if it.kind == PEDALS else it for it in gear])
    elif group == PROPULSION and propulsion_of(battle.rules, gear)[1]:
        gear = tuple([_completed(it) for it in gear])
    elif group == PROPULSION:
        gear = (*gear, replace(part, held=True, marks=(Mark(_HALF_SET),)))
    else:
        gear = (*gear, part)
    battle.change(machine, gear=gear)


def _completed(item: Item) -> Item:
    return replace(item, marks=tuple([mark for mark in item.marks if mark.trait != _HALF_SET]))


class Jalopy(Trait):
    """It has no Cargo Capacity, since every penalty is counted."""

    name = JALOPY
    rule = RULE
    rank = 5

    def components(self, rules: Rules) -> Iterator[Gear]:
        yield component(PEDALS, "Pedals", PEDALS, MISSING)

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Built from wreckage"

    def adjust(self, profile: Profile) -> None:
        if drive := profile.drive:
            drive.speed, drive.capacity = profile.rules.specialty.salvage_result.speed, 0
            drive.accelerates |= bool(profile.having(PEDALS))


class Platform(Trait):
    name = PLATFORM
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Built from wreckage, and fixed in place"

    def adjust(self, profile: Profile) -> None:
        profile.nailed = True


class HalfSet(Trait):
    name = _HALF_SET
    rule = MISSING
    rank = 30

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Half a set: half speed"

    def adjust(self, profile: Profile) -> None:
        if profile.drive:
            profile.drive.lamed_times /= SETS


def _turned(battle: Battle, machine: str, facing: float) -> bool:
    """Whether there is room for it to face this way."""
    thing = battle.things[machine]
    hull = replace(thing, facing=facing).hull
    return is_clear(battle, hull, thing.z, (machine, *company(battle, machine)))


class TurnByHand(Order):
    name = "turn-by-hand"
    label = "Get out and turn it"
    rule = MISSING
    takes = "its turn"
    hint = "It has no controls to steer with."
    rank = 12

    def offer(self, battle: Battle, unit: str) -> Offer:
        machine = battle.carrier(unit)
        thing = battle.things.get(machine)
        if thing is None or not mark_of(thing, JALOPY) or driver_of(battle, machine) != unit:
            return None
        if battle.profile(machine).having(CONTROLS) or hauler_of(battle, machine):
            return None
        if unsteady(battle, machine):
            return Refusal(MISSING, "It must have stood still all turn to be turned by hand.")
        now = round(thing.facing) % 360
        spread = next(
            (
                turn - _STEP
                for turn in range(_STEP, 180 + _STEP, _STEP)
                if not (
                    _turned(battle, machine, now + turn) and _turned(battle, machine, now - turn)
                )
            ),
            180,
        )
        if not spread:
            return Refusal(MISSING, "There is no room to swing it round.")
        return (Heading("facing", "Facing", MISSING, now, spread),)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        machine = battle.carrier(unit)
        hold_still(battle, machine)
        battle.change(machine, facing=answer["facing"])
        text = f"{battle.label(unit)} climbs out, drags {battle.label(machine)} round, and gets in."
        battle.log(MISSING, text, battle.roller(unit))
        return follow(battle, machine)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return (Fact(battle.label(battle.carrier(unit)), "cannot move this turn", MISSING),)


class JalopyDriver(Trait):
    name = "jalopy-driver"
    rule = MISSING
    universal = True
    theme = JALOPY
    orders = (TurnByHand(),)
