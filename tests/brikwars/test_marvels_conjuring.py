"""Created matter and illusions (§ SP.2.9, SP.2.10). In a contest the maker's dice come last."""

import json

import pytest

from tests.brikwars.army_kit import kill, kinds, put
from tests.brikwars.garage import vehicle
from tests.brikwars.kit import (
    EAST,
    END,
    alter,
    at,
    attack,
    box,
    facts,
    fig,
    move,
    order,
    play,
    profile,
    refusal,
    said,
    script,
    state,
    unit,
    unrolled,
)
from tests.brikwars.magic import PASS, cast, duel, mage
from wartable.games.brikwars.pieces import BRIK

GUN = "gyro-rifle"
WAIT = {"action": "wait"}
ILLUSION = "brikwars.sp.illusion"
FOOLED, NOT_FOOLED = (2, 3), (3, 3)


def walls(game, seat=None):
    battle = game.battlefield if seat is None else game.known_to(seat).battlefield
    return {name: it for name, it in battle.terrain.items() if it.name.startswith("Conjured")}


def told(game, seat):
    return [line["event"]["text"] for line in game.view(seat)["log"]]


def blox(spot, sp, courses, **more):
    return cast("A1", "create-blox", spot, sp, courses=courses, heading=EAST, **more)


@pytest.mark.rule("brikwars.sp.create")
def test_angelicas_sword_lasts_for_one_swing_unless_it_has_duration():
    for plan, kept in (({}, False), ({"duration": 1}, True)):
        game = duel([mage(10, 10, 2)], [fig(11.4, 10)])
        play(game, cast("A1", "create", "A1", 1 + kept, gear="katana", **plan))
        play(script(game, 1), attack("A1", "katana", "B1"))
        while game.decision.topic != "orders":
            game.answer(next(game.decision.actions[-1].answers()))
        assert ("katana" in kinds(game, "A1")) == kept


@pytest.mark.rule("brikwars.sp.create")
def test_nothing_with_moving_parts_or_a_power_cell_can_be_created():
    game = duel([mage(10, 10, 2)])
    for gear in ("lightsaber", "crossbow", GUN):
        assert refusal(game, cast("A1", "create", "A1", 1, gear=gear)) == "brikwars.sp.create"


@pytest.mark.rule("brikwars.sp.create")
@pytest.mark.parametrize(("dice", "worn"), [((1,), False), ((2, 4), True)])
def test_plate_armor_that_falls_an_inch_short_is_no_help_to_the_client(dice, worn):
    game = duel([mage(10, 10, 2), fig(13, 10)], dice=dice)
    play(game, cast("A1", "create", "A2", 2, gear="plate-armor", assign="by hand"))
    play(game, {"action": "range"}, {"action": "create"})
    assert str(profile(game, "A2").armor) == ("1d6+5" if worn else "5")
    assert len(game.battlefield.things) == (not worn)
    play(game, END, END)
    assert (kinds(game, "A2"), game.battlefield.things) == (kinds(game, "B1"), {})


@pytest.mark.rule("brikwars.sp.create")
def test_a_wall_is_an_inch_for_each_column_of_blox_that_has_free_space():
    game = duel([mage(10, 10, 14), fig(14, 11)], dice=(4, 4))
    play(game, blox((14, 10), 14, 4, duration=1))
    built = walls(game).values()
    assert [(it.height, str(it.armor)) for it in built] == [(4 * BRIK, "1d10")] * 2
    assert not game.battlefield.in_sight("A1", (17, 9.3))


@pytest.mark.rule("brikwars.sp.create")
def test_a_wall_without_duration_stands_against_one_attack():
    game = duel([mage(10, 10, 5, GUN)], dice=(4, 4))
    (wall,) = walls(play(game, blox((14, 10), 5, 4)))
    assert not walls(play(script(game, 1), attack("A1", GUN, wall)))


def chasm():
    banks = [box(2, 5, 10.8, 15, height=12), box(19.8, 5, 30, 15, height=12)]
    game = duel([mage(10, 10, 12)], [fig(21, 10)], terrain=banks)
    return play(game, blox((10.3, 10), 11, 0, duration=1))


@pytest.mark.rule("brikwars.sp.create")
@pytest.mark.rule("brikwars.sp.uncreate")
def test_ralph_bridges_the_chasm_and_drops_the_ogre_into_it():
    game = play(chasm(), END, move("B1", 16.5, 10), WAIT)
    assert unit(game, "B1").z == 12 * BRIK
    play(script(game, 3), END)
    first, mass = next(iter(walls(game))), len(walls(game))
    assert refusal(game, cast("A1", "uncreate", first, mass - 1)) == "brikwars.sp.commit"
    play(game, cast("A1", "uncreate", first, mass))
    assert (walls(game), unit(game, "B1").z) == ({}, 0)


