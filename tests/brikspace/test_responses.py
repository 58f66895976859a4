"""Response attacks. The active player's roll-off die comes first."""

import pytest

from tests.brikspace.kit import HAIR, attacking, enemy, hulk, off, ship, torpedo

HIT, MISS = (6, 6), (1, 1)
ACTIVE_FIRST, RESPONDER_FIRST = (4, 3), (3, 4)


def attacker(*gear, **state):
    return ship("Ajax", "frigate", *(gear or ["gauss cannon"]), **state)


def guard(name="Brig", *gear, **state):
    return enemy(name, "frigate", *(gear or ["plasma cannon"]), **{"at": off(5), **state})


def shooters(play):
    return [line.partition("'")[0] for line in play.log("brikspace.gunnery.hit")]


@pytest.mark.rule("brikspace.response.ready")
@pytest.mark.parametrize("fires", [False, True])
def test_a_gun_is_ready_before_its_first_turn_and_after_one_in_which_it_was_held(fires):
    play = attacking(ship("Ajax"), guard("Brig", "plasma cannon", "gauss cannon"))
    assert play.asked == (1, "last-call")
    play.skip_to(1, "attack")
    if fires:
        play.shoot(*MISS, weapon=0)
    play.skip_to(1, "last-call")
    assert (play.can_shoot(weapon=0), play.can_shoot(weapon=1)) == (not fires, True)


@pytest.mark.rule("brikspace.response.once")
def test_one_response_between_turns_however_many_enemies_and_it_may_still_fire():
    play = attacking(ship("Ajax"), ship("Cutter", seat=1, at=off(9)), guard(seat=2))
    play.do("all", dice=MISS)
    play.do("coast")
    assert play.asked == (2, "move")
    play.do("coast")
    assert play.can_shoot(target="Ajax")
    play.skip_to(2, "last-call")
    assert play.battle.active == 0


@pytest.mark.rule("brikspace.response.phase")
def test_nobody_responds_to_a_move_or_in_a_team_mates_turn():
    play = attacking(attacker(velocity=(30, 0)), guard(at=(30, 23)))
    assert play.asked == (1, "move")
    teams = {"setup.players.teams": [1, 1, 2]}
    play = attacking(
        attacker(), guard("Ally", at=off(2, 90)), enemy(seat=2, at=off(3)), options=teams
    )
    play.shoot(*MISS)
    assert play.asked == (1, "move")


@pytest.mark.rule("brikspace.response.barred")
def test_missiles_and_torpedoes_never_respond():
    play = attacking(
        attacker(),
        guard("Brig", "light missile", "mine", facing=180),
        torpedo("Eel", seat=1, at=off(1)),
    )
    play.shoot(*MISS, target="Brig")
    assert play.asked == (1, "move")


@pytest.mark.rule("brikspace.response.trigger")
@pytest.mark.parametrize(
    ("answer", "provoker"),
    [
        ({"action": "fire", "weapon": 0, "target": "Brig", "aim": "hull"}, "Ajax"),
        ({"action": "fire", "weapon": 1, "target": "Brig", "aim": "lock"}, "Ajax"),
        ({"action": "torpedo", "side": 180}, "Ajax"),
        ({"action": "detonate"}, "Eel"),
    ],
)
def test_every_enemy_in_turn_may_answer_the_craft_that_acts_from_any_ship(answer, provoker):
    play = attacking(
        attacker("gauss cannon", "light missile", "mine"),
        torpedo("Eel", at=(20, 21)),
        enemy(at=off(12)),
        guard("Escort", at=off(4, 90)),
        guard("Cutter", seat=2, at=off(4, 180)),
    )
    play.do(**answer)
    for seat in (1, 2):
        assert play.asked == (seat, "respond")
        assert [name for name in ("Ajax", "Eel") if play.can_shoot(target=name)] == [provoker]
        if seat == 1:
            play.do("hold")


@pytest.mark.rule("brikspace.response.roll-off")
@pytest.mark.parametrize(
    ("roll_offs", "order"),
    [
        ((4, 3, 4, 4), ["Ajax", "Brig", "Brig", "Cutter"]),
        ((4, 4, 1, 2), ["Cutter", "Ajax", "Brig", "Brig"]),
        ((4, 5, 1, 6), ["Brig", "Brig", "Cutter", "Ajax"]),
    ],
)
def test_each_responder_rolls_off_once_and_loses_a_tie(roll_offs, order):
    twin = guard("Brig", "plasma cannon", "plasma cannon")
    play = attacking(attacker(), twin, guard("Cutter", seat=2, at=off(5, 180)))
    play.shoot(target="Brig")
    play.do("all")
    play.do("all", dice=(*roll_offs, *MISS * 4))
    assert shooters(play) == order


