"""The battlefield editor's routes, for every game that has a Mapmaker."""

import tomllib

import pytest

from tests.server.driving import accepted, refused
from wartable.engine.pieces import flatten
from wartable.engine.setup import Luck
from wartable.library import titles
from wartable.titles.preparing import prepare
from wartable.titles.scenario import parse_scenario

EDITABLE = [title for title in titles().values() if title.mapmaker]
for_each_game = pytest.mark.parametrize("title", EDITABLE, ids=lambda title: title.id)
BOW_TIE = [[20, 10], [24, 14], [24, 10], [20, 14]]


class Editor:
    def __init__(self, server, game):
        self.http, self.path = server.http, f"/api/titles/{game}/editor"
        info = accepted(self.http.get(self.path))
        self.palette, self.blank = info["palette"], info["blank"]

    def post(self, route, **body):
        return self.http.post(f"{self.path}/{route}", json=body)

    def drawing(self, *figures, **changes):
        return self.blank | {"figures": [f | {"id": n} for n, f in enumerate(figures, 1)]} | changes

    def figure(self, name, points, /, **values):
        tool = next(each for each in self.palette["tools"] if each["look"]["name"] == name)
        return {"layer": tool["layer"], "points": points, "values": tool["values"] | values}

    def flaws(self, drawing):
        review = accepted(self.post("check", drawing=drawing))
        return [(flaw["message"], flaw["figures"]) for flaw in review["flaws"]]

    def file(self, drawing):
        response = self.post("export", drawing=drawing)
        assert response.status_code == 200, response.text
        return {"text": response.text, "name": "field.toml"}


def rectangle(left, top, right, bottom):
    return [[left, top], [right, top], [right, bottom], [left, bottom]]


def begun(title, scenario):
    return title.begin(prepare(title, scenario, Luck("asked")))


@pytest.fixture
def brikwars(plain_server):
    return Editor(plain_server, "brikwars")


def test_the_games_on_a_measured_table_have_an_editor(plain_server):
    listed = accepted(plain_server.http.get("/api/titles"))
    assert {each["id"] for each in listed if each["has_editor"]} == {
        "swarm",
        "brikspace",
        "brikwars",
    }
    refusal = refused(plain_server.http.get("/api/titles/sirius/editor"), 422)
    assert "no battlefield to edit" in refusal["message"]


@for_each_game
def test_a_shipped_scenario_comes_through_the_editor_unchanged(plain_server, title):
    editor = Editor(plain_server, title.id)
    for id, shipped in title.scenarios.items():
        if shipped.mode:
            assert "no battlefield" in refused(editor.post("open", scenario=id), 422)["message"]
            continue
        drawing = accepted(editor.post("open", scenario=id))
        assert editor.flaws(drawing) == []
        file = editor.file(drawing)
        written = parse_scenario(file["text"], f"{id}.toml")
        assert (written.seats, written.guide) == (shipped.seats, shipped.guide)
        assert flatten(begun(title, written)) == flatten(begun(title, shipped))
        assert accepted(editor.post("open", scenario=file))["figures"] == drawing["figures"]


@for_each_game
def test_a_random_field_follows_its_seed_and_can_be_played(plain_server, title):
    editor = Editor(plain_server, title.id)
    for players, (width, depth) in editor.palette["usual"].items():
        empty = editor.drawing(players=int(players), width=width, depth=depth)
        drawing = accepted(editor.post("random", drawing=empty, seed=3))
        assert drawing["figures"]
        assert editor.flaws(drawing) == []
    again, other = (accepted(editor.post("random", drawing=empty, seed=n)) for n in (3, 4))
    assert again == drawing != other
    seat = plain_server.start(title.id, ["human"] * int(players), scenario=editor.file(drawing))[0]
    assert seat.screen()["scene"]["width"] == width


@for_each_game
def test_each_tool_draws_something_that_its_file_keeps(plain_server, title):
    editor = Editor(plain_server, title.id)
    layers = {each["id"]: each for each in editor.palette["layers"]}
    points = {"area": rectangle(11, 11, 13, 13), "line": [[11, 11], [13, 11]], "point": [[12, 12]]}
    for tool in editor.palette["tools"]:
        layer, name = layers[tool["layer"]], tool["look"]["name"]
        if any(each["kind"] == "seat" for each in layer.get("settings", ())):
            continue
        drawing = editor.drawing(editor.figure(name, points[layer["form"]]))
        reopened = accepted(editor.post("open", scenario=editor.file(drawing)))
        assert [each["points"] for each in reopened["figures"]] == [points[layer["form"]]]
        review = accepted(editor.post("check", drawing=reopened))
        assert review["looks"]["1"] == tool["look"]
        assert bool(review["flaws"]) == (tool["group"] == "Deck plans")  # It has no deck to be on.


