"""Pacifists, Timmys, Kamikazes and Pilots (§ 7.2.4, 7.2.5, 7.2.8, 7.2.9)."""

import pytest

from tests.brikwars.armies import broken, verdict
from tests.brikwars.army_kit import kill
from tests.brikwars.garage import vehicle
from tests.brikwars.kit import (
    END,
    NORTH,
    alter,
    asked,
    attack,
    battle,
    box,
    facts,
    fig,
    move,
    order,
    play,
    refusal,
    rolls,
    script,
    state,
    transcript,
    unit,
    wall,
)
from wartable.engine import IllegalAnswer

PACIFISM, TIMMY = "brikwars.specialty.pacifism", "brikwars.troop.timmy"
BOMB, TRIGGER = "brikwars.specialty.kamikaze-bomb", "brikwars.specialty.kamikaze-trigger"
PILOTING, REQUIRED = "brikwars.specialty.piloting", "brikwars.specialty.pilot-required"
TIMMYS = {"brikwars.troop.timmy.enabled": True}
DETONATE = order("A1", "detonate")
BLAST = (10, 10, 10, 6)


@pytest.mark.rule("brikwars.specialty.pacifism")
def test_a_pacifist_harms_nobody_in_his_own_turn_but_may_pick_up_a_friend():
    red = [fig(10, 10, "gyro-pistol", type="laborer"), fig(10, 11.2)]
    game = battle(red, [fig(11.2, 10)])
    for answer in (
        attack("A1", "gyro-pistol", "B1"),
        order("A1", "ram", target="B1"),
    ):
        assert refusal(game, answer) == PACIFISM
    assert refusal(game, order("A1", "grab", target="B1"))
    game.decision.check(order("A1", "grab", target="A2"))
    sapper = battle([fig(10, 10, "mk1-charge", type="laborer")])
    charge = order("A1", "set-charge", charge="mk1-charge", target="ground", timer=2)
    assert refusal(sapper, charge) == PACIFISM


@pytest.mark.rule("brikwars.specialty.pacifism")
def test_a_pacifist_takes_no_opportunity_fire():
    game = battle([fig(10, 10)], [fig(16, 10, "gyro-rifle", type="laborer")])
    assert asked(play(game, move("A1", 12, 10))) == (0, "orders")


@pytest.mark.rule("brikwars.specialty.pacifism")
@pytest.mark.parametrize(("cornered", "topic"), [(False, "orders"), (True, "counterattack")])
def test_a_pacifist_strikes_back_only_at_the_end_of_a_blind_alley(cornered, topic):
    alley = [box(5, 8, 14, 9.4, height=12), box(5, 10.6, 14, 12, height=12)]
    end = [box(11.7, 9.4, 14, 10.6, height=12)] * cornered
    blue = [fig(11.1, 10, "knife", type="laborer")]
    game = battle([fig(10, 10, "knife")], blue, terrain=alley + end, dice=[1])
    assert asked(play(game, attack("A1", "knife", "B1")))[1] == topic


@pytest.mark.rule("brikwars.troop.timmy")
def test_a_timmy_is_an_optional_laborer_for_one_point():
    assert broken({"type": "timmy"}) == [TIMMY]
    sold = verdict({"type": "timmy"}, rules=TIMMYS)
    assert (sold.legal, sold.cost) == (True, 1)
    line = battle([fig(5, 5, type="timmy")], rules=TIMMYS).battlefield.profile("A1").line
    assert (line.move, str(line.armor), str(line.skill), line.power) == (6, "1d6−1", "1d6−1", 2)


@pytest.mark.rule("brikwars.troop.timmy")
def test_a_soldier_must_attack_the_nearest_timmy_even_his_own():
    red = [fig(10, 10, "gyro-rifle"), fig(10, 14, type="timmy"), fig(10, 3, type="timmy")]
    game = battle(red, [fig(14, 10)], rules=TIMMYS, dice=[5, 5, 5, 2, 2, 2, 1])
    assert refusal(game, attack("A1", "gyro-rifle", "B1")) == TIMMY
    assert refusal(game, attack("A1", "gyro-rifle", "A3")) == TIMMY
    assert state(play(game, END), "A2") == "dead"


@pytest.mark.rule("brikwars.troop.timmy")
def test_one_out_of_range_makes_for_him_unless_a_wall_hides_him():
    red, blue = [fig(10, 10, "knife")], [fig(25, 10, type="timmy")]
    game = battle(red, blue, rules=TIMMYS)
    assert refusal(game, move("A1", 7, 10)) == TIMMY
    assert unit(play(game, END), "A1").at == pytest.approx((15, 10), abs=0.05)
    hidden = battle(red, blue, rules=TIMMYS, walls=[wall((20, 5), (20, 15), height=8)])
    play(hidden, move("A1", 7, 10))


@pytest.mark.rule("brikwars.troop.timmy")
def test_a_technik_bears_his_timmys_until_someone_else_attacks_one():
    red = [fig(10, 10, "tools", type="technik"), fig(10, 13, type="timmy")]
    game = battle(red, [fig(16, 13, "gyro-rifle", facing=NORTH)], rules=TIMMYS, dice=[1])
    play(game, move("A1", 10, 8), END, attack("B1", "gyro-rifle", "A2"))
    assert refusal(game, move("A1", 10, 6)) == TIMMY


