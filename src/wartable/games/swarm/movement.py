"""Where a movement ends and what it collides with. Play, previews and the bot all ask here."""

from math import dist

from msgspec import Struct
from msgspec.structs import replace

from wartable.engine import Answer, Steps
from wartable.games.swarm.attack import Attack
from wartable.games.swarm.state import ON_TABLE, Battle
from wartable.games.swarm.wording import inches, turn_name
from wartable.scene.text_map import coordinates, heading_name
from wartable.tabletop import Point, ahead, along, last_clear, last_on_table, within

EDGE = "edge"


class Course(Struct, frozen=True):
    """One movement."""

    start: Point
    end: Point
    aim: Point
    """Where it would have ended with nothing in the way."""
    stopped_by: str = ""
    """EDGE or a ship, if it is cut short."""
    collisions: tuple[str, ...] = ()
    """Scenery, each object once (`swarm.collision.count`)."""

    @property
    def length(self) -> float:
        return dist(self.start, self.end)


def primary_course(battle: Battle, order: Answer) -> Course:
    """`swarm.turn.primary` or `swarm.turn.shunt`."""
    ship = battle.ships[order["ship"]]
    if not order.get("distance"):
        return Course(ship.at, ship.at, ship.at)
    course = _course(battle, order["ship"], order.get("direction", ship.heading), order["distance"])
    if course.collisions and within(course.length, 0):  # `swarm.collision.starting-on`
        return replace(course, collisions=())
    return course


def secondary_course(battle: Battle, piece: str, turn: int = 0) -> Course:
    """`swarm.turn.secondary`, after a further turn of so many degrees."""
    heading = battle.ships[piece].heading + turn
    return _course(battle, piece, heading, battle.profile(piece).secondary)


def _course(battle: Battle, piece: str, heading: float, length: float) -> Course:
    ship, size = battle.ships[piece], battle.rules.table.size
    start, radius = ship.at, ship.radius
    end = aim = ahead(start, heading, length)
    stopped_by = ""
    if (fraction := last_on_table(start, end, radius, size, size)) < 1:  # `swarm.edge.stop`
        end, stopped_by = along(start, end, fraction), EDGE
    # Only where it would end matters (`swarm.collision.through-ships`).
    for other in battle.ships.values():
        if (
            dist(other.at, end) < radius + other.radius
            and other is not ship
            and other.status in ON_TABLE
        ):
            end, touched = _short_of_ships(battle, piece, end)
            stopped_by = touched or stopped_by
            break
    collisions: tuple[str, ...] = ()
    for name, each in battle.scenery.items():  # `swarm.collision.actual-path`
        shape = each.shape
        near = dist(shape.centre, start) < length + radius + shape.radius
        if near and shape.crossed_by(start, end, radius):
            collisions += (name,)
    return Course(start, end, aim, stopped_by, collisions)


def _short_of_ships(battle: Battle, piece: str, end: Point) -> tuple[Point, str]:
    """`swarm.collision.stop-short`: the new end, and the ship that it touches if it is new."""
    ship = battle.ships[piece]
    reach = dist(ship.at, end) + ship.radius
    bases = {
        name: (other.at, ship.radius + other.radius)
        for name, other in battle.ships.items()
        if dist(other.at, ship.at) < reach + other.radius
        and other.status in ON_TABLE
        and name != piece
    }
    fraction = last_clear(ship.at, end, bases.values())
    if fraction == 1:
        return end, ""
    end = along(ship.at, end, fraction)
    return end, min(bases, key=lambda name: dist(bases[name][0], end) - bases[name][1])


def travel(battle: Battle, piece: str, course: Course, rule: str, verb: str) -> Steps:
    """Move a ship, and return the attacks that it suffers (`swarm.collision.timing`)."""
    ship = battle.ships[piece] = replace(battle.ships[piece], at=course.end)
    battle.wake += (course.end,)
    if battle.listener:
        text = f"{ship.label} {verb} {inches(course.length)} to {coordinates(course.end)}"
        if course.stopped_by:
            rule, cause = stoppage(battle, course)
            text += f", {cause}"
        battle.log(rule, f"{text}.", ship.seat)
    return [Attack(each, piece) for each in course.collisions] if course.collisions else ()


def stoppage(battle: Battle, course: Course) -> tuple[str, str]:
    """The rule that cuts a course short, and why. It does no harm
    (`swarm.collision.ships-unharmed`).
    """
    if course.stopped_by == EDGE:
        return "swarm.edge.stop", "stopping at the table edge"
    return "swarm.collision.stop-short", f"stopping against {battle.label(course.stopped_by)}"


def rotate(battle: Battle, piece: str, turn: int) -> None:
    if turn:
        ship = battle.ships[piece]
        heading = (ship.heading + turn) % 360
        battle.ships[piece] = replace(ship, heading=heading)
        if battle.listener:
            text = f"{ship.label} turns {turn_name(turn)}, to head {heading_name(heading)}."
            battle.log("swarm.turn.rotate", text, ship.seat)
