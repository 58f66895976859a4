"""Deck plans: choosing, drawing and checking them, and who starts on them."""

import math
from itertools import combinations

import pytest
from msgspec.structs import replace

import wartable
from wartable.engine import BadInput
from wartable.forces import force_from_data
from wartable.games.brikspace import TITLE
from wartable.games.brikspace.interiors.checking import flaws
from wartable.games.brikspace.interiors.reading import shipped_plans
from wartable.titles import Scenario, ScenarioSeat, drawing
from wartable.titles.mapmaker import Figure
from wartable.titles.scenario import parse_scenario

RULES = TITLE.tables.resolve()
PLAN = {
    "player": 1,
    "floor": [[30, 10], [50, 10], [50, 20], [30, 20]],
    "helm": [49, 15],
    "consoles": [[31, 15]],
    "airlocks": [[[38, 10], [41, 10], [41, 13], [38, 13]]],
}


def fleet(*units):
    return {"game": "brikspace", "unit": [*units, *[{"type": "fighter"}] * (3 - len(units))]}


def scenario(*units, **start):
    seats = ScenarioSeat("Red", fleet(*units)), ScenarioSeat("Blue", fleet())
    return Scenario(id="test", name="Test", start=start, seats=seats)


def decks(*units, options=None, **start):
    options = {f"brikspace.{key}": value for key, value in (options or {}).items()}
    battle = wartable.new("brikspace", scenario(*units, **start), 1, options=options).battlefield
    return {battle.reserve[ship].name: deck for ship, deck in battle.decks.items()}


def ship(kind, deck=None, *gear):
    return {"type": kind, "gear": list(gear), "spec": {"deck": deck} if deck else {}}


def refusal(kind="frigate", **changes):
    with pytest.raises(BadInput) as refused:
        decks(ship(kind), decks=[PLAN | changes])
    return str(refused.value)


def problems(unit):
    return [it.rule for it in TITLE.catalogue.check(force_from_data(fleet(unit)), RULES).problems]


@pytest.mark.rule("brikspace.interior.enabled")
@pytest.mark.parametrize(
    ("option", "names"),
    [
        ("as chosen", {"Frigate"}),
        ("flagships", {"Frigate", "Battleship"}),
        ("every ship", {"Frigate", "Battleship", "Cruiser"}),
        ("off", set()),
    ],
)
def test_which_ships_have_plans(option, names):
    units = ship("frigate", "Frigate"), ship("cruiser"), ship("battleship")
    assert decks(*units, options={"interior.enabled": option}).keys() == names


@pytest.mark.rule("brikspace.interior.enabled")
def test_a_fighter_cannot_have_a_plan():
    assert problems(ship("fighter", "frigate")) == ["brikspace.interior.enabled"]
    assert "A fighter cannot have a deck plan" in refusal("fighter")


@pytest.mark.rule("brikspace.interior.consoles")
@pytest.mark.parametrize(
    ("kind", "least"), [("frigate", 2), ("cruiser", 4), ("battleship", 6), ("mothership", 8)]
)
def test_a_class_needs_twice_its_number_in_consoles(kind, least):
    others = [[31 + 2 * n, 19] for n in range(least - 1)]
    assert decks(ship(kind), decks=[PLAN | {"consoles": others}])
    assert f"needs {least} consoles" in refusal(kind, consoles=others[1:])
    assert problems(ship(kind, kind)) == []
    assert flaws(RULES, shipped_plans()[kind]) == ()


def test_a_force_file_is_told_that_its_plan_is_too_small_or_unknown():
    assert problems(ship("cruiser", "frigate")) == ["brikspace.interior.consoles"]
    with pytest.raises(BadInput, match="cruiser"):
        problems(ship("cruiser", "cruser"))


@pytest.mark.rule("brikspace.interior.helm")
@pytest.mark.parametrize("helms", [[], [[49, 15], [49, 18]]])
def test_exactly_one_console_is_the_helm(helms):
    assert f"it has {len(helms)}. [brikspace.interior.helm]" in refusal(helm=helms)


@pytest.mark.rule("brikspace.interior.airlocks")
@pytest.mark.parametrize(
    ("airlocks", "cause"),
    [
        ([], "It needs an airlock"),
        (PLAN["airlocks"] * 7, "It has 7 airlocks, and may have 6"),
        ([[[38, 12], [41, 12], [41, 15], [38, 15]]], "against an outer wall"),
        ([[[38, 7], [41, 7], [41, 10], [38, 10]]], "not wholly on the floor"),
        ([[[38, 10], [41, 10], [41, 11], [38, 11]]], "no room for a minifig"),
    ],
)
def test_a_plan_has_one_to_six_airlocks_against_its_outer_wall(airlocks, cause):
    assert cause in refusal(airlocks=airlocks)


