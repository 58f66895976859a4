"""Choosing a civilization (§ 9)."""

import pytest
from msgspec.structs import replace

from tests.brikwars.armies import army, broken, mustered, trooper, verdict
from wartable.engine import Game
from wartable.engine.setup import Luck
from wartable.games.brikwars import TITLE
from wartable.scene import Viewpoint
from wartable.titles import Scenario, ScenarioSeat
from wartable.titles.preparing import prepare

CHOICE = "brikwars.campaign.civ-choice"
COLORS = {
    "johar": "yellow",
    "setvia": "red",
    "meikon": "blue",
    "aennri": "green",
    "kirsiti": "white",
    "kraan": "black",
    "rios": "orange",
    "pantus": "grey",
}


@pytest.mark.rule("brikwars.campaign.civ-choice")
@pytest.mark.parametrize(("key", "color"), COLORS.items())
def test_the_second_army_of_a_civilization_gets_another_color(key, color):
    twins = army(trooper(), civilization=key.upper())
    heritages = mustered(twins, twins, army(trooper())).battlefield.heritages
    assert heritages[0].color == color
    assert heritages[1].color not in COLORS.values()
    assert 2 not in heritages


@pytest.mark.rule("brikwars.campaign.civ-choice", "brikwars.campaign.civ-custom")
def test_only_a_custom_civilization_may_be_of_another_teklevel():
    assert broken(trooper(), tl=4, civilization="meikon") == [CHOICE]
    assert broken(trooper(), tl=4, civilization="custom") == []


def test_a_generic_army_gives_up_its_color_to_a_civilization():
    game = mustered(army(trooper()), army(trooper(), civilization="setvia"))
    plain, red = TITLE.presenter.scene(game.battlefield, Viewpoint(0)).colors
    assert f"--seat-0: {red}" in TITLE.art("style.css")
    assert plain != red


def facing_custom(*players):
    own = army(trooper(), civilization="custom", civilization_name="Zorgs", color="pink")
    seats = ScenarioSeat("Red", own), ScenarioSeat("Blue", army(trooper()))
    scenario = Scenario(id="test", name="Test", start={"order": [1, 2]}, seats=seats)
    setup = prepare(TITLE, scenario, Luck("seeded", "0"))
    seated = [replace(seat, player=it) for seat, it in zip(setup.seats, players, strict=True)]
    setup = replace(setup, seats=tuple(seated))
    return Game.start(TITLE, setup, TITLE.begin(setup))


@pytest.mark.rule("brikwars.campaign.civ-custom")
def test_a_custom_civilization_needs_the_consent_of_each_person():
    game = facing_custom("human", "human")
    assert (game.decision.seat, game.decision.topic) == (1, "civilization")
    assert "Zorgs (pink)" in game.decision.prompt
    refused = game.copy()
    refused.answer({"action": "refuse"})
    assert refused.over
    assert refused.winners == []
    game.answer({"action": "accept"})
    assert game.decision.topic == "deploy"
    assert facing_custom("human", "greedy").decision.topic == "deploy"


SPECIALS = [
    ("johar", "space maniak", 17),
    ("setvia", "cybernetik", 10),
    ("meikon", "commando", 14),
    ("aennri", "tinker", 6),
    ("kirsiti", "jeteye knight", 30),
    ("kraan", "dark lord", 35),
    ("kraan", "headhugger", 4),
    ("pantus", "pants lord", 10),
    ("pantus", "crawling stone", 3),
    ("pantus", "ominous pants", 3),
]
"""Tables 9.1 to 9.10."""


@pytest.mark.rule("brikwars.campaign.civ-charts", "brikwars.campaign.civ-choice")
@pytest.mark.parametrize(("key", "special", "cp"), SPECIALS)
def test_a_special_has_its_printed_price_and_serves_only_its_own_people(key, special, cp):
    own = verdict({"type": special}, civilization=key)
    assert own.cost == cp
    assert CHOICE not in [problem.rule for problem in own.problems]
    for other in ("generic", "rios", "custom"):
        assert CHOICE in broken({"type": special}, civilization=other)


@pytest.mark.rule("brikwars.campaign.civ-custom")
def test_a_custom_civilization_follows_only_the_rules_that_it_picks():
    picked = {"civilization": "custom", "johar-clones": True, "rios-gadgets": True}
    spy = trooper("antigrav pack")
    assert broken(spy, **picked) == []
    assert broken(spy, civilization="johar") == [CHOICE]
    assert broken(spy, {"type": "commando"}, **picked) == [CHOICE]
    assert verdict(spy, spy, **picked).cost == 5 + 3 + 3


@pytest.mark.rule("brikwars.campaign.civ-custom")
def test_only_a_custom_civilization_picks_rules():
    assert broken(trooper("antigrav pack"), **{"rios-gadgets": True}) == [CHOICE]
