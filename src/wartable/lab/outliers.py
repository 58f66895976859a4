"""The few games of a run that are worth watching. Only these are kept whole."""

from bisect import insort
from collections.abc import Iterator

from wartable.lab.outcome import Outcome

KEPT = 3
"""Of each kind."""
CRASHED, LONGEST, SHORTEST, BLOODIEST = "Crashed", "Longest", "Shortest", "Most damage"
DRAWN, AT_LIMIT = "Drawn", "At the round limit"

Candidates = dict[str, list[tuple[tuple[float, float, int], Outcome]]]
"""For each kind, the most telling games after their ranks."""


def won_by_bot(place: int) -> str:
    return f"bot {place}"


def won_by_seat(seat: int) -> str:
    return f"seat {seat}"


def consider(candidates: Candidates, game: Outcome) -> None:
    for kind, first, second in _ranks(game):
        kept, rank = candidates.setdefault(kind, []), (float(first), float(second), game.number)
        if len(kept) < KEPT or rank < kept[-1][0]:
            insort(kept, (rank, game))
            del kept[KEPT:]


def _ranks(game: Outcome) -> Iterator[tuple[str, float, float]]:
    if game.crash:
        yield CRASHED, 0, 0
        return
    yield LONGEST, -game.rounds, -game.decisions
    yield SHORTEST, game.rounds, game.decisions
    if game.damage:
        yield BLOODIEST, -game.damage, 0
    if game.at_limit:
        yield AT_LIMIT, 0, 0
    if not game.winners:
        yield DRAWN, 0, 0
    for seat in game.winners:
        yield won_by_bot(game.places[seat]), 0, 0
        yield won_by_seat(seat), 0, 0
