"""Meikon: its bases, mobile or not, and its Commandos (§ 9.3)."""

from functools import partial

import pytest

from tests.brikwars.armies import army, broken, mustered, trooper, verdict
from tests.brikwars.army_kit import kill, kinds, settled
from tests.brikwars.estate import fit, house, piece
from tests.brikwars.garage import drive, machine, vehicle
from tests.brikwars.kit import (
    END,
    asked,
    attack,
    battle,
    fig,
    move,
    order,
    play,
    profile,
    refusal,
    rolls,
    script,
    state,
    unit,
    wall,
)
from wartable.engine import BadInput
from wartable.games.brikwars.buildings.doors import is_open
from wartable.games.brikwars.combat.attack import prepared, strikes_of
from wartable.games.brikwars.missions.alarms import is_alarmed, keep_watch
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.trades import repairs, wreckage

MEIKON = {"civilization": "meikon"}
PILOT = {"type": "pilot"}
BANK = "computer bank"
RULE = "brikwars.civ-meikon.mobile-base"

meikon = partial(battle, specs=[MEIKON])
faults = partial(broken, **MEIKON)


def base(*gear, **more):
    return {"type": "mobile base", "gear": list(gear), "carries": [PILOT], **more}


def parked(entry):
    return {"at": [10, 10], "facing": None, "entry": entry}


def commando(x, y, *gear, **more):
    return fig(x, y, *gear, type="commando", **more)


def tek_modifier(game, gunner="A1"):
    """All that its best mounted weapon has, at a Trooper that has only just been put down."""
    field = game.battlefield
    salvo = next(it for it in field.profile(gunner).salvos.values() if it.modes[0].post)
    strike = prepared(field, strikes_of(field, gunner, salvo, "B1")[0])
    return sum([each.value for each in strike.modifiers])


@pytest.mark.rule("brikwars.civ-meikon.base-weapons")
@pytest.mark.parametrize(("spec", "modifier"), [(MEIKON, 0), ({}, -2)])
def test_a_meikon_base_fires_tl6_weapons_at_no_penalty(spec, modifier):
    fort = house(
        fit("mk4 laser", packs=6),
        type="emplacement",
        at=(10, 10),
        owner=1,
        length=6,
        width=6,
        height=1,
    )
    game = battle([fig(9, 11)], [fig(25, 10)], specs=[spec], buildings=[fort])
    assert tek_modifier(game) == modifier


@pytest.mark.rule("brikwars.civ-meikon.base-weapons", "brikwars.civ-meikon.mobile-base")
def test_only_a_mobile_base_is_a_base_among_vehicles():
    tank = base("mk4 laser", type="treaded", spec={"length": 24, "width": 17})
    assert tek_modifier(meikon([parked(tank)], [fig(25, 10)])) == -2
    assert tek_modifier(meikon([parked(base(BANK, "mk4 laser"))], [fig(25, 10)])) == 0


@pytest.mark.rule("brikwars.civ-meikon.mobile-base")
def test_an_army_has_one_enormous_mobile_base_with_a_free_computer():
    chassis = 6 + 41
    assert verdict(base(BANK), **MEIKON).cost == chassis + 6
    assert faults(base(BANK)) == []
    assert faults(base()) == faults(base(BANK, count=2)) == [RULE]
    assert faults(base(BANK, spec={"length": 20, "width": 20})) == [RULE]
    small, medium = ({"type": "ground", "spec": {"length": n, "width": 5}} for n in (10, 11))
    assert faults(base(BANK, carries=[PILOT, small])) == []
    assert faults(base(BANK, carries=[PILOT, medium])) == [RULE]


@pytest.mark.rule("brikwars.civ-meikon.mobile-base")
def test_a_named_defender_has_none():
    armies = army(base(BANK), **MEIKON), army(trooper())
    assert mustered(*armies)
    with pytest.raises(BadInput, match="a mobile base is for attacking"):
        mustered(*armies, rules={"brikwars.setup.scenario-edges.defender": 1})


@pytest.mark.rule("brikwars.civ-meikon.mobile-base")
def test_it_is_captured_by_its_computers_and_not_by_its_controls():
    game = meikon([parked(base(BANK, BANK, carries=[])), fig(3, 30, facing=180)], [fig(15, 10)])
    first, second = (it.id for it, _ in profile(game, "AV1").having("computer-bank"))
    play(game, END, order("B1", "board", vehicle="AV1", place=0))
    assert refusal(game, order("B1", "drive", speed=2))
    play(game, order("B1", "take-bank", bank=first), END)
    assert machine(game, "AV1").seat == 0
    play(game, order("B1", "take-bank", bank=second), END, order("B1", "drive", speed=2))
    assert machine(game, "AV1").seat == 1


