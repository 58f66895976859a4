"""Places for minifigs, and further sets of controls (§ 4.1.2, 4.1.3)."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import cast, get_args

from msgspec.structs import replace

from wartable import forces
from wartable.engine.names import counted
from wartable.forces import GearReport, Part, SpecField
from wartable.games.brikwars.armory import workshop
from wartable.games.brikwars.army.bills import Bill, Line, Settings
from wartable.games.brikwars.designs import Berth, Design, Mount, Shelter
from wartable.games.brikwars.kerpow.flimsy import CANVAS, GLASS
from wartable.games.brikwars.pieces import DOT, Item
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles.assembly import seating
from wartable.games.brikwars.vehicles.fitters import Fitter, Hull
from wartable.games.brikwars.vehicles.parts import CONTROLS

PLACES, SPARES = "brikwars.vehicle.places", "brikwars.vehicle.spares"
PLACE, NO_CABIN = "place", "none"
SHELTERS: tuple[Shelter, ...] = get_args(Shelter)

_HINT = "Open: can be shot at. Slitted: covered, and can shoot. Enclosed: covered"
SHELTER = SpecField("shelter", "Shelter", PLACES, "choice", "open", choices=SHELTERS, hint=_HINT)
CABIN = replace(SHELTER, name="cabin", label="Driver's place", choices=(*SHELTERS, NO_CABIN))
_FARTHEST = 120
SEAT = (
    SpecField(
        "row",
        "Dots from the bow",
        PLACES,
        "number",
        0,
        0,
        _FARTHEST,
        group="Place",
        hint="At 0 it is put in order",
    ),
    SpecField(
        "right",
        "Right of the middle",
        PLACES,
        "number",
        0,
        -_FARTHEST,
        _FARTHEST,
        measure=" dots",
        group="Place",
    ),
)
DRIVERS_SEAT = tuple(
    replace(each, name=f"driver-{each.name}", group="Driver's place", needs=("cabin", *SHELTERS))
    for each in SEAT
)
_PITCH = 2
"""Dots from one place to the next, of several that one entry gives a row."""
_CANOPIES = {
    CANVAS: "Hides those aboard, but stops no shot",
    GLASS: "Hides nobody. From TL 4 it has the Armor of the hull",
}


class Cabin(Fitter):
    name = "cabin"
    rank = 5

    def parts(self, rules: Rules, chassis: str) -> Iterable[Part]:
        room = f"Room for one minifig. Each takes {rules.vehicle.places} dots of area"
        seat = Part(
            PLACE, "Place", "Crew", room, PLACES, opens_hold=True, settings=(SHELTER, *SEAT)
        )
        return (
            replace(seat, price="0 CP", aliases=("seat", "passenger place")),
            replace(
                seat,
                name=CONTROLS,
                label="Spare Controls",
                blurb="A place from which a gunner or a second driver works the machine",
                rule=SPARES,
                price="Class Number in CP",
            ),
        )

    def fit(self, rules: Rules, hull: Hull, lines: Sequence[Line], bill: Bill) -> None:
        for line in lines:
            if line.part.name == CONTROLS:
                part, price = line.part, hull.class_number
                bill.charge(part.label, price, line.count)
                bill.reports[line.place] = GearReport(part.label, f"{price} CP", part.blurb)
                for _ in range(line.count):
                    bill.fit(Item(0, CONTROLS))

    def draw(self, rng: Random, rules: Rules, hull: Hull) -> Iterator[forces.Gear]:
        spare = min(3, most_places(rules, hull.design.area) - 1)
        for _ in range(rng.randint(0, spare)):
            name = CONTROLS if rng.random() < 0.3 else PLACE
            yield forces.Gear(name, spec={"shelter": rng.choice(SHELTERS)})


class Canopy(Fitter):
    """What the whole cabin is made of, if not of the hull."""

    name = "canopy"
    rank = 6

    def parts(self, rules: Rules, chassis: str) -> Iterator[Part]:
        for key, blurb in _CANOPIES.items():
            gear = workshop(rules)[key]
            yield Part(key.replace("-", " "), gear.name, "Crew", blurb, gear.rule, price="0 CP")

    def fit(self, rules: Rules, hull: Hull, lines: Sequence[Line], bill: Bill) -> None:
        for line in lines[:1]:
            bill.fit(Item(0, line.part.name.replace(" ", "-")))
            if sum([each.count for each in lines]) > 1:
                bill.fault(line.part.rule, "It has one cabin: choose canvas, glass or neither.")

    def draw(self, rng: Random, rules: Rules, hull: Hull) -> Iterator[forces.Gear]:
        if rng.random() < 0.2:
            yield forces.Gear(rng.choice(list(_CANOPIES)).replace("-", " "))


def most_places(rules: Rules, area: int) -> int:
    return max(1, area // rules.vehicle.places)


def berths(
    rules: Rules, hull: Hull, lines: Sequence[Line], bill: Bill, area: int, settings: Settings
) -> tuple[Berth, ...]:
    """Once it is fitted out. Those with controls come first, and their controls move there.

    The driver's place, which the machine's `settings` describe, has the set that no line paid for.
    """

    def shelters(name: str) -> list[str]:
        named = [line for line in lines if line.part.name == name]
        return [line.settings.text("shelter") for line in named for _ in range(line.count)]

    sets, spares = [item.id for item in bill.items if item.kind == CONTROLS], shelters(CONTROLS)
    own = sets.pop(0) if len(sets) > len(spares) else 0
    cabin = settings.text("cabin")
    places = [] if cabin == NO_CABIN else [(cabin, own)]
    places += [*zip(spares, sets, strict=True), *((shelter, 0) for shelter in shelters(PLACE))]
    if len(places) > (most := most_places(rules, area)):
        room = f"{counted(area, 'dot')} of area have room for {most}"
        bill.fault(
            PLACES,
            f"It has {len(places)} places, and {room}."
            f" Remove {len(places) - most}, or make it larger.",
        )
    design = hull.design
    found = seating(design.length, design.width, cast(list[tuple[Shelter, int]], places))
    seats = [(settings.number("driver-row"), settings.number("driver-right"))] * (cabin != NO_CABIN)
    seats += [seat for line in seated(lines) for seat in _seats(line)]
    found = tuple([_moved(design, it, *seat, bill) for it, seat in zip(found, seats, strict=True)])
    spots = {berth.controls: Mount(berth.forward, berth.right) for berth in found}
    bill.items = [replace(it, mount=spots.get(it.id, it.mount)) for it in bill.items]
    return found


def seated(lines: Sequence[Line]) -> list[Line]:
    """Those that add places, in the order of their berths."""
    return [line for name in (CONTROLS, PLACE) for line in lines if line.part.name == name]


def _seats(line: Line) -> list[tuple[int, int]]:
    row, right = (int(line.settings.values.get(each.name, 0)) for each in SEAT)
    return [(row and row + _PITCH * number, right) for number in range(line.count)]


def _moved(design: Design, berth: Berth, row: int, right: int, bill: Bill) -> Berth:
    if row > design.length or abs(right) > design.width / 2:
        bill.fault(PLACES, "A place for a minifig is outside the hull.")
        return berth
    forward = round((design.length / 2 - row + 0.5) * DOT, 3) if row else berth.forward
    return replace(
        berth, forward=forward, right=round(right * DOT, 3) if row or right else berth.right
    )
