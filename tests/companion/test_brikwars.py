"""BrikWars on a real table. Red's units are A1, A2... and go first."""

from random import Random

import msgspec
import pytest

import wartable
from tests.companion.kit import card, correct, do, log, reading, roll, table, undo
from wartable.engine import IllegalAnswer

NO_STRAYS = {"brikwars.ranged.near-miss": False}
KNIGHTS = "kirsiti-rescue"
WALL = "any-wall-1"
TANK = {
    "type": "treaded",
    "spec": {"length": 10, "width": 6, "height": 4, "cabin": "enclosed"},
    "gear": [{"name": "mk2 laser", "spec": {"bearing": 90}}],
    "carries": [{"type": "pilot"}],
}
FIT, STUNNED, UNCONSCIOUS, DEAD = range(4)


def troopers(*gear, count=1):
    return {"type": "trooper", "gear": list(gear), "count": count}


def battle(red, blue=None, options=NO_STRAYS):
    armies = red, blue or [troopers(count=4)]
    forces = [{"game": "brikwars", "unit": army} for army in armies]
    game = table("brikwars", forces=forces, options=options)
    roll(game, 6)
    roll(game, 1)
    return game


def shot(game, unit, target, distance, *ticks, action="attack", **more):
    salvos = game.battlefield.profile(unit).salvos
    weapon = next(key for key, each in salvos.items() if not each.modes[0].style)
    answer = {"action": action, "unit": unit, "weapon": weapon, "target": target}
    return {**answer, "distance": distance, "ticks": list(ticks), **more}


def facts(game, answer):
    return {fact.label: fact.value for fact in game.preview(answer)}


def rule(game, **ruling):
    game.submit(0, {"command": "propose", "ruling": ruling, "note": ""})


def states(game, *pieces):
    return [reading(game, piece, "state") for piece in pieces]


def test_a_rifle_reaches_exactly_its_range_and_kills_by_the_typed_dice():
    game = battle([troopers("gyro rifle")])
    with pytest.raises(IllegalAnswer, match="the most is 20″"):
        game.answer(shot(game, "A1", "B1", "20 1/4"))
    assert facts(game, shot(game, "A1", "B1", 20))["Hit"] == "67%"  # UR 3 on 1d6
    game.answer(shot(game, "A1", "B1", "50,8 cm"))
    roll(game, 3)
    roll(game, 3)  # 1d6+3 beats an Armor of 5.
    assert states(game, "B1", "B2") == [DEAD, FIT]
    assert not game.decision.action_named("attack")


@pytest.mark.parametrize(
    ("tick", "more", "line", "modifier"),
    [
        ("moved", {"moved": 6}, "Fast attacker", "−1"),
        ("target-moved", {"travel": 12}, "Fast target", "−2"),
        ("aimed", {}, "Aim", "+2"),
        ("cover", {"cover": WALL}, "Unseen target", "−5"),
        ("modifier", {"modifier": 3}, "Agreed", "+3"),
    ],
)
def test_each_tick_brings_its_modifier(tick, more, line, modifier):
    game = battle([troopers("gyro rifle")])
    assert line not in facts(game, shot(game, "A1", "B1", 9))
    assert facts(game, shot(game, "A1", "B1", 9, tick, **more))[line] == modifier


def test_cover_takes_its_armor_off_the_damage():
    game = battle([troopers("gyro rifle")])
    game.answer(shot(game, "A1", "B1", 9, "cover", cover=WALL))
    roll(game, 6)
    roll(game, 5)
    roll(game, 3)  # 8 less 3 is 5, which does not beat 5.
    assert any("5 goes through" in line for line in log(game))
    assert states(game, "B1") == [FIT]


def test_a_unit_is_a_still_target_unless_it_was_said_to_move():
    game = battle([troopers(count=2)], [troopers("gyro rifle")])
    with pytest.raises(IllegalAnswer, match="the most is 5″"):
        do(game, "move", piece="A1", distance=6)
    do(game, "move", piece="A1", distance=5)
    do(game, "end")
    assert "Still target" not in facts(game, shot(game, "B1", "A1", 9))
    assert facts(game, shot(game, "B1", "A2", 9))["Still target"] == "+1"


def test_opportunity_fire_is_at_minus_two_and_once():
    game = battle([troopers(count=2)], [troopers("gyro rifle")])
    answer = shot(game, "B1", "A1", 9, action="opportunity", travel=5)
    assert facts(game, answer)["Hit"] == "33%"
    game.answer(answer)
    roll(game, 4)
    assert states(game, "A1") == [FIT]
    assert not game.decision.action_named("opportunity")