@pytest.mark.rule("brikspace.interior.deck-plan")
def test_every_console_is_reachable_from_every_airlock():
    def bulkhead(door):
        return [[[45, 10], [45, 14]], [[45, 14 + door], [45, 20]]]

    assert decks(ship("frigate"), decks=[PLAN | {"walls": bulkhead(2)}])
    # Less the ends of the walls, this door is narrower than a base.
    cause = "deck 1, helm 1: No minifig can walk to it from deck 1, airlock 1."
    assert cause in refusal(walls=bulkhead(1.3))
    shut_in = [[33, 17], [36, 17], [36, 20], [33, 20]]
    walls = [[[33, 20], [33, 17], [36, 17], [36, 20]]]
    assert "airlock 2" in refusal(walls=walls, airlocks=[*PLAN["airlocks"], shut_in])


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"floor": [[0, 0], [900, 0], [900, 900]]}, "at most 60″"),
        ({"floor": [[30, 10], [50, 20], [50, 10], [30, 20]]}, "no polygon"),
        ({"floor": None}, "Give 3 to 64 corners, not 0"),
        ({"consoles": [[60, 15]]}, "console 1: It is not wholly on the floor"),
        ({"consoles": ["aft"]}, "console 1: It cannot be 'aft'"),
        ({"walls": [[[35, 15], [35, 40]]]}, "wall 1: It runs off the floor"),
        ({"walls": [[[35, 12], [35, 13]]] * 200}, "120 stretches"),
        ({"ship": 4}, "ship 4 of a fleet of 3"),
        ({"player": 3}, "player cannot be 3"),
    ],
)
def test_a_faulty_plan_is_refused_with_the_cause(changes, cause):
    assert cause in refusal(**changes)


@pytest.mark.rule("brikspace.interior.crew")
@pytest.mark.parametrize("each", [1, 2])
def test_the_crew_start_at_the_consoles(each):
    (deck,) = decks(ship("mothership", "mothership"), options={"interior.crew": each}).values()
    assert [len(deck.at_console(it)) for it in deck.plan.stations()] == [each] * 8
    assert deck.seats() == [0] * 8 * each


@pytest.mark.rule("brikspace.interior.squads")
def test_a_ships_own_parties_start_on_its_deck():
    (deck,) = decks(ship("frigate", "frigate", "teleporter")).values()
    assert (len(deck.units), deck.outside) == (2 + 3 * 4, ())
    assert deck.able_to_leave(0) >= 8
    assert all(math.dist(a.at, b.at) >= 1 for a, b in combinations(deck.units.values(), 2))
    assert "squads" not in deck.themes


@pytest.mark.rule("brikspace.interior.troopers")
def test_minifigs_are_troopers_with_impact_pistols_unless_the_players_say_otherwise():
    options = {"interior.troopers.boarders.type": "amazon"}
    options |= {"interior.troopers.boarders.weapon": "katana", "boarding.supply": 1}
    (deck,) = decks(ship("frigate", "frigate"), options=options).values()
    crew, boarder = deck.profile("A1"), deck.profile("A3")
    assert (crew.allowance, str(crew.armor), str(crew.skill)) == (5, "5", "1d6")
    assert [item.kind for item, _ in crew.held + boarder.held] == ["impact-pistol", "katana"]
    assert boarder.type == "amazon"


def test_a_plan_drawn_in_the_editor_is_saved_and_played():
    drawn = drawing.drawing_of(TITLE, scenario(ship("frigate"), decks=[PLAN]))
    wall = Figure("wall", ((45, 10), (45, 14)), {}, id=90)
    room = Figure("room", ((47, 12),), {"name": "Bridge"}, id=91)
    drawn = replace(drawn, figures=(*drawn.figures, wall, room))
    assert drawing.review(TITLE, drawn).flaws == ()
    game = wartable.new("brikspace", parse_scenario(drawing.file_of(TITLE, drawn), "mine.toml"))
    (deck,) = game.battlefield.decks.values()
    assert (deck.plan.walls, deck.plan.rooms[0].name) == ((((16, 1), (16, 5)),), "Bridge")


def test_the_editor_points_at_a_console_that_is_walled_off():
    drawn = drawing.drawing_of(TITLE, scenario(ship("frigate"), decks=[PLAN]))
    ids = {each.layer: each.id for each in drawn.figures}
    wall = Figure("wall", ((45, 10), (45, 20)), {}, id=90)
    (flaw,) = drawing.review(TITLE, replace(drawn, figures=(*drawn.figures, wall))).flaws
    assert flaw.figures == (ids["helm"], ids["airlock"])
    assert flaw.rule == "brikspace.interior.deck-plan"
    (flaw, *_) = drawing.review(TITLE, replace(drawn, figures=(wall,))).flaws
    assert "floor" in flaw.message
