"""Every kind of decision can be answered by pointing at the board."""

from random import Random

import pytest

import wartable
from tests.brikspace.kit import Play, ship, unit
from tests.brikspace.screen import Screen
from wartable.engine import IllegalAnswer
from wartable.games.brikspace import TITLE
from wartable.scene import Group, Pointer

FIGHTERS = [unit("Dart", "fighter", "light laser"), unit("Flit", "fighter", "light laser")]
FOE = ship("Foe", "cruiser", "heavy laser", "gauss cannon", seat=1, at=(28, 20))


def at(play, seat, topic):
    assert play.asked == (seat, topic)
    return Screen(play.game)


def test_a_torpedo_is_launched_from_a_side_and_steered():
    play = Play(ship("Ajax", "frigate", "standard torpedo"), ship("Far", seat=1, at=(60, 40)))
    play.do("coast")
    answer = at(play, 0, "attack").tap("Ajax", "Launch").drag("side", 20, 30).answer
    assert answer == {"action": "torpedo", "ship": "Ajax", "weapon": 0, "side": 90}
    play.do(**answer)
    answer = at(play, 0, "torpedo").drag("table", 32, 21).answer
    assert (answer["facing"], answer["engines"]) == (0, "on")


def test_an_ability_is_switched_on_at_a_target():
    play = Play(ship("Ajax", "frigate", "target painter"), FOE, ship("Brig", seat=1, at=(20, 26)))
    play.do("coast")
    answer = at(play, 0, "attack").tap("Ajax", "Use Target painter", "Brig").answer
    assert (answer["ability"], answer["target"]) == ("target-painter", "Brig")


def test_a_response_is_all_that_bears_or_one_weapon():
    play = Play(ship("Ajax", "cruiser", "heavy laser"), FOE)
    play.do("coast")
    play.do("fire", ship="Ajax", target="Foe", aim="hull")
    screen = at(play, 1, "respond")
    assert screen.notes(28, 20) == ["⚠ Heavy laser"]
    assert screen.tap("Ajax").answer == {"action": "all"}
    assert screen.tap("Foe", "Aim Gauss").answer["weapon"] == 1


def test_the_last_call_is_a_volley_at_what_is_tapped():
    play = Play(ship("Ajax", "cruiser", "heavy laser"), FOE)
    play.skip_to(1, "last-call")
    assert at(play, 1, "last-call").tap("Ajax").answer == {"action": "volley", "target": "Ajax"}


def test_fighters_are_launched_and_recovered():
    play = Play(ship("Aerie", "cruiser", "landing bay", carries=FIGHTERS), FOE)
    screen = at(play, 0, "move").tap("Aerie", "Launch from")
    assert len(screen.styled("ghost")) == 2
    answer = screen.tap("Keep Dart").drag("side", 10, 20).answer
    assert answer == {"action": "launch", "carrier": "Aerie", "craft": ["Flit"], "side": 180}
    play.do(**answer)
    play.do("coast")
    assert at(play, 0, "recover").tap("Aerie").answer["craft"] == ["Flit"]


def test_point_defense_fires_at_what_is_tapped():
    guard = ship("Guard", "cruiser", "point defense", seat=1, at=(26, 22))
    play = Play(ship("Dart", "fighter", velocity=(10, 0)), guard)
    play.do("coast")
    assert at(play, 1, "point-defense").tap("Dart").answer["action"] == "fire"


def test_a_ram_is_answered_and_boarders_are_sent():
    prize = ship("Prize", "battleship", "battle ram", seat=1, at=(27, 20), facing=180)
    play = Play(ship("Ajax", "cruiser", "assault ram", velocity=(8, 0)), prize)
    play.do("coast")
    assert at(play, 1, "ram").tap("Ajax").answer == {"action": "all"}
    play.do("hold", dice=(1, 1, 1))
    screen = at(play, 0, "board")
    assert screen.tap("Prize").answer["parties"] == 3
    assert screen.tap("Send 1 party").answer["parties"] == 1


def boarded(topic, roll):
    gear = "gauss cannon", "landing bay"
    prize = ship("Prize", "cruiser", *gear, seat=1, at=(60, 20), carries=FIGHTERS, parties=(0,))
    play = Play(ship("Ajax"), prize, ship("Escort", seat=1, at=(60, 28)))
    play.skip_to(0, topic, dice=(roll,))
    return play


def test_boarders_destroy_the_part_that_is_tapped():
    assert at(boarded("sabotage", 4), 0, "sabotage").tap("Destroy Landing").answer["part"] == 1


def test_boarders_seize_a_gun_and_fire_it():
    play = boarded("seize", 5)
    play.do(**at(play, 0, "seize").tap("Seize Gauss").answer)
    assert at(play, 0, "seized").tap("Aim Gauss").answer["target"] == "Escort"


def test_boarders_steal_the_fighter_that_is_tapped():
    play = boarded("seize", 5)
    play.do(**at(play, 0, "seize").tap("Steal").answer, dice=(1,))
    answer = at(play, 0, "steal").tap("Launch Flit").drag("side", 50, 20).answer
    assert (answer["craft"], answer["side"]) == (["Flit"], 180)


@pytest.mark.parametrize("seed", range(3))
def test_pointing_at_random_always_draws_and_a_drag_is_always_legal(seed):
    in_space = {"brikspace.interior.enabled": "off"}
    game = wartable.new("brikspace", "random", seed, options=in_space, record=False)
    rng = Random(seed)
    for _ in range(60):
        if game.over:
            break
        screen = Screen(game, rng.choice(["wide", "tall"]))
        for _ in range(4):
            groups = [n for n in screen.nodes if isinstance(n, Group) and (n.hotspot or n.handle)]
            group = rng.choice(groups)
            if group.handle in ("facing", "pivot") or (group.handle and rng.random() < 0.5):
                assert screen.drag(group.handle, rng.uniform(-9, 99), rng.uniform(-9, 99)).answer
            elif group.hotspot:
                screen.press(group.hotspot)
        try:
            answer = screen.answer
        except IllegalAnswer:
            answer = game.decision.sample(rng)
        for handle in ("table", "facing", "pivot", "side", "junk"):
            TITLE.presenter.pointed(game.battlefield, screen.viewpoint, Pointer(handle, 1, 1))
        game.answer(answer)
