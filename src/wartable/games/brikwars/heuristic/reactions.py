"""Questions out of turn whose first answer is not always the best."""

import math
from collections.abc import Iterator
from itertools import pairwise, starmap

from wartable.engine import Answer, Choice, Decision, Distance, Game, Menu, Option, Subset
from wartable.games.brikwars.heuristic.machines.questions import mounted_snap_shot
from wartable.games.brikwars.heuristic.machines.theatre import Theatre, outlook_of
from wartable.games.brikwars.heuristic.outlook import Outlook
from wartable.games.brikwars.heuristic.weapons import arms_of
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, along

_FAIR_CATCH = 0.3
_FAIR_BOUNCE = 0.5


def options_of(decision: Decision, name: str) -> tuple[Option, ...]:
    """Of an action whose first parameter is a choice; none if it is not offered."""
    action = decision.action_named(name)
    choice = action.params[0] if action else None
    return choice.listed().options if isinstance(choice, Choice) else ()


def opportunity(game: Game, decision: Decision) -> Iterator[Answer]:
    """It is free, so all fire but those who would do more harm to friends."""
    battle: Battle = game.battlefield
    fire = decision.action_named("fire")
    if fire and isinstance(shooters := fire.params[0], Subset) and battle.declared:
        outlook = outlook_of(battle, decision.seat)
        menus = [menu for item in shooters.items if isinstance(menu := item.params[0], Menu)]
        if weapons := {menu.name: key for menu in menus if (key := _snap_shot(outlook, menu))}:
            yield {"action": "fire", "units": [*weapons], **weapons}
    yield {"action": "hold"}


def _snap_shot(outlook: Outlook, menu: Menu) -> str:
    """The best of one unit's weapons, if any is worth firing."""
    battle, unit, route = outlook.battle, outlook.figures[menu.name], outlook.battle.declared
    mover = min(outlook.foes, key=lambda foe: math.dist(foe.body.at, route[0]), default=None)
    if mover is None:
        return ""
    strides = sum(starmap(math.dist, pairwise(route))) // battle.rules.skill.fast_target
    modifier, best, most = battle.rules.attack.opportunity - int(strides), "", 0.0
    if isinstance(outlook, Theatre) and (key := mounted_snap_shot(outlook, menu, mover, modifier)):
        return key
    for number, arm in enumerate(arms_of(unit.kind)):
        option = menu.option(arm.salvo.key)
        if isinstance(option, Option) and isinstance(moment := option.params[0], Distance):
            target = outlook.standing_at(mover, _after(route, moment.default))
            if (gain := outlook.gain(unit, number, target, modifier)) > most:
                best, most = arm.salvo.key, gain
    return best


def _after(points: tuple[Point, ...], inches: float) -> Point:
    for start, end in pairwise(points):
        length = math.dist(start, end)
        if inches < length:
            return along(start, end, inches / length)
        inches -= length
    return points[-1]


def catch(game: Game, decision: Decision) -> Iterator[Answer]:
    """Only from where it stands: one that runs in to fumble a grenade makes things worse."""
    for option in options_of(decision, "catch")[:1]:
        answer = {"action": "catch", "unit": option.value}
        facts = {fact.label: fact.chance for fact in game.preview(answer, decision.seat)}
        if "Run" not in facts and (facts["Catch"] or 0) >= _FAIR_CATCH:
            yield answer
    yield {"action": "pass"}


def bounce(game: Game, decision: Decision) -> Iterator[Answer]:
    """On to another enemy while a hit is likely, or when it cannot be caught anyway."""
    battle: Battle = game.battlefield
    foes = {foe.name for foe in Outlook(battle, decision.seat).foes}
    least = _FAIR_BOUNCE if decision.action_named("catch") else 0
    for option in options_of(decision, "bounce"):
        answer = {"action": "bounce", "target": option.value}
        if option.value in foes and (game.preview(answer, decision.seat)[0].chance or 0) >= least:
            yield answer
    yield {"action": "catch" if least else "drop"}
