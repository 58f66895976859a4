"""A boarding roll of 5."""

import pytest

from tests.brikspace.kit import HAIR, PASSES, Play, attacking, enemy, hulk, off, ship, unit
from wartable.games.brikspace.craft import Party

AJAX = ship("Ajax", at=(5, 40))
WING = [unit(name, "fighter", "light laser") for name in "ABC"] + [unit("Pod", "pod")]


def seized(*gear, others=(), ajax=AJAX, **state):
    """Seat 0's party on Brig, which is at (20, 20), has rolled a 5."""
    play = Play(
        ajax, enemy("Brig", "frigate", *gear, **{"at": (20, 20), "parties": [0], **state}), *others
    )
    play.battle.change("Brig", parties=tuple(play["Brig"].parties_of(0)))
    play.dice.faces.append(5)
    while play.dice.faces:
        play.game.answer({"action": next(each for each in play.actions if each in PASSES)})
    return play


@pytest.mark.rule("brikspace.boarding.seize")
def test_the_crew_lose_it_for_their_next_turn_only():
    play = seized("gauss cannon", "gauss cannon", ajax=ship("Ajax", at=off(5)))
    play.do("seize", part=0)
    play.do("coast")
    assert play.refusal("fire", ship="Brig", weapon=0, aim="hull") == "brikspace.boarding.seize"
    assert play.can_shoot(weapon=1)
    play.skip_to(1, "last-call")
    assert play.can_shoot(weapon=0)


@pytest.mark.rule("brikspace.boarding.seize")
def test_a_seized_gun_does_not_respond_to_a_third_player():
    third = ship("Third", seat=1, at=off(5))
    play = Play(
        AJAX, third, enemy("Brig", "frigate", "gauss cannon", seat=2, at=(20, 20), parties=[0])
    )
    play.do("coast", dice=(5,))
    play.do("deny")
    play.do("coast")
    assert play.asked == (2, "move")


@pytest.mark.rule("brikspace.boarding.seize")
def test_seizing_ends_an_active_ability_and_denies_a_passive_one():
    play = attacking(AJAX, enemy("Brig", "frigate", "boost", at=(20, 20)))
    play.do("coast")
    play.do("activate")
    play.battle.change("Brig", parties=(Party(99, 0),))
    play.do("coast", dice=(5,))
    play.do("move", facing=0, engines="on")
    assert play["Brig"].velocity == (8, 0)
    assert "launch" not in seized("landing bay", carries=WING[3:]).actions


@pytest.mark.rule("brikspace.boarding.seize")
def test_an_item_is_seized_once_a_turn():
    play = seized("battle ram", "boost", "overcharge", parties=[0, 0])
    play.do("seize", part=1, dice=(5,))
    assert [play.can("seize", part=n) for n in range(3)] == [True, False, True]


@pytest.mark.rule("brikspace.boarding.seized-weapon")
def test_a_seized_gun_fires_once_from_its_ship_at_another_enemy_and_draws_no_response():
    others = hulk("Cutter", "plasma cannon", at=off(5)), hulk("Astern", at=off(5, 180))
    play = seized(("bomb launcher", "180 front"), others=others)
    assert [name for name in play.battle.craft if play.can_shoot(target=name)] == ["Cutter"]
    play.shoot(1, 2, 2)
    assert (play.lost("Cutter"), play["Brig"].parts[0].ammo, play.asked) == (5, 3, (1, "move"))


@pytest.mark.rule("brikspace.boarding.seized-weapon")
def test_a_seized_missile_or_torpedo_is_the_boarders():
    play = seized("heavy missile", others=[hulk("Cutter", at=off(9))])
    play.do("fire", aim="lock")
    assert play.lost("Cutter") == 0
    play.do("coast", dice=(1, 1))
    assert play.lost("Cutter") == 4

    play = seized("mine")
    play.do("torpedo", side=0)
    play.skip_to(0, "attack")
    assert play.can("detonate")


@pytest.mark.rule("brikspace.boarding.seized-weapon", "brikspace.boarding.seized-ability")
@pytest.mark.parametrize(
    ("gear", "state"),
    [
        ("battle ram", {}),
        ("gauss cannon", {"disabled": "end"}),
        ("ecm", {"disabled": "end"}),
        ("boost", {}),
        ("overcharge", {}),
        ("multi-lock", {}),
        ("landing bay", {}),
    ],
)
def test_some_things_are_only_denied(gear, state):
    play = seized(gear, others=[hulk("Cutter", at=off(0))], **state)
    assert (play.asked, play["Brig"].parts[0].seized) == ((1, "move"), True)


@pytest.mark.rule("brikspace.boarding.seized-ability")
def test_seized_ecm_hinders_the_crew_until_the_boarders_next_attack_phase_but_silences_no_gun():
    play = seized("ecm", "gauss cannon", ajax=ship("Ajax", "frigate", "mine", at=off(5)))
    play.do("seize", part=0)
    play.do("activate")
    play.do("coast")
    play.shoot(3, 4)
    assert (play.asked, len(play.battle.running)) == ((0, "move"), 1)
    play.do("coast")
    assert not play.battle.running


