"""The light EMP and the Derpcannon, and being disabled or dimmed."""

import pytest

from tests.brikspace.kit import HAIR, Play, attacking, enemy, hulk, off, ship, torpedo, unit, wreck

HIT = (6, 6)
EMP, DERP = ship("Ajax", "frigate", "light emp"), ship("Ajax", "frigate", "derpcannon")
SPARE = enemy("Cutter", "frigate", "mine")
"""Gives seat 1 something to be asked about in every phase."""


@pytest.mark.rule("brikspace.special.light-emp")
@pytest.mark.parametrize(
    ("dice", "disabled"), [((3, 2), False), ((3, 3, 4), False), ((3, 3, 5), True)]
)
def test_an_emp_disables_if_its_strength_is_above_the_armor(dice, disabled):
    play = attacking(EMP, enemy(at=off(6)), SPARE)
    play.shoot(*dice)
    assert (bool(play["Brig"].disabled), play.lost("Brig")) == (disabled, 0)


@pytest.mark.rule("brikspace.special.derpcannon")
@pytest.mark.parametrize(("dice", "dimmed"), [((3, 3), False), ((3, 4), True)])
def test_a_derpcannon_hit_dims_whatever_the_armor(dice, dimmed):
    play = attacking(DERP, enemy(at=off(6), armor=99))
    play.shoot(*dice)
    assert (bool(play["Brig"].dimmed), play.lost("Brig")) == (dimmed, 0)


@pytest.mark.rule("brikspace.special.derpcannon", "brikspace.special.light-emp")
@pytest.mark.parametrize(
    ("firer", "target"),
    [
        (DERP, torpedo("It", seat=1, at=off(3))),
        (DERP, enemy("It", "pod", at=off(3))),
        (DERP, wreck("It", at=off(3))),
        (EMP, wreck("It", "fighter", at=off(3))),
    ],
)
def test_a_hit_that_can_do_nothing_does_nothing_and_is_left_out_of_volleys(firer, target):
    play = attacking(firer, target, enemy())
    before = play["It"]
    assert (play.actions, play.preview("fire", aim="hull")["Effect"].chance) == (["fire", "end"], 0)
    play.shoot(*HIT)
    assert play["It"] == before


@pytest.mark.rule(
    "brikspace.status.aiming", "brikspace.special.derpcannon", "brikspace.special.light-emp"
)
@pytest.mark.parametrize("weapon", ["light emp", "derpcannon"])
def test_they_are_aimed_like_guns_once_a_turn_and_can_respond(weapon):
    places = {
        "Open": off(6, 60),
        "Far": off(6 + HAIR, -60),
        "Astern": off(3, 180),
        "Hidden": off(5),
    }
    targets = (enemy(name, at=at) for name, at in places.items())
    play = attacking(
        ship("Ajax", "frigate", (weapon, "180 front")), *targets, wreck("Husk", at=off(2))
    )
    assert [name for name in places if play.can_shoot(target=name)] == ["Open"]
    play.shoot(1, 1, target="Open")
    assert play.asked == (1, "move")
    assert attacking(ship("Ajax"), enemy("Brig", "frigate", weapon, at=off(6))).asked == (
        1,
        "last-call",
    )


@pytest.mark.rule("brikspace.status.disabled")
def test_a_disabled_ship_coasts_and_does_nothing_else():
    gear = ("gauss cannon", "light missile", "mine", "ecm", "landing bay")
    ajax = ship(
        "Ajax", "cruiser", *gear, carries=[unit("Pod", "pod")], velocity=(1, 0), disabled="end"
    )
    ally = ship("Wasp", "fighter", "light laser", at=(21, 22))
    play = Play(ajax, ally, torpedo("Eel", at=(5, 5), disabled="end"), hulk(at=off(6)))
    assert (
        play.refusal("move", craft="Ajax", facing=9, engines="off") == "brikspace.status.disabled"
    )
    assert "launch" not in play.actions
    play.do("coast")
    assert (play["Ajax"].at, play.actions) == ((21, 20), ["volley", "fire", "end"])
    assert (play.can_shoot(ship="Wasp"), play.can_shoot(ship="Ajax", weapon=0)) == (True, False)


@pytest.mark.rule("brikspace.status.disabled")
def test_an_emp_ends_abilities_and_responses():
    target = enemy("Brig", "frigate", "shield", "point defense", at=off(5))
    play = attacking(ship("Ajax", "frigate", "light emp", "light missile"), target, SPARE)
    play.skip_to(1, "attack")
    play.do("activate")
    play.skip_to(0, "attack")
    play.shoot(*HIT, 5, weapon=0)
    play.do("fire", aim="snap", dice=(4, 3))  # No interception, and both dice.
    assert play.lost("Brig") == 1

    play = attacking(EMP, enemy("Brig", "frigate", "plasma cannon", at=off(5)), SPARE)
    play.shoot()
    play.do("hold", dice=(*HIT, 5))
    assert play.asked == (1, "move")


