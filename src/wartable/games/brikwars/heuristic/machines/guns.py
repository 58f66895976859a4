"""Mounted weapons and Limbs: what they would gain from some place, and firing them."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from wartable.engine import Answer
from wartable.games.brikwars.combat.attack import prepared, strike_at
from wartable.games.brikwars.combat.origins import cover_from, range_to
from wartable.games.brikwars.combat.targeting import Attack, salvo_obstacle
from wartable.games.brikwars.flying.heights import altitude
from wartable.games.brikwars.flying.pitch import pitch_of
from wartable.games.brikwars.heuristic.chores import any_way
from wartable.games.brikwars.heuristic.gunnery import WORTH_THE_WAIT, order
from wartable.games.brikwars.heuristic.machines.firepower import salvo_gain
from wartable.games.brikwars.heuristic.machines.storming import barrier_to
from wartable.games.brikwars.heuristic.machines.theatre import Theatre, as_target
from wartable.games.brikwars.heuristic.outlook import LEAST_GAIN, Figure
from wartable.games.brikwars.orders import hindrance
from wartable.games.brikwars.ranged.aiming import aim_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Salvo, Strike

_ATTACK = Attack()
_MOST_TARGETS = 6
_BREACH = 1.5
"""In CP: a hole in what hides an enemy."""
_GATE = 5
"""In CP: a way into an enemy's building."""


class Blow(NamedTuple):
    gain: float
    unit: str
    salvo: Salvo
    target: Figure


def barrage(theatre: Theatre, crew: Sequence[str]) -> Iterator[Answer]:
    """The best first. One with nothing to fire reloads."""
    battle = theatre.battle
    gunners = [it for it in crew if battle.units[it].posts and not hindrance(battle, it, _ATTACK)]
    blows = [blow for unit in gunners if (blow := _best(theatre, unit))]
    for blow in sorted(blows, key=lambda blow: -blow.gain):
        if _would_aim(theatre, blow):
            yield order(blow.unit, "aim", target=blow.target.name)
        yield order(blow.unit, "attack", weapon=blow.salvo.key, target=blow.target.name)
    for unit in gunners:
        for name in ("load-crossbow", "load-weapon"):
            yield from any_way(battle, unit, name)


def _best(theatre: Theatre, unit: str) -> Blow | None:
    """None if it would do better with what it has in its hands."""
    battle = theatre.battle
    salvos = [it for it in battle.profile(unit).salvos.values() if is_ready(it.modes[0])]
    if not salvos:
        return None
    best, most = None, max([LEAST_GAIN, *[shot.gain for shot in theatre.shots(unit)[:1]]])
    for target in _targets(theatre, unit, max(salvos, key=lambda it: it.reach).modes[0]):
        for salvo in salvos:
            if not salvo_obstacle(battle, unit, salvo, target.name):
                gain = _gain(theatre, unit, salvo, target)
                if gain > most:
                    best, most = Blow(gain, unit, salvo, target), gain
    return best


def is_ready(mode: Mode) -> bool:
    return bool(mode.post and mode.post.ready and mode.parts)


def _targets(theatre: Theatre, unit: str, mode: Mode) -> Iterator[Figure]:
    """The enemies in range; and whatever hides the nearest, or shuts its side out from that."""
    battle, foes = theatre.battle, theatre.nearest(theatre.figures[unit])
    near = (foe for foe in foes if range_to(battle, unit, mode, foe.name) <= mode.reach)
    yield from islice(near, _MOST_TARGETS * (1 + mode.arcs))
    for foe in foes[:1]:
        walls = dict.fromkeys(cover_from(battle, unit, mode, foe.name)[:1], _BREACH)
        if battle.land.storied:
            walls[barrier_to(theatre, unit, foe.name)] = _GATE
        for wall, worth in walls.items():
            if wall in battle.terrain and not _is_own(theatre, wall):
                yield Figure(wall, battle.body(wall), as_target(battle, wall), worth, 0)


def _is_own(theatre: Theatre, wall: str) -> bool:
    battle, building = theatre.battle, theatre.building_round(wall)
    return bool(building) and battle.team(battle.things[building].seat) == battle.team(theatre.seat)


def _gain(theatre: Theatre, unit: str, salvo: Salvo, target: Figure, bonus: int = 0) -> float:
    """Of a legal attack. `bonus` is added to its Skill Rolls."""
    battle, modifiers = theatre.battle, list[int]()
    for mode in salvo.modes:
        strike = prepared(battle, strike_at(battle, unit, mode, target.name))
        if strike.layers or _dives_into_the_ground(battle, strike):
            return 0
        if mode.arcs and not theatre.may_fire_blind(mode, target):
            return 0
        modifiers.append(bonus + sum([each.value for each in strike.modifiers]))
    return salvo_gain(theatre, unit, salvo, target, modifiers)


def _dives_into_the_ground(battle: Battle, strike: Strike) -> bool:
    post = strike.mode.post
    low = post and battle.rules.flyer.altitude.tracked and altitude(battle, post.machine) == 1
    return bool(low) and pitch_of(battle, strike) < 0


def _would_aim(theatre: Theatre, blow: Blow) -> bool:
    """Only with a gun that stays where it is, and never twice running."""
    battle, mode = theatre.battle, blow.salvo.modes[0]
    assert mode.post
    drive = battle.profile(mode.post.machine).drive
    if (drive and drive.driven) or mode.delivery != "shot" or aim_of(battle, blow.unit):
        return False
    aimed = _gain(theatre, blow.unit, blow.salvo, blow.target, battle.rules.skill.aim)
    return aimed > WORTH_THE_WAIT * blow.gain
