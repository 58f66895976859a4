"""Giving orders and answering questions on the board."""

import math
from random import Random

import pytest

from tests.brikspace.screen import words
from tests.brikwars.kit import (
    NORTH,
    asked,
    attack,
    battle,
    fig,
    move,
    order,
    play,
    transcript,
    wall,
)
from tests.brikwars.screen import Screen
from tests.brikwars.test_presenter import SYMBOLS
from wartable.engine import Game
from wartable.engine.setup import Luck
from wartable.games.brikwars import TITLE
from wartable.scene import Group, Sprite
from wartable.titles.preparing import prepare

FOE = fig(20, 10, facing=NORTH)


def squad(*gear):
    return [fig(10, y, *gear) for y in (7, 10, 13)]


def started(scenario):
    setup = prepare(TITLE, TITLE.scenarios[scenario], Luck("seeded", "1"))
    return Game.start(TITLE, setup, TITLE.begin(setup))


def test_a_tap_on_a_minifig_and_one_on_the_ground_make_a_move_with_its_cost():
    screen = Screen(battle([fig(10, 10)])).tap("A1")
    assert screen.styled("area")
    assert screen.ground(13, 10).answer == move("A1", 13, 10)
    assert screen.notes(13, 10) == ['3" of 5"']
    assert screen.tap("Go ahead").game.battlefield.units["A1"].at == (13, 10)


def test_a_drag_beyond_its_move_stops_at_the_limit():
    answer = Screen(battle([fig(10, 10)])).drag("A1", 30, 10).answer
    assert answer["to"] == pytest.approx([15, 10], abs=0.01)


def test_the_path_bends_round_a_wall():
    game = battle([fig(10, 10)], walls=[wall((11.5, 9.5), (11.5, 14), height=12)])
    screen = Screen(game).drag("A1", 13, 10)
    points = screen.styled("route")[0].d[1:].split("L")
    assert min(float(point.split()[1]) for point in points) <= 9
    assert screen.answer == move("A1", 13, 10)


def test_a_move_shows_who_could_fire_on_it():
    foes = [fig(20, 10, "revolver"), fig(20, 13, "revolver", facing=0)]
    screen = Screen(battle([fig(10, 10)], foes)).drag("A1", 13, 10)
    assert ["endangered" in screen.classes(foe) for foe in ("B1", "B2")] == [True, False]
    assert len(screen.styled("threat")) == 1
    assert "⚠ Under fire" in screen.notes(13, 10)


def test_enemies_in_reach_carry_their_odds_and_a_tap_takes_the_best_weapon():
    game = battle([fig(10, 10, "pirate pistol", "revolver")], [fig(18, 10), fig(40, 10)])
    screen = Screen(game).tap("A1")
    # The Revolver's UR is 3, and only a 6 beats Armor 5: 4/6 of 1/6.
    assert (screen.notes(18, 10), screen.notes(40, 10)) == (["11%"], [])
    assert screen.tap("B1").answer == attack("A1", "revolver", "B1")
    assert screen.notes(18, 10) == ["67% hit · 11% kill"]
    assert screen.tap("Use Pirate Pistol").notes(18, 10) == ["50% hit · 8% kill"]


def test_a_tap_on_an_enemy_out_of_reach_says_why():
    screen = Screen(battle([fig(10, 10, "revolver")], [fig(31, 10)]), "wide").tap("A1", "B1")
    assert screen.draft == {"action": "order", "unit": "A1"}
    assert any(line.startswith('That is 20" away') for line in screen.card)


def test_a_grenade_is_not_suggested_while_a_gun_will_do_and_its_blast_warns_of_friends():
    red = [fig(10, 10, "revolver", "mk1 grenade"), fig(16, 12)]
    screen = Screen(battle(red, [fig(16, 10)])).tap("A1", "B1")
    assert screen.answer["weapon"] == "revolver"
    screen.tap("Use MkI Grenade")
    assert [(band.x, band.y, band.radius) for band in screen.styled("band")] == [(16, 10, 2)]
    # 1d10+3 beats Armor 5 on a 3 or more.
    assert screen.notes(16, 12) == ["⚠ Friend 80%"]


def test_with_a_weapon_chosen_the_ground_and_walls_are_targets():
    game = battle([fig(10, 10, "mk1 grenade")], walls=[wall((14, 14), (16, 14))])
    screen = Screen(game).tap("A1", "Use MkI Grenade")
    assert screen.ground(15, 8).answer == attack("A1", "mk1-grenade", (15, 8))
    assert screen.tap("w1").answer == attack("A1", "mk1-grenade", "w1")


