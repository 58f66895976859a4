"""Stupendous Feats (§ 7.1.3)."""

from random import Random

import pytest

from tests.brikwars.estate import house
from tests.brikwars.garage import machine, vehicle
from tests.brikwars.ker_pow_kit import CAR, repairs, run, suffer
from tests.brikwars.kit import (
    END,
    NORTH,
    alter,
    asked,
    at,
    attack,
    battle,
    box,
    facts,
    fig,
    move,
    order,
    play,
    profile,
    refusal,
    rolls,
    said,
    script,
    state,
    unit,
    unrolled,
    wall,
)
from tests.brikwars.screen import Screen
from tests.brikwars.test_rulings import agree
from wartable.engine import IllegalAnswer
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.crew.aboard import driver_of
from wartable.games.brikwars.driving.handling import handling
from wartable.games.brikwars.pieces import mark_of

OBJECT, ALLOW = {"action": "object"}, {"action": "allow"}
PER_TURN, SCALE = "brikwars.feat.per-turn", "brikwars.feat.scale"
LEAP, CLIMB = "brikwars.feat.leap", "brikwars.feat.climb"
SERIOUS, SUPER = {SCALE: "serious"}, {SCALE: "superhuman"}
STORY = 2.25
ROCK = box(11, 9, 13, 11, height=6, name="Rock")
WALL = wall((11, 5), (11, 15), armor="2d6")


def hero(x=10, y=10, *gear, kind="hero"):
    """Move 5", Armor 1d10+4, Skill 1d10+2 and one feat."""
    return fig(x, y, *gear, type=kind)


def champion(x=10, y=10, *gear):
    """Move 10", Armor 2d10+1, Skill 1d10+2 and three feats."""
    return hero(x, y, *gear, kind="champion")


def feat(name, who="A1", **params):
    return order(who, "feat", feat=name, **params)


def leap(x, y):
    return feat("leap", to=[x, y])


def succeed(game, answer, *dice):
    return play(script(game, *dice), answer, ALLOW)


def fail(game, answer, *dice):
    return play(script(game, 1, 6, *dice), answer, OBJECT)


def terrain_at(game, x, y):
    solids = game.battlefield.land.solids
    return next(name for name in game.battlefield.terrain if solids[name].contains((x, y)))


def boulder(game):
    return next(name for name, it in game.battlefield.things.items() if it.kind == "boulder")


@pytest.mark.rule("brikwars.feat.enabled")
def test_a_ban_takes_away_the_feats_and_three_cp_for_each():
    game = battle([champion()], rules={"brikwars.feat.enabled": False})
    assert (unit(game, "A1").cp, profile(game, "A1").feats) == (25 - 9, 0)
    assert refusal(game, leap(20, 10))
    assert unit(battle([champion()]), "A1").cp == 25


@pytest.mark.rule("brikwars.feat.contest")
@pytest.mark.parametrize(("own", "theirs", "x"), [(1, 1, 20), (6, 6, 20), (4, 3, 20), (5, 6, 15)])
def test_a_feat_succeeds_on_an_equal_or_higher_d6(own, theirs, x):
    game = play(battle([hero()], dice=[own, theirs]), leap(20, 10))
    assert asked(game) == (1, "feat")
    assert at(play(game, OBJECT), "A1") == (x, 10)
    assert [dice for _, dice in rolls(game)] == [(6,), (6,)]


@pytest.mark.rule("brikwars.feat.contest")
def test_opponents_are_asked_in_turn_and_nothing_is_rolled_if_none_objects():
    game = battle([hero()], [fig(40, 5)], [fig(40, 15)], [fig(40, 25)], teams=[1, 2, 1, 3])
    assert asked(play(game, leap(20, 10))) == (1, "feat")
    assert asked(play(game, ALLOW)) == (3, "feat")
    assert at(play(game, ALLOW), "A1") == (20, 10)
    assert not rolls(game)


@pytest.mark.rule("brikwars.feat.contest")
def test_the_targets_owner_is_asked_first_and_only_one_opponent_rolls():
    game = battle([hero(10, 10, "gyro rifle")], [fig(40, 5)], [fig(14, 10)], dice=[1, 2])
    assert asked(play(game, feat("attack-again", weapon="gyro-rifle", target="C1"))) == (2, "feat")
    assert asked(play(game, OBJECT)) == (0, "orders")


