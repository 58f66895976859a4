"""What the board and the terminal show of a position."""

import re

from tests.brikspace.screen import words
from tests.brikwars.kit import NORTH, alter, attack, battle, box, fig, move, play, refresh, wall
from tests.brikwars.screen import Screen
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.armory import armory
from wartable.games.brikwars.pieces import Mark, Thing
from wartable.games.brikwars.presenter.figures import picture_of
from wartable.scene import Group

FOE = fig(20, 10, facing=NORTH)
SYMBOLS = set(re.findall('id="brikwars-([^"]+)"', TITLE.art("sprites.svg")))


def test_a_minifig_shows_its_side_facing_and_weapon_by_shape():
    screen = Screen(battle([fig(10, 10, "katana", facing=45)], [fig(20, 10, "gyro rifle")]))
    assert {"hat-0", "side-0", "sword", "standing"} <= screen.sprites("A1")
    assert {"hat-1", "side-1", "rifle"} <= screen.sprites("B1")
    bases = [n for n in screen.nodes if isinstance(n, Group) and "base" in repr(n.children[:1])]
    assert {45, 180} <= {each.angle for each in bases}


def test_posture_stun_and_fire_each_have_a_picture_and_a_word():
    game = battle([fig(10, 10), fig(10, 13), fig(10, 16), fig(10, 19)])
    alter(game, "A1", posture="sitting")
    alter(game, "A2", posture="prone", stun=1)
    alter(game, "A3", posture="prone", stun=2)
    screen = Screen(alter(game, "A4", marks=(Mark("burning", amount=2),)))
    for unit, sprite, word in (
        ("A1", "sitting", "sitting"),
        ("A2", "stars", "Stunned"),
        ("A3", "snore", "Unconscious"),
        ("A4", "flames", "Burn"),
    ):
        assert sprite in screen.sprites(unit)
        assert word in screen.node(unit).hotspot.label


def test_units_that_have_moved_or_attacked_are_marked():
    game = battle([fig(10, y, "revolver") for y in (7, 10, 13)], [FOE], dice=[1])
    screen = Screen(play(game, move("A1", 11, 7), attack("A2", "revolver", "B1")))
    badges = [screen.sprites(unit) & {"moved", "done"} for unit in ("A1", "A2", "A3", "B1")]
    assert badges == [{"moved"}, {"done"}, set(), set()]
    assert ["ready" in screen.classes(unit) for unit in ("A2", "A3")] == [False, True]


def test_a_kill_leaves_a_corpse_in_its_colours_and_its_gear():
    game = battle([fig(10, 10, "gyro rifle")], [fig(20, 10, "spear"), fig(40, 30)], dice=[5, 5])
    screen = Screen(play(game, attack("A1", "gyro-rifle", "B1")))
    assert screen.sprites("B1") == {"corpse"}
    assert "seat-1" in screen.classes("B1")
    (dropped,) = (name for name, thing in game.battlefield.things.items() if thing.item)
    assert screen.sprites(dropped) == {"spear"}


def test_height_is_written_on_a_platform_and_a_taller_wall_has_a_deeper_face():
    def depth(height):
        screen = Screen(battle([fig(2, 2)], walls=[wall((10, 10), (12, 10), height=height)]))
        return max(float(y) for y in re.findall(r" ([\d.]+)", screen.styled("face")[0].d))

    assert depth(6) > depth(2) > 10 + 1 / 6
    assert "▲4" in words(Screen(battle([fig(2, 2)], terrain=[box(9, 9, 15, 15, height=4)])).nodes)


def test_a_wall_cracks_and_then_becomes_rubble():
    walls = [wall((14, 9), (14, 11), armor="3d6+1")]
    game = battle([fig(10, 10, "gyro rifle")], walls=walls, dice=[5, 6, 1, 1, 2])
    assert not Screen(game).styled("cracks")
    assert Screen(alter(game, "w1", marks=(Mark("permanent-damage", amount=4),))).styled("cracks")
    assert Screen(play(game, attack("A1", "gyro-rifle", "w1"))).sprites("w1") == {"rubble"}


def test_all_gear_and_a_kind_of_thing_that_nobody_has_drawn_have_pictures():
    game = battle([fig(2, 2)])
    assert {picture_of(gear) for gear in armory(game.battlefield.rules).values()} <= SYMBOLS
    game.battlefield.add(Thing("piano", "Piano", (9, 9)), "o1")
    assert Screen(refresh(game)).sprites("o1") == {"blok"}


def test_a_card_gives_an_enemys_figures_and_gear():
    screen = Screen(battle([fig(2, 2)], [fig(40, 30, "saber", "shield", "knife")])).tap("B1")
    # Armor 5, and 2 for the Shield.
    assert 'Move 5" · Skill 1d6 · Armor 7' in screen.card
    assert "Saber, Shield · stowed: Knife" in screen.card


def test_a_phone_closes_in_on_its_own_army_and_points_to_the_enemy():
    game = battle([fig(3, 18)], [fig(45, 18)])
    left, _, right, _ = Screen(game, "tall").scene.measured.frame
    assert left < 3 < right < 30
    assert words(Screen(game, "tall").styled("signpost")) == ["Blue →"]
    assert Screen(game, "wide").scene.measured.frame[2] > 45


def test_the_terminal_has_a_map_with_walls_and_a_line_for_each_unit():
    pond = box(30, 4, 36, 10, name="Pond", flags=["liquid"], depth=2)
    game = battle([fig(10, 10, "revolver")], [FOE], walls=[wall((4, 20), (12, 20))], terrain=[pond])
    table, red, blue = TITLE.presenter.panels(game.battlefield, 0)
    assert all(sign in table.picture for sign in ("A1→", "B1↑", "#" * 10, "~" * 7))
    assert dict(table.rows)["Key"] == "# wall, ~ liquid"
    assert dict(table.rows)["g1"] == "Pond, 2 Brix deep · liquid, at (33, 7)"
    assert red.rows == (
        ("A1 Trooper", 'at (10, 10) facing E; Revolver; Move 5" · Skill 1d6 · Armor 5'),
    )
    assert (blue.title, blue.seat) == ("Blue", 1)
