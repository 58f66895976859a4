"""Deploying an army: a tap on the zone moves all of it, and a drag moves one unit."""

from msgspec.structs import replace

from wartable.engine import Answer, Decision
from wartable.games.brikwars.army.deployment import Deploy
from wartable.games.brikwars.presenter import general
from wartable.games.brikwars.presenter.sketch import FACING, TABLE, Sketch
from wartable.games.brikwars.presenter.wording import summary
from wartable.games.brikwars.state import Battle
from wartable.scene import Hotspot, Pointer, Viewpoint
from wartable.scene.dock import Button
from wartable.scene.drafts import tidied


def sketch_deployment(sketch: Sketch, viewpoint: Viewpoint, decision: Decision) -> None:
    battle, draft = sketch.battle, tidied(decision, viewpoint.draft)
    ready = Hotspot("Ready", {"action": "done"}, send=True)
    if len(decision.actions) > 1:
        for name in battle.led_by(decision.seat):
            placing = {"action": "place", "unit": name}
            sketch.hotspots[name] = Hotspot(summary(battle, name), placing, focus="")
            sketch.styles[name] = "ready"
            sketch.handles.add(name)
        sketch.tap, sketch.hint = TABLE, "Drag a minifig, or tap your zone to move the whole army."
    if unit := draft.answer.get("unit"):
        general.offer_measures(sketch, draft)
        sketch.in_hand, sketch.styles[unit] = unit, "leaving"
        sketch.release = Hotspot("Put it back", {"action": "done"}, focus="")
        sketch.hint = "Drag it or its arrow, then Confirm."
    elif draft.action == "form":
        x, y = draft.answer["at"]
        for name, at in Deploy(decision.seat, 0).formation(battle, (x, y)).items():
            sketch.styles[name] = "leaving"
            sketch.ghost(replace(battle.units[name], at=at))
        sketch.hint = "Confirm this formation, or tap somewhere else."
    else:
        sketch.shortcuts.append(Button("Ready", "as it stands", ready, "chosen"))


def deployed(
    battle: Battle, viewpoint: Viewpoint, decision: Decision, pointer: Pointer
) -> Answer | None:
    draft, handle = tidied(decision, viewpoint.draft), pointer.handle
    if handle not in (TABLE, FACING, draft.answer.get("unit")):
        draft = tidied(decision, {"action": "place", "unit": handle})
    elif "unit" not in draft.answer:
        draft = tidied(decision, {"action": "form"})
    return general.measured(battle, draft, handle, (pointer.x, pointer.y))
