"""A record whose old moves are shelved reads just as the whole one does."""

from contextlib import suppress
from random import Random

import pytest

from tests.brikwars.twins import open_answer, secret_order, twins
from tests.engine import toys
from tests.engine.toys import AGREE, CONCEDE, REFUSE, UNDO
from wartable.engine import IllegalAnswer, shelving
from wartable.engine.watching import battlefields, last_lines, log_for, log_from


class Marathon(toys.Race):
    def advance(self, length):
        self.distance[self.mover] += length
        self.log(toys.RULE, f"Seat {self.mover} goes {length}.", self.mover)


THREE = ("human", "human", "human")
GAMES = {
    "dice": lambda: toys.start(Marathon, THREE),
    "sealed answers": lambda: toys.start(toys.Auction, THREE, forces=(10**9,) * 3),
    "hidden moves": lambda: twins(1)[0],
}


def whim(game, rng, step):
    """A seat, and what it sends. Undos come in runs, and so reach far back."""
    seat = rng.randrange(len(game.setup.seats))
    if game.proposal:
        return game.proposal.waiting[0], AGREE if rng.random() < 0.8 else REFUSE
    if step == 60 and isinstance(game.battlefield, Marathon):
        return 2, CONCEDE
    if step % 30 > 21 or rng.random() < 0.1:
        return seat, UNDO
    decision = rng.choice(game.pending)
    if game.setup.game == "brikwars":
        hiding = decision.seat == 0 and rng.random() < 0.6
        return decision.seat, (hiding and secret_order(game, rng)) or open_answer([game] * 2, rng)
    return decision.seat, decision.sample(rng)


def undo_plan(game, seat):
    try:
        return game.undo_plan(seat)
    except IllegalAnswer as refusal:
        return refusal.message


@pytest.mark.parametrize("kind", GAMES)
def test_a_shelved_game_plays_and_reads_like_a_whole_one(kind, monkeypatch):
    monkeypatch.setattr(shelving, "LEAST_HELD", 1)
    monkeypatch.setattr(shelving, "BATCH", 3)
    whole, rng = GAMES[kind](), Random(1)
    short, seats = whole.copy(), range(len(whole.setup.seats))
    kept = {viewer: ([], 0) for viewer in (*seats, None)}
    for step in range(80):
        seat, command = whim(whole, rng, step)
        short = short.copy()
        for game in (whole, short):
            with suppress(IllegalAnswer):
                game.submit(seat, command)
        shelving.shelve(short.record, lambda start, stop: whole.record.moves[start:stop])
        assert len(short.record.moves.held) <= 3
        assert short.battlefield == whole.battlefield
        assert [undo_plan(short, it) for it in seats] == [undo_plan(whole, it) for it in seats]
        for viewer, (lines, following) in kept.items():
            assert short.revision(viewer) == whole.revision(viewer)
            if rng.random() < 0.4:
                start, news = log_from(short.record, viewer, following)
                lines = [line for line in lines if line.move < start] + news
                assert lines == log_for(whole.record, viewer)
                assert last_lines(short.record, viewer, 9) == lines[-9:]
                kept[viewer] = lines, short.revision(viewer) + 1

    assert short.dumps() == whole.dumps()
    assert sum(move.kind == "undo" for move in whole.record.moves) > 5
    assert any(move.unseen_by for move in whole.record.moves) == (kind == "hidden moves")
    assert short.dumps_for(1) == whole.dumps_for(1)
    seen = list(battlefields(whole.ruleset, whole.record, 1))
    for start in (0, 1, 30, len(seen) - 5, len(seen), len(seen) + 1):
        assert list(battlefields(short.ruleset, short.record, 1, start)) == seen[start:]
