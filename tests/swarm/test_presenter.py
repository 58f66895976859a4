"""The board as a player points at it, and the terminal's panels."""

import re
from random import Random

import pytest

import wartable
from tests.swarm.table import (
    BRACE,
    EAST,
    SOUTH,
    advance,
    asteroids,
    attack,
    base,
    battle,
    begin,
    claim,
    cruiser,
    fleet,
    frigate,
    hold,
    neutral,
    play,
    shunt,
)
from wartable.games.swarm import TITLE
from wartable.scene import Group, Pointer, Sprite, Text, Viewpoint

PRESENTER = TITLE.presenter


def viewpoint(game, draft=None, focus=None):
    return Viewpoint(game.decision.seat, "tall", game.decision, draft, None, focus)


def pointed(game, handle, x, y, draft=None):
    return PRESENTER.pointed(game.battlefield, viewpoint(game, draft), Pointer(handle, x, y))


def walk(nodes):
    for node in nodes:
        yield node
        if isinstance(node, Group):
            yield from walk(node.children)


def nodes(game, draft=None, focus=None):
    scene = PRESENTER.scene(game.battlefield, viewpoint(game, draft, focus))
    return list(walk((*scene.nodes, *scene.measured.dock)))


def styled(shown, name):
    return [node for node in shown if name in node.style.split()]


def words(shown):
    return [node.text for node in shown if isinstance(node, Text)]


def drafts(shown):
    spots = (node.hotspot for node in shown if isinstance(node, Group) and node.hotspot)
    return [spot.draft for spot in spots if spot.draft]


@pytest.mark.parametrize(
    ("point", "answer"),
    [
        ((12.3, 13.5), advance("S1", 2.5)),
        ((15, 2), advance("S1", 4)),
        ((12.3, 15.2), advance("S1", 0.8)),
        ((12.05, 16.1), hold("S1")),
        ((12.6, 16), shunt("S1", EAST, 0.6)),
        ((12.1, 20), shunt("S1", SOUTH, 1)),
    ],
)
def test_dragging_a_ship_gives_the_nearest_move(point, answer):
    assert pointed(battle([frigate(12, 16)]), "S1", *point) == answer


def test_tapping_the_table_moves_the_ship_in_hand_and_keeps_its_turn():
    game = battle([frigate(12, 16), frigate(4, 16)])
    assert pointed(game, "table", 4, 13) is None
    assert pointed(game, "table", 4, 13, hold("S2", -45)) == advance("S2", 3, -45)
    assert pointed(game, "S1", 12, 13, hold("S2", -45)) == advance("S1", 3)
    assert pointed(game, "N1", 12, 13, hold("S2")) == hold("S2")


def test_deployment_snaps_to_the_area_and_to_the_compass():
    game = begin(fleet("cruiser"), fleet("frigate"))
    draft = pointed(game, "table", 30, 3)
    assert draft == {"action": "deploy", "at": [23.25, 20.75], "heading": 270}
    assert pointed(game, "heading", 18.25, 15.5, draft) == draft | {"heading": 225}


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_pointed_at_is_legal_or_changes_nothing(seed):
    game, rng = wartable.new("swarm", "random", seed, record=False), Random(seed)
    while not game.over:
        answer = game.decision.sample(rng)
        for draft in (None, answer, {**answer, rng.choice(list(answer)): [{"junk": 1}]}):
            handle = rng.choice(("table", "heading", "S1", "N2", "junk"))
            result = pointed(game, handle, rng.uniform(-5, 30), rng.uniform(-5, 30), draft)
            assert result is draft or game.decision.check(result)
        if rng.random() < 0.1:
            assert all(map(game.decision.check, drafts(nodes(game, answer))))
        game.answer(answer)


def test_the_board_shows_the_whole_of_a_move():
    south, north = [frigate(12, 16), frigate(14, 12)], [frigate(8, 12), frigate(12, 7)]
    game = battle(south, north, [neutral(12, 14), neutral(12, 9.5)])
    shown = nodes(game, advance("S1", 4, turn=90))
    (ghost,), (destination,) = styled(shown, "ghost"), styled(shown, "destination")
    assert [(each.x, each.y, each.angle) for each in (ghost, destination)] == [
        (12, 12, 0),
        (13, 12, 0),
    ]
    assert [each.radius for each in styled(shown, "reach")] == [4.5]
    assert styled(shown, "shadow")[0].d.count("Z") == 2
    assert styled(shown, "cut")
    assert [each.id for each in styled(shown, "struck")] == ["X1"]
    assert [each.id for each in styled(shown, "target")] == ["N1"]
    # A collision gets through 20 times in 36. Three dice against one fail 36 times in 1296, and
    # average 2.5 hits, of which (91 + 152 + 189 + 208) / 1296 are cancelled.
    assert {"⚠ 56%", "97% · 2.0 dmg"} <= set(words(shown))
    assert [each["turn"] for each in drafts(shown)[-5:]] == [-90, -45, 0, 45, 90]


