"""What a tap, a drag or a box stands for in a player's turn."""

from collections.abc import Sequence

from wartable.engine import Answer, Choice, Subset
from wartable.games.brikwars.combat.targeting import SPOT, is_target
from wartable.games.brikwars.crew.aboard import driver_of
from wartable.games.brikwars.movement import formation
from wartable.games.brikwars.organization.squads import present
from wartable.games.brikwars.presenter import (
    attacks,
    casting,
    chores,
    courses,
    dashboard,
    feats,
    general,
    moves,
    talents,
)
from wartable.games.brikwars.presenter.hand import Hand, can_move
from wartable.games.brikwars.presenter.sketch import (
    AHEAD,
    ALL,
    BOX,
    DRAG,
    FACING,
    PICK,
    SQUAD,
    TABLE,
)
from wartable.games.brikwars.presenter.squads import flag_place
from wartable.games.brikwars.presenter.wording import can_attack, progress
from wartable.scene import Pointer
from wartable.scene.drafts import completed, offered, tidied
from wartable.tabletop import Point, Rectangle, ahead, shifted, vector
from wartable.tabletop.measuring import rounded

_TRAVELS = ("move", "drive", "ride")
_GROUP_KEYS = ("action", "to", "target", "damage")

_BOX_SLACK = 0.4
"""Inches by which a box may miss a minifig's middle."""


def ordered(hand: Hand, pointer: Pointer) -> Answer | None:
    """None leaves the draft as it is."""
    handle, point = pointer.handle, (pointer.x, pointer.y)
    if handle.startswith(PICK):
        return _tapped(hand, handle.removeprefix(PICK))
    if handle == BOX:
        return _selected(hand, _boxed(hand, pointer.since or point, point))
    if handle == ALL:
        return _selected(hand, hand.ready)
    if handle.startswith((SQUAD, DRAG + SQUAD)):
        return _led(hand, handle.rpartition(" ")[-1], point if handle.startswith(DRAG) else None)
    if handle == AHEAD and (unit := hand.battle.units.get(hand.unit)):
        goal = ahead(unit.at, unit.facing, hand.battle.profile(hand.unit).allowance)
        return _move(hand, hand.unit, goal)
    if handle == FACING and "do" not in hand.draft.answer:
        turning = tidied(hand.decision, {**hand.draft.answer, "do": "face"})
        return general.measured(hand.battle, turning, handle, point)
    if hand.draft.answer.get("do") == "ride" and handle == hand.battle.carrier(hand.unit):
        return _move(hand, hand.unit, point)
    if handle in hand.group:
        middle = _middle(hand, [name for name in hand.group if can_move(hand.battle, name)])
        return _advance(hand, shifted(middle, vector(hand.battle.units[handle].at, point)))
    if handle in hand.ready:
        return _move(hand, _dragged(hand, handle), point, pointer.floor)
    if (driver := driver_of(hand.battle, handle)) in hand.ready:
        return _move(hand, driver, point)
    if handle not in (TABLE, FACING):
        return None
    return _ground(hand, handle, point, pointer.floor) if hand.unit else _advance(hand, point)


def _dragged(hand: Hand, unit: str) -> str:
    """Riders hide much of their machine, so a drag on one drives it, unless that one is in hand."""
    carrier = hand.battle.carrier(unit)
    driver = driver_of(hand.battle, carrier) if carrier in hand.battle.things else ""
    drives = driver in hand.ready and courses.at_the_wheel(hand.battle, driver)
    return driver if drives and unit != hand.unit else unit


def _ground(hand: Hand, handle: str, point: Point, floor: int | None) -> Answer | None:
    """It means a move, unless the order that is being given wants a place or a heading."""
    answer, draft = hand.draft.answer, hand.draft
    if answer.get("do") == "feat" and handle == TABLE and (feat := feats.on_ground(hand, point)):
        return feat
    if answer.get("do") == "cast" and "effect" in answer and handle == TABLE:
        return casting.on_ground(hand.battle, hand.decision, draft, point)
    if "weapon" in answer and answer.get("target", SPOT) == SPOT:
        draft = tidied(hand.decision, {**answer, "target": SPOT})
    if answer.get("do") in _TRAVELS:
        return _move(hand, hand.unit, point, floor)
    other = general.measured(hand.battle, draft, handle, point)
    return other or _move(hand, hand.unit, point, floor)


