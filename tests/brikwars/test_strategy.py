"""The `search` bot's choices in positions with a clear best play, and its guesses at who wins."""

import math
from random import Random

import pytest

import wartable
from tests.brikwars import campaign_kit, magic
from tests.brikwars.armies import army, mustered, trooper
from tests.brikwars.garage import vehicle
from tests.brikwars.kit import EAST, END, WEST, attack, battle, fig, move, play, refresh, wall
from wartable.bots import choose
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.heuristic.outlook import sees
from wartable.games.brikwars.strategy.threats import exchange
from wartable.search import Budget
from wartable.tabletop import bearing, turn

GENERAL, EMPEROR = TITLE.strategist, TITLE.modes["campaign"].strategist
RIFLE, BURST = "gyro rifle", "gyro-rifle-auto-cumulative"
LIMIT = "brikwars.victory.time-limit"


def thought(game, nodes=500):
    return choose("search", game, game.decision.seat, Random(0), Budget(nodes=nodes))


def duel(red, blue, *others, **more):
    return battle(red, blue, *others, dice=None, **more)


def unwary(x, y, *gear):
    """One of Blue's with its back turned, so that it takes no Opportunity Fire."""
    return fig(x, y, *gear, facing=EAST)


def line(x, count):
    return [fig(x, 4 + 3 * n, RIFLE) for n in range(count)]


def test_a_rifleman_moves_before_he_fires_so_as_not_to_be_a_still_target():
    game = duel([fig(10, 18, RIFLE)], [unwary(25, 18, RIFLE)])
    assert (first := thought(game))["do"] == "move"
    assert "B1" in GENERAL.reason(game, 0, first)
    assert thought(play(game, first)) == attack("A1", BURST, "B1")


def test_the_reason_for_a_cast_names_its_effect():
    game = magic.duel([magic.mage(10, 18, 3)], [unwary(14, 18)])
    assert "casts Fireball" in GENERAL.reason(game, 0, magic.cast("A1", "fire", "B1", 3))


def test_he_does_not_move_if_that_draws_opportunity_fire_from_a_whole_line():
    game = duel([fig(20, 7, RIFLE)], line(32, 3))
    assert thought(game)["do"] == "attack"


def test_he_fires_from_beyond_the_reach_of_a_pistol():
    game = duel([fig(10, 18, RIFLE)], [unwary(24, 18, "impact pistol")])
    # The pistol carries 10", its owner moves 5", and the two bases take up 1".
    assert 16 < math.dist(thought(game)["to"], (24, 18)) <= 21


def test_he_shoots_the_enemy_who_can_shoot_back_rather_than_a_dearer_one_who_cannot():
    blue = [unwary(28, 14, "katana", "knife", "knife", "knife"), unwary(28, 22, RIFLE)]
    game = play(duel([fig(10, 18, RIFLE)], blue), move("A1", 11, 18))
    assert game.battlefield.units["B1"].cp > game.battlefield.units["B2"].cp
    assert thought(game)["target"] == "B2"


def test_one_with_no_shot_turns_to_face_the_enemy_before_the_turn_ends():
    game = play(duel([fig(10, 18, RIFLE)], [unwary(29, 18, RIFLE)]), move("A1", 5.5, 18))
    answer = thought(game)
    assert answer["do"] == "face"
    assert abs(turn(answer["facing"], bearing((5.5, 18), (29, 18)))) < 45
    assert thought(play(game, answer)) == END


@pytest.mark.parametrize(("others", "action"), [([], "fire"), ([fig(8, 21, RIFLE)], "hold")])
def test_opportunity_fire_is_kept_from_a_cheap_decoy_while_a_better_target_may_come(others, action):
    decoy = fig(14, 18)
    game = play(duel([decoy, *others], [fig(30, 18, RIFLE, facing=WEST)]), move("A1", 15, 18))
    assert game.decision.topic == "opportunity"
    assert thought(game)["action"] == action


def test_blunders_are_worth_less_than_what_it_would_do():
    game = duel([fig(10, 18, RIFLE), fig(10, 24, RIFLE)], [unwary(24, 18, "impact pistol")])
    best = GENERAL.worth(game, 0, thought(game))
    assert best == pytest.approx(GENERAL.chance(game, 0), abs=0.005)
    for blunder in (END, attack("A1", BURST, "A2")):
        assert GENERAL.worth(game, 0, blunder) < best - 0.02


def test_walking_into_three_rifles_is_worth_less_than_keeping_out_of_their_reach():
    game = duel(
        [fig(6, 7, "impact pistol"), *[fig(2, 26 + 3 * n, RIFLE) for n in range(3)]], line(30, 3)
    )
    assert GENERAL.worth(game, 0, move("A1", 10.9, 7)) < GENERAL.worth(game, 0, move("A1", 2, 7))