@pytest.mark.rule("brikwars.sp.uncreate")
def test_only_a_god_uncreates_natural_matter():
    boulder = [{"kind": "boulder", "at": [11.5, 10]}]
    game = duel([mage(10, 10, 6)], objects=boulder)
    (rock,) = game.battlefield.things
    play(game, cast("A1", "create", "A1", 2, gear="spear", duration=1))
    assert refusal(game, cast("A1", "uncreate", rock, 4)) == "brikwars.sp.uncreate"
    assert "spear" not in kinds(play(game, cast("A1", "uncreate", "A1", 1)), "A1")
    game = duel([mage(10, 10, 6)], objects=boulder, rules={"brikwars.sp.uncreate": True})
    assert refusal(game, cast("A1", "uncreate", rock, 3)) == "brikwars.sp.commit"
    assert not play(game, cast("A1", "uncreate", rock, 4)).battlefield.things


def mirage(*blue, sp=4, **plan):
    """Three inches of it at x = 14, in an Area of 2 inches."""
    game = duel([mage(10, 10, 17)], list(blue) or [fig(18, 10, GUN)], dice=(4, 2, 4))
    shape = {"length": 3, "courses": 5, "heading": EAST, "area": 1}
    return play(game, cast("A1", "phantom-walls", (14, 10), sp, **shape, **plan))


@pytest.mark.rule("brikwars.sp.illusion")
def test_a_rival_is_shown_and_told_the_same_of_phantom_walls_as_of_real_ones():
    real = duel([mage(10, 10, 17)], [fig(18, 10, GUN)], dice=(4, 4))
    real, false = play(real, blox((14, 10), 17, 5, duration=1)), mirage(sp=17, duration=1)
    assert told(false, 1) == told(real, 1)
    assert false.known_to(1).battlefield == real.known_to(1).battlefield
    shot = attack("B1", GUN, "A1")
    assert facts(play(false, END), shot) == facts(play(real, END), shot)
    assert "Unseen target" in facts(false, shot)
    for seat in (1, None):
        assert not {"phantom", "illusion", "mirage"} & set(
            json.dumps(false.view(seat)).lower().replace("-", " ").split()
        )


@pytest.mark.rule("brikwars.sp.illusion")
def test_a_phantom_wall_is_solid_to_a_believer_but_not_to_its_maker_and_lasts_a_turn():
    game = play(mirage(), move("A1", 15, 10))
    assert unit(game, "A1").z == 0
    play(put(game, "A1", 8, 10), END)
    assert refusal(game, move("B1", 13, 10)) == "brikwars.move.allowance"
    assert not walls(play(game, END))


@pytest.mark.rule("brikwars.sp.illusion")
@pytest.mark.rule("brikwars.sp.disbelieve")
@pytest.mark.parametrize(("contest", "through"), [((1, 4), False), ((2, 4), True)])
def test_a_machine_walks_through_and_so_gives_jack_cause_for_doubt(contest, through):
    game = mirage(fig(17, 9, type="synthetik"), fig(17, 10.6), fig(40, 30), sp=4)
    play(game, END, move("B1", 12.6, 9), WAIT)
    assert at(game, "B1") == (12.6, 9)
    play(script(game, *contest), move("B2", 12.6, 10.6))
    assert (unit(game, "B2").at[0] < 13, unrolled(game)) == (through, [])


def haunted(*blue, **plan):
    """The phantom is A2, at (14, 10) in an Area of 4 inches."""
    game = duel([mage(10, 10, 4, GUN)], list(blue) or [fig(17, 10, GUN)], dice=(4, 4, 4))
    return play(game, cast("A1", "illusion", (14, 10), 3 + len(plan), area=1, **plan))


@pytest.mark.rule("brikwars.sp.illusion")
def test_a_phantom_seems_real_and_keeps_to_its_area():
    game = haunted()
    seen = game.known_to(1).battlefield
    assert (seen.units["A2"].marks, seen.units["A2"].cp) == ((), unit(game, "A1").cp)
    assert (seen.things, unit(game, "A2").cp) == ({}, 0)
    assert refusal(game, move("A2", 14, 14.5)) == ILLUSION


@pytest.mark.rule("brikwars.sp.disbelieve")
def test_a_phantom_stuns_a_believer_once_a_turn_in_a_contest_that_is_kept_secret():
    game, haunt = haunted(), order("A2", "haunt", target="B1")
    assert facts(game, haunt)["Stun"].chance == pytest.approx(15 / 36)
    play(script(game, *FOOLED), haunt)
    assert state(game, "B1") == "stunned"
    assert refusal(game, haunt) == "brikwars.turn.activation"
    assert ["taken in" in " ".join(told(game, seat)) for seat in (0, 1)] == [True, False]