def test_the_hits_of_a_volley_add_up():
    game = battle([troopers("gyro pistol", count=2)])
    distances = {"A1": "gyro-pistol", "A1 distance": 12, "A2": "gyro-pistol", "A2 distance": 3}
    do(game, "volley", target="B1", units=["A1", "A2"], ticks=[], **distances)
    roll(game, 2)
    roll(game, 2)
    roll(game, 3, 3)
    assert states(game, "B1") == [DEAD]


def test_the_opponent_says_what_a_near_miss_hits():
    game = battle([troopers("gyro rifle", count=2)], options={})
    game.answer(shot(game, "A1", "B1", 9))
    roll(game, 2)
    assert game.decision.seat == 1
    assert 'within 2"' in game.decision.prompt
    with pytest.raises(IllegalAnswer):
        do(game, "strike", target="A1")
    do(game, "strike", target="A2")
    roll(game, 4)
    assert states(game, "A2", "B1") == [DEAD, FIT]


def test_a_blast_loses_a_die_beyond_two_inches_and_stops_at_a_wall_that_holds():
    game = battle([troopers("mk3 grenade")], [troopers(count=5)])
    game.answer(shot(game, "A1", "B1", 6))
    roll(game, 5)
    do(game, "pass")  # B1 does not try to catch it.
    roll(game, 5)
    assert 'within 4"' in game.decision.prompt
    report = {"B2": 2, "B3": 2.1, "B4": 3, "B4 cover": "any-wall-3"}
    do(game, "near", near=["B2", "B3", "B4"], **report)
    roll(game, 2, 3)  # B1
    roll(game, 1, 2)  # B2 takes 6.
    roll(game, 2)  # B3 takes 5.
    roll(game, 2)  # The wall takes 5,
    roll(game, 5, 5, 5)  # and holds.
    assert states(game, "B1", "B2", "B3", "B4", "B5") == [DEAD, DEAD, FIT, FIT, FIT]
    assert any(line.startswith('Knock B3 Trooper back 1"') for line in log(game))
    assert game.decision.topic == "orders"


def test_a_fire_comes_up_in_its_owners_turn_and_scorches_whoever_is_named():
    game = battle([troopers()])
    correct(game, "B1", "burn", 1)
    do(game, "end")
    roll(game, 3)
    assert game.decision.topic == "flames"
    do(game, "yes", piece="B2", distance=1)
    roll(game, 6)
    do(game, "no")
    assert states(game, "B1", "B2") == [FIT, DEAD]


def test_a_stunned_unit_rolls_to_recover_as_its_turn_closes():
    game = battle([troopers()])
    correct(game, "A1", "state", STUNNED)
    do(game, "end")
    roll(game, 6)
    assert states(game, "A1") == [FIT]


@pytest.mark.parametrize(("stories", "state"), [(5, FIT), (6, DEAD)])
def test_a_fall_does_a_point_for_each_story(stories, state):
    game = battle([troopers(count=2)])
    do(game, "mishap", kind="fall", piece="A1", height=stories * 2.25)
    assert states(game, "A1") == [state]


@pytest.mark.parametrize(("speed", "state"), [(4.9, FIT), (15, DEAD)])
def test_a_collision_goes_by_the_speed_that_is_typed(speed, state):
    game = battle([TANK])
    do(game, "mishap", kind="collision", piece="AV1", other="B1", speed=speed)
    assert states(game, "B1") == [state]


def test_a_vehicle_keeps_its_speed_and_fires_a_fixed_gun_at_its_full_range():
    game = battle([TANK])
    with pytest.raises(IllegalAnswer, match="Its speed must be"):
        do(game, "move", piece="AV1", distance=90)
    do(game, "move", piece="AV1", distance=2)
    assert 'at 20"' in facts(game, shot(game, "A1", "B1", 20))["Attack Roll"]
    do(game, "end")
    do(game, "end")
    do(game, "end")
    assert reading(game, "AV1", "speed") == 2
    assert any('no order: move it 2" on' in line for line in log(game))


@pytest.mark.parametrize("kind", ["ground", "boat", "train"])
def test_machines_start_on_the_ground_and_need_no_water_or_track(kind):
    machine = {"type": kind, "count": 3, "carries": [{"type": "pilot"}]}
    game = battle([machine], [troopers("gyro rifle")])
    do(game, "move", piece="AV3", distance=1)
    assert game.battlefield.things["AV3"].z == 0
    assert reading(game, "AV3", "speed") == 1
    do(game, "end")
    assert "Still target" not in facts(game, shot(game, "B1", "AV3", 9))


