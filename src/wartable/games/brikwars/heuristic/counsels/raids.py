"""Raiders fight for the factory and carry off what is unguarded. Defenders stay by it."""

import math
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import ClassVar

from wartable.engine import Answer, Decision, Game
from wartable.games.brikwars.civilizations.johar.dropships import DROPSHIP, is_dropship
from wartable.games.brikwars.crew.aboard import company, driver_of, free_places
from wartable.games.brikwars.driving.handling import driven_by
from wartable.games.brikwars.heuristic.chores import any_way
from wartable.games.brikwars.heuristic.counsel import Adviser, Counsel
from wartable.games.brikwars.heuristic.gunnery import order
from wartable.games.brikwars.heuristic.machines.ferrying import heading_for
from wartable.games.brikwars.heuristic.outlook import Outlook
from wartable.games.brikwars.heuristic.specialists.errands import walk, walk_up
from wartable.games.brikwars.missions import raid
from wartable.games.brikwars.missions.edges import foot_on, own_edge, strip
from wartable.games.brikwars.missions.parties import spots_by
from wartable.games.brikwars.missions.waves import WAVE
from wartable.games.brikwars.physics.loads import bearers, load_of
from wartable.games.brikwars.pieces import NOBODY
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, ahead
from wartable.tabletop.measuring import rounded

_GUARDED = 4
"""Inches from a crate within which an enemy must be dealt with first."""
_YARD = 6.5
"""Inches from the middle of the factory to where vehicles wait, before its loading door."""
_COVERED, _LATE = 10, 5
"""A DropShip is flimsy. Before this round it is not called to a yard so near to an enemy."""
_THERE = 2.5
_SHORT_WALK = 12
_SPOTS = 60


def _wave(game: Game, decision: Decision) -> Iterator[Answer]:
    """As near to the enemy as it may."""
    battle: Battle = game.battlefield
    team = battle.team(decision.seat)
    foes = [it.at for it in battle.units.values() if battle.team(it.seat) not in (team, NOBODY)]
    edges = [answer["edge"] for answer in decision.answers()]
    ways = [(edge, strip(battle.table, edge).clamp(at), at) for edge in edges for at in foes]
    for edge, at, _ in sorted(ways, key=lambda way: math.dist(*way[1:]))[:1]:
        yield {"action": "enter", "edge": edge, "at": list(rounded(at))}


def _descent(game: Game, decision: Decision) -> Iterator[Answer]:
    battle: Battle = game.battlefield
    if raid.THEME in battle.themes and (yard := _yard(battle)):
        for at in islice(spots_by(battle.table, yard), _SPOTS):
            yield {"action": "descend", "at": list(at)}


class RaidCounsel(Counsel):
    questions: ClassVar[Mapping[str, Adviser]] = {WAVE: _wave, DROPSHIP: _descent}

    def applies(self, battle: Battle) -> bool:
        return raid.THEME in battle.themes

    def first(self, outlook: Outlook, crew: list[str]) -> Iterator[Answer]:
        battle = outlook.battle
        yard = _yard(battle)
        guarded = yard and any(battle.gap(foe.name, yard) <= _COVERED for foe in outlook.foes)
        if outlook.seat not in raid.raiders(battle) or not guarded or battle.round >= _LATE:
            for unit in crew[:1]:
                yield from any_way(battle, unit, "summon")

    def errand(self, outlook: Outlook, unit: str) -> list[Answer] | None:
        battle = outlook.battle
        if not battle.handy(unit):
            return None
        if outlook.seat not in raid.raiders(battle):
            return _guarding(outlook, unit)
        if machine := driven_by(battle, unit):
            return _driving(outlook, unit, machine)
        return None if battle.carrier(unit) else _on_foot(outlook, unit)


def _yard(battle: Battle) -> Point | None:
    factory = battle.things.get(raid.factory_of(battle))
    return battle.table.clamp(ahead(factory.at, factory.facing, _YARD)) if factory else None


def _crates(battle: Battle) -> list[str]:
    return [name for name in raid.loot(battle) if name in battle.things]


def _unguarded(outlook: Outlook) -> list[str]:
    """The crates that are lying about."""
    battle = outlook.battle
    guards = [foe.name for foe in outlook.foes if battle.conscious(foe.name)]
    return [
        crate
        for crate in _crates(battle)
        if not battle.carrier(crate) and not bearers(battle, crate)
        if all(battle.gap(crate, guard) > _GUARDED for guard in guards)
    ]


def _haul(battle: Battle, machine: str) -> int:
    return len({*company(battle, machine)} & {*raid.loot(battle)})