def test_a_feat_lapses_if_its_target_concedes():
    game = battle([hero(10, 10, "gyro rifle")], [fig(40, 5)], [fig(14, 10)])
    play(game, feat("attack-again", weapon="gyro-rifle", target="C1"))
    game.submit(2, {"command": "concede"})
    assert asked(game) == (0, "orders")


@pytest.mark.rule("brikwars.feat.per-turn")
def test_failures_count_and_unused_feats_lapse():
    game = play(battle([champion()]), END, END)
    succeed(succeed(fail(game, leap(20, 10)), leap(20, 10)), leap(25, 10))
    assert refusal(game, leap(30, 10)) == PER_TURN
    assert at(succeed(play(game, END, END), leap(30, 10)), "A1") == (30, 10)


@pytest.mark.rule("brikwars.feat.per-turn")
def test_a_feat_spends_neither_move_nor_attack_and_needs_a_conscious_hero():
    game = succeed(battle([hero(), hero(5, 5)]), leap(20, 10))
    assert at(play(game, move("A1", 25, 10)), "A1") == (25, 10)
    assert not game.battlefield.activation("A1").attacks
    assert refusal(alter(game, "A2", stun=2), feat("leap", "A2", to=[10, 5]))


@pytest.mark.rule("brikwars.feat.failure")
def test_the_preview_shows_the_odds_and_both_outcomes_to_both_players():
    game = battle([hero()], walls=[WALL])
    punch = feat("punch-wall", wall=terrain_at(game, 11, 10))
    for shown in (facts(game, punch), facts(play(game, punch), OBJECT)):
        assert shown["Feat"].chance == pytest.approx(21 / 36)
        assert "gap" in shown["If it works"].value
        assert shown["If it fails"].value == "he takes 2d6 Stun Damage"


@pytest.mark.rule("brikwars.feat.scale")
def test_a_serious_game_halves_the_leap_and_drops_three_feats():
    game = battle([hero()], walls=[WALL], rules=SERIOUS)
    for name in ("punch-wall", "strength", "move-terrain"):
        assert refusal(game, feat(name)) == SCALE
    assert refusal(game, leap(10, 17.6)) == LEAP
    assert at(succeed(game, leap(10, 17.5)), "A1") == (10, 17.5)


@pytest.mark.rule("brikwars.feat.scale")
def test_a_superhuman_game_doubles_distances_heights_and_power():
    tower = box(38, 8, 42, 12, height=24)
    game = battle([hero()], terrain=[tower], rules=SUPER)
    assert refusal(game, leap(40.1, 10)) == LEAP
    assert unit(succeed(game, leap(40, 10)), "A1").z == 4 * STORY
    game = battle([hero()], objects=[{"kind": "boulder", "at": [11.6, 10]}], rules=SUPER)
    lift = feat("strength", deed="lift", load=boulder(game))
    assert "at Power 10" in facts(game, lift)["Load"].value


def gunfight():
    return battle([hero(10, 10, "gyro rifle")], [fig(14, 10), fig(14, 13), fig(40, 30)])


@pytest.mark.rule("brikwars.feat.attack-again")
def test_attacking_again_may_be_at_another_target_and_can_miss():
    game = play(script(gunfight(), 1), attack("A1", "gyro-rifle", "B1"))
    succeed(game, feat("attack-again", weapon="gyro-rifle", target="B2"), 1)
    assert [label for label, _ in rolls(game)] == ["Attack Roll"] * 2
    assert refusal(game, attack("A1", "gyro-rifle", "B1")) == "brikwars.attack.allowance"


@pytest.mark.rule("brikwars.feat.attack-again")
def test_a_failed_extra_attack_is_not_made_and_either_way_his_own_is_left():
    again = feat("attack-again", weapon="gyro-rifle", target="B2")
    failed = fail(gunfight(), again)
    assert "Attack Roll" not in dict(rolls(failed))
    for game in (failed, succeed(gunfight(), again, 1)):
        assert not unrolled(play(script(game, 1), attack("A1", "gyro-rifle", "B1")))
    shown = facts(gunfight(), again)
    assert shown["Kill, in all"].chance == pytest.approx(shown["Kill"].chance * 21 / 36)


