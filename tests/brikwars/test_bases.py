"""ComputerBanx, consoles and generators (§ 5.1.1, 5.1.2)."""

import pytest

from tests.brikwars.armies import army, deployed, made, mustered, trooper, zone
from tests.brikwars.base_kit import (
    BANK,
    ROOF,
    STAIRS,
    base,
    demolish,
    door_of,
    extra_cp,
    faults,
    fixture,
    fixtures,
    run,
    settle,
)
from tests.brikwars.kit import (
    END,
    alter,
    attack,
    battle,
    facts,
    fig,
    move,
    order,
    play,
    profile,
    refusal,
    rolls,
    script,
    state,
    unrolled,
)
from wartable.games.brikwars.bases.control import computers, controller
from wartable.games.brikwars.bases.decks import deck_of, extend, retract
from wartable.games.brikwars.bases.power import base_power
from wartable.games.brikwars.buildings.doors import is_open
from wartable.games.brikwars.combat.attack import prepared
from wartable.games.brikwars.combat.damage import DamageRoll
from wartable.games.brikwars.hazards.flames import burn_level
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.robots.brain import minds
from wartable.games.brikwars.siege.firing import broadside
from wartable.games.brikwars.strikes import Harm, Part

BACKUP = made("computer bank", x=3, y=-3)
"""At (23, 15)."""
FAR = fig(34, 18)


def gun(name="mk1 laser", **spec):
    """On the roof, at (23, 18)."""
    return made(name, story=2, x=3, **spec)


def on_roof(game, unit):
    return alter(game, unit, at=(22, 18), z=ROOF)


def shot(game, unit, target):
    """The modifiers of its mounted weapon by their rules; None if it cannot fire."""
    strikes = broadside(game.battlefield, unit, target)
    if not strikes:
        return None
    return {each.rule: each.value for each in prepared(game.battlefield, strikes[0]).modifiers}


def capture(unit, computer):
    return order(unit, "capture", computer=computer)


def hit(game, piece, damage):
    return run(game, DamageRoll(Harm(piece, (Part(Rating(bonus=damage)),), "Test", "", 0)))


@pytest.mark.rule("brikwars.base.computer-banks")
def test_the_first_bank_is_free_and_backups_cost_five():
    assert extra_cp(BANK) == 0
    assert extra_cp(BANK, BACKUP, BACKUP) == 10


@pytest.mark.rule("brikwars.base.computer-banks")
def test_banks_need_teklevel_four():
    assert faults(BANK, tl=4) == []
    assert faults(BANK, tl=3) == ["brikwars.base.computer-banks"]


@pytest.mark.rule("brikwars.base.computer-banks")
def test_every_bank_must_be_reachable():
    upstairs = "story", made("computer bank", story=2)
    assert faults(BANK, door=False) == ["brikwars.base.computer-banks"]
    assert faults(BANK, *upstairs) == ["brikwars.base.computer-banks"]
    assert faults(*upstairs, STAIRS) == []
    assert faults(*upstairs, made("elevator", x=3, y=3)) == []


@pytest.mark.rule("brikwars.base.computer-banks")
def test_nothing_is_automatic_without_a_bank():
    assert faults(gun(console=True)) == ["brikwars.base.computer-banks"]
    assert faults(door={"powered": True}) == ["brikwars.base.computer-banks"]
    assert faults("robot brain") == ["brikwars.base.computer-banks"]


@pytest.mark.rule("brikwars.base.computer-banks")
def test_anyone_fires_the_guns_of_a_base_with_no_bank_at_no_penalty():
    game = battle([fig(2, 2)], [FAR])
    base(game, gun(), seat=1)
    assert "brikwars.base.computers-lost" not in shot(settle(on_roof(game, "A1")), "A1", "B1")


@pytest.mark.rule("brikwars.base.capture")
def test_a_base_falls_only_with_its_last_bank():
    game = battle([fig(18, 15), fig(22, 15)], [FAR])
    fort = base(game, BANK, BACKUP, seat=1)
    first, second = fixtures(game, "computer-bank")
    assert facts(game, capture("A1", first))["The base"].value == "1 ComputerBank still to take"
    play(game, capture("A1", first), END, END)
    assert controller(game.battlefield, fort) == 1
    play(game, move("A1", 18, 18), capture("A2", second))
    assert controller(game.battlefield, fort) == 0
    assert not rolls(game)


