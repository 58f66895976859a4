"""What a Robot Brain needs in order to drive, and what it does to keep moving (§ RV.2, RV.4.1)."""

import pytest

from tests.brikwars.armies import broken, made, trooper
from tests.brikwars.base_kit import BANK, faults
from tests.brikwars.kit import END, battle, fig, play
from tests.brikwars.robot_kit import afflict, fitting, legs, mek, robot, settle
from wartable.games.brikwars.kerpow.states import DISABLED
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.robots.brain import brains
from wartable.games.brikwars.robots.detection import Senses
from wartable.games.brikwars.robots.stance import TOPPLED

BRAIN, PROGRAM = "brikwars.robot.brain", "brikwars.robot.program"
NO_MINIFIG = "brikwars.setup.trooper"
DRIVER = fitting("robot brain", drives=True)
WHEELS, TREADS = fitting("ground"), fitting("treaded")
SHAPES = [fitting("shape", propulsion=each) for each in ("ground", "treaded")]
ON_TREADS = fitting("robot brain", treaded=True)


def alone(*gear):
    """At (10, 10), with an enemy 30" to the east."""
    game = battle([fig(2, 2)], [fig(40, 10)], rules={"brikwars.drive.inertia": "zero"})
    robot(game, 10, 10, mek(*gear), crew=())
    return game


def advance(game):
    return play(game, END).battlefield.place("AV1")[0] - 10


@pytest.mark.rule("brikwars.robot.brain")
@pytest.mark.parametrize(
    ("entry", "rules"),
    [
        (mek(WHEELS, DRIVER), []),
        (mek(WHEELS, TREADS, ON_TREADS), []),
        (mek(WHEELS, TREADS, *SHAPES, ON_TREADS), [NO_MINIFIG]),
        (mek(WHEELS, DRIVER, muscle=True), [NO_MINIFIG]),
        (mek(DRIVER), [BRAIN, NO_MINIFIG]),
    ],
)
def test_an_army_of_one_robot_needs_a_brain_that_can_drive_it(entry, rules):
    assert broken(entry, tl=5) == rules


@pytest.mark.rule("brikwars.robot.program")
def test_an_instruction_that_its_machine_could_never_follow_is_refused():
    assert broken(mek(WHEELS, DRIVER, made("instruction", do="shut")), trooper()) == [PROGRAM]
    assert faults(BANK, made("robot brain"), made("instruction", do="go home")) == [PROGRAM]


@pytest.mark.rule("brikwars.robot.propulsion")
def test_a_brain_changes_to_the_propulsion_that_it_runs():
    game = alone(WHEELS, TREADS, ON_TREADS)
    assert game.battlefield.units[brains(game.battlefield)[0].unit].army == 0
    assert advance(game) == pytest.approx(18)


@pytest.mark.rule("brikwars.robot.propulsion")
def test_a_brain_falls_back_on_a_spare_system():
    game = afflict(alone(WHEELS, TREADS, DRIVER), "AV1", "ground-propulsion", DISABLED)
    assert advance(game) == pytest.approx(18)


@pytest.mark.rule("brikwars.robot.fall")
@pytest.mark.parametrize(("program", "risen"), [((), True), ((made("instruction"),), False)])
def test_a_brain_gets_up_in_half_a_turn_if_it_has_somewhere_to_go(program, risen):
    game = alone(legs(), DRIVER, *program)
    game.battlefield.mark("AV1", Mark(TOPPLED))
    assert advance(settle(game)) == pytest.approx(9 * risen)
    assert (Mark(TOPPLED) not in game.battlefield.things["AV1"].marks) == risen


@pytest.mark.rule("brikwars.robot.limping")
def test_a_brain_jettisons_a_rigid_leg_that_stops_it():
    assert advance(afflict(alone(legs(3), DRIVER), "AV1", "Leg 1", "rigid")) == pytest.approx(18)


@pytest.mark.rule("brikwars.robot.sample-program")
def test_the_best_range_of_a_bomb_is_overhead():
    field = alone(fitting("hover"), fitting("mk1 bomb"), DRIVER).battlefield
    assert Senses(field, brains(field)[0]).shortfall("B1") == pytest.approx(29.5, abs=1)
