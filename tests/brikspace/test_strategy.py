"""The admiral behind `search`, hints and reviews. It plays seat 0 unless a test says otherwise."""

from random import Random

import pytest

import wartable
from tests.brikspace.kit import Play, attacking, enemy, off, ship, torpedo
from wartable.bots.thinking import search
from wartable.games.brikspace import TITLE
from wartable.search import Budget

ADMIRAL = TITLE.thinker
LIMIT = "victory.round-limit"
GUNS = ("heavy laser", "heavy laser", "gauss cannon")


def advice(play):
    return search(play.game, play.game.decision.seat, Random(0))


def chance(*pieces, seat=0, **keywords):
    return ADMIRAL.chance(Play(*pieces, **keywords).game, seat)


def worth(play, action, **keys):
    return ADMIRAL.worth(play.game, play.game.decision.seat, {"action": action, **keys})


def reason(play):
    return ADMIRAL.reason(play.game, play.game.decision.seat, advice(play))


def test_equal_fleets_start_with_even_chances():
    assert ADMIRAL.chance(wartable.new("brikspace", seed=1), 0) == pytest.approx(0.5)


def test_the_chance_grows_with_hit_points_and_with_guns():
    foe = enemy("Brig", "cruiser", *GUNS)
    hurt = chance(ship("Ajax", "cruiser", *GUNS, hit_points=3), foe)
    disarmed = chance(ship("Ajax", "cruiser", "gauss cannon"), foe)
    assert max(hurt, disarmed) < 0.4 < chance(ship("Ajax", "cruiser", *GUNS), foe)


def test_in_the_last_round_an_unarmed_ship_with_more_hit_points_is_winning():
    pieces = ship("Ajax", "cruiser"), enemy("Brig", "cruiser", *GUNS, hit_points=5)
    assert chance(*pieces) < 0.5
    assert chance(*pieces, options={LIMIT: 1}) > 0.8


def test_allies_share_one_chance_and_the_sides_add_up():
    game = wartable.new("brikspace", "alliances", seed=1)
    by_side = {(side, ADMIRAL.chance(game, n)) for n, side in enumerate(game.battlefield.sides)}
    assert len(by_side) == len(set(game.battlefield.sides))
    assert sum(each for _, each in by_side) == pytest.approx(1)


def test_flying_off_the_table_is_a_blunder():
    play = Play(
        ship("Ajax", "cruiser", *GUNS, at=(60, 20), velocity=(10, 0)),
        enemy("Brig", "cruiser", *GUNS, at=(20, 20)),
    )
    best = ADMIRAL.worth(play.game, 0, advice(play))
    assert worth(play, "move", craft="Ajax", facing=0, engines="on") < best - 0.25
    assert worth(play, "coast") < best - 0.1
    assert "avoid leaving the table" in reason(play)


def test_it_outranges_a_shorter_gun():
    # The plasma cannon reaches 6 after a burn of 2, and the Gauss cannon 16.
    play = Play(
        ship("Ajax", "frigate", "gauss cannon", at=(20, 20)),
        enemy("Brig", "cruiser", "plasma cannon", "plasma cannon", at=(40, 20), acceleration=2),
    )
    assert "brings its Gauss cannon to bear on Brig" in reason(play)
    play.game.answer(advice(play))
    assert 8 < play.battle.gap("Ajax", "Brig") <= 16


def test_a_ship_that_is_behind_braves_the_guns_only_when_time_is_short():
    def closes(limit):
        play = Play(
            ship("Ajax", "frigate", "heavy laser", hit_points=4),
            enemy("Brig", "frigate", "heavy laser", "heavy laser", at=off(19), acceleration=0),
            options={LIMIT: limit},
        )
        play.game.answer(advice(play))
        return play.battle.gap("Ajax", "Brig") <= 12

    assert closes(1)
    assert not closes(30)


def test_it_leaves_the_arc_of_a_missile():
    play = Play(
        ship("Ajax", "frigate", "gauss cannon", at=(30, 20)),
        enemy("Brig", "cruiser", "heavy missile", at=(39, 20), facing=180),
    )
    play.skip_to(1, "attack")
    play.do("fire", ship="Brig", weapon=0, target="Ajax", aim="lock")
    play.skip_to(0, "move")
    play.game.answer(advice(play))
    assert not play.battle.in_arc("Brig", 0, 90, "Ajax")


