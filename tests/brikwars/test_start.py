"""A scenario's `[start]`: what it puts on the table, how it may be typed and what is refused."""

import math
from pathlib import Path

import pytest

from tests.brikwars.kit import attack, battle, box, fig, move, play, profile, refusal, unit, wall
from wartable.engine import BadInput
from wartable.engine.setup import Luck
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.pieces import mark_of
from wartable.titles.preparing import prepare
from wartable.titles.scenario import parse_scenario

RED = (fig(2, 2),)
BOW_TIE = [[10, 10], [14, 14], [14, 10], [10, 14]]


def field(**start):
    return battle(RED, **start).battlefield


def mistakes(red=RED, **start):
    with pytest.raises(BadInput) as refused:
        battle(red, **start)
    return str(refused.value)


def zones(*corners):
    return [{"zone": each} for each in corners]


def zone(*edges):
    return box(*edges)["corners"]


@pytest.mark.rule("brikwars.setup.table")
def test_the_table_is_48_by_36_unless_an_option_says_otherwise():
    assert (field().table.right, field().table.bottom) == (48, 36)
    crate = {"objects": [{"at": [59, 39]}]}
    assert "off the table, which is 48″ by 36″" in mistakes(**crate)
    larger = {"brikwars.setup.table.width": 60, "brikwars.setup.table.depth": 40}
    assert field(rules=larger, **crate).place("o1") == (59, 39)


@pytest.mark.rule("brikwars.setup.table")
def test_nobody_walks_off_the_table():
    game = battle(RED)
    assert refusal(game, move("A1", 0.4, 2))
    assert unit(play(game, move("A1", 0.5, 2)), "A1").at == (0.5, 2)


@pytest.mark.rule("brikwars.setup.units")
def test_a_story_of_6_brix_is_2_and_a_quarter_inches_and_a_blok_is_1_brik_tall():
    laid = field(terrain=[box(10, 10, 14, 14, height=6)], objects=[{"at": [12, 12]}])
    assert laid.terrain["g1"].height == 2.25
    assert (laid.things["o1"].z, laid.things["o1"].height) == (2.25, 3 / 8)
    assert laid.profile("o1").mass == 1


@pytest.mark.rule("brikwars.setup.units")
def test_a_wall_is_one_dot_thick_and_three_dots_make_an_inch():
    bounds = field(walls=[wall((10, 10), (10, 12))]).terrain["w1"].outline.bounds
    assert 3 * (bounds.right - bounds.left) == pytest.approx(1)


@pytest.mark.rule("brikwars.setup.terrain")
def test_terrain_has_its_height_armor_flags_and_depth():
    laid = field(
        terrain=[
            box(10, 10, 14, 14, height=8, flags=["slope"], downhill=90),
            box(20, 10, 24, 14, flags=["liquid"], depth=4),
            box(30, 10, 34, 14, height=2, armor="2d10", flags=["flammable", "nailed"]),
        ]
    )
    assert [laid.land.surface((12, y)) for y in (11, 13, 15)] == pytest.approx([2.25, 0.75, 0])
    assert (laid.terrain["g2"].flags, laid.terrain["g2"].depth) == (("liquid",), 1.5)
    assert str(laid.profile("g3").armor) == "2d10"
    assert [laid.profile(each).flammable for each in ("g1", "g3")] == [False, True]


@pytest.mark.rule("brikwars.setup.terrain")
def test_terrain_without_armor_is_neither_damaged_nor_shot_through():
    def game(**more):
        rock = box(5, 0, 6, 8, height=12, **more)
        return battle([fig(2, 4, "revolver")], [fig(9, 4)], terrain=[rock], dice=(5, 5))

    at_it, through_it = (attack("A1", "revolver", target) for target in ("g1", "B1"))
    assert "g1" in play(game(), at_it).battlefield.terrain
    assert "g1" not in play(game(armor="4"), at_it).battlefield.terrain
    assert refusal(game(), through_it)
    assert game(armor="4").preview(through_it)


@pytest.mark.rule("brikwars.setup.walls")
def test_a_wall_is_nailed_down_segments_of_at_most_2_inches():
    laid = field(walls=[wall((10, 10), (10, 15), (14, 15), height=4, armor="2d10")])
    boxes = [each.outline.bounds for each in laid.terrain.values()]
    lengths = [max(each.right - each.left, each.bottom - each.top) for each in boxes]
    assert lengths == pytest.approx([5 / 3] * 3 + [2] * 2, abs=1e-3)
    for name, segment in laid.terrain.items():
        assert (segment.height, str(segment.armor), laid.profile(name).nailed) == (
            1.5,
            "2d10",
            True,
        )


