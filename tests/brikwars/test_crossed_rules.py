"""Places where the rules of two topics meet."""

import pytest

from tests.brikwars.brawl_kit import duel
from tests.brikwars.kit import (
    EAST,
    END,
    NEXT,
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
    script,
    state,
    unit,
    unrolled,
    volley,
)
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.combat.damage import lessened
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.pieces import Mark, mark_of

FALL, HELD = "brikwars.object.fall", "brikwars.close.held"
FLIGHT = Mark("flight-potion", turns=3)
BUSY = ("shield", "knife")
"""A unit with these in its hands is not asked to catch."""
SPARE = fig(47, 35, facing=EAST)


def agree(game, action, piece, seats=(1,), **more):
    ruling = {"action": action, "piece": piece, **more}
    game.submit(0, {"command": "propose", "ruling": ruling, "note": "Test."})
    for seat in seats:
        game.submit(seat, {"command": "consent", "agree": True})
    return game


def airlift(flight=FLIGHT):
    """A1 has grabbed B1 and flown 3" straight up, which is one full story."""
    red, blue = [fig(10, 10), fig(1, 35)], [fig(11.2, 10, *BUSY, facing=EAST), SPARE]
    game = alter(battle(red, blue, dice=[6, 2]), "A1", marks=(flight,))
    play(
        game, order("A1", "grab", target="B1"), END, END, order("A1", "move", to=[10, 10], height=3)
    )
    assert unit(game, "B1").z == 3
    return game


def has_fallen(game, name):
    return (unit(game, name).z, unit(game, name).posture) == (0, "prone")


@pytest.mark.rule("brikwars.close.held", "brikwars.object.fall")
def test_a_fliers_captive_falls_when_it_is_let_go_or_wriggles_free():
    assert has_fallen(play(airlift(), order("A1", "let-go", target="B1")), "B1")
    game = play(script(airlift(), 5, 2), END, order("B1", "break-free", target="A1"))
    assert has_fallen(game, "B1")
    assert unit(game, "A1").z == 3


@pytest.mark.rule("brikwars.close.held", "brikwars.object.fall")
@pytest.mark.parametrize("mishap", ["stun", "destroy", "remove"])
def test_a_fliers_captive_falls_when_the_flier_is_hit(mishap):
    assert has_fallen(agree(airlift(), mishap, "A1"), "B1")


@pytest.mark.rule("brikwars.close.held", "brikwars.object.fall")
def test_a_captive_stays_up_while_its_holder_flies_and_falls_with_it():
    game = agree(airlift(Mark("flight-potion", turns=2)), "remove", "A2")
    assert unit(game, "B1").z == 3
    play(game, END)
    assert has_fallen(game, "A1")
    assert has_fallen(game, "B1")


@pytest.mark.rule("brikwars.object.lift", "brikwars.object.fall")
def test_a_bearer_falls_with_an_unconscious_friend_and_keeps_hold_of_it():
    tower = box(8, 8, 14, 14, height=8, armor="1d10")
    game = alter(battle([fig(10, 10), fig(11.2, 10)], terrain=[tower]), "A2", stun=2)
    agree(play(game, order("A1", "lift", load="A2")), "destroy", "g1")
    assert has_fallen(game, "A1")
    assert at(game, "A1") == (10, 10)
    assert mark_of(unit(game, "A2"), "carried").of == "A1"


@pytest.mark.rule("brikwars.object.fall")
def test_a_unit_on_a_crate_comes_down_with_the_crate():
    tower, crate = box(8, 8, 14, 14, height=4, armor="1d10"), {"kind": "crate", "at": [10, 10]}
    game = play(battle([fig(11.5, 10)], terrain=[tower], objects=[crate]), move("A1", 10, 10))
    assert unit(game, "A1").z == 7 * 3 / 8
    assert unit(agree(game, "destroy", "g1"), "A1").z == 3 * 3 / 8


