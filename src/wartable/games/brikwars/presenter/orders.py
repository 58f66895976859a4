"""The board in a player's turn: one unit or a group in hand, and what is offered for it."""

from collections.abc import Iterator
from functools import lru_cache

from wartable.engine import Choice, Decision, Subset
from wartable.engine.names import series
from wartable.games.brikwars.buildings.doors import doors_at
from wartable.games.brikwars.combat.attack import strikes_of
from wartable.games.brikwars.combat.targeting import target_in
from wartable.games.brikwars.combat.volley import volley_attacks
from wartable.games.brikwars.crew.aboard import driver_of, occupants
from wartable.games.brikwars.organization.cohesion import marchers
from wartable.games.brikwars.presenter import (
    attacks,
    casting,
    chores,
    courses,
    crewing,
    dashboard,
    feats,
    general,
    moves,
    talents,
)
from wartable.games.brikwars.presenter.card import BUTTONS, MOST_ABREAST
from wartable.games.brikwars.presenter.figures import livery, turning_grip
from wartable.games.brikwars.presenter.hand import Hand, can_move
from wartable.games.brikwars.presenter.position import Position
from wartable.games.brikwars.presenter.sketch import AHEAD, ALL, BOX, FACING, PICK, TABLE, Sketch
from wartable.games.brikwars.presenter.squads import squads_in
from wartable.games.brikwars.presenter.wording import can_attack, progress, summary
from wartable.games.brikwars.state import Battle
from wartable.scene import Hotspot, Viewpoint, table
from wartable.scene.dock import Button
from wartable.scene.drafts import offered

_ARC_INCHES = 5


def sketch_orders(sketch: Sketch, viewpoint: Viewpoint, decision: Decision) -> None:
    battle, hand = sketch.battle, Hand(sketch.battle, viewpoint, decision)
    send = Hotspot("Go ahead", viewpoint.answer, send=True) if viewpoint.answer else None
    sketch.tap, sketch.box, sketch.led = TABLE, BOX, {*hand.ready}
    waiting = _offer_units(sketch, hand)
    _offer_shortcuts(sketch, hand, waiting)
    if hand.unit:
        _sketch_unit(sketch, hand, send)
    elif hand.draft.action in ("advance", "volley"):
        _sketch_group(sketch, hand, send)
    elif waiting:
        what = "piece" if battle.machines() else "minifig"
        sketch.hint = f"Tap or drag a ringed {what}, or tap an enemy for a volley."
        if squads_in(battle):
            sketch.hint = f"Tap or drag a ringed {what}, or a squad's flag to move it as one."
    else:
        sketch.hint = "Everyone has acted. Time to end the turn."
    if hand.draft.action in ("end", "next") or not (waiting or hand.unit):
        courses.warn_of_runaways(sketch, decision.seat)
    if sketch.focus in battle.units and battle.units[sketch.focus].seat != decision.seat:
        _explain(sketch, hand)
    elif dashboard.is_machine(battle, sketch.focus) and hand.draft.answer.get("do") != "attack":
        if sketch.styles.get(sketch.focus) == "aimed":
            sketch.focus = ""
        elif dashboard.is_hostile(battle, decision.seat, sketch.focus):
            _explain(sketch, hand)
    elif sketch.focus in battle.terrain and hand.unit:
        _explain(sketch, hand)


def _offer_units(sketch: Sketch, hand: Hand) -> int:
    """Returns how many have yet to finish."""
    position = Position(sketch.battle)
    hotspots, waiting, mobile = _offers(position, hand.decision.seat, tuple(hand.ready))
    sketch.hotspots |= hotspots
    sketch.styles |= dict.fromkeys(waiting, "ready")
    sketch.handles |= mobile
    return len(waiting & {*hand.ready})


@lru_cache(maxsize=16)
def _offers(
    position: Position, seat: int, ready: tuple[str, ...]
) -> tuple[dict[str, Hotspot], set[str], set[str]]:
    """The units' hotspots, those that have yet to finish, and those that can be dragged."""
    battle = position.battle
    others = [name for name, unit in battle.units.items() if unit.seat != seat]
    hotspots = {
        name: Hotspot(summary(battle, name), focus="" if own else name, handle=PICK + name)
        for names, own in ((ready, True), (others, False))
        for name in names
    }
    waiting = {name for name in ready if progress(battle, name) != "done"}
    mobile = {name for name in ready if can_move(battle, name) or battle.carrier(name)}
    for name in battle.machines():
        crewed = battle.things[name].seat == seat and {*dashboard.crew_of(battle, name)} & {*ready}
        focus = "" if crewed else name
        hotspots[name] = Hotspot(summary(battle, name), focus=focus, handle=PICK + name)
        if (driver := driver_of(battle, name)) in ready and courses.at_the_wheel(battle, driver):
            waiting.add(name)
            mobile.add(name)
    return hotspots, waiting, mobile


