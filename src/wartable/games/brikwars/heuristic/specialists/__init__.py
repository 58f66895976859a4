"""What `greedy` does with specialties and squads. A plain Trooper among Marauders needs none."""

from collections.abc import Callable, Iterator

from wartable.engine import Answer
from wartable.games.brikwars.hazards.flames import fires_on
from wartable.games.brikwars.heuristic import footwork
from wartable.games.brikwars.heuristic.outlook import Outlook
from wartable.games.brikwars.heuristic.specialists import (
    contact,
    kamikazes,
    mechanix,
    medix,
    ninjas,
    scouts,
    technix,
    timmys,
)
from wartable.games.brikwars.heuristic.specialists.errands import Errand
from wartable.games.brikwars.melee.grips import holders
from wartable.games.brikwars.melee.locks import opponents
from wartable.games.brikwars.organization.squads import SQUADS
from wartable.games.brikwars.specialties.timmy import TIMMY

Calling = Callable[[Outlook, str], Errand]

_BY_THEME: dict[str, Calling] = {TIMMY: timmys.loathe, SQUADS: contact.keep}
_BY_TRAIT: dict[str, Calling] = {
    "kamikaze-bomb": kamikazes.bomb,
    "medikal-training": medix.treat,
    "mechanikal-ability": mechanix.tinker,
    "technikal-training": technix.build,
    "pacifism": technix.labor,
    "targeting": scouts.spot,
    "backstab": ninjas.backstab,
    "spider-gymnastics": ninjas.climb,
    "stealth": ninjas.sneak,
}
"""The first that has an errand for a unit prevails."""
_UNDETERRED = (timmys.loathe, kamikazes.bomb)
_PATIENCE = 8


def assignments(outlook: Outlook, crew: list[str]) -> Iterator[tuple[str, list[Answer]]]:
    """Of each unit that has better things to do than to close with the enemy."""
    battle = outlook.battle
    common = [calling for theme, calling in _BY_THEME.items() if theme in battle.themes]
    for unit in crew:
        traits = outlook.figures[unit].kind.traits.names
        if not common and traits.isdisjoint(_BY_TRAIT):
            continue
        if battle.activation(unit).orders >= _PATIENCE:
            continue
        callings = common + [it for trait, it in _BY_TRAIT.items() if trait in traits]
        if _is_beset(outlook, unit):
            callings = [it for it in callings if it in _UNDETERRED]
        for calling in callings:
            if (errand := calling(outlook, unit)) is not None:
                yield unit, errand
                break


def _is_beset(outlook: Outlook, unit: str) -> bool:
    battle = outlook.battle
    fighting = opponents(battle, unit) or holders(battle, unit)
    return bool(fighting or fires_on(battle, unit)) or footwork.is_scorched(outlook, unit)
