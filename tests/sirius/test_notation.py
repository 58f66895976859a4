import pytest

from tests.sirius.table import HOLD, NOTHING, STAY, fire, lock, start, written
from wartable.engine import BadInput
from wartable.games.sirius import value
from wartable.games.sirius.geometry import LOCATIONS
from wartable.games.sirius.notation import Position
from wartable.search import score


@pytest.mark.rule("sirius.notation.fields")
def test_the_four_fields():
    assert Position.parse("corner 1234 5600 1") == (True, (1, 2, 3, 4), (5, 6, 0, 0), 1)
    assert str(Position.parse(" Square  1234 5600 0 ")) == "square 1234 5600 0"


@pytest.mark.rule("sirius.notation.fields", "sirius.notation.ship")
@pytest.mark.parametrize(
    "text",
    [
        "square 6666 6666",
        "edge 6666 6666 0",
        "square 6667 6666 0",
        "square 666 6666 0",
        "square 6666 6666 2",
        7,
    ],
)
def test_what_is_no_position_is_refused(text):
    with pytest.raises(BadInput, match="position"):
        start(text)


@pytest.mark.rule("sirius.notation.square", "sirius.notation.corner")
@pytest.mark.parametrize(("kind", "location"), [("square", "north"), ("corner", "north-east")])
def test_the_mover_lists_south_first_and_the_enemy_north(kind, location):
    duel = start(f"{kind} 1234 5600 0").battlefield
    assert LOCATIONS[duel.location_of(0)] == location
    north_east_south_west = [(ship.heading, ship.power) for ship in duel.ships.values()]
    assert north_east_south_west == [(0, (3, 4, 1, 2)), (0, (5, 6, 0, 0))]


@pytest.mark.rule("sirius.notation.ship")
def test_turning_the_whole_table_changes_no_digit():
    duel = start("corner 1234 5600 0").battlefield
    duel.place(0, LOCATIONS.index("south-east"))
    duel.rotate(0, 90)
    duel.rotate(1, 90)
    assert str(Position.of(duel)) == "corner 1234 5600 0"


@pytest.mark.rule("sirius.notation.hand-over")
def test_the_ships_swap_fields_when_the_turn_passes():
    game = start("corner 1234 5600 1", STAY, lock("a"), NOTHING, fire(1), dice=(1,))
    assert written(game) == "corner 5600 1234 0"


@pytest.mark.rule("sirius.notation.value")
def test_scores_and_the_hand_over():
    assert [score(winners, 0) for winners in ([0], [], [1])] == [1, 0.5, 0]
    assert value.handed_over(0.75) == 0.25
    ahead, behind = (6, 6, 6, 6), (0, 0, 0, 0)
    assert 0 < value.estimate(behind, ahead) < value.estimate(ahead, ahead) == 0.5
    assert value.estimate(ahead, behind) == pytest.approx(1 - value.estimate(behind, ahead))


@pytest.mark.rule("sirius.notation.value")
@pytest.mark.parametrize(
    ("opening", "worth"),
    [
        # Locking both lanes finds a 0 whichever way Ruby turns; one lane would let it escape.
        ("corner 6666 0606 0", 1),
        # Ruby takes the sentry kill, though every other reaction would lose.
        ("corner 0000 0000 0", 0),
        # Ruby pays 1 for a sentry shot that it does not need to hit with.
        ("square 0666 6666 1", 0),
    ],
)
def test_the_mover_maximises_and_the_defender_minimises(opening, worth):
    assert value.after_maneuver(start(opening).battlefield, STAY) == worth


@pytest.mark.rule("sirius.notation.value")
def test_a_turn_is_worth_the_mean_of_what_it_hands_over():
    """One weapon hits Shield 4 on half the rolls, and a second quiet turn is a draw."""
    duel = start("square 6666 4666 1", STAY, NOTHING).battlefield
    missed, hit = (1 - value.estimate((bow, 6, 6, 6), (6, 6, 6, 6)) for bow in (4, 3))
    assert value.after_fire(duel, fire(1)) == pytest.approx((missed + hit) / 2)
    assert value.after_fire(duel, HOLD) == 0.5