@pytest.mark.rule("brikwars.base.capture")
def test_taking_a_bank_is_the_minifigs_attack():
    game = battle([fig(20, 15, "gyro-pistol"), fig(22, 15, "gyro-pistol")], [fig(20, 21)], dice=[1])
    base(game, BANK, BACKUP, seat=1)
    first, second = fixtures(game, "computer-bank")
    play(game, move("A1", 18, 15), capture("A1", first), attack("A2", "gyro-pistol", "B1"))
    assert refusal(game, attack("A1", "gyro-pistol", "B1")) == "brikwars.action.long"
    assert refusal(game, capture("A2", second)) == "brikwars.attack.allowance"


@pytest.mark.rule("brikwars.base.capture")
@pytest.mark.parametrize(("x", "able"), [(18.8, True), (18.9, False), (15.3, False)])
def test_a_bank_is_taken_from_within_an_inch_and_not_through_a_wall(x, able):
    """The bank's edge is at x 17⅓, and the minifig's is 0.5" from its middle."""
    game = battle([fig(x, 15)], [FAR])
    fort = base(game, BANK, seat=1)
    answer = capture("A1", fixture(game, "computer-bank"))
    _ = game.answer(answer) if able else refusal(game, answer)
    assert controller(game.battlefield, fort) == (0 if able else 1)


@pytest.mark.rule("brikwars.base.capture")
@pytest.mark.parametrize(("kind", "able"), [("synthetik", True), ("riding-horse", False)])
def test_a_droid_can_take_a_bank_and_a_horse_cannot(kind, able):
    game = battle([fig(18, 15, type=kind), fig(21, 17)], [FAR])
    fort = base(game, BANK, seat=1)
    answer = capture("A1", fixture(game, "computer-bank"))
    _ = game.answer(answer) if able else refusal(game, answer)
    assert controller(game.battlefield, fort) == (0 if able else 1)


@pytest.mark.rule("brikwars.base.capture")
def test_a_bank_can_be_retaken():
    game = battle([fig(18, 15), fig(2, 2)], [fig(17, 16.5)])
    fort = base(game, BANK, seat=1)
    bank = fixture(game, "computer-bank")
    play(game, capture("A1", bank), END, capture("B1", bank))
    assert controller(game.battlefield, fort) == 1


@pytest.mark.rule("brikwars.base.capture")
def test_destroyed_banks_do_not_count():
    game = battle([fig(18, 15), fig(2, 2)], [FAR])
    fort = base(game, BANK, BACKUP, seat=1)
    first, second = fixtures(game, "computer-bank")
    game.answer(capture("A1", first))
    game.battlefield.remove(second)
    game.answer(move("A2", 3, 2))
    assert controller(game.battlefield, fort) == 0


@pytest.mark.rule("brikwars.base.capture")
@pytest.mark.parametrize(("teams", "holder"), [([1, 2, 3], 2), ([1, 1, 2], 0)])
def test_one_team_must_hold_all_the_banks(teams, holder):
    game = battle([fig(18, 15), fig(2, 2)], [fig(22, 15)], [FAR], teams=teams)
    fort = base(game, BANK, BACKUP, seat=2)
    first, second = fixtures(game, "computer-bank")
    play(game, capture("A1", first), END, capture("B1", second))
    assert controller(game.battlefield, fort) == holder


@pytest.mark.rule("brikwars.base.capture")
def test_only_the_controlling_side_has_the_doors_and_the_guns():
    game = battle([fig(23.2, 18), fig(18, 15), fig(2, 2)], [FAR])
    door = door_of(game, base(game, BANK, gun(), seat=1, door={"powered": True}))
    settle(on_roof(game, "A3"))
    assert refusal(game, order("A1", "door", door=door)) == "brikwars.base.capture"
    assert shot(game, "A3", "B1") is None
    play(game, capture("A2", fixture(game, "computer-bank")), order("A1", "door", door=door))
    assert is_open(game.battlefield, door)
    assert shot(game, "A3", "B1") is not None


@pytest.mark.rule("brikwars.base.computers-lost")
@pytest.mark.parametrize(("weapon", "penalty"), [("mk1 laser", -3), ("gyro rifle", None)])
@pytest.mark.parametrize("owner", [0, 1])
def test_without_banks_anyone_fires_powered_weapons_at_minus_three(weapon, penalty, owner):
    game = battle([fig(2, 2)], [fig(30, 18)])
    base(game, BANK, BACKUP, gun(weapon), seat=owner)
    first, second = fixtures(game, "computer-bank")
    demolish(on_roof(game, "A1"), first)
    assert "brikwars.base.computers-lost" not in (shot(game, "A1", "B1") or {})
    demolish(game, second)
    assert shot(game, "A1", "B1").get("brikwars.base.computers-lost") == penalty


