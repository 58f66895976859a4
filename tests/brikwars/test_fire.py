"""Fire (§ 3.3.5). Blue's first turn begins when Red ends its own."""

import pytest

from tests.brikwars.kit import (
    END,
    attack,
    battle,
    box,
    facts,
    fig,
    move,
    order,
    play,
    refusal,
    state,
    unit,
    unrolled,
    wall,
)
from tests.brikwars.pyro import (
    FIREPROOF,
    NO_CRITICALS,
    alight,
    blow_up,
    kindle,
    level,
    next_round,
    patches,
    thrown,
)
from wartable.games.brikwars.hazards.fire import soak
from wartable.games.brikwars.hazards.flames import burn_level, flames

SPARE = fig(40, 30)
MEADOW = box(10, 8, 30, 12, name="Meadow", flags=["flammable"])
POND = box(11, 5, 12, 15, flags=["liquid"], depth=1)


def log(x, y, mass=1, armor="99", flammable=True):
    return {"at": [x, y], "radius": 0.5, "mass": mass, "armor": armor, "flammable": flammable}


def blue_on_fire(burning, dice, rules=FIREPROOF, **start):
    game = battle([fig(2, 2)], [fig(10, 10), SPARE], dice=dice, rules=rules, **start)
    return alight(game, "B1", burning)


@pytest.mark.rule("brikwars.fire.burning")
@pytest.mark.parametrize(("faces", "fate"), [((2, 3), "fine"), ((2, 4), "dead")])
def test_a_fire_rolls_a_die_for_each_level_against_armor(faces, fate):
    game = play(blue_on_fire(2, faces, rules=None), END)
    assert state(game, "B1") == fate
    assert bool(flames(game.battlefield)) == (fate == "fine")


@pytest.mark.rule("brikwars.fire.burning")
def test_it_burns_only_in_its_owners_turn():
    game = play(blue_on_fire(1, (3, 3)), END, END)
    assert unrolled(game) == [3]


@pytest.mark.rule("brikwars.fire.burning")
def test_a_fence_burns_down_at_the_start_of_a_round():
    game = battle([SPARE], dice=(4,), walls=[wall((9, 9), (9, 11), armor="3", flammable=True)])
    assert "w1" in play(alight(game, "w1", 1), END).battlefield.terrain
    assert "w1" not in play(game, END).battlefield.terrain


@pytest.mark.rule("brikwars.fire.level-change")
@pytest.mark.parametrize(
    ("faces", "after"),
    [((1,), 0), ((2,), 1), ((4,), 1), ((5,), 2), ((6,), 2), ((1, 1), 0), ((6, 1), 2), ((5, 6), 2)],
)
def test_ones_lower_the_level_and_fives_and_sixes_raise_it(faces, after):
    assert level(play(blue_on_fire(len(faces), faces), END), "B1") == after


@pytest.mark.rule("brikwars.fire.maximum")
@pytest.mark.parametrize(("mass", "most"), [(0, 1), (1, 2), (2, 3), (9, 3)])
def test_the_maximum_goes_by_mass(mass, most):
    assert level(kindle(battle([SPARE], objects=[log(9, 9, mass)]), "o1", 6), "o1") == most


@pytest.mark.rule("brikwars.fire.maximum")
@pytest.mark.parametrize(
    ("faces", "after"),
    [((3, 3, 3, 3), 3), ((6, 6, 6, 6), 3), ((1, 3, 3, 3), 2), ((1, 1, 3, 3), 2), ((1, 3, 3), 2)],
)
def test_a_fire_above_its_maximum_loses_a_level_after_its_roll(faces, after):
    game = play(blue_on_fire(len(faces), faces), END)
    assert (level(game, "B1"), unrolled(game)) == (after, [])


@pytest.mark.rule("brikwars.fire.extinguish")
def test_rolling_takes_the_whole_turn_and_one_level():
    game = alight(battle([fig(10, 10, "revolver")], [fig(15, 10)]), "A1", 2)
    play(game, order("A1", "roll-around"))
    assert (level(game, "A1"), unit(game, "A1").posture) == (1, "prone")
    for more in (attack("A1", "revolver", "B1"), order("A1", "roll-around")):
        assert refusal(game, more) == "brikwars.action.long"


