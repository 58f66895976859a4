"""Horses and wildlife (§ 8.1.4)."""

import pytest

from tests.brikwars.armies import broken
from tests.brikwars.kit import (
    END,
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
    profile,
    refusal,
    script,
    state,
    unit,
    unrolled,
    wall,
)
from wartable.games.brikwars.combat.attack import damage_of, strikes_of
from wartable.games.brikwars.driving.handling import handling
from wartable.games.brikwars.pieces import Item
from wartable.games.brikwars.siege.power import supply

MOUNT = "brikwars.animal.mount"


def horse(x, y, *gear, kind="riding horse", **more):
    return fig(x, y, *gear, type=kind, **more)


def knight(x, y, *gear):
    """The horse is the army's first unit, and the rider its second."""
    return horse(x, y, carries=[{"type": "trooper", "gear": list(gear)}])


def cart(x, y, *gear, **spec):
    spec = {"length": 6, "width": 4, "powered": False, "propulsion": "shafts"} | spec
    return fig(x, y, *gear, type="ground", spec=spec, carries=[{"type": "pilot"}])


def ride(rider, x, y):
    return order(rider, "ride", to=[x, y])


@pytest.mark.rule("brikwars.animal.riding-horse")
@pytest.mark.rule("brikwars.animal.draft-horse")
@pytest.mark.rule("brikwars.animal.horse-erratum")
@pytest.mark.parametrize(
    ("kind", "line"),
    [("horse", (16, "1d10+2", "1d6", 2, 2, 3)), ("draft horse", (10, "1d10+4", "1d6", 4, 2, 3))],
)
def test_tables_8_5_and_8_6(kind, line):
    game = battle([horse(5, 5, kind=kind)], tl=1)
    it = profile(game, "A1")
    assert (it.allowance, str(it.armor), str(it.skill), it.power, it.mass) == line[:5]
    assert unit(game, "A1").cp == line[5]


@pytest.mark.rule("brikwars.equipment.armor")
def test_a_horse_wears_a_blanket_and_nothing_else():
    game = battle([horse(5, 5, "horse blanket")])
    assert (str(profile(game, "A1").armor), unit(game, "A1").cp) == ("1d10+4", 5)
    assert profile(game, "A1").body_armor
    assert broken({"type": "horse", "gear": ["horse blanket"]}) == []
    assert broken({"type": "horse", "gear": ["jetpack"]}) == ["brikwars.animal.riding-horse"]


@pytest.mark.rule("brikwars.animal.mount")
def test_a_rider_walks_to_a_horse_rides_it_and_gets_down():
    game = battle([horse(8, 5), fig(5, 5), fig(8, 7)])
    play(game, order("A2", "mount", horse="A1"))
    assert refusal(game, order("A3", "mount", horse="A1")) == MOUNT
    assert refusal(game, move("A2", 9, 5)) == "brikwars.drive.boarding"
    assert refusal(game, ride("A2", 24.1, 5)) == "brikwars.move.allowance"
    assert at(play(game, ride("A2", 24, 5)), "A2") == (24, 5)
    play(game, order("A2", "dismount"))
    assert game.battlefield.touching("A1", "A2")
    assert (unit(game, "A2").z, game.battlefield.carrier("A2")) == (0, "")
    assert 3 <= game.battlefield.move_left("A2") <= 3.5


@pytest.mark.rule("brikwars.animal.mount")
def test_a_rider_attacks_on_the_way_past_at_a_penalty_for_speed():
    game = battle([knight(5, 5, "impact pistol")], [fig(17, 8, facing=90)])
    play(game, ride("A2", 17, 5))
    assert game.battlefield.activation("A2").distance == 12
    play(script(game, 1), attack("A2", "impact-pistol", "B1"), ride("A2", 21, 5))
    assert at(game, "A2") == (21, 5)


@pytest.mark.rule("brikwars.animal.mount")
def test_a_wall_hides_a_rider():
    game = battle([knight(5, 5)], [fig(15, 5)], walls=[wall((10, 0), (10, 10))])
    assert not game.battlefield.in_sight("B1", "A2")


