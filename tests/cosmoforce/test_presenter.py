"""The board: what it shows, and what pointing at it does."""

import re
from random import Random

import pytest

import wartable
from tests.cosmoforce.arena import Arena, force, hulk, ship, shot_at
from wartable.games.cosmoforce import TITLE
from wartable.scene import Box, Group, Sprite, Text, Viewpoint


def scene(game, draft=None, shape="wide", focus=None):
    viewpoint = Viewpoint(game.decision.seat, shape, game.decision, draft, focus=focus)
    return TITLE.presenter.scene(game.battlefield, viewpoint)


def walk(nodes):
    for node in nodes:
        yield node
        if isinstance(node, Group):
            yield from walk(node.children)


def groups(board):
    return [node for node in walk(board.nodes) if isinstance(node, Group)]


def hotspots(*args, **kwargs):
    return {
        each.hotspot.label: each.hotspot for each in groups(scene(*args, **kwargs)) if each.hotspot
    }


def words(board, node_id):
    (group,) = [each for each in groups(board) if each.id == node_id]
    return [node.text for node in walk(group.children) if isinstance(node, Text)]


def test_a_weapon_then_an_enemy_drafts_an_attack_with_the_odds_on_each_target():
    game = Arena(ship("cruiser", "engine laser railgun"), hulk(), ship("cruiser", "engine")).game
    draft = hotspots(game)["Attack with Laser"].draft
    assert "75% · 0.9 damage" in words(scene(game, draft), "ship-1")
    assert "25% · 0.3 damage" in words(scene(game, draft), "ship-2")
    whole = hotspots(game, draft)["Attack Castor"].draft
    assert whole == {"action": "attack", "weapon": "laser", "count": 1, "target": 2}


def test_the_ships_own_picture_then_an_enemy_drafts_a_ram():
    game = Arena(ship("cruiser", "engine laser"), hulk(), hulk()).game
    draft = hotspots(game)["Ram"].draft
    assert hotspots(game, draft)["Ram Castor"].draft == {"action": "ram", "target": 2}


def test_one_tap_places_damage():
    offered = hotspots(shot_at(ship("cruiser", "engine laser armor", {1: 2}), 1).game)
    assert set(offered) == {"Mark Engine", "Mark Armor"}
    assert (offered["Mark Armor"].draft, offered["Mark Armor"].send) == (
        {"action": "mark", "system": 2},
        True,
    )


def test_taps_add_crew_to_a_repair_until_it_has_enough():
    game, draft = Arena(ship("cruiser", "engine habitat armor", {2: 2}), hulk()).game, None
    for label, systems in (
        ("Put a crew on", [2]),
        ("Put a crew on", [2, 2]),
        ("Take the crew off", []),
    ):
        draft = hotspots(game, draft)[f"{label} Armor"].draft
        assert draft == {"action": "repair", "systems": systems}


def test_a_phone_opens_the_roster_that_is_tapped_until_the_next_question():
    arena = Arena(hulk(), hulk(), hulk())
    focus = hotspots(arena.game, shape="tall")["Ram Castor"].focus
    assert "Thrust" in words(scene(arena.game, shape="tall", focus=focus), "ship-2")
    assert "Thrust" in words(
        scene(arena.do("burn", speed=3).game, shape="tall", focus=focus), "ship-0"
    )


@pytest.mark.parametrize("shape", ["wide", "tall"])
@pytest.mark.parametrize("ships", range(2, 9))
@pytest.mark.parametrize("slots", [7, 10, 13, 20])
def test_every_tile_and_target_is_forty_pixels_across(shape, ships, slots):
    forces = [force("capital", "engine dissipator " + "laser " * (slots - 2))] * ships
    game = wartable.new("cosmoforce", seed=1, forces=forces, options={"cosmoforce.build.slots": 20})
    for group in groups(scene(game, shape=shape)):
        if group.hotspot or group.style.startswith(("tile", "well")):
            reach = group.children[0]
            assert isinstance(reach, Box)
            assert min(reach.width, reach.height) >= 40


@pytest.mark.parametrize("seed", range(3))
def test_any_draft_can_be_drawn_with_artwork_that_exists(seed):
    symbols = set(re.findall(r'id="(.*?)"', (TITLE.folder / "art/sprites.svg").read_text()))
    game, rng = wartable.new("cosmoforce", "free-for-all", seed, record=False), Random(seed)
    junk = [None, True, -1, 1.5, 10**30, "laser", [], [[0]], {}, [{"a": 1}]]
    while not game.over:
        answer = game.decision.sample(rng)
        draft = {**answer, rng.choice(list(answer)): rng.choice(junk)}
        board = scene(game, draft, rng.choice(["wide", "tall"]), "ship?")
        assert {node.symbol for node in walk(board.nodes) if isinstance(node, Sprite)} <= symbols
        game.answer(answer)


def test_the_terminal_roster():
    worn = ship("cruiser", "engine habitat armor laser laser", {2: 2, 3: 2, 4: 1}, [4], heat=2)
    panel = TITLE.presenter.panels(Arena(hulk(), worn).game.battlefield, 0)[-1]
    assert (panel.title, dict(panel.rows)["Crew"]) == ("Boreas (Cruiser)", "2 ready, 1 repairing")
    assert panel.picture.splitlines() == [
        "Engine  □□",
        "Habitat □□",
        "Armor   ■■□ damaged",
        "Laser 1 ■■  destroyed",
        "Laser 2 ■□  1 repairing",
    ]
