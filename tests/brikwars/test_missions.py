"""What missions share: edges, withdrawal, goals and alarms."""

import pytest

import wartable
from tests.brikwars.kit import (
    END,
    attack,
    battle,
    fig,
    move,
    order,
    play,
    refresh,
    refusal,
    said,
    wall,
)
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.mission_hooks import Verdict
from wartable.games.brikwars.missions.alarms import is_alarmed, keep_watch, set_off
from wartable.games.brikwars.missions.edges import briefing, own_edge
from wartable.games.brikwars.missions.parties import withdrawn

OWN = {"brikwars.mission.withdrawal": "own"}
CRATE = {"kind": "blok", "at": [1.5, 10], "mass": 1}
SCREEN = wall((20, 1), (20, 35), height=12)


def gone(game):
    return [name for name, _ in withdrawn(game.battlefield)]


@pytest.mark.rule("brikwars.mission.edges")
def test_a_sides_own_edge_is_the_nearest_to_its_zone_and_outlasts_the_zone():
    sides = [
        {"zone": [[10, 0], [38, 0], [38, 8], [10, 8]]},
        {"zone": [[40, 10], [48, 10], [48, 30], [40, 30]]},
    ]
    game = battle([fig(0, 0)], [fig(0, 0)], rules=OWN, sides=sides)
    play(game, {"action": "place", "unit": "A1", "at": [11, 7], "facing": 0})
    play(game, {"action": "done"}, {"action": "done"})
    game.battlefield.relocate("A1", (1, 20), 0)
    assert [own_edge(game.battlefield, seat) for seat in (0, 1)] == ["north", "east"]


@pytest.mark.rule("brikwars.mission.withdrawal")
def test_a_unit_withdraws_only_across_its_own_edge():
    game = battle([fig(3, 10), fig(3, 35.4), fig(3, 12)], rules=OWN)
    assert refusal(game, order("A1", "withdraw")) == "brikwars.mission.withdrawal"
    assert refusal(game, order("A2", "withdraw")) == "brikwars.mission.withdrawal"
    play(game, move("A1", 1, 10), order("A1", "withdraw"))
    assert gone(game) == ["A1"]
    assert not game.battlefield.has("A1")
    assert gone(wartable.loads(play(game, END).dumps())) == ["A1"]


@pytest.mark.rule("brikwars.mission.withdrawal")
def test_a_load_goes_along_and_the_last_to_leave_gives_up_the_field():
    game = battle([fig(0.6, 10)], rules=OWN, objects=[CRATE])
    play(game, order("A1", "lift", load="o1"), order("A1", "withdraw"))
    assert gone(game) == ["A1", "o1"]
    assert game.winners == [1]


@pytest.mark.rule("brikwars.mission.withdrawal")
def test_a_driver_takes_the_vehicle_and_its_passengers():
    crew = [{"type": "pilot"}, {"type": "trooper"}]
    game = battle([fig(1.2, 10, "place", type="ground", carries=crew), fig(3, 20)], rules=OWN)
    assert refusal(game, order("A2", "withdraw"))
    play(game, order("A1", "withdraw"))
    assert sorted(gone(game)) == ["A1", "A2", "AV1"]


@pytest.mark.rule("brikwars.mission.withdrawal")
def test_by_default_nobody_leaves():
    assert refusal(battle([fig(0.6, 10)]), order("A1", "withdraw"))


class Errand(Trait):
    name = "test-errand"
    rule = "brikwars.mission.goals"
    universal = True
    theme = "test-errand"

    def verdict(self, battle, ending):
        return Verdict(0, self.rule, "The errand is run.") if battle.away else None

    def also_wins(self, battle):
        return (2,)


@pytest.mark.rule("brikwars.mission.goals")
def test_a_goal_comes_before_being_the_last_on_the_table():
    game = battle([fig(0.6, 10)], [fig(40, 10)], [fig(40, 30)], rules=OWN, teams=[0, 1, 1])
    game.battlefield.bring_in(Errand.theme)
    play(refresh(game), order("A1", "withdraw"))
    assert game.winners == [0, 2]
    assert said(game, "The errand is run. Victory to Red & Green!")


def watched(red, blue, watch, **more):
    game = battle(red, blue, walls=[SCREEN], **more)
    keep_watch(game.battlefield, 1, watch)
    return refresh(game)


@pytest.mark.rule("brikwars.mission.alarm")
def test_the_sight_of_an_enemy_raises_the_alarm_and_starts_the_count():
    game = watched([fig(18, 35.5)], [fig(30, 10)], "survives")
    play(game, END, END)
    assert not is_alarmed(game.battlefield, 1)
    play(game, move("A1", 22, 35.5))
    assert is_alarmed(game.battlefield, 1)
    play(game, END, END, END)
    assert briefing(game.battlefield, 1).turns == 2


@pytest.mark.rule("brikwars.mission.alarm")
@pytest.mark.parametrize(
    ("watch", "damage", "alarmed"),
    [("attacked", 6, True), ("survives", 6, False), ("survives", 1, True)],
)
def test_an_attack_raises_it(watch, damage, alarmed):
    sniper = fig(22, 10, "gyro rifle", traits=["stealth"])
    guards = [fig(25.2, 10, facing=0), fig(2, 30, facing=180)]
    game = watched([sniper], guards, watch, dice=(damage,) * 9)
    play(game, attack("A1", "gyro-rifle", "B1"))
    assert is_alarmed(game.battlefield, 1) == alarmed


@pytest.mark.rule("brikwars.mission.alarm")
def test_a_device_reveals_the_culprit_until_its_next_turn():
    game = battle([fig(10, 10, type="ninja")], [fig(30, 10)], walls=[SCREEN])
    set_off(game.battlefield, 1, "A1", "brikwars.mission.alarm")
    play(refresh(game), END)
    assert is_alarmed(game.battlefield, 1)
    assert "A1" in game.known_to(1).battlefield.units
    play(game, END)
    assert "A1" not in game.known_to(1).battlefield.units
