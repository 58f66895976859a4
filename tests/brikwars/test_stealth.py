"""Stealth, backstabs, and the other ways of not being seen (§ 7.2.10, § 6.4.2, § RV.2.1)."""

import pytest

from tests.brikwars.armies import DONE, army, mustered, place, trooper
from tests.brikwars.garage import part, vehicle
from tests.brikwars.kit import (
    EAST,
    END,
    WEST,
    asked,
    at,
    attack,
    battle,
    box,
    facts,
    fig,
    move,
    order,
    play,
    refresh,
    refusal,
    rolls,
    state,
    unit,
    wall,
)
from wartable.games.brikwars.hiding.describing import concealment
from wartable.games.brikwars.hiding.detection import awaken, detects
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import STORY, Mark

STEALTH = "brikwars.specialty.stealth"
HOLD = {"action": "hold"}
SPARE = fig(47, 1, facing=EAST)
"""It keeps its side in the game, and faces off the table."""


def ninja(x, y, *gear, **more):
    return fig(x, y, *gear, type="ninja", **more)


def sneak(x, y, *gear, **more):
    """A Trooper with Stealth."""
    return fig(x, y, *gear, traits=["stealth"], **more)


def knows(game, seat, piece):
    return game.battlefield.known_to(seat).has(piece)


def told(game, seat):
    return " ".join(line["event"]["text"] for line in game.view(seat)["log"])


def woken(game):
    """After machines have been put in by hand."""
    awaken(game.battlefield)
    return refresh(game)


@pytest.mark.rule("brikwars.specialty.stealth")
@pytest.mark.parametrize(("facing", "seen"), [(180, True), (135, True), (134, False), (0, False)])
def test_it_is_detected_only_within_45_degrees_of_the_observers_facing(facing, seen):
    game = battle([ninja(10, 10)], [fig(20, 10, facing=facing)])
    assert detects(game.battlefield, "B1", "A1") == knows(game, 1, "A1") == seen
    assert knows(game, None, "A1") == seen


@pytest.mark.rule("brikwars.specialty.stealth")
@pytest.mark.parametrize(
    ("cover", "blocked", "seen"),
    [
        (box(10.6, 10.3, 10.9, 12, height=3), 1, True),
        (box(10.6, 10.3, 10.9, 12, height=9), 2, False),
        (box(10.6, 8, 10.9, 12, height=3), 3, False),
    ],
)
def test_a_third_of_cover_hides_it(cover, blocked, seen):
    game = battle([ninja(10, 10)], [fig(20, 10)], terrain=[cover])
    assert game.battlefield.sight("B1", "A1").blocked == blocked
    assert knows(game, 1, "A1") == seen


@pytest.mark.rule("brikwars.specialty.stealth")
def test_an_observer_who_turns_away_forgets_it():
    game = play(battle([ninja(10, 10)], [fig(20, 10)]), END, order("B1", "face", facing=EAST))
    assert not knows(game, 1, "A1")
    assert knows(play(game, order("B1", "face", facing=WEST)), 1, "A1")


@pytest.mark.rule("brikwars.specialty.stealth")
def test_only_a_unit_that_detects_it_may_target_it():
    game = battle([ninja(10, 10)], [fig(16, 10, "revolver"), fig(16, 12, "revolver", facing=EAST)])
    play(game, END)
    assert refusal(game, attack("B2", "revolver", "A1")) == STEALTH
    assert game.preview(attack("B1", "revolver", "A1"))


@pytest.mark.rule("brikwars.specialty.stealth")
def test_a_blast_finds_it_all_the_same():
    thrower = fig(13, 10, "mk1 grenade", spec={"skill": "1d6+9"})
    screen = wall((12, 1), (12, 30), height=5)
    game = battle([sneak(7, 10), SPARE], [thrower], walls=[screen], dice=[5, 5, 9, *[2] * 6])
    play(game, END, attack("B1", "mk1-grenade", (8, 10)))
    assert "comes into view" not in told(game, 1).partition("goes off")[0]
    assert state(game, "A1") == "dead"
    assert knows(game, 1, "A1")


