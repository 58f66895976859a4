"""Falls, drops, knockback and collisions (§ 3.6.4, 3.6.5)."""

import pytest

from tests.brikwars.kit import (
    EAST,
    END,
    WEST,
    alter,
    at,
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
    state,
    transcript,
    unit,
    unrolled,
    wall,
)
from wartable.games.brikwars.physics.collisions import collision_speed
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.physics.motion import Motion
from wartable.games.brikwars.physics.shoving import Shove
from wartable.games.brikwars.pieces import BRIK, STORY

FALL, DROP = "brikwars.object.fall", "brikwars.object.drop"
SPEED, DAMAGE = "brikwars.object.collision-speed", "brikwars.object.collision-damage"
KNOCKBACK, DICE = "brikwars.object.collision-knockback", "brikwars.object.impact-dice"
SPARE = fig(1, 35)


def run(game, *steps):
    game._machine.run(steps)
    return game


def fall(height, *gear, launched=False, **more):
    game = alter(battle([fig(5, 5, *gear), SPARE], **more), "A1", z=height)
    return run(game, Settle("A1", launched))


@pytest.mark.rule("brikwars.object.fall")
@pytest.mark.parametrize(
    ("stories", "posture"), [(0.9, "standing"), (1, "prone"), (5.9, "prone"), (6, None)]
)
def test_a_fall_ends_at_once_and_does_a_point_for_each_full_story(stories, posture):
    faller = fall(stories * STORY).battlefield.units.get("A1")
    assert (faller and (faller.z, faller.posture)) == (posture and (0, posture))


@pytest.mark.rule("brikwars.object.fall", "brikwars.object.drop")
def test_a_faller_does_as_much_to_whoever_is_underneath():
    game = alter(battle([fig(5, 5), SPARE], [fig(9, 5), fig(40, 5)]), "A1", at=(9, 5), z=6 * STORY)
    run(game, Settle("A1"))
    assert (state(game, "A1"), state(game, "B1")) == ("dead", "dead")


@pytest.mark.rule("brikwars.object.fall")
def test_a_faller_that_survives_ends_up_beside_the_unit_it_hit():
    game = alter(battle([fig(5, 5)], [fig(9, 5)]), "A1", at=(9, 5), z=STORY)
    assert run(game, Settle("A1")).battlefield.touching("A1", "B1")
    assert at(game, "A1") != (9, 5)


@pytest.mark.rule("brikwars.object.fall")
def test_whoever_stood_on_a_destroyed_wall_falls():
    game = battle(
        [fig(5, 5, "revolver")], [fig(20, 20)], walls=[wall((9, 4), (9, 6), armor="1")], dice=(4, 4)
    )
    play(alter(game, "B1", at=(9, 5), z=STORY), attack("A1", "revolver", "w1"))
    assert (unit(game, "B1").z, unit(game, "B1").posture) == (0, "prone")


@pytest.mark.rule("brikwars.object.impact-dice")
def test_with_impact_dice_each_point_of_a_fall_is_a_die():
    game = fall(2 * STORY, rules={DICE: True}, dice=(2, 4))
    assert (state(game, "A1"), unrolled(game)) == ("dead", [])
    assert state(fall(2 * STORY, rules={DICE: True}, dice=(2, 3)), "A1") == "fine"


@pytest.mark.rule("brikwars.equipment.parachute")
def test_an_antigrav_parachute_works_from_any_height_and_is_kept():
    for stories in (1, 9):
        faller = unit(fall(stories * STORY, "parachute"), "A1")
        assert (faller.z, faller.posture, len(faller.gear)) == (0, "standing", 1)


@pytest.mark.rule("brikwars.equipment.parachute")
@pytest.mark.parametrize(
    ("stories", "launched", "opens"), [(2, False, False), (3, False, True), (1, True, True)]
)
def test_a_cloth_parachute_works_once_from_a_great_height(stories, launched, opens):
    faller = unit(fall(stories * STORY, "parachute", tl=4, launched=launched), "A1")
    assert (faller.posture, len(faller.gear)) == (("standing", 0) if opens else ("prone", 1))
    assert unit(fall(0, "parachute", tl=4), "A1").cp == unit(fall(0, "parachute"), "A1").cp == 7


