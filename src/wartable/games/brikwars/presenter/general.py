"""What the board offers for any question, from its parameters alone.

A piece that a Choice or a Subset names can be tapped, a Place can be pointed at, and a Heading has
a grip. So a new rule needs nothing here.
"""

import math
from collections.abc import Iterator
from typing import TypeVar

from msgspec.structs import replace

from wartable.engine import (
    Answer,
    Choice,
    Decision,
    Heading,
    IllegalAnswer,
    Menu,
    Param,
    Place,
    Subset,
)
from wartable.games.brikwars.pieces import RADIUS
from wartable.games.brikwars.presenter.figures import turning_grip
from wartable.games.brikwars.presenter.sketch import FACING, PICK, TABLE, Sketch
from wartable.games.brikwars.state import Battle
from wartable.scene import Disc, Hotspot, Path, table
from wartable.scene.drafts import Draft, offered, snapped, tidied
from wartable.tabletop import Circle, Point, along, bearing, turn

P = TypeVar("P")

CROSSHAIR = (
    Disc(0, 0, 9, style="sights"),
    Path("M-14 0h9M14 0h-9M0 -14v9M0 14v-9", style="sights"),
)
_RETREATS = (0.04, 0.1, 0.2, 0.35, 0.5, 0.75)
"""Shares of the way back to a Place's default, at which a refused point is tried again."""


def readings(decision: Decision, given: Answer | None) -> list[Draft]:
    """The draft, or if no action is chosen, an empty one for each."""
    draft = tidied(decision, given)
    if draft.action:
        return [draft]
    return [tidied(decision, {"action": action.name}) for action in decision.actions]


def offer_pieces(sketch: Sketch, draft: Draft, but: tuple[str, ...] = ()) -> None:
    """Marks the pieces that the draft's parameters name, except the parameters in `but`."""
    battle = sketch.battle
    for param in draft.params.values():
        taken = draft.answer.get(param.name)
        for name, label in _pieces(battle, param) if param.name not in but else ():
            chosen = name in taken if isinstance(taken, list) else name == taken
            sketch.styles[name] = "aimed" if chosen else "offered"
            sketch.hotspots[name] = Hotspot(f"{param.label}: {label}", focus="", handle=PICK + name)
            sketch.spotlight += [battle.place(name)] * chosen
            sketch.hint = sketch.hint or f"{param.label}: tap one of the ringed pieces."


def offer_measures(
    sketch: Sketch, draft: Draft, send: Hotspot | None = None, about: str = ""
) -> None:
    """The Place and the Heading in play. If the draft names no piece, they are `about` this one."""
    actor, origin = actor_of(sketch.battle, draft), _pivot(sketch.battle, draft, about)
    place, heading = last_of(draft, Place), last_of(draft, Heading)
    unit = sketch.battle.units.get(actor)
    posed = unit and heading and "fac" in heading.name
    if unit and heading and posed:
        unit = replace(unit, facing=draft.answer[heading.name])
    if place:
        at = point_in(draft, place)
        offer_area(sketch, place)
        if unit and place.radius == RADIUS:
            sketch.ghost(replace(unit, at=at), TABLE, send)
        else:
            sketch.above.append(table.grip(at, CROSSHAIR, handle=TABLE, tooltip=place.label))
        for other in _places(draft)[:-1]:
            at = point_in(draft, other)
            sketch.above.append(table.grip(at, CROSSHAIR, handle=TABLE, tooltip=other.label))
    elif unit and posed:
        sketch.turned[actor] = unit
    if heading and origin:
        if not place:
            sketch.tap, sketch.hint = TABLE, "Drag the arrow, or tap the way that it should point."
        sketch.above.append(turning_grip(origin, draft.answer[heading.name], FACING, heading.label))


def offer_area(sketch: Sketch, place: Place) -> None:
    sketch.tap, sketch.hint = TABLE, "Tap the place, or drag its marker."
    if isinstance(area := place.region.inside[0], Circle):
        sketch.below.append(table.outline(area, "range"))