@pytest.mark.rule("brikwars.setup.walls")
def test_a_destroyed_segment_opens_a_way_and_a_view_while_the_rest_stands():
    def game():
        barrier = wall((10, 0), (10, 36), armor="2")
        red = [fig(8, 17), fig(6, 17, "revolver")]
        return battle(red, [fig(30, 17)], walls=[barrier], dice=(5, 4))

    whole, through = game(), move("A1", 12, 17)
    assert not whole.battlefield.in_sight("A1", "B1")
    assert refusal(whole, through)
    breached = play(game(), attack("A2", "revolver", "w9"))
    assert set(whole.battlefield.terrain) - set(breached.battlefield.terrain) == {"w9"}
    assert breached.battlefield.in_sight("A1", "B1")
    assert unit(play(breached, through), "A1").at == (12, 17)


def test_an_object_has_the_figures_of_its_kind_unless_it_states_others():
    game = battle(
        RED,
        objects=[
            {"at": [10, 10], "kind": "crate"},
            {"at": [10, 10], "kind": "crate", "armor": "none", "mass": 7, "name": "Safe"},
            {"at": [14, 10], "item": "katana"},
            {"at": [18, 10], "kind": "fuel barrel"},
        ],
        civilians=[[20, 20]],
    )
    crate, safe, sword, barrel = game.battlefield.things.values()
    assert (str(crate.armor), crate.flammable, crate.blocks) == ("1d6", True, True)
    assert (safe.name, safe.armor, profile(game, "o2").mass) == ("Safe", None, 7)
    assert safe.z == crate.height
    assert (sword.name, sword.item.kind) == ("Katana", "katana")
    assert mark_of(barrel, "fuel").amount == 4
    assert (unit(game, "n1").at, unit(game, "n1").seat) == ((20, 20), -1)