def _move(hand: Hand, unit: str, point: Point, floor: int | None = None) -> Answer | None:
    """A driver drives there, a passenger gets out, and a unit dropped on a vehicle gets in."""
    battle, held = hand.battle, {"action": "order", "unit": unit}
    if courses.at_the_wheel(battle, unit):
        begun = hand.draft.answer if unit == hand.unit else {}
        return courses.steered(
            battle, tidied(hand.decision, {**begun, **held, "do": "drive"}).answer, point
        )
    if (horse := battle.carrier(unit)) in battle.units:
        ride = can_move(battle, horse) and moves.approach(hand.decision, battle, horse, point, None)
        return {**ride, **held, "do": "ride"} if ride else held
    if courses.is_needed(battle, unit):
        return held
    if battle.carrier(unit):
        leaving = tidied(hand.decision, {**held, "do": "get-out"})
        return general.measured(battle, leaving, TABLE, point) or held
    if not can_move(battle, unit):
        return held
    for name, thing in battle.things.items():
        under = thing.design and not thing.aloft and thing.outline.holds(point)
        if under and (got := completed(hand.decision, {**held, "do": "board", "vehicle": name})):
            return got
    z = moves.surface_in_view(battle, point, floor)
    return moves.approach(hand.decision, battle, unit, point, z) or held


def _boxed(hand: Hand, corner: Point, opposite: Point) -> list[str]:
    (left, right), (top, bottom) = map(sorted, zip(corner, opposite, strict=True))
    box = Rectangle(left - _BOX_SLACK, top - _BOX_SLACK, right + _BOX_SLACK, bottom + _BOX_SLACK)
    return [name for name in hand.ready if box.holds(hand.battle.units[name].at)]


def _selected(hand: Hand, names: Sequence[str]) -> Answer:
    """A group waits as an advance to where it stands, or as a volley with no target."""
    able = [name for name in names if progress(hand.battle, name) != "done"]
    actions = {action.name for action in hand.decision.actions}
    if len(able) < 2 or not actions & {"volley", "advance"}:
        return {"action": "order", **({"unit": (able or names)[0]} if names else {})}
    movers = [name for name in able if can_move(hand.battle, name)]
    if "advance" in actions and (movers == able or "volley" not in actions):
        return {"action": "advance", "units": movers, "to": list(_middle(hand, movers))}
    return {"action": "volley", "units": able}


def _led(hand: Hand, member: str, flag: Point | None) -> Answer | None:
    """A squad is taken in hand, or goes as far as its `flag` has been dragged."""
    members = present(hand.battle, member) if member in hand.battle.units else []
    ready = [name for name in members if name in hand.ready]
    movers = [name for name in ready if can_move(hand.battle, name)]
    if flag is None or len(movers) < 2 or not (stood := flag_place(hand.battle, member)):
        return _selected(hand, ready) if ready else None
    goal = shifted(_middle(hand, movers), vector(stood, flag))
    draft = tidied(hand.decision, {"action": "advance", "units": movers})
    return general.measured(hand.battle, draft, TABLE, goal)


def _middle(hand: Hand, names: Sequence[str]) -> Point:
    return rounded(formation.middle(hand.battle, names)) if names else (1, 1)


def _advance(hand: Hand, point: Point) -> Answer | None:
    movers = [name for name in hand.group if can_move(hand.battle, name)]
    if len(movers) < 2:
        return _move(hand, movers[0], point) if movers else None
    draft = tidied(hand.decision, {"action": "advance", "units": movers})
    return general.measured(hand.battle, draft, TABLE, point)


