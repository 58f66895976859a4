"""Special abilities, less the landing bay and the point defense grid."""

import pytest

from tests.brikspace.kit import HAIR, Play, attacking, enemy, hulk, off, ship, torpedo, wreck
from wartable.tabletop import Circle

HIT, MISS = (6, 6), (1, 1)


def user(*gear, **state):
    return ship("Ajax", "frigate", *gear, **state)


def against(*pieces, **keywords):
    """Seat 1 has switched on all it can, and seat 0 is in its second Attack phase."""
    play = Play(*pieces, **keywords)
    play.skip_to(1, "attack")
    while play.asked == (1, "attack"):
        play.do(
            **next(each for each in play.game.decision.candidates if each["action"] == "activate")
        )
    play.skip_to(0, "attack")
    return play


@pytest.mark.rule("brikspace.ability-use.passive")
def test_a_passive_ability_is_never_switched_on_and_silences_nothing():
    play = attacking(
        user("gauss cannon", "point defense"),
        enemy("Brig", "frigate", "light missile", at=off(5), facing=180),
    )
    assert (
        play.refusal("activate", ship="Ajax", ability="point-defense-grid")
        == "brikspace.ability-use.passive"
    )
    assert play.can_shoot()
    play.skip_to(1, "attack")
    play.do("fire", aim="snap")
    assert play.asked == (0, "respond")
    play.do("hold", dice=(4,))
    assert play.lost("Ajax") == 0


@pytest.mark.rule("brikspace.ability-use.activate")
@pytest.mark.parametrize(
    ("weapon", "aim", "dice", "may"),
    [
        ("gauss cannon", "hull", MISS, False),
        ("emp", "hull", MISS, False),
        ("light missile", "lock", (), True),
    ],
)
def test_an_ability_is_switched_on_in_the_attack_phase_before_any_gun_fires(weapon, aim, dice, may):
    play = Play(user(weapon, "mine", "ecm"), enemy(at=off(5)))
    assert not play.can("activate")
    play.do("coast")
    play.do("fire", aim=aim, dice=dice)
    assert (play.asked, play.can("activate")) == ((0, "attack"), may)


@pytest.mark.rule("brikspace.ability-use.activate", "brikspace.ability-use.duration")
def test_it_draws_no_response_and_runs_to_the_start_of_the_next_attack_phase():
    play = attacking(user("mine", "ecm"), enemy("Brig", "frigate", "gauss cannon", at=off(5)))
    play.do("activate")
    assert play.asked == (0, "attack")
    for moment, running in (((1, "attack"), 1), ((0, "move"), 1), ((0, "attack"), 0)):
        play.skip_to(*moment)
        assert len(play.battle.running) == running


@pytest.mark.rule("brikspace.ability-use.no-guns")
def test_it_silences_that_ships_guns_and_special_weapons_for_that_turn():
    ajax = user("gauss cannon", "emp", "derpcannon", "light missile", "mine", "boost")
    play = attacking(ajax, ship("Ally", "frigate", "gauss cannon", at=(20, 25)), enemy(at=off(5)))
    play.do("activate")
    for weapon in range(3):
        assert (
            play.refusal("fire", ship="Ajax", weapon=weapon, aim="hull")
            == "brikspace.ability-use.no-guns"
        )
    assert play.can("fire", ship="Ajax", weapon=3, aim="lock")
    assert play.can("torpedo", side=0)
    assert play.can_shoot(ship="Ally")
    play.skip_to(0, "attack")
    assert all(play.can_shoot(ship="Ajax", weapon=weapon) for weapon in range(3))


@pytest.mark.rule("brikspace.ability-use.no-response")
def test_it_bars_responses_until_after_the_next_turn_even_if_it_is_lost():
    play = attacking(
        user("gauss cannon", "boost"), enemy("Brig", "frigate", "gauss cannon", at=off(5))
    )
    play.do("activate")
    play.skip_to(1, "attack")
    play.shoot(*HIT, 6, aim=1)
    assert (play.asked, play.battle.running) == ((0, "move"), ())
    play.skip_to(0, "last-call")
    assert play.game.round == 2