@pytest.mark.rule("brikwars.blast.knockback")
@pytest.mark.parametrize(("brix", "x", "z"), [(2, 9, 2 * BRIK), (3, 7.5, 0)])
def test_knockback_stops_at_anything_over_two_brix(brix, x, z):
    game = run(battle([fig(5, 5)], terrain=[box(8, 0, 12, 10, height=brix)]), Shove("A1", 0, 4))
    assert (at(game, "A1"), unit(game, "A1").z) == ((x, 5), z)


@pytest.mark.rule("brikwars.blast.knockback")
def test_knockback_stops_at_units_wall_joints_and_the_table_edge():
    game = battle([fig(5, 5), fig(8, 5), fig(5, 12)], walls=[wall((8, 10), (8, 14))])
    run(game, Shove("A1", 0, 9), Shove("A2", 270, 9), Shove("A3", 0, 9), Shove("w1", 0, 1))
    assert (at(game, "A1"), at(game, "A2")) == ((7, 5), (8, 0.5))
    assert (at(game, "A3"), at(game, "w1")) == ((7.5 - 1 / 6, 12), (8, 11))


@pytest.mark.rule("brikwars.blast.knockback", "brikwars.object.fall")
def test_knockback_over_a_ledge_is_a_fall():
    game = run(battle([fig(5, 5)], terrain=[box(0, 0, 6, 10, height=6)]), Shove("A1", 0, 3))
    assert (at(game, "A1"), unit(game, "A1").z, unit(game, "A1").posture) == ((8, 5), 0, "prone")


@pytest.mark.rule("brikwars.object.collision-speed")
@pytest.mark.parametrize(
    ("heading", "speed"), [(0, 7), (44, 7), (45, 10), (90, 10), (135, 10), (136, 13), (316, 7)]
)
def test_collision_speed_by_the_angle_between_the_two(heading, speed):
    assert collision_speed(Motion(0, 10), Motion(heading, 3)) == speed
    assert collision_speed(Motion(heading, 3), Motion(0, 10)) == speed
    assert collision_speed(Motion(0, 10), Motion(heading, 0)) == 10


def ram(target="B1"):
    return order("A1", "ram", target=target)


@pytest.mark.rule("brikwars.object.collision-speed", "brikwars.object.collision-knockback")
def test_a_ram_is_an_attack_at_full_speed_with_no_roll():
    game = play(battle([fig(5, 5, "revolver")], [fig(7, 5, facing=EAST)]), ram())
    assert rolls(game) == []
    assert game.battlefield.place("A1") == pytest.approx((6, 5), abs=0.02)
    assert at(game, "B1") == (8, 5)
    assert refusal(game, attack("A1", "revolver", "B1")) == "brikwars.attack.allowance"


@pytest.mark.rule("brikwars.object.collision-speed")
@pytest.mark.parametrize(("start", "speed"), [((13, 5), 10), ((8, 10), 5), ((6.5, 5), 3.5)])
def test_a_ram_meets_the_targets_latest_move(start, speed):
    game = play(battle([fig(5, 5, facing=WEST)], [fig(*start)]), END, move("B1", 8, 5), END)
    assert facts(game, ram())["Collision"].value.startswith(f'{speed}"')


@pytest.mark.rule("brikwars.object.collision-speed")
def test_a_rammer_must_be_able_to_get_there():
    game = battle([fig(5, 5)], [fig(12, 5), fig(5, 7)])
    assert refusal(game, ram()) == "brikwars.move.allowance"


@pytest.mark.rule("brikwars.object.collision-damage")
def test_under_five_inches_is_only_a_bump():
    game = play(battle([fig(5, 5, "quiver")], [fig(7, 5, facing=EAST)]), ram())
    assert at(game, "B1") == (7, 5)
    assert any("just a bump" in line for line in transcript(game))


@pytest.mark.rule("brikwars.object.collision-damage", "brikwars.object.collision-knockback")
@pytest.mark.parametrize(("armor", "stands"), [("0", False), ("1", True)])
def test_a_soft_body_deals_half_but_knocks_back_in_full(armor, stands):
    """At 10" the multiplier is 2: the Trooper deals 1, and takes 2 for each Blok of the crate."""
    crate = {"at": [8, 5], "kind": "crate", "mass": 3, "armor": armor}
    game = play(battle([fig(5, 5, "jetpack"), SPARE], objects=[crate]), ram("o1"))
    assert state(game, "A1") == "dead"
    assert ("o1" in game.battlefield.things) is stands
    assert not stands or at(game, "o1") == (10, 5)