def _wanted(outlook: Outlook) -> int:
    """How many more crates it must lay hands on."""
    battle, seat = outlook.battle, outlook.seat
    holders = ([battle.carrier(it), *bearers(battle, it)] for it in _crates(battle))
    held = sum([any(it and battle.roller(it) == seat for it in each) for each in holders])
    return raid.points_needed(battle) - raid.score(battle, seat) - held


def _is_looter(outlook: Outlook, unit: str) -> bool:
    """One of the nearest to the loot, as many as there are crates to fetch."""
    battle, crates = outlook.battle, _unguarded(outlook)
    free = [
        name
        for name in battle.led_by(outlook.seat)
        if battle.handy(name) and not load_of(battle.profile(name))
        if not is_dropship(battle, machine := battle.carrier(name))
        if not (machine and (_haul(battle, machine) or battle.units[name].posts))
    ]
    free.sort(key=lambda name: min([battle.gap(name, it) for it in crates], default=0))
    return unit in free[: max(0, min(len(crates), _wanted(outlook)))]


def _guarding(outlook: Outlook, unit: str) -> list[Answer] | None:
    """Time is on its side, so it keeps to the factory until raiders come near or take something."""
    battle, yard = outlook.battle, _yard(outlook.battle)
    if not yard or battle.carrier(unit) or outlook.shots(unit):
        return None
    if any(battle.carrier(it) or bearers(battle, it) for it in _crates(battle)):
        return None
    if any(battle.gap(foe.name, yard) <= _SHORT_WALK for foe in outlook.foes):
        return None
    return walk(battle, unit, yard, _COVERED / 2) if battle.gap(unit, yard) > _COVERED else []


def _way_out(battle: Battle, seat: int, piece: str) -> Point:
    return foot_on(battle.table, own_edge(battle, seat), battle.place(piece))


def _driving(outlook: Outlook, unit: str, machine: str) -> list[Answer] | None:
    battle, yard = outlook.battle, _yard(outlook.battle)
    if is_dropship(battle, machine):
        return list(_shipping(outlook, unit, machine))
    if _haul(battle, machine):
        home = _way_out(battle, outlook.seat, machine)
        return [order(unit, "withdraw"), *heading_for(battle, unit, home)]
    if not yard or not _is_looter(outlook, unit):
        return None
    parked = not battle.things[machine].aloft and battle.gap(machine, yard) <= 2 * _THERE
    stepping_out = any_way(battle, unit, "get-out") if parked else ()
    return [*stepping_out, *heading_for(battle, unit, yard, lands=True)]


def _shipping(outlook: Outlook, unit: str, ship: str) -> Iterator[Answer]:
    """It waits in the yard until it holds enough to win, or all that it can hope for."""
    battle, haul = outlook.battle, _haul(outlook.battle, ship)
    yield from (order(unit, "crane", load=crate) for crate in _crates(battle))
    enough = raid.score(battle, outlook.seat) + haul >= raid.points_needed(battle)
    alone = all(battle.carrier(name) == ship for name in battle.led_by(outlook.seat))
    if haul and (enough or alone or all(map(battle.carrier, _crates(battle)))):
        yield order(unit, "return-to-orbit")
    if yard := _yard(battle):
        there = battle.gap(ship, yard) <= _THERE and not battle.things[ship].aloft
        yield from heading_for(battle, unit, battle.place(ship) if there else yard, lands=True)


def _on_foot(outlook: Outlook, unit: str) -> list[Answer] | None:
    battle, load = outlook.battle, load_of(outlook.battle.profile(unit))
    own = [it for it in battle.machines() if battle.things[it].seat == outlook.seat]
    parked = [it for it in own if battle.profile(it).drive and not battle.things[it].aloft]
    near = [it for it in parked if battle.gap(unit, it) <= _SHORT_WALK]
    near.sort(key=lambda it: (not is_dropship(battle, it), battle.gap(unit, it)))
    if load and load.piece in raid.loot(battle):
        if near:
            return [order(unit, "stow", vehicle=near[0]), *walk_up(outlook, unit, near[0])]
        return [order(unit, "withdraw"), *walk(battle, unit, _way_out(battle, outlook.seat, unit))]
    for machine in near:
        places = free_places(battle, machine)
        if _haul(battle, machine) and places and not driver_of(battle, machine):
            boarding = order(unit, "board", vehicle=machine, place=places[0])
            return [boarding, *walk_up(outlook, unit, machine)]
    if not _is_looter(outlook, unit):
        return None
    crate = min(_unguarded(outlook), key=lambda it: battle.gap(unit, it))
    if not battle.touching(unit, crate):
        return walk_up(outlook, unit, crate)
    stowing = [order(unit, "wield", items=[])] if battle.profile(unit).held else []
    return [*stowing, order(unit, "lift", load=crate)]
