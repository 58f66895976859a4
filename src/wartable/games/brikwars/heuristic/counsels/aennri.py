"""Aennri wait among their traps, shoot from hiding, and duck back in."""

from collections.abc import Iterator

from wartable.engine import Answer
from wartable.games.brikwars.civilizations.aennri import hiding_places, landscaping, traps
from wartable.games.brikwars.civilizations.aennri.commands import own_traps
from wartable.games.brikwars.civilizations.aennri.designs import PIT, WIRED
from wartable.games.brikwars.civilizations.aennri.stealth import Stealth, telltale
from wartable.games.brikwars.civilizations.aennri.tinkers import DefensiveLandscaping
from wartable.games.brikwars.civilizations.aennri.woods import in_forest
from wartable.games.brikwars.heuristic.counsel import Counsel
from wartable.games.brikwars.heuristic.gunnery import order
from wartable.games.brikwars.heuristic.outlook import Outlook
from wartable.games.brikwars.heuristic.specialists.errands import Errand, walk
from wartable.games.brikwars.hiding.describing import is_unseen
from wartable.games.brikwars.hiding.snares import SNARES
from wartable.games.brikwars.pieces import RADIUS, mark_of
from wartable.games.brikwars.state import Battle
from wartable.tabletop import ahead
from wartable.tabletop.measuring import rounded

_QUIET_STEP = 4.5
_PATIENCE = 5
"""The rounds for which they let the enemy come to them."""
_DANGER = 6
"""Inches. A Tinker does no work with an enemy so near, and an idle unit takes to its hole."""


class Woodcraft(Counsel):
    def applies(self, battle: Battle) -> bool:
        return SNARES in battle.themes

    def first(self, outlook: Outlook, crew: list[str]) -> Iterator[Answer]:
        battle = outlook.battle
        for unit in crew:
            if mark_of(battle.units[unit], traps.InPit.name):
                yield order(unit, "climb-out")
        for trap in own_traps(battle, crew[0]) if crew else ():
            caught = [traps.is_enemy(battle, trap, it) for it in traps.victims(battle, trap)]
            if caught and all(caught) and mark_of(battle.things[trap], WIRED):
                yield order(crew[0], "spring", trap=trap)

    def errand(self, outlook: Outlook, unit: str) -> Errand:
        battle, traits = outlook.battle, outlook.battle.profile(unit).traits.names
        if hiding_places.HoledUp.name in traits:
            return _lurk(outlook, unit)
        if DefensiveLandscaping.name in traits and (job := _landscape(outlook, unit)):
            return job
        if Stealth.name not in traits or battle.carrier(unit) or not is_unseen(battle, unit):
            return None
        if (away := _fade(outlook, unit)) or outlook.shots(unit):
            return away or ([] if battle.profile(unit).longest_reach > _DANGER else None)
        if not _is_waiting(outlook, unit):
            return None
        near = [it for it in hiding_places.places_for(battle, unit) if battle.touching(unit, it)]
        if near and not battle.activation(unit).orders:
            return [order(unit, "hide", place=near[0])]
        return _facing_the_enemy(outlook, unit)

    def last(self, outlook: Outlook, crew: list[str]) -> Iterator[Answer]:
        battle = outlook.battle
        for unit in crew:
            traits = battle.profile(unit).traits.names
            if Stealth.name in traits and hiding_places.HoledUp.name not in traits:
                yield order(unit, "lie-in-wait")


def _nearest_foe(outlook: Outlook, unit: str) -> float:
    return min([outlook.battle.gap(unit, foe.name) for foe in outlook.foes], default=1000)


def _is_waiting(outlook: Outlook, unit: str) -> bool:
    battle = outlook.battle
    prepared = in_forest(battle, battle.place(unit)) or own_traps(battle, unit)
    calm = battle.round <= _PATIENCE and _nearest_foe(outlook, unit) > _DANGER
    return bool(prepared) and calm


def _fade(outlook: Outlook, unit: str) -> list[Answer]:
    """An archer backs deeper into the forest, to the edge of its range."""
    battle, profile = outlook.battle, outlook.battle.profile(unit)
    foes, here = outlook.nearest(outlook.figures[unit]), battle.place(unit)
    slack = profile.longest_reach - _nearest_foe(outlook, unit) - RADIUS
    if slack < 1 or profile.longest_reach <= _DANGER or telltale(profile):
        return []
    away, far = battle.bearing(foes[0].name, unit), min(slack, _QUIET_STEP)
    places = (ahead(here, away + turn, far) for turn in (0, 35, -35, 70, -70))
    safe = (at for at in places if battle.table.holds(at, RADIUS) and in_forest(battle, at))
    return next(filter(None, (walk(battle, unit, at) for at in safe)), [])


def _facing_the_enemy(outlook: Outlook, unit: str) -> list[Answer]:
    battle = outlook.battle
    foes = outlook.nearest(outlook.figures[unit])
    facing = round(battle.bearing(unit, foes[0].name)) % 360 if foes else None
    turned = facing is None or battle.activation(unit).orders
    return [] if turned else [order(unit, "face", facing=facing)]


def _lurk(outlook: Outlook, unit: str) -> list[Answer]:
    """It comes out, toward the enemy, once one is within its reach."""
    battle, profile = outlook.battle, outlook.battle.profile(unit)
    reach = profile.longest_reach if profile.longest_reach > _DANGER else profile.allowance
    if battle.activation(unit).orders or (
        battle.round <= _PATIENCE and _nearest_foe(outlook, unit) > reach
    ):
        return []
    foes = outlook.nearest(outlook.figures[unit])
    way = battle.bearing(unit, foes[0].name) if foes else 0
    places = (ahead(battle.place(unit), way + turn, 1.1) for turn in (0, 60, -60, 120, -120, 180))
    return [order(unit, "emerge", to=list(rounded(at))) for at in places]


def _landscape(outlook: Outlook, unit: str) -> list[Answer]:
    battle = outlook.battle
    if _nearest_foe(outlook, unit) < _DANGER or battle.activation(unit).orders:
        return []
    idle = [trap for trap in own_traps(battle, unit) if not traps.is_set(battle, trap)]
    for trap in sorted(idle, key=lambda it: battle.gap(unit, it))[:1]:
        if battle.touching(unit, trap):
            return [order(unit, "mend-trap", trap=trap)]
        return walk(battle, unit, battle.place(trap), 1.2)
    parts, foes = len(landscaping.parts_of(battle, unit)), outlook.nearest(outlook.figures[unit])
    if not parts or not foes:
        return []
    at = list(rounded(ahead(battle.place(unit), battle.bearing(unit, foes[0].name), 1.9)))
    builds = ("spear", "mechanical-2"), (PIT, "mechanical-2"), (PIT, "mechanical-1")
    affordable = builds[(parts < 5) + (parts < 3) :] if parts > 1 else ()
    return [order(unit, "build-trap", trap=key, make=make, at=at) for key, make in affordable]
