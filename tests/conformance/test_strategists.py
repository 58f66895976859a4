"""What every game's strategist must satisfy."""

from random import Random

import pytest

import wartable
from tests.brikwars.twins import lockstep, twins
from wartable.bots import choose
from wartable.engine.dice import Seeded
from wartable.library import title_for, titles
from wartable.search import Budget

FEW = Budget(nodes=12)
pytestmark = pytest.mark.filterwarnings("error")


def moments(title, scenario, count=6):
    """A few positions from the opening and the middle of a game."""
    game, rng = wartable.new(title, scenario, seed=3, record=False), Random(3)
    for move in range(7 * count):
        if game.over:
            return
        if move % 7 == 6:
            yield game, game.decision.seat
        game.answer(choose("greedy", game, game.decision.seat, rng))


@pytest.mark.parametrize("scenario", [None, "random"])
@pytest.mark.parametrize("title", titles())
def test_search_is_legal_repeats_and_cannot_foresee_the_dice(title, scenario):
    for game, seat in moments(title, scenario):
        before, other = game.view(seat), game.copy()
        other._machine.dice = Seeded("another future")
        answer = choose("search", game, seat, Random(1), FEW)
        assert game.decision.check(answer)
        assert choose("search", other, seat, Random(1), FEW) == answer
        assert game.view(seat) == before


@pytest.mark.parametrize("title", titles())
def test_any_moment_of_a_duel_can_be_judged_and_any_advice_explained(title):
    for game, seat in moments(title, None, 3):
        strategist, known = title_for(game.setup).thinker, game.known_to(seat, seed=1)
        before, answer = known.view(seat), choose("search", game, seat, Random(1), FEW)
        assert sum(strategist.chance(known, each) for each in (0, 1)) == pytest.approx(1, abs=0.01)
        for each in (answer, known.decision.sample(Random(2))):
            assert 0 <= strategist.worth(known, seat, each) <= 1
        assert strategist.reason(known, seat, answer).endswith(".")
        assert known.view(seat) == before


def test_search_chooses_the_same_wherever_the_enemy_s_ninja_hides():
    games, compared = twins(1), 0
    for _ in lockstep(games, 1, 12):
        if games[0].decision_for(1):
            first, second = (choose("search", game, 1, Random(1), FEW) for game in games)
            assert first == second
            compared += 1
    assert compared >= 3
