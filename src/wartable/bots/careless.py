"""Forgiving opponents. They do the kind of thing that `greedy` would, but not always well."""

from random import Random

from msgspec.structs import replace

from wartable.engine import Answer, Game
from wartable.library import title_for
from wartable.search.strategist import Bot

_TRIES = 8


def careless(slips: float) -> Bot:
    """A bot that slips on this share of its decisions."""

    def answer(game: Game, seat: int, rng: Random) -> Answer:
        advice = title_for(game.setup).heuristic(game, seat, rng)
        return _slip(game, seat, advice, rng) if rng.random() < slips else advice

    return answer


def _slip(game: Game, seat: int, advice: Answer, rng: Random) -> Answer:
    """The answer most like the advice, of a few at random, that a player would not be warned of.

    So it picks the wrong target or stops short, and seldom does what no person would.
    """
    decision = game.decision_for(seat)
    assert decision
    action = decision.action_named(advice["action"])
    if action and action.params:
        decision = replace(decision, actions=(action,))
    others = [each for _ in range(_TRIES) if (each := decision.sample(rng)) != advice]
    others.sort(key=lambda each: sum(each.get(key) != value for key, value in advice.items()))
    safe = (each for each in others if not any(fact.warning for fact in game.preview(each, seat)))
    return next(safe, advice)
