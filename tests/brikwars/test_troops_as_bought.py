"""What `random` games seldom reach in chapters 7 and 8 and Supplement RV, by answers alone."""

import pytest

from tests.brikwars.armies import broken
from tests.brikwars.base_kit import cited
from tests.brikwars.estate import fit, house
from tests.brikwars.garage import component
from tests.brikwars.ker_pow_kit import repairs
from tests.brikwars.kit import (
    END,
    NORTH,
    asked,
    attack,
    battle,
    fig,
    move,
    order,
    play,
    refusal,
    script,
    state,
    wall,
)
from tests.brikwars.merc_kit import agree, group, hired, merc, specialist
from tests.brikwars.robot_kit import arms, legs

PLAIN = {"brikwars.dice.criticals": False}
RESERVE = fig(47, 35, facing=NORTH)
RIFLEMAN = fig(14, 18, "impact rifle")
HIT, FOURTEEN = 6, (6, 6)
"""An Attack Roll, and the most that an Impact rifle's 2d6+2 can do."""


def shoot(game, unit, target, *dice):
    return play(script(game, HIT, *dice), attack(unit, "impact-rifle", target))


def legal(figure):
    assert not broken(figure["entry"])
    return figure


def shot_up(aboard, face, *dice):
    """Blue's One-Piece car has rolled 5 for its Armor, so its result is `face` + 9."""
    car = legal(fig(24, 18, type="ground", carries=[aboard], spec={"length": 4, "width": 2}))
    mechanik = fig(24, 19.1, "tools", type="mechanik")
    game = shoot(battle([RIFLEMAN], [car, mechanik, RESERVE], rules=PLAIN), "A1", "BV1")
    return play(script(game, *FOURTEEN, 1, face, *dice), {"action": "vehicle"})


@pytest.mark.rule("brikwars.robot.limb-table")
@pytest.mark.parametrize(
    ("result", "rule"),
    [
        (3, "brikwars.robot.limb-numb"),
        (4, "brikwars.robot.limb-paralyzed"),
        (5, "brikwars.robot.limb-flails"),
        (6, "brikwars.robot.limb-locked"),
        (7, "brikwars.robot.limb-disarmed"),
        (8, "brikwars.robot.limb-lost"),
        (9, "brikwars.robot.limb-lost"),
        (10, "brikwars.robot.limb-explodes"),
    ],
)
def test_a_rifle_reaches_every_row_of_the_limb_table(result, rule):
    spec = {"length": 5, "power": 3}
    mek = legal(fig(24, 18, arms(), legs(), type="robot", carries=[{"type": "pilot"}], spec=spec))
    game = shoot(battle([RIFLEMAN], [mek, RESERVE], rules=PLAIN), "A1", "BV1")
    script(game, 5, 4, 6, result - 1, *[1] * 8)  # 11 against 10, for a Damage Bonus of 1.
    play(game, {"action": "limb", "part": component(game, "BV1", "limb").id})
    assert rule in cited(game)


@pytest.mark.rule("brikwars.specialty.repair")
def test_a_mechanik_mends_what_a_rifle_broke():
    game = play(shot_up({"type": "trooper"}, 3), END)
    assert repairs(game) == [12]
    assert repairs(play(script(game, 6, 2), order("B2", "repair"))) == []  # 6 + 2 + 5


@pytest.mark.rule("brikwars.troop.ninja-bail-out", "brikwars.specialty.salvage")
def test_a_ninja_jumps_from_a_car_that_blows_up_and_a_mechanik_builds_on_the_wreck():
    game = shot_up({"type": "ninja"}, 11)
    assert asked(game) == (1, "bail-out")
    play(script(game, 1), {"action": "land", "at": [24, 16]})
    assert state(game, "B1") == "fine"
    play(game, END, move("B2", 25, 19.1), END, END)
    play(script(game, 6, 1, 1, 1), order("B2", "salvage"))
    assert asked(game) == (1, "salvage")


@pytest.mark.rule("brikwars.specialty.rebuild-wall")
def test_a_wall_that_was_shot_down_goes_up_again():
    masons = [fig(20.8, 18, "spraycan", type="technik"), fig(20.8, 19.1, type="laborer")]
    walls = [wall((20, 17.5), (20, 19.5), armor="5")]
    game = battle([RIFLEMAN], [*masons, RESERVE], walls=walls, rules=PLAIN)
    (segment,) = [name for name, it in game.battlefield.terrain.items() if "wall" in it.flags]
    shoot(game, "A1", segment, 2, 2)
    assert segment not in game.battlefield.terrain
    assert segment in play(game, END, order("B1", "rebuild")).battlefield.terrain


@pytest.mark.rule("brikwars.specialty.sickbay", "brikwars.specialty.sickbay-results")
def test_one_who_is_shot_beside_a_sickbed_gets_a_second_roll():
    blue = [fig(19, 21.1, type="medik"), fig(19, 20, facing=NORTH)]
    red = [fig(21.5, 19, "impact rifle", facing=180)]
    game = battle(red, blue, buildings=[house(fit("sickbay"), owner=2)], rules=PLAIN)
    play(shoot(game, "A1", "B2", 3, 3), END)
    play(script(game, 4, 5), order("B1", "treat", patient="B2"))
    assert state(play(script(game, 1), END, END), "B2") == "unconscious"


@pytest.mark.rule("brikwars.pirate.withdraw")
def test_pirates_withdraw_when_their_captain_is_shot():
    pirates = [fig(24, 18, type="captain"), fig(30, 30, type="matey")]
    game = battle([RIFLEMAN], pirates, rules=PLAIN | {"brikwars.pirate.aboard": False})
    assert play(shoot(game, "A1", "B1", *FOURTEEN, 1, 1), END).winners == [0]


@pytest.mark.rule("brikwars.merc.tide")
def test_mercenaries_who_are_shot_to_pieces_may_ditch():
    blue = [fig(40, 10, "impact rifle"), fig(40, 12, "impact rifle")]
    game = agree(hired([merc(30, 10), merc(30, 12), merc(30, 14)], blue, rules=PLAIN), "stay")
    shoot(shoot(play(game, END), "B1", "A1", *FOURTEEN, 1), "B2", "A2", *FOURTEEN, 1)
    assert group(play(script(game, 1), END)).status == "ditched"


@pytest.mark.rule("brikwars.merc.aid")
def test_a_specialist_leaves_a_trooper_who_lies_under_the_rifle_that_shot_him():
    red = [merc(26, 10), specialist(28, 12, "medikit"), fig(30, 10)]
    game = play(hired(red, [fig(40, 10, "impact rifle")], rules=PLAIN), END)
    play(shoot(game, "B1", "A3", 3, 3), END)
    assert refusal(game, order("A2", "treat", patient="A3")) == "brikwars.merc.aid"