def _tapped(hand: Hand, name: str) -> Answer | None:
    battle, answer = hand.battle, hand.draft.answer
    if answer.get("do") == "feat" and (feat := feats.tapped(hand, name)):
        return feat
    if answer.get("do") == "cast" and (cast := casting.tapped(hand.decision, hand.draft, name)):
        return cast
    if hand.unit and (cast := casting.at_enemy(hand, name)):
        return cast
    if (
        hand.unit
        and answer.get("do") not in (None, "attack", "cast", *_TRAVELS)
        and name != hand.unit
    ):
        wanted = general.picked(hand.decision, hand.draft, name)
        if wanted and wanted["unit"] == hand.unit:
            return wanted
    if hand.unit and "do" not in answer and (job := talents.on_piece(hand, name)):
        return job
    carrier = battle.carrier(name) if name in battle.units else ""
    if name in hand.ready:
        # A rider covers much of a small machine, so a tap on it may be meant for that.
        if carrier and name == hand.unit:
            return chores.next_of_crew(hand, carrier)
        if carrier and hand.unit and (boarding := chores.on_piece(hand, carrier)):
            return boarding
        if hand.draft.action not in ("advance", "volley"):
            return {"action": "order", "unit": name}
        group = [each for each in hand.ready if (each in hand.group) != (each == name)]
        if hand.waiting and len(group) > 1:
            return _selected(hand, group)
        return {**{key: answer[key] for key in _GROUP_KEYS if key in answer}, "units": group}
    if not is_target(battle, name):
        return None
    if (
        carrier
        and battle.shelter(name)[1] == "enclosed"
        and carrier != battle.carrier(hand.unit or carrier)
    ):
        name = carrier
    friendly = dashboard.is_machine(battle, name) and _is_own(hand, name)
    chore = _chore(hand, name) if friendly or answer.get("do") != "attack" else None
    if chore or (friendly and answer.get("do") != "attack"):
        return chore
    if hand.unit:
        spent = battle.activation(hand.unit).attacks and not can_attack(battle, hand.unit)
        attack = feats.tapped(hand, name) if spent else _attack(hand, hand.unit, name)
        return attack or {"action": "order", "unit": hand.unit}
    return _volley(hand, hand.group or hand.ready, name)


def _is_own(hand: Hand, name: str) -> bool:
    return hand.battle.things[name].seat == hand.decision.seat


def _chore(hand: Hand, name: str) -> Answer | None:
    """What a tap on a machine or a door means, if it is no attack."""
    battle, machine = hand.battle, dashboard.is_machine(hand.battle, name)
    if machine and dashboard.is_hostile(battle, hand.decision.seat, name):
        manned = dashboard.crew_of(battle, name)
        if not hand.unit or (manned and hand.unit not in manned and battle.things[name].design):
            return None
    if not hand.unit or battle.carrier(hand.unit):
        own = machine and _is_own(hand, name)
        return chores.next_of_crew(hand, name) if own else None
    if name in battle.terrain and battle.terrain[name].role in ("stairs", "ladder"):
        return chores.climbing(hand, name)
    if chore := chores.on_piece(hand, name):
        return chore
    if machine and not dashboard.is_hostile(battle, hand.decision.seat, name):
        return chores.manning(hand, name) or chores.next_of_crew(hand, name)
    return None


def _attack(hand: Hand, unit: str, target: str) -> Answer | None:
    """With the weapon that the player picked, if there is one and it will do, or else the best."""
    battle, answer = hand.battle, hand.draft.answer
    if not can_attack(battle, unit):
        return None
    draft = {"action": "order", "unit": unit, "do": "attack", "target": target}
    if weapon := answer.get("weapon"):
        before = answer.get("target", "")
        suggested = battle.has(before) and attacks.best_shot(battle, unit, before)
        tried = attacks.shot(battle, unit, battle.profile(unit).salvos[weapon], target)
        if isinstance(tried, attacks.Shot) and not (suggested and suggested.salvo.key == weapon):
            return {**draft, "weapon": weapon}
    best = attacks.best_shot(battle, unit, target)
    return {**draft, "weapon": best.salvo.key} if best else None


def _volley(hand: Hand, names: Sequence[str], target: str) -> Answer | None:
    """Of those that can attack without using a weapon up. If only one can, it attacks alone.

    Those that would fire blind keep their attack, unless nobody sees the target.
    """
    battle = hand.battle
    names = [name for name in names if attacks.has_sight(battle, name, target)] or names
    draft = tidied(hand.decision, {"action": "volley", "target": target})
    members, targets = draft.params.get("units"), draft.params.get("target")
    if isinstance(members, Subset) and isinstance(targets, Choice) and offered(targets, target):
        whole = tidied(hand.decision, {**draft.answer, "units": list(names)}).answer
        units = [
            unit
            for unit in whole["units"]
            if not attacks.uses_up(battle.profile(unit).salvos[whole[unit]])
        ]
        if len(units) >= members.least:
            return tidied(hand.decision, {**whole, "units": units}).answer
    armed = (name for name in names if can_attack(battle, name))
    lone = next((name for name in armed if attacks.best_shot(battle, name, target, spare=True)), "")
    return _attack(hand, lone, target) if lone else None