@pytest.mark.rule("brikspace.ability-use.cooldown")
def test_each_ability_rests_a_turn_after_use():
    play = attacking(user("ecm", "boost", "mine"), enemy())
    play.do("activate", ability="ecm")
    play.skip_to(0, "attack")
    assert play.refusal("activate", ship="Ajax", ability="ecm") == "brikspace.ability-use.cooldown"
    play.do("activate", ability="boost")
    play.skip_to(0, "attack")
    assert [play.can("activate", ability=each) for each in ("ecm", "boost")] == [True, False]
    play.skip_to(0, "attack")
    play.do("activate", ability="ecm")
    play.do("activate", ability="boost")
    assert len(play.battle.running) == 2


@pytest.mark.rule("brikspace.ability-use.area")
def test_a_field_is_measured_at_each_attack_through_any_cover():
    jammer = enemy("Cutter", "frigate", "ecm", at=(20, 28))
    play = against(user("gauss cannon"), enemy(at=off(9)), jammer, obstacles=[Circle((20, 24), 1)])
    play.shoot(3, 4)
    assert play.lost("Brig") == 0

    play = attacking(
        user("shield"),
        hulk("Ally", seat=0, at=(20, 23)),
        enemy("Brig", "frigate", "heavy missile", at=(5, 23)),
    )
    play.do("activate")
    play.skip_to(1, "attack")
    play.do("fire", target="Ally", aim="lock")
    play.do(
        "coast", dice=(3, 3)
    )  # The shield covered the lock, and has run out when the missile lands.
    assert play.lost("Ally") == 8


@pytest.mark.rule("brikspace.ability-use.area")
def test_a_shield_moves_with_its_ship():
    play = attacking(
        user("shield"), hulk("Ally", seat=0, at=(20, 23)), enemy(), obstacles=[Circle((20, 30), 1)]
    )
    play.do("activate")
    play.do("coast")
    play.do("move", craft="Ajax", facing=270, engines="on")
    play.do("move", facing=90, engines="on", dice=(1, 1, 1, 1))
    assert play.lost("Ally") == 4

    play = attacking(
        user("shield", at=(12, 26)),
        hulk("Ally", seat=0, at=(20, 23)),
        enemy(),
        obstacles=[Circle((20, 30), 1)],
    )
    play.do("activate")
    play.do("coast")
    play.do("move", craft="Ajax", facing=0, engines="on")
    play.do("move", facing=90, engines="on", dice=(1, 1, 1))
    assert play.lost("Ally") == 3


@pytest.mark.rule("brikspace.ability.boost")
def test_boost_adds_three_to_the_next_move_only():
    play = attacking(user("boost"), enemy())
    play.do("activate")
    for facing, speed in ((0, 11), (180, 3)):
        play.skip_to(0, "move")
        play.do("move", facing=facing, engines="on")
        assert play["Ajax"].velocity == (speed, 0)


@pytest.mark.rule("brikspace.ability.boarding-teleporter")
def test_a_teleporter_sends_one_party_two_inches_through_anything():
    others = (
        enemy("Far", at=off(2 + HAIR, 90)),
        ship("Ally", at=off(1, 180)),
        enemy("Pod", "pod", at=off(1, 270)),
    )
    guarded = enemy("Brig", "frigate", "point defense", at=off(2))
    play = attacking(
        user("teleporter", "mine"), guarded, *others, obstacles=[Circle((21.75, 20), 0.5)]
    )
    assert [name for name in play.battle.craft if play.can("activate", target=name)] == ["Brig"]
    play.do("activate")
    assert (play.parties("Ajax"), play.parties("Brig"), play.can("activate")) == (
        [0, 0],
        [0],
        False,
    )


@pytest.mark.rule("brikspace.ability.boarding-teleporter", "brikspace.boarding.on-wreck")
def test_a_teleporter_fetches_its_own_parties_even_from_a_wreck():
    play = attacking(user("teleporter"), wreck("Husk", at=off(2), parties=[1, 0]), enemy())
    play.do("activate", way="fetch")
    assert (play.parties("Ajax"), play.parties("Husk")) == ([0] * 4, [1])


