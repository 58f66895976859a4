"""§ 9.5.2."""

from random import Random

import pytest

from tests.brikwars.armies import broken, trooper
from tests.brikwars.army_kit import kill
from tests.brikwars.farce_kit import KIRSITI, clash, knight
from tests.brikwars.kit import END, NORTH, fig, order, play
from wartable.bots import choose
from wartable.engine import BadInput

pytestmark = pytest.mark.rule("brikwars.civ-kirsiti.mission")

GOAL, TARGET = "brikwars.civ-kirsiti.mission.goal", "brikwars.civ-kirsiti.mission.target"
GUARDS = fig(40, 30, facing=NORTH), fig(44, 30, type="hero", name="Boss", facing=NORTH)
PLANS = [{"kind": "crate", "name": "Plans", "at": [9, 10], "mass": 1}]


def mission(goal, target="", red=(), *others, rules=None, **more):
    rules = {GOAL: goal, TARGET: target} | (rules or {})
    return clash([knight(5, 10), *red], GUARDS, *others, specs=[KIRSITI], rules=rules, **more)


def test_points_and_ratios_are_ignored_only_on_a_mission():
    rules = {
        "brikwars.ratio.enabled": True,
        "brikwars.setup.budget": {"mode": "capped", "limit": 40},
    }
    knights = {"type": "jeteye knight", "count": 2}
    assert len(broken(knights, rules=rules, **KIRSITI)) == 2
    assert broken(knights, rules=rules | {GOAL: "defeat"}, **KIRSITI) == []
    assert broken(trooper(count=50), rules=rules | {GOAL: "defeat"}) == []


def test_the_knights_win_by_defeating_the_named_enemy_or_else_the_dearest():
    assert kill(mission("defeat", "boss"), "B2").winners == [0]
    assert kill(mission("defeat", "B1"), "B1").winners == [0]
    assert kill(mission("defeat"), "B2").winners == [0]
    assert not kill(mission("defeat"), "B1").over
    assert not kill(mission("none"), "B2").over
    with pytest.raises(BadInput, match=r"Nobody.*no enemy unit"):
        mission("defeat", "Nobody")


def test_only_one_or_two_knights_who_act_alone_have_a_mission():
    assert not kill(mission("defeat", "", [knight(5, 12), knight(5, 14)]), "B2").over
    assert not kill(mission("defeat", "", (), [fig(5, 30)], teams=[0, 1, 0]), "B2").over


def test_they_lose_when_the_last_knight_falls_or_time_runs_out():
    game = mission("defeat", "", [knight(5, 12), fig(5, 14)])
    assert not kill(game, "A1").over
    assert kill(game, "A2").winners == [1]
    game = mission("defeat", rules={"brikwars.victory.time-limit": 1})
    assert play(game, END, END).winners == [1]  # Though 30 CP is more than 17.


def test_they_win_by_bringing_a_unit_off_alive():
    game = mission("retrieve", "Envoy", [fig(0.6, 20, name="Envoy"), fig(0.6, 25)])
    assert not play(game, order("A3", "withdraw")).over
    assert play(game, order("A2", "withdraw")).winners == [0]


def test_greedy_fetches_an_object_and_carries_it_off():
    game = mission("retrieve", "plans", objects=PLANS, dice=None)
    while not game.over and game.round < 4:
        game.answer(END if game.decision.seat else choose("greedy", game, 0, Random(0)))
    assert game.winners == [0]
