"""From a half-made draft, a drag or a tap to a legal answer."""

from math import dist

from wartable.engine import Answer, Choice, Distance, Heading, IllegalAnswer, Param, Place
from wartable.games.swarm.state import Battle
from wartable.scene import Pointer, Viewpoint
from wartable.tabletop import Point, ahead, bearing, direction, turn, vector

TABLE, HEADING = "table", "heading"
"""Handles. A ship's is its id."""

_SNAP = 0.2
"""Inches within which a move becomes none at all, or the whole of it."""
_AHEAD_BIAS = 0.4
"""Inches by which a shunt must come closer than an advance, so that a shaky drag still advances."""
_SNAP_DEGREES = 6
_RESTING = {
    "deploy": "deploy",
    "scenery": "place",
    "turn": "keep",
    "action": "pass",
    "move": "hold",
}
"""For each topic, the action that the board shows until another is chosen."""


def shown_answer(viewpoint: Viewpoint) -> Answer | None:
    """The draft with a default for whatever it lacks, or None if no ship is in hand."""
    decision, draft = viewpoint.decision, viewpoint.draft or {}
    if viewpoint.answer or decision is None or decision.topic not in _RESTING:
        return viewpoint.answer
    for name in (draft.get("action"), _RESTING[decision.topic]):
        for action in decision.actions:
            answer = {"action": action.name}
            if action.name == name and _fill(action.params, draft, answer):
                return answer
    return None


def _fill(params: tuple[Param, ...], draft: Answer, answer: Answer) -> bool:
    for param in params:
        if isinstance(param, Choice):
            usual = {"turn": 0, "kind": param.options[0].value}.get(param.name)
            wanted = draft.get(param.name, usual)
            options = [each for each in param.options if each.value == wanted]
            if not options and len(param.options) > 1:
                return False
            option = (options or param.options)[0]
            answer[param.name] = option.value
            if not _fill(option.params, draft, answer):
                return False
        elif isinstance(param, Distance | Heading | Place):
            try:
                param.check(draft, answer)
            except IllegalAnswer:
                param.check({param.name: param.default}, answer)
    return True


def pointed(battle: Battle, viewpoint: Viewpoint, pointer: Pointer) -> Answer | None:
    decision = viewpoint.decision
    if decision is None:
        return viewpoint.draft
    topic, answer, point = decision.topic, shown_answer(viewpoint), (pointer.x, pointer.y)
    if topic == "move":
        in_hand = answer["ship"] if answer else ""
        piece = in_hand if pointer.handle == TABLE else pointer.handle
        if piece in battle.fleet(battle.mover, "ready"):
            turning = answer["turn"] if answer and piece == in_hand else 0
            return {**_move_to(battle, piece, point), "turn": turning}
    elif answer and topic == "deploy" and pointer.handle == HEADING:
        return {**answer, "heading": _snapped(bearing(answer["at"], point))}
    elif answer and topic in ("deploy", "scenery"):
        place = _place(decision.actions[0].params, answer)
        spot = place.region.nearest((round(point[0], 1), round(point[1], 1)), place.radius)
        return {**answer, "at": list(spot or answer["at"])}
    return viewpoint.draft


def _place(params: tuple[Param, ...], answer: Answer) -> Place:
    """The parameter for the place of a ship, or of the chosen kind of object."""
    first = params[0]
    if isinstance(first, Choice):
        first = next(each for each in first.options if each.value == answer["kind"]).params[0]
    assert isinstance(first, Place)
    return first


def picked(battle: Battle, piece: str) -> Answer:
    """What tapping a ship proposes: a full advance."""
    ship = battle.ships[piece]
    goal = ahead(ship.at, ship.heading, battle.profile(piece).primary)
    return {**_move_to(battle, piece, goal), "turn": 0}


def _move_to(battle: Battle, piece: str, point: Point) -> Answer:
    """The primary move that aims nearest to a point."""
    ship, figures = battle.ships[piece], battle.profile(piece)
    (dx, dy), (x, y) = vector(ship.at, point), direction(ship.heading)
    forward = _length(dx * x + dy * y, figures.primary)
    way, aside = _snapped(bearing(ship.at, point)), _length(dist(ship.at, point), figures.shunt)
    by_advancing = dist(ahead(ship.at, ship.heading, forward), point)
    if aside and dist(ahead(ship.at, way, aside), point) + _AHEAD_BIAS < by_advancing:
        return {"action": "shunt", "ship": piece, "direction": way, "distance": aside}
    if forward:
        return {"action": "advance", "ship": piece, "distance": forward}
    return {"action": "hold", "ship": piece}


def _length(wanted: float, most: float) -> float:
    return (
        0 if wanted < min(_SNAP, most / 2) else most if wanted > most - _SNAP else round(wanted, 1)
    )


def _snapped(heading: float) -> float:
    """Whole degrees, and a compass point if one is near."""
    compass = round(heading / 45) * 45
    return (compass if abs(turn(heading, compass)) <= _SNAP_DEGREES else round(heading)) % 360
