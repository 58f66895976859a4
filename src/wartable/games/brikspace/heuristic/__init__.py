"""The `greedy` bot. It prices everything in hit points, and looks about one move ahead."""

from collections.abc import Callable
from random import Random

from wartable.engine import Answer, Decision, Game
from wartable.games.brikspace.heuristic import (
    abilities,
    boarding,
    carriers,
    decks,
    gunnery,
    helm,
    torpedoes,
)
from wartable.games.brikspace.state import Battle


def greedy(game: Game, seat: int, rng: Random) -> Answer:
    decision = game.decision_for(seat)
    assert decision
    if game.battlefield.inside:
        return decks.aboard(game, decision, rng)
    advise = _ADVISERS.get(decision.topic)
    advice = advise(game.battlefield, decision) if advise else None
    return advice or next(decision.answers())


def _move(battle: Battle, decision: Decision) -> Answer:
    return carriers.launch(battle, decision) or helm.move(battle, decision)


def _attack(battle: Battle, decision: Decision) -> Answer:
    """A shield goes up last, because it covers nearby enemies too."""
    if order := torpedoes.guide(battle, decision):
        return order
    shots = gunnery.offered_shots(battle, decision)
    plans = abilities.plans(battle, decision, shots)
    for plan in plans:
        if plan["ability"] != "shield-generator":
            return plan
    silent = {plan["ship"] for plan in plans}
    free = [shot for shot in shots if not (shot.gun and shot.attack.ship in silent)]
    return (
        gunnery.fire_best(battle, free)
        or torpedoes.launch(battle, decision)
        or next(iter(plans), {"action": "end"})
    )


def _use_seized(battle: Battle, decision: Decision) -> Answer:
    return (
        gunnery.fire_best(battle, gunnery.offered_shots(battle, decision))
        or torpedoes.launch(battle, decision)
        or abilities.use_seized(battle, decision)
        or {"action": decision.actions[-1].name}
    )


_ADVISERS: dict[str, Callable[[Battle, Decision], Answer | None]] = {
    "starting-speed": helm.starting_speed,
    "move": _move,
    "recover": carriers.recover,
    "attack": _attack,
    "torpedo": torpedoes.guide,
    "respond": gunnery.respond,
    "last-call": gunnery.last_call,
    "point-defense": gunnery.point_defense,
    "board": boarding.board,
    "sabotage": boarding.sabotage,
    "seize": boarding.seize,
    "seized": _use_seized,
    "steal": boarding.steal,
    "crew": decks.crews,
    "unmanned": decks.give_up,
    "hijack": _use_seized,
}
"""Elsewhere the first answer is the best: the default formation, and striking back with rams."""
