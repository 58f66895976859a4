"""Deploying an army: a tap on the zone moves all of it, and a drag moves one piece."""

from msgspec.structs import replace

from wartable.engine import Answer, Decision, Place
from wartable.games.brikwars.army.deployment import Deploy
from wartable.games.brikwars.army.lodging import hardware
from wartable.games.brikwars.buildings.structure import pieces_of
from wartable.games.brikwars.presenter import fleet, general
from wartable.games.brikwars.presenter.figures import turning_grip
from wartable.games.brikwars.presenter.hulls import strokes
from wartable.games.brikwars.presenter.sketch import FACING, TABLE, Sketch
from wartable.games.brikwars.presenter.wording import summary
from wartable.games.brikwars.state import Battle
from wartable.scene import Group, Hotspot, Node, Pointer, Viewpoint, table
from wartable.scene.dock import Button
from wartable.scene.drafts import Draft, completed, snapped, tidied
from wartable.tabletop import ahead, bearing, vector

_MOVE = (*table.knob(0)[:1], strokes(((-7, 0), (7, 0)), ((0, -7), (0, 7)), style="cross"))


def sketch_deployment(sketch: Sketch, viewpoint: Viewpoint, decision: Decision) -> None:
    battle, draft = sketch.battle, tidied(decision, viewpoint.draft)
    ready = Hotspot("Ready", {"action": "done"}, send=True)
    send = Hotspot("Go ahead", viewpoint.answer, send=True) if viewpoint.answer else None
    if len(decision.actions) > 1:
        _offer_army(sketch, decision.seat)
    unit, machine = draft.answer.get("unit"), draft.answer.get("machine")
    if unit or machine:
        sketch.release = Hotspot("Put it back", {"action": "done"}, focus="")
        sketch.hint = "Drag it or its arrow, then Confirm."
    if draft.action == "board":
        general.offer_pieces(sketch, draft)
        sketch.hotspots |= {machine: send} if machine and send else {}
        sketch.hint = "Confirm, and it starts aboard."
    elif unit:
        general.offer_measures(sketch, draft, send)
        sketch.in_hand, sketch.styles[unit] = unit, "leaving"
        sketch.hint = "Drag it or its arrow, then Confirm."
    elif machine:
        _sketch_parking(sketch, draft, send)
    elif draft.action == "form":
        x, y = draft.answer["at"]
        for name, at in Deploy(decision.seat, 0).formation(battle, (x, y)).items():
            sketch.styles[name] = "leaving"
            sketch.ghost(replace(battle.units[name], at=at))
        sketch.hint = "Confirm this formation, or tap somewhere else."
    else:
        sketch.shortcuts.append(Button("Ready", "as it stands", ready, "chosen"))


def _offer_army(sketch: Sketch, seat: int) -> None:
    battle = sketch.battle
    drafts = {name: {"action": "place", "unit": name} for name in battle.led_by(seat)}
    drafts |= {name: {"action": "park", "machine": name} for name in hardware(battle, seat)}
    for name, draft in drafts.items():
        hotspot = Hotspot(summary(battle, name), draft, focus="")
        if name in battle.things and not battle.things[name].design:
            sketch.above.append(table.grip(battle.place(name), _MOVE, handle=name, hotspot=hotspot))
        sketch.hotspots[name], sketch.styles[name] = hotspot, "ready"
        sketch.handles.add(name)
    sketch.tap, sketch.hint = TABLE, "Drag a minifig, or tap your zone to move the whole army."
    if hardware(battle, seat):
        sketch.hint = "Drag any piece. Drop a minifig on a vehicle to start aboard."


def _sketch_parking(sketch: Sketch, draft: Draft, send: Hotspot | None) -> None:
    battle, name = sketch.battle, draft.answer["machine"]
    thing, facing = battle.things[name], draft.answer["facing"]
    x, y = draft.answer.get("at", thing.at)
    nodes: tuple[Node, ...]
    if thing.design:
        nodes = fleet.machine(battle, name, replace(thing, at=(x, y), facing=facing), ghost=True)
        style, span = f"{fleet.style(battle, name)} ghost", thing.radius
    else:
        parts = [battle.terrain[it].outline for it in pieces_of(battle, name, "room", "wall")]
        plan = [[vector(thing.at, corner) for corner in each.corners] for each in parts]
        nodes = (Group((strokes(*plan, style="area", closed=True),), angle=facing - thing.facing),)
        style, span = "ghost", 1.5
    sketch.in_hand, sketch.styles[name] = name, "leaving"
    sketch.above.append(Group(nodes, x, y, handle=TABLE, hotspot=send, style=style))
    sketch.above.append(turning_grip(ahead((x, y), facing, span - 0.8), facing, FACING, "Facing"))


def deployed(
    battle: Battle, viewpoint: Viewpoint, decision: Decision, pointer: Pointer
) -> Answer | None:
    draft, handle, point = tidied(decision, viewpoint.draft), pointer.handle, (pointer.x, pointer.y)
    carrier = battle.carrier(handle) if handle in battle.units else ""
    if carrier in hardware(battle, decision.seat) and draft.answer.get("unit") != handle:
        handle = carrier  # Riders hide much of their machine. One is tapped to take it off.
    if handle in battle.things and (draft.action, draft.answer.get("machine")) != ("park", handle):
        draft = tidied(decision, {"action": "park", "machine": handle}, eager=True)
    elif handle in battle.units and (draft.action, draft.answer.get("unit")) != ("place", handle):
        draft = tidied(decision, {"action": "place", "unit": handle})
    elif draft.action == "board":
        draft = tidied(decision, {**draft.answer, "action": "place"})
    elif not draft.answer.keys() & {"unit", "machine"}:
        draft = tidied(decision, {"action": "form"})
    if draft.action == "park":
        return _parked(decision, draft, handle, pointer)
    if (unit := draft.answer.get("unit")) and handle != FACING:
        for name in [it for it in battle.machines() if battle.things[it].outline.holds(point)]:
            if aboard := completed(decision, {"action": "board", "unit": unit, "machine": name}):
                return aboard
        if "level" in draft.answer and pointer.floor is not None:
            draft = tidied(decision, {**draft.answer, "level": pointer.floor})
    return general.measured(battle, draft, handle, point)


def _parked(decision: Decision, draft: Draft, handle: str, pointer: Pointer) -> Answer | None:
    """A place is judged with its facing, so a turn may shift it."""
    place, point = general.last_of(draft, Place), (pointer.x, pointer.y)
    if place is None:
        return None
    answer = dict(draft.answer)
    if handle == FACING:
        at = general.point_in(draft, place)
        answer["facing"], point = snapped(bearing(at, point)), at
    answer["at"] = list(general.nearest(place, point, answer))
    return answer if tidied(decision, answer).answer.get("at") == answer["at"] else None