@pytest.mark.rule("brikwars.attack.opportunity-timing", "brikwars.object.fall")
def test_a_mover_does_not_climb_onto_what_a_stray_shot_has_just_destroyed():
    game = battle(
        [fig(10, 10)],
        [fig(17, 10, "revolver")],
        objects=[{"kind": "crate", "at": [11.5, 10]}],
        rules={"brikwars.ranged.near-miss": True},
        dice=[2, 5, 2],
    )
    play(game, move("A1", 11.5, 10), {"action": "all"}, {"action": "strike", "target": "o1"})
    assert not game.battlefield.has("o1")
    assert (at(game, "A1"), unit(game, "A1").z) == ((11.5, 10), 0)


@pytest.mark.rule("brikwars.move.liquid", "brikwars.object.collision-knockback")
def test_a_diver_that_is_knocked_out_of_its_pool_is_washed_ashore():
    pool = box(5, 5, 11.5, 15, flags=["liquid"], depth=6)
    game = battle([fig(10, 10)], [fig(11.2, 10, facing=EAST)], terrain=[pool])
    play(alter(game, "B1", z=-1), order("A1", "ram", target="B1"))
    assert (at(game, "B1"), unit(game, "B1").z) == ((12.2, 10), 0)


@pytest.mark.rule("brikwars.fire.extinguish")
def test_nobody_rolls_in_the_dirt_in_mid_air():
    game = alter(battle([fig(10, 10)]), "A1", marks=(FLIGHT, Mark("burning", amount=1)), z=3)
    assert refusal(game, order("A1", "roll-around")) == "brikwars.fire.extinguish"
    play(alter(game, "A1", z=0), order("A1", "roll-around"))
    assert mark_of(unit(game, "A1"), "burning") is None


@pytest.mark.rule("brikwars.object.trapped")
def test_a_trapped_unit_cannot_even_sit_up():
    game = battle([fig(10, 10)], objects=[{"at": [12, 10], "mass": 5}])
    alter(game, "A1", posture="prone", marks=(Mark("trapped", "o1"),))
    assert refusal(game, order("A1", "get-down", posture="sitting")) == "brikwars.object.trapped"


@pytest.mark.rule("brikwars.object.mass")
def test_a_blok_weighs_one_blok_whatever_its_armor():
    game = battle([fig(5, 5)], objects=[{"kind": "blok", "at": [9, 9], "armor": "3d10"}])
    assert profile(game, "o1").mass == 1


@pytest.mark.rule("brikwars.ranged.missed-by")
def test_a_stray_blast_cannot_burst_on_the_far_end_of_some_large_terrain():
    """The meadow passes 1" from the target, but a shot would burst on it beside the firer."""
    game = battle(
        [fig(5, 10, "siege-rifle")],
        [fig(15, 10), SPARE],
        terrain=[box(2, 11, 20, 20, flags=["flammable"]), box(15.6, 9, 16.4, 9.6, height=3)],
        rules={"brikwars.ranged.near-miss": True},
        dice=[profile(battle([fig(5, 5, "siege-rifle")]), "A1").modes[0].ur - 1],
    )
    play(game, attack("A1", "siege-rifle", "B1"))
    assert 'within 2"' in game.decision.prompt
    assert refusal(game, {"action": "strike", "target": "g1"}) == "brikwars.ranged.missed-by"
    assert {"action": "strike", "target": "g2"} in game.decision.candidates


@pytest.mark.rule("brikwars.damage.cumulative", "brikwars.attack.opportunity")
def test_opportunity_fire_in_the_middle_of_a_volley_has_a_pool_of_its_own():
    """A2's knife falls short, A3 runs for it, and B2 fires three cumulative shots at A3."""
    red = [fig(5, 10, "revolver"), fig(4, 12, "knife"), fig(8, 15)]
    blue = [fig(13, 10, *BUSY, facing=EAST), fig(8, 20, "machine-pistol", "shield", facing=NORTH)]
    game = battle(red, blue, dice=[5, 2])
    play(game, volley("B1", "A1", "A2", A2="knife-thrown"), {"action": "catch", "unit": "A3"})
    assert asked(game) == (1, "opportunity")
    fire = {"action": "fire", "units": ["B2"], "B2": "machine-pistol-auto-cumulative"}
    # One shot hits, and its 6 kills A3. The Revolver's 2 then does nothing to B1.
    play(script(game, 6, 1, 1, 6, 2), fire)
    assert (state(game, "A3"), state(game, "B1"), unrolled(game)) == ("dead", "fine", [])
    assert [dice for label, dice in rolls(game) if label == "Damage Roll"] == [(6,), (6,)]