@pytest.mark.rule("brikspace.ability.shield-generator")
@pytest.mark.parametrize(("gap", "dice", "lost"), [(4, (), 3), (4 + HAIR, (2,), 5)])
def test_shields_drop_one_die_within_four_and_leave_the_bonus(gap, dice, lost):
    at = off(9)
    shields = (
        enemy(name, "frigate", "shield", at=off(gap, way, start=at))
        for name, way in (("A", 90), ("B", 270))
    )
    play = against(user("gauss cannon", "heavy laser"), hulk(at=at), *shields)
    play.shoot(*HIT, *dice, weapon=0, target="Brig")
    assert play.lost("Brig") == lost
    play.shoot(6, 1, *dice, target="Brig")
    assert play.lost("Brig") == lost + 2 + sum(dice)


@pytest.mark.rule("brikspace.ability.shield-generator")
def test_a_shield_covers_enemies_and_blasts_but_not_wrecks_or_against_an_emp():
    pieces = (
        hulk("Brig", "shield", at=off(2)),
        torpedo("Eel", at=(21.75, 20)),
        wreck("Husk", at=(21.75, 22)),
    )
    play = against(hulk("Ajax", "emp", seat=0, at=(20, 20)), *pieces)
    play.do("detonate", dice=(5, 6, 1, 1))
    assert play.lost("Ajax", "Brig") == (5, 6)
    play.shoot(*HIT, 1, target="Brig")
    assert play.log("brikspace.status.disabled")


@pytest.mark.rule("brikspace.ability.shield-generator")
def test_a_shield_takes_a_die_from_each_side_of_a_collision():
    play = attacking(user("shield"), enemy(at=off(3), velocity=(-9, 0)))
    play.do("activate")
    play.do("coast", dice=(3,) * 8)
    assert play.lost("Ajax", "Brig") == (2, 2)


@pytest.mark.rule("brikspace.ability.ecm")
@pytest.mark.parametrize(("gap", "jammed"), [(8, True), (8 + HAIR, False)])
def test_ecm_hinders_enemies_within_eight_whatever_they_aim_at(gap, jammed):
    jammer = enemy("Cutter", "frigate", "ecm", at=off(gap, 180))
    play = against(user("gauss cannon", "gauss cannon", "heavy missile"), enemy(at=off(12)), jammer)
    assert play.can("fire", weapon=2, target="Brig", aim="lock") != jammed
    play.shoot(3, 4, *[3] * (not jammed), weapon=0, target="Brig")
    play.shoot(4, 4, 3, weapon=1, target="Brig")
    assert play.lost("Brig") == 2 - jammed


@pytest.mark.rule("brikspace.ability.ecm")
def test_ecm_spares_its_friends():
    play = attacking(
        user("gauss cannon"), ship("Ally", "frigate", "ecm", at=off(1, 90)), enemy(at=off(5))
    )
    play.do("activate")
    play.shoot(3, 4, 3)
    assert play.lost("Brig") == 1


@pytest.mark.rule("brikspace.ability.target-painter")
def test_a_painter_marks_one_enemy_ship_within_ten_seen_or_not():
    others = (
        enemy("Far", at=off(10 + HAIR, 90)),
        ship("Ally", at=off(3, 180)),
        enemy("Pod", "pod", at=off(3, 270)),
    )
    play = attacking(user("painter"), enemy(at=off(10)), *others, obstacles=[Circle((25, 20), 1)])
    assert [name for name in play.battle.craft if play.can("activate", target=name)] == ["Brig"]


@pytest.mark.rule("brikspace.ability.target-painter")
def test_everyones_attacks_on_the_mark_gain_one_wherever_it_goes():
    third = ship(
        "Third", "cruiser", "gauss cannon", "gauss cannon", "nuclear missile", seat=2, at=(40, 20)
    )
    play = attacking(
        user("painter"), enemy(at=off(9), velocity=(20, 6)), enemy("Cutter", at=(50, 17)), third
    )
    play.do("activate")
    play.skip_to(2, "attack")
    assert [play.can("fire", weapon=2, target=name, aim="lock") for name in ("Brig", "Cutter")] == [
        True,
        False,
    ]
    play.shoot(3, 3, 3, weapon=0, target="Brig")
    play.shoot(4, 4, 2, weapon=1, target="Brig", aim="engines")
    assert (play.lost("Brig"), play["Brig"].engines) == (1, 2)


