"""Finding hidden enemies: turning to look, and patrolling the table until one is seen."""

from collections.abc import Iterator

from wartable.engine import Answer
from wartable.games.brikwars.heuristic.gunnery import order
from wartable.games.brikwars.heuristic.machines import storming
from wartable.games.brikwars.heuristic.machines.theatre import Theatre
from wartable.games.brikwars.heuristic.outlook import Outlook
from wartable.games.brikwars.heuristic.specialists.errands import walk
from wartable.games.brikwars.hiding.detection import detects
from wartable.games.brikwars.organization.squads import has_squads, number_of
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, ahead, bearing

LOOKS = 3
"""The quarter turns in which it sees all round."""
_BERTH = 1.5
"""The inches that a patrol keeps from what it goes round."""
_ONWARD = 100
"""Degrees round it."""
_WATCH = 6
"""The rounds for which it keeps to one beat."""
_SCATTER = 0.618
"""Its multiples fall evenly over any list, so that patrols do not crowd on one long wall."""


def hunt(outlook: Outlook, crew: list[str]) -> Iterator[Answer]:
    """For a side that sees no enemy. Everyone looks round before anyone moves."""
    battle = outlook.battle
    if all(battle.team(army) == battle.team(outlook.seat) for army in battle.lurking):
        return
    afoot = [unit for unit in crew if not battle.carrier(unit) and battle.phase != "combat"]
    for unit in afoot:
        if battle.activation(unit).orders < LOOKS:
            yield order(unit, "face", facing=round(battle.units[unit].facing + 90) % 360)
    for unit in afoot:
        posted = isinstance(outlook, Theatre) and storming.holds(outlook, unit)
        if not posted and battle.activation(unit).orders <= 2 * LOOKS:
            yield from walk(battle, unit, _beat(battle, unit))


def _beat(battle: Battle, unit: str) -> Point:
    """Pairs, or squads, each go round one piece of cover for a while. That takes no memory."""
    pair = battle.led_by(battle.units[unit].seat).index(unit) // 2
    patrol = number_of(battle, unit) if has_squads(battle) else pair
    middle = battle.table.right / 2, battle.table.bottom / 2
    lairs = [it for it in battle.land.opaque if it.base <= 0 and it.name in battle.terrain]
    beats = [(it.centre, it.radius + _BERTH) for it in lairs] or [(middle, min(middle) / 2)]
    share = (patrol + battle.round // _WATCH) * _SCATTER % 1
    centre, radius = beats[int(share * len(beats))]
    return ahead(centre, bearing(centre, battle.place(unit)) + _ONWARD, radius)


def turning(outlook: Outlook, unit: str) -> Iterator[Answer]:
    """To face its best target, if only a friend has noticed that one."""
    battle = outlook.battle
    for shot in outlook.shots(unit)[:1] if battle.hidden else ():
        if not detects(battle, unit, shot.foe.name):
            facing = round(battle.bearing(unit, shot.foe.name)) % 360
            if facing != round(battle.units[unit].facing) % 360:
                yield order(unit, "face", facing=facing)
