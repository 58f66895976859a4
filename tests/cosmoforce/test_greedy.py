"""The heuristic makes the choices that a player would."""

from random import Random

import pytest

import wartable
from tests.cosmoforce.arena import Arena, hulk, ship, shot_at
from wartable.bots import choose


def advice(arena):
    return choose("greedy", arena.game, arena.game.decision.seat, Random(1))


def test_it_marks_armor_before_a_weapon_or_a_missile():
    assert advice(shot_at(ship("cruiser", "engine laser missile armor"), 1))["system"] == 3


def test_it_outruns_its_target_before_firing_railguns():
    gunner = ship("cruiser", "engine dissipator dissipator habitat railgun railgun")
    arena = Arena(gunner, hulk())
    arena.game.answer(advice(arena))
    assert arena[0].speed > arena[1].speed
    assert advice(arena) == {"action": "attack", "weapon": "railgun", "count": 2, "target": 1}


def test_it_finishes_off_the_enemy_that_is_nearly_lost():
    dying = ship("cruiser", "engine laser laser", {1: 2, 2: 2})
    arena = Arena(
        ship("cruiser", "engine railgun", speed=3), hulk(), dying, hulk(), setup_teams=[1, 2, 2, 1]
    )
    assert advice(arena)["target"] == 2


@pytest.mark.parametrize(
    ("own", "action"),
    [
        (ship("cruiser", "engine dissipator dissipator", heat=6), "conserve"),
        (ship("cruiser", "engine habitat", standby=0, hurt=2), "heal"),
        (ship("cruiser", "engine railgun", {1: 1}), "repair"),
        (ship("cruiser", "engine dissipator dissipator", speed=12), "burn"),
        (ship("cruiser", "engine"), "pass"),
    ],
)
def test_it_looks_after_its_ship(own, action):
    assert advice(Arena(own, hulk(), dice=[7] * 13))["action"] == action


def test_it_rams_a_frail_ship_and_evades_a_deadly_ram():
    arena = Arena(hulk(speed=6), ship("cruiser", "engine"))
    assert advice(arena)["action"] == "ram"
    nimble = ship("fighter", "afterburner dissipator")
    assert advice(Arena(hulk(speed=6), nimble).do("ram"))["speed"] >= 6


def test_it_beats_random_from_either_seat():
    rng, wins = Random(1), 0
    for seed in range(40):
        game = wartable.new("cosmoforce", seed=seed, record=False)
        while not game.over:
            seat = game.decision.seat
            game.answer(choose("greedy" if seat == seed % 2 else "random", game, seat, rng))
        wins += game.winners == [seed % 2]
    assert wins >= 36
