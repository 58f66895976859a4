"""Standing orders: a seat's private policy for routine questions. They give ordinary answers."""

from collections.abc import Mapping
from random import Random

from wartable.bots import choose
from wartable.engine import Answer, Game

ASK = "ask"
AUTO = "auto"


def ordered_answer(orders: Mapping[str, str], game: Game, seat: int, rng: Random) -> Answer | None:
    """The answer that `orders` give to the seat's open decision, or None if the player must.

    `orders` maps a topic to ASK, AUTO or the name of an action. `greedy` supplies the details.
    """
    decision = game.decision_for(seat)
    order = orders.get(decision.topic, ASK) if decision else ASK
    if decision is None or order == ASK:
        return None
    advice = choose("greedy", game, seat, rng)
    if order in (AUTO, advice["action"]):
        return advice
    return next((next(each.answers()) for each in decision.actions if each.name == order), None)