def test_a_unit_that_has_moved_stays_in_hand_for_its_attack():
    screen = Screen(battle(squad("revolver"), [FOE])).drag("A2", 12, 10).confirm()
    assert screen.tap("B1").answer == attack("A2", "revolver", "B1")


def test_a_box_leads_to_an_advance_or_a_volley():
    screen = Screen(battle(squad("gyro rifle"), [FOE])).box(8, 5, 12, 11)
    assert screen.ground(13, 8.5).answer == {
        "action": "advance", "units": ["A1", "A2"], "to": [13, 8.5]
    }  # fmt: skip
    assert sorted((ghost.x, ghost.y) for ghost in screen.styled("ghost")) == [(13, 7), (13, 10)]
    answer = screen.tap("B1").answer
    assert (answer["action"], answer["target"], answer["units"]) == ("volley", "B1", ["A1", "A2"])
    assert screen.tap("A3", "A1").answer["units"] == ["A2", "A3"]


def test_a_group_that_is_only_chosen_is_neither_stuck_nor_on_its_way():
    screen = Screen(battle(squad(), [FOE])).tap("Select every unit")
    for count in (3, 2):
        assert not screen.styled("danger")
        assert not screen.styled("ghost")
        assert any(line.startswith(f"{count} chosen") for line in screen.card)
        assert not any(fact.warning for fact in screen.game.preview(screen.answer))
        screen.tap("A3")


def test_a_volley_leaves_out_whoever_would_fire_blind():
    walls = [wall((12, 5), (12, 8.5), height=12)]
    game = battle(squad("gyro rifle"), [FOE], walls=walls)
    assert Screen(game).tap("B1").answer["units"] == ["A2", "A3"]
    assert any("firing blind" in line for line in Screen(game, "wide").tap("A1", "B1").card)


def test_a_burst_has_one_button_which_counts_its_shots():
    card = Screen(battle([fig(10, 10, "gyro rifle")], [fig(45, 10)]), "wide").tap("A1").card
    assert sorted(line for line in card if "1d6+3" in line) == [
        '20" · UR 3 · 1d6+3',
        '20" · UR 5 · 3 × 1d6+3',
    ]


def test_guns_and_grenades_have_buttons_before_their_use_as_bludgeons():
    game = battle([fig(10, 10, "impact pistol", "mk1 grenade")], [fig(11, 10)])
    card = Screen(game, "tall").tap("A1", "B1").card
    assert {"Impact Pistol", "Impact Pistol, auto", "MkI Grenade"} <= set(card)


def test_a_walk_round_a_wall_is_cued_with_its_path():
    walls = [wall((11.5, 9.5), (11.5, 14), height=12)]
    game = play(battle([fig(10, 10), fig(20, 20)], walls=walls), move("A1", 13, 10))
    play(game, move("A2", 23, 20))
    (cue,) = filter(None, (line["event"].get("cue") for line in game.view()["log"]))
    first, *bends, last = map(tuple, cue["path"])
    assert (cue["target"], first, last) == ("A1", (10, 10), (13, 10))
    assert min(y for _, y in bends) <= 9


def test_dragging_one_of_a_group_moves_them_all():
    screen = Screen(battle(squad())).tap("Select every unit").drag("A1", 12, 7)
    assert screen.answer == {"action": "advance", "units": ["A1", "A2", "A3"], "to": [12, 10]}


def test_a_group_with_no_move_left_can_still_be_boxed_for_a_volley():
    game = battle(squad("gyro rifle"), [fig(25, 10, facing=NORTH)])
    play(game, move("A1", 15, 7), move("A2", 15, 10))
    assert Screen(game).box(14, 5, 16, 11).tap("B1").answer["units"] == ["A1", "A2"]


def test_with_nobody_in_hand_an_enemy_draws_everyones_fire_but_no_grenades():
    red = [fig(12, 8, "revolver"), fig(12, 12, "revolver"), fig(15, 10, "mk1 grenade")]
    assert Screen(battle(red, [FOE])).tap("B1").answer["units"] == ["A1", "A2"]
    assert Screen(battle(red[1:], [FOE])).tap("B1").answer == attack("A1", "revolver", "B1")


def test_the_next_key_skips_spent_units_and_wraps():
    game = play(battle(squad("gyro rifle"), [FOE], dice=[1]), attack("A2", "gyro-rifle", "B1"))
    screen = Screen(game)
    assert [screen.tap("Next unit").draft["unit"] for _ in range(3)] == ["A3", "A1", "A3"]
    assert screen.scene.measured.spotlight == ((10, 13),)
    assert {"n", "a"} <= {n.hotspot.key for n in screen.styled("button")}