@pytest.mark.rule("brikwars.specialty.stealth")
def test_a_defender_may_turn_and_counterattack():
    game = battle([sneak(10, 10, "knife")], [fig(11.2, 10, "knife", facing=EAST)], dice=(1, 1))
    assert not knows(game, 1, "A1")
    play(game, attack("A1", "knife", "B1"))
    assert asked(game) == (1, "counterattack")
    assert unit(play(game, {"action": "strike"}), "B1").facing == WEST


@pytest.mark.rule("brikwars.specialty.stealth-view")
def test_friends_overlook_it_too_but_its_owner_never_does():
    allies = [ninja(10, 10), fig(12, 10, "revolver")], [fig(20, 10, facing=EAST)]
    game = battle(*allies, [SPARE], teams=[1, 1, 2])
    assert [knows(game, seat, "A1") for seat in (0, 1, 2, None)] == [True, False, False, False]
    assert refusal(game, attack("A2", "revolver", "A1")) == STEALTH
    play(game, order("A2", "face", facing=WEST))
    assert [knows(game, seat, "A1") for seat in (0, 1, 2, None)] == [True, True, False, False]


@pytest.mark.rule("brikwars.specialty.stealth-view")
@pytest.mark.parametrize("goal", [(15, 10), (13, 10)])
def test_a_mover_who_would_run_into_it_stops_in_contact_and_faces_it(goal):
    game = battle([fig(10, 10, facing=WEST)], [ninja(13, 10.6)])
    play(game, move("A1", *goal))
    assert at(game, "A1") == (12.2, 10)  # 0.8 short and 0.6 aside is 1 between the centres.
    assert unit(game, "A1").facing == pytest.approx(36.87, abs=0.01)
    assert game.battlefield.move_left("A1") == pytest.approx(2.8)
    assert "walks straight into B1" in told(game, 0)


@pytest.mark.rule("brikwars.specialty.stealth-view")
def test_a_group_does_not_steer_round_what_it_has_not_seen():
    game = battle([fig(10, 10, facing=WEST), fig(10, 20, facing=WEST)], [ninja(13, 10)])
    play(game, {"action": "advance", "units": ["A1", "A2"], "to": [14.5, 15]})
    assert (at(game, "A1"), at(game, "A2")) == ((12, 10), (14.5, 20))


@pytest.mark.rule("brikwars.specialty.stealth-view")
def test_a_vehicle_runs_into_it():
    game = battle([fig(2, 2)], [ninja(14, 10), SPARE], dice=None)
    vehicle(game, 10, 10, crew="A1", speed=4)
    game.battlefield.change("A1", facing=WEST)
    play(refresh(game), order("A1", "drive", speed=5))
    assert "hits B1 Ninja" in told(game, 0)


def past_a_gap():
    """Blue looks west through a gap from y = 9 to y = 11."""
    walls = [wall((12, 0), (12, 9), height=9), wall((12, 11), (12, 30), height=9)]
    return battle([ninja(10, 6)], [fig(18, 10, "revolver")], walls=walls)


@pytest.mark.rule("brikwars.specialty.stealth-view")
def test_opportunity_fire_is_shown_only_the_part_of_a_move_that_is_seen():
    seen = []
    for y in (13, 15):
        game = play(past_a_gap(), move("A1", 10, y))
        assert asked(game) == (1, "opportunity")
        assert all(8 < y < 12 for _, y in game.view(1)["battlefield"]["declared"])
        seen.append([game.view(1), game.known_to(1, 0)._machine.stack, play(game, HOLD).view(1)])
        assert at(game, "A1") == (10, y)
        assert game.battlefield.move_left("A1") == pytest.approx(10 - (y - 6))
    assert seen[0] == seen[1]


@pytest.mark.rule("brikwars.specialty.stealth-view")
def test_a_move_says_whether_it_will_be_seen():
    said = [facts(past_a_gap(), move("A1", 10, y))["Stealth"].value for y in (7, 10, 14)]
    assert said == [
        "unseen all the way",
        "ends in view of B1",
        "ends unseen, but is glimpsed on the way",
    ]


