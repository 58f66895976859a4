"""Who and what is on a machine (§ 4.1.3). Whether it may get on or off is for the caller."""

from msgspec.structs import replace

from wartable.engine import Refusal, Step, Steps
from wartable.games.brikwars.belongings import item_of
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.crew.sides import beside
from wartable.games.brikwars.designs import Berth
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Order
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.pieces import ABOARD, BRIK, HEIGHTS, TOWED, TOWING, Mark, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Wound
from wartable.games.brikwars.vehicles.sizes import size_class
from wartable.tabletop import Point

PLACES = "brikwars.vehicle.places"
BOARDING = "brikwars.drive.boarding"

CARGO, BUILT_IN = -1, -2
"""Instead of the number of a place: on the deck; or part of the machine, as a Robot Brain is."""
WIRED = "wired-in"
"""The mark of a built-in unit that sits where a component is. `turns` is the id of that."""
SADDLE = -3
"""The one place on a beast, which is a unit and has no berths."""
LADEN = "laden"
"""A machine's mark for each piece aboard. `turns` is its place and `amount` its Blox."""
FERRYING = "ferrying"
"""The same for a vehicle aboard, whose `amount` is its `drag`."""

_ABANDONED = "abandoned"
_MOST_DRAG = 10_000
_WAIST = 2 * BRIK
_SADDLE_HEIGHT = 2 * BRIK
_ON_FOOT = frozenset(("stand", "get-down", "ram", "lift", "swing", "drop-on", "roll-around"))


def hauler_of(battle: Battle, machine: str) -> str:
    """The vehicle that carries or tows it; empty if there is none."""
    return battle.carrier(machine) or "".join(battle.bonds(machine, TOWED))


def prime_mover(battle: Battle, machine: str) -> str:
    """The vehicle at the head of all that carry or tow it, or else itself."""
    hauler = hauler_of(battle, machine)
    return prime_mover(battle, hauler) if hauler else machine


def drag(battle: Battle, vehicle: str) -> float:
    """The inches that it costs to carry or tow, with the vehicles that it hauls in turn.

    Its Power is the one that it was built with (`brikwars.vehicle.towing`).
    """
    thing, least = battle.things[vehicle], battle.rules.boat.one_piece.power
    design, power = thing.design, battle.profile(vehicle).power
    if design and design.chassis != "robot":
        power = size_class(battle.rules, design.chassis, design.area).rated_power
    elif design and design.torso:
        power = design.torso.power
    hauled = sum([mark.amount for mark in thing.marks if mark.trait in (FERRYING, TOWING)])
    return min(_MOST_DRAG, max(least, power) + hauled)


def _deck_load(battle: Battle, vehicle: str, ferry: str) -> float:
    inches = drag(battle, vehicle)
    for piece in (vehicle, ferry):
        for trait in battle.profile(piece).traits[Trait.drags]:
            inches = trait.drags(battle, vehicle, ferry, inches)
    return inches


def reweigh(battle: Battle, machine: str) -> None:
    """What it hauls has changed, and so has the load of whatever hauls it."""
    while machine in battle.things and (hauler := hauler_of(battle, machine)) in battle.things:
        carried = battle.carrier(machine)
        load = _deck_load(battle, machine, hauler) if carried else drag(battle, machine)
        marks = [
            replace(mark, amount=load)
            if mark.of == machine and mark.trait in (FERRYING, TOWING)
            else mark
            for mark in battle.things[hauler].marks
        ]
        battle.change(machine := hauler, marks=tuple(marks))


def aboard(battle: Battle, machine: str) -> dict[str, int]:
    """Every piece that is on it, with its place."""
    carrier = battle.things.get(machine) or battle.units.get(machine)
    marks = carrier.marks if carrier else ()
    return {mark.of: mark.turns for mark in marks if mark.trait in (LADEN, FERRYING)}


def occupants(battle: Battle, machine: str) -> list[str]:
    """The units in its places, in the order of those."""
    places = aboard(battle, machine)
    seated = [name for name, place in places.items() if place >= 0 and name in battle.units]
    return sorted(seated, key=places.__getitem__)


def company(battle: Battle, machine: str) -> list[str]:
    """Whatever is on it, or on that in turn. The machine never runs into these."""
    return [each for name in aboard(battle, machine) for each in (name, *company(battle, name))]


def berths(battle: Battle, machine: str) -> tuple[Berth, ...]:
    return battle.profile(machine).berths


