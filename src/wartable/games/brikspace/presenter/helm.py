"""Moving a ship, pod or torpedo: from a drag to an order, and from an order to its picture."""

from math import dist, hypot

from wartable.engine import Answer
from wartable.games.brikspace.combat.phase import volley
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.forecast.attacks import forecast_detonation
from wartable.games.brikspace.forecast.moves import MoveForecast, forecast_move
from wartable.games.brikspace.movement import impact
from wartable.games.brikspace.movement.course import Course, acceleration, coasting, drifted, plot
from wartable.games.brikspace.movement.phase import unmoved
from wartable.games.brikspace.presenter import reach
from wartable.games.brikspace.presenter.marks import note_harms, odds_note
from wartable.games.brikspace.presenter.pieces import ghost, turning_grip
from wartable.games.brikspace.presenter.sketch import (
    FACING,
    PIVOT,
    TABLE,
    Asked,
    Note,
    Sketch,
    proposal,
)
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.words import inches
from wartable.scene import Group, Hotspot, Node, Path, Pointer, table
from wartable.scene.drafts import snapped, tidied
from wartable.tabletop import bearing, turn, within

_DEAD_ZONE = 0.75
"""Inches from the end of the drift within which a craft keeps its facing."""
_SNAP_DEGREES = 3
_CROSS = Path("M-6 -6L6 6M-6 6L6 -6", style="cross")


def steered(battle: Battle, asked: Asked, action: str, pointer: Pointer) -> Answer | None:
    """The order that ends nearest to the pointer; None if the handle steers nothing."""
    held = asked.answer if asked.action == action else {}
    name = held.get("craft") if pointer.handle in (TABLE, FACING, PIVOT) else pointer.handle
    if name not in [each.value for each in asked.options("craft", action=action)]:
        return None
    craft, point = battle.craft[name], (pointer.x, pointer.y)
    order = {**(held if held.get("craft") == name else {}), "action": action, "craft": name}
    if pointer.handle == PIVOT:
        swing = round(turn(order["facing"], bearing(plot(battle, order).end, point)))
        order["pivot"] = max(-craft.pivot, min(craft.pivot, swing))
        return tidied(asked.decision, order, eager=True).answer
    apart = dist(drifted(craft), point)
    facing = snapped(bearing(drifted(craft), point), _SNAP_DEGREES)
    order["facing"] = facing if apart > _DEAD_ZONE else craft.facing
    most = acceleration(battle, craft, order["facing"])
    thrust = 0 if pointer.handle == FACING or apart <= _DEAD_ZONE else min(most, round(apart, 1))
    order |= {"thrust": thrust, "engines": "on" if thrust > most / 2 else "off"}
    return tidied(asked.decision, order, eager=True).answer


def drifting(asked: Asked, action: str, craft: str) -> Answer:
    """The order that tapping a craft proposes: no turn and no thrust."""
    order = {"action": action, "craft": craft, "engines": "off", "thrust": 0}
    return tidied(asked.decision, order).answer


def offer_helms(sketch: Sketch, asked: Asked, action: str) -> None:
    """Lets each craft that `action` could move be dragged, and draws the move that is in hand."""
    held = asked.answer.get("craft") if asked.action == action else None
    for option in asked.options("craft", action=action):
        name = str(option.value)
        sketch.handles.add(name)
        if name != held:
            label = f"Move {option.label}"
            sketch.hotspots[name] = proposal(label, drifting(asked, action, name))
            sketch.styles[name] = "waiting"
    if held:
        _plan(sketch, asked, plot(sketch.battle, asked.answer))


def sketch_coasting(sketch: Sketch) -> None:
    sketch.hint = "Confirm to let them drift, or drag one to steer it"
    for craft in unmoved(sketch.battle):
        course = coasting(craft)
        move = forecast_move(sketch.battle, course)
        moved = _arrival(sketch, course, move)
        sketch.above.append(ghost(moved, sketch.shape))


