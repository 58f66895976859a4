"""Opportunity Fire (§ 3.1.2). Red moves, and Blue watches from the east."""

from random import Random

import pytest

from tests.brikwars.kit import (
    EAST,
    END,
    NEXT,
    NORTH,
    WEST,
    alter,
    asked,
    at,
    attack,
    battle,
    facts,
    fig,
    move,
    order,
    play,
    refusal,
    script,
    state,
    transcript,
    unit,
    unrolled,
    wall,
)
from wartable.games.brikwars import TITLE

TIMING = "brikwars.attack.opportunity-timing"
ALL, HOLD, WAIT = {"action": "all"}, {"action": "hold"}, {"action": "wait"}
OFFERED, NOT_OFFERED = (1, "opportunity"), (0, "orders")
RED = (fig(10, 10), fig(2, 30))
STUNNER = {"name": "revolver", "spec": {"stun": "living"}}


def watched(*gear, **more):
    """B1's Revolver reaches A1's centre from x = 13 on."""
    return battle(RED, [fig(24, 10, *(gear or ["revolver"]))], **more)


def fire(**inches):
    moments = {f"{name} at": far for name, far in inches.items()}
    return {"action": "fire", "units": list(inches), **moments}


def window(game):
    (action,) = (each for each in game.decision.spelled().actions if each.name == "fire")
    moment = action.params[0].items[0].params[0].options[0].params[0]
    return moment.low, moment.high


@pytest.mark.rule("brikwars.attack.opportunity")
@pytest.mark.parametrize(("face", "fate"), [(4, "fine"), (5, "dead")])
def test_it_is_at_minus_two(face, fate):
    game = play(watched(dice=(face, 6)), move("A1", 14, 10), ALL)
    assert state(game, "A1") == fate


@pytest.mark.rule("brikwars.attack.opportunity")
def test_it_is_once_between_turns_and_costs_no_attack():
    game = play(watched(dice=(2,)), move("A1", 14, 10), ALL, move("A1", 15, 10))
    assert asked(game) == NOT_OFFERED
    assert state(play(script(game, 3, 6), END, attack("B1", "revolver", "A1")), "A1") == "dead"


@pytest.mark.rule("brikwars.attack.opportunity")
def test_an_attack_in_its_previous_turn_rules_it_out():
    game = play(watched(dice=(2,)), move("A1", 14, 10), HOLD, END)
    play(game, attack("B1", "revolver", "A1"), END, move("A1", 15, 10))
    assert asked(game) == NOT_OFFERED
    assert asked(play(game, END, END, move("A1", 16, 10))) == OFFERED


@pytest.mark.rule("brikwars.attack.opportunity")
def test_the_weapon_must_be_in_hand_and_loaded_and_its_user_conscious():
    stowed = {"name": "revolver", "spec": {"carry": "stowed"}}
    for game in (watched(stowed), watched("bazooka"), alter(watched(), "B1", stun=2)):
        assert asked(play(game, move("A1", 14, 10))) == NOT_OFFERED


@pytest.mark.rule("brikwars.attack.opportunity")
def test_allies_do_not_fire():
    game = battle(RED, [fig(24, 10, "revolver")], [fig(47, 35)], teams=[1, 1, 2])
    assert asked(play(game, move("A1", 14, 10))) == NOT_OFFERED


@pytest.mark.rule("brikwars.attack.opportunity")
def test_the_surprised_are_not_ready_before_their_first_turn():
    game = watched(rules={"brikwars.setup.scenario-edges.surprise": 1})
    assert asked(play(game, move("A1", 14, 10))) == NOT_OFFERED
    assert asked(play(game, END, END, move("A1", 15, 10))) == OFFERED


@pytest.mark.rule("brikwars.attack.opportunity")
def test_a_sword_may_cut_at_a_passer_by_but_is_not_held_ready_to_throw():
    game = battle(RED, [fig(13, 11.5, "katana", facing=NORTH)], dice=(4, 3))
    assert state(play(game, move("A1", 15, 10), ALL), "A1") == "dead"
    game = battle(RED, [fig(13, 13, "katana", facing=NORTH)])
    assert asked(play(game, move("A1", 15, 10))) == NOT_OFFERED


