"""Shots at turrets, engines and subsystems."""

import pytest

from tests.brikspace.kit import Play, attacking, enemy, hulk, off, ship, torpedo, unit, wreck

HIT = (6, 6)
CANNONS = ship("Ajax", "frigate", "heavy plasma cannon", "heavy plasma cannon")


def target(*gear, kind="cruiser", **state):
    return enemy("Brig", kind, *gear, **{"at": off(7), **state})


@pytest.mark.rule("brikspace.component.list")
def test_engines_turrets_launchers_and_abilities_are_components():
    gear = (
        "plasma cannon",
        ("plasma cannon", "fixed"),
        "light missile",
        "mine",
        "battle ram",
        "emp",
        "ecm",
    )
    play = attacking(CANNONS, target(*gear))
    aims = [aim for aim in ("engines", *range(7)) if play.can_shoot(weapon=0, aim=aim)]
    assert aims == ["engines", 0, 2, 3, 5, 6]


@pytest.mark.rule("brikspace.component.list")
@pytest.mark.parametrize(
    "small",
    [
        target("bomb launcher", kind="fighter"),
        target(kind="pod"),
        torpedo("Brig", seat=1, at=off(7)),
        wreck("Brig", at=off(7)),
    ],
)
def test_fighters_pods_torpedoes_and_wrecks_have_none(small):
    play = attacking(CANNONS, small, enemy("Cutter"))
    assert [aim for aim in ("hull", "engines", 0) if play.can_shoot(weapon=0, aim=aim)] == ["hull"]


@pytest.mark.rule("brikspace.component.who")
def test_only_guns_pick_components_and_not_the_wave():
    weapons = (
        "gauss cannon",
        "flak cannon",
        "light missile",
        "emp",
        "derpcannon",
        "plasma wave",
        "mine",
        "battle ram",
    )
    play = attacking(ship("Ajax", "mothership", *weapons), target(at=off(4)))
    assert [n for n in range(8) if play.can_shoot(weapon=n, aim="engines")] == [0, 1]


@pytest.mark.rule("brikspace.component.stats")
@pytest.mark.parametrize(
    ("traits", "silhouette", "armor"), [([], 8, 6), (["stealthy", "reduced armor"], 9, 5)]
)
def test_a_component_is_two_harder_to_hit_and_one_easier_to_harm(traits, silhouette, armor):
    play = attacking(
        ship("Ajax", "cruiser", *["heavy plasma cannon"] * 3), target(traits=traits, facing=180)
    )
    play.shoot(4, silhouette - 5, weapon=0, aim="engines")
    play.shoot(4, silhouette - 4, 1, 1, armor - 3, weapon=1, aim="engines")
    assert play["Brig"].engines == 4
    play.shoot(*HIT, 1, 1, armor - 2, aim="engines")
    assert play["Brig"].engines == 3


@pytest.mark.rule("brikspace.component.hit-points")
def test_the_hit_points_of_components():
    kinds = ("frigate", "cruiser", "battleship", "mothership")
    play = Play(*(ship(kind, kind, "gauss cannon", "ecm") for kind in kinds), enemy())
    assert [play[kind].engines for kind in kinds] == [3, 4, 6, 9]
    assert {part.hit_points for kind in kinds for part in play[kind].parts} == {1}
    play = attacking(CANNONS, target("ecm"), options={"component.hit-points.subsystem": 2})
    play.shoot(*HIT, 2, 2, 2, weapon=0, aim=0)
    assert play["Brig"].parts[0].hit_points == 1


@pytest.mark.rule("brikspace.component.no-spill")
def test_the_hull_is_spared_but_a_blast_strikes_other_hulls():
    play = attacking(
        ship("Ajax", "frigate", "anti-matter projector"), target("ecm"), hulk("Cutter", at=off(9))
    )
    play.shoot(6, 6, 6, 6, 1, 1, 1, target="Brig", aim=0)
    assert (play["Brig"].parts[0].hit_points, play.lost("Brig", "Cutter")) == (0, (0, 3))
    play = attacking(CANNONS, target("ecm"))
    play.shoot(3, 4, weapon=0, aim=0)  # It would have hit the hull.
    assert play.lost("Brig") == 0


@pytest.mark.rule("brikspace.component.weapon-lost")
def test_a_lost_launcher_takes_its_ammunition_but_not_its_torpedoes():
    eel = torpedo("Eel", seat=1, at=(50, 5), carrier="Brig")
    play = attacking(CANNONS, target("standard torpedo", "plasma cannon"), eel)
    play.shoot(*HIT, 2, 2, 2, weapon=0, aim=0)
    assert not play.can_shoot(aim=0)
    play.skip_to(1, "attack")
    assert (
        play.refusal("torpedo", ship="Brig", weapon=0, side=0) == "brikspace.component.weapon-lost"
    )
    assert (play["Brig"].parts[0].ammo, play.can("detonate")) == (0, True)


@pytest.mark.rule("brikspace.component.engines-lost")
@pytest.mark.parametrize(
    ("dice", "engines", "x"), [((5, 5, 4), {"engines": "on"}, 11), ((5, 5, 5), {}, 0)]
)
def test_engines_work_fully_until_they_are_destroyed_and_then_not_even_boosted(dice, engines, x):
    play = attacking(CANNONS, target("boost", kind="frigate", velocity=(0, 0.25)))
    play.skip_to(1, "attack")
    play.do("activate")
    play.skip_to(0, "attack")
    play.shoot(*HIT, *dice, weapon=0, aim="engines")
    play.do("end")
    assert play.can("move", facing=0, engines="on") == bool(engines)
    play.do("move", facing=0 if engines else 77, **engines)
    assert (play["Brig"].velocity, play["Brig"].facing) == ((x, 0.25), 0 if engines else 77)
    assert play["Brig"].at[1] == 20.5


@pytest.mark.rule("brikspace.component.ability-lost")
def test_a_lost_ability_stops_at_once_and_for_good():
    play = attacking(CANNONS, target("shield", "mine"))
    play.skip_to(1, "attack")
    play.do("activate")
    play.skip_to(0, "attack")
    play.shoot(*HIT, 3, 3, weapon=0, aim=0)
    play.shoot(*HIT, 1, 3, 3)
    assert play.lost("Brig") == 1
    play.skip_to(1, "attack")
    play.skip_to(1, "attack")
    assert (
        play.refusal("activate", ship="Brig", ability="shield-generator")
        == "brikspace.component.ability-lost"
    )


@pytest.mark.rule("brikspace.component.ability-lost")
def test_a_bay_is_lost_with_its_craft_and_a_teleporter_without_its_parties():
    play = attacking(
        CANNONS, target("landing bay", "teleporter", carries=[unit("Wasp", "fighter")])
    )
    play.shoot(*HIT, 2, 2, 2, weapon=0, aim=1)
    assert (set(play.battle.docked), play.parties("Brig")) == ({"Wasp"}, [1, 1, 1])
    play.shoot(*HIT, 2, 2, 2, aim=0)
    assert not play.battle.docked