@pytest.mark.rule("brikspace.ability.stealth-field-generator")
@pytest.mark.parametrize(("gap", "seen"), [(8, False), (8 - HAIR, True)])
def test_a_stealth_field_hides_its_own_ship_from_eight_or_more(gap, seen):
    hidden = enemy("Brig", "frigate", "stealth field", at=off(gap))
    play = against(user("gauss cannon", "light missile"), hidden, enemy("Cutter", at=off(9, 20)))
    assert (
        play.can_shoot(weapon=0, target="Brig")
        == play.can("fire", weapon=1, target="Brig", aim="lock")
        == seen
    )
    assert play.can_shoot(weapon=0, target="Cutter")


@pytest.mark.rule("brikspace.ability.stealth-field-generator")
def test_stealth_is_no_help_against_a_flying_missile_a_blast_or_a_painter():
    ajax = user("light missile", "anti-matter projector", "painter")
    play = attacking(ajax, hulk("Brig", "stealth field", at=off(9)), hulk("Cutter", at=(30, 22)))
    play.do("fire", weapon=0, target="Brig", aim="lock")
    play.skip_to(1, "attack")
    play.do("activate", dice=(1, 1))
    play.do("coast")
    assert play.can("activate", target="Brig")
    play.shoot(6, *(1, 1, 1) * 2, weapon=1, target="Cutter")
    assert play.lost("Brig") == 1 + 3


def overcharged(*gear):
    play = attacking(user(*gear, "overcharge"), enemy(at=off(5)), enemy("Cutter", at=off(5, 90)))
    play.do("activate", ability="overcharge")
    return play


@pytest.mark.rule("brikspace.ability.overcharge")
def test_next_turn_each_gun_fires_twice_and_then_once_again():
    play = overcharged("bomb launcher", "emp", "mine")
    play.skip_to(0, "attack")
    play.shoot(1, weapon=0, target="Brig")
    play.shoot(1, weapon=0, target="Cutter")
    play.shoot(*MISS, weapon=1, target="Brig")
    assert ("fire" in play.actions, play["Ajax"].parts[0].ammo) == (False, 2)
    play.skip_to(0, "attack")
    play.shoot(1, weapon=0, target="Brig")
    assert not play.can_shoot(weapon=0, target="Brig")


@pytest.mark.rule("brikspace.ability.overcharge")
def test_overcharge_doubles_no_response_and_is_wasted_by_another_ability():
    play = overcharged("gauss cannon", "ecm")
    play.skip_to(0, "last-call")
    play.shoot(*MISS, target="Brig")
    assert play.asked == (0, "move")
    play = overcharged("gauss cannon", "ecm", "mine")
    play.skip_to(0, "attack")
    play.do("activate")
    assert "fire" not in play.actions


@pytest.mark.rule("brikspace.ability.overcharge")
def test_an_overcharge_that_ends_early_gives_nothing():
    play = attacking(
        user("gauss cannon", "overcharge"), enemy("Brig", "frigate", "plasma cannon", at=off(5))
    )
    play.do("activate")
    play.skip_to(1, "attack")
    play.shoot(*HIT, 3, 3, aim=1)
    play.do("coast")
    play.shoot(*MISS)
    assert play.asked == (1, "move")


@pytest.mark.rule("brikspace.ability.multi-lock")
def test_multi_lock_doubles_missile_launchers_in_that_phase_only():
    play = attacking(
        user("light missile", "mine", "mine", "multi-lock"),
        hulk(at=off(5)),
        hulk("Cutter", at=off(9, 20)),
    )
    play.do("fire", target="Cutter", aim="lock")
    assert "fire" not in play.actions
    play.do("activate")
    play.do("fire", target="Brig", aim="snap", dice=(1, 1))
    play.do("torpedo", weapon=1, side=180)
    assert ("fire" in play.actions, play.can("torpedo", weapon=1, side=180)) == (False, False)
    play.skip_to(0, "attack", dice=(2, 2))
    assert (play.lost("Brig", "Cutter"), play["Ajax"].parts[0].ammo) == ((1, 3), 6)
    play.do("fire", target="Cutter", aim="lock")
    assert "fire" not in play.actions
