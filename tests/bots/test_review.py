"""Hints, reviews and playing on, below the server."""

from itertools import count
from random import Random

import msgspec
import pytest

import wartable
from tests.brikwars.twins import lockstep, twins
from wartable.bots import choose
from wartable.bots.hints import hint
from wartable.bots.review import reading, review
from wartable.bots.review.accounts import report
from wartable.bots.review.assessors import Estimated
from wartable.bots.review.findings import Slip
from wartable.bots.review.reading import Moment
from wartable.engine import BadInput, Game
from wartable.engine.branching import branch
from wartable.engine.replay import verify
from wartable.library import title_for, titles
from wartable.search import Budget

SMALL = {"sirius.ship.power": 2}
CONCEDE = {"command": "concede"}
FEW = Budget(nodes=12)


def played(game, bots=("random", "random"), moves=10_000, seed=1):
    """To the end, which is a concession if so many moves do not reach it."""
    rng = Random(seed)
    for _ in range(moves):
        if not game.over:
            seat = game.decision.seat
            game.answer(choose(bots[seat % len(bots)], game, seat, rng))
    for seat in range(len(game.setup.seats)):
        if not game.over and game.battlefield.playing(seat):
            game.submit(seat, CONCEDE)
    return game


def small(**more):
    return wartable.new("sirius", seed=4, options=SMALL, **more)


def assert_reconciled(found, game):
    for number, side in enumerate(found.sides):
        won = any(seat in game.winners for seat in side.seats)
        assert side.end == (float(won) if game.winners else 0.5) == found.points[-1].chances[number]
        assert side.start == found.points[0].chances[number]
        assert side.luck == pytest.approx(sum(p.luck[number] for p in found.points if p.luck))
        slips = [p.slip.cost for p in found.points if p.slip and p.slip.seat in side.seats]
        assert side.judgement == pytest.approx(-sum(slips))
        assert all(cost > found.noise for cost in slips)


@pytest.mark.parametrize("real_dice", [False, True])
def test_an_exact_review_leaves_nothing_unexplained_and_finds_no_fault_in_perfect(real_dice):
    game = played(small(real_dice=real_dice), ("perfect", "random"))
    found = review(game.record)
    assert found.exact
    assert found.weighed == found.decisions
    assert_reconciled(found, game)
    perfect, careless = found.sides
    assert perfect.judgement == 0
    assert perfect.gifts == pytest.approx(-careless.judgement)
    assert perfect.gifts > 0.05
    assert perfect.luck == pytest.approx(-careless.luck)
    assert perfect.other == pytest.approx(0, abs=1e-4)
    costs = [next(p.slip.cost for p in found.points if p.move == m) for m in found.costliest]
    assert costs == sorted(costs, reverse=True)
    assert costs[0] == max(p.slip.cost for p in found.points if p.slip)


def test_conceding_costs_the_chance_that_was_left():
    game = small()
    game.submit(1, CONCEDE)
    found = review(game.record)
    slip = found.points[0].slip
    assert (slip.seat, slip.played, slip.cost) == (1, "Concede", found.sides[1].start)
    assert [side.luck for side in found.sides] == [0, 0]


def test_what_was_taken_back_is_left_out():
    plain, undone = small(), small()
    seat = undone.decision.seat
    undone.answer(next(a for a in undone.decision.candidates if a["action"] == "position"))
    undone.submit(seat, {"command": "undo"})
    first, second = (review(played(game).record) for game in (plain, undone))
    assert first.sides == second.sides
    assert [p.chances for p in first.points] == [p.chances for p in second.points]
    with pytest.raises(BadInput, match="taken back"):
        branch(undone.record, 1, ["human", "human"])


def test_a_ruling_is_neither_luck_nor_judgement():
    game = small(seats=["human", "greedy"])
    ruling = next(a for a in game.rulings_for(0).answers() if a["action"] != "roll")
    game.submit(0, {"command": "propose", "ruling": ruling, "note": "A handicap."})
    found = review(played(game).record)
    before, after = found.points[:2]
    assert before.chances != after.chances
    assert found.sides[0].other == pytest.approx(after.chances[0] - before.chances[0], abs=1e-4)


def test_a_turn_that_today_s_rules_play_differently_is_passed_over():
    record = played(small()).record
    whole = review(record)
    record.moves[1] = msgspec.structs.replace(record.moves[1], answer={"action": "warp"})
    found = review(record)
    assert 0 < found.weighed < whole.weighed
    assert found.points[-3:] == whole.points[-3:]
    assert "today's rules" in found.notes[-1]