@pytest.mark.rule("brikwars.specialty.stealth-view")
@pytest.mark.parametrize("waits", [True, False])
def test_an_unseen_unit_is_never_asked_about_opportunity_fire(waits):
    game = battle([sneak(10, 10, "revolver")], [fig(15, 10, facing=EAST)], dice=(1,))
    play(game, *[order("A1", "lie-in-wait")] * waits, END, move("B1", 17, 10))
    assert asked(game) == (1, "orders")
    assert bool(rolls(game)) == ("Something unseen attacks B1" in told(game, 1)) == waits
    assert not knows(game, 1, "A1")
    assert "fires" not in told(game, 1)


@pytest.mark.rule("brikwars.specialty.stealth-view")
def test_an_owner_is_told_what_the_enemies_that_it_knows_of_can_see():
    game = battle(
        [ninja(5, 20, facing=WEST), ninja(30, 30)], [ninja(9, 20), fig(30, 34, facing=270)]
    )
    known = game.battlefield.known_to(0)
    assert knows(game, 1, "A1")
    assert [concealment(known, name) for name in ("A1", "A2")] == [["Unseen"], ["Spotted"]]
    assert not knows(game, None, "A1")


@pytest.mark.rule("brikwars.specialty.stealth-view")
def test_it_deploys_in_secret_and_keeps_its_army_in_the_game():
    views = []
    for y in (5, 25):
        game = mustered(army({"type": "ninja"}), army(trooper()))
        x = unit(game, "A1").at[0]
        play(game, place("A1", x, y), DONE)
        assert not game.known_to(1, 0).over
        views.append((game.view(1), game.dumps_for(1), game.revision(1)))
    assert views[0] == views[1]


@pytest.mark.rule("brikwars.specialty.stealth-view")
def test_no_undo_is_free_where_something_can_hide():
    game = play(battle([fig(10, 10)], [ninja(5, 10)]), move("A1", 11, 10))
    game.submit(0, {"command": "undo"})
    assert game.proposal.waiting == (1,)


def stab(foe, *gear, dice=(2, 2), attacker=ninja):
    return battle([attacker(10, 10, *(gear or ["knife"]))], [foe, SPARE], dice=dice)


@pytest.mark.rule("brikwars.specialty.backstab")
@pytest.mark.parametrize(("facing", "sure"), [(EAST, True), (90, True), (91, False)])
def test_an_attack_from_the_rear_half_always_hits(facing, sure):
    preview = facts(stab(fig(11.2, 10, facing=facing)), attack("A1", "knife", "B1"))
    assert ("From behind" in preview) == (preview["Hit"].chance == 1) == sure


@pytest.mark.rule("brikwars.specialty.backstab")
def test_a_backstab_rolls_no_attack_and_does_two_more_damage():
    """A Katana's 1d6+3 shows 2: 5 would not beat a Trooper's Armor, and 7 does."""
    game = play(stab(fig(11.2, 10, facing=EAST), "katana", dice=[2]), attack("A1", "katana", "B1"))
    assert [label for label, _ in rolls(game)] == ["Damage Roll"]
    assert state(game, "B1") == "dead"


@pytest.mark.rule("brikwars.specialty.backstab")
def test_a_thrown_weapon_backstabs_too():
    game = stab(fig(13, 10, facing=EAST), "shuriken")
    assert "From behind" in facts(game, attack("A1", "shuriken", "B1"))


@pytest.mark.rule("brikwars.specialty.backstab")
def test_only_the_first_of_two_weapons_backstabs():
    tough = fig(11.2, 10, facing=EAST, spec={"armor": "15"})
    game = stab(tough, "knife", "katana", dice=[2] * 9)
    both = next(key for key in game.battlefield.profile("A1").salvos if "-and-" in key)
    play(game, attack("A1", both.removesuffix("-cumulative"), "B1"), HOLD)
    assert [label for label, _ in rolls(game)].count("Attack Roll") == 1