@pytest.mark.rule("brikwars.base.computers-lost")
@pytest.mark.parametrize("powered", [True, False])
def test_without_banks_powered_doors_open_and_features_stop(powered):
    game = battle([fig(23.2, 18), fig(20, 21)], [FAR])
    door = door_of(game, base(game, BANK, made("feature", y=2), door={"powered": powered}))
    demolish(game, fixture(game, "computer-bank"))
    assert is_open(game.battlefield, door) == powered
    working = order("A2", "work", device=fixture(game, "other-feature"))
    assert refusal(game, working) == "brikwars.base.computers-lost"
    if powered:
        assert refusal(game, order("A1", "door", door=door)) == "brikwars.base.computers-lost"


@pytest.mark.rule("brikwars.base.computers-lost")
@pytest.mark.parametrize(("face", "left"), [(1, "working"), (2, "lost"), (4, "lost"), (5, "lost")])
def test_a_bank_is_lost_to_subsystem_results_of_three_and_up(face, left):
    """Damage 6 against Armor 5 adds 1 to the die. A computer cannot be halved."""
    game = battle([fig(2, 2)])
    fort = base(game, BANK)
    hit(script(game, 5, face), fixture(game, "computer-bank"), 6)
    assert computers(game.battlefield, fort) == left


@pytest.mark.rule("brikwars.base.computer-banks")
def test_a_base_from_a_force_file_works_wherever_it_is_deployed():
    gear = [made("door", x=3, open=True), "computer bank", "drawbridge", "robot brain"]
    red = army(trooper(), {"type": "building", "spec": {"length": 6, "width": 6}, "gear": gear})
    game = mustered(red, army(trooper()), sides=[zone(0, 0, 20, 36), zone(40, 0, 48, 36)])
    field = deployed(
        play(game, {"action": "park", "machine": "AH1", "at": [10, 10], "facing": 90})
    ).battlefield
    winch = fixture(game, "drawbridge")
    assert field.place(deck_of(field, winch)) == pytest.approx((10, 15))
    retract(field, winch)
    extend(field, winch)
    assert field.place(deck_of(field, winch)) == pytest.approx((10, 15))
    assert (computers(field, "AH1"), len(minds(field))) == ("working", 1)


@pytest.mark.rule("brikwars.base.console")
def test_a_console_costs_one_on_a_door_a_weapon_or_a_feature():
    plain = extra_cp(BANK, gun(), "crane")
    wired = BANK, gun(console=True), made("crane", console=True)
    assert extra_cp(*wired, door={"console": True}) == plain + 3
    assert faults(BANK, gun(console=True), gun()) == ["brikwars.base.console"]


@pytest.mark.rule("brikwars.base.console")
@pytest.mark.parametrize("console", [True, False])
def test_a_console_is_what_lets_a_device_be_worked_from_a_bank(console):
    game = battle([fig(22, 15), fig(20, 18)], [FAR])
    wiring = {"powered": True, "console": console}
    door = door_of(game, base(game, BANK, BACKUP, gun(console=console), door=wiring))
    settle(game)
    assert (shot(game, "A1", "B1") is not None) == console
    assert shot(game, "A2", "B1") is None
    answer = order("A1", "work", device=door)
    _ = game.answer(answer) if console else refusal(game, answer)
    assert is_open(game.battlefield, door) == console


@pytest.mark.rule("brikwars.base.console")
def test_a_device_with_a_console_outlasts_the_banks():
    game = battle([fig(2, 2), fig(20, 21)], [FAR])
    gear = BANK, gun(console=True), made("feature", y=2, console=True)
    door = door_of(game, base(game, *gear, door={"console": True}))
    demolish(on_roof(game, "A1"), fixture(game, "computer-bank"))
    assert "brikwars.base.computers-lost" not in shot(game, "A1", "B1")
    assert not is_open(game.battlefield, door)
    game.answer(order("A2", "work", device=fixture(game, "other-feature")))


@pytest.mark.rule("brikwars.base.console")
def test_a_console_stays_loyal_when_the_base_falls():
    game = battle([fig(18, 15), fig(23.2, 18)], [fig(24.8, 18)])
    door = door_of(game, base(game, BANK, seat=1, door={"console": True}))
    game.answer(capture("A1", fixture(game, "computer-bank")))
    assert refusal(game, order("A2", "door", door=door)) == "brikwars.base.console"
    play(game, END, order("B1", "work", device=door))
    assert is_open(game.battlefield, door)


@pytest.mark.rule("brikwars.base.console")
def test_a_console_is_taken_without_the_banks():
    game = battle([fig(2, 2), fig(4, 4)], [FAR, fig(18, 15)])
    fort = base(game, BANK, gun(console=True), seat=1)
    settle(on_roof(game, "A1"))
    assert shot(game, "A1", "B1") is None
    play(game, capture("A1", fixture(game, "gun")), END, END)
    assert shot(game, "A1", "B1") is not None
    assert not profile(game, "B2").posts
    assert controller(game.battlefield, fort) == 1


