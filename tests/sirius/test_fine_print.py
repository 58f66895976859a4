"""Which sides face, what is refused and why, and the odds at their edges."""

import dataclasses

import pytest

from tests.sirius.table import NOTHING, STAY, events, half_turn, lock, quarter_turn, sentry, start
from wartable.games.sirius import TITLE
from wartable.games.sirius.geometry import LOCATIONS, SIDES, facing_sides, offset

RULES = TITLE.tables.resolve()


@pytest.mark.rule("sirius.geometry.locations")
def test_each_location_lies_where_its_name_says():
    for number, name in enumerate(LOCATIONS):
        east, south = ("east" in name) - ("west" in name), ("south" in name) - ("north" in name)
        assert offset(number) == (east, south), name


@pytest.mark.rule("sirius.geometry.square", "sirius.geometry.corner")
def test_a_ship_shows_the_sides_nearest_the_enemy_at_every_location_and_heading():
    shown_heading_north = {
        "north": ["stern"],
        "north-east": ["stern", "port"],
        "east": ["port"],
        "south-east": ["port", "bow"],
        "south": ["bow"],
        "south-west": ["bow", "starboard"],
        "west": ["starboard"],
        "north-west": ["starboard", "stern"],
    }
    after_a_right_turn = {"bow": "port", "port": "stern", "stern": "starboard", "starboard": "bow"}
    for name, sides in shown_heading_north.items():
        for heading in range(4):
            assert [SIDES[it] for it in facing_sides(LOCATIONS.index(name), heading)] == sides
            sides = [after_a_right_turn[it] for it in sides]


@pytest.mark.rule("sirius.fire.cost-side")
@pytest.mark.parametrize(("power", "too_many"), [(0, [2, 3, 4]), (1, [3, 4]), (2, [4]), (3, [])])
def test_only_the_volleys_that_a_side_cannot_pay_for_are_shown_as_barred(power, too_many):
    game = start(f"square {power}666 6666 0", STAY, NOTHING)
    assert [it.match["weapons"] for it in game.barred(0)] == too_many


@pytest.mark.rule("sirius.reaction.one-choice", "sirius.sentry.corner-single")
@pytest.mark.parametrize(
    ("position", "answers", "rule"),
    [
        ("square", [NOTHING], "sirius.reaction.one-choice"),
        ("square", [quarter_turn("clockwise", "bow")], "sirius.reaction.rotate-90"),
        ("square", [half_turn("bow", "bow")], "sirius.reaction.rotate-180"),
        ("square", [sentry()], "sirius.sentry.square"),
        ("corner", [lock("a"), sentry()], "sirius.sentry.corner-single"),
    ],
)
def test_a_reaction_is_logged_under_its_own_rule(position, answers, rule):
    game = start(f"{position} 6666 6666 0", STAY, *answers, dice=[1])
    assert rule in [event["rule"] for event in events(game)]


@pytest.mark.rule("sirius.lock.square", "sirius.lock.corner")
def test_a_position_may_have_all_its_lanes_locked_and_no_other():
    square, corner = (start(f"{it} 6666 6666 0").battlefield for it in ("square", "corner"))
    assert dataclasses.replace(square, locks=("a",)).locks == ("a",)
    assert dataclasses.replace(corner, locks=("a", "b")).locks == ("a", "b")
    with pytest.raises(ValueError, match="not there"):
        dataclasses.replace(square, locks=("b",))


@pytest.mark.rule("sirius.fire.kill")
def test_the_odds_against_an_unshielded_side_are_a_sure_kill_with_no_roll():
    odds = TITLE.odds.parse({"weapons": 3, "shield": 0}).odds(RULES)
    assert odds.figures == {"hit": 1, "mean_damage": 0, "mean_repair": 0, "kill": 1}
    assert odds.damage == (1,)


@pytest.mark.rule("sirius.repair.matches")
def test_the_spread_of_repairs_counts_pairs_and_triples():
    _, repairs = TITLE.odds.parse({"weapons": 3, "shield": 4}).odds(RULES).spreads
    assert repairs.chances == pytest.approx({"0": 120 / 216, "1": 90 / 216, "2": 6 / 216})


@pytest.mark.rule("sirius.fire.volley", "sirius.fire.hits")
def test_the_matchups_are_every_volley_against_every_shield():
    grid = TITLE.odds.matchups(RULES, ())
    assert [name for _, name in grid.attacks] == ["1 weapon", "2 weapons", "3 weapons", "4 weapons"]
    assert list(grid.targets) == [f"Shield {n}" for n in range(1, 7)]
    for row in range(4):
        for column in range(6):
            assert grid.figures(row, column)["hit"] == pytest.approx(1 - (column / 6) ** (row + 1))
