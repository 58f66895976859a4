from collections import Counter

import pytest

from tests.engine.toys import CONCEDE, DASH, REST, WALK, play, reopen, start
from wartable import IllegalAnswer
from wartable.engine.dice import Seeded
from wartable.engine.setup import Luck

REAL = Luck("asked")


def shows(*faces):
    return {"action": "dice", "faces": list(faces)}


@pytest.mark.parametrize("dice", [(6, 6), (8,) * 200])
def test_seeded_dice_are_fair_and_independent(dice):
    source, sides = Seeded("fair"), dice[0]
    pairs = Counter(source.roll(dice)[-2:] for _ in range(50 * sides**2))
    assert len(pairs) == sides**2
    chi_squared = sum((count - 50) ** 2 / 50 for count in pairs.values())
    assert chi_squared < {6: 66.6, 8: 103.4}[sides]  # The 99.9th percentiles.


def test_a_seed_and_a_count_are_the_whole_state():
    source = Seeded("a")
    rolls = [source.roll((20,) * 8) for _ in range(3)]
    assert Seeded("a", rolls=2).roll((20,) * 8) == rolls[2]
    assert Seeded("b").roll((20,) * 8) != rolls[0]


def test_a_cascade_adds_dice_until_it_stops():
    game = play(start(faces=[6, 6, 1]), DASH)
    assert game.battlefield.distance[0] == 13
    assert [roll.faces for roll in game.record.moves[-1].rolls] == [(6,), (6,), (1,)]


@pytest.mark.rule("common.dice.real")
def test_real_dice_are_asked_for_wave_by_wave_and_survive_a_save():
    game = play(start(luck=REAL), DASH)
    assert (game.decision.seat, game.decision.topic) == (0, "dice")
    with pytest.raises(IllegalAnswer, match="from 1 to 6"):
        game.answer(shows(7))
    game = reopen(play(game, shows(6)))
    assert "cascaded" in game.decision.prompt
    assert play(game, shows(2)).battlefield.distance[0] == 8


@pytest.mark.rule("common.dice.real")
def test_the_first_person_rolls_for_a_bot():
    game = play(start(players=["greedy", "greedy", "human"], luck=REAL), WALK, REST, DASH)
    assert game.decision.seat == 2
    assert "for Seat 1" in game.decision.prompt


def test_a_concession_does_not_lose_the_dice_already_entered():
    game = play(start(players=["human"] * 3, luck=REAL), DASH, shows(6))
    game.submit(2, CONCEDE)
    assert play(game, shows(1)).battlefield.distance[0] == 7