def berth_of(battle: Battle, unit: str) -> Berth | None:
    mark = mark_of(battle.piece(unit), ABOARD)
    if mark is None or mark.turns < 0 or mark.of not in battle.things:
        return None
    return berths(battle, mark.of)[mark.turns]


def free_places(battle: Battle, machine: str) -> list[int]:
    """Those with controls come first."""
    taken, places = aboard(battle, machine).values(), berths(battle, machine)
    free = [number for number in range(len(places)) if number not in taken]
    return sorted(free, key=lambda number: not places[number].controls)


def at_controls(battle: Battle, unit: str) -> int:
    """The id of the controls at which it sits, if it is conscious and they work; otherwise 0."""
    berth = berth_of(battle, unit) if battle.conscious(unit) else None
    return berth.controls if berth and battle.handy(unit) else 0


def driver_of(battle: Battle, machine: str) -> str:
    """Empty if nobody drives it. Its owner's units come before a boarder at spare controls."""
    if machine not in battle.things:
        return ""
    seat = battle.things[machine].seat
    able = [unit for unit in occupants(battle, machine) if at_controls(battle, unit)]
    driver = min(able, key=lambda unit: battle.units[unit].seat != seat, default="")
    for trait in battle.profile(machine).traits[Trait.driven_by]:
        driver = trait.driven_by(battle, machine, driver)
    return driver


def embark(battle: Battle, piece: str, machine: str, place: int | None = None) -> Steps:
    """By default a unit takes the first free place, and a thing is cargo."""
    assert machine not in (piece, *company(battle, piece))
    release(battle, piece)
    if place is None:
        place = free_places(battle, machine)[0] if piece in battle.units else CARGO
    profile, thing = battle.profile(piece), battle.things.get(piece)
    if profile.drive:
        battle.mark(machine, Mark(FERRYING, piece, _deck_load(battle, piece, machine), place))
        reweigh(battle, machine)
    else:
        battle.mark(machine, Mark(LADEN, piece, 0 if place == BUILT_IN else profile.mass, place))
    battle.mark(piece, Mark(ABOARD, machine, int(bool(thing and thing.blocks)), place))
    if thing:
        battle.change(piece, blocks=False, aloft=False)
    elif not battle.units[piece].stun:
        battle.change(piece, posture="standing")
    claim(battle, machine)
    return _to_stations(battle, machine, [piece])


def disembark(battle: Battle, piece: str, at: Point | None = None) -> Steps:
    """It leaves at the machine's level, by default beside it, and falls if nothing is under it."""
    machine = release(battle, piece)
    if not machine:
        return ()
    if not battle.has(machine):
        return (Settle(piece),)
    z = battle.body(machine).z
    return (*battle.relocate(piece, at or beside(battle, piece, machine), z), Settle(piece))


def release(battle: Battle, piece: str) -> str:
    """It is no longer aboard, but is still where it was. This returns the machine."""
    mark = mark_of(battle.piece(piece), ABOARD)
    if mark is None:
        return ""
    battle.unmark(piece, ABOARD)
    if mark.amount and piece in battle.things:
        battle.change(piece, blocks=True, aloft=False)
    if battle.has(mark.of):
        battle.unmark(mark.of, LADEN, piece)
        battle.unmark(mark.of, FERRYING, piece)
        reweigh(battle, mark.of)
        claim(battle, mark.of)
    return mark.of


def abandon(battle: Battle, machine: str) -> Steps:
    """It is about to be destroyed: the steps of those who get clear, and are no longer aboard."""
    steps: list[Step] = []
    for unit in occupants(battle, machine):
        traits = battle.profile(unit).traits[Trait.bails_out]
        if leaps := [step for trait in traits for step in trait.bails_out(battle, unit, machine)]:
            release(battle, unit)
            battle.note(_ABANDONED, machine, unit)
            steps += leaps
    return steps


def escaped(battle: Battle, machine: str) -> tuple[str, ...]:
    """Those whom its explosion and its crash do not touch."""
    return tuple([note.other for note in battle.noted(_ABANDONED, machine)])


def claim(battle: Battle, machine: str) -> None:
    """`brikwars.siege.commandeer`: it belongs to whoever drives it."""
    driver, hull = driver_of(battle, machine), battle.things.get(machine)
    if hull and driver and (seat := battle.units[driver].seat) != hull.seat:
        battle.change(machine, seat=seat)
        if battle.round:
            text = f"{battle.label(driver)} has the controls: {hull.name} changes hands!"
            battle.log("brikwars.siege.commandeer", text, seat)


