"""The `greedy` bot: it takes the answer that looks best at the end of this turn."""

from collections.abc import Sequence
from random import Random

from wartable.engine import Answer, Game
from wartable.games.sirius import value
from wartable.games.sirius.state import Duel


def greedy(game: Game, seat: int, rng: Random) -> Answer:
    decision = game.decision_for(seat)
    assert decision
    answers = list(decision.answers())
    rng.shuffle(answers)  # Ties go to the first, and full ships tie often.
    return favorite(game.battlefield, decision.topic, answers)


def favorite(duel: Duel, topic: str, answers: Sequence[Answer]) -> Answer:
    best, most = answers[0], value.LOSS
    for answer in answers:
        worth = _worth(duel, topic, answer, most)
        if worth > most:
            best, most = answer, worth
    return best


def _worth(duel: Duel, topic: str, answer: Answer, floor: float) -> float:
    """The expected score of whoever gives the answer. It need not be exact below `floor`."""
    match topic:
        case "maneuver":
            return value.after_maneuver(duel, answer, floor)
        case "lock":
            return value.after_lock(duel, answer, floor)
        case "reaction":
            return value.handed_over(value.after_reaction(duel, answer))
        case "fire":
            return value.after_fire(duel, answer)
        case "repair":
            return value.after_repair(duel, answer)
    return value.DRAW  # What real dice showed is nobody's choice.
