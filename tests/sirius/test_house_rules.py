"""Changed table values, and rulings by agreement."""

import pytest

from tests.sirius.table import (
    HOLD,
    LOCK_BOTH,
    NOTHING,
    STAY,
    asked,
    both,
    fire,
    half_turn,
    play,
    position,
    quarter_turn,
    sentry,
    sentry_both,
    start,
    written,
)
from wartable.engine import BadInput
from wartable.games.sirius import TITLE


def test_the_shipped_values_are_the_books():
    assert TITLE.tables.merge() == {
        "sirius.setup.power": 6,
        "sirius.ship.power": 6,
        "sirius.maneuver.both": 1,
        "sirius.fire.cost": [0, 1, 2, 3],
        "sirius.reaction.rotate-90": 1,
        "sirius.reaction.rotate-180": 2,
        "sirius.sentry.square": 1,
        "sirius.sentry.corner-double": 1,
        "sirius.end.draw": 2,
    }


@pytest.mark.parametrize("key", ["sirius.setup.power", "sirius.ship.power"])
def test_starting_power(key):
    assert written(start(None, dice=(6, 6, 1, 1), rules={key: 4})) == "square 4444 4444 0"


@pytest.mark.parametrize(
    ("rules", "answers", "after"),
    [
        ({"sirius.maneuver.both": 2}, [both("south", 180, "bow", "bow")], "square 6646 6666 0"),
        (
            {"sirius.maneuver.both": 0},
            [{"action": "both", "to": "south", "turn": 90}],
            "square 6666 6666 0",
        ),
        (
            {"sirius.reaction.rotate-90": 2},
            [STAY, quarter_turn("clockwise", "port", "port")],
            "square 6666 4666 0",
        ),
        ({"sirius.reaction.rotate-180": 1}, [STAY, half_turn("stern")], "square 6666 5666 0"),
        ({"sirius.sentry.square": 3}, [STAY, sentry()], "square 6666 3666 0"),
        (
            {"sirius.sentry.corner-double": 2},
            [position("north-east"), LOCK_BOTH, sentry_both("bow", "starboard")],
            "corner 6666 5566 0",
        ),
        ({"sirius.fire.cost": [1, 4]}, [STAY, NOTHING, fire(2)], "square 6666 2666 0"),
    ],
)
def test_costs(rules, answers, after):
    assert written(start("square 6666 6666 0", *answers, dice=(1, 2), rules=rules)) == after


def test_a_longer_wait_for_the_draw():
    game = start("square 6666 6666 1", STAY, NOTHING, HOLD, rules={"sirius.end.draw": 3})
    assert not game.over
    play(game, STAY, NOTHING, HOLD)
    assert (game.over, game.winners) == (True, [])


def test_repairs_that_do_not_fit_under_a_lower_cap_are_lost():
    rules = {"sirius.ship.power": 4, "sirius.fire.cost": [0, 0, 0, 1]}
    game = start("square 4444 4444 0", STAY, NOTHING, fire(4), dice=(1,) * 4, rules=rules)
    assert (written(game), asked(game)) == ("square 4444 4444 0", (1, "maneuver"))


def test_a_side_that_can_afford_no_volley_holds_unasked():
    game = start("square 0666 6666 0", STAY, NOTHING, rules={"sirius.fire.cost": [1]})
    assert written(game) == "square 6666 0666 1"


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"sirius.fire.cost": [1, 0]}, "cannot cost less"),
        ({"sirius.setup.power": 7}, "from 1 to 6"),
        ({"sirius.ship.power": 5}, "cannot arise"),
    ],
)
def test_unplayable_values_are_refused(rules, cause):
    with pytest.raises(BadInput, match=cause):
        start("square 6666 6666 0", rules=rules)


def agree(game, **ruling):
    game.submit(0, {"command": "propose", "ruling": ruling, "note": "The cat did it."})
    game.submit(1, {"command": "consent", "agree": True})


def test_a_ruling_sets_power_or_moves_a_ship():
    game = start("square 1234 5600 0")
    agree(game, action="power", ship=1, side="stern", power=3)
    assert written(game) == "square 1234 5630 0"
    agree(game, action="move", ship=1, to="west", heading="south")
    assert written(game) == "square 2341 0563 0"


def test_a_ruling_waits_until_the_shooting_is_over():
    game = start("square 6666 6666 0", STAY)
    agree(game, action="remove", ship=0)
    assert not game.over
    play(game, NOTHING, HOLD)
    assert game.winners == [1]
