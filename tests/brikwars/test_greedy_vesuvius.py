"""`greedy` with the specialities of Setvia and Pantus."""

from tests.brikwars.army_kit import kill
from tests.brikwars.kit import END, NORTH, box, fig, move, play
from tests.brikwars.test_greedy_troops import turns
from tests.brikwars.test_pantus import ROCK, pants, pantus, stone
from tests.brikwars.test_setvia import cybernetik, fielded, robot, setvia


def deeds(game, name, count=1, seat=0):
    return [it["do"] for it in turns(game, count, seat) if it.get("unit") == name]


def test_dead_pants_go_off_beside_an_enemy_and_not_beside_a_friend():
    own = [pants(40, 5), pants(20, 5), fig(21.2, 5)]
    game = kill(pantus(own, [fig(41.2, 5, facing=NORTH)], dice=None), "A2", "A3")
    assert [it["pants"] for it in turns(game) if it.get("do") == "detonate-pants"] == [["A2"]]


def test_a_stone_gets_round_to_pin_an_enemy():
    game = pantus([stone(10, 11.4)], [fig(11.1, 10, facing=NORTH)], terrain=[ROCK], dice=None)
    assert deeds(game, "A2")[:2] == ["move", "attack"]


def test_a_stone_with_no_enemy_near_crawls_to_a_blok_and_breeds():
    game = pantus([stone(10, 10)], objects=[{"kind": "blok", "at": [7.5, 10]}], dice=None)
    assert "animate" in deeds(game, "A2", 2)


def test_the_lord_fetches_what_he_came_for_and_leaves():
    pan = {"kind": "item", "item": "club", "at": [8, 30]}
    game = pantus([], objects=[pan], rules={"brikwars.civ-pantus.objective": True}, dice=None)
    turns(game, 6)
    assert game.winners == [0]


def test_a_cybernetik_puts_a_computer_on_a_dead_enemy():
    game = kill(setvia([cybernetik(10, 10, "computer")], [fig(13, 10)], dice=None), "B1")
    assert "fit-computer" in deeds(game, "A1", 2)


def test_a_minifig_beside_a_robot_takes_its_bank():
    game = play(fielded(robot(), [fig(15, 10)], dice=None), END)
    assert "seize-bank" in deeds(game, "B1", 2, seat=1)


def test_a_survivor_gets_out_of_lava():
    lake = box(12, 5, 16, 15, flags=["lava"])
    game = setvia([fig(10, 10, spec={"armor": "40"})], terrain=[lake], dice=None)
    play(game, move("A1", 12.8, 10), END, END)
    turns(game)
    assert not 11.5 < game.battlefield.place("A1")[0] < 16.5
