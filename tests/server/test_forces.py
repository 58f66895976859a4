"""The routes that serve the force builder."""

import json
from contextlib import closing
from copy import deepcopy
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.server.driving import Server, accepted, refused
from wartable.forces import force_from_data, parse_force
from wartable.library import title_of, titles
from wartable.server.judging import drawn

in_each_game = pytest.mark.parametrize("game", [id for id, t in titles().items() if t.catalogue])
NAMES = ["", "Émile", '<b>"A" & \\B</b>', "'''", "007", "true", "“Ace”, Jr.", "旗艦 ✅", " a  b "]


@pytest.fixture(scope="module")
def post(tmp_path_factory):
    with closing(Server(tmp_path_factory.mktemp("data"))) as server:
        yield lambda route, **body: server.http.post(f"/api/{route}", json=body)


@pytest.fixture(scope="module")
def check(post):
    def check(force, **more):
        route = f"titles/{force['game']}/forces/check"
        return accepted(post(route, text=json.dumps(force), **more))

    return check


def edit(force, types, rng):
    """One of the changes that the builder offers, whether or not it leaves the force legal."""
    units = force["unit"]
    if units and rng.random() < 0.2:
        units = rng.choice(units).setdefault("carries", [])
    kind = rng.choice(types)
    if not units or rng.random() < 0.2:
        units.append(deepcopy(kind["starter"]))
        return
    unit = rng.choice(units)
    gear, traits = unit.setdefault("gear", []), unit.setdefault("traits", [])
    match rng.choice(["fit", "fit", "strip", "trait", "count", "name", "type", "copy", "remove"]):
        case "fit" if kind["gear"]:
            part = rng.choice(kind["gear"])
            mount = rng.choice(["", *part["mounts"]])
            gear.append({"name": part["name"], "count": rng.randint(1, 3), "mount": mount})
        case "strip" if gear:
            gear.remove(rng.choice(gear))
        case "trait" if kind["traits"]:
            traits.append(rng.choice(kind["traits"])["name"])
        case "count":
            unit["count"] = rng.randint(1, 12)
        case "name":
            rng.choice([unit, force])["name"] = rng.choice(NAMES)
        case "type":
            unit["type"] = kind["name"]
        case "copy":
            units.append(deepcopy(unit))
        case "remove":
            units.remove(unit)


@in_each_game
def test_after_any_edits_the_verdict_is_that_of_the_exported_file(post, check, game):
    types = accepted(post(f"titles/{game}/catalogue"))["offer"]["types"]

    @settings(max_examples=25, derandomize=True, deadline=None, database=None)
    @given(st.lists(st.integers(0, 2**32), min_size=3, max_size=30))
    def round_trip(seeds):
        force = {"game": game, "unit": []}
        for seed in seeds:
            edit(force, types, Random(seed))
        shown = check(force)
        text = post(f"titles/{game}/forces/export", text=json.dumps(force)).text
        assert parse_force(text) == force_from_data(force)
        assert accepted(post(f"titles/{game}/forces/check", text=text)) == shown
        reports = shown["verdict"]["units"]
        assert sum(each["cost"] for each in reports) == shown["verdict"]["cost"]
        assert all(sum(cost for _, cost in each["items"]) == each["cost"] for each in reports)

    round_trip()


NEEDS_A_FLEET = {"brikwars.pirate.aboard", "brikwars.pirate.force"}


@in_each_game
def test_an_offer_has_its_rules_and_sprites_and_its_starters_break_no_rule(post, check, game):
    title, offer = title_of(game), accepted(post(f"titles/{game}/catalogue"))["offer"]
    rules = {rule.id for rule in title.reference}
    sprites = title.art("sprites.svg")
    escort = offer["types"][0]["starter"] | {"count": 9}  # Some types never march alone.
    for kind in offer["types"]:
        assert {each["rule"] for each in (kind, *kind["gear"], *kind["traits"])} <= rules
        assert f'id="{kind["sprite"]}"' in sprites
        units = [kind["starter"], escort]
        spec = dict([*kind["only"].items()][:1])
        problems = check({"game": game, "unit": units, "spec": spec})["verdict"]["problems"]
        own = {each["rule"] for each in problems if each["unit"] == 0}
        assert not kind["fielded"] or own <= NEEDS_A_FLEET, kind["name"]