def test_a_start_as_people_type_it_equals_a_clean_one():
    clean = field(
        terrain=[
            box(10, 10, 14, 14, height=3, flags=["steep", "snow"], downhill=270, armor="2d6+1")
        ],
        walls=[wall((20, 2), (20, 6), armor="1d10", flammable=True, fuel="jet-fuel")],
        objects=[{"at": [5, 7.5], "kind": "fuel-barrel"}],
    )
    typed = field(
        Terrain={
            "Corners": ["10, 10", [14, "10"], (14, 14), (14, 14), {"X": 10, "Y": 14}, [10, 10]],
            "HEIGHT": " 3 ",
            "flag": "Steep slope, SNOW, snow",
            "downhill": "North",
            "armour": "2D6 + 1",
        },
        wall={"point": [[20, 2], [20, 6]], "armor": "d10", "flammable": "yes", "fuel": "Jet fuel"},
        object=[{"at": "(5 7.5)", "kind": "Fuel Barrels"}],
    )
    assert (typed.terrain, typed.things) == (clean.terrain, clean.things)


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ({"terrain": [{"corners": BOW_TIE}]}, "terrain 1: Its outline crosses or touches itself."),
        ({"terrain": [{"corners": [[1, 1], [5, 5], [9, 9]]}]}, "crosses or touches itself"),
        ({"terrain": [{"corners": [[1, 1], [1, 1], [9, 9]]}]}, "three different corners"),
        ({"terrain": [{"corners": [[1, n] for n in range(65)]}]}, "3 to 64 points, not 65"),
        ({"terrain": [{"height": 2}]}, "terrain 1: 'corners' is missing."),
        ({"terrain": [box(40, 30, 49, 34)]}, "terrain 1: [49, 30] is off the table"),
        ({"terrain": [box(4, 4, 9, 9, flags="slope")]}, "A slope needs a height."),
        ({"terrain": [box(4, 4, 9, 9, flags="swomp")]}, "Did you mean 'swamp'?"),
        ({"terrain": [box(4, 4, 9, 9, height=True)]}, "height: Give a number from 0 to 60"),
        ({"terrain": [box(4, 4, 9, 9)] * 201}, "There are 201 entries; the most is 200."),
        ({"terrain": [{"corners": [[n % 2, n] for n in range(29)]}] * 69}, "2001 corners in all"),
        ({"walls": [wall((9, 9), (9, math.nan))]}, "wall 1, points 2: Give a number"),
        ({"walls": [wall((9, 9), (9, "inf"))]}, "not 'inf'"),
        ({"walls": [wall((9, 9), (9, 9))]}, "Its points must be apart."),
        ({"walls": [wall((9, 9), (9, 12), armor="9999d10")]}, "9999 dice, and the most is 60"),
        ({"walls": [wall((9, 9), (9, 12), armor="2d7")]}, "wall 1, armor: '2d7' has a d7"),
        ({"walls": [wall((9, 9), (9, 12), armor=-3)]}, "cannot be less than 0"),
        ({"walls": [wall((9, 9), (41, 9))] * 38}, "608 segments of up to 2″; the most is 600"),
        ({"walls": [wall((2.6, 0), (2.6, 9))]}, "place 1: A minifig at [2, 2] is inside wall 1."),
        ({"objects": [{"at": [9, 9], "kind": "bolder"}]}, "Did you mean 'boulder'?"),
        ({"objects": [{"at": [9, 9], "mass": 1.5}]}, "mass: Give a whole number"),
        ({"objects": [{"at": [9, 9], "kind": "item"}]}, "Name the item"),
        ({"objects": [{"at": [9, 9, 9]}]}, "object 1, at: Give a point as two numbers"),
        ({"objects": [{"at": [9, 9], "item": "fists"}]}, "There is no item 'fists'."),
        ({"objects": [{"at": [9, 9], "traits": "zone"}]}, "There is no trait 'zone'."),
        ({"objects": [7]}, "object 1: Give a table, not 7."),
        ({"civilians": [[2.5, 2.5]]}, "side 1, place 1: A minifig at [2, 2] overlaps civilian 1."),
        ({"civilians": [[0.4, 9]]}, "is not wholly on the table"),
        ({"sides": zones(zone(0, 0, 9, 9), zone(8, 8, 20, 20))}, "It overlaps side 1, zone."),
        ({"sides": zones(zone(0, 0, 9, 9), zone(0, 0, 9, 9))}, "It overlaps side 1, zone."),
        ({"sides": zones(zone(2, 2, 4, 4), zone(0, 0, 9, 9))}, "It overlaps side 1, zone."),
        ({"sides": zones(zone(0, 4, 9, 6), zone(4, 0, 6, 9))}, "It overlaps side 1, zone."),
        ({"sides": zones(zone(0, 0, 9, 9), BOW_TIE)}, "side 2, zone: Its outline crosses"),
        ({"sides": zones(zone(0, 0, 9, 9))}, "sides: Give one for each of 2 players, not 1."),
        ({"teams": [1, 1]}, "teams: A battle needs at least two."),
        ({"order": [2, 2]}, "order: Name each player from 1 to 2 once."),
        ({"hills": []}, "There is no key 'hills'."),
    ],
)
def test_a_mistake_is_refused_with_its_place_and_cause(start, cause):
    assert cause in mistakes(**start)


def test_what_only_touches_is_allowed():
    sides = zones(zone(0, 0, 9, 9), zone(9, 0, 18, 9))
    assert field(
        sides=sides, walls=[wall((0, 20), (48, 20))], civilians=[[9, 20.667], [10, 20.667]]
    )


def test_every_mistake_is_named_at_once_and_an_unread_entry_keeps_its_number():
    found = mistakes(
        [fig(2, 2), fig(2.5, 2)],
        terrain=[{"corners": "round"}, {"corners": BOW_TIE}],
        walls=[wall((9, 9), (9, 12), height="tall")],
    )
    places = [line.removeprefix("- ").partition(":")[0] for line in found.splitlines()[1:]]
    assert places == ["terrain 1, corners", "wall 1, height", "terrain 2", "side 1, place 2"]


def test_the_example_in_the_manual_begins_a_game():
    manual = (Path(__file__).parents[2] / "docs/scenarios.md").read_text(encoding="utf-8")
    example = manual.partition("## BrikWars")[2].split("```")[1].removeprefix("toml")
    laid = TITLE.begin(prepare(TITLE, parse_scenario(example, "well.toml"), Luck("asked")))
    assert [laid.land.surface((x, 7)) for x in (20, 23)] == pytest.approx([0.75, 1.5])