def test_of_two_labels_that_would_overlap_the_chosen_target_keeps_its_own():
    game = play(battle([cruiser(12, 16)], [frigate(12, 10), frigate(13, 10)]), hold("S1"))
    for target, x in (("N1", 12), ("N2", 13)):
        assert [each.x for each in styled(nodes(game, attack(target)), "odds")] == [x]


def test_enemies_bases_and_the_ship_itself_offer_the_actions():
    game = battle(
        [cruiser(12, 16)], [frigate(8, 12), frigate(12, 8)], [asteroids(12, 12), base(16, 16)]
    )
    assert drafts(nodes(play(game, hold("S1")))) == [claim("B2"), BRACE, attack("N1")]


@pytest.mark.parametrize(("enemy", "at_once"), [(frigate(12, 2), True), (frigate(12, 12), False)])
def test_a_tap_braces_at_once_only_if_there_is_nothing_else_to_do(enemy, at_once):
    drawn = nodes(play(battle([cruiser(12, 16)], [enemy]), hold("S1")))
    (ship,) = (each for each in drawn if isinstance(each, Group) and each.id == "S1")
    assert (ship.hotspot.draft, ship.hotspot.send) == (BRACE, at_once)


def test_a_ships_card_says_whose_figures_it_shows():
    assert words(nodes(battle([cruiser(12, 16), frigate(2, 2)]), focus="N1"))[-3:] == [
        "N1 Frigate · Hull 3 of 3",
        "Attack 3 · Defense 1 · Hull 3 · Move 4″ + 2″ · Range 4″",
        "wartable's own figures, which a house-rules file can replace",
    ]


def test_a_key_goes_round_the_ships_that_can_move_and_then_round_the_targets():
    def next_one(draft):
        spots = (getattr(node, "hotspot", None) for node in nodes(game, draft))
        (spot,) = (spot for spot in spots if spot and spot.key == "n")
        return spot.draft.get("ship") or spot.draft["target"]

    game = battle([cruiser(12, 16), frigate(2, 2)], [frigate(8, 12), frigate(12, 10)])
    assert [next_one(draft) for draft in (None, hold("S1"), hold("S2"))] == ["S1", "S2", "S1"]
    play(game, hold("S1"))
    assert [next_one(draft) for draft in (None, attack("N1"), attack("N2"))] == ["N1", "N2", "N1"]


def test_every_sprite_exists_and_every_style_stays_in_the_game():
    art = TITLE.folder / "art"
    scenery = [asteroids(4, 12), base(9, 12), neutral(14, 12)]
    shown = nodes(battle([cruiser(12, 16)], scenery=scenery))
    symbols = set(re.findall(r'<symbol id="([^"]+)"', (art / "sprites.svg").read_text()))
    assert {node.symbol for node in shown if isinstance(node, Sprite)} | {
        "swarm-battleship"
    } == symbols
    rules = re.sub(r"/\*.*?\*/", "", (art / "style.css").read_text())
    selectors = ",".join(re.findall(r"([^{}]+)\{", rules)).split(",")
    assert all(each.strip().startswith(".game-swarm") for each in selectors)


def test_the_terminal_gets_a_map_and_rosters():
    game = battle([cruiser(12, 16, hull=4, heading=310)], scenery=[base(6, 6)])
    table, south, north, ships = PRESENTER.panels(game.battlefield, 0)
    assert table.picture.splitlines()[2 + 16].index("S1↗") == 5 + 22
    assert ("B1", "objective base at (6, 6), 2″ across") in table.rows
    assert south.rows == (("S1 Cruiser", "(12, 16) 310°, Hull 4 of 5"),)
    assert north.title == "Amber (north, 0 points)"
    assert "wartable's own" in dict(ships.rows)["Source"]