@in_each_game
def test_a_random_force_and_its_match_start_a_game(post, game):
    route = f"titles/{game}/forces/random"
    ours = accepted(post(route))
    theirs = accepted(post(route, like={"text": json.dumps(ours["force"])}))
    assert (ours["verdict"]["legal"], theirs["verdict"]["legal"]) == (True, True)
    forces = [ours["force"], theirs["force"]]
    accepted(post("games", game=game, seats=["human", "human"], forces=forces))


def test_a_match_for_a_fleet_has_about_as_many_ships():
    title, options = title_of("brikspace"), {}
    for ships in (3, 8):
        ours = force_from_data({"game": "brikspace", "unit": {"type": "frigate", "count": ships}})
        for seed in range(3):
            theirs = drawn(title, Random(seed), options, ours)
            assert abs(sum(unit.count for unit in theirs.units) - ships) <= 1


def test_a_force_is_judged_under_its_own_options_unless_others_are_given(check):
    # Five Battleships at 3 points each, where the usual limit is 12.
    fleet = {"game": "swarm", "unit": {"type": "Battleships", "count": "5"}}
    fleet["options"] = {"Swarm.Setup.Points": "15"}
    own = check(fleet)
    assert (own["verdict"]["legal"], own["verdict"]["cost"]) == (True, 15)
    assert own["force"]["unit"] == [{"type": "battleship", "count": 5}]
    assert own["force"]["options"] == {"swarm.setup.points": 15}
    (problem,) = check(fleet, options={})["verdict"]["problems"]
    assert problem["rule"] == "swarm.setup.points"


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        ("swarm", "game = 'brikspace'", "mine.toml: game: That force is for 'brikspace'"),
        ("swarm", "game = 'swarm'\nunit = 'sloop, yawl'", "mine.toml has 2 mistakes"),
        ("swarm", "#" * 200_001, "mine.toml is larger than 200 kB"),
        ("swarm", f"game = 'swarm'\nunit = {['frigate'] * 201}", "the most is 200"),
        ("sirius", "game = 'sirius'", "played without forces"),
    ],
    ids=["another game", "unknown types", "too large", "too many", "no forces"],
)
@pytest.mark.parametrize("route", ["check", "export"])
def test_a_bad_file_is_refused_with_its_cause(post, route, game, text, cause):
    response = post(f"titles/{game}/forces/{route}", text=text, name="mine.toml")
    assert cause in refused(response, 422)["message"]


def test_a_scenario_file_is_described_and_played(post):
    file = {"name": "raid.toml", "text": "seat = [{name = 'Ann', force = 'Battle Line'}, 'Bo']"}
    seats = accepted(post("titles/swarm/scenarios/check", **file))["seats"]
    assert [seat["name"] for seat in seats] == ["Ann", "Bo"]
    assert seats[0]["design"]["unit"] == [{"type": "battleship", "count": 4}]
    accepted(post("games", game="swarm", seats=["human", "human"], scenario=file))
    file["text"] += "\nstart.scenery = [{kind = 'asteroid field', at = [99, 5]}]"
    message = refused(post("titles/swarm/scenarios/check", **file), 422)["message"]
    assert message.startswith("raid.toml: ")
    assert "scenery 1: It cannot be at [99, 5]" in message


def test_a_house_rules_file_gives_the_values_that_it_changes(post):
    route = "titles/swarm/house-rules/check"
    read = accepted(post(route, text="[Swarm.Setup]\npoints = '20'"))
    assert read == {"options": {"swarm.setup.points": 20}}
    refusal = refused(post(route, text="swarm.setup.pionts = 20", name="ours.toml"), 422)
    assert refusal["message"].startswith("ours.toml: There is no swarm option")
