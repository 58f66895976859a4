"""Exact odds, against figures worked by hand and against every roll played through the rules."""

from collections import Counter
from itertools import product

import pytest

from tests.brikspace.kit import attacking, enemy, off, ship, torpedo
from wartable.engine import BadInput
from wartable.engine.dice import OutOfDice, Scripted
from wartable.games.brikspace import TITLE


def odds(weapon, target, attacker="cruiser", **keys):
    query = TITLE.odds.parse({"weapon": weapon, "attacker": attacker, "target": target, **keys})
    return query.odds(TITLE.tables.resolve())


@pytest.mark.parametrize(
    ("weapon", "target", "keys", "hit", "damage_of_a_hit"),
    [
        # 2D6+1 reaches 6 in 30 throws of 36, and 12 in 3.
        ("heavy-laser", "frigate", {}, 2 / 6, 33 / 36),
        ("heavy-laser", "frigate", {"painter": "yes"}, 3 / 6, 33 / 36),
        ("heavy-laser", "frigate", {"ecm": "yes", "dimmed": "yes"}, 0, 0),
        ("heavy-laser", "frigate", {"shield": "yes"}, 2 / 6, 2 / 6),
        # Against Armor 7 it takes a 6 or more on the dice.
        ("heavy-laser", "frigate", {"traits": "stealthy,heavy-armor"}, 1 / 6, 26 / 36),
        ("heavy-laser", "cruiser", {"component": "engines"}, 1 / 6, 33 / 36),
        ("heavy-laser", "cruiser", {"component": "turret"}, 1 / 6, 30 / 36),
        ("light laser", "fighter", {"attacker": "fighter"}, 26 / 36, 3 / 6),
        ("Light Laser Cannon", "mothership", {}, 1, 0),
        ("gauss-cannon", "standard-torpedo", {}, 10 / 36, 1),
        # 3D6 reaches 10 in 135 throws of 216.
        ("spinal-mass-driver", "mothership", {"attacker": "frigate"}, 1, 135 / 216),
        # 4D6 reaches 10 in 1170 throws of 1296, and 20 in 70.
        ("spinal-mass-driver", "mothership", {}, 1, 1240 / 1296),
        ("battle-ram", "mothership", {}, 1, 1240 / 1296),
        # 2D6+2 reaches 6 in 33 throws, and 12 in 6.
        ("heavy-missile", "frigate", {}, 1, 39 / 36),
        ("heavy-missile", "frigate", {"point-defense": "yes"}, 1 / 2, 39 / 36),
        ("heavy-missile", "frigate", {"snap": "yes"}, 0, 0),
        ("heavy-missile", "fighter", {}, 0, 0),
        ("heavy-torpedo", "frigate", {}, 1, 39 / 36),
        # A fighter has only one hit point to lose.
        ("heavy-torpedo", "fighter", {}, 1, 1),
        ("light-emp", "frigate", {}, 26 / 36, 0),
    ],
)
def test_figures_worked_by_hand(weapon, target, keys, hit, damage_of_a_hit):
    figures = odds(weapon, target, **keys).figures
    assert (figures["hit"], figures["mean_damage"]) == pytest.approx((hit, hit * damage_of_a_hit))


def test_a_special_weapon_gives_the_chance_of_its_effect():
    assert odds("light-emp", "frigate").figures["effect"] == pytest.approx(26 / 36 * 2 / 6)
    assert odds("derpcannon", "cruiser").figures["effect"] == pytest.approx(26 / 36)
    assert odds("derpcannon", "mine").figures["effect"] == 0


def every_outcome(game, answer, faces=()):
    """The battle after each way that the dice can fall, with its chance."""
    trial = game.known_to(0, seed=0)
    trial._machine.dice = Scripted(*faces)
    try:
        trial.answer(answer)
    except OutOfDice:
        for face in range(1, 7):
            yield from every_outcome(game, answer, (*faces, face))
    else:
        yield trial.battlefield, 6 ** -len(faces)


@pytest.mark.parametrize(
    ("weapon", "target", "keys", "answer"),
    [
        ("heavy-laser", "frigate", {}, {"action": "fire", "aim": "hull"}),
        ("plasma-wave-cannon", "fighter", {}, {"action": "fire", "aim": "hull"}),
        (
            "bomb-launcher",
            "cruiser",
            {"component": "engines"},
            {"action": "fire", "aim": "engines"},
        ),
        (
            "heavy-missile",
            "cruiser",
            {"snap": "yes", "point-defense": "yes"},
            {"action": "fire", "aim": "snap"},
        ),
        ("anti-matter-torpedo", "frigate", {}, {"action": "detonate"}),
    ],
)
def test_odds_match_every_roll_played_through_the_rules(weapon, target, keys, answer):
    victim = enemy("Brig", target, *["point defense"] * ("point-defense" in keys), at=off(5))
    bomb = [torpedo("Eel", weapon, at=off(8))] if answer["action"] == "detonate" else []
    play = attacking(ship("Ajax", "cruiser", weapon), victim, *bomb)
    component, dealt = -1 if "component" in keys else None, Counter()
    for battle, chance in every_outcome(play.game, answer):
        left = battle.craft["Brig"].hit_points_of(component) if "Brig" in battle.craft else 0
        dealt[play["Brig"].hit_points_of(component) - left] += chance
    played = [dealt[lost] for lost in range(max(dealt) + 1)]
    assert odds(weapon, target, **keys).damage == pytest.approx(played)


def test_every_weapon_has_odds_against_every_class():
    rules = TITLE.tables.resolve()
    weapons = (
        *rules.gun,
        *rules.missile,
        *rules.torpedo,
        *rules.contact,
        "light-emp",
        "derpcannon",
    )
    for weapon, target in product(weapons, rules.classes):
        result = odds(weapon, target)
        assert sum(result.damage) == pytest.approx(1)
        assert len(result.damage) <= rules.classes[target].hit_points + 1
        assert sum(result.damage[1:]) <= result.figures["hit"] + 1e-9


@pytest.mark.parametrize(
    ("weapon", "target", "keys", "cause"),
    [
        ("heavy-lazer", "frigate", {}, "heavy laser"),
        ("heavy-laser", "dreadnought", {}, "dreadnought"),
        ("heavy-laser", "frigate", {"attacker": "fighter"}, "does not fit a fighter"),
        ("heavy-laser", "frigate", {"snap": "yes"}, "Only a missile"),
        ("light-missile", "frigate", {"component": "engines"}, "cannot aim at a component"),
        ("heavy-laser", "fighter", {"component": "engines"}, "cannot aim at a component"),
        ("heavy-laser", "fighter", {"traits": "fragile"}, "no hit points"),
    ],
)
def test_an_impossible_attack_is_refused_with_its_cause(weapon, target, keys, cause):
    with pytest.raises(BadInput, match=cause):
        odds(weapon, target, **keys)
