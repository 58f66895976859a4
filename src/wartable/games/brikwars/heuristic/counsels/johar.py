"""Keeping Maniax on the run, dropping RaidCycles and calling down DropShips."""

from collections.abc import Iterator

from wartable.engine import Answer
from wartable.games.brikwars.civilizations.johar import maniax, raidcycles
from wartable.games.brikwars.civilizations.johar.dropships import DROPSHIP
from wartable.games.brikwars.crew.jumping import too_fast
from wartable.games.brikwars.driving.handling import must_move
from wartable.games.brikwars.flying.heights import altitude
from wartable.games.brikwars.hazards.heat import route_heat
from wartable.games.brikwars.heuristic.chores import any_way
from wartable.games.brikwars.heuristic.counsel import Counsel
from wartable.games.brikwars.heuristic.gunnery import order
from wartable.games.brikwars.heuristic.outlook import Outlook
from wartable.games.brikwars.missions import raid
from wartable.games.brikwars.movement.reach import toward
from wartable.games.brikwars.movement.routes import Route, route_to
from wartable.games.brikwars.pieces import RADIUS, TOUCH
from wartable.games.brikwars.state import Battle
from wartable.tabletop import ahead
from wartable.tabletop.measuring import rounded

_THEMES = frozenset((maniax.HYPERACTIVITY, raidcycles.RAIDCYCLE, DROPSHIP))
_DROP_RANGE = 16
"""Inches from the enemy at which a RaidCycle is let go: about one move."""
_SIDESTEPS = (90, -90, 135, -135, 180, 45, -45, 0)
_SPARE = 0.2
_CLOSING = 0.8
"""The share of its weapon's reach that a Maniak closes to."""


class JoharCounsel(Counsel):
    def applies(self, battle: Battle) -> bool:
        return not _THEMES.isdisjoint(battle.themes)

    def first(self, outlook: Outlook, crew: list[str]) -> Iterator[Answer]:
        battle = outlook.battle
        if crew and DROPSHIP in battle.themes and raid.THEME not in battle.themes:
            yield from any_way(battle, crew[0], "summon")
        for unit in crew if raidcycles.RAIDCYCLE in battle.themes else ():
            for cycle in raidcycles.droppable(battle, unit):
                near = any(battle.gap(cycle, foe.name) <= _DROP_RANGE for foe in outlook.foes)
                if near and altitude(battle, battle.carrier(cycle)) == 1:
                    yield order(unit, "release-cycle", cycle=cycle)

    def errand(self, outlook: Outlook, unit: str) -> list[Answer] | None:
        battle = outlook.battle
        if not maniax.is_hyperactive(battle, unit):
            return None
        if machine := battle.carrier(unit):
            return _dismounting(battle, unit, machine)
        return list(_running(outlook, unit))


def _dismounting(battle: Battle, unit: str, machine: str) -> list[Answer] | None:
    """It runs about as fast as anything flies, and can never be sure of a long enough ride."""
    if machine not in battle.things or not maniax.still_to_run(battle, unit):
        return None
    if must_move(battle, machine) and too_fast(battle, unit, machine):
        return None
    return list(any_way(battle, unit, "get-out"))


def _running(outlook: Outlook, unit: str) -> Iterator[Answer]:
    """Up to its prey, and if that is too short a run, first to one side."""
    battle, short = outlook.battle, maniax.still_to_run(outlook.battle, unit)
    if battle.activation(unit).attacks or (not short and outlook.shots(unit)):
        return
    prey = min(outlook.foes, key=lambda foe: battle.gap(unit, foe.name), default=None)
    best = next(iter(battle.profile(unit).salvos.values()), None)
    reach = _CLOSING * (best.reach if best else TOUCH) + RADIUS
    charge = prey and toward(battle, unit, prey.body.at, reach + prey.body.radius)
    if charge and charge.end.inches >= short and _is_safe(battle, unit, charge):
        yield order(unit, "move", to=list(charge.end.at))
    way = battle.bearing(unit, prey.name) if prey else battle.units[unit].facing
    for far in (short / 2 + 1 if short > 2 else short + _SPARE, 2) if short else ():
        for aside in _SIDESTEPS:
            to = rounded(ahead(battle.place(unit), way + aside, far))
            route = route_to(battle, unit, to) if battle.table.holds(to, RADIUS) else None
            if isinstance(route, Route) and _is_safe(battle, unit, route):
                yield order(unit, "move", to=list(to))
                return


def _is_safe(battle: Battle, unit: str, route: Route) -> bool:
    return not route.falls and not route_heat(battle, unit, route)[0]
