"""Plotting a move, and what lies on its path. Nothing here changes the battle.

The keys of a move are `craft`, `facing` in degrees, and then:
- `engines`, "on" or "off"; with partial thrust, `thrust` in inches; with no Acceleration, neither.
- `pivot`, in degrees clockwise (so -30 and 330 are the same), only with auxiliary maneuvering jets.
"""

from functools import lru_cache

from msgspec import Struct

from wartable.engine import Answer, Choice, Distance, Heading, Option, Param
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.traits.abilities import ABILITIES, grids
from wartable.tabletop import (
    Point,
    ahead,
    first_contact,
    first_within,
    overlap,
    shifted,
    turn,
    within_angle,
)
from wartable.tabletop.measuring import PLACES


class Course(Struct, frozen=True):
    craft: str
    facing: float
    thrust: float
    velocity: Point
    """From where the move begins to `end` (`brikspace.move.new-vector`)."""
    end: Point
    pivot: float = 0
    """Degrees clockwise, or anticlockwise if negative."""


class Contact(Struct, frozen=True):
    fraction: float
    struck: str
    """Empty for an obstacle."""


class Pass(Struct, frozen=True, order=True):
    """A chance for the point defense grid on `ship`, which works for `seat`."""

    fraction: float
    ship: str
    target: str
    seat: int


def acceleration(battle: Battle, craft: Craft, facing: float) -> int:
    """`brikspace.move.acceleration`, `brikspace.flaw.heavy`, `brikspace.component.engines-lost`."""
    if not craft.engines or craft.disabled or craft.unpiloted:
        return 0
    total = craft.acceleration
    for run in battle.running:
        if run.ship == craft.id:
            total += ABILITIES[run.name].acceleration(battle.rules)
    if craft.hard_turn and not within_angle(facing, craft.facing, craft.easy_turn):
        total += craft.hard_turn
    return max(0, total)


def helm_option(battle: Battle, craft: Craft) -> Option:
    """A craft with the keys of its move (`brikspace.move.turn`)."""
    most = acceleration(battle, craft, craft.facing)
    engines = _engine_params(most, battle.rules.move.partial_thrust, craft.pivot)
    facing = Heading("facing", "Facing", "brikspace.move.turn", craft.facing)
    return Option(craft.id, craft.name, (facing, *engines))


@lru_cache(maxsize=256)
def _engine_params(most: int, partial: bool, pivot: int) -> tuple[Param, ...]:
    params: list[Param] = []
    if most and partial:
        params.append(Distance("thrust", "Thrust", "brikspace.move.partial-thrust", 0, most, most))
    elif most:
        settings = (Option("on", "Fire the engines", hint=f"{most}″"), Option("off", "Coast"))
        params.append(Choice("engines", "Engines", "brikspace.move.thrust", settings))
    if pivot > 0:
        rule = "brikspace.perk.auxiliary-maneuvering-jets"
        params.append(Heading("pivot", "Pivot afterwards (0 for none)", rule, 0.0, pivot))
    return tuple(params)


def plot(battle: Battle, answer: Answer) -> Course:
    """`brikspace.move.drift`, `brikspace.move.thrust`."""
    craft, facing = battle.craft[answer["craft"]], answer["facing"]
    most = acceleration(battle, craft, facing)
    thrust = most if answer.get("engines") == "on" else min(most, answer.get("thrust", 0))
    velocity = ahead(craft.velocity, facing, thrust)
    end = shifted(craft.at, velocity)
    pivot = round(turn(0, answer["pivot"]), PLACES) if "pivot" in answer else 0
    return Course(craft.id, facing, thrust, velocity, end, pivot)


def drifted(craft: Craft) -> Point:
    """Where its vector alone would take it."""
    return shifted(craft.at, craft.velocity)


def coasting(craft: Craft) -> Course:
    """`brikspace.move.coast`."""
    return Course(craft.id, craft.facing, 0, craft.velocity, drifted(craft))


def final_facing(course: Course) -> float:
    """`brikspace.perk.auxiliary-maneuvering-jets`."""
    return round((course.facing + course.pivot) % 360, PLACES) if course.pivot else course.facing


def contact_on(battle: Battle, mover: Craft, end: Point) -> Contact | None:
    """The first thing struck (`brikspace.move.path`, `brikspace.move.friendly-pass`)."""
    start, radius = mover.at, mover.radius
    first = None
    if start == end:
        return None
    for other in battle.craft.values():
        if other is mover or not mover.opposes(other):
            continue
        fraction = first_contact(start, end, other.at, radius + other.radius)
        if fraction is None or (first and first.fraction <= fraction):
            continue
        if other.id not in mover.ignores and not overlap(start, radius, other.at, other.radius):
            first = Contact(fraction, other.id)
    for obstacle in battle.obstacles:
        fraction = obstacle.first_contact(start, end, radius)
        if fraction is not None and not (first and first.fraction <= fraction):
            first = Contact(fraction, "")
    return first


def passes_on(battle: Battle, mover: Craft, end: Point, contact: Contact | None) -> list[Pass]:
    """The grids that may fire before the mover stops (`brikspace.point-defense.timing`)."""
    found = []
    for ship, (seat, row) in grids(battle).items():
        side, guard = battle.sides[seat], battle.craft[ship]
        for target in battle.craft.values() if ship == mover.id else (mover,):
            if target.side == side or target.id == ship or (ship, target.id) in battle.swept:
                continue
            still = target if ship == mover.id else guard
            reach = guard.radius + target.radius + row.range
            fraction = first_within(mover.at, end, still.at, reach)
            if fraction is not None and not (contact and contact.fraction < fraction):
                found.append(Pass(fraction, ship, target.id, seat))
    return sorted(found)


def lost_at(battle: Battle, at: Point) -> bool:
    """`brikspace.table.leaving`."""
    return not battle.table.holds(at) and battle.rules.table.leaving == "lost"
