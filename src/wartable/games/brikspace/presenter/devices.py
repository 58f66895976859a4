"""Launching and detonating torpedoes, and switching abilities on."""

from msgspec.structs import replace

from wartable.games.brikspace.combat.torpedoes import new_torpedo
from wartable.games.brikspace.forecast.attacks import forecast_detonation
from wartable.games.brikspace.movement.berths import place_beside
from wartable.games.brikspace.presenter import reach
from wartable.games.brikspace.presenter.helm import drifting
from wartable.games.brikspace.presenter.marks import note_harms
from wartable.games.brikspace.presenter.pieces import ghost, turning_grip
from wartable.games.brikspace.presenter.sketch import SIDE, Asked, Sketch, proposal
from wartable.games.brikspace.presenter.wording import part_figures, warhead
from wartable.scene import table
from wartable.scene.dock import Button


def offer_launchers(sketch: Sketch, asked: Asked) -> None:
    battle, answer = sketch.battle, asked.answer
    for option in asked.options("ship", action="torpedo"):
        ship = battle.craft[str(option.value)]
        sketch.styles.setdefault(ship.id, "waiting")
        for weapon in asked.options("weapon", action="torpedo", ship=ship.id):
            number, keys = int(weapon.value), {"ship": ship.id, "weapon": weapon.value}
            hotspot = proposal(f"Launch {weapon.label}", {"action": "torpedo", **keys})
            detail = part_figures(battle, ship, number)
            sketch.parts[ship.id, number] = Button(
                ship.parts[number].label, detail, hotspot, "ready"
            )
    if asked.action != "torpedo" or "ship" not in answer:
        return
    ship = battle.craft[answer["ship"]]
    sketch.in_hand, sketch.styles[ship.id] = ship.id, "active"
    if "weapon" in answer:
        made = new_torpedo(battle, asked.decision.seat, ship.parts[answer["weapon"]].name, 0)
        torpedo = place_beside(ship, made, answer["side"])
        sketch.tap, sketch.hint = SIDE, "Tap the side that it leaves from"
        sketch.above += (
            ghost(torpedo, sketch.shape),
            turning_grip(replace(ship, facing=answer["side"]), sketch.shape, SIDE, "Drag the side"),
        )


def offer_detonations(sketch: Sketch, asked: Asked) -> None:
    """Tapping a torpedo that has no move left proposes to detonate it."""
    battle, seat = sketch.battle, asked.decision.seat
    for option in asked.options("craft", action="detonate"):
        name, draft = str(option.value), {"action": "detonate", "craft": option.value}
        torpedo, detonate = battle.craft[name], proposal(f"Detonate {option.label}", draft)
        if name in (sketch.focus, asked.answer.get("craft")):
            sketch.buttons[name].append(
                Button("Detonate", warhead(battle, torpedo.type), detonate, "ready")
            )
            if name in sketch.handles:
                steer = proposal(f"Steer {option.label}", drifting(asked, "steer", name))
                sketch.buttons[name].append(Button("Move", "before it detonates", steer, "ready"))
        if asked.answer == draft:
            sketch.hotspots.pop(name, None)
            sketch.below.append(reach.blast(battle, torpedo))
            note_harms(sketch, seat, forecast_detonation(battle, name))
            sketch.in_hand, sketch.styles[name] = name, "active"
            sketch.hint = "The blast hurts friends too"
        elif name != sketch.in_hand and name not in sketch.handles:
            sketch.hotspots[name] = detonate
            sketch.styles.setdefault(name, "waiting")


def offer_abilities(sketch: Sketch, asked: Asked) -> None:
    battle, answer = sketch.battle, asked.answer
    for option in asked.options("ship", action="activate"):
        ship = battle.craft[str(option.value)]
        sketch.styles.setdefault(ship.id, "waiting")
        for ability in asked.options("ability", action="activate", ship=ship.id):
            number = [part.name for part in ship.parts].index(str(ability.value))
            draft = {"action": "activate", "ship": ship.id, "ability": ability.value}
            hotspot = proposal(f"Use {ability.label}: {ability.hint}", draft)
            sketch.parts[ship.id, number] = Button(ability.label, "switch on", hotspot, "ready")
    if asked.action != "activate" or "ship" not in answer:
        return
    ship = battle.craft[answer["ship"]]
    sketch.in_hand, sketch.styles[ship.id] = ship.id, "active"
    if "ability" in answer:
        sketch.below += reach.ability_ring(battle, ship, answer["ability"], asked.decision.seat)
        sketch.hint = "Its guns stay silent this turn"
    for option in asked.draft.options("target"):
        name, keys = str(option.value), {key: answer[key] for key in ("action", "ship", "ability")}
        sketch.hotspots[name] = proposal(
            f"Use it on {option.label}", asked.whole(**keys, target=name)
        )
        sketch.styles[name], sketch.hint = "target", "Tap the ship to use it on"
    if "target" in answer:
        sketch.styles[answer["target"]] = "aimed"
        sketch.below.append(table.line((ship.at, battle.craft[answer["target"]].at), "link"))
    for way in asked.draft.options("way"):
        hotspot = proposal(way.label, {**answer, "way": way.value})
        title = str(way.value).capitalize()
        sketch.buttons[ship.id].append(Button(title, "a boarding party", hotspot, "ready"))