@pytest.mark.rule("brikwars.fire.extinguish")
def test_a_unit_beside_an_extinguisher_can_spray_a_fire_in_reach():
    red = [fig(10, 10), fig(13, 10), fig(10, 13.1), fig(15, 10)]
    game = battle(red, objects=[{"kind": "extinguisher", "at": [9, 10]}])
    alight(alight(game, "A2", 2), "A3", 2)
    assert refusal(game, order("A1", "spray", target="A3")) == "brikwars.fire.extinguish"
    refusal(game, order("A4", "spray", target="A2"))
    play(game, order("A1", "spray", target="A2"))
    assert (level(game, "A2"), unit(game, "A2").posture) == (1, "standing")
    refusal(game, move("A1", 10, 9))


@pytest.mark.rule("brikwars.fire.extinguish")
@pytest.mark.parametrize(("x", "after"), [(10.4, 3), (11.5, 0), (12.6, 0)])
def test_wading_into_or_through_liquid_puts_a_fire_out(x, after):
    game = alight(battle([fig(10, 10)], terrain=[POND]), "A1", 3)
    assert ("Liquid" in facts(game, move("A1", x, 10))) == (after == 0)
    assert level(play(game, move("A1", x, 10)), "A1") == after


@pytest.mark.rule("brikwars.fire.extinguish")
def test_being_blown_into_a_pond_puts_out_what_the_blast_lit():
    game = battle([SPARE], [fig(10.5, 10)], dice=(9,), rules=FIREPROOF, terrain=[POND])
    assert level(blow_up(game, (9, 10), "1d10"), "B1") == 0
    assert level(kindle(game, "B1"), "B1") == 0


@pytest.mark.rule("brikwars.fire.fuel")
@pytest.mark.parametrize(("fuel", "heat"), [("gasoline", 4), ("jet-fuel", 5), ("plasma-fuel", 6)])
def test_any_fire_damage_lights_fuel(fuel, heat):
    game = battle([fig(5, 10, "flamethrower")], [fig(13, 10)], dice=(3, 1, 2))
    soak(game.battlefield, "B1", fuel)
    assert level(play(game, attack("A1", "flamethrower", "B1")), "B1") == heat


@pytest.mark.rule("brikwars.fire.fuel")
def test_fuel_burns_off_a_level_a_turn_and_is_used_up():
    game = battle([fig(2, 2)], [fig(10, 10)], dice=(2,) + (3,) * 9, rules=FIREPROOF)
    soak(game.battlefield, "B1", "gasoline")
    levels = [level(blow_up(game, (9, 10), "1d10"), "B1")]
    levels += [level(next_round(game), "B1") for _ in range(3)]
    assert levels == [4, 3, 2, 2]
    assert level(kindle(game, "B1"), "B1") == 2


@pytest.mark.rule("brikwars.fire.fuel")
def test_bullets_and_concussion_do_not_light_fuel():
    game = battle([fig(5, 10, "revolver")], [fig(13, 10)], dice=(3, 6, 9), rules=FIREPROOF)
    soak(game.battlefield, "B1", "gasoline")
    blow_up(play(game, attack("A1", "revolver", "B1")), "B1", "1d10", "concussion")
    assert (level(game, "B1"), unrolled(game)) == (0, [])


@pytest.mark.rule("brikwars.fire.fuel")
def test_soaked_stone_burns_only_while_the_fuel_lasts():
    game = battle([SPARE], dice=(5,) * 10, objects=[log(9, 9, flammable=False)], rules=NO_CRITICALS)
    soak(game.battlefield, "o1", "gasoline")
    kindle(game, "o1")
    assert [level(next_round(game), "o1") for _ in range(4)] == [3, 2, 1, 0]