@pytest.mark.rule("brikwars.feat.per-turn")
def test_with_phases_a_feat_keeps_to_its_own():
    game = battle([hero(10, 10, "gyro rifle")], rules={"brikwars.turn.phases": True})
    assert refusal(game, feat("attack-again")) == "brikwars.turn.phases"
    assert refusal(play(game, END), leap(20, 10)) == "brikwars.turn.phases"


@pytest.mark.rule("brikwars.feat.move-again")
def test_moving_again_is_a_fresh_allowance_less_penalties():
    game = battle([hero(10, 10, "plate armor")])
    allowance = profile(game, "A1").allowance
    assert allowance < 5
    play(game, move("A1", 10 + allowance, 10))
    far = feat("move-again", to=[10.1 + 2 * allowance, 10])
    assert refusal(game, far) == "brikwars.move.allowance"
    succeed(game, feat("move-again", to=[10 + 2 * allowance, 10]))
    assert (at(game, "A1"), game.battlefield.move_left("A1")) == ((10 + 2 * allowance, 10), 0)


@pytest.mark.rule("brikwars.feat.move-again")
def test_failing_to_move_again_leaves_him_prone_with_no_move():
    game = fail(battle([hero()]), feat("move-again", to=[14, 10]))
    assert (at(game, "A1"), unit(game, "A1").posture) == ((10, 10), "prone")
    assert game.battlefield.move_left("A1") == 0


def roadside(y=12.5, z=0, **more):
    """The car's side is two thirds of an inch from its middle."""
    game = battle([hero()], [fig(40, 2), fig(47, 35)])
    vehicle(game, 10, y, seat=1, crew="B1", **{"places": 2, "speed": 14} | more)
    return alter(game, CAR, z=z, aloft=bool(z))


@pytest.mark.rule("brikwars.feat.grab-vehicle")
def test_he_grabs_a_vehicle_within_two_inches_and_a_story_at_any_speed():
    grab, rule = feat("grab-vehicle", vehicle=CAR), "brikwars.feat.grab-vehicle"
    assert refusal(roadside(13.3), grab) == refusal(roadside(z=STORY + 0.1), grab) == rule
    assert refusal(roadside(places=1), grab) == "brikwars.vehicle.places"
    field = succeed(roadside(13.1, z=STORY), grab).battlefield
    assert (field.carrier("A1"), driver_of(field, CAR)) == (CAR, "B1")


@pytest.mark.rule("brikwars.feat.grab-vehicle")
def test_a_missed_grab_hits_the_ground_at_the_vehicles_speed():
    game = fail(roadside(), feat("grab-vehicle", vehicle=CAR), 10)
    assert said(game, 'hits the ground at 14"')
    assert (unit(game, "A1").posture, game.battlefield.carrier("A1")) == ("prone", "")


@pytest.mark.rule("brikwars.feat.punch-wall")
def test_he_walks_through_the_hole_that_he_punches():
    game = battle([hero(), hero(8, 13)], walls=[WALL])
    segment = terrain_at(game, 11, 10.1)
    assert refusal(game, move("A1", 13, 10.5))
    assert refusal(game, feat("punch-wall", "A2", wall=segment))
    succeed(game, feat("punch-wall", wall=segment))
    assert at(play(game, move("A1", 13, 10.5)), "A1") == (13, 10.5)
    assert terrain_at(game, 11, 8.5)
    assert terrain_at(game, 11, 12)


@pytest.mark.rule("brikwars.feat.punch-wall")
@pytest.mark.parametrize(("armor", "result"), [(4, "stunned"), (6, "fine")])
def test_a_failed_punch_is_the_walls_armor_as_stun_damage(armor, result):
    game = battle([hero()], walls=[WALL])
    fail(game, feat("punch-wall", wall=terrain_at(game, 11, 10)), 5, 4, armor)
    assert (state(game, "A1"), unrolled(game)) == (result, [])


