from random import Random

import pytest

import wartable
from wartable.bots import bots_of, choose
from wartable.bots.careless import careless
from wartable.bots.levels import levels_of
from wartable.library import title_of, titles


def test_levels_run_from_the_easiest_and_hold_every_bot():
    sirius = title_of("sirius")
    bots = [level.bot for level in levels_of(sirius)]
    assert bots == ["beginner", "casual", "greedy", "search", "perfect", "random"]
    assert set(bots) == set(bots_of(sirius))


@pytest.mark.parametrize("title", titles())
def test_a_slip_is_legal_and_draws_no_warning(title):
    game, always, slips = wartable.new(title, seed=2, record=False), careless(1), 0
    for move in range(40):
        if game.over:
            break
        seat = game.decision.seat
        known = game.known_to(seat, move)
        advice, slip = (
            title_of(title).heuristic(known, seat, Random(move)),
            always(known, seat, Random(move)),
        )
        if slip != advice:
            slips += 1
            assert not any(fact.warning for fact in game.preview(slip))
        game.answer(choose("beginner", game, seat, Random(move)))
    assert slips >= 5
