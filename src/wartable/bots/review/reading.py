"""Going through a record once, to judge its positions and weigh its decisions."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from time import thread_time

from wartable.bots.review.assessors import Assessor
from wartable.bots.review.findings import Slip
from wartable.engine import Game
from wartable.engine.dice import Seeded
from wartable.engine.machine import DICE_TOPIC, Machine
from wartable.engine.record import Move, Record
from wartable.engine.replay import retrace
from wartable.engine.rulings import describe
from wartable.search import score
from wartable.titles import Title
from wartable.titles.minds import Progress

logger = logging.getLogger(__name__)

Sides = list[list[int]]
"""The seats of each."""

_HEAD_START = 0.1
"""The share of the time that may be spent ahead of the moves read, as on loading a strategist."""


@dataclass
class Moment:
    """A position that was judged, and all that happened before the next such one."""

    move: int
    round: int
    chances: list[float]
    decider: int | None = None
    """The seat whose answer was weighed, or that conceded."""
    conceded: bool = False
    shift: float | None = None
    """See `Weighing`. None unless an answer was weighed, and only its dice followed."""
    slip: Slip | None = None
    rolled: bool = False


def sides_of(title: Title, record: Record) -> Sides:
    """Seats count as one side if they were a team at both ends of the game."""
    setup, sides = record.setup, dict[tuple[int, ...], list[int]]()
    ends = [title.restore(setup, record.pieces(move)) for move in (0, len(record.moves) - 1)]
    for seat in range(len(setup.seats)):
        sides.setdefault(tuple([field.team(seat) for field in ends]), []).append(seat)
    return list(sides.values())


def moments(
    title: Title,
    record: Record,
    sides: Sides,
    assessor: Assessor,
    progress: Progress,
    seconds: float,
) -> list[Moment]:
    """The last is the result. Whenever the work falls behind, it skips to a later turn."""
    last, began, share = len(record.moves) - 1, thread_time(), 0.0

    def on_time() -> bool:
        return thread_time() - began <= seconds * (_HEAD_START + (1 - _HEAD_START) * share)

    found: list[Moment] = []
    judged: Game | None = None
    for number, move, machine in retrace(title, record, on_time):
        progress(share := number / max(last, 1))
        if move.kind in ("talk", "undo"):
            continue
        if found:
            found[-1].rolled |= bool(move.rolls)
            if judged:
                with _passing_over(number):
                    _weigh(found[-1], judged, move, assessor)
            elif not move.enters_dice:
                found[-1].shift = None
        judged = None
        if machine and machine.pending and machine.pending[0].topic != DICE_TOPIC:
            with _passing_over(number):
                game = _game_of(title, machine)
                chances = [max([assessor.chance(game, seat) for seat in side]) for side in sides]
                found.append(Moment(number, game.round, chances))
                judged = game
    end = title.restore(record.setup, record.pieces(last))
    scores = [max([score(end.winners or (), seat) for seat in side]) for side in sides]
    return [*found, Moment(last, end.round_number(), scores)]


def _game_of(title: Title, machine: Machine) -> Game:
    twin = machine.copy()
    twin.dice = Seeded("")
    return Game(title, twin, None)


def _weigh(moment: Moment, game: Game, move: Move, assessor: Assessor) -> None:
    seat, chosen = move.seat, move.answer
    if move.kind == "concede":
        moment.decider, moment.conceded = seat, True
    if move.kind != "answer" or seat is None or chosen is None:
        return
    known = game.known_to(seat, seed=0)
    decision = known.decision_for(seat)
    assert decision
    chosen = decision.check(chosen)
    best, cost, shift = assessor.weigh(known, seat, chosen)
    if cost > assessor.least_noise:
        reason = assessor.title.thinker.reason(known, seat, best)
        played, better = describe(decision, chosen), describe(decision, best)
        moment.slip = Slip(seat, played, better, best, reason, cost)
    # A ruling that is waiting will change the position along with the dice.
    moment.decider, moment.shift = seat, None if game.agreed else shift


@contextmanager
def _passing_over(move: int) -> Iterator[None]:
    """Rulings can make positions that no strategist foresaw. One must not spoil the review."""
    try:
        yield
    except Exception as error:
        logger.warning("The review passes over move %d: %r", move, error)