@pytest.mark.rule("brikwars.fire.contact")
@pytest.mark.parametrize(
    ("mass", "faces", "caught"), [(2, (5, 5, 5), 0), (2, (6, 6, 2), 2), (0, (6, 6, 6), 1)]
)
def test_each_six_lights_what_a_fire_touches(mass, faces, caught):
    things = [log(9, 9, 2), log(10.5, 9, mass), log(7.4, 9), log(9, 10, flammable=False)]
    game = alight(battle([SPARE], dice=(3, 3, 3, *faces), objects=things), "o1", 3)
    next_round(game)
    assert [level(game, each) for each in ("o2", "o3", "o4")] == [caught, 0, 0]


@pytest.mark.rule("brikwars.fire.contact")
def test_contact_never_makes_a_fire_hotter_than_its_source():
    game = battle([fig(7, 9)], dice=(2, 6, 6), objects=[log(9, 9, 2)], rules=FIREPROOF)
    alight(alight(game, "A1", 2), "o1", 1)
    assert level(play(game, move("A1", 7.8, 9)), "o1") == 2


@pytest.mark.rule("brikwars.fire.contact")
def test_brushing_past_rolls_once_in_a_turn():
    game = alight(battle([fig(8, 10)], dice=(5,), objects=[log(9.5, 8.7)]), "A1", 1)
    play(game, move("A1", 11, 10), move("A1", 9.5, 10))
    assert thrown(game, "catching fire") == [(6,)]


def dump(*places):
    return [{"at": list(place), "item": "mk1-grenade"} for place in places]


@pytest.mark.rule("brikwars.fire.volatile")
@pytest.mark.parametrize(("face", "fate"), [(7, "fine"), (8, "dead")])
def test_a_grenade_that_a_blast_lights_goes_off(face, fate):
    game = battle([SPARE], [fig(14, 10)], dice=(face, 5), objects=dump((12, 10)))
    blow_up(game, (10, 10), "1d10")
    assert (state(game, "B1"), game.battlefield.has("o1")) == (fate, fate == "fine")


@pytest.mark.rule("brikwars.fire.volatile")
@pytest.mark.parametrize(("weapon", "faces"), [("flamethrower", (3, 3, 7)), ("revolver", (6,))])
def test_a_carrier_killed_by_fire_takes_its_explosives_with_it(weapon, faces):
    blue = [fig(13, 10, "mk1-grenade"), fig(15, 10), SPARE]
    game = battle([fig(5, 10, weapon)], blue, dice=(3, *faces))
    play(game, attack("A1", weapon, "B1"))
    by_fire = weapon == "flamethrower"
    assert (state(game, "B1"), state(game, "B2")) == ("dead", "dead" if by_fire else "fine")
    assert len(patches(game, "item")) == (not by_fire)


@pytest.mark.rule("brikwars.fire.volatile")
def test_a_burning_carrier_is_safe_while_it_lives():
    game = kindle(battle([fig(9, 9, "mk1-grenade")]), "A1", 2)
    assert (level(game, "A1"), len(unit(game, "A1").gear)) == (2, 1)


