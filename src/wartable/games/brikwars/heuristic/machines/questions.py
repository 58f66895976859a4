"""The questions that machines bring, where the first answer is not always the best."""

from collections.abc import Iterator
from itertools import product

from wartable.engine import Answer, Decision, Game, Menu, Option
from wartable.games.brikwars.driving.forecast import IMPACT, MISHAPS
from wartable.games.brikwars.driving.handling import handling, is_machine
from wartable.games.brikwars.heuristic.machines.firepower import salvo_gain
from wartable.games.brikwars.heuristic.machines.guns import is_ready
from wartable.games.brikwars.heuristic.machines.theatre import Theatre
from wartable.games.brikwars.heuristic.outlook import Figure
from wartable.games.brikwars.state import Battle

_TROUBLE = frozenset((IMPACT, *[rule for _, _, rule in MISHAPS.values()]))


def steer(game: Game, decision: Decision) -> Iterator[Answer]:
    """Its own machine is steered clear of trouble, and an enemy's into some."""
    battle: Battle = game.battlefield
    answers: list[Answer] = [{"action": "straight"}]
    for x, y in product((0.5, 0, 1), repeat=2) if decision.action_named("toward") else ():
        answers.append(
            {"action": "toward", "to": [x * battle.table.right, y * battle.table.bottom]}
        )
    spiteful = _steers_an_enemy(battle, decision.seat)
    for answer in answers:
        facts = game.preview(answer, decision.seat)
        if any(fact.warning and fact.rule in _TROUBLE for fact in facts) == spiteful:
            yield answer


def _steers_an_enemy(battle: Battle, seat: int) -> bool:
    return any(
        thing.seat in battle.acting and battle.team(thing.seat) != battle.team(seat)
        for name, thing in battle.things.items()
        if thing.design and is_machine(battle, name) and handling(battle, name).seat == seat
    )


def mounted_snap_shot(theatre: Theatre, menu: Menu, mover: Figure, modifier: int) -> str:
    """The best of a gunner's weapons, if any is worth firing. Missiles wait for a better chance."""
    gains = {
        key: salvo_gain(theatre, menu.name, salvo, mover, [modifier] * len(salvo.modes))
        for key, salvo in theatre.battle.profile(menu.name).salvos.items()
        if all(is_ready(mode) and not mode.expends for mode in salvo.modes)
        if isinstance(menu.option(key), Option)
    }
    return max([key for key in gains if gains[key] > 0], key=gains.__getitem__, default="")
