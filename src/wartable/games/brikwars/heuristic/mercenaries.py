"""Contracts: picking one that can be kept, keeping it, and getting away once it is broken."""

import math
from collections.abc import Iterable, Iterator

from wartable.engine import Answer, Decision, Game
from wartable.games.brikwars.command import unready
from wartable.games.brikwars.heuristic.gunnery import order
from wartable.games.brikwars.heuristic.machines.theatre import outlook_of
from wartable.games.brikwars.mercenaries import objective
from wartable.games.brikwars.mercenaries.contract import Contract
from wartable.games.brikwars.mercenaries.groups import (
    TACOPS_RADIO,
    awake,
    contract_of,
    living,
    radioman,
)
from wartable.games.brikwars.movement.reach import toward
from wartable.games.brikwars.movement.walking import TRAVEL
from wartable.games.brikwars.orders import hindrance
from wartable.games.brikwars.pieces import NOBODY, RADIUS, mark_of
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, along
from wartable.tabletop.measuring import rounded

_FORWARD = 0.35
"""How far toward the enemy it signs to go: into the fight, but where it can hope to be alone."""
_HOLDERS = 3
"""So many, the nearest, see to the objective. The rest fight as any troops do."""
_PATIENCE = 4


def contract(game: Game, decision: Decision) -> Iterator[Answer]:
    battle: Battle = game.battlefield
    team = battle.team(decision.seat)
    groups = [it for it in battle.contracts.values() if it.seat == decision.seat and not it.task]
    members = next(filter(None, (living(battle, it) for it in groups)), [])
    foes = [it.at for it in battle.units.values() if battle.team(it.seat) not in (team, NOBODY)]
    if members:
        home = _middle([battle.place(name) for name in members])
        enemy = _middle(foes) if foes else home
        pace = min([battle.profile(name).allowance for name in members])
        far = min(_FORWARD * math.dist(home, enemy), pace * battle.rules.merc.progress / 2)
        at = rounded(along(home, enemy, far / (math.dist(home, enemy) or 1)))
        yield {"action": "sign", "edge": "none", "task": "take", "at": list(at)}


def _middle(points: list[Point]) -> Point:
    xs, ys = zip(*points, strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def advised(battle: Battle, seat: int, plans: Iterable[Answer]) -> Iterator[Answer]:
    """What its Mercenaries do first, then those of the usual plans that do not undo it."""
    for group in battle.contracts.values():
        for unit in awake(battle, group) if group.seat == seat else ():
            free = battle.active in ("", unit) and not unready(battle, unit)
            if free and battle.activation(unit).orders < _PATIENCE:
                ditched = group.status == "ditched"
                yield from (_flight if ditched else _duty)(battle, group, unit)
    yield from (plan for plan in plans if not (battle.contracts and _strays(battle, plan)))


def _flight(battle: Battle, group: Contract, unit: str) -> Iterator[Answer]:
    """By the nearest edge."""
    yield order(unit, "leave-table")
    for seat, team in enumerate(battle.teams):
        if team != battle.team(group.seat):
            yield order(unit, "parley", army=seat)
    (x, y), table = battle.place(unit), battle.table
    exits = (0, y), (table.right, y), (x, 0), (x, table.bottom)
    yield from _walk(battle, unit, min(exits, key=lambda it: math.dist(it, (x, y))))


def _duty(battle: Battle, group: Contract, unit: str) -> Iterator[Answer]:
    for radio in () if radioman(battle, group) else _radios(battle, group):
        if battle.touching(unit, radio):
            yield order(unit, "pick-up", thing=radio)
        nearest = min(awake(battle, group), key=lambda name: battle.gap(name, radio))
        if nearest == unit and battle.gap(unit, radio) < battle.move_left(unit):
            yield from _walk(battle, unit, battle.place(radio), RADIUS)
    if not _is_holder(battle, group, unit) or objective.in_area(battle, group, unit):
        return
    if battle.activation(unit).travelled or battle.activation(unit).attacks:
        return
    if _is_pressed(battle, group, unit) or not outlook_of(battle, group.seat).shots(unit):
        goal = battle.place(objective.centre(battle, group))
        yield from _walk(battle, unit, goal, battle.rules.merc.objective.area / 2)


def _radios(battle: Battle, group: Contract) -> Iterator[str]:
    for name, thing in battle.things.items():
        mark = mark_of(thing.item, TACOPS_RADIO) if thing.item else None
        if mark and mark.amount == int(group.key):
            yield name


def _is_holder(battle: Battle, group: Contract, unit: str) -> bool:
    if group.status != "hired" or not objective.has_area(group):
        return False
    centre = objective.centre(battle, group)
    return unit in sorted(awake(battle, group), key=lambda it: battle.gap(it, centre))[:_HOLDERS]


def _is_pressed(battle: Battle, group: Contract, unit: str) -> bool:
    """It has no more than a turn to spare."""
    table, pace = battle.rules.merc, battle.profile(unit).allowance
    gap = battle.gap(unit, objective.centre(battle, group)) - table.objective.area
    return gap > (table.progress - group.turns - 2) * pace


def _walk(battle: Battle, unit: str, goal: Point, stand_off: float = 0) -> Iterator[Answer]:
    if battle.activation(unit).travelled or hindrance(battle, unit, TRAVEL):
        return
    if (route := toward(battle, unit, goal, stand_off)) and not route.falls:
        yield order(unit, "move", to=list(route.end.at))


def _strays(battle: Battle, plan: Answer) -> bool:
    """Whether it takes a deserter back to the fight, or a holder away when he is needed."""
    single = plan.get("do") == "move"
    for unit in [plan["unit"]] if single else plan["units"] if plan["action"] == "advance" else ():
        if not (group := contract_of(battle, unit)):
            continue
        if group.status == "ditched":
            return True
        if _is_holder(battle, group, unit) and _is_pressed(battle, group, unit):
            gap = battle.gap(tuple(plan["to"]), objective.centre(battle, group))
            if not single or gap > battle.rules.merc.objective.area:
                return True
    return False
