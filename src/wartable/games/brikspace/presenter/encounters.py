"""The questions that interrupt play: responses, point defense, rams and boarders."""

from wartable.engine.names import counted
from wartable.games.brikspace.combat.responses import weapon_key
from wartable.games.brikspace.movement import impact
from wartable.games.brikspace.presenter import reach
from wartable.games.brikspace.presenter.gunnery import offer_guns
from wartable.games.brikspace.presenter.sketch import Asked, Note, Sketch, proposal
from wartable.games.brikspace.presenter.wording import part_figures
from wartable.scene import table
from wartable.scene.dock import Button


def offer_response(sketch: Sketch, asked: Asked) -> None:
    battle, declared = sketch.battle, sketch.battle.declared
    sketch.hint = "Tap the attacker to answer with all that bears"
    offer_guns(sketch, asked)
    if declared and declared.ship in battle.craft and declared.target in battle.craft:
        ship, target = battle.craft[declared.ship], battle.craft[declared.target]
        sketch.below.append(table.line((ship.at, target.at), "threat"))
        sketch.notes[target.id].append(Note(f"⚠ {ship.parts[declared.part].label}", "danger"))


def offer_point_defense(sketch: Sketch, asked: Asked) -> None:
    if answer := asked.whole(action="fire"):
        ship, target = (sketch.battle.craft[answer[key]] for key in ("ship", "target"))
        sketch.below += reach.ability_ring(
            sketch.battle, ship, "point-defense-grid", asked.decision.seat
        )
        _pair(sketch, ship.id, target.id, aimed=asked.action == "fire")
        sketch.hotspots[target.id] = proposal(f"Fire at {target.name}", answer)
        sketch.hint = f"Tap {target.name} to fire at it"


def offer_rams(sketch: Sketch, asked: Asked) -> None:
    battle, collision = sketch.battle, sketch.battle.collisions[0]
    mover, struck = battle.craft[collision.mover], battle.craft[collision.struck]
    _pair(sketch, struck.id, mover.id, aimed=asked.action in ("all", "respond"))
    sketch.hotspots[mover.id] = proposal(f"Strike {mover.name}", {"action": "all"})
    sketch.hint = f"Tap {mover.name} to strike back"
    for ram in impact.counterstrikes(battle, mover, struck):
        draft = asked.whole(action="respond", weapons=[weapon_key(ram)]) or {"action": "all"}
        title, detail = struck.parts[ram.part].label, part_figures(battle, struck, ram.part)
        hotspot = proposal(f"Strike with {title}", draft)
        sketch.parts[struck.id, ram.part] = Button(title, detail, hotspot, "ready")


def offer_boarding(sketch: Sketch, asked: Asked) -> None:
    if answer := asked.whole(action="board"):
        source, target = answer["ship"], sketch.battle.craft[answer["target"]]
        _pair(sketch, source, target.id, aimed=asked.action == "board")
        sketch.hotspots[target.id] = proposal(f"Board {target.name}", answer)
        sketch.brief, sketch.hint = True, f"Tap {target.name} to board it"
        for count in range(1, answer["parties"] + 1):
            title = counted(count, "party", "parties")
            hotspot = proposal(f"Send {title}", {**answer, "parties": count})
            sketch.buttons[source].append(Button(title, "send across", hotspot, "ready"))


def offer_parts(sketch: Sketch, asked: Asked) -> None:
    """What boarders may destroy or seize, on the card of the ship that they are aboard."""
    for action in asked.decision.actions:
        answer = asked.whole(action=action.name)
        if not answer or "ship" not in answer:
            continue
        ship = sketch.battle.craft[answer["ship"]]
        sketch.in_hand, sketch.styles[ship.id] = ship.id, "aimed"
        sketch.hint = f"Tap what to {'destroy' if action.name == 'destroy' else 'seize'}"
        if "part" not in answer:
            hotspot = proposal(action.label, answer)
            sketch.buttons[ship.id].append(Button(action.label, "and leave", hotspot, "ready"))
        for option in asked.options("part", action=action.name):
            number, label = int(option.value), f"{action.name.capitalize()} {option.label}"
            sketch.parts[ship.id, number] = Button(
                ship.parts[number].label,
                part_figures(sketch.battle, ship, number),
                proposal(label, {**answer, "part": number}),
                "ready",
            )


def _pair(sketch: Sketch, ship: str, other: str, *, aimed: bool) -> None:
    sketch.in_hand = ship
    sketch.styles |= {ship: "active", other: "aimed" if aimed else "target"}