def _offer_shortcuts(sketch: Sketch, hand: Hand, waiting: int) -> None:
    actions = {action.name: action for action in hand.decision.actions}
    if following := hand.following():
        draft = {"action": "order", "unit": following}
        hotspot = Hotspot("Next unit", draft, focus="", key="n")
        sketch.shortcuts.append(Button("Next", f"{waiting} to go", hotspot))
    if actions.keys() & {"advance", "volley"}:
        hotspot = Hotspot("Select every unit", focus="", key="a", handle=ALL)
        sketch.shortcuts.append(Button("All", "as a group", hotspot))
    if not waiting or sketch.shape == "wide":
        ending = actions.get("next") or actions["end"]
        hotspot = Hotspot(ending.label, {"action": ending.name}, send=not waiting, focus="")
        detail, style = ("then Confirm", "") if waiting else ("all done", "chosen")
        sketch.shortcuts.append(Button(ending.label, detail, hotspot, style))


def _sketch_unit(sketch: Sketch, hand: Hand, send: Hotspot | None) -> None:
    battle, name, answer = sketch.battle, hand.unit, hand.draft.answer
    order, unit = answer.get("do"), battle.units[name]
    mobile, armed = can_move(battle, name), can_attack(battle, name)
    on_foot = not (carrier := battle.carrier(name))
    if carrier in battle.units and order in (None, "ride") and can_move(battle, carrier):
        sketch.below.append(moves.area(Position(battle), carrier))
    sketch.in_hand, sketch.styles[name] = name, "active"
    sketch.spotlight.append(unit.at)
    sketch.release = Hotspot("Put it down", {"action": "order"}, focus="")
    if order in (None, "move") and mobile:
        sketch.below.append(moves.area(Position(battle), name))
    if (wheel := courses.at_the_wheel(battle, name)) and order in (None, "drive"):
        sketch.below += courses.reach(Position(battle), wheel)
    _offer_ways(sketch, name)
    if gunning := order is None and armed and not wheel and crewing.has_gun(battle, name):
        crewing.offer_walls(sketch)
    rolling = crewing.is_rolling(battle, name)
    aiming = "target" in answer and order == "attack"
    others = [] if aiming else [*chores.buttons(hand, send), *talents.buttons(hand, send)]
    stunts = list(feats.buttons(hand, send)) if order in (None, "feat") else []
    others = stunts if order == "feat" else stunts + others
    others[:0] = casting.buttons(hand) if order is None else ()
    if order in (None, "attack") and armed and not rolling:
        room = max(2, min(BUTTONS[sketch.shape], MOST_ABREAST - len(others)))
        sketch.buttons = attacks.weapon_buttons(sketch, name, answer, room)
        if "at" not in answer:
            attacks.label_targets(sketch, name, answer.get("weapon", ""))
    if order == "drive":
        sketch.buttons += (
            *courses.daring(battle, name, answer),
            *courses.trims(battle, name, hand.draft),
        )
    sketch.buttons += others if len(sketch.buttons) < MOST_ABREAST else ()
    if order is None:
        casting.offer(sketch, hand)
        menu = hand.draft.params["do"]
        if isinstance(menu, Choice) and offered(menu, "face") and on_foot and not sketch.notes:
            # The arrow lies where a player would tap to go straight ahead.
            tap = Hotspot("Go straight ahead, or drag to turn", handle=AHEAD) if mobile else None
            sketch.above.append(turning_grip(unit.at, unit.facing, FACING, "Drag to turn", tap))
        ways = ["the ground to move"] * mobile + ["an enemy to attack"] * bool(sketch.notes)
        sketch.hint = f"Tap {', or '.join(ways)}." if ways else "It has nothing within reach."
        sketch.hint += " Figures are chances to kill." * bool(sketch.notes)
        if stunts and not ways:
            sketch.hint = "There is still time for a feat. Tap Feat, or an enemy to attack again."
        if wheel:
            targets = armed if rolling else bool(sketch.notes)
            sketch.hint = courses.driving_hint(battle, wheel, armed=targets)
        elif carrier in battle.units:
            sketch.hint = f"Tap the ground to ride{', or an enemy to attack' * bool(sketch.notes)}."
        elif not on_foot:
            sketch.hint = crewing.hint(sketch, name, armed=armed, walls=gunning)
        sketch.barred = talents.barred(hand)
        if verbs := talents.offer_jobs(sketch, hand):
            first = sketch.hint.partition(" Figures")[0] if ways or not on_foot else ""
            sketch.hint = f"{first} Tap what is marked {series(verbs, 'or')}.".strip()
    elif order == "drive":
        courses.sketch_drive(sketch, name, answer, send)
    elif order in ("move", "ride"):
        moves.sketch_move(sketch, carrier or name, answer, send)
    elif order == "move-squad" and "to" in answer:
        moves.sketch_advance(sketch, {**answer, "units": marchers(battle, name)}, send)
        sketch.hint = "Tap where the squad is to go, then Go or Confirm."
    elif order == "feat":
        feats.sketch_feat(sketch, hand, send)
    elif order == "cast":
        casting.sketch_effect(sketch, hand.decision, hand.draft, send)
    elif order == "attack":
        _sketch_attack(sketch, hand, send)
    else:
        _sketch_other(sketch, hand, send)
    if order == "face":
        arc = 2 * battle.rules.sight.field_of_fire
        style = f"arc {livery(unit)}"
        sketch.below.append(table.sector(unit.at, answer["facing"], arc, _ARC_INCHES, style))