def test_the_grip_turns_a_minifig():
    screen = Screen(battle([fig(10, 10)])).tap("A1").drag("facing", 10, 3)
    assert screen.answer == order("A1", "face", facing=270)


def test_an_order_with_no_drawing_of_its_own_is_given_by_pointing():
    game = battle([fig(10, 10)], objects=[{"at": [11, y], "item": "spear"} for y in (9.7, 10.3)])
    screen = Screen(game)
    screen.draft = order("A1", "pick-up")
    assert "offered" in screen.classes("o1")
    assert screen.tap("o2").answer == order("A1", "pick-up", thing="o2")


def test_a_reaction_shows_the_route_and_takes_units_by_tapping():
    game = battle([fig(10, 10)], [fig(20, 9, "revolver"), fig(20, 12, "revolver")])
    screen = Screen(play(game, move("A1", 14, 10)))
    assert asked(game) == (1, "opportunity")
    assert screen.styled("route")[0].d == "M10 10L14 10"
    assert "aimed" in screen.classes("A1")
    assert screen.tap("B2").answer["units"] == ["B2"]


def test_a_near_miss_is_placed_by_a_tap_and_kept_within_its_ring():
    rules = {"brikwars.ranged.near-miss": True}
    game = battle([fig(10, 10, "siege pistol")], [FOE], dice=[3], rules=rules)
    screen = Screen(play(game, attack("A1", "siege-pistol", "B1")))
    assert asked(game) == (1, "near-miss")
    # A hand-held weapon that misses by 1 lands within 2".
    assert math.dist(screen.ground(20, 30).answer["at"], (20, 10)) == pytest.approx(2, abs=0.01)


def test_a_stray_grenade_shows_its_blast_and_the_choosers_friends_in_it():
    rules = {"brikwars.ranged.near-miss": True}
    foe = fig(15, 10, "shield", "knife")
    game = battle([fig(10, 10, "mk1 grenade")], [foe], dice=[6, 1], rules=rules)
    screen = Screen(play(game, attack("A1", "mk1-grenade", "B1"))).ground(15, 11)
    assert [(band.x, band.y, band.radius) for band in screen.styled("band")] == [(15, 11, 2)]
    assert screen.notes(15, 10)[0].startswith("⚠ Friend")
    assert screen.tap("B1").answer == {"action": "strike", "target": "B1"}
    assert screen.ground(15, 11).answer == {"action": "ground", "at": [15, 11]}


def test_a_suggested_blow_spares_the_shield_and_one_tap_strikes_back():
    red, blue = fig(10, 10, "katana", "big shield"), fig(11, 10, "katana", "big shield")
    game = battle([red], [blue], dice=[1] * 9)
    screen = Screen(game).tap("A1", "B1")
    assert "shield" not in screen.answer["weapon"]
    assert asked(screen.confirm().game) == (1, "counterattack")
    Screen(game).tap("Counterattack")
    assert any("strikes back" in line for line in transcript(game))


def test_an_army_is_deployed_by_a_tap_and_a_unit_by_a_drag():
    screen = Screen(started("first-game"))
    assert screen.ground(5, 9).answer == {"action": "form", "at": [5, 9]}
    assert len(screen.styled("ghost")) == 4
    # The zone ends 7" from the edge, and a base is 1" across.
    assert screen.drag("A1", 20, 4).answer["at"] == pytest.approx([6.5, 4], abs=0.4)
    assert screen.drag("facing", 6.5, 19).answer["facing"] == 90
    screen.confirm().tap("Ready")
    assert asked(screen.game) == (0, "orders")


@pytest.mark.parametrize("scenario", ["skirmish", "castle"])
def test_pointing_at_random_never_breaks_the_board(scenario):
    screen, rng, answered = Screen(started(scenario)), Random(1), 0
    for _ in range(25):
        if screen.game.over:
            break
        for _ in range(3):
            nodes = screen.nodes
            assert {n.symbol[9:] for n in nodes if isinstance(n, Sprite)} <= SYMBOLS
            groups = [node for node in nodes if isinstance(node, Group)]
            handles = [each.handle for each in groups if each.handle]
            hotspots = [each.hotspot for each in groups if each.hotspot and not each.hotspot.send]
            if handles and rng.random() < 0.4:
                screen.drag(rng.choice(handles), rng.uniform(-5, 50), rng.uniform(-5, 40))
            else:
                screen.press(rng.choice(hotspots))
        answered += bool(screen.viewpoint.answer)
        screen.draft = screen.viewpoint.answer or screen.game.decision.sample(rng)
        assert words(screen.nodes)
        screen.confirm()
    assert answered > 2
