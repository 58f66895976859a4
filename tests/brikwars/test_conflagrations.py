"""Crowds of explosives and fuel, played at random: chains end, and previews are true."""

import random

import pytest

from tests.brikwars.kit import attack, battle, box, facts, fig, state, wall
from tests.brikwars.pyro import kindle, level, next_round, patches
from wartable.engine.dice import Seeded
from wartable.games.brikwars.hazards.fire import soak
from wartable.games.brikwars.hazards.flames import burn_level, flames

KITS = (
    ("mk1-grenade", "mk3-grenade"),
    ("mk2-charge", "lighter"),
    ("bazooka", "mk3-missile", "greekfire"),
    ("firebomb", "oilflask"),
    ("bow", "quiver"),
    ("torch", "mk1-missile"),
    ("flamethrower", "mk1-bomb"),
    ("siege-rifle",),
)


def powder_keg(seed):
    rng = random.Random(seed)
    armies = [
        [fig(x, 6 + 1.3 * row, *kit) for row, kit in enumerate(rng.sample(KITS, len(KITS)))]
        for x in (10, 17)
    ]
    things = [{"at": [12 + n % 3, 11.5 + n // 3], "item": "mk2-grenade"} for n in range(9)]
    things += [{"at": [12, 5], "kind": "crate"}, {"at": [8.8, 7], "kind": "extinguisher"}]
    terrain = [
        box(4, 4, 22, 10, flags=["flammable"]),
        box(4, 17, 22, 20, flags=["liquid"], depth=2),
    ]
    game = battle(
        *armies,
        dice=None,
        rules={"brikwars.ranged.near-miss": True, "brikwars.victory.time-limit": 12},
        terrain=terrain,
        walls=[wall((13.5, 4), (13.5, 10), armor="1d6+1", flammable=True)],
        objects=things,
    )
    return game, rng


@pytest.mark.rule("brikwars.fire.volatile")
@pytest.mark.parametrize("seed", range(4))
def test_every_chain_ends(seed):
    game, rng = powder_keg(seed)
    soak(game.battlefield, "g1", "plasma-fuel")
    kindle(game, "g1", at=(13, 10))
    for _ in range(2000):
        if game.over:
            break
        field = game.battlefield
        assert all(1 <= burn_level(field, *fire) <= 6 for fire in flames(field))
        answer = game.decision.sample(rng)
        game.preview(answer)
        game.answer(answer)
    assert game.over


@pytest.mark.rule("brikwars.fire.contact")
def test_two_meadows_that_keep_lighting_each_other_keep_one_fire_each():
    meadows = [box(x, 8, x + 4, 12, flags=["flammable"]) for x in (10, 14)]
    game = kindle(battle([fig(40, 5)], dice=(6,) * 400, terrain=meadows), "g1", at=(13, 10))
    for _ in range(15):
        next_round(game)
    assert [level(game, fire.piece) for fire in flames(game.battlefield)] == [3, 3]
    assert len(patches(game, "fire")) == 2


@pytest.mark.rule("brikwars.blast.cover")
def test_the_odds_through_two_walls_agree_with_play():
    walls = [wall((x, 9), (x, 11), armor=armor) for x, armor in ((10, "1d6+1"), (10.6, "1d6"))]
    rules = {"brikwars.cover.hidden": 3}
    game = battle([fig(2, 10, "siege-rifle")], [fig(11.5, 10)], dice=None, rules=rules, walls=walls)
    shot, trials, deaths = attack("A1", "siege-rifle", "B1"), 1000, 0
    for seed in range(trials):
        twin = game.copy()
        twin._machine.dice = Seeded(str(seed))
        twin.answer(shot)
        deaths += state(twin, "B1") == "dead"
    assert deaths / trials == pytest.approx(facts(game, shot)["Kill"].chance, abs=0.03)