@pytest.mark.rule("brikwars.troop.timmy", "brikwars.specialty.medikal-patients")
@pytest.mark.parametrize("kind", ["timmy", "kamikaze"])
def test_no_medik_treats(kind):
    game = battle([fig(2, 10, type="medik"), fig(20, 10, type=kind)], rules=TIMMYS)
    alter(kill(game, "A2"), "A1", at=(18.9, 10))
    with pytest.raises(IllegalAnswer, match=r"No Medik treats|not enough of"):
        game.answer(order("A1", "treat", patient="A2"))


@pytest.mark.rule("brikwars.specialty.kamikaze-bomb")
def test_a_kamikaze_who_is_shot_explodes_and_sets_off_the_next():
    blue = [fig(20, 10, type="kamikaze"), fig(22, 10, type="kamikaze"), fig(47, 35)]
    game = battle([fig(10, 10, "gyro-rifle")], blue, dice=[6, 5, 2, 5, 5, 5, 3, 2])
    shot = attack("A1", "gyro-rifle", "B1")
    assert "3d10+1d6" in facts(game, shot)["If it dies"].value
    play(game, shot)
    assert sorted(rolls(game)[-2][1]) == sorted(BLAST)
    assert state(game, "B2") == "dead"
    assert sum("The bomb of" in line for line in transcript(game)) == 2


@pytest.mark.rule("brikwars.specialty.kamikaze-bomb")
def test_being_knocked_out_does_not_set_it_off():
    game = alter(battle([fig(10, 10, type="kamikaze"), fig(2, 2)], dice=[1]), "A1", stun=2)
    assert state(play(game, END), "A1") == "unconscious"


@pytest.mark.rule("brikwars.specialty.kamikaze-trigger")
def test_he_sets_it_off_on_at_most_half_his_move_and_in_place_of_attacking():
    def after(*answers):
        red = [fig(10, 10, "gyro-pistol", type="kamikaze"), fig(2, 2)]
        return play(battle(red, [fig(16, 10), fig(47, 35)]), *answers)

    assert refusal(after(move("A1", 14.1, 10)), DETONATE) == TRIGGER
    shot = play(script(after(move("A1", 14, 10)), 1), attack("A1", "gyro-pistol", "B1"))
    assert refusal(shot, DETONATE) == "brikwars.attack.allowance"
    game = play(script(after(move("A1", 14, 10)), 5, 5, 5, 3, 5, 5, 5, 3), DETONATE)
    assert (state(game, "A1"), state(game, "B1")) == ("dead", "dead")


@pytest.mark.rule("brikwars.specialty.kamikaze-trigger")
@pytest.mark.parametrize(("depth", "fate"), [(0.5, "fine"), (2, "dead")])
def test_it_goes_off_if_he_ends_a_turn_with_his_head_under_water(depth, fate):
    pool = box(5, 5, 15, 15, flags=["liquid"], depth=12)
    game = battle([fig(10, 10, type="kamikaze"), fig(30, 2)], terrain=[pool])
    assert state(play(game, order("A1", "dive", depth=depth), END), "A1") == fate


def gun_car(driver, **more):
    game = battle([fig(5, 5, type=driver)], [fig(20, 10, facing=NORTH), fig(47, 35)], dice=[1] * 9)
    vehicle(game, 10, 10, "mk1-laser", "mk2-laser", crew="A1", **more)
    return game


@pytest.mark.rule("brikwars.specialty.piloting")
def test_a_pilot_steers_and_fires_every_weapon():
    game = play(gun_car("pilot"), order("A1", "drive", speed=3))
    play(game, attack("A1", "all-guns", "B1"))
    assert [label for label, _ in rolls(game)] == ["Attack Roll"] * 2


@pytest.mark.rule("brikwars.specialty.piloting")
def test_another_driver_either_steers_or_fires():
    game, drive = gun_car("trooper"), order("A1", "drive", speed=3)
    assert any(fact.rule == PILOTING for fact in game.preview(drive))
    assert refusal(play(game, drive), attack("A1", "mk1-laser", "B1")) == PILOTING


@pytest.mark.rule("brikwars.specialty.piloting")
def test_holding_course_and_speed_he_fires_one_type_of_weapon():
    game = gun_car("trooper")
    assert refusal(game, attack("A1", "all-guns", "B1")) == PILOTING
    first, second = attack("A1", "mk1-laser", "B1"), attack("A1", "mk2-laser", "B1")
    assert refusal(play(game, first), second)
    play(gun_car("pilot"), first, second)
    cruising = play(gun_car("trooper", speed=3), order("A1", "drive", speed=3))
    cruising.decision.check(attack("A1", "mk1-laser", "B1"))


@pytest.mark.rule("brikwars.specialty.pilot-required")
def test_only_an_armed_vehicle_must_start_with_a_pilot():
    def car(crew, *gear):
        size = {"length": 10, "width": 6}
        return {"type": "ground", "spec": size, "gear": list(gear), "carries": [crew]}

    assert broken(car({"type": "trooper"}, "gyro rifle")) == [REQUIRED]
    assert not broken(car({"type": "trooper"}))
    assert not broken(car({"type": "pilot"}, "gyro rifle"))
    assert not broken(car({"type": "hero", "traits": ["piloting"]}, "gyro rifle"))