@pytest.mark.rule("brikwars.object.collision-damage", "brikwars.object.collision-knockback")
@pytest.mark.parametrize(
    ("armor", "x", "fate"), [("0", 10, "fine"), ("10", 8, "fine"), ("11", 8, "dead")]
)
def test_a_wall_has_the_mass_of_its_armor_and_moves_only_as_rubble(armor, x, fate):
    game = battle([fig(5, 5, "jetpack"), SPARE], walls=[wall((8, 4), (8, 6), armor=armor)])
    play(game, ram("w1"))
    assert (at(game, "w1"), state(game, "A1")) == ((x, 5), fate)


@pytest.mark.rule("brikwars.object.collision-damage")
@pytest.mark.parametrize(("armor", "survives"), [("1", False), ("2", True)])
def test_terrain_without_armor_is_ground_of_two_blox(armor, survives):
    barrel = {"at": [6, 5], "kind": "barrel", "armor": armor}
    game = battle([fig(5, 5)], objects=[barrel], terrain=[box(9, 0, 12, 10, height=6)])
    play(game, order("A1", "push", thing="o1", heading=0, speed=5))
    assert ("o1" in game.battlefield.things) is survives


@pytest.mark.rule("brikwars.object.impact-dice")
def test_with_impact_dice_a_collision_is_rolled_and_then_halved():
    game = battle(
        [fig(5, 5, "jetpack")],
        [fig(7, 5, facing=EAST), SPARE],
        rules={DICE: True},
        dice=(6, 5, 1, 2),
    )
    play(game, ram())
    assert (state(game, "B1"), unrolled(game), at(game, "B1")) == ("fine", [], (9, 5))


def on_a_cliff(x, *gear, mass=2, armor="", **more):
    """Three stories up, with its edge at x = 10."""
    rock = {"at": [8.5, 5], "mass": mass, "armor": armor}
    cliff = box(0, 0, 10, 10, height=18)
    blue = [fig(x, 5, "knife", "knife"), SPARE]
    game = battle([fig(9.5, 5, *gear), fig(1, 30)], blue, terrain=[cliff], objects=[rock], **more)
    return game if gear else play(game, order("A1", "lift", load="o1"))


def drop(weapon="load"):
    return order("A1", "drop-on", weapon=weapon, target="B1")


@pytest.mark.rule("brikwars.object.drop")
def test_a_dropped_load_does_its_mass_times_the_stories_to_both():
    game = on_a_cliff(13.5, armor="5", dice=(3,))
    assert facts(game, drop())["Kill"].chance == pytest.approx(4 / 6)
    play(game, drop())
    assert state(game, "B1") == "dead"
    assert "o1" not in game.battlefield.things
    assert game.battlefield.activation("A1").attacks == 1


@pytest.mark.rule("brikwars.object.drop")
def test_a_drop_has_a_usage_rating_of_three_and_an_inch_of_drift_a_story():
    assert refusal(on_a_cliff(13.6), drop()) == DROP
    game = play(on_a_cliff(13.5, dice=(2,)), drop())
    assert (state(game, "B1"), game.battlefield.things["o1"].z) == ("fine", 0)
    assert not unit(game, "B1").marks


@pytest.mark.rule("brikwars.object.drop")
def test_a_weightless_thing_is_dropped_for_its_thrown_damage():
    game = play(on_a_cliff(12, "katana", dice=(3, 3)), drop("katana-thrown"))
    assert (state(game, "B1"), unit(game, "A1").gear) == ("dead", ())


@pytest.mark.rule("brikwars.object.drop", "brikwars.weapon.explosives")
def test_a_dropped_bomb_explodes_and_is_used_up():
    # A 3 hits, and 1d10+3 beats AV 5 on a 3.
    game = on_a_cliff(12, "mk1 bomb", dice=(3, 3))
    assert "Blast" in facts(game, drop("mk1-bomb-thrown"))
    play(game, drop("mk1-bomb-thrown"))
    assert (state(game, "B1"), unit(game, "A1").gear) == ("dead", ())
    assert "MkI Bomb" not in [thing.name for thing in game.battlefield.things.values()]


@pytest.mark.rule("brikwars.object.drop")
def test_a_missed_drop_scatters():
    game = play(on_a_cliff(13, dice=(2,), rules={"brikwars.ranged.near-miss": True}), drop())
    assert (game.decision.seat, game.decision.topic) == (1, "near-miss")