def picked(decision: Decision, draft: Draft, name: str) -> Answer | None:
    """The draft once a piece is tapped. The last parameter that can take it does."""
    for param in reversed(draft.params.values()):
        if isinstance(param, Subset) and any(item.value == name for item in param.items):
            taken = draft.answer[param.name]
            toggled = [each for each in taken if each != name] if name in taken else [*taken, name]
            return {**draft.answer, param.name: toggled[-param.most :]}
        if isinstance(param, Choice) and offered(param, name):
            kept = list(draft.params)[: list(draft.params).index(param.name)]
            before = {key: draft.answer[key] for key in ("action", *kept) if key in draft.answer}
            return tidied(decision, {**before, param.name: name}, eager=True).answer
    return None


def measured(
    battle: Battle, draft: Draft, handle: str, point: Point, about: str = ""
) -> Answer | None:
    """The draft once the table is tapped or a marker dragged."""
    place, heading = last_of(draft, Place), last_of(draft, Heading)
    if place and handle != FACING:
        place = min(_places(draft), key=lambda each: math.dist(point, point_in(draft, each)))
        return {**draft.answer, place.name: list(nearest(place, point, draft.answer))}
    if heading and (origin := _pivot(battle, draft, about)):
        aside = turn(heading.default, snapped(bearing(origin, point)))
        wanted = (heading.default + max(-heading.spread, min(aside, heading.spread))) % 360
        return {**draft.answer, heading.name: wanted} if heading.allows(wanted) else draft.answer
    return None


def nearest(place: Place, point: Point, before: Answer) -> Point:
    """A legal place at or near a point, given the rest of the answer."""
    start = place.region.nearest((round(point[0], 1), round(point[1], 1)), place.radius)
    for share in (0, *_RETREATS) if start else ():
        clean = dict(before)
        try:
            place.check({place.name: along(start or point, place.default, share)}, clean)
        except IllegalAnswer:
            continue
        return clean[place.name][0], clean[place.name][1]
    return place.default


def last_of(draft: Draft, kind: type[P]) -> P | None:
    return next((each for each in reversed(draft.params.values()) if isinstance(each, kind)), None)


def _places(draft: Draft) -> list[Place]:
    """Of several, a tap or a drag moves the nearest."""
    return [each for each in draft.params.values() if isinstance(each, Place)]


def point_in(draft: Draft, place: Place) -> Point:
    x, y = draft.answer.get(place.name, place.default)
    return x, y


def actor_of(battle: Battle, draft: Draft) -> str:
    """The first unit that the draft names."""
    values = (value for value in draft.answer.values() if isinstance(value, str))
    return next((value for value in values if value in battle.units), "")


def _pivot(battle: Battle, draft: Draft, about: str) -> Point | None:
    """What a Heading turns about."""
    if place := last_of(draft, Place):
        return point_in(draft, place)
    moved = draft.answer.get("target") if "effect" in draft.answer else None
    named = (
        each
        for each in (moved, *draft.answer.values(), about)
        if isinstance(each, str) and battle.has(each)
    )
    return next(map(battle.place, named), None)


def names(param: Param, piece: str) -> bool:
    """Whether it is a choice that can take this piece."""
    return isinstance(param, Choice) and offered(param, piece) is not None


def _pieces(battle: Battle, param: Param) -> Iterator[tuple[str, str]]:
    if isinstance(param, Menu):
        values = (each for each in param.values if isinstance(each, str) and battle.has(each))
        named = [(each.value, each.label) for value in values if (each := offered(param, value))]
    elif isinstance(param, Choice):
        named = [(each.value, each.label) for each in param.options]
    else:
        named = [(e.value, e.label) for e in param.items] if isinstance(param, Subset) else []
    return ((name, label) for name, label in named if isinstance(name, str) and battle.has(name))