def _plan(sketch: Sketch, asked: Asked, course: Course) -> None:
    battle, name = sketch.battle, course.craft
    craft, move = battle.craft[name], forecast_move(battle, course)
    most = acceleration(battle, craft, course.facing)
    sketch.in_hand, sketch.tap, sketch.brief = name, TABLE, True
    sketch.hint = (
        "Drag or tap inside the ring to thrust. Its middle coasts"
        if most
        else "It cannot thrust, but it can turn"
    )
    if not move.lost:
        _prospects(sketch, move, move.after.craft[name])
    plotting: list[Node] = [table.ring(drifted(craft), most, "envelope")] if most else []
    if course.thrust:
        plotting.append(table.arrow(drifted(craft), course.end, "thrust"))
    sketch.below.append(Group(tuple(plotting), style=f"seat-{craft.controller}"))
    moved = _arrival(sketch, course, move)
    if not move.lost and not within(speed := hypot(*moved.velocity), 0):
        style = f"next seat-{craft.controller}" + " doomed" * move.cannot_brake
        sketch.below.append(table.arrow(moved.at, drifted(moved), style))
        below = 12 if moved.velocity[1] > 0 else -12
        words = f"next turn {inches(speed)}"
        sketch.below.append(table.label(drifted(moved), words, "aside", below=below, size=10))
    look = Hotspot(f"Look at {craft.name}", focus="" if sketch.focus == name else name)
    sketch.above.append(ghost(moved, sketch.shape, name, look))
    if not course.thrust or "pivot" in asked.answer:
        handle, verb = (PIVOT, "pivot") if course.thrust else (FACING, "turn")
        # The arrow lies where a player would tap to go straight ahead.
        tap = _full_ahead(asked, most) if most and not course.thrust else None
        sketch.above.append(turning_grip(moved, sketch.shape, handle, f"Drag to {verb}", tap))
        sketch.gripped = name


def _full_ahead(asked: Asked, thrust: float) -> Hotspot:
    order = {**asked.answer, "engines": "on", "thrust": thrust}
    draft = tidied(asked.decision, order, eager=True).answer
    return Hotspot("Thrust this way, or drag to turn", draft)


def _arrival(sketch: Sketch, course: Course, move: MoveForecast) -> Craft:
    """Draws the path and its hazards, and returns the craft at its end."""
    craft, moved = sketch.battle.craft[course.craft], move.after.craft[course.craft]
    sketch.ghosts[craft.id], sketch.styles[craft.id] = moved, "leaving"
    notes, other = sketch.notes[craft.id], move.after.craft.get(_struck(move))
    style = "colliding" if move.contact or move.lost else f"seat-{craft.controller}"
    path: list[Node] = [table.lane(craft.at, move.at, craft.radius, "lane")]
    if move.contact:
        path += table.line((move.at, course.end), "cut"), Group((_CROSS,), *course.end, pixels=True)
    sketch.below.append(Group(tuple(path), style=f"course {style}"))
    if move.lost:
        notes.append(Note("⚠ Off the table", "danger"))
        return moved
    if other and impact.delivery(craft, other):
        notes.append(Note("Boarding", "safe" if craft.kind == "pod" else "danger"))
    elif move.contact:
        own = sum(harm.mean for harm in move.harms if harm.target == craft.id)
        notes.append(Note(f"⚠ Collision: {own:.1f} dmg", "danger"))
        note_harms(sketch, craft.controller, (h for h in move.harms if h.target != craft.id))
    if move.cannot_brake:
        notes.append(Note("⚠ Too fast to stop", "danger"))
    if any(grid.target == craft.id for grid in move.grids):
        notes.append(Note("⚠ Point defense", "danger"))
    if move.incoming:
        struck, total = sum(not evaded for _, evaded in move.incoming), len(move.incoming)
        many = f"{struck} of {total} missiles still locked"
        words = "Missile still locked" if total == 1 else many
        evades = Note("✓ Evades" + " every missile" * (total > 1), "safe")
        notes.append(Note(f"⚠ {words}", "danger") if struck else evades)
    if not all(holds for _, holds in move.locks):
        notes.append(Note("Own lock lost", "danger"))
    return moved


def _struck(move: MoveForecast) -> str:
    return move.contact.struck if move.contact else ""


def _prospects(sketch: Sketch, move: MoveForecast, moved: Craft) -> None:
    """What it could do from the end of its move, and which missiles could still reach it."""
    after, seat = move.after, moved.controller
    launchers = {(each.attack.ship, each.attack.part): (each, ok) for each, ok in move.incoming}
    for missile, evaded in launchers.values():
        sketch.below += reach.lock(after, missile, 16, "evaded" if evaded else "")
    if moved.kind == "torpedo":
        sketch.below.append(reach.blast(after, moved, "" if moved.armed else "latent"))
        if moved.armed and not move.contact:
            note_harms(sketch, seat, forecast_detonation(after, moved.id))
        return
    if sketch.focus != moved.id:
        sketch.below.append(reach.arcs(after, moved, reach.aimed_weapons(moved), "faint"))
    for name in after.near(moved.id, moved.reach) if not move.contact else ():
        target = after.craft[name]
        if target.kind == "ship" and target.opposes(moved):
            shots = volley(after, seat, name, moved.id)
            sketch.notes[name] += [odds_note(after, shots)] if shots else []
