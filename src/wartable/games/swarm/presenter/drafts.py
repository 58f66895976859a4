"""From a half-made draft, a drag or a tap to a legal answer."""

from math import dist

from wartable.engine import Answer, Place
from wartable.games.swarm.state import Battle
from wartable.scene import Pointer, Viewpoint
from wartable.scene.drafts import snapped, tidied
from wartable.tabletop import Point, ahead, bearing, direction, vector

TABLE, HEADING = "table", "heading"
"""Handles. A ship's is its id."""

_SNAP = 0.2
"""Inches within which a move becomes none at all, or the whole of it."""
_AHEAD_BIAS = 0.4
"""Inches by which a shunt must come closer than an advance, so that a shaky drag still advances."""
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
    for action in (draft.get("action"), _RESTING[decision.topic]):
        shown = tidied(
            decision, {"turn": 0, **draft, "action": action}, eager=decision.topic == "scenery"
        )
        if shown.action and all(name in shown.answer for name in shown.params):
            return shown.answer
    return None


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
        return {**answer, "heading": snapped(bearing(answer["at"], point))}
    elif answer and topic in ("deploy", "scenery"):
        place = tidied(decision, answer).params["at"]
        assert isinstance(place, Place)
        spot = place.region.nearest((round(point[0], 1), round(point[1], 1)), place.radius)
        return {**answer, "at": list(spot or answer["at"])}
    return viewpoint.draft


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
    way, aside = snapped(bearing(ship.at, point)), _length(dist(ship.at, point), figures.shunt)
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