def test_a_long_game_is_sampled_within_its_time(monkeypatch):
    game, weighings = played(wartable.new("sirius", seed=2), ("greedy",)), count()
    seconds, weigh = [0], reading._weigh

    def slowly(*arguments):
        seconds[0] = next(weighings) + 1
        weigh(*arguments)

    monkeypatch.setattr(reading, "_weigh", slowly)
    monkeypatch.setattr(reading, "thread_time", lambda: seconds[0])
    found = review(game.record, exact=False, seconds=10)
    assert 5 <= found.weighed <= 12 < found.decisions / 2
    assert found.points[-2].move > 0.7 * found.points[-1].move
    assert_reconciled(found, game)


def test_rules_that_cannot_be_solved_get_an_estimate():
    found = review(played(wartable.new("sirius", "broadsides", 1), moves=4).record)
    assert not found.exact
    assert "estimates" in found.notes[0]


@pytest.mark.parametrize(
    ("title", "scenario"), [*((title, None) for title in titles()), ("brikwars", "galactic-war")]
)
def test_every_game_is_hinted_reviewed_and_played_on(title, scenario):
    game = wartable.new(title, scenario, 3)
    assert game.decision.check(hint(game, game.decision.seat, Random(1), FEW).answer)
    found = review(played(game, ("beginner",), moves=8).record, exact=False)
    assert found.weighed == found.decisions == 8
    assert_reconciled(found, game)
    past = branch(game.record, 5, ["human"] * len(game.setup.seats))
    assert not Game.resume(title_for(game.setup), past).over
    verify(title_for(game.setup), past)
    assert past.pieces(len(past.moves) - 1) == game.record.pieces(5)


def test_a_team_is_one_side():
    teams = {"cosmoforce.setup.teams": [1, 2, 1, 2]}
    game = wartable.new("cosmoforce", "random", 1, seats=["greedy"] * 4, options=teams)
    found = review(played(game, moves=3).record)
    assert [side.seats for side in found.sides] == [[0, 2], [1, 3]]
    assert_reconciled(found, game)


def test_an_unfinished_game_and_a_real_table_are_refused():
    with pytest.raises(BadInput, match="finished"):
        review(small().record)
    table = wartable.new("sirius", "table", seats=["human", "human"], real_dice=True)
    with pytest.raises(BadInput, match="real table"):
        hint(table, 0, Random(1))
    table.submit(0, CONCEDE)
    with pytest.raises(BadInput, match="real table"):
        review(table.record)


@pytest.mark.parametrize("real_dice", [False, True])
def test_play_goes_on_from_every_move_with_fresh_secret_dice(real_dice):
    game = played(small(real_dice=real_dice, seats=["human", "human"]))
    title = title_for(game.setup)
    for point in review(game.record).points[:-1]:
        past = branch(game.record, point.move, ["greedy", "human"])
        moves, again = len(past.moves), Game.resume(title, past)
        assert len(past.moves) == moves
        assert again.battlefield == title.restore(game.setup, game.record.pieces(point.move))
        assert again.setup.luck.kind == "secret"
        assert again.setup.luck.seed != game.setup.luck.seed
        verify(title, played(again, moves=2).record)


def test_a_hint_is_exact_only_if_the_table_is_there(tmp_path, monkeypatch):
    monkeypatch.setenv("WARTABLE_CACHE", str(tmp_path))
    game = wartable.new("sirius", seed=1, options={"sirius.ship.power": 1})
    seat, before = game.decision.seat, game.dumps()
    assert not hint(game, seat, Random(1), FEW).exact
    assert list(tmp_path.iterdir()) == []
    choose("perfect", game, seat, Random(1))
    assert hint(game, seat, Random(1), FEW).exact
    assert game.dumps() == before


def test_a_hint_is_the_same_wherever_the_enemy_s_ninja_hides():
    games, compared = twins(1), 0
    for _ in lockstep(games, 1, 8):
        if games[0].decision_for(1):
            first, second = (hint(game, 1, Random(1), FEW) for game in games)
            assert first == second
            compared += 1
    assert compared


def test_noise_and_wild_misses_are_not_slips():
    """The estimate misses by 0.04 twice, so the noise is 0.08; the last miss is 0.5."""
    game = played(wartable.new("cosmoforce", seed=1), moves=0)

    def moment(move, chance, cost):
        slip = Slip(0, "This", "That", None, "", cost)
        return Moment(move, 1, [chance, 1 - chance], decider=0, shift=-cost, slip=slip)

    moments = [moment(0, 0.8, 0.07), moment(1, 0.77, 0.09), moment(2, 0.64, 0.14)]
    moments.append(Moment(3, 1, [0, 1]))
    found = report(game.record, [[0], [1]], moments, Estimated(title_for(game.setup)))
    assert found.noise == pytest.approx(0.08)
    assert found.costliest == [1]
    assert (found.sides[0].judgement, found.sides[0].other) == pytest.approx((-0.09, -0.71))