@pytest.mark.rule("brikwars.attack.opportunity")
def test_a_counterattack_does_not_spoil_it():
    red = [fig(23, 11, "knife"), fig(10, 10)]
    game = battle(red, [fig(24, 10, "revolver", "katana")], dice=(1, 5, 5))
    play(game, attack("A1", "knife", "B1"))
    play(game, game.decision.candidates[0])
    assert (state(game, "A1"), unrolled(game)) == ("dead", [])
    assert asked(play(alter(game, "B1", facing=WEST), move("A2", 14, 10))) == OFFERED


@pytest.mark.rule("brikwars.attack.opportunity")
def test_when_units_alternate_last_rounds_attack_counts_until_its_next_go():
    rules = {"brikwars.turn.simultaneous": True}
    game = battle(
        [fig(14, 10), fig(14, 12)], [fig(24, 10, "revolver")], rules=rules, dice=(2, 6, 1)
    )
    play(game, order("A1", "face", facing=EAST), NEXT, attack("B1", "revolver", "A1"), NEXT)
    while game.battlefield.round == 1:
        play(game, END)
    assert asked(play(game, move("A1", 15, 10))) == NOT_OFFERED
    play(game, NEXT, order("B1", "face", facing=WEST), NEXT, move("A2", 15, 12))
    assert asked(game) == OFFERED


@pytest.mark.rule("brikwars.attack.opportunity")
@pytest.mark.rule("brikwars.skill.fast-target")
def test_the_whole_declared_leg_makes_the_target_fast():
    game = battle([fig(10, 10, "jetpack")], [fig(24, 10, "revolver")])
    play(game, move("A1", 12, 10), move("A1", 16, 10))
    assert facts(game, ALL)["Fast target"].value == "−1"


@pytest.mark.rule("brikwars.attack.opportunity")
def test_ten_watchers_are_one_question_and_stop_firing_at_a_corpse():
    squad = [fig(24, 5 + n * 1.1, "gyro-rifle") for n in range(10)]
    game = play(battle(RED, squad), move("A1", 12, 10))
    names = [f"B{n + 1}" for n in range(10)]
    volley = {"action": "fire", "units": names, **dict.fromkeys(names, "gyro-rifle")}
    play(script(game, 2, 5, 3), volley)
    assert (asked(game), state(game, "A1")) == (NOT_OFFERED, "dead")
    assert "8 units" in play(alter(game, "A2", at=(10, 8)), move("A2", 11, 8)).decision.prompt


@pytest.mark.rule("brikwars.attack.opportunity")
def test_holding_fire_for_the_turn_ends_the_questions_until_the_next():
    game = play(watched(), move("A1", 14, 10), WAIT, move("A1", 15, 10))
    assert asked(game) == NOT_OFFERED
    assert asked(play(game, END, END, move("A1", 16, 10))) == OFFERED


@pytest.mark.rule("brikwars.attack.opportunity")
def test_the_standing_orders_name_its_actions():
    (standing,) = (each for each in TITLE.standing_orders if each.topic == "opportunity")
    actions = {each.name for each in play(watched(), move("A1", 14, 10)).decision.actions}
    assert dict(standing.always).keys() == {"all", "hold"} <= actions


@pytest.mark.rule("brikwars.attack.opportunity")
def test_a_moves_preview_warns_of_it():
    game = watched()
    assert "Opportunity Fire" not in facts(game, move("A1", 12.9, 10))
    seen = facts(game, move("A1", 13, 10))
    assert seen["Opportunity Fire"].value == "from B1"
    assert seen["Shot down"].chance == pytest.approx(2 / 6 * 1 / 6)


@pytest.mark.rule("brikwars.attack.opportunity-timing")
def test_the_shooter_picks_any_point_in_range():
    game = play(watched(dice=(5, 6)), move("A1", 15, 10))
    assert (window(game), game.battlefield.declared) == ((3, 5), ((10, 10), (15, 10)))
    assert refusal(game, fire(B1=2.9)) == TIMING
    assert at(play(game.copy(), ALL), "A1") == (13, 10)
    assert at(play(game, fire(B1=4.25)), "A1") == (14.25, 10)
    assert game.battlefield.declared == ()


