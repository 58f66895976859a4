"""Moving and shooting on the board, and the terminal's panels."""

import re

import pytest

import wartable
from tests.brikspace.kit import Play, ship, torpedo, wreck
from tests.brikspace.screen import Screen, words
from wartable.games.brikspace import TITLE
from wartable.games.brikspace.craft import Attack, Missile
from wartable.scene import Group, Sprite
from wartable.tabletop import Circle

FAR = ship("Far", seat=1, at=(66, 42))
FOE = ship("Foe", "cruiser", seat=1, at=(28, 20))
"""Silhouette 6 and Armor 7."""


def shooting(*pieces, **settings):
    play = Play(*pieces, **settings)
    play.do("coast")
    assert play.asked == (0, "attack")
    return Screen(play.game)


def places(nodes):
    return [(round(node.x, 1), round(node.y, 1)) for node in nodes]


def test_a_drag_shows_the_drift_the_thrust_and_the_next_vector():
    screen = Screen(Play(ship("Ajax", "cruiser", velocity=(8, 0)), FAR).game).drag("Ajax", 28, 25)
    assert screen.answer == {"action": "move", "craft": "Ajax", "facing": 90, "engines": "on"}
    assert places(screen.styled("ghost")) == [(28, 26)]
    shafts = [screen.styled(name)[0].children[0].d for name in ("vector", "thrust", "next")]
    assert shafts == ["M20 20L28 20", "M28 20L28 26", "M28 26L36 32"]
    assert "next turn 10″" in words(screen.nodes)


def test_a_drag_near_the_drift_coasts_and_the_arrow_turns_without_thrust():
    screen = Screen(Play(ship("Ajax", "cruiser", velocity=(8, 0), facing=10), FAR).game)
    assert screen.drag("Ajax", 28.3, 20.3).answer["facing"] == 10
    assert screen.answer["engines"] == "off"
    assert screen.drag("facing", 28, 5).answer["facing"] == 270
    assert screen.answer["engines"] == "off"
    assert screen.drag("table", 40, 20).answer["engines"] == "on"


def test_tapping_the_arrow_thrusts_the_way_that_it_points():
    screen = Screen(Play(ship("Ajax", "cruiser", facing=10), FAR).game).tap("Ajax", "Thrust this")
    assert screen.answer == {"action": "move", "craft": "Ajax", "facing": 10, "engines": "on"}


def tag_side(screen, name):
    """Which way from a ship its tag is, as the signs of x and y."""
    (held,) = next(node for node in screen.styled("tag") if node.id == f"{name}-tag").children
    return tuple((each > 0) - (each < 0) for each in (held.x, held.y))


@pytest.mark.parametrize("shape", ["tall", "wide"])
def test_a_name_makes_way_for_the_arrow(shape):
    screen = Screen(Play(ship("Ajax", "cruiser"), FAR).game, shape).tap("Ajax")
    assert tag_side(screen, "Ajax") == (0, 1)
    assert tag_side(screen.drag("facing", 20, 30), "Ajax") == (-1, 0)


def test_a_name_makes_way_for_a_neighbour():
    screen = Screen(Play(ship("Ajax"), ship("Brisk", at=(20, 23.5)), FAR).game)
    assert [tag_side(screen, name) for name in ("Ajax", "Brisk")] == [(-1, 0), (0, 1)]


def test_among_many_targets_a_phone_gives_the_full_odds_only_of_the_chosen_one():
    foes = [ship(f"Foe{n}", "cruiser", seat=1, at=(28, 14 + 4 * n)) for n in range(5)]
    screen = shooting(ship("Ajax", "cruiser", "gauss cannon"), *foes).tap("Foe2")
    # 2d6 reaches Silhouette 6 in 26 ways of 36.
    assert screen.notes(28, 22)[0].startswith("72% hit · ")
    assert re.fullmatch(r"\d\.\d dmg", screen.notes(28, 14)[0])
    screen.shape = "wide"
    assert screen.notes(28, 14)[0].startswith("72% hit · ")


def test_partial_thrust_ends_under_the_pointer_and_jets_pivot_no_further_than_they_may():
    play = Play(ship("Ajax", traits=["jets"]), FAR, options={"move.partial-thrust": True})
    screen = Screen(play.game).drag("Ajax", 23, 20)
    assert screen.answer["thrust"] == 3
    assert screen.drag("pivot", 23, 10).answer["pivot"] == 360 - 45


def test_a_drag_warns_of_a_collision_and_stops_the_ghost_at_it():
    screen = Screen(Play(ship("Ajax"), FOE).game).drag("Ajax", 30, 20)
    (ghost,) = screen.styled("ghost")
    assert (ghost.x, ghost.y) == pytest.approx((28 - 1 - 0.75, 20), abs=0.01)
    assert screen.styled("course", "colliding")
    assert any(text.startswith("⚠ Collision") for text in words(screen.styled("danger")))