@pytest.mark.rule("brikspace.status.disabled")
def test_a_disabled_ship_rolls_ramming_dice_and_sends_parties_but_its_ram_is_dead():
    ajax = ship("Ajax", "frigate", "assault ram", velocity=(9, 0), disabled="end")
    play = Play(ajax, enemy(at=off(3)))
    assert (play.asked, play.lost("Brig")) == ((0, "board"), 0)
    play.do("stay", dice=(2, *[1] * 9))
    assert play.lost("Brig") == 1


@pytest.mark.rule("brikspace.status.duration", "brikspace.status.dimmed")
@pytest.mark.parametrize(
    ("firer", "dice", "status"), [(EMP, (*HIT, 6), "disabled"), (DERP, HIT, "dimmed")]
)
@pytest.mark.parametrize(("duration", "loses_turn"), [("one-turn", True), ("literal", False)])
def test_a_hit_in_the_enemys_turn_costs_the_next_turn(firer, dice, status, duration, loses_turn):
    play = attacking(firer, enemy(at=off(5)), SPARE, options={"status.duration": duration})
    play.shoot(*dice)
    play.skip_to(1, "attack")
    assert bool(getattr(play["Brig"], status)) == loses_turn
    play.do("end")
    assert not getattr(play["Brig"], status)


@pytest.mark.rule("brikspace.status.duration")
def test_a_hit_in_its_own_turn_lasts_to_the_start_of_the_next():
    play = attacking(ship("Ajax"), enemy("Brig", "frigate", "light emp", at=off(5)))
    play.do("all", dice=(*HIT, 6))
    play.skip_to(1, "attack")
    assert play["Ajax"].disabled
    play.do("end")
    assert (play.asked, play["Ajax"].disabled) == ((0, "move"), "")


@pytest.mark.rule("brikspace.status.dimmed")
def test_two_dimming_hits_cost_one_point_of_rolled_and_fixed_accuracy():
    gear = ("gauss cannon", "gauss cannon", "heavy missile")
    play = attacking(
        ship("Ajax", "frigate", "derpcannon", "derpcannon"),
        enemy("Brig", "cruiser", *gear, at=off(5), facing=180),
    )
    for weapon in (0, 1):
        play.shoot(weapon=weapon)
        play.do("hold", dice=HIT)
    play.skip_to(1, "attack")
    assert not play.can("fire", weapon=2, aim="lock")
    play.shoot(3, 4, weapon=0)
    play.shoot(4, 4, 3, weapon=1)
    assert play.lost("Ajax") == 1


@pytest.mark.rule("brikspace.status.dimmed-torpedoes")
def test_dimming_a_ship_sets_off_its_own_torpedoes_in_launch_order():
    own = {"seat": 1, "carrier": "Brig"}
    play = attacking(
        DERP,
        enemy(at=off(5)),
        torpedo("Mine", "mine", at=(40, 6), armed=False, **own),
        torpedo("Eel", at=(40, 12), **own),
        torpedo("Another's", seat=1, at=(60, 10), carrier="Cutter"),
        hulk("Cutter", at=(40, 10.5)),
    )
    play.shoot(*HIT, 1, 1, 6, 6)
    assert [line.split()[0] for line in play.log("brikspace.damage.roll")] == ["Mine", "Standard"]
    assert (play.lost("Cutter"), [each.id for each in play.battle.torpedoes_of(1)]) == (
        15,
        ["Another's"],
    )


@pytest.mark.rule("brikspace.status.dimmed-torpedoes")
def test_a_dimmed_ships_launch_explodes_beside_it():
    play = attacking(ship("Ajax", "frigate", "standard torpedo", dimmed="end"), enemy())
    assert play.preview("torpedo", side=0)["Dimmed"].warning
    play.do("torpedo", side=0, dice=(6, 6))
    assert (play.lost("Ajax"), play.battle.torpedoes_of(0)) == (2, [])


@pytest.mark.rule("brikspace.status.dimmed-boarders")
def test_boarders_on_a_dimmed_ship_roll_one_lower():
    play = attacking(DERP, enemy(at=off(5), parties=[0, 0]))
    play.shoot(*HIT, 3, 4)
    assert play.parties("Brig") == [0]