@pytest.mark.rule("brikwars.civ-meikon.mobile-facilities")
def test_each_room_costs_15_cp_and_five_inches_that_capacity_absorbs():
    furnished = base(BANK, "sickbay", "workshop")
    assert verdict(furnished, **MEIKON).cost == verdict(base(BANK), **MEIKON).cost + 30
    game = meikon([parked(furnished)])
    assert (drive(game, "AV1").penalty, drive(game, "AV1").top_speed) == (10, 6)
    assert repairs.bins.bay_dice(game.battlefield, "A1", "AV1") == (4,)


@pytest.mark.rule("brikwars.civ-meikon.mobile-facilities")
def test_the_sickbay_gives_a_second_roll_and_carries_its_patient_safely():
    ward = parked(base(BANK, "sickbay", "place"))
    game = kill(meikon([ward, fig(10, 13.6), fig(11.2, 13.6, type="medik")]), "A2")
    play(script(game, 3, 7), order("A3", "treat", patient="A2"), order("A1", "drive", speed=2))
    play(game, END, END)
    assert (state(game, "A2"), game.battlefield.carrier("A2")) == ("unconscious", "AV1")
    play(script(game, 6, 6), END, END, END, END)
    assert state(game, "A2") == "fine"
    assert play(game, order("A1", "drive", speed=0), order("A2", "get-out"))


@pytest.mark.rule("brikwars.civ-meikon.special-mission")
def test_a_special_mission_lifts_the_ratios_for_meikon_alone():
    ratios = {"brikwars.ratio.enabled": True}
    special = ratios | {"brikwars.civ-meikon.special-mission": True}
    assert faults({"type": "hero"}, rules=ratios) == ["brikwars.ratio.numbered"]
    assert faults({"type": "hero"}, rules=special) == []
    assert broken({"type": "hero"}, rules=special) == ["brikwars.ratio.numbered"]


@pytest.mark.rule("brikwars.civ-meikon.commando")
def test_the_commandos_printed_line():
    line = profile(meikon([commando(5, 5)]), "A1")
    assert (line.allowance, str(line.armor), str(line.skill)) == (7, "1d6+3", "2d6−1")
    assert verdict({"type": "blue beret", "gear": ["parachute"]}, **MEIKON).cost == 14 + 2
    ratios = {"brikwars.ratio.enabled": True}
    assert faults({"type": "commando"}, trooper(count=5), rules=ratios) == []
    assert faults({"type": "commando"}, trooper(count=4), rules=ratios) == [
        "brikwars.ratio.numbered"
    ]


@pytest.mark.rule("brikwars.civ-meikon.commando")
def test_its_parachute_lands_it_from_a_flyer():
    flyer = {
        "type": "hover",
        "gear": ["place"],
        "carries": [PILOT, commando(0, 0, "parachute")["entry"]],
    }
    game = play(meikon([parked(flyer)]), order("A2", "get-out"))
    assert (unit(game, "A2").z, unit(game, "A2").posture) == (0, "standing")


@pytest.mark.rule("brikwars.civ-meikon.survival-knife")
@pytest.mark.parametrize(("brix", "climbs"), [(13, True), (14, False)])
def test_its_rope_takes_it_over_five_inches_of_wall(brix, climbs):
    game = meikon([commando(11, 18)], walls=[wall((12, 0.2), (12, 35.8), height=brix)])
    assert kinds(game, "A1") == ["knife"]
    if climbs:
        spent = play(game, move("A1", 13, 18)).battlefield.activation("A1").spent
        assert spent == pytest.approx(2 + 13 * 3 / 8)
    else:
        assert refusal(game, move("A1", 13, 18))


@pytest.mark.rule("brikwars.civ-meikon.survival-knife")
def test_it_ropes_on_to_a_roof_of_two_stories_but_not_three():
    def at_the_foot(*stories):
        return meikon([commando(16.3, 20)], buildings=[house(*stories)])

    game = play(at_the_foot(fit("story")), order("A1", "rope", to=[18, 20]))
    assert unit(game, "A1").z == 4.5
    assert refusal(at_the_foot(fit("story"), fit("story")), order("A1", "rope", to=[18, 20]))


def sniping(*gear, type="commando", **entry):
    """A low wall hides one foot of it from a Trooper who faces it."""
    post = wall((12, 10.3), (12, 12), height=3)
    return meikon([fig(10, 10, *gear, type=type, **entry)], [fig(15.5, 10)], walls=[post])


def is_seen(game):
    return "A1" in game.known_to(1).battlefield.units


@pytest.mark.rule("brikwars.civ-meikon.commando-stealth")
def test_any_cover_at_all_hides_a_commando():
    assert not is_seen(sniping())
    assert is_seen(sniping(type="trooper", traits=["stealth"]))
    assert is_seen(meikon([commando(10, 10)], [fig(18, 10)]))


