"""Players, zones and deployment."""

import math

import pytest

import wartable
from tests.brikspace.kit import HAIR, Script, attacking, enemy, off, ship
from wartable.engine import BadInput, Game, IllegalAnswer
from wartable.games.brikspace import TITLE
from wartable.tabletop import Circle, Rectangle
from wartable.titles import Scenario, ScenarioSeat

FLEET = {"game": "brikspace", "unit": [{"type": "frigate", "count": 3}]}


def begin(seats=2, *, dice=(), options=None, **start):
    scenario = Scenario(
        id="test", name="Test", start=start, seats=(ScenarioSeat(force=FLEET),) * seats
    )
    options = {f"brikspace.{key}": value for key, value in (options or {}).items()}
    setup = wartable.new("brikspace", scenario, 1, options=options).setup
    return Game.start(TITLE, setup, TITLE.begin(setup), dice=Script(*dice))


def deploy(game, *places):
    game.answer({"action": "deploy", "ships": [{"at": at, "facing": 33.5} for at in places]})


@pytest.mark.rule("brikspace.setup.players")
def test_team_mates_are_friends_who_command_only_their_own():
    play = attacking(
        ship("Ajax", "frigate", "medium laser", velocity=(6, 0)),
        ship("Ally", seat=1, at=(23, 20)),
        enemy(seat=2, at=off(10)),
        options={"setup.players.teams": [1, 1, 2]},
    )
    assert (play["Ajax"].at, play.can_shoot(target="Brig")) == ((26, 20), True)
    assert not play.can_shoot(target="Ally")
    play.do("end")
    assert play.asked == (1, "move")
    assert play.can("move", craft="Ally", facing=0, engines="off")
    assert not play.can("move", craft="Ajax", facing=0, engines="off")


@pytest.mark.rule("brikspace.setup.players")
@pytest.mark.parametrize(
    ("seats", "teams", "cause"),
    [(2, [1, 1], "two sides"), (3, [1, 2], "give one each"), (1, [], "2"), (9, [], "8")],
)
def test_a_battle_needs_two_sides_and_a_team_for_everyone(seats, teams, cause):
    with pytest.raises(BadInput, match=cause):
        begin(seats, first=0, options={"setup.players.teams": teams})


@pytest.mark.rule("brikspace.setup.first-player")
def test_those_tied_for_highest_roll_again_and_play_goes_round_from_the_winner():
    game, order = begin(4, dice=(5, 2, 5, 4, 1, 3)), []
    for _ in range(8):
        order.append(game.decision.seat)
        game.answer(
            game.decision.candidates[0] if game.battlefield.reserve else {"action": "coast"}
        )
    assert order == [2, 3, 0, 1] * 2


@pytest.mark.rule("brikspace.setup.zones")
def test_the_usual_zones():
    assert begin(first=0).battlefield.zones == (Rectangle(0, 0, 12, 48), Rectangle(60, 0, 72, 48))
    centres = [(10, 48), (48, 10), (86, 48), (48, 86)]
    assert begin(4, first=0).battlefield.zones == tuple(Circle(each, 9) for each in centres)
    tall = begin(first=0, options={"table.size.two": {"width": 48, "height": 72}})
    assert tall.battlefield.zones == (Rectangle(0, 0, 48, 12), Rectangle(0, 60, 48, 72))
    eight = [zone.centre for zone in begin(8, first=0).battlefield.zones]
    steps = [math.dist(eight[n - 1], eight[n]) for n in range(8)]
    assert steps == pytest.approx([2 * 38 * math.sin(math.pi / 8)] * 8, abs=0.01)


@pytest.mark.rule("brikspace.setup.zones")
def test_a_scenario_may_give_zones_that_do_not_meet():
    def discs(*xs):
        return [{"shape": "circle", "centre": [x, 24], "radius": 6} for x in xs]

    assert begin(first=0, zones=discs(20, 40)).battlefield.zones[1] == Circle((40, 24), 6)
    with pytest.raises(BadInput, match="run into each other"):
        begin(first=0, zones=discs(20, 30))


def polygon(*corners):
    return {"shape": "polygon", "corners": corners}


NORTH_WEST = polygon([0, 0], [72, 0], [0, 48])
STRIP = {"shape": "rectangle", "left": 0, "top": 0, "right": 20, "bottom": 20}


