"""The topic `orders`. Everyone moves first, so that as many as can join each volley."""

from collections.abc import Iterator

from wartable.engine import Answer
from wartable.games.brikwars.command import unready
from wartable.games.brikwars.heuristic import feats, footwork, hunting, machines, specialists
from wartable.games.brikwars.heuristic.chores import chores, loot
from wartable.games.brikwars.heuristic.counsel import counsels_for
from wartable.games.brikwars.heuristic.gunnery import aiming, attacks, breaching, order
from wartable.games.brikwars.heuristic.machines import storming
from wartable.games.brikwars.heuristic.machines.theatre import Theatre, outlook_of
from wartable.games.brikwars.heuristic.outlook import Outlook, cannon_is_ready
from wartable.games.brikwars.heuristic.specialists.contact import paperwork
from wartable.games.brikwars.movement.walking import TRAVEL
from wartable.games.brikwars.orders import hindrance
from wartable.games.brikwars.organization.squads import SQUADS, present
from wartable.games.brikwars.ranged.aiming import aim_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.unseen import HIDING
from wartable.tabletop import Point, shifted, vector
from wartable.tabletop.measuring import rounded

LARGE_ARMY = 12
"""One with more units than this moves them in squads."""
_LEAST_STEP = 0.25
_PATIENCE = 6
"""A unit that has had so many orders only attacks, so that no mishap can make it dither."""


def plans(battle: Battle, seat: int) -> Iterator[Answer]:
    """Answers from the best to the last resort. One may turn out to be illegal."""
    outlook, army = outlook_of(battle, seat), battle.led_by(seat)
    crew = [unit for unit in army if battle.active in ("", unit) and not unready(battle, unit)]
    counsels, free = counsels_for(battle), list(crew)
    for counsel in counsels:
        yield from counsel.first(outlook, crew)
        for unit in [it for it in free if battle.activation(it).orders < 2 * _PATIENCE]:
            if (advice := counsel.errand(outlook, unit)) is not None:
                free.remove(unit)
                yield from advice
    crew = [it for it in crew if it in free or not any(c.holds_fire(outlook, it) for c in counsels)]
    if outlook.foes:
        for unit, errand in specialists.assignments(outlook, list(free)):
            free.remove(unit)
            yield from errand
        if isinstance(outlook, Theatre):
            yield from machines.plans(outlook, [u for u in crew if u in free or battle.carrier(u)])
        alternate = battle.rules.turn.simultaneous
        firing = any(battle.activation(unit).attacks for unit in crew)
        if firing or (alternate and not battle.active):
            yield from attacks(outlook, crew)
        stuck: list[str] = []
        for unit in free if battle.phase != "combat" else ():
            yield from _preparations(outlook, unit, free, stuck)
        for counsel in counsels:
            yield from counsel.before_attacks(outlook, crew)
        yield from attacks(outlook, crew)
        if isinstance(outlook, Theatre):
            for unit in free:
                yield from storming.forcing(outlook, unit)
        yield from feats.plans(outlook, crew)
        for unit in crew if battle.phase == "combat" else stuck:
            yield from breaching(outlook, unit)
        yield from paperwork(outlook, crew)
    else:
        yield from hunting.hunt(outlook, free)
    for counsel in counsels:
        yield from counsel.last(outlook, crew)
    yield {"action": "next" if battle.active else "end"}


def _preparations(
    outlook: Outlook, unit: str, crew: list[str], stuck: list[str]
) -> Iterator[Answer]:
    """All that it does before attacking. It joins `stuck` if it finds no way to the enemy."""
    battle, done = outlook.battle, outlook.battle.activation(unit)
    patience = _PATIENCE + hunting.LOOKS * (HIDING in battle.themes)
    if done.attacks or done.halted or done.orders >= patience:
        return
    theatre = outlook if isinstance(outlook, Theatre) else None
    if theatre and _can_move(battle, unit) and not footwork.is_scorched(outlook, unit):
        yield from storming.errands(theatre, unit)
    if done.travelled:
        if (thing := loot(outlook, unit)) and battle.touching(unit, thing):
            yield order(unit, "pick-up", thing=thing)
        yield from hunting.turning(outlook, unit)
        return
    yield from hunting.turning(outlook, unit)
    yield from chores(outlook, unit)
    scorched, shots = footwork.is_scorched(outlook, unit), outlook.shots(unit)
    if not (scorched or aim_of(battle, unit)):
        yield from aiming(outlook, unit)
    if not _can_move(battle, unit):
        return
    if (thing := loot(outlook, unit)) and (to := footwork.fetch(outlook, unit, thing)):
        yield order(unit, "move", to=list(to))
    if theatre and not scorched and storming.holds(theatre, unit):
        return
    if shots and not scorched and not _may_reconsider(battle, unit, crew):
        return
    if not (shots or scorched) and cannon_is_ready(battle, unit) and _has_runners(battle, crew):
        return
    to = footwork.vantage(outlook, unit)
    if theatre and not (to or shots) and (goal := storming.objective(theatre, unit)):
        yield from storming.advance(theatre, unit, goal)
        return
    if not (to or shots) and not (to := footwork.march(outlook, unit)):
        stuck.append(unit)
    if to:
        yield from _in_squad(outlook, unit, to, crew)
        yield order(unit, "move", to=list(to))


def _can_move(battle: Battle, unit: str) -> bool:
    return battle.move_left(unit) >= _LEAST_STEP and not hindrance(battle, unit, TRAVEL)


def _may_reconsider(battle: Battle, unit: str, crew: list[str]) -> bool:
    """Units are taken in order, so one that was passed over has already chosen to stay."""
    later = crew[crew.index(unit) + 1 :]
    return len(crew) <= LARGE_ARMY and not any(battle.activation(each).orders for each in later)


def _has_runners(battle: Battle, crew: list[str]) -> bool:
    """Whether others can take the fight to the enemy while a gunner waits."""
    army = battle.led_by(battle.units[crew[0]].seat)
    return any(battle.conscious(unit) and not cannon_is_ready(battle, unit) for unit in army)


def _in_squad(outlook: Outlook, leader: str, to: Point, crew: list[str]) -> Iterator[Answer]:
    battle, organized = outlook.battle, SQUADS in outlook.battle.themes
    if (len(crew) <= LARGE_ARMY and not organized) or battle.rules.turn.simultaneous:
        return
    idle = [
        unit
        for unit in (present(battle, leader) if organized else crew)
        if unit in crew
        if not battle.activation(unit).orders and _can_move(battle, unit)
        if not outlook.shots(unit) and not cannon_is_ready(battle, unit)
        if not any(chores(outlook, unit)) and not loot(outlook, unit)
        if not (isinstance(outlook, Theatre) and storming.is_engaged(outlook, unit))
    ]
    members = footwork.squad(outlook, leader, to, idle) if leader in idle else []
    if len(members) > 1:
        xs, ys = zip(*[battle.place(unit) for unit in members], strict=True)
        middle = sum(xs) / len(xs), sum(ys) / len(ys)
        goal = rounded(shifted(middle, vector(battle.place(leader), to)))
        yield {"action": "advance", "units": members, "to": list(goal)}