@pytest.mark.rule("brikspace.boarding.seized-ability")
@pytest.mark.parametrize(
    ("ability", "keys"),
    [
        ("shield-generator", {}),
        ("stealth-field-generator", {}),
        ("target-painter", {"target": "Brig"}),
    ],
)
def test_a_seized_field_runs_for_the_boarders(ability, keys):
    play = seized(ability)
    play.do("activate", **keys)
    assert [(run.name, run.seat) for run in play.battle.running] == [(ability, 0)]


@pytest.mark.rule("brikspace.boarding.seized-ability")
def test_a_seized_grid_fires_on_the_crews_friends_and_lets_the_boarders_missiles_through():
    wasp = enemy("Wasp", "fighter", at=(15, 21), velocity=(10, 0))
    play = Play(
        ship("Ajax", "frigate", "light missile", at=(5, 20)),
        hulk("Brig", "point defense", at=(20, 20), parties=[0]),
        wasp,
    )
    play.do("coast")
    play.do("fire", target="Brig", aim="lock", dice=(5,))
    play.do("activate")
    play.do("coast")
    assert play.asked == (0, "point-defense")
    play.do("fire", dice=(4, 6, 6))
    assert ("Wasp" in play, play.lost("Brig")) == (False, 11)


@pytest.mark.rule("brikspace.boarding.seized-ability")
def test_a_seized_teleporter_moves_a_party_to_any_ship_within_two():
    others = enemy("Cutter", at=off(2)), enemy("Far", at=off(2 + HAIR, 90))
    play = seized("teleporter", others=others, ajax=ship("Ajax", at=off(2, 180)))
    assert [name for name in play.battle.craft if play.can("activate", target=name)] == [
        "Ajax",
        "Cutter",
    ]
    play.do("activate", target="Cutter")
    assert (play.parties("Brig"), play.parties("Cutter")) == ([], [0])


@pytest.mark.rule("brikspace.boarding.steal-fighters")
@pytest.mark.parametrize(("face", "taken"), [(2, ["A", "C"]), (6, ["A", "B", "C"])])
def test_the_party_may_leave_in_1d6_of_the_fighters(face, taken):
    play = seized("landing bay", "point defense", carries=WING)
    play.do("steal", dice=(face,))
    for wrong in (taken[1:], [*taken[1:], "Pod"]):
        assert not play.can("launch", craft=wrong, side=0)
    play.do("launch", craft=taken, side=0)
    assert [each.id for each in play.battle.ships_of(0)] == ["Ajax", *taken]
    assert [play.battle.gap(name, "Brig") for name in taken] == [0] * len(taken)
    assert (play.parties("Brig"), any(part.seized for part in play["Brig"].parts)) == ([], False)


@pytest.mark.rule("brikspace.boarding.steal-fighters")
def test_stolen_fighters_first_act_in_the_boarders_next_turn_and_do_not_strike_the_carrier():
    play = seized("landing bay", carries=WING[:1])
    play.do("steal", dice=(1,))
    play.do("launch", craft=["A"], side=0)
    play.do("move", facing=0, engines="on")
    assert (play["Brig"].at, play.asked) == ((28, 20), (0, "move"))
    play.do("move", craft="A", facing=0, engines="on")
    play.do("coast")
    assert (play["A"].at, play.can_shoot()) == ((33.25, 20), True)


@pytest.mark.rule("brikspace.boarding.seize")
def test_seizing_one_ability_leaves_the_other_running():
    play = Play(AJAX, enemy("Brig", "frigate", "ecm", "boost"))
    play.skip_to(1, "attack")
    play.do("activate", ability="ecm")
    play.do("activate", ability="boost")
    play.battle.change("Brig", parties=(Party(play.battle.number(), 0),))
    play.do("coast", dice=(5,))
    play.do("seize", part=1)
    assert [run.name for run in play.battle.running] == ["ecm"]


@pytest.mark.rule("brikspace.boarding.seized-ability")
def test_a_seized_grid_stops_a_third_sides_missile():
    third = enemy("Cutter", "frigate", "light missile", seat=2, at=off(5), facing=180)
    play = seized("point defense", others=[third])
    play.do("activate")
    play.skip_to(2, "attack")
    play.do("fire", target="Brig", aim="snap", dice=(4,))
    assert (play.lost("Brig"), play["Cutter"].parts[0].ammo) == (0, 7)


@pytest.mark.rule("brikspace.boarding.seized-weapon")
@pytest.mark.parametrize("launcher", ["bomb launcher", "light missile", "mine"])
def test_an_empty_launcher_is_only_denied(launcher):
    play = Play(
        AJAX,
        enemy("Brig", "frigate", launcher, at=(20, 20), parties=[0]),
        hulk("Cutter", at=off(3)),
    )
    play.battle.put(play["Brig"].with_part(0, ammo=0))
    play.do("coast", dice=(5,))
    assert (play.asked, play["Brig"].parts[0].seized) == ((1, "move"), True)