def cliff(brix, who=champion):
    return battle([who()], terrain=[box(10.5, 5, 12.5, 15, height=brix)])


@pytest.mark.rule("brikwars.feat.climb")
def test_each_inch_of_a_climb_costs_an_inch_all_this_turn():
    up = feat("climb", to=[11.5, 10])
    assert refusal(cliff(12, hero), up) == CLIMB  # 4.5" up and 1.5" across, on 5" of Move.
    game = succeed(cliff(8), up)
    assert (unit(game, "A1").z, game.battlefield.move_left("A1")) == (3, 10 - 3 - 1.5)
    play(game, order("A1", "climb-on", to=[13.5, 10]))
    assert (unit(game, "A1").z, game.battlefield.move_left("A1")) == (0, 0.5)
    assert "climb-on" not in profile(play(game, END), "A1").orders


@pytest.mark.rule("brikwars.feat.climb")
def test_a_failed_climb_is_a_fall_from_half_the_height():
    game = fail(cliff(18), feat("climb", to=[11.5, 10]), 5, 5)
    assert said(game, "falls 1 story")  # Half of three stories.
    assert (at(game, "A1"), unit(game, "A1").z, unit(game, "A1").posture) == ((10, 10), 0, "prone")


@pytest.mark.rule("brikwars.feat.climb", "brikwars.feat.leap")
def test_he_gets_onto_a_roof_from_outside_but_not_through_it():
    game = battle([champion(16, 20), champion(20, 20)], buildings=[house()])
    assert refusal(game, feat("leap", "A2", to=[30, 20])) == LEAP
    assert unit(succeed(game, feat("climb", to=[18, 20])), "A1").z == pytest.approx(STORY)
    assert unit(succeed(game, leap(30, 20)), "A1").z == 0
    assert unit(succeed(game, leap(21, 20)), "A1").z == pytest.approx(STORY)


@pytest.mark.rule("brikwars.feat.leap")
def test_a_leap_is_fifteen_inches_across_and_two_stories_up_or_down():
    towers = [box(23, 8, 27, 12, height=12), box(8, 18, 12, 22, height=13)]
    game = battle([champion()], terrain=towers, walls=[WALL])
    for too_much in (leap(25.1, 10), leap(10, 20), leap(10, 24)):
        assert refusal(game, too_much) == LEAP
    assert unit(succeed(game, leap(25, 10)), "A1").z == 2 * STORY
    down = unit(succeed(game, leap(35, 10)), "A1")
    assert (down.z, down.posture, rolls(game)) == (0, "standing", [])


@pytest.mark.rule("brikwars.feat.leap")
def test_a_failed_leap_drops_halfway_from_the_starting_height():
    game = battle([hero()], terrain=[box(8, 8, 12, 12, height=12), box(20, 8, 24, 12, height=12)])
    assert facts(game, leap(22, 10))["If it fails"].value.endswith("falls 2 stories")
    fail(game, leap(22, 10), 5)
    assert (at(game, "A1"), unit(game, "A1").z, unit(game, "A1").posture) == ((16, 10), 0, "prone")
    assert said(game, "falls 2 stories")


def car_park():
    """The car weighs 3 Blox."""
    game = battle([hero(10, 10)], [fig(18, 10, facing=NORTH), fig(47, 35)])
    vehicle(game, 10, 11.5, seat=1)
    return game


LIFT = feat("strength", deed="lift", load=CAR)


@pytest.mark.rule("brikwars.feat.strength")
def test_he_lifts_a_vehicle_at_power_five_and_throws_it_for_his_own_damage():
    game = car_park()
    assert refusal(game, order("A1", "lift", load=CAR)) == "brikwars.object.lift"
    succeed(game, LIFT)
    shown = facts(game, attack("A1", "load", "B1"))
    assert shown["Range"].value == '1d10+10"'  # Skill, and 25 Blok-inches over 3 Blox.
    assert "×" not in shown["Damage"].value
    assert profile(game, "A1").power == 1