@pytest.mark.rule("brikwars.sp.disbelieve")
def test_a_tie_disbelieves_for_good_and_gives_teammates_cause():
    game = haunted(fig(17, 10), fig(16, 12))
    play(script(game, *NOT_FOOLED), order("A2", "haunt", target="B1"))
    assert game.known_to(1).battlefield.units["A2"].cp == 0
    play(script(game, 4, 4, 4), END, END, cast("A1", "illusion", (14, 10), 3, area=1))
    assert refusal(game, order("A2", "haunt", target="B1")) == "brikwars.sp.disbelieve"
    assert facts(game, order("A2", "haunt", target="B2"))["Stun"].chance < 15 / 36


@pytest.mark.rule("brikwars.sp.disbelieve")
def test_one_who_attacks_a_phantom_and_disbelieves_shoots_through_it():
    game = play(script(haunted(), *NOT_FOOLED, 5), END, attack("B1", GUN, "A2"), PASS)
    assert (state(game, "A2"), unrolled(game)) == ("fine", [])
    assert said(game, "straight through")


@pytest.mark.rule("brikwars.sp.illusion")
def test_concealment_hides_from_the_living_only():
    for blue, seen in (
        ([fig(30, 10)], False),
        ([fig(30, 10, type="synthetik"), fig(40, 30)], True),
    ):
        game = duel([mage(10, 10, 2), fig(20, 20)], blue, dice=(3,))
        play(game, cast("A1", "concealment", (10, 10), 2, area=1))
        assert ("A1" in game.known_to(1).battlefield.units) == seen


@pytest.mark.rule("brikwars.sp.illusion")
def test_one_sp_and_range_destroy_an_illusion():
    game = duel([mage(10, 10, 3)], [mage(17, 10, 2)], dice=(4, 4, 4))
    play(game, cast("A1", "illusion", (14, 10), 3, area=1), PASS, END)
    play(script(game, 2, 4), cast("B1", "dispel", "A2", 2), PASS)
    assert ("A2" in game.battlefield.units, game.battlefield.things) == (False, {})


def test_a_phantom_does_not_keep_its_army_in_the_battle():
    assert kill(haunted(duration=1), "A1").battlefield.winners == (1,)


@pytest.mark.rule("brikwars.sp.illusion")
@pytest.mark.rule("brikwars.sp.disbelieve")
@pytest.mark.parametrize(("contest", "hit"), [(FOOLED, False), (NOT_FOOLED, True)])
def test_a_phantom_wall_is_cover_only_against_one_who_still_believes(contest, hit):
    game = play(script(mirage(), *contest, 4, *[1] * hit), END, attack("B1", GUN, "A1"), PASS)
    assert (said(game, "(Gyro Rifle): 1d6 rolled 4"), unrolled(game)) == (True, [])
    assert said(game, "unseen target") != hit


@pytest.mark.rule("brikwars.sp.disbelieve")
@pytest.mark.parametrize(("contest", "seen"), [(FOOLED, False), (NOT_FOOLED, True)])
def test_concealment_tries_to_fool_one_who_starts_a_turn_in_it(contest, seen):
    game = duel([mage(10, 10, 2), fig(20, 20)], [fig(13, 10)], dice=(3, *contest))
    play(game, cast("A1", "concealment", (10, 10), 2, area=1), END)
    assert ("A1" in game.known_to(1).battlefield.units, unrolled(game)) == (seen, [])


@pytest.mark.rule("brikwars.sp.know")
def test_sensing_shows_a_phantom_for_what_it_is():
    game = duel([mage(10, 10, 3)], [mage(17, 10, 2)], dice=(4, 1, 4))
    play(game, cast("A1", "illusion", (14, 10), 3, area=1), PASS, END)
    assert game.known_to(1).battlefield.units["A2"].cp
    play(script(game, 3), cast("B1", "sense", "B1", 2, area=1), PASS)
    assert not game.known_to(1).battlefield.units["A2"].cp


@pytest.mark.rule("brikwars.sp.illusion")
@pytest.mark.parametrize(("contest", "far"), [(NOT_FOOLED, True), (FOOLED, False)])
def test_a_phantom_bars_the_way_only_of_a_believer(contest, far):
    game = haunted(fig(16.5, 10))
    play(script(game, *contest), order("A2", "haunt", target="B1"), END)
    alter(game, "B1", stun=0)
    if far:
        assert at(play(game, move("B1", 11.5, 10), PASS, {"action": "hold"}), "B1") == (11.5, 10)
    else:
        assert refusal(game, move("B1", 11.5, 10))


@pytest.mark.rule("brikwars.sp.illusion")
def test_a_vehicle_drives_through_a_phantom():
    game = haunted(fig(30, 30), fig(40, 30))
    car = vehicle(game, 18, 10, seat=1, crew="B1", speed=5)
    play(game, END, order("B1", "drive", speed=5), PASS, {"action": "hold"})
    assert (at(game, car), state(game, "A2")) == ((13, 10), "fine")