@pytest.mark.rule("brikwars.fire.volatile")
def test_a_heap_of_grenades_goes_off_once_each_and_stops():
    heap = dump(*[(10 + n % 8 / 8, 10 + n // 8 / 8) for n in range(40)])
    game = battle([SPARE], dice=(9,) * 100, objects=heap)
    kindle(game, "o1")
    assert (patches(game, "item"), len(unrolled(game))) == ([], 100 - 39)


@pytest.mark.rule("brikwars.fire.volatile")
def test_the_preview_warns_of_explosives_in_a_blast():
    game = battle([fig(2, 10, "siege-pistol")], [fig(10, 10)], objects=dump((11, 10)))
    warning = facts(game, attack("A1", "siege-pistol", "B1"))["May set off"]
    assert (warning.value, warning.warning) == ("MkI Grenade", True)


@pytest.mark.rule("brikwars.fire.spread")
def test_a_fire_on_an_area_grows_an_inch_for_each_level():
    game = battle([SPARE], dice=(3, 5, 6, 3), terrain=[MEADOW])
    kindle(game, "g1", at=(15, 10))
    radii = [patches(next_round(game), "fire")[0].radius for _ in range(3)]
    assert radii == [1, 1 + 2, 1 + 2 + 3]
    assert [fire.at for fire in patches(game, "fire")] == [(15, 10)]


@pytest.mark.rule("brikwars.fire.spread")
def test_the_circle_is_clipped_to_the_area():
    """At level 3 and a radius of 3", the unit is 2" from the meadow and 1" from the circle."""
    game = battle([fig(15, 14.5)], dice=(3, 3, 3, 2, 2), terrain=[MEADOW])
    next_round(kindle(game, "g1", 3, at=(15, 10)))
    assert thrown(game, "Damage Roll") == [(6, 6)]


@pytest.mark.rule("brikwars.fire.spread")
def test_a_patch_is_gone_when_it_dies_or_its_area_burns_down():
    for face, armor in ((1, ""), (4, "3")):
        game = battle([SPARE], dice=(face,), terrain=[MEADOW | {"armor": armor}])
        next_round(kindle(game, "g1", at=(15, 10)))
        assert (patches(game, "fire"), "g1" in game.battlefield.terrain) == ([], not armor)


@pytest.mark.rule("brikwars.fire.spread")
def test_a_wall_segment_burns_whole_and_lights_the_next_by_contact():
    fence = wall((9, 6), (9, 12), armor="20", flammable=True)
    game = next_round(kindle(battle([SPARE], dice=(3, 6), walls=[fence]), "w1"))
    assert [level(game, each) for each in ("w1", "w2", "w3")] == [1, 1, 0]
    assert patches(game, "fire") == []


@pytest.mark.rule("brikwars.fire.heat")
@pytest.mark.parametrize(("gap", "dice"), [(0.2, 4), (1, 4), (2, 3), (4, 1), (4.01, 0)])
def test_the_books_flames_round_a_gasoline_fire(gap, dice):
    game = battle([fig(9, 10)], [fig(10 + gap, 10)], dice=(2,) * 4, rules=FIREPROOF)
    play(alight(game, "A1", 4), END)
    assert thrown(game, "Damage Roll") == ([(6,) * dice] if dice else [])
    assert thrown(game, "catching fire") == []


@pytest.mark.rule("brikwars.fire.heat")
def test_only_the_hottest_flames_count_and_once_a_turn():
    red = [fig(9, 10), fig(12, 10)]
    game = battle(red, [fig(10.5, 10)], dice=(2, 2, 2), rules=FIREPROOF)
    play(alight(alight(game, "A1", 1), "A2", 3), END, move("B1", 10.5, 11))
    assert thrown(game, "Damage Roll") == [(6, 6, 6)]


@pytest.mark.rule("brikwars.fire.heat")
def test_running_past_a_fire_meets_it_at_its_hottest():
    """2d6 beats Armor 5 in 26 rolls of 36."""
    game = alight(battle([fig(8, 10), SPARE], dice=(3, 3), objects=[log(10.5, 8.1)]), "o1", 2)
    dash = move("A1", 13, 10)
    assert facts(game, dash)["Flames"].chance == pytest.approx(26 / 36)
    assert state(play(game, dash), "A1") == "dead"
    assert 9.5 < game.battlefield.place("A1")[0] < 10.5


@pytest.mark.rule("brikwars.fire.damage")
@pytest.mark.parametrize(("faces", "lit"), [((5, 5, 5), 0), ((6, 5, 1), 1), ((6, 6, 6), 2)])
def test_each_six_of_fire_damage_lights_a_survivor_up_to_its_maximum(faces, lit):
    game = battle([fig(5, 10, "plasmagun")], [fig(13, 10)], dice=(4, *faces), rules=FIREPROOF)
    assert level(play(game, attack("A1", "plasmagun", "B1")), "B1") == lit


@pytest.mark.rule("brikwars.fire.damage")
def test_a_flamethrower_lights_the_grass_where_it_is_aimed():
    game = battle([fig(5, 10, "flamethrower")], dice=(3, 6, 6), terrain=[MEADOW])
    play(game, attack("A1", "flamethrower", (12, 11)))
    field = game.battlefield
    assert [(field.place(it.piece), burn_level(field, *it)) for it in flames(field)] == [
        ((12, 11), 2)
    ]