@pytest.mark.rule("brikwars.attack.opportunity-timing")
def test_a_dash_between_two_walls_can_be_shot_only_in_the_gap():
    walls = [wall((11, 4), (11, 9.5), height=8), wall((11, 10.5), (11, 16), height=8)]
    game = battle([fig(10, 7.5), fig(2, 30)], [fig(20, 10, "revolver")], walls=walls)
    low, high = window(play(game, move("A1", 10, 12.5)))
    # The gap is 1" wide 8.83" from B1, and A1 shows an edge half an inch before its centre.
    assert (low, high) == pytest.approx((1.43, 3.57), abs=0.06)


@pytest.mark.rule("brikwars.attack.opportunity-timing")
def test_a_hidden_stretch_of_the_path_is_refused():
    walls = [wall((11, 9), (11, 11), height=8)]
    game = battle([fig(10, 7.5), fig(2, 30)], [fig(19, 10, "revolver")], walls=walls)
    play(game, move("A1", 10, 12.5))
    assert (window(game), refusal(game, fire(B1=2.5))) == ((0, 5), TIMING)
    for answer in (*game.decision.candidates, *map(game.decision.sample, map(Random, range(40)))):
        assert game.decision.check(answer)


@pytest.mark.rule("brikwars.attack.opportunity-timing")
def test_shots_fall_in_path_order_and_ties_in_turn_order():
    blue, green = [fig(18, 9, "revolver"), fig(18, 11, "revolver")], [fig(18, 13, "revolver")]
    game = battle(RED, blue, green, dice=(2, 2, 2), order=[1, 3, 2])
    play(game, move("A1", 14, 10), fire(C1=2), fire(B1=2, B2=1))
    assert [line[:2] for line in transcript(game) if "fires at" in line] == ["B2", "C1", "B1"]
    assert at(game, "A1") == (14, 10)


@pytest.mark.rule("brikwars.attack.opportunity-timing")
def test_a_hindered_mover_stops_there_or_short_of_a_friend():
    game = play(watched(STUNNER, dice=(5, 6)), move("A1", 15, 10), fire(B1=3.5))
    assert (state(game, "A1"), at(game, "A1")) == ("stunned", (13.5, 10))
    game = battle([fig(10, 10), fig(13.5, 10)], [fig(24, 10, STUNNER)], dice=(5, 6))
    play(game, move("A1", 15, 10), fire(B1=3.5))
    assert unit(game, "A1").at == pytest.approx((12.5, 10), abs=0.01)


@pytest.mark.rule("brikwars.attack.opportunity-timing")
def test_the_move_goes_on_if_the_watcher_surrenders():
    game = play(battle(RED, [fig(24, 10, "revolver")], [fig(47, 35)]), move("A1", 14, 10))
    game.submit(1, {"command": "concede"})
    assert (asked(game), at(game, "A1")) == (NOT_OFFERED, (14, 10))


@pytest.mark.rule("brikwars.sight.field-of-fire")
def test_the_arc_is_45_degrees_to_either_side():
    blue = [fig(12, 10, "revolver")]
    assert window(play(battle([fig(10, 7.5)], blue), move("A1", 10, 12.5))) == (0.5, 4.5)
    assert asked(play(battle([fig(10, 5)], blue), move("A1", 10, 7.99))) == NOT_OFFERED
    assert asked(play(battle([fig(10, 5)], blue), move("A1", 10, 8))) == OFFERED


@pytest.mark.rule("brikwars.sight.field-of-fire")
def test_a_unit_turns_to_attack_in_its_own_turn_but_not_for_opportunity_fire():
    game = battle([fig(10, 10, "revolver", facing=WEST)], [fig(15, 10)], dice=(2,))
    assert unit(play(game, attack("A1", "revolver", "B1")), "A1").facing == EAST
    game = play(
        battle([fig(18, 14)], [fig(24, 10, "revolver")], dice=(2,)), move("A1", 18, 13), ALL
    )
    assert unit(game, "B1").facing == WEST
