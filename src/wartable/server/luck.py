"""How each seat's dice have fallen, beside what fair dice would do."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import sqrt
from statistics import NormalDist

from icepool import d

from wartable.engine import Game
from wartable.engine.dice import RollMade
from wartable.engine.watching import events_for
from wartable.server.room_schema import DiceTally, LuckReport

_ONE_IN = 40
"""Fair dice fall below the normal range at most this rarely, and above it likewise."""
_MOST_EXACT_TOTAL = 300


def luck_report(game: Game, seat: int | None) -> LuckReport:
    luck, seats = game.setup.luck, range(len(game.setup.seats))
    faces: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    for roll in _rolls_seen(game, seat):
        for sides, face in zip(roll.dice, roll.faces, strict=False):
            if roll.seat in seats and 1 <= face <= sides <= 1000:
                faces[roll.seat, sides].append(face)
    tallies = [
        DiceTally(by, sides, len(each), sum(each) / len(each), *normal_range(len(each), sides))
        for (by, sides), each in sorted(faces.items())
    ]
    seed = luck.seed if game.over and not game.record.watch_only else None
    return LuckReport(luck.kind == "asked", luck.published, seed, luck.since, tallies)


def normal_range(count: int, sides: int) -> tuple[float, float]:
    """The least and the greatest average that are usual for so many fair dice."""
    middle = (sides + 1) / 2
    if count * sides <= _MOST_EXACT_TOTAL:
        low = float((count @ d(sides)).quantile_high(1, _ONE_IN) / count)
    else:
        low = NormalDist(middle, sqrt((sides**2 - 1) / 12 / count)).inv_cdf(1 / _ONE_IN)
    low = max(low, 1.0)
    return low, 2 * middle - low


def _rolls_seen(game: Game, seat: int | None) -> Iterator[RollMade]:
    """Void rolls count too. While there are secrets, only those that the seat's log shows do."""
    if game.over or not game.battlefield.has_secrets:
        yield from game.record.rolls
        return
    for move in game.record.moves:
        if move.rolls and seat not in move.unseen_by:
            events = events_for(move, seat)
            shown = Counter((e.seat, die.sides, die.face) for e in events for die in e.dice)
            for roll in move.rolls:
                made = Counter(
                    (roll.seat, *die) for die in zip(roll.dice, roll.faces, strict=False)
                )
                if not roll.aside and made <= shown:
                    shown -= made
                    yield roll
