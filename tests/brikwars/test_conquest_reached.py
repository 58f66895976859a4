"""Rare rules of chapter 9 and supplement SP, reached by force files and ordinary answers alone."""

import pytest

from tests.brikwars.kit import (
    END,
    NORTH,
    asked,
    attack,
    battle,
    box,
    fig,
    order,
    play,
    said,
    script,
    state,
)
from tests.brikwars.magic import SP, cast, mage
from tests.brikwars.test_kraan import hugged
from wartable.games.brikwars.trades import repairs, wreckage

TREAT = order("A1", "treat", patient="A2")
CYBERNETIK = fig(10, 10, "tools", "computer", type="cybernetik")


def bereaved(people, friend, victim="trooper", *armor):
    """Blue has shot A2, who lies beside A1, and it is Red's turn."""
    red, blue = [friend, fig(11.1, 10, type=victim)], [fig(16, 10, "gyro rifle")]
    game = battle(red, blue, specs=[{"civilization": people}], rules=SP, order=[2, 1])
    play(script(game, 5, 5, *armor), attack("B1", "gyro-rifle", "A2"))
    while game.decision.seat == 1 or game.decision.topic != "orders":
        game.answer(END if game.decision.topic == "orders" else {"action": "pass"})
    assert state(game, "A2") == "dead"
    return game


@pytest.mark.rule("brikwars.civ-kirsiti.medik")
def test_a_kirsiti_medik_saves_a_shot_comrade_on_a_four():
    game = bereaved("kirsiti", fig(10, 10, type="kirsiti medik"))
    assert said(play(script(game, 4), TREAT), "has a pulse")


@pytest.mark.rule("brikwars.civ-setvia.cybernetik-surgery")
@pytest.mark.rule("brikwars.civ-setvia.computer")
def test_a_cybernetik_gives_a_shot_comrade_a_computer_for_a_head():
    assert said(play(script(bereaved("setvia", CYBERNETIK), 5, 1), TREAT), "a computer does nicely")


@pytest.mark.rule("brikwars.sp.resurrect")
def test_a_shot_comrade_is_resurrected():
    game = bereaved("generic", mage(10, 10, 3))
    assert said(play(script(game, 3, 3), cast("A1", "resurrect", "A2", 3)), "has a pulse")


@pytest.mark.rule("brikwars.civ-pantus.pants-detonate")
def test_shot_pants_are_detonated():
    game = bereaved("pantus", fig(2, 30, type="pants lord"), "ominous pants", 2)
    play(script(game, *[1] * 6), order("A1", "detonate-pants", pants=["A2"]))
    assert not game.battlefield.has("A2")


@pytest.mark.rule("brikwars.civ-pantus.stone-drop")
def test_a_stone_that_starts_on_a_cliff_drops():
    red = [fig(2, 30, type="pants lord"), fig(10, 10, type="crawling stone")]
    cliff, pantus = box(5, 5, 10.2, 15, height=6), {"civilization": "pantus"}
    game = battle(red, [fig(11.5, 10), fig(40, 30)], terrain=[cliff], specs=[pantus])
    play(script(game, 3, 2, 2, 2, 5, 5), attack("A2", "drop", "B1"))
    assert state(game, "B1") == "dead"


@pytest.mark.rule("brikwars.civ-kraan.thralls")
@pytest.mark.rule("brikwars.civ-kraan.detonate")
def test_a_thrall_who_refuses_is_blown_up():
    game = play(hugged(), END, END, order("B1", "move", to=[23, 10]))
    assert asked(game) == (1, "veto")
    play(script(game, *[1] * 6), {"action": "refuse"}, {"action": "detonate"})
    assert state(game, "B1") == "dead"


def bolted(people, worker, *faces):
    """Blue's bolt of 12 has beaten the Armor 11 of Red's car, and it is Red's turn."""
    car = {"at": [10, 8.7], "facing": 0, "entry": {"type": "ground"}}
    blue = [mage(10, 7.3, 3, facing=NORTH), fig(11.7, 8.7), fig(47, 35)]
    game = battle([worker, car], blue, specs=[{"civilization": people}], rules=SP, order=[2, 1])
    play(script(game, 4, 4, 4, 3, 4, *faces), cast("B1", "bolt", "AV1", 3))
    while asked(game) != (0, "orders"):
        game.answer(END if game.decision.topic == "orders" else next(game.decision.answers()))
    return game


@pytest.mark.rule("brikwars.civ-setvia.cybernetik-repair")
@pytest.mark.rule("brikwars.civ-meikon.commando-repair")
@pytest.mark.parametrize(
    ("people", "worker", "do"),
    [("setvia", CYBERNETIK, "repair"), ("meikon", fig(10, 10, type="commando"), "field-repair")],
)
def test_a_car_that_has_been_set_smoking_is_repaired(people, worker, do):
    game = bolted(people, worker, 2, 6)
    play(script(game, 3), order("A1", do, machine="AV1", fault="smoking"))
    assert not repairs.jobs(game.battlefield, "AV1")


@pytest.mark.rule("brikwars.civ-setvia.cyborg")
def test_a_car_and_a_victim_of_its_explosion_become_a_cyborg():
    game = bolted("setvia", CYBERNETIK | {"at": [12, 14]}, 19, 1, 2, 1, 2)
    (pile,) = wreckage.piles(game.battlefield)
    play(game, order("A1", "move", to=[12, 9.9]), END, END)
    play(script(game, 3, 1, 1), order("A1", "build-cyborg", pile=pile))
    assert game.battlefield.units["A2"].type == "cyborg"