def station(battle: Battle, piece: str) -> tuple[Point, float]:
    """Where a piece that is aboard belongs, and at what height."""
    if beast := battle.units.get(battle.carrier(piece)):
        return beast.at, beast.z + _SADDLE_HEIGHT
    hull, berth = battle.things[battle.carrier(piece)], berth_of(battle, piece)
    if berth is None:
        wired = mark_of(battle.piece(piece), WIRED)
        if wired and (item := item_of(battle, wired.of, wired.turns)) and item.mount:
            return hull.spot(item.mount.forward, item.mount.right), hull.z
        return hull.at, hull.z + (hull.height if piece in battle.things else 0)
    sunk = _WAIST if berth.shelter == "open" else HEIGHTS["standing"]
    return hull.spot(berth.forward, berth.right), hull.z + max(0, hull.height - sunk)


def follow(battle: Battle, machine: str) -> Steps:
    """Bring along whatever is aboard. `Battle.relocate` does this."""
    done, pieces = battle.activation(machine), list(aboard(battle, machine))
    if (further := done.distance - done.shared) > 0:
        battle.tally(machine, shared=done.distance)
        for piece in pieces:
            carried = battle.activation(piece).carried + further
            battle.tally(piece, carried=carried, heading=done.heading)
    return _to_stations(battle, machine, pieces)


def _to_stations(battle: Battle, machine: str, pieces: list[str]) -> Steps:
    """All are in place before any is told, or one who has hold of another would drag him out."""
    moves, steps = dict[str, tuple[Point, float]](), list[Step]()
    for piece in pieces:
        it = battle.units.get(piece) or battle.things[piece]
        facing = (battle.things.get(machine) or battle.units[machine]).facing
        at, z = station(battle, piece)
        if (it.at, it.z) != (at, z) or (piece in battle.things and it.facing != facing):
            battle.change(piece, at=at, z=z, facing=facing)
            moves[piece] = at, z
    for piece, (at, z) in moves.items():
        if battle.carrier(piece) == machine:
            steps += battle.relocate(piece, at, z)
    return steps


class Aboard(Trait):
    """Its mark's `turns` is the place, and `amount` is 1 if it blocks the way once it is off."""

    name = ABOARD
    rule = BOARDING

    def caption(self, battle: Battle, mark: Mark) -> str:
        if mark.turns < 0:
            return f"{'Riding' if mark.turns == SADDLE else 'Aboard'} {battle.label(mark.of)}"
        berth = berths(battle, mark.of)[mark.turns]
        role = "At the controls of" if berth.controls else "Aboard"
        return f"{role} {battle.label(mark.of)} ({berth.shelter})"

    def adjust(self, profile: Profile) -> None:
        profile.nailed = True

    def holds_up(self, battle: Battle, piece: str) -> bool:
        return True

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        if order.travels or order.name in _ON_FOOT:
            carrier = battle.carrier(unit)
            state = "riding" if carrier in battle.units else "aboard"
            return Refusal(BOARDING, f"It is {state} {battle.label(carrier)}.")
        return None

    def moved(self, battle: Battle, piece: str) -> Steps:
        """Whatever drags it from its place takes it off the machine."""
        body, machine = battle.body(piece), battle.carrier(piece)
        if battle.has(machine) and (body.at, body.z) != station(battle, piece):
            release(battle, piece)
        return ()

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        release(battle, piece)
        return (Destroy(piece) if mark.turns == BUILT_IN else Settle(piece),)


class Laden(Trait):
    name = LADEN
    rule = PLACES

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Carrying {battle.label(mark.of)}" if mark.turns == CARGO else ""

    def moved(self, battle: Battle, piece: str) -> Steps:
        return follow(battle, piece)

    def destroyed(self, battle: Battle, piece: str, wound: Wound | None) -> Steps:
        return abandon(battle, piece)

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        """A corpse or a wreck is tipped over the side."""
        battle.unmark(piece, mark.trait, mark.of)
        reweigh(battle, piece)
        claim(battle, piece)
        if mark.of not in battle.things:
            return ()
        at, z = beside(battle, mark.of, piece), battle.body(piece).z
        return (*battle.relocate(mark.of, at, z), Settle(mark.of))


class Ferrying(Laden):
    name = FERRYING
    rule = "brikwars.vehicle.towing"
