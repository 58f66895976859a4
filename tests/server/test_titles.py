"""The installed games, their options, artwork and forces."""

import pytest

from tests.server.driving import accepted, refused
from wartable.library import titles

FIGHTER = """
game = "cosmoforce"

[[unit]]
name = "<b>Wasp</b>"
type = "fighter"
gear = ["afterburner", "dissipator", "habitat", "laser"]
"""


@pytest.fixture
def listed(plain_server):
    return {title["id"]: title for title in accepted(plain_server.http.get("/api/titles"))}


def check(server, text, game="cosmoforce"):
    return server.http.post(f"/api/titles/{game}/forces/check", json={"text": text})


@pytest.mark.parametrize("game", titles())
def test_each_game_offers_its_scenarios_options_rules_and_art(plain_server, listed, game):
    scenarios = [each["id"] for each in listed[game]["scenarios"]]
    assert scenarios == [*titles()[game].scenario_ids, "random"]
    rules = accepted(plain_server.http.get(f"/api/titles/{game}/rules"))
    assert rules[0]["id"].startswith(game)
    assert rules[-1]["id"].startswith("common.")
    marked = {rule["id"] for rule in rules if rule["option"]}
    assert {option["rule"] for option in listed[game]["options"]} == marked
    for name, kind in (("sprites.svg", "svg"), ("cover.svg", "svg"), ("style.css", "css")):
        art = plain_server.http.get(f"/api/titles/{game}/art/{name}")
        assert (art.status_code, kind in art.headers["content-type"]) == (200, True)


def test_options_describe_their_controls(listed):
    options = {each["id"]: each for each in listed["cosmoforce"]["options"]}
    slots, mode = options["cosmoforce.build.slots"], options["cosmoforce.time.mode"]
    assert (slots["kind"], slots["default"], slots["low"]) == ("number", 10, 1)
    assert (mode["kind"], mode["label"]) == ("choice", "Time limit")
    assert {"clock", "rounds", "off"} <= set(mode["choices"])
    assert options["cosmoforce.setup.teams"]["kind"] == "teams"
    design = options["cosmoforce.build.sample-fighter"]
    assert (design["kind"], "laser" in design["choices"]) == ("list", True)


def test_an_unknown_game_or_file_is_not_found(server):
    missing = refused(server.http.get("/api/titles/sirus/rules"), 404)
    assert "Did you mean 'sirius'" in missing["message"]
    refused(server.http.get("/api/titles/sirius/art/rules.md"), 404)


def test_a_checked_force_can_be_brought_to_a_game(server):
    checked = accepted(check(server, FIGHTER))
    assert (checked["name"], checked["verdict"]["legal"]) == ("<b>Wasp</b>", True)
    first, _, _ = server.start("cosmoforce", forces=[checked["force"], "sample-cruiser"])
    shown = first.screen()
    assert shown["seats"][0]["name"] == "<b>Wasp</b>"
    assert shown["clock"] == {"seconds_left": 10 * 60, "running": False}


def test_an_illegal_force_gets_a_verdict_and_cannot_play(server):
    checked = accepted(check(server, FIGHTER.replace("laser", "hangar")))
    assert not checked["verdict"]["legal"]
    body = {"game": "cosmoforce", "seats": ["human", "greedy"], "forces": [checked["force"]]}
    assert "not legal" in refused(server.http.post("/api/games", json=body), 422)["message"]


def test_a_force_that_cannot_be_read_is_refused_with_its_cause(server):
    for text, cause in (
        (FIGHTER.replace("laser", "lazer"), "Did you mean"),
        (FIGHTER.replace("cosmoforce", "sirius"), "is for 'sirius'"),
        ("game = ", "TOML"),
        ('{"game": "cosmoforce", "unit": [', "JSON"),
        ("#" * 300_000, "larger than"),
    ):
        assert cause in refused(check(server, text), 422)["message"]
    assert "without forces" in refused(check(server, FIGHTER, "sirius"), 422)["message"]


def test_a_path_is_never_opened(server, tmp_path):
    (path := tmp_path / "wasp.toml").write_text(FIGHTER)
    body = {"game": "cosmoforce", "seats": ["human", "greedy"]}
    for wanted in ({"forces": [str(path)]}, {"scenario": str(path)}):
        refusal = refused(server.http.post("/api/games", json=body | wanted), 422)
        assert refusal["message"].startswith("There is no ")