@pytest.mark.rule("brikwars.skill.fast-target", "brikwars.turn.simultaneous")
def test_when_units_alternate_a_runner_is_a_fast_target_until_its_next_go():
    red = [fig(5, 10, "revolver", facing=NORTH), fig(5, 30)]
    rules, shot = {"brikwars.turn.simultaneous": True}, attack("A1", "revolver", "B1")
    game = battle(red, [fig(18, 10, "jetpack"), SPARE], rules=rules, dice=[5, 2])
    play(game, END, move("B1", 11, 10), END)
    assert (game.round, asked(game)) == (2, (0, "orders"))
    assert facts(game, shot)["Fast target"].value == "−1"
    play(game, move("A2", 6, 30), NEXT)
    assert "Fast target" not in facts(play(game.copy(), END), shot)
    assert "Fast target" not in facts(play(game, move("B1", 11, 11), NEXT), shot)


@pytest.mark.rule("brikwars.victory.surrender", "brikwars.equipment.container")
def test_a_player_who_surrenders_in_mid_throw_is_asked_nothing_even_with_secrets_about():
    red = [fig(5, 10, "knife"), fig(1, 1, "container")]
    game = battle(red, [fig(9, 10)], [SPARE], dice=[4])
    assert game.battlefield.has_secrets
    assert asked(play(game, attack("A1", "knife-thrown", "B1"))) == (1, "catch")
    game.submit(1, {"command": "concede"})
    assert asked(game) == (0, "orders")


@pytest.mark.rule("brikwars.victory.surrender", "brikwars.turn.simultaneous")
def test_a_player_who_surrenders_in_the_middle_of_a_go_is_not_asked_to_finish_it():
    game = battle([fig(5, 5)], [fig(20, 20)], [SPARE], rules={"brikwars.turn.simultaneous": True})
    play(game, move("A1", 6, 5)).submit(0, {"command": "concede"})
    assert asked(game) == (1, "orders")


@pytest.mark.rule("brikwars.victory.surrender")
def test_someone_else_throws_the_real_dice_of_a_player_who_has_left():
    setup = battle([fig(5, 5)], [fig(20, 20)], [SPARE]).setup
    assert [setup.roller_for(seat, gone=(0,)) for seat in range(3)] == [1, 1, 2]


@pytest.mark.rule("brikwars.turn.simultaneous")
def test_a_volley_cannot_follow_an_attack_or_a_death_in_the_same_go():
    red = [fig(5, y, "revolver") for y in (8, 10, 12)]
    game = battle(red, [fig(11, 10)], rules={"brikwars.turn.simultaneous": True}, dice=[2])
    assert "volley" in [each.name for each in game.decision.actions]
    bereaved = agree(play(game.copy(), move("A1", 5, 7)), "destroy", "A1")
    assert [each.name for each in bereaved.decision.actions] == ["next", "end"]
    play(game, attack("A1", "revolver", "B1"))
    assert asked(game) == (0, "orders")
    assert "volley" not in [each.name for each in game.decision.actions]


@pytest.mark.rule("brikwars.object.trapped", "brikwars.close.held")
def test_a_friend_can_pull_a_trapped_unit_clear():
    game = battle([fig(10, 10), fig(8.8, 10)], objects=[{"at": [12, 10], "mass": 5}])
    alter(game, "o1", at=(10.4, 10), marks=(Mark("pinning", "A1"),))
    alter(game, "A1", posture="prone", marks=(Mark("trapped", "o1"),))
    play(game, order("A2", "grab", target="A1"), END, END, move("A2", 6, 10))
    assert mark_of(unit(game, "A1"), "trapped") is None


@pytest.mark.rule("brikwars.move.liquid", "brikwars.object.fall")
def test_a_diver_in_a_raised_pool_stays_down_when_the_table_is_disturbed():
    tank = box(5, 5, 20, 15, height=8, flags=["liquid"], depth=6)
    game = battle([fig(10, 10)], [fig(40, 30), SPARE], terrain=[tank])
    play(game, order("A1", "dive", depth=0.5))
    assert unit(agree(game, "remove", "B1"), "A1").z == 2.5