@pytest.mark.rule("brikwars.civ-meikon.commando-stealth", "brikwars.civ-meikon.survival-knife")
@pytest.mark.parametrize(("weapon", "noisy"), [("gyro-rifle", False), ("bow", True)])
def test_only_an_unsilenced_attack_reveals_it_and_raises_the_alarm(weapon, noisy):
    game = sniping(weapon, "quiver")
    keep_watch(game.battlefield, 1, "attacked")
    play(script(settled(game), 1, 1), attack("A1", weapon, "B1"), END)
    assert is_seen(game) == is_alarmed(game.battlefield, 1) == noisy
    assert not is_seen(play(game, END))


def at_the_door(count, face):
    squad = [commando(23.7, 19.45 + 1.1 * n) for n in range(count)]
    game = meikon(squad, [fig(3, 3)], buildings=[house(fit("door", x=3), owner=2)], dice=(face,))
    door = piece(game, "door", 23, 20)
    return play(game, order("A1", "scramble", door=door)), door


@pytest.mark.rule("brikwars.civ-meikon.scrambler")
@pytest.mark.parametrize(
    ("count", "face", "opens"), [(1, 5, True), (1, 4, False), (2, 4, True), (2, 3, False)]
)
def test_a_scrambler_opens_on_five_with_one_for_each_helper(count, face, opens):
    game, door = at_the_door(count, face)
    assert is_open(game.battlefield, door) == opens
    assert not is_alarmed(game.battlefield, 1)
    assert refusal(game, move(f"A{count}", 26, 20))


@pytest.mark.rule("brikwars.civ-meikon.scrambler")
def test_a_natural_one_sets_off_the_alarm_and_reveals_the_commando():
    game, door = at_the_door(2, 1)
    assert is_alarmed(game.battlefield, 1)
    assert is_seen(game)
    assert not is_open(game.battlefield, door)


@pytest.mark.rule("brikwars.civ-meikon.commando-repair")
@pytest.mark.parametrize(("faces", "mended"), [((6, 2), False), ((6, 3), True)])
def test_each_commando_rolls_a_die_less_one_and_four_is_added(faces, mended):
    game = meikon([commando(10, 11.3), commando(10, 8.7)], dice=faces)
    car = vehicle(game, 10, 10)
    game.battlefield.mark(car, Mark("smoking", turns=10))
    (job,) = repairs.jobs(settled(game).battlefield, car)
    play(game, order("A1", "field-repair", machine=car, fault=job))
    assert (not repairs.jobs(game.battlefield, car)) == mended
    assert [dice for _, dice in rolls(game)] == [(6, 6)]


@pytest.mark.rule("brikwars.civ-meikon.commando-repair")
@pytest.mark.parametrize(("face", "fitted"), [(3, False), (4, True)])
def test_it_adds_a_salvaged_part_on_four_but_builds_nothing(face, fitted):
    game = meikon([commando(10, 11.3)])
    car = vehicle(game, 10, 8.3)
    kill(game, vehicle(game, 10, 10, "mk1-laser", engine=False, propulsion=None, seat=1))
    (pile,) = wreckage.piles(game.battlefield)
    assert refusal(game, order("A1", "salvage", pile=pile))
    play(script(game, face, *[2] * fitted), order("A1", "add-part", pile=pile, vehicle=car))
    if asked(game) == (0, "add-part"):
        play(game, {"action": "fit", "part": 1})
    assert bool(profile(game, car).having("mk1-laser")) == fitted


def fate(game, corpse):
    body = game.battlefield.things[corpse]
    return next(it for it in ("saved", "lost-for-good", "fallen") if mark_of(body, it))


@pytest.mark.rule("brikwars.civ-meikon.commando-aid")
@pytest.mark.parametrize(
    ("helpers", "face", "result"),
    [([], 4, "saved"), ([], 3, "lost-for-good"), (["A3"], 3, "saved")],
)
def test_first_aid_needs_four_with_one_for_each_helper(helpers, face, result):
    game = kill(meikon([fig(10, 10), commando(8, 10), commando(11.2, 10)], dice=(face,)), "A1")
    play(game, order("A2", "first-aid", patient="A1", helpers=helpers))
    assert fate(game, "A1") == result


@pytest.mark.rule("brikwars.civ-meikon.commando-aid")
@pytest.mark.parametrize(("face", "result"), [(5, "saved"), (4, "fallen")])
def test_a_commando_treats_itself_once_on_its_first_turn_down(face, result):
    game = kill(play(meikon([commando(10, 10), commando(11.2, 10)]), END), "A1")
    play(script(game, face), END)
    assert fate(game, "A1") == result
    if result == "fallen":
        play(game, END, END)
        assert fate(play(script(game, 4), order("A2", "first-aid", patient="A1")), "A1") == "saved"