@pytest.mark.rule("brikspace.setup.zones")
@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize(
    ("zones", "apart"),
    [
        ([NORTH_WEST, polygon([72, 0], [72, 48], [0, 48])], True),
        ([NORTH_WEST, {"shape": "circle", "centre": [60, 38], "radius": 8}], True),
        ([STRIP, {"shape": "circle", "centre": [26, 26], "radius": 8}], True),
        ([STRIP, {"shape": "circle", "centre": [25, 25], "radius": 8}], False),
        ([NORTH_WEST, polygon([72, 0], [72, 48], [0, 47])], False),
        ([NORTH_WEST, polygon([5, 5], [25, 5], [5, 25])], False),
        ([STRIP, STRIP], False),
    ],
)
def test_zones_meet_only_if_their_shapes_do(zones, apart, step):
    if apart:
        assert begin(first=0, zones=zones[::step]).decision.topic == "deploy"
    else:
        with pytest.raises(BadInput, match="run into each other"):
            begin(first=0, zones=zones[::step])


@pytest.mark.rule("brikspace.setup.deployment")
def test_a_fleet_is_placed_whole_with_any_facings():
    game = begin(first=0)
    deploy(game, [11.25, 5], [9.75, 5], [0.75, 0.75])
    placed = [(each.at, each.facing) for each in game.battlefield.craft.values()]
    assert placed == [((11.25, 5), 33.5), ((9.75, 5), 33.5), ((0.75, 0.75), 33.5)]
    assert (game.decision.seat, game.decision.topic) == (1, "deploy")


@pytest.mark.rule("brikspace.setup.deployment")
@pytest.mark.parametrize("third", [[[11.25 + HAIR, 40]], [[5, 6.5 - HAIR]], [[5, 31]], []])
def test_every_base_is_inside_the_zone_and_clear_of_others_and_of_obstacles(third):
    game = begin(first=0, obstacles=[{"shape": "circle", "centre": [5, 30], "radius": 1}])
    with pytest.raises(IllegalAnswer) as refusal:
        deploy(game, [5, 5], [5, 10], *third)
    assert refusal.value.rule == "brikspace.setup.deployment"


@pytest.mark.rule("brikspace.setup.starting-speed")
def test_ships_start_at_rest_or_at_any_velocity_within_the_limit():
    still, moving = begin(first=0), begin(first=0, options={"setup.starting-speed": 4})
    for game in (still, moving):
        deploy(game, [5, 5], [5, 10], [5, 15])
    assert still.decision.topic == "deploy"
    assert {each.velocity for each in still.battlefield.craft.values()} == {(0, 0)}
    order = {"action": "ship", "craft": next(iter(moving.battlefield.craft)), "heading": 90}
    with pytest.raises(IllegalAnswer):
        moving.answer({**order, "speed": 4 + HAIR})
    moving.answer({**order, "speed": 4})
    moving.answer({"action": "done"})
    assert [each.velocity for each in moving.battlefield.craft.values()] == [(0, 4), (0, 0), (0, 0)]


def test_a_start_may_be_typed_loosely():
    clean = begin(
        first=1,
        obstacles=[{"shape": "circle", "centre": [30, 9], "radius": 2}],
        fleets=[[{"at": [20, y], "facing": 90, "velocity": [1, 0]} for y in (5, 9, 13)], []],
    )
    loose = begin(
        First="1",
        Obstacle={"Shape": "Circle", "center": ["30", 9], "RADIUS": "2"},
        fleets=[[{"At": [20, y], "facing": "-270", "velocity": [1, 0]} for y in (5, 9, 13)], []],
    )
    assert loose.battlefield == clean.battlefield
    assert clean.battlefield.obstacles == (Circle((30, 9), 2),)
    placed = [(each.at, each.facing, each.velocity) for each in clean.battlefield.craft.values()]
    assert placed == [((20, y), 90, (1, 0)) for y in (5, 9, 13)]


def test_every_mistake_in_a_start_is_named_with_its_place():
    obstacles = [
        {"shape": "circle", "centre": [500, 500], "radius": 2},
        {"shape": "circle", "centre": [1e9, 5], "radius": 2},
        {"shape": "polygon", "corners": [[0, 0], [4, 4], [4, 0], [0, 4]]},
        {"shape": "polygon", "corners": [[0, 0], [4, 4], [4, 0]], "radius": 1},
        {"shape": "rectangle"},
    ]
    with pytest.raises(BadInput) as refusal:
        begin(first=2, obstacles=obstacles, fleets=[[{"at": [5, 5], "speed": 1}]])
    heading, *faults = str(refusal.value).split("\n- ")
    assert heading == "The start of scenario 'test' has 8 mistakes:"
    places = [*(f"obstacle {n}:" for n in range(1, 6)), "fleets:", "fleet 1, ship 1:", "first"]
    assert [fault[: len(place)] for fault, place in zip(faults, places, strict=True)] == places
