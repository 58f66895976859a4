"""Exact odds and previews, against figures worked by hand and against every roll of the dice."""

from collections import Counter
from itertools import product

import pytest

from tests.swarm.table import (
    BRACE,
    PASS,
    advance,
    attack,
    battle,
    cruiser,
    frigate,
    hold,
    hull,
    idle,
    neutral,
    play,
)
from wartable.engine import BadInput
from wartable.engine.dice import Scripted
from wartable.games.swarm import TITLE


def odds(**keys):
    return TITLE.odds.parse(keys).odds(TITLE.tables.resolve())


@pytest.mark.parametrize(
    ("keys", "hit", "mean"),
    [
        ({"attack": 1, "defense": 0}, 5 / 6, 5 / 6),
        ({"attack": 3, "defense": 0}, 215 / 216, 2.5),
        # A hit of n stands against n of 6 faces, and a 6 always: (2 + 3 + 4 + 5 + 6) / 36.
        ({"attack": 1, "defense": 1}, 20 / 36, 20 / 36),
        ({"attack": 1, "defense": 2}, (4 + 9 + 16 + 25 + 36) / 216, 90 / 216),
        ({"attack": 1, "defense": 1, "braced": "yes"}, 90 / 216, 90 / 216),
        # No damage: two 1s (6 ways), or a 1 and a beaten hit (twice 4 + 3 + 2 + 1 ways). A defence
        # of 3 to 6 cancels something in 11, 20, 27 and 32 of the 36 throws.
        ({"attack": 2, "defense": 1}, 1 - 26 / 216, 10 / 6 - 90 / 216),
    ],
)
def test_figures_worked_by_hand(keys, hit, mean):
    assert odds(**keys).figures == pytest.approx({"hit": hit, "mean_damage": mean})


def test_hull_caps_the_damage_and_gives_the_chance_of_a_kill():
    capped = odds(attack=2, defense=0, hull=1)
    assert capped.figures == pytest.approx(dict.fromkeys(("hit", "mean_damage", "kill"), 35 / 36))
    assert capped.damage == pytest.approx((1 / 36, 35 / 36))
    assert odds(attack=2, defense=0, hull=3).figures["kill"] == 0


@pytest.mark.parametrize(("dice", "defense"), [(3, 1), (2, 2), (1, 3)])
def test_odds_match_every_roll_played_through_the_engine(dice, defense):
    rules = {"swarm.ship.cruiser": {"attack": dice, "defense": defense}}
    ready = play(battle([cruiser(12, 16)], [cruiser(16, 12)], rules=rules), hold("S1"))
    dealt = Counter()
    for faces in product(range(1, 7), repeat=dice + defense):
        game = ready.known_to(0, seed=0)
        game._machine.dice = Scripted(*faces)
        dealt[5 - hull(play(game, attack("N1")), "N1")] += 1
    played = [dealt[damage] / dealt.total() for damage in range(dice + 1)]
    assert odds(attack=dice, defense=defense).damage == pytest.approx(played)


def test_the_largest_pools_are_exact_and_larger_ones_are_refused():
    largest = odds(attack=12, defense=12, braced=True)
    assert sum(largest.damage) == pytest.approx(1)
    assert largest.figures["mean_damage"] > 2  # The automatic hits alone.
    with pytest.raises(BadInput, match="from 1 to 12"):
        odds(attack=10**6, defense=1)


def facts(game, answer):
    return {fact.label: fact for fact in game.preview(answer)}


def test_a_move_is_previewed_to_its_end():
    south = [frigate(12, 16, hull=2), frigate(14, 12)]
    game = battle(south, [frigate(8, 12)], [neutral(11, 14.5), neutral(13, 14)])
    shown = facts(game, advance("S1", 4, turn=90))
    assert shown["Advance"].value == "4″ to (12, 12)"
    assert shown["Collision"].chance == pytest.approx(1 - (16 / 36) ** 2)
    assert shown["Danger"].chance == pytest.approx((20 / 36) ** 2)
    assert shown["N1 Frigate"].chance == odds(attack=3, defense=1).figures["hit"]
    assert shown["Then it must move"].value == "1″ to (13, 12), stopping against S2 Frigate"


def test_a_preview_counts_brace_only_while_it_lasts():
    game = battle([frigate(12, 18)], scenery=[neutral(12, 16)], dice=(1, 1, 1, 2, 1))
    game.answer(hold("S1"))
    assert facts(game, PASS)["Collision"].chance == pytest.approx(20 / 36)
    assert facts(game, BRACE)["Collision"].chance == pytest.approx(90 / 216)
    play(game, BRACE, *idle("N1"))
    assert facts(game, advance("S1", 4))["Collision"].chance == pytest.approx(20 / 36)


def test_a_preview_says_where_the_ship_goes_if_its_target_is_destroyed():
    game = play(battle([frigate(12, 16)], [frigate(12, 14.5), frigate(2, 2)]), hold("S1"))
    shown = facts(game, attack("N1"))
    assert shown["Then it must move"].value == "0.5″ to (12, 15.5), stopping against N1 Frigate"
    assert shown["If N1 is destroyed"].value == "2″ to (12, 14)"
