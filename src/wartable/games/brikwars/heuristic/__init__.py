"""The `greedy` bot. It prices everything in CP, looks one attack ahead and keeps no memory."""

from collections.abc import Iterator
from random import Random

from wartable.engine import Answer, Decision, Game, IllegalAnswer
from wartable.games.brikwars.heuristic import mercenaries, reactions, recruiting, turns
from wartable.games.brikwars.heuristic.counsel import ADVISERS, Adviser
from wartable.games.brikwars.heuristic.machines import questions


def greedy(game: Game, seat: int, rng: Random) -> Answer:
    """Advisers estimate, and do not know every rule, so the first legal advice is taken."""
    decision = game.decision_for(seat)
    assert decision
    advise = _ADVISERS.get(decision.topic) or ADVISERS.get(decision.topic)
    for answer in advise(game, decision) if advise else ():
        try:
            return decision.check(answer)
        except IllegalAnswer:
            continue
    return next(decision.answers())


def _orders(game: Game, decision: Decision) -> Iterator[Answer]:
    battle, seat = game.battlefield, decision.seat
    return mercenaries.advised(battle, seat, turns.plans(battle, seat))


_ADVISERS: dict[str, Adviser] = {
    "orders": _orders,
    "opportunity": reactions.opportunity,
    "catch": reactions.catch,
    "bounce": reactions.bounce,
    "steer": questions.steer,
    "contract": mercenaries.contract,
    "draft": recruiting.draft,
    "reinforce": recruiting.reinforce,
}
"""Elsewhere the first answer is the best: the usual formation, striking back, a spiteful miss."""