@pytest.mark.rule("brikwars.feat.strength")
def test_the_strength_is_for_one_load_and_one_turn():
    game = play(succeed(car_park(), LIFT), move("A1", 10, 6))
    assert at(game, CAR) == (10, 6)
    assert machine(play(game, END), CAR).z == 0
    game = play(succeed(car_park(), LIFT), order("A1", "set-down", at=[10, 11.8]))
    play(game, move("A1", 10, 10.4))
    assert refusal(game, order("A1", "lift", load=CAR)) == "brikwars.object.lift"


@pytest.mark.rule("brikwars.feat.strength")
def test_he_pushes_or_throws_with_twenty_five_blok_inches():
    game = battle([hero(10, 10, "spear")], [fig(35, 10)])
    assert refusal(game, attack("A1", "spear-thrown", "B1"))
    throw = feat("strength", deed="throw", weapon="spear-thrown", target="B1")
    assert facts(game, throw)["Range"].value == '1d10+27"'
    assert said(succeed(game, throw, 2, 1), 'for 29"')
    game = battle([hero()], objects=[{"kind": "boulder", "at": [11.6, 10]}])
    push = feat("strength", deed="push", thing=boulder(game), heading=0, speed=1)
    assert said(succeed(game, push), "25 Blok-inches")
    assert at(game, boulder(game)) == (12.6, 10)


@pytest.mark.rule("brikwars.feat.strength")
def test_failed_strength_hurts_as_a_drop_of_one_story():
    game = car_park()
    assert facts(game, LIFT)["If it fails"].value.endswith("he takes 3 damage")
    assert at(fail(game, LIFT, 5), CAR) == (10, 11.5)
    assert (rolls(game)[-1][1], unrolled(game)) == ((10,), [])


def casualty(*others):
    game = battle([champion(), fig(11.2, 10), fig(5, 5)], [fig(10, 11.2), fig(47, 35)])
    return run(game, Destroy("A2"), *map(Destroy, others))


AID = feat("first-aid", patient="A2")


@pytest.mark.rule("brikwars.feat.first-aid")
def test_first_aid_is_a_mediks_one_roll_without_a_kit():
    assert state(play(succeed(casualty(), AID), END, END), "A2") == "unconscious"
    game = fail(casualty(), AID)
    assert refusal(game, AID) == "brikwars.specialty.medikal"
    assert state(play(game, END, END), "A2") == "dead"
    assert refusal(play(casualty(), *[END] * 8), AID) == "brikwars.specialty.medikal"
    assert refusal(casualty("B1"), feat("first-aid", patient="B1"))


def breakdown():
    """Blue's hero B2 stands by his damaged car, and it is his turn."""
    game = battle([fig(2, 2)], [fig(40, 2), hero(24, 19.4)])
    vehicle(game, 24, 18, seat=1, crew="B1")
    return play(suffer(game, 12), END)


FIX = feat("fix-vehicle", "B2", machine=CAR)


@pytest.mark.rule("brikwars.feat.fix-vehicle")
def test_a_vehicle_is_fixed_at_once_or_loses_its_next_move():
    assert repairs(breakdown())
    game = succeed(breakdown(), FIX)
    assert not repairs(game)
    assert not handling(game.battlefield, CAR).barred
    game = fail(breakdown(), FIX)
    assert repairs(game)
    assert not handling(game.battlefield, CAR).barred
    assert refusal(play(game, END, END), order("B1", "drive")) == "brikwars.feat.fix-vehicle"
    assert not handling(play(game, END, END).battlefield, CAR).barred


@pytest.mark.rule("brikwars.feat.move-terrain")
def test_terrain_slides_five_inches_to_a_clear_spot():
    game = battle([hero(), fig(12, 14), fig(12, 10)], terrain=[ROCK])
    rock, rule = terrain_at(game, 12, 10), "brikwars.feat.move-terrain"
    for to in ([17.1, 10], [12, 13]):
        assert refusal(game, feat("move-terrain", feature=rock, to=to)) == rule
    succeed(game, feat("move-terrain", feature=rock, to=[17, 10]), 5)
    assert (at(game, rock), unit(game, "A3").z) == ((17, 10), 0)
    wide = battle([hero()], terrain=[box(11, 7, 12, 13.1, height=6)])
    indoors = battle([hero(16, 20)], buildings=[house()])
    assert refusal(wide, feat("move-terrain")) == refusal(indoors, feat("move-terrain")) == rule