def test_a_unit_that_has_come_beside_a_vehicle_can_get_in_and_out():
    game = battle([{"type": "ground", "spec": {"length": 9, "width": 5}}, troopers()])
    do(game, "move", piece="A1", distance=2, beside="AV1")
    do(game, "order", unit="A1", do="board")
    assert reading(game, "A1", "aboard") == 1
    do(game, "order", unit="A1", do="get-out")
    assert reading(game, "A1", "aboard") == 0


def test_an_effect_is_paid_for_by_the_typed_distance():
    gift = {"name": "unlimited sp", "spec": {"sp": 3}}
    game = battle([troopers(gift)], options={**NO_STRAYS, "brikwars.sp.enabled": True})
    do(game, "effect", unit="A1", target="B1", distance=3, ticks=[])
    do(game, "cast", effect="bolt", target="B1", sp=3)
    roll(game, 3)  # One SP buys 3″ of Range,
    roll(game, 4)  # it hits,
    roll(game, 3, 3)  # and the other two buy damage.
    assert states(game, "B1") == [DEAD]
    assert reading(game, "A1", "sp-0") == 3


def test_scenery_keeps_half_of_the_damage_that_it_survives():
    game = battle([troopers("gyro rifle")])
    rule(game, action="scenery", kind="wall", dice=3, plus=0, name="Gate")
    gate = next(each.id for each in game.battlefield.cards() if "Gate" in each.name)
    game.answer(shot(game, "A1", "other", 9, other=gate))
    roll(game, 4)
    roll(game, 5)
    roll(game, 5, 5, 5)
    do(game, "end")
    assert reading(game, gate, "permanent") == 4


def test_the_dead_can_be_brought_back_with_their_gear_and_parts_mended():
    game = battle([TANK, troopers("gyro rifle", "mk1 grenade")])
    before = card(game, "A2")
    correct(game, "A2", "state", DEAD)
    assert card(game, "A2").state == "out"
    correct(game, "A2", "state", FIT)
    assert card(game, "A2") == before
    laser = next(each.key for each in card(game, "AV1").tracks if "Laser" in each.label)
    for value in (3, 1, 2):
        correct(game, "AV1", laser, value)
        assert reading(game, "AV1", laser) == value
    with pytest.raises(IllegalAnswer):
        game.answer(shot(game, "A1", "B1", 9))
    undo(game)
    assert reading(game, "AV1", laser) == 1


def test_a_wall_of_a_building_is_attacked_by_name_and_gets_a_card_once_it_is_lost():
    house = {"type": "building", "spec": {"class": 1}}
    game = battle([troopers("gyro rifle")], [house, troopers()])
    wall = next(name for name, it in game.battlefield.terrain.items() if it.role == "wall")
    game.answer(shot(game, "A1", "other", 20, other=wall))
    roll(game, 4)
    roll(game, 5)
    roll(game, 7)  # 8 beats the 1d10 of Class I.
    assert card(game, wall).state == "out"
    assert card(game, "BH1").state == "ready"


def test_a_knight_may_defend_against_a_shot_as_on_screen():
    game = table(
        "brikwars", forces=[{"game": "brikwars", "unit": [troopers("gyro rifle")]}, KNIGHTS]
    )
    roll(game, 6)
    roll(game, 1)
    knight = next(name for name, it in game.battlefield.units.items() if "knight" in it.type)
    game.answer(shot(game, "A1", knight, 9))
    roll(game, 5)
    assert game.decision.seat == 1
    assert "kirsiti" in game.decision.rule


def test_mercenaries_start_on_the_roster_with_no_contract_to_sign():
    forces = [seat.force for seat in wartable.new("brikwars", "battalion").setup.seats]
    game = wartable.new("brikwars", "table", seed=1, forces=forces)
    assert game.decision.topic == "orders"
    assert "mercenary" in {unit.type for unit in game.battlefield.units.values()}


def kinds_in(data):
    if isinstance(data, dict):
        return {data.get("type"), *kinds_in(list(data.values()))}
    return set().union(*map(kinds_in, data)) if isinstance(data, list | tuple) else set()


@pytest.mark.parametrize("scenario", ["tank-battle", "robot-duel", "siege", "knights-and-lord"])
def test_random_entries_are_never_asked_for_a_place_and_can_be_saved(scenario):
    usual = wartable.new("brikwars", scenario).setup
    forces, rng = [seat.force for seat in usual.seats], Random(1)
    game = wartable.new("brikwars", "table", seed=1, forces=forces, house_rules=usual.rules)
    for _ in range(25):
        if not game.decision:
            break
        answer = game.decision.sample(rng)
        asked = kinds_in(msgspec.to_builtins(game.decision.spelled(answer)))
        assert asked <= {None, "choice", "subset", "number", "phrase", "tape"}
        game.preview(answer)
        game.answer(answer)
    assert wartable.loads(game.dumps()).battlefield.cards() == game.battlefield.cards()
