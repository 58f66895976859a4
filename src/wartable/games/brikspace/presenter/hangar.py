"""Launching, stealing and recovering the craft of a landing bay."""

from msgspec.structs import replace

from wartable.engine import Answer, Heading, Subset
from wartable.engine.names import counted
from wartable.games.brikspace.movement import bays
from wartable.games.brikspace.movement.berths import free_side
from wartable.games.brikspace.presenter.pieces import ghost, turning_grip
from wartable.games.brikspace.presenter.sketch import SIDE, Asked, Sketch, proposal
from wartable.games.brikspace.presenter.wording import kind_name
from wartable.scene import Pointer, table
from wartable.scene.dock import Button
from wartable.scene.drafts import snapped
from wartable.tabletop import bearing


def berthed(asked: Asked, pointer: Pointer) -> Answer | None:
    """The draft with its `side` towards the pointer, or as near to that as there is room."""
    param = asked.draft.params.get("side")
    if not (isinstance(param, Heading) and param.berth):
        return None
    side = free_side(param.berth, snapped(bearing(param.berth.origin, (pointer.x, pointer.y))))
    return {**asked.answer, "side": param.default if side is None else side}


def offer_launches(sketch: Sketch, asked: Asked) -> None:
    battle, answer = sketch.battle, asked.answer
    held = answer.get("carrier") if asked.action == "launch" else None
    for option in asked.options("carrier", action="launch"):
        name, draft = str(option.value), asked.whole(action="launch", carrier=option.value)
        if draft and name != held:
            detail = counted(len(draft["craft"]), "craft", "craft")
            hotspot = proposal(f"Launch from {option.label}", draft)
            sketch.buttons[name].append(Button("Launch", detail, hotspot, "ready"))
    if not held:
        return
    carrier = battle.craft[held]
    sketch.in_hand, sketch.brief, sketch.styles[held] = held, True, "active"
    sketch.tap, sketch.hint = SIDE, "Choose the craft, and tap the side that they leave from"
    for name, draft in _toggles(asked).items():
        craft, taken = battle.docked[name], name in answer["craft"]
        hotspot = proposal(f"{'Keep' if taken else 'Launch'} {craft.name}", draft)
        detail = "✓ launching" if taken else kind_name(craft).lower()
        sketch.buttons[held].append(
            Button(craft.name, detail, hotspot, "chosen" if taken else "ready")
        )
    trial, seat = battle.copy(), asked.decision.seat
    bays.launch(trial, seat, carrier, answer["craft"], answer["side"])
    launched = (replace(trial.craft[name], controller=seat) for name in answer["craft"])
    sketch.above += (ghost(each, sketch.shape) for each in launched)
    side = replace(carrier, facing=answer["side"], controller=seat)
    sketch.above.append(turning_grip(side, sketch.shape, SIDE, "Drag the side"))


def offer_docking(sketch: Sketch, asked: Asked) -> None:
    battle, held = sketch.battle, asked.answer.get("carrier")
    sketch.hint = "Tap a carrier to dock all that it can take"
    for option in asked.options("carrier", action="dock"):
        carrier, draft = (
            battle.craft[str(option.value)],
            asked.whole(action="dock", carrier=option.value),
        )
        assert draft
        radius = carrier.radius + battle.rules.bay.recover
        sketch.below.append(table.ring(carrier.at, radius, f"field seat-{carrier.controller}"))
        sketch.hotspots[carrier.id] = proposal(f"Dock in {carrier.name}", draft)
        sketch.styles[carrier.id] = "waiting"
        for name in draft["craft"] if not held else ():
            label = f"Dock {battle.craft[name].name}"
            sketch.hotspots[name] = proposal(label, {**draft, "craft": [name]})
    if not held:
        return
    sketch.in_hand, sketch.brief, sketch.styles[held] = held, True, "active"
    sketch.hint = "Tap a craft to dock it, or to leave it out"
    for name, draft in _toggles(asked).items():
        craft, taken = battle.craft[name], name in asked.answer["craft"]
        sketch.hotspots[name] = proposal(f"{'Leave out' if taken else 'Dock'} {craft.name}", draft)
        sketch.styles[name] = "active" if taken else "waiting"
        if taken:
            sketch.below.append(table.line((craft.at, battle.craft[held].at), "link"))


def _toggles(asked: Asked) -> dict[str, Answer]:
    """For each craft on offer, the draft with that one added or taken out."""
    subset, taken = asked.draft.params["craft"], asked.answer["craft"]
    assert isinstance(subset, Subset)
    drafts = {}
    for item in subset.items:
        others = [each for each in taken if each != item.value]
        craft = others if item.value in taken else [*others, item.value][-subset.most :]
        drafts[str(item.value)] = {**asked.answer, "craft": craft}
    return drafts