def _sketch_other(sketch: Sketch, hand: Hand, send: Hotspot | None) -> None:
    """An order that has no picture of its own. If it is on one piece, a tap on that gives it."""
    menu, order = hand.draft.params["do"], hand.draft.answer["do"]
    option = offered(menu, order) if isinstance(menu, Choice) else None
    general.offer_pieces(sketch, hand.draft, but=("unit",))
    general.offer_measures(sketch, hand.draft, send)
    aimed = [piece for piece, style in sketch.styles.items() if style == "aimed"]
    if option and send and len(aimed) == 1 and not general.last_of(hand.draft, Subset):
        sketch.hotspots[aimed[0]], sketch.notes[aimed[0]] = send, [(option.label, "odds aimed")]
        sketch.hint = "Tap it again or Confirm."
    tip = chores.TIPS.get(order, "")
    how = sketch.hint or (
        "Confirm the order." if tip else "Confirm the order, or tap something else."
    )
    sketch.hint = f"{tip} {how}".strip()


def _offer_ways(sketch: Sketch, unit: str) -> None:
    """Doors and stairs."""
    battle = sketch.battle
    for door in doors_at(battle, unit) if battle.land.rooms else ():
        sketch.hotspots[door] = Hotspot(summary(battle, door), focus="", handle=PICK + door)
        sketch.styles[door] = "offered"
    for stairs in battle.land.stairs if can_move(battle, unit) else ():
        label = f"Take {battle.label(stairs.name)}"
        sketch.hotspots[stairs.name] = Hotspot(label, focus="", handle=PICK + stairs.name)


def _sketch_attack(sketch: Sketch, hand: Hand, send: Hotspot | None) -> None:
    """Scenery and friends become targets only now that an attack has been asked for."""
    battle, answer = sketch.battle, hand.draft.answer
    sketch.hint = "Tap a target, a wall or a spot on the ground."
    scenery = [name for name, each in battle.terrain.items() if each.armor]
    scenery += [name for name, each in battle.things.items() if each.armor and each.tangible]
    for name in [each for each in scenery if not dashboard.is_machine(battle, each)]:
        sketch.hotspots[name] = Hotspot(summary(battle, name), focus=name, handle=PICK + name)
    if "target" in answer:
        salvo = battle.profile(hand.unit).salvos[answer["weapon"]]
        if "at" in answer:
            general.offer_measures(sketch, hand.draft)
        strikes = strikes_of(battle, hand.unit, salvo, target_in(answer))
        attacks.sketch_strikes(sketch, strikes, send)
        sketch.focus = ""
        sketch.buttons += _retargeting(battle, hand.unit, answer["target"])


def _retargeting(battle: Battle, unit: str, target: str) -> Iterator[Button]:
    """A machine and its riders are too close together to tap apart on a small screen."""
    if not battle.has(target):
        return
    others = [battle.carrier(target)] if target in battle.units else occupants(battle, target)
    exposed = (it for it in others if it and battle.shelter(it)[1] != "enclosed")
    if other := next((it for it in exposed if attacks.best_shot(battle, unit, it)), ""):
        hotspot = Hotspot(f"Aim at {battle.label(other)} instead", focus="", handle=PICK + other)
        yield Button(
            f"Aim at {other}", "its crew" if other in battle.units else "the machine", hotspot
        )


def _sketch_group(sketch: Sketch, hand: Hand, send: Hotspot | None) -> None:
    answer = hand.draft.answer
    sketch.styles |= dict.fromkeys(hand.group, "active")
    if len(hand.group) < 2 and "target" not in answer:
        sketch.hint = "Tap minifigs to add them, or drag a box with the Select tool."
    else:
        sketch.hint = f"{len(hand.group)} chosen. Tap the ground to advance, or an enemy to fire."
    if hand.waiting:
        return
    if send and answer["action"] == "advance":
        moves.sketch_advance(sketch, answer, send)
        sketch.hint = "Tap Go or Confirm to advance. Tap a minifig to add or drop it."
    elif send:
        strikes = [strike for each in volley_attacks(sketch.battle, answer) for strike in each]
        attacks.sketch_strikes(sketch, strikes, send)
        sketch.focus = ""
    elif "target" in answer:
        general.offer_pieces(sketch, hand.draft, but=("target",))
        sketch.styles[answer["target"]] = "aimed"


def _explain(sketch: Sketch, hand: Hand) -> None:
    """An enemy was tapped, and no attack came of it."""
    if hand.unit and hand.draft.answer.get("do") in (None, "attack"):
        armed = can_attack(sketch.battle, hand.unit)
        reason = armed and attacks.why_not(sketch.battle, hand.unit, sketch.focus)
        sketch.hint = reason or (sketch.hint if armed else f"{hand.unit} cannot attack now.")
    elif not hand.unit and "target" not in hand.draft.answer:
        sketch.hint = "Nobody can attack it from where they stand."