@pytest.mark.rule("brikspace.response.pre-empted")
@pytest.mark.parametrize(
    ("weapon", "aim", "dice"),
    [("plasma cannon", "hull", (6, 6)), ("plasma cannon", 0, (6, 6)), ("light emp", "hull", (6,))],
)
def test_a_quicker_response_cancels_an_attack(weapon, aim, dice):
    bomber = attacker("bomb launcher", hit_points=1)
    play = attacking(bomber, ship("Ally", at=(5, 5)), guard("Brig", weapon))
    play.shoot()
    play.shoot(*RESPONDER_FIRST, *HIT, *dice, aim=aim)
    assert shooters(play) == ["Brig"]
    assert len(play.log("brikspace.response.pre-empted")) == 1
    if weapon == "light emp":
        assert (play["Ajax"].parts[0].ammo, play["Ajax"].fired) == (4, (0,))


@pytest.mark.rule("brikspace.response.pre-empted")
def test_a_response_is_cancelled_when_its_ship_or_its_target_has_gone():
    play = attacking(attacker(), guard(hit_points=1), enemy("Cutter"))
    play.shoot()
    play.do("all", dice=(*ACTIVE_FIRST, *HIT, 6))
    assert shooters(play) == ["Ajax"]

    bombers = guard("Brig", "plasma cannon", "bomb launcher")
    play = attacking(attacker(hit_points=1), ship("Ally", at=(20, 22)), bombers)
    play.shoot()
    play.do("all", dice=(*RESPONDER_FIRST, *HIT, 6, 6))
    assert (play["Brig"].parts[1].ammo, play.asked) == (4, (1, "move"))


@pytest.mark.rule("brikspace.response.roll-off", "brikspace.torpedo-use.collision")
def test_a_slower_response_to_a_launch_waits_out_the_torpedos_collision():
    play = attacking(attacker("standard torpedo"), guard(hit_points=1))
    play.do("torpedo", side=0)
    play.do("all", dice=ACTIVE_FIRST)
    play.do("steer", facing=0, engines="on", dice=(1, 1, *MISS))
    assert (shooters(play), play.lost("Ajax")) == (["Brig"], 0)


@pytest.mark.rule("brikspace.response.last-call")
def test_held_weapons_may_fire_at_any_of_the_players_craft_when_the_phase_ends():
    play = attacking(
        ship("Ajax"),
        torpedo("Eel", at=(26, 40), velocity=(0, -17)),
        guard("Brig", "plasma cannon", "plasma cannon"),
        guard("Cutter", seat=2, at=off(5, -20)),
    )
    play.do("end")
    assert (play.asked, play.can_shoot(weapon=0, target="Cutter")) == ((1, "last-call"), False)
    play.shoot(*HIT, 1, 1, weapon=0, target="Eel")
    play.do("volley", dice=(*HIT, 3, 3))
    assert (play.asked, "Eel" in play, play.lost("Ajax")) == ((2, "last-call"), False, 1)


@pytest.mark.rule("brikspace.response.normal-attack")
@pytest.mark.parametrize(
    "unable", [guard(at=off(6 + HAIR)), guard("Brig", ("plasma cannon", "fixed"))]
)
def test_a_response_needs_range_and_arc(unable):
    play = attacking(attacker(), unable)
    play.shoot(*MISS)
    assert play.asked == (1, "move")


@pytest.mark.rule("brikspace.response.normal-attack")
def test_a_response_may_pick_a_component_and_draws_none_itself():
    play = attacking(
        attacker("gauss cannon", "gauss cannon"), hulk("Brig", "plasma cannon", at=off(5))
    )
    play.shoot(weapon=0)
    play.shoot(*RESPONDER_FIRST, 4, 5, 5, 5, *MISS, 1, aim="engines")
    assert (play["Ajax"].engines, play.lost("Ajax"), play.asked) == (1, 0, (0, "attack"))


@pytest.mark.rule("brikspace.response.pre-empted")
def test_a_torpedo_disabled_first_does_not_detonate():
    play = attacking(ship("Ajax", at=(5, 5)), torpedo("Eel", at=off(3)), guard("Brig", "light emp"))
    play.do("detonate")
    play.do("all", dice=(*RESPONDER_FIRST, *HIT, 1))
    assert ("Eel" in play, play.lost("Brig")) == (True, 0)