@pytest.mark.rule("brikwars.specialty.backstab")
def test_no_backstab_on_a_ninja_or_an_opponent_or_by_anyone_else():
    fighting = stab(fig(11.2, 10, facing=EAST))
    fighting.battlefield.mark("A1", Mark("locked", "B1"))
    fighting.battlefield.mark("B1", Mark("locked", "A1"))
    others = stab(ninja(11.2, 10, facing=EAST)), stab(fig(11.2, 10, facing=EAST), attacker=sneak)
    for game in (refresh(fighting), *others):
        assert "From behind" not in facts(game, attack("A1", "knife", "B1"))


@pytest.mark.rule("brikwars.siege.scanner")
def test_a_scanner_defeats_stealth_for_its_side_and_its_crew():
    game = battle(
        [fig(2, 2), fig(10, 14, "revolver", facing=WEST)],
        [ninja(14.5, 10)],
        walls=[wall((13, 5), (13, 11), height=9)],
    )
    assert not knows(game, 0, "B1")
    vehicle(game, 10, 10, "scanner", crew="A1")
    assert knows(game, 0, "B1")
    assert [detects(game.battlefield, name, "B1") for name in ("A1", "A2")] == [True, False]


@pytest.mark.rule("brikwars.siege.cloak")
def test_a_cloaked_vehicle_and_its_crew_are_unseen_until_it_attacks():
    game = battle([fig(2, 2)], [fig(25, 10, facing=EAST)], dice=[1])
    cloak = part("vehicle-cloak", changes={"units": 3, "packs": 1})
    vehicle(game, 10, 10, cloak, "mk1-laser", crew="A1")
    assert [knows(woken(game), 1, name) for name in ("AV1", "A1")] == [False, False]
    play(game, attack("A1", "mk1-laser", "B1"))
    assert [knows(game, 1, name) for name in ("AV1", "A1")] == [True, True]
    assert not knows(play(game, END, END), 1, "AV1")


@pytest.mark.rule("brikwars.siege.cloak")
def test_a_walker_bumps_into_a_cloaked_vehicle():
    game = battle([fig(10, 10, facing=WEST)], [SPARE])
    vehicle(game, 13, 10, part("vehicle-cloak", changes={"units": 3, "packs": 1}), seat=1)
    assert at(play(woken(game), move("A1", 15, 10)), "A1") == (11.5, 10)
    assert knows(game, 0, "BV1")


@pytest.mark.rule("brikwars.siege.cloak")
def test_a_worn_cloak_hides_from_the_start():
    game = battle([fig(10, 10, "cloaking device", "power pack")], [fig(14, 10, facing=EAST)])
    assert not knows(game, 1, "A1")


@pytest.mark.rule("brikwars.boat.submarine")
def test_a_submerged_submarine_leaves_the_enemys_view():
    sea = [box(0, 0, 13, 30, flags=["liquid"], depth=24)]
    game = battle([fig(1, 33)], [fig(14, 10)], terrain=sea)
    vehicle(game, 10, 10, chassis="submarine", crew="A1", places=["enclosed"])
    assert knows(woken(game), 1, "AV1")
    play(game, order("A1", "drive", depth=STORY, speed=1))
    assert [knows(game, 1, name) for name in ("AV1", "A1")] == [False, False]
    assert "travels" not in told(game, 1)
    assert knows(play(game, END, END, order("A1", "drive", depth=0, speed=0)), 1, "AV1")


class Mist(Trait):
    name = "test-mist"
    rule = STEALTH

    def hides(self, battle, piece):
        return True


class SecondSight(Trait):
    name = "test-second-sight"
    rule = STEALTH

    def unmasks(self, battle, observer, piece):
        return battle.gap(observer, piece) < 5


def test_a_new_way_to_hide_or_to_find_is_one_hook():
    game = battle([fig(10, 10)], [fig(14, 10)])
    game.battlefield.bring_in("hiding")
    game.battlefield.mark("A1", Mark(Mist.name))
    assert not knows(refresh(game), 1, "A1")
    game.battlefield.mark("B1", Mark(SecondSight.name))
    assert knows(refresh(game), 1, "A1")


def test_a_battle_in_which_nothing_can_hide_has_no_veil():
    field = battle([fig(10, 10, type="scout")]).battlefield
    assert (field.veil, field.has_secrets, field.themes) == (None, False, ())