def test_it_finishes_a_crippled_ship_first():
    play = attacking(
        ship("Ajax", "frigate", "gauss cannon"),
        enemy("Brig", "frigate", "gauss cannon", at=off(5)),
        enemy("Cog", "frigate", "gauss cannon", at=off(9, 90), hit_points=1),
    )
    assert (advice(play)["target"], advice(play)["aim"]) == ("Cog", "hull")
    # It hits on 7 or more of 2D6, 21 in 36, and 1D6+3 beats Armor 6 on 3 or more.
    assert reason(play) == "Ajax's Gauss cannon has a 39% chance to destroy Cog."
    aimed = {"ship": "Ajax", "weapon": 0, "aim": "hull"}
    best, other = (worth(play, "fire", target=name, **aimed) for name in ("Cog", "Brig"))
    assert best > other
    assert best > worth(play, "end")


def test_it_shoots_away_the_only_weapon_of_a_sound_ship():
    play = attacking(
        ship("Ajax", "frigate", "gauss cannon"),
        enemy("Brig", "cruiser", "heavy missile", at=off(9)),
    )
    assert advice(play)["aim"] == 0


def test_a_shield_goes_up_against_more_guns_than_it_silences():
    def facing(*guns):
        ajax = ship("Ajax", "cruiser", "gauss cannon", "shield generator")
        return advice(attacking(ajax, enemy("Brig", "cruiser", *guns, at=off(9))))["action"]

    assert facing(*GUNS) == "activate"
    assert facing() == "fire"


def test_a_gun_waits_for_the_enemys_shield_to_drop():
    # Under the shield 1D6+1 beats Armor 7 once in six, and Brig cannot get out of range.
    play = Play(
        ship("Ajax", "cruiser", "heavy laser"),
        enemy("Brig", "cruiser", "shield generator", at=off(7), acceleration=1),
    )
    play.skip_to(1, "attack")
    play.do("activate", ship="Brig", ability="shield-generator")
    play.skip_to(0, "attack")
    assert advice(play) == {"action": "end"}
    assert "as responses" in reason(play)


def test_a_torpedo_is_flown_into_range_and_detonated():
    play = attacking(ship("Ajax"), torpedo("Fish", at=(40, 20)), enemy(at=(50, 27)))
    assert reason(play) == "Fish ends its move with Brig inside its blast."
    play.game.answer(advice(play))
    assert advice(play) == {"action": "detonate", "craft": "Fish"}


def test_holding_a_free_last_shot_is_a_mistake():
    play = Play(ship("Ajax", "cruiser"), enemy("Brig", "cruiser", *GUNS, at=off(9)))
    play.skip_to(1, "last-call")
    assert advice(play)["action"] == "fire"
    assert worth(play, "hold") < worth(play, "all")


@pytest.mark.parametrize(("scenario", "seed"), [("duel", 1), ("boarding-raid", 2), ("random", 3)])
def test_it_answers_weighs_and_explains_any_decision(scenario, seed):
    game, rng = wartable.new("brikspace", scenario, seed, record=False), Random(seed)
    for count in range(120):
        if not (decision := game.decision):
            break
        seat, before = decision.seat, game.battlefield.copy()
        answer = search(game, seat, rng, Budget(nodes=20))
        if count % 4 == 0:
            for each in (answer, decision.sample(rng)):
                assert 0 <= ADMIRAL.worth(game, seat, each) <= 1
                assert ADMIRAL.reason(game, seat, each).endswith(".")
        assert game.battlefield == before
        game.answer(answer)


def test_it_beats_greedy():
    wins = 0
    for seed in range(6):
        game, rng, ours = wartable.new("brikspace", seed=seed, record=False), Random(0), seed % 2
        while decision := game.decision:
            bot = search if decision.seat == ours else TITLE.heuristic
            game.answer(bot(game, decision.seat, rng))
        wins += ours in game.winners
    assert wins >= 4
