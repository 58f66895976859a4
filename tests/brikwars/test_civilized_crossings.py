"""Where the rules of a civilization meet those of another, or of another chapter."""

from random import Random

import pytest

from tests.brikwars.armies import broken, trooper
from tests.brikwars.army_kit import kill
from tests.brikwars.estate import house
from tests.brikwars.estate import piece as piece_of
from tests.brikwars.farce_kit import KIRSITI, clash, knight
from tests.brikwars.forest import AENNRI, RIOS, known, piece, woods
from tests.brikwars.garage import vehicle
from tests.brikwars.kit import (
    END,
    FAR_AWAY,
    WEST,
    at,
    attack,
    battle,
    box,
    fig,
    order,
    play,
    refusal,
    rolls,
    script,
    state,
    unit,
)
from wartable.forces import Unit
from wartable.games.brikwars.army.kinds import KINDS
from wartable.games.brikwars.army.offer import offer
from wartable.games.brikwars.army.random_machines import random_machine
from wartable.games.brikwars.civilizations.aennri.traps import is_set
from wartable.games.brikwars.tables import TABLES

DOOR = {"name": "door", "spec": {"x": 3}}


@pytest.mark.rule("brikwars.civ-aennri.stealth", "brikwars.civ-aennri.hidden-base")
def test_nothing_tells_an_enemy_how_much_a_hidden_army_has():
    armies = [
        [fig(3, 3, "bow")],
        [fig(3, 3, "bow", "quiver", "knife"), fig(3, 5, "katana", type="ninja")],
        [fig(3, 3), piece(10, 20, "building", gear=[DOOR]), piece(10, 28, "rope bridge")],
    ]
    first, *others = (woods(red, [fig(40, 30, "knife")]).known_to(1).battlefield for red in armies)
    for other in others:
        assert (other.units, other.serial) == (first.units, first.serial)
        assert other.themes.count("hideouts") == first.themes.count("hideouts")


@pytest.mark.rule("brikwars.civ-aennri.army", "brikwars.civ-aennri.siege-visible")
def test_a_troop_weapon_on_a_mount_is_no_siege_weapon():
    cart = {"type": "ground", "gear": ["crossbow"], "carries": [trooper()]}
    assert broken(cart, cart, **AENNRI) == []
    gear = [DOOR, {"name": "crossbow"}]
    assert broken(trooper(), {"type": "building", "gear": gear}, **AENNRI) == []
    assert not known(woods([fig(2, 2), piece(10, 20, "building", gear=gear)]), "AH1")


@pytest.mark.rule("brikwars.civ-kirsiti.sense", "brikwars.civ-aennri.trap-trigger")
@pytest.mark.parametrize(("x", "sensed"), [(16, True), (16.1, False)])
def test_a_knight_knows_of_traps_hiding_places_and_aennri_within_five_inches(x, sensed):
    hidden = ("A1", fig(10, 10)), ("AT1", piece(10, 10, "trap"))
    for name, entry in (*hidden, ("AN1", piece(9.95, 10, "hiding place"))):
        game = woods([entry, fig(2, 30)], [knight(x, 10, facing=0)], specs=[AENNRI, KIRSITI])
        assert known(game, name) == sensed


@pytest.mark.rule("brikwars.civ-aennri.trap-trigger")
def test_a_vehicle_trips_a_trap_once_and_its_hull_takes_the_blow():
    """A Spear of size 2 does 1d6 twice over. Neither it nor a foxhole is in the way."""
    game = woods([fig(2, 30), piece(10, 10, "trap"), piece(9, 10, "hiding place")], [fig(30, 30)])
    vehicle(game, 14, 10, seat=1, crew="B1", facing=WEST)
    play(script(game, 3, 3, 9, 9), END, order("B1", "drive", speed=5))
    assert [dice for _, dice in rolls(game)] == [(6,), (6,), (10, 10)]
    assert not is_set(game.battlefield, "AT1")
    assert (state(game, "B1"), at(game, "BV1")) == ("fine", (9, 10))


@pytest.mark.rule("brikwars.civ-aennri.tinker")
@pytest.mark.parametrize(("owner", "rebuilt"), [(1, True), (2, False)])
def test_a_tinker_rebuilds_only_an_aennri_wall(owner, rebuilt):
    crew = [fig(23.8, 19, "tools", type="tinker"), fig(22.2, 19, type="laborer")]
    game = woods(crew, buildings=[house(owner=owner)])
    segment = piece_of(game, "wall", 23, 19)
    kill(game, segment)
    if rebuilt:
        assert segment in play(game, order("A1", "rebuild")).battlefield.terrain
    else:
        assert refusal(game, order("A1", "rebuild")) == "brikwars.civ-aennri.tinker"


@pytest.mark.rule("brikwars.civ-rios.grapple")
def test_a_grapple_swings_across_a_ravine():
    ledges = [box(5, 5, 10.6, 15, height=8), box(13.4, 5, 20, 15, height=8)]
    terrain = [*ledges, box(11.8, 8, 12.2, 8.4, height=20)]
    game = battle([fig(10, 10, "grappling hook gun")], terrain=terrain, specs=[RIOS], dice=[2])
    swing = order("A1", "swing", to=[14, 10])
    assert refusal(game, swing)
    play(game, attack("A1", "grappling-hook-gun-grab", "g3"), END, END, swing)
    assert (at(game, "A1"), unit(game, "A1").z) == ((14, 10), 3)


@pytest.mark.rule("brikwars.civ-rios.sensor", "brikwars.civ-rios.decoy")
def test_a_sensor_on_a_decoy_projects_whoever_planted_it():
    red = [fig(10, 10, "laser sensor", "holographic decoy", type="hero")]
    game = battle(red, [fig(16, 10, facing=0)], specs=[RIOS])
    play(game, order("A1", "plant-sensor", payload=unit(game, "A1").gear[1].id))
    play(game, order("A1", "move", to=[6, 10]), END, order("B1", "move", to=[13.4, 10]))
    assert [unit(game, it).type for it in game.battlefield.led_by(0)] == ["hero", "hero"]


@pytest.mark.rule("brikwars.civ-kirsiti.saber-cuts")
@pytest.mark.parametrize(
    ("spec", "tables"), [(KIRSITI, {"subsystem"}), ({}, {"vehicle", "subsystem"})]
)
def test_anybody_cuts_cleanly_but_only_in_a_battle_with_the_farce(spec, tables):
    game = clash([fig(10, 10, "lightsaber")], FAR_AWAY, specs=[{}, spec], dice=[6])
    play(game, attack("A1", "lightsaber", vehicle(game, 12, 10, seat=1)))
    assert {action.name for action in game.decision.actions} == tables


@pytest.mark.rule("brikwars.civ-rios.agents")
def test_the_builder_keeps_the_agent_setting_for_rios():
    (line,) = [it for it in offer(TABLES.resolve()).types if it.name == "trooper"]
    (agent,) = [it for it in line.settings if it.name == "agent"]
    assert dict(agent.only) == {"civilization": "rios", "rios-agents": True}


@pytest.mark.parametrize("noun", ["security device", "rope bridge"])
def test_random_armies_draw_it_with_no_crew(noun):
    barred, rules = frozenset(KINDS) - {noun}, TABLES.resolve()
    for seed in range(5):
        drawn = random_machine(Random(seed), rules, 5, 100, lambda _: Unit("pilot"), barred)
        assert (drawn.type, drawn.carries) == (noun, ())