@pytest.mark.rule("brikwars.feat.move-terrain")
def test_failing_to_move_terrain_stuns():
    game = battle([hero()], terrain=[ROCK])
    rock = terrain_at(game, 12, 10)
    fail(game, feat("move-terrain", feature=rock, to=[15, 10]))
    assert (state(game, "A1"), at(game, rock)) == ("stunned", (12, 10))


@pytest.mark.rule("brikwars.feat.inspire", "brikwars.civilian.control")
@pytest.mark.parametrize(("outcome", "seat"), [(succeed, 0), (fail, 1)])
def test_civilians_within_eight_inches_obey_until_the_end_of_his_next_turn(outcome, seat):
    rules = {"brikwars.civilian.control": 2}
    game = outcome(battle([hero()], civilians=[[19, 10], [10, 19.1]], rules=rules), feat("inspire"))
    assert (unit(game, "n1").seat, unit(game, "n2").seat) == (seat, -1)
    play(game, END, END, {"action": "leave"})
    assert (game.battlefield.round, unit(game, "n1").seat) == (2, seat)
    assert unit(play(game, END), "n1").seat == -1


HOAGIE = {"action": "feat", "piece": "A1", "works": "destroy", "works-piece": "B1"}


@pytest.mark.rule("brikwars.feat.free-form")
@pytest.mark.parametrize(("dice", "states"), [((3, 3), "fine dead"), ((2, 3), "stunned fine")])
def test_any_other_feat_is_agreed_and_then_contested(dice, states):
    ruling = HOAGIE | {"fails": "stun", "fails-piece": "A1"}
    game = play(agree(script(gunfight(), *dice), **ruling), OBJECT)
    assert f"{state(game, 'A1')} {state(game, 'B1')}" == states
    assert refusal(game, leap(10, 20)) == PER_TURN
    with pytest.raises(IllegalAnswer):
        agree(game, **ruling)


def test_a_feat_is_chosen_and_aimed_on_the_board():
    screen = Screen(battle([hero()], walls=[WALL])).tap("A1").tap("Stupendous Feat")
    assert screen.tap("Leap").ground(20, 12).answer == leap(20, 12)
    assert asked(screen.tap("Go ahead").game) == (1, "feat")

    screen = Screen(battle([hero()], walls=[WALL])).tap("A1").tap("Stupendous Feat")
    segment = terrain_at(screen.game, 11, 10)
    screen.press(screen.node(segment).hotspot)
    assert screen.answer == feat("punch-wall", wall=segment)


@pytest.mark.parametrize(("x", "name"), [(14, "move-again"), (22, "leap")])
def test_a_tap_on_the_ground_picks_the_feat_that_gets_there(x, name):
    screen = Screen(battle([hero()])).tap("A1").tap("Stupendous Feat")
    assert screen.ground(x, 10).answer == feat(name, to=[x, 10])


def test_a_hero_who_has_attacked_attacks_again_with_a_tap():
    game = play(script(gunfight(), 1), attack("A1", "gyro-rifle", "B1"))
    answer = Screen(game).tap("A1").tap("B2").answer
    assert (answer["feat"], answer["target"]) == ("attack-again", "B2")


def greedy(game):
    return TITLE.heuristic(game, game.decision.seat, Random(0))


def test_greedy_attacks_again_and_objects():
    game = play(script(gunfight(), 1), attack("A1", "gyro-rifle", "B1"))
    assert greedy(game)["feat"] == "attack-again"
    assert greedy(play(game, greedy(game))) == OBJECT


def test_greedy_leaps_to_an_enemy_that_it_cannot_walk_to_and_treats_the_fallen():
    game = battle([hero(10, 10, "katana")], [fig(28, 10, facing=NORTH)])
    assert greedy(play(game, greedy(game)))["feat"] == "leap"
    game = casualty("B1")
    game.battlefield.tally("A1", halted=True)
    while (answer := greedy(game)).get("unit") == "A3":
        play(game, answer)
    assert answer == AID
    assert mark_of(succeed(game, answer).battlefield.things["A2"], "saved")