def matches_its_standing_order(game):
    (standing,) = [each for each in TITLE.standing_orders if each.topic == game.decision.topic]
    return {name for name, _ in standing.always} == {each.name for each in game.decision.actions}


@pytest.mark.rule("brikwars.weapon.trident", "brikwars.ranged.small-target")
def test_the_rare_questions_have_standing_orders_that_answer_them():
    game = play(duel(["trident"], ["knife"], dice=[6]), attack("A1", "trident", "B1"))
    assert asked(game) == (0, "disarm")
    assert matches_its_standing_order(game)
    bottle, rules = {"kind": "bottle", "at": [9, 10]}, {"brikwars.ranged.small-target": True}
    game = battle([fig(5, 10, "revolver")], objects=[bottle], rules=rules, dice=[5])
    assert asked(play(game, attack("A1", "revolver", "o1"))) == (1, "small-target")
    assert matches_its_standing_order(game)


@pytest.mark.rule("brikwars.skill.fast-attacker", "brikwars.attack.opportunity")
def test_a_run_in_its_own_turn_does_not_spoil_a_units_opportunity_fire():
    game = play(battle([fig(2, 10, "revolver", "jetpack")], [fig(15, 10)]), move("A1", 9, 10))
    assert facts(game, attack("A1", "revolver", "B1"))["Fast attacker"].value == "−1"
    shot = facts(play(game, END, move("B1", 14, 10)), {"action": "all"})
    assert "Opportunity Fire" in shot
    assert "Fast attacker" not in shot


@pytest.mark.rule("brikwars.damage.permanent")
def test_permanent_damage_adds_nothing_to_harm_that_is_not_an_attack():
    game = alter(battle([fig(5, 5)]), "A1", marks=(Mark("permanent-damage", amount=3),))
    assert state(agree(game, "damage", "A1", dice=0, sides=6, plus=5), "A1") == "fine"


@pytest.mark.rule("brikwars.dice.critical-contest", "brikwars.cover.hidden")
def test_a_critical_win_against_stronger_cover_leaves_one_point():
    assert lessened(6, 0, 9) == (1, 0)


@pytest.mark.rule("brikwars.close.counterattack")
def test_a_friend_does_not_strike_back():
    game = battle([fig(10, 10, "knife"), fig(11.2, 10, "knife")], dice=[1])
    assert asked(play(game, attack("A1", "knife", "A2"))) == (0, "orders")


@pytest.mark.rule("brikwars.object.push-rolling")
def test_a_moving_object_cannot_be_steered():
    game = battle([fig(10, 10)], objects=[{"kind": "barrel", "at": [11.2, 10]}])
    swerve = order("A1", "push", thing="o1", course="afresh", heading=90, speed=2)
    game.copy().answer(swerve)
    alter(game, "o1", marks=(Mark("rolling"), Mark("coasting", amount=2)))
    assert refusal(game, swerve) == "brikwars.object.push-rolling"


@pytest.mark.rule("brikwars.turn.upkeep")
def test_what_a_defeated_player_set_rolling_goes_on_at_the_start_of_the_round():
    game = battle([fig(5, 5)], [fig(5, 30)], [SPARE], objects=[{"kind": "barrel", "at": [20, 10]}])
    alter(game, "o1", seat=1, marks=(Mark("rolling"), Mark("coasting", amount=3)))
    play(agree(game, "destroy", "B1", seats=(1, 2)), END, END)
    assert (game.round, at(game, "o1")) == (2, (22, 10))


@pytest.mark.rule("brikwars.object.fall")
def test_a_horse_that_settles_does_not_make_room_for_its_own_rider():
    game = battle([fig(10, 10, type="horse", carries=[{"type": "trooper"}])])
    assert game.battlefield.carrier("A2") == "A1"
    (roll_off,) = Settle("A1").apply(game.battlefield)
    assert not roll_off.apply(game.battlefield)
    assert at(game, "A1") == (10, 10)
