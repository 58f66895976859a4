import pytest

from tests.sirius.table import (
    HOLD,
    NOTHING,
    STAY,
    asked,
    both,
    fire,
    offered,
    position,
    refusal,
    rotate,
    start,
    written,
)
from wartable.games.sirius.geometry import HEADINGS, SIDES


def lanes(game):
    return {(SIDES[own], SIDES[theirs]) for own, theirs in game.battlefield.lanes().values()}


@pytest.mark.rule(
    "sirius.geometry.locations",
    "sirius.geometry.square",
    "sirius.geometry.corner",
    "sirius.geometry.lanes",
)
@pytest.mark.parametrize(
    ("to", "pairs"),
    [
        ("north", {("stern", "bow")}),
        ("east", {("port", "starboard")}),
        ("south", {("bow", "stern")}),
        ("west", {("starboard", "port")}),
        ("north-east", {("stern", "starboard"), ("port", "bow")}),
        ("south-east", {("bow", "starboard"), ("port", "stern")}),
        ("south-west", {("bow", "port"), ("starboard", "stern")}),
        ("north-west", {("stern", "port"), ("starboard", "bow")}),
    ],
)
def test_lanes_with_both_bows_north(to, pairs):
    assert lanes(start("square 6666 6666 0", STAY if to == "north" else position(to))) == pairs


@pytest.mark.rule("sirius.ship.sides", "sirius.geometry.heading", "sirius.maneuver.rotate")
@pytest.mark.parametrize(
    ("turn", "heading", "southern_side", "digits"),
    [
        (90, "east", "starboard", "4123"),
        (180, "south", "bow", "3412"),
        (270, "west", "port", "2341"),
    ],
)
def test_rotating_is_free_and_brings_another_side_to_bear(turn, heading, southern_side, digits):
    game = start("square 1234 5600 0", rotate(turn))
    assert HEADINGS[game.battlefield.ships[0].heading] == heading
    assert lanes(game) == {(southern_side, "bow")}
    assert written(game) == f"square {digits} 5600 0"


@pytest.mark.rule("sirius.maneuver.rotate", "sirius.geometry.heading")
@pytest.mark.parametrize("turn", [0, 45, 360, "90"])
def test_only_quarter_turns(turn):
    assert refusal(start("square 6666 6666 0"), rotate(turn)) == "sirius.maneuver.rotate"


@pytest.mark.rule("sirius.maneuver.one-choice", "sirius.maneuver.stay")
def test_one_maneuver_a_turn_and_staying_put_changes_nothing():
    game = start("square 1234 5600 0")
    assert offered(game) == ["stay", "rotate", "position", "both"]
    assert refusal(game, fire(1)) == "sirius.maneuver.one-choice"
    game.answer(STAY)
    assert (written(game), asked(game)) == ("square 1234 5600 0", (1, "reaction"))


@pytest.mark.rule("sirius.maneuver.position", "sirius.notation.maneuver")
@pytest.mark.parametrize(
    ("answer", "after"),
    [
        (position("north-east"), "corner 1234 5600 0"),
        (position("east"), "square 2341 6005 0"),
        (position("north-west"), "corner 4123 0560 0"),
        (rotate(90), "square 4123 5600 0"),
    ],
)
def test_the_worked_maneuvers(answer, after):
    assert written(start("square 1234 5600 0", answer)) == after


@pytest.mark.rule("sirius.maneuver.reach", "sirius.geometry.locations")
@pytest.mark.parametrize(("kind", "here"), [("square", "north"), ("corner", "north-east")])
def test_every_other_location_is_in_reach(kind, here):
    game = start(f"{kind} 6666 6666 0")
    reach = {each["to"] for each in game.decision.answers() if each["action"] == "position"}
    assert len(reach) == 7
    assert here not in reach
    assert refusal(game, position(here)) == "sirius.maneuver.reach"


@pytest.mark.rule("sirius.maneuver.both", "sirius.maneuver.one-choice")
def test_the_books_rotate_and_position():
    """From Ruby's port side to its bow and starboard corner, turning clockwise, for 1 Power."""
    game = start(None, both("north-east", 90, "port"), dice=(6, 6, 1, 1))
    assert lanes(game) == {("starboard", "starboard"), ("stern", "bow")}
    assert [ship.power for ship in game.battlefield.ships.values()] == [(6, 6, 6, 5), (6, 6, 6, 6)]


@pytest.mark.rule("sirius.maneuver.both", "sirius.ship.paying")
@pytest.mark.parametrize(
    ("ship", "answer", "rule"),
    [
        ("6666", both("north", 90, "bow"), "sirius.maneuver.reach"),
        ("6666", both("east", 0, "bow"), "sirius.maneuver.rotate"),
        ("6666", both("east", 90), "sirius.ship.paying"),
        ("6666", both("east", 90, "bow", "bow"), "sirius.ship.paying"),
        ("6606", both("east", 90, "bow"), "sirius.ship.paying"),
        ("0000", both("east", 90, "bow"), "sirius.maneuver.both"),
    ],
)
def test_rotate_and_position_must_do_both_and_be_paid_for(ship, answer, rule):
    assert refusal(start(f"square {ship} 6666 0"), answer) == rule


@pytest.mark.rule("sirius.ship.pay-to-zero", "sirius.ship.empty-survives")
def test_a_ship_may_spend_its_last_point_and_fly_on():
    game = start("square 0010 6666 0", both("south", 180, "bow"), NOTHING, HOLD)
    assert (written(game), asked(game)) == ("square 6666 0000 1", (1, "maneuver"))
