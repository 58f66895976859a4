"""What each team has left to fight with, in CP."""

from wartable.games.brikwars.crew.aboard import occupants
from wartable.games.brikwars.heuristic.outlook import Outlook
from wartable.games.brikwars.kerpow.faults import faults
from wartable.games.brikwars.pieces import NOBODY
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strategy.fray import worth_of
from wartable.games.brikwars.strategy.tactics import Tactics
from wartable.games.brikwars.victory import surviving_points

ONE_MINIFIG = 10
_GUN = 15
"""A scenario's guns cost their owner nothing, and still shoot."""
_UNARMED, _EMPTY, _BUILDING = 0.6, 0.2, 0.3
"""The share of its price that a machine with no gunner or with no crew, or a building, adds."""
_FAULTY = 0.85
"""What each fault leaves of a machine's worth."""
_LATECOMERS = 0.6


def strength(outlook: Outlook, tactics: Tactics) -> dict[int, float]:
    """By team, with those who have yet to come on and a guess at those who are hidden."""
    battle = outlook.battle
    found = dict.fromkeys((*battle.teams, NOBODY), 0.0)
    for name, unit in battle.units.items():
        side = unit.army if unit.seat == NOBODY or battle.interlude else unit.seat
        found[battle.team(side)] += worth_of(outlook.figures[name], tactics)
    fired = {post.machine for unit in battle.units.values() for post in unit.posts}
    for name, thing in battle.things.items():
        if thing.cp or name in fired:
            side = thing.army if thing.seat == NOBODY else thing.seat
            found[battle.team(side)] += _of_a_thing(battle, name, armed=name in fired)
    coming = [(it.seat, it.units, it.things) for it in battle.away if it.why != "withdrawn"]
    coming += [(it.seat, it.units, it.things) for it in battle.contracts.values()]
    for seat, units, things in coming:
        price = sum([it.cp for _, it in units]) + sum([it.cp for _, it in things])
        found[battle.team(seat)] += _LATECOMERS * price
    for team, hidden in unseen(battle).items():
        found[team] += hidden
    del found[NOBODY]
    return found


def _of_a_thing(battle: Battle, name: str, *, armed: bool) -> float:
    thing = battle.things[name]
    if not (thing.design or thing.gear):
        return _BUILDING * thing.cp
    price = thing.cp * (_UNARMED if occupants(battle, name) else _EMPTY)
    return (max(thing.cp, _GUN) if armed else price) * _FAULTY ** len(faults(battle, name))


def unseen(battle: Battle) -> dict[int, float]:
    """Of each team's units that the viewer cannot see, supposing that the armies began even."""
    if not battle.lurking:
        return {}
    fielded = surviving_points(battle)
    for thing in battle.things.values():
        if thing.was and thing.was.army != NOBODY:
            fielded[battle.teams[thing.was.army]] += thing.was.cp
    largest = max(fielded.values())
    teams = sorted({battle.teams[seat] for seat in battle.lurking})
    return {team: max(ONE_MINIFIG, largest - fielded[team]) for team in teams}


def in_hiding(battle: Battle, team: int) -> float:
    """Of those of a team's units that the viewer knows of, and some enemy does not."""
    secret = [name for name in battle.hidden if not battle.is_public(name)]
    units = [battle.units[name] for name in secret if name in battle.units]
    return sum([unit.cp for unit in units if battle.team(unit.army) == team])