def test_what_is_drawn_is_what_the_file_says(brikwars):
    name = 'The "Bog" \\ <b>é</b>'
    drawing = brikwars.drawing(
        brikwars.figure("Pond", rectangle(20, 2, 24, 6), name=name, depth=5),
        brikwars.figure("Wall", [[20, 20], [28, 20.5]], armor="2D10 + 1"),
        brikwars.figure("Zone", rectangle(54, 0, 60, 9), player=2),
        width=60,
    )
    written = tomllib.loads(brikwars.file(drawing)["text"])
    assert written["options"]["brikwars.setup.table.width"] == 60
    assert written["start"] == {
        "terrain": [
            {"name": name, "flags": ["liquid"], "depth": 5, "corners": rectangle(20, 2, 24, 6)}
        ],
        "walls": [{"armor": "2D10 + 1", "points": [[20, 20], [28, 20.5]]}],
        "sides": [{}, {"zone": rectangle(54, 0, 60, 9)}],
    }
    assert list(accepted(brikwars.post("check", drawing=drawing))["zones"]) == ["0"]


def test_each_flaw_names_its_figures_and_survives_a_download(brikwars):
    drawing = brikwars.drawing(
        brikwars.figure("Hill", rectangle(30, 2, 34, 6)),
        brikwars.figure("Swamp", BOW_TIE),
        brikwars.figure("Fence", [[20, 20], [28, 20]]),
        brikwars.figure("Civilian", [[22, 20]]),
        brikwars.figure("Zone", rectangle(0, 0, 9, 9), player=1),
        brikwars.figure("Zone", rectangle(8, 8, 12, 12), player=2),
    )
    flaws = [
        ("Swamp: Its outline crosses or touches itself.", [2]),
        ("Player 2’s zone: It overlaps Player 1’s zone.", [6, 5]),
        ("Civilian: A minifig at [22, 20] is inside Fence.", [4, 3]),
    ]
    assert brikwars.flaws(drawing) == flaws
    assert brikwars.flaws(accepted(brikwars.post("open", scenario=brikwars.file(drawing)))) == flaws


@pytest.mark.parametrize(
    ("player", "flaw"),
    [(1, ("Player 1 has two zones.", [2, 1])), (3, ("There is no player 3.", [2]))],
)
def test_a_zone_that_no_file_could_hold_is_a_flaw_and_stops_a_download(brikwars, player, flaw):
    drawing = brikwars.drawing(
        brikwars.figure("Zone", rectangle(0, 0, 9, 36), player=1),
        brikwars.figure("Zone", rectangle(40, 0, 48, 36), player=player),
    )
    assert brikwars.flaws(drawing) == [flaw]
    assert refused(brikwars.post("export", drawing=drawing), 422)["message"] == flaw[0]


def test_the_space_games_name_their_flawed_figures(plain_server):
    swarm, brikspace = Editor(plain_server, "swarm"), Editor(plain_server, "brikspace")
    bases = [swarm.figure(name, [[12, 12]]) for name in ("Objective base", "Neutral ship")]
    overlap = "Neutral ship: It cannot be at [12, 12], as it overlaps something."
    assert swarm.flaws(swarm.drawing(*bases)) == [(overlap, [2])]
    [(message, figures)] = brikspace.flaws(brikspace.drawing(brikspace.figure("Asteroid", BOW_TIE)))
    assert (message.startswith("Asteroid: "), "cross" in message, figures) == (True, True, [1])


@pytest.mark.parametrize(
    ("figure", "changes", "cause"),
    [
        ({"layer": "sky"}, {}, "There is no layer 'sky'."),
        ({"points": [[1, 1]]}, {}, "too few points"),
        ({"points": [[1, 1]] * 65}, {}, "length <= 64"),
        ({"values": {"height": "tall"}}, {}, "The height of figure 1 cannot be 'tall'."),
        ({"values": {"fuel": "tea"}}, {}, "The fuel of figure 1 cannot be 'tea'."),
        ({}, {"players": 9}, "cannot be played by 9 players"),
    ],
)
def test_a_malformed_drawing_is_refused_with_the_cause(brikwars, figure, changes, cause):
    drawing = brikwars.drawing(brikwars.figure("Hill", rectangle(1, 1, 4, 4)) | figure, **changes)
    for route in ("check", "export"):
        assert cause in refused(brikwars.post(route, drawing=drawing), 422)["message"]


def test_a_file_that_cannot_be_read_is_refused_with_its_mistakes(brikwars):
    text = brikwars.file(brikwars.blank)["text"] + "[start]\nwalls = [{ height = 99 }]"
    message = refused(brikwars.post("open", scenario={"text": text}), 422)["message"]
    assert "wall 1: 'points' is missing." in message
    assert "wall 1, height: Give a number from 0 to 60, not 99." in message
