"""Questions out of turn whose first answer is not always the best."""

import math
from collections.abc import Iterator
from itertools import pairwise

from wartable.engine import Action, Answer, Choice, Decision, Distance, Game, Menu, Option, Subset
from wartable.games.brikwars.heuristic.outlook import Outlook
from wartable.games.brikwars.heuristic.weapons import arms_of
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, along

_FAIR_CATCH = 0.3
_FAIR_BOUNCE = 0.5


def action_named(decision: Decision, name: str) -> Action | None:
    return next((action for action in decision.actions if action.name == name), None)


def options_of(decision: Decision, name: str) -> tuple[Option, ...]:
    """Of an action whose first parameter is a choice; none if it is not offered."""
    action = action_named(decision, name)
    choice = action.params[0] if action else None
    return choice.listed().options if isinstance(choice, Choice) else ()


def opportunity(game: Game, decision: Decision) -> Iterator[Answer]:
    """It is free, so all fire but those who would do more harm to friends."""
    battle: Battle = game.battlefield
    fire = action_named(decision, "fire")
    if fire and isinstance(shooters := fire.params[0], Subset) and battle.declared:
        outlook = Outlook(battle, decision.seat)
        units = [
            str(item.value)
            for item in shooters.items
            if isinstance(menu := item.params[0], Menu) and _worth_firing(outlook, menu)
        ]
        if units:
            yield {"action": "fire", "units": units}
    yield {"action": "hold"}


def _worth_firing(outlook: Outlook, menu: Menu) -> bool:
    """`menu` holds one unit's weapons, and its default is the suggested one."""
    battle, unit = outlook.battle, outlook.figures[menu.name]
    option = menu.option(menu.default or "")
    mover = min(outlook.foes, key=lambda foe: math.dist(foe.body.at, battle.declared[0]))
    keys = [arm.salvo.key for arm in arms_of(unit.kind)]
    if not isinstance(option, Option) or option.value not in keys:
        return False
    moment = option.params[0]
    assert isinstance(moment, Distance)
    mover = outlook.standing_at(mover, _after(battle.declared, moment.default))
    number = keys.index(str(option.value))
    return outlook.gain(unit, number, mover, battle.rules.attack.opportunity) > 0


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
    least = _FAIR_BOUNCE if action_named(decision, "catch") else 0
    for option in options_of(decision, "bounce"):
        answer = {"action": "bounce", "target": option.value}
        if option.value in foes and (game.preview(answer, decision.seat)[0].chance or 0) >= least:
            yield answer
    yield {"action": "catch" if least else "drop"}
