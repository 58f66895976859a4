"""The raid on a factory, and reinforcement waves."""

import pytest

from tests.brikwars.armies import army, broken, deployed, mustered, trooper, verdict, zone
from tests.brikwars.army_kit import kill, settled
from tests.brikwars.kit import END, asked, order, play, refusal, said, wall
from wartable.engine import BadInput
from wartable.games.brikwars.missions import raid
from wartable.games.brikwars.missions.alarms import is_alarmed
from wartable.games.brikwars.missions.withdrawal import Depart

AMBUSH = {"brikwars.setup.scenario-edges.ambush": True}
DEFENDED = AMBUSH | {"brikwars.setup.scenario-edges.defender": 2}
RAID = AMBUSH | raid.raid_on(1)
SIDES = [zone(0, 0, 12, 36), zone(34, 0, 48, 36)]
SCREEN = wall((20, 0.5), (20, 35.5), height=24)


def capped(limit):
    return {"brikwars.setup.budget.mode": "capped", "brikwars.setup.budget.limit": limit}


def late(wave, count=1):
    return trooper(count=count, spec={"wave": wave})


def raided(*defenders, rules=RAID, walls=(SCREEN,), **spec):
    armies = army(trooper(count=2)), army(*defenders or [trooper()], **spec)
    return deployed(mustered(*armies, rules=rules, sides=SIDES, walls=list(walls)))


def steal(game, crates):
    return settled(game, *[Depart(name, 0) for name in raid.loot(game.battlefield)[:crates]])


@pytest.mark.rule("brikwars.civ-johar.raid")
def test_a_tenth_of_the_budget_buys_a_factory_with_a_crate_for_each_25_cp():
    field = raided(rules=RAID | capped(149)).battlefield
    factory = field.things[raid.factory_of(field)]
    assert (factory.cp, factory.seat) == (15, 1)
    assert (
        field.profile(raid.factory_of(field)).armor
        == field.profile(field.briefings[1].walls[0]).armor
    )
    (room,) = field.land.rooms
    assert [field.profile(name).mass for name in raid.loot(field)] == [1] * 5
    assert all(room.contains(field.place(name)) for name in raid.loot(field))
    assert room.box[2] - room.box[0] == room.box[3] - room.box[1] == pytest.approx(8)


@pytest.mark.rule("brikwars.civ-johar.raid")
def test_the_defender_must_leave_room_in_its_budget_and_be_named():
    with pytest.raises(BadInput, match=r"keep 10 CP of its budget for the factory\. Give up 5 CP"):
        raided(trooper(count=19), rules=RAID | capped(100))
    with pytest.raises(BadInput, match="A raid needs a victim"):
        raided(rules=AMBUSH | {"brikwars.civ-johar.raid.enabled": True})


@pytest.mark.rule("brikwars.civ-johar.raid")
def test_half_of_the_crates_win_the_raid():
    game = steal(raided(rules=RAID | capped(125)), 2)
    assert not game.over
    assert steal(game, 3).winners == [0]


@pytest.mark.rule("brikwars.civ-johar.raid")
def test_a_raider_carries_a_crate_off_by_its_own_edge():
    game = raided(rules=RAID | capped(50))
    crate = raid.loot(game.battlefield)[0]
    game.battlefield.relocate(crate, (1.6, 2), 0)
    game.battlefield.relocate("A1", (0.5, 2), 0)
    play(settled(game), order("A1", "lift", load=crate), order("A1", "withdraw"))
    assert game.winners == [0]
    assert raid.crates_taken(game.battlefield, 0) == 1


@pytest.mark.rule("brikwars.civ-johar.raid")
def test_half_of_the_outer_walls_score_two():
    game = raided(rules=RAID | capped(200))
    walls = game.battlefield.briefings[1].walls
    half = -(-len(walls) // 2)
    for name in walls[: half - 1]:
        game.battlefield.remove(name)
    assert raid.score(game.battlefield, 0) == 0
    game.battlefield.remove(walls[half - 1])
    assert raid.score(game.battlefield, 0) == 2


@pytest.mark.rule("brikwars.civ-johar.raid")
def test_when_time_runs_out_the_defender_wins_whoever_has_more_left():
    game = raided(rules=RAID | {"brikwars.victory.time-limit": 1})
    assert play(game, END, END).winners == [1]


@pytest.mark.rule("brikwars.mission.waves", "brikwars.civ-johar.raid-reinforcements")
def test_waves_cost_a_half_and_a_third_with_each_total_rounded_up():
    units = trooper(), late("first"), late("first", 2), late("second", 2)
    assert verdict(*units, rules=RAID).cost == 5 + 8 + 4
    field = raided(*units).battlefield
    assert [sum([it.cp for _, it in party.units]) for party in field.away] == [8, 4]
    assert field.led_by(1) == ["B1"]


@pytest.mark.rule("brikwars.mission.waves")
def test_who_may_be_in_a_wave():
    rule = ["brikwars.mission.waves"]
    assert broken(trooper(), late("first"), rules=DEFENDED) == rule
    assert broken(late("first"), rules=RAID) == rule
    assert broken(trooper(), {"type": "wall", "spec": {"wave": "first"}}, rules=RAID) == rule
    with pytest.raises(BadInput, match="Only a defender has reinforcements"):
        mustered(army(trooper(), late("first")), army(trooper()), rules=RAID, sides=SIDES)


@pytest.mark.rule("brikwars.civ-johar.raid-reinforcements")
def test_waves_come_by_the_defenders_edge_six_and_twelve_turns_after_it_sees_a_raider():
    game = raided(trooper(), late("first"), late("second"))
    play(game, *[END] * 6)
    assert not is_alarmed(game.battlefield, 1)
    x, y = game.battlefield.place("B1")
    game.battlefield.relocate("A1", (x - 1.5, y), 0)
    play(settled(game), *[END] * 10)
    assert asked(play(game, END)) == (1, "wave")
    assert game.battlefield.round == 9
    assert refusal(game, {"action": "enter", "edge": "north", "at": [30, 1]})
    play(game, {"action": "enter", "edge": "east", "at": [47, 3]})
    assert game.battlefield.place("B2")[0] == pytest.approx(47.5, abs=0.02)
    assert asked(play(game, *[END] * 11)) == (0, "orders")
    assert asked(play(game, END)) == (1, "wave")


@pytest.mark.rule("brikwars.civ-meikon.reinforcements")
def test_a_defending_meikon_has_waves_that_come_by_any_edge():
    units = trooper(), late("first", 3)
    assert verdict(*units, civilization="meikon").cost == 5 + 8
    game = raided(*units, rules=DEFENDED, walls=(), civilization="meikon")
    assert said(game, "The alarm is raised")
    play(game, *[END] * 11, {"action": "enter", "edge": "west", "at": [1, 30]})
    assert [game.battlefield.place(it)[0] for it in ("B2", "B3", "B4")] == [0.51] * 3


@pytest.mark.rule("brikwars.civ-meikon.reinforcements")
def test_a_side_with_nothing_on_the_table_has_lost_whatever_is_to_come():
    game = raided(trooper(), late("first"), rules=DEFENDED, civilization="meikon")
    assert kill(game, "B1").winners == [0]


@pytest.mark.rule("brikwars.mission.waves")
def test_a_wave_keeps_its_hidden_units_secret():
    game = raided(trooper(), late("first"), {"type": "ninja", "spec": {"wave": "first"}})
    assert [it.names for it in game.known_to(0).battlefield.away] == [["B2"]]
    assert [it.names for it in game.known_to(1).battlefield.away] == [["B2", "B3"]]