@pytest.mark.rule("brikwars.animal.mount")
@pytest.mark.rule("brikwars.weapon.rush")
def test_a_rush_has_the_mass_and_the_run_of_the_horse():
    game = play(battle([knight(5, 5, "wood lance")], [fig(16, 5, facing=0)]), ride("A2", 15, 5))
    assert "Collision speed" in facts(game, attack("A2", "wood-lance-rush", "B1"))
    field = game.battlefield
    (strike,) = strikes_of(field, "A2", field.profile("A2").salvos["wood-lance-rush"], "B1")
    assert damage_of(field, strike)[0].rating.points == (1 + 2) * (10 // 5)


@pytest.mark.rule("brikwars.animal.mount")
def test_a_horse_that_is_killed_drops_its_rider_prone():
    game = battle([fig(5, 5, "impact pistol")], [knight(9, 5)], dice=[6, 6, 1])
    play(game, attack("A1", "impact-pistol", "B1"))
    rider = unit(game, "B2")
    assert (state(game, "B1"), rider.posture, rider.z, rider.marks) == ("dead", "prone", 0, ())


@pytest.mark.rule("brikwars.animal.mount")
def test_a_dead_rider_leaves_a_horse_that_anyone_may_take():
    game = battle([fig(5, 5, "impact pistol"), fig(9, 8)], [knight(9, 5)], dice=[6, 6, 1])
    play(game, attack("A1", "impact-pistol", "B2"), order("A2", "mount", horse="B1"))
    assert (state(game, "B2"), unit(game, "B1").seat) == ("dead", 0)
    assert unit(play(game, order("A2", "dismount")), "B1").seat == 1


@pytest.mark.rule("brikwars.vehicle.overload")
def test_an_overloaded_beast_throws_its_rider():
    game = battle([knight(5, 5)])
    for packs, posture in ((12, "standing"), (13, "prone")):
        alter(game, "A1", gear=tuple(Item(90 + n, "power-pack") for n in range(packs)))
        assert unit(play(game, order("A1", "face", facing=0)), "A2").posture == posture


@pytest.mark.rule("brikwars.animal.mount")
def test_one_rider_with_hands():
    assert broken({"type": "horse", "carries": [{"type": "trooper", "count": 2}]})
    assert MOUNT in broken({"type": "horse", "carries": [{"type": "horse"}]})
    assert not broken({"type": "horse", "carries": [{"type": "trooper"}]})


@pytest.mark.rule("brikwars.animal.horse-power")
def test_a_cart_goes_only_as_far_as_its_horse_can_draw_it():
    game = battle([cart(5, 5), horse(20, 20, kind="draft horse")], tl=2)
    field = game.battlefield
    assert field.touching("A2", "AV1")
    assert refusal(game, move("A2", 9, 9)) == "brikwars.animal.horse-power"
    assert 0 < handling(field, "AV1").top_speed <= 10
    play(game, order("A1", "drive", speed=3))
    assert at(game, "AV1") == (8, 5)
    assert game.battlefield.touching("A2", "AV1")
    assert handling(battle([cart(5, 5)], tl=2).battlefield, "AV1").fastest == 0


@pytest.mark.rule("brikwars.animal.horse-power")
def test_a_horse_powers_a_catapult_but_no_laser():
    game = battle([cart(5, 5), horse(20, 20, kind="draft horse")])
    catapult, laser = Item(98, "mk1-mass-driver"), Item(99, "mk1-laser")
    before = [supply(game.battlefield, "AV1", each) for each in (catapult, laser)]
    play(game, order("A2", "unharness"))
    after = [supply(game.battlefield, "AV1", each) for each in (catapult, laser)]
    assert (before[0] - after[0], before[1] - after[1]) == (4, 0)
    play(game, order("A2", "harness", machine="AV1"))
    assert supply(game.battlefield, "AV1", catapult) == before[0]


@pytest.mark.rule("brikwars.animal.wildlife")
def test_a_creature_is_priced_as_a_design_and_fights_with_no_hands():
    game = battle([fig(5, 5, type="creature", spec={"move": 9})], objects=[])
    trooper = battle([fig(5, 5, spec={"move": 9})])
    assert unit(game, "A1").cp == unit(trooper, "A1").cp
    assert (profile(game, "A1").hands, list(profile(game, "A1").salvos)) == (0, ["fists"])
    assert broken({"type": "creature", "gear": ["club"]})


@pytest.mark.rule("brikwars.animal.wildlife")
def test_a_wild_creature_hunts_and_a_stray_horse_does_not():
    wild = [{"at": [10, 5], "type": "creature"}, {"at": [5, 8], "type": "horse"}]
    game = battle([fig(7, 5)], civilians=wild, rules={"brikwars.civilian.control": 1}, dice=[1])
    play(game, END, END, {"action": "leave"})
    assert game.battlefield.touching("n1", "A1")
    assert (unrolled(game), asked(game)) == ([], (0, "counterattack"))
    assert at(play(game, {"action": "hold"}), "n2") == (5, 8)