@pytest.mark.rule("brikwars.base.power")
def test_the_first_generator_is_free_at_its_class_and_others_cost_their_power():
    assert extra_cp("generator", grade=3) == 0
    assert extra_cp("generator", "generator", grade=3) == 8
    assert extra_cp(made("generator", power=20), "generator", made("generator", power=3)) == 23


@pytest.mark.rule("brikwars.base.power")
@pytest.mark.parametrize(
    ("tl", "grade", "generators", "power"),
    [
        (4, 3, (), 2),
        (3, 3, (), 0),
        (1, 1, (), 2),
        (3, 3, (0,), 8),
        (5, 2, (0, 7, 5), 7),
        (4, 2, (1,), 2),
    ],
)
def test_a_base_has_the_power_of_its_best_supply(tl, grade, generators, power):
    game = battle([fig(2, 2)])
    gear = [made("generator", power=each) for each in generators]
    assert base_power(game.battlefield, base(game, *gear, tl=tl, grade=grade)) == power


@pytest.mark.rule("brikwars.base.power")
def test_a_weapon_of_over_two_power_needs_a_generator():
    assert faults(gun("mk2 laser"), grade=2) == ["brikwars.siege.power"]
    assert faults(gun("mk2 laser"), "generator", grade=2) == []


@pytest.mark.rule("brikwars.base.generator")
def test_a_generators_stacks_must_fit_on_its_floor():
    """At x 3 there is an inch to the wall: room for half of three stacks, but not of four."""
    assert faults(made("generator", power=18, x=3)) == []
    assert faults(made("generator", power=19, x=3)) == ["brikwars.base.generator"]


@pytest.mark.rule("brikwars.base.generator")
def test_each_penetration_takes_one_power_and_shuts_down_what_needs_more():
    game = battle([fig(2, 2)], [FAR])
    fort = base(game, "generator", made("generator", power=3, y=2), gun("mk2 laser"), grade=2)
    generator = fixture(game, "generator")
    settle(on_roof(game, "A1"))
    hit(script(game, 6), generator, 6)
    assert base_power(game.battlefield, fort) == 4
    assert shot(game, "A1", "B1") is not None
    hit(script(game, 5), generator, 40)
    assert base_power(game.battlefield, fort) == 3
    assert shot(game, "A1", "B1") is None
    hit(script(game, 5), generator, 6)
    assert base_power(game.battlefield, fort) == 3
    assert not unrolled(game)


@pytest.mark.rule("brikwars.base.generator")
def test_a_generator_has_armor_1d10_whatever_the_class():
    game = battle([fig(2, 2)])
    base(game, "generator", grade=5)
    assert str(profile(game, fixture(game, "generator")).armor) == "1d10"


def exploding(x, *dice):
    """A generator of 1 Power goes up in the open, with only A1 near it."""
    game = battle([fig(x, 18), fig(2, 2)], rules={"brikwars.dice.criticals": False})
    fort = base(game, made("generator", power=1))
    for name in list(game.battlefield.terrain):
        if name.startswith(fort):
            game.battlefield.remove(name)
    hit(script(game, 2, *dice), fixture(game, "generator"), 3)
    assert not fixtures(game, "generator")
    assert not unrolled(game)
    return game


@pytest.mark.rule("brikwars.base.generator-explodes")
def test_within_two_inches_the_blast_and_the_fire_add_up():
    assert state(exploding(22.4, 1, 1, 1, 2), "A1") == "fine"
    assert state(exploding(22.4, 1, 1, 2, 2), "A1") == "dead"


@pytest.mark.rule("brikwars.base.generator-explodes")
def test_beyond_two_inches_there_is_one_die_of_blast_and_no_fire():
    assert state(exploding(23.5, 5), "A1") == "fine"
    assert state(exploding(23.5, 6), "A1") == "dead"


@pytest.mark.rule("brikwars.base.generator-explodes")
@pytest.mark.parametrize(("face", "level"), [(7, 0), (8, 1)])
def test_its_fire_dice_light_on_eight(face, level):
    rules = {"brikwars.setup.trooper.armor": "20"}
    game = battle([fig(22, 18)], rules=rules)
    base(game, made("generator", power=1))
    for name in list(game.battlefield.terrain):
        game.battlefield.remove(name)
    hit(script(game, 2, 2, 2, face, 2), fixture(game, "generator"), 3)
    assert burn_level(game.battlefield, "A1") == level
    assert game.battlefield.place("A1") == pytest.approx((24, 18)), "only the blast's dice push"