def test_a_drag_and_coasting_warn_of_the_edge():
    screen = Screen(Play(ship("Ajax", "cruiser", velocity=(0, -12)), FAR).game)
    assert screen.drag("Ajax", 20, 0).notes(20, 2) == ["⚠ Too fast to stop"]
    screen = Screen(Play(ship("Ajax", velocity=(0, -22)), FAR).game)
    screen.draft = {"action": "coast"}
    assert screen.notes(20, -2) == ["⚠ Off the table"]


def test_a_missile_is_shown_and_a_move_says_whether_it_evades():
    play = Play(
        ship("Ajax"), ship("Foe", "frigate", "light missile", seat=1, at=(26, 20), facing=180)
    )
    play.battle.missiles = (Missile(Attack(1, "Foe", 0, "Ajax"), "light-missile", 1),)
    screen = Screen(play.game)
    assert screen.styled("flight")
    assert screen.notes(20, 20) == ["⚠ 1 missile"]
    # The launcher's arc is 45° either side of its bow: 6″ ahead of it, 8″ aside is out.
    assert screen.drag("Ajax", 20, 28).notes(20, 28) == ["✓ Evades"]
    assert screen.drag("Ajax", 12, 20).notes(12, 20) == ["⚠ Missile still locked"]


def test_a_weapon_shows_its_arc_its_shadows_and_the_odds_on_each_target():
    screen = shooting(
        ship("Ajax", "cruiser", ("heavy laser", "180 front"), "light laser"),
        FOE,
        ship("Hidden", seat=1, at=(26, 28)),
        ship("Behind", seat=1, at=(14, 20)),
        obstacles=[Circle((23, 24), 1)],
    ).tap("Ajax", "Aim Heavy laser")
    assert screen.styled("reach")[0].d == "M20 20L20 7A13 13 0 0 1 20 33Z"
    assert screen.styled("shadow")[0].d
    # 1d6+2 reaches 6 half the time. 2d6+1 reaches 7 in 26 of 36 rolls, and never 14.
    assert screen.notes(28, 20) == [f"50% hit · {26 / 36 / 2:.1f} dmg"]
    assert screen.notes(26, 28) == screen.notes(14, 20) == []
    assert screen.answer == {
        "action": "fire", "ship": "Ajax", "weapon": 0, "target": "Foe", "aim": "hull"
    }  # fmt: skip


def test_tapping_the_target_again_aims_at_a_part_of_it():
    screen = shooting(ship("Ajax", "cruiser", "heavy laser"), FOE).tap("Ajax", "Aim Heavy", "Foe")
    assert screen.tap("Aim at the Engines").answer["aim"] == "engines"
    assert screen.notes(28, 20)[0].startswith("17% hit")


def test_a_near_missile_may_be_a_snap_shot_or_a_lock():
    screen = shooting(ship("Ajax", "cruiser", "light missile"), FOE).tap("Ajax", "Aim Light")
    assert screen.answer["aim"] == "snap"
    assert screen.tap("Lock on").answer["aim"] == "lock"


def test_tapping_an_enemy_fires_the_fleet_or_the_ship_in_hand():
    pieces = ship("Ajax", "cruiser", "heavy laser", "gauss cannon"), FOE
    screen = shooting(*pieces, ship("Brig", "frigate", "gauss cannon", at=(20, 24)))
    assert screen.notes(28, 20)[0].startswith("3 shots")
    assert screen.tap("Foe").answer == {"action": "volley", "target": "Foe", "ship": "all"}
    assert "8/8 HP" in screen.card
    assert screen.tap("Ajax", "Foe").answer["ship"] == "Ajax"
    assert screen.notes(28, 20)[0].startswith("2 shots")


def test_a_blast_warns_of_the_friends_inside_it():
    screen = shooting(
        ship("Ajax", "cruiser", "flak cannon"),
        ship("Near", at=(28, 23)),
        ship("Clear", at=(28, 15)),
        FOE,
        torpedo("Fish", at=(28, 21.6)),
    )
    for taps in (("Ajax", "Aim Flak"), ("Fish", "Detonate")):
        assert screen.tap(*taps).notes(28, 23)[0].startswith("⚠ Friend")
        assert screen.notes(28, 15) == []
    # 2d6 reaches a frigate's Armor of 6 in 26 of 36 rolls, and twice that in one.
    assert screen.notes(28, 23) == [f"⚠ Friend: {27 / 36:.1f} dmg"]
    assert screen.answer == {"action": "detonate", "craft": "Fish"}


