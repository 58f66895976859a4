"""Putting each change in a side's chance down to judgement, luck or neither."""

from collections.abc import Sequence
from itertools import pairwise
from math import sqrt
from statistics import fmean

from wartable.bots.review.assessors import Assessor
from wartable.bots.review.findings import GameReview, ReviewPoint, SideAccount, Slip
from wartable.bots.review.reading import Moment, Sides
from wartable.engine.names import series
from wartable.engine.record import Record

_ERRORS = 2
"""A slip must cost this many times the estimate's usual error."""
_WILD = 0.25
"""An estimate that misses by more has not understood the decision, and is ignored."""
_LEAST_MARKED = 0.005
_MARKED = 8
"""Shared among the sides, so that one side's blunders do not crowd out another's."""


def report(record: Record, sides: Sides, moments: list[Moment], assessor: Assessor) -> GameReview:
    side_of = {seat: number for number, side in enumerate(sides) for seat in side}
    noise = assessor.least_noise
    if not assessor.exact:
        noise = max(noise, _ERRORS * _usual_error(moments, side_of))
    points = [_point(*pair, side_of, noise) for pair in pairwise(moments)]
    points.append(ReviewPoint(moments[-1].move, moments[-1].round, moments[-1].chances))
    decisions = sum(move.kind == "answer" and not move.enters_dice for _, move in record.standing())
    weighed = sum(each.decider is not None and not each.conceded for each in moments)
    return GameReview(
        exact=assessor.exact,
        noise=noise,
        decisions=decisions,
        weighed=weighed,
        sides=[_account(record, sides, side, points, side_of) for side in range(len(sides))],
        points=points,
        costliest=_costliest(points, sides),
        notes=_notes(assessor.exact, noise, decisions, weighed),
    )


def _miss(now: Moment, after: Moment, side_of: dict[int, int]) -> float | None:
    """Where no die was rolled, a perfect judge would have foreseen the next chance exactly."""
    if now.decider is None or now.shift is None or now.rolled:
        return None
    side = side_of[now.decider]
    return abs(after.chances[side] - now.chances[side] - now.shift)


def _usual_error(moments: list[Moment], side_of: dict[int, int]) -> float:
    misses = (_miss(*pair, side_of) for pair in pairwise(moments))
    squares = [miss**2 for miss in misses if miss is not None and miss <= _WILD]
    return sqrt(fmean(squares)) if squares else 0.0


def _point(now: Moment, after: Moment, side_of: dict[int, int], noise: float) -> ReviewPoint:
    if now.decider is None or (_miss(now, after, side_of) or 0) > _WILD:
        return ReviewPoint(now.move, now.round, now.chances)
    side, slip, luck = side_of[now.decider], now.slip, None
    if now.conceded:
        cost = now.chances[side] - after.chances[side]
        slip = Slip(now.decider, "Concede", "Play on", None, "The game was not yet lost.", cost)
    elif now.rolled and now.shift is not None:
        shifts = _shared(now.shift, side, now.chances)
        luck = [c - b - a for a, b, c in zip(shifts, now.chances, after.chances, strict=True)]
    counted = slip if slip and slip.cost > noise else None
    return ReviewPoint(now.move, now.round, now.chances, luck, counted)


def _shared(change: float, side: int, chances: Sequence[float]) -> list[float]:
    """One side's change, and its opposite spread over the others in proportion to their chances."""
    weights = [0 if n == side else chance + 1e-9 for n, chance in enumerate(chances)]
    return [change if n == side else -change * w / sum(weights) for n, w in enumerate(weights)]


def _account(
    record: Record, sides: Sides, side: int, points: list[ReviewPoint], side_of: dict[int, int]
) -> SideAccount:
    judgement = gifts = luck = 0.0
    for point in points:
        luck += point.luck[side] if point.luck else 0
        if (slip := point.slip) and side_of[slip.seat] == side:
            judgement -= slip.cost
        elif slip:
            gifts += _shared(-slip.cost, side_of[slip.seat], point.chances)[side]
    start, end = points[0].chances[side], points[-1].chances[side]
    other = end - start - judgement - gifts - luck
    name = series(record.setup.seats[seat].name for seat in sides[side])
    return SideAccount(name, sides[side], start, judgement, gifts, luck, other, end)


def _costliest(points: list[ReviewPoint], sides: Sides) -> list[int]:
    slips = [(each.slip, each.move) for each in points if each.slip]
    slips.sort(key=lambda each: -each[0].cost)
    marked = set()
    for side in sides:
        own = [move for slip, move in slips if slip.seat in side and slip.cost >= _LEAST_MARKED]
        marked.update(own[: max(1, _MARKED // len(sides))])
    return [move for _, move in slips if move in marked]


def _notes(exact: bool, noise: float, decisions: int, weighed: int) -> list[str]:
    if exact:
        notes = ["These are the exact chances if both sides play perfectly from then on."]
    else:
        notes = [
            f"These chances are a bot's estimates. A loss of less than {100 * noise:.0f} points "
            "is within their noise, and is not counted as a slip. What they cannot explain is "
            "under Other."
        ]
    notes.append("A draw counts as half a win.")
    if weighed < decisions:
        notes.append(
            f"Only {weighed:,} of the {decisions:,} decisions were weighed. The others would have "
            "taken too long, or today's rules play them differently."
        )
    return notes
