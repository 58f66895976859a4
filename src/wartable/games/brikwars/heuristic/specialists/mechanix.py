"""A Mechanik mends his side's machines, and when none needs him he builds from wreckage."""

from wartable.games.brikwars.heuristic.chores import any_way
from wartable.games.brikwars.heuristic.gunnery import order
from wartable.games.brikwars.heuristic.outlook import Outlook
from wartable.games.brikwars.heuristic.specialists.errands import Errand, walk_up
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.trades import jalopies, repairs, wreckage

_TURNS_AWAY = 3
"""He walks no farther to a job."""


def tinker(outlook: Outlook, unit: str) -> Errand:
    battle = outlook.battle
    if "machines" not in battle.themes or not repairs.tools_of(battle, unit):
        return None
    if battle.activation(unit).attacks:
        return None
    team = battle.team(outlook.seat)
    own = [it for it in battle.machines() if battle.team(battle.things[it].seat) == team]
    for machine in _in_reach(battle, unit, own):
        if fault := _easiest_fault(battle, unit, machine):
            repair = order(unit, "repair", machine=machine, fault=fault)
            return [repair, *walk_up(outlook, unit, machine)]
    if battle.carrier(unit) or outlook.shots(unit):
        return None
    if salvage := list(any_way(battle, unit, "salvage")):
        return salvage
    for pile in _in_reach(battle, unit, wreckage.piles(battle)):
        chassis = wreckage.chassis_in(battle, pile)
        design = jalopies.design_for(battle.rules, chassis) if chassis else None
        if design and jalopies.yard_for(battle, pile, design):
            return walk_up(outlook, unit, pile)
    return None


def _in_reach(battle: Battle, unit: str, things: list[str]) -> list[str]:
    """Those that stand still, the nearest first."""
    most = 0 if battle.carrier(unit) else _TURNS_AWAY * battle.profile(unit).allowance
    near = [it for it in things if battle.touching(unit, it) or battle.gap(unit, it) <= most]
    still = [it for it in near if not repairs.unsteady(battle, it)]
    return sorted(still, key=lambda it: battle.gap(unit, it))


def _easiest_fault(battle: Battle, unit: str, machine: str) -> str:
    found = repairs.jobs(battle, machine)
    keys = [key for key, it in found.items() if not repairs.unmendable(battle, unit, machine, it)]
    return min(keys, key=lambda key: found[key].number, default="")