def test_a_ships_card_gives_its_state_and_an_enemys_weapon_its_reach():
    foe = ship(
        "Foe", "cruiser", "heavy laser", "light missile",
        seat=1, at=(28, 20), hit_points=3, dimmed="end", responded=(0,), parties=(0,),
    )  # fmt: skip
    screen = Screen(Play(ship("Ajax"), foe).game).tap("Foe")
    assert {"Foe · Cruiser", "3/8 HP", "responded", "24″ · front · 16 left"} <= set(screen.card)
    assert "dimmed, boarded, 1 party of Player 0" in screen.card
    # 1d6+2, less 1 for being dimmed, reaches 7 only on a 6.
    assert screen.tap("Heavy laser").notes(20, 20)[0].startswith("17% hit")
    assert "3/8 HP" not in screen.tap("Close").card


def test_sides_differ_by_emblem_and_allies_share_one():
    fleets = (ship(f"S{seat}", seat=seat, at=(20 + 9 * seat, 20)) for seat in range(3))
    screen = Screen(Play(*fleets, options={"setup.players.teams": [7, 2, 7]}).game)
    emblems = [n.symbol for n in screen.nodes if isinstance(n, Sprite) and "side" in n.symbol]
    assert emblems[0] == emblems[2] != emblems[1]


def test_every_kind_of_craft_has_its_artwork():
    rules = Play(ship("A"), FAR).battle.rules
    ships = (ship(kind, kind, at=(4 * n, 9)) for n, kind in enumerate((*rules.classes, "pod"), 1))
    fish = (torpedo(kind, kind, at=(4 * n, 30)) for n, kind in enumerate(rules.torpedo, 1))
    screen = Screen(Play(*ships, *fish, wreck("Hulk"), FAR).game)
    used = {node.symbol for node in screen.nodes if isinstance(node, Sprite)}
    drawn = set(re.findall(r'<symbol id="(.+?)"', (TITLE.folder / "art/sprites.svg").read_text()))
    assert len(used) == 5 + 1 + 5 + 1 + 2
    assert used | {f"brikspace-side-{side}" for side in range(8)} <= drawn


def test_a_phone_closes_in_points_to_the_enemy_and_holds_still_in_a_drag():
    screen = Screen(Play(ship("Ajax"), FAR).game)
    left, top, right, bottom = frame = screen.scene.measured.frame
    assert left <= 12 < 28 <= right < 66
    assert top <= 12 < 28 <= bottom
    assert words(screen.styled("signpost")) == ["Player 1 ↘"]
    assert screen.drag("Ajax", 40, 40).scene.measured.frame == frame
    assert Screen(screen.game, "wide").scene.measured.frame[2] > 66


def deploying(**settings):
    screen = Screen(wartable.new("brikspace", "duel", 1, **settings))
    zone = screen.game.battlefield.zones[screen.game.decision.seat]
    return screen, (zone.left + zone.right) / 2


def test_a_tap_moves_the_whole_fleet_in_formation_and_the_arrow_turns_it():
    screen, x = deploying()
    rows = screen.drag("table", x + 2, 0).drag("facing", x + 2, 40).answer["ships"]
    # The ships are 5″ apart, and the frigate at the end stops with its base at the edge.
    assert sorted(row["at"] for row in rows) == [[x + 2, y] for y in (0.75, 5.75, 10.75)]
    assert {row["facing"] for row in rows} == {90}


def test_a_ship_is_dragged_alone_and_never_onto_another_or_out_of_the_zone():
    screen, x = deploying()
    frigate = screen.styled("ghost")[1].handle
    for point in ((x, 24), (36, 24), (x, 40)):
        rows = screen.drag(frigate, *point).answer["ships"]
        assert rows[0]["at"] == [x, 24]
    assert rows[1]["at"] == [x, 40]


def test_starting_vectors_are_dragged_out_up_to_the_limit():
    screen, x = deploying(options={"brikspace.setup.starting-speed": 6})
    screen.game.answer(screen.game.decision.candidates[0])
    assert screen.drag("table", x + 3, 24).answer == {"action": "fleet", "speed": 3}
    cruiser = next(node.handle for node in screen.nodes if isinstance(node, Group) and node.handle)
    answer = screen.drag(cruiser, x, 44).answer
    assert (answer["heading"], answer["speed"]) == (90, 6)


def test_the_terminal_gets_a_map_and_every_ships_state():
    ajax = ship("Ajax", "cruiser", "heavy missile", velocity=(6, 0), hit_points=5)
    table, own, _ = TITLE.presenter.panels(Play(ajax, FAR, torpedo("Fish", at=(9, 9))).battle, 0)
    lines = table.picture.splitlines()
    assert max(map(len, lines)) <= 76
    assert any(re.search(r"A1→ +\+", line) for line in lines)
    assert own.rows[:2] == (
        ("A1 Ajax", "cruiser, 5/8 HP, at (20, 20) facing E, drifting 6″ to (26, 20)"),
        ("", "Heavy missile (18″ · front · 8 left)"),
    )
    assert own.rows[2][0] == "* Fish"