def test_it_chooses_the_same_whatever_its_caches_hold():
    game = duel(line(10, 3), line(32, 3), walls=[wall((20, 3), (20, 8), height=6)])
    for nodes in (3, 10, 40):
        warm = [thought(game, nodes) for _ in range(2)]
        exchange.cache_clear()
        sees.cache_clear()
        assert warm == [thought(game, nodes)] * 2


@pytest.mark.parametrize("option", ["brikwars.turn.phases", "brikwars.turn.simultaneous", None])
def test_it_finishes_a_battle_with_no_round_limit_in_any_turn_order(option):
    game = duel(line(10, 2), line(36, 2), rules={option: True} if option else {})
    for _ in range(400):
        if not game.over:
            game.answer(thought(game, 30))
    assert game.over


def test_even_armies_far_apart_have_even_chances_and_more_troops_have_more():
    chances = [GENERAL.chance(duel(line(2, count), line(46, 4)), 0) for count in (2, 4, 5, 8)]
    assert chances == sorted(chances)
    assert chances[0] < 0.3
    assert chances[1] == pytest.approx(0.5, abs=0.02)
    assert chances[3] > 0.7


def test_allies_share_a_chance_and_the_teams_chances_add_up():
    armies = line(2, 2), line(46, 3), [fig(24, 34, RIFLE)], [fig(2, 34, RIFLE)]
    game = duel(*armies, teams=[1, 2, 3, 1])
    red, blue, green, yellow = (GENERAL.chance(game, seat) for seat in range(4))
    assert red == yellow > green
    assert red + blue + green == pytest.approx(1)


def test_a_lead_on_points_counts_for_more_as_time_runs_out():
    early, late = (duel(line(2, 5), line(46, 4), rules={LIMIT: rounds}) for rounds in (12, 1))
    assert GENERAL.chance(early, 0) < GENERAL.chance(late, 0)


def test_a_vehicle_counts_for_more_with_a_gunner_than_standing_empty():
    games = [duel(line(2, 3), line(46, 3)) for _ in range(3)]
    vehicle(games[1], 6, 30, "mk1-laser", cp=40)
    vehicle(games[2], 6, 30, "mk1-laser", cp=40, crew="A1")
    without, empty, manned = (GENERAL.chance(refresh(game), 0) for game in games)
    assert without < empty < manned


def test_an_enemy_who_is_all_in_hiding_is_not_taken_for_beaten():
    walls = [wall((11, 1), (11, 35), height=5)]
    game = duel([fig(5, 10, "katana", type="ninja")], line(20, 2), walls=walls).known_to(1, 0)
    assert "A1" not in game.battlefield.units
    assert 0.2 < GENERAL.chance(game, 1) < 0.8


def test_a_mission_that_is_not_done_is_lost_as_time_runs_out_whoever_is_stronger():
    game = wartable.new("brikwars", "espionage", seed=1, record=False).known_to(0, 0)
    early = GENERAL.chance(game, 0)
    game.battlefield.round = game.rules.victory.time_limit
    assert GENERAL.chance(game, 0) < min(early, 0.3)


def test_a_campaign_is_judged_by_the_worlds_that_each_side_holds():
    even = campaign_kit.campaign()
    ahead = campaign_kit.campaign(arrange=lambda it: campaign_kit.world(it, "amber", owner=0))
    assert EMPEROR.chance(even, 0) == pytest.approx(0.5)
    assert EMPEROR.chance(ahead, 0) == pytest.approx(1 - EMPEROR.chance(ahead, 1))
    assert EMPEROR.chance(ahead, 0) > 0.52
    answer = thought(ahead)
    assert ahead.battlefield.worlds[answer["world"]].name in EMPEROR.reason(ahead, 0, answer)


def test_a_battle_of_a_campaign_is_fought_by_the_general_and_counts_toward_the_campaign():
    game = campaign_kit.on_the_table()
    seat, answer = game.decision.seat, thought(game)
    assert EMPEROR.reason(game, seat, answer) == GENERAL.reason(*game.inside(seat), answer)
    assert EMPEROR.worth(game, seat, campaign_kit.RETREAT) < EMPEROR.worth(game, seat, answer)


def test_an_army_that_may_still_match_the_other_s_budget_is_not_behind():
    matched = {"brikwars.setup.budget.mode": "matched"}
    game = mustered(army(trooper(count=6)), army(trooper()), rules=matched)
    assert (game.decision.topic, GENERAL.chance(game, 1)) == ("reinforce", 0.5)
