"""Dice, the Attack action and the four weapons."""

import pytest

from tests.cosmoforce.arena import Arena, hulk, ship, shot_at


def gunboat(weapon, count, **changes):
    ship_class = "capital" if weapon == "hangar" else "cruiser"
    return ship(ship_class, f"{weapon} " * count + "engine", **{"speed": 2, **changes})


def fired(weapon, count, target, *dice, **changes):
    return Arena(gunboat(weapon, count, **changes), target, dice=dice).attack(weapon, count)


def light(mass, **changes):
    return ship("fighter", "engine" + " armor" * (mass - 1), **changes)


@pytest.mark.rule("cosmoforce.dice.effective", "cosmoforce.attack.damage")
def test_sevens_and_eights_are_discarded_and_each_hit_is_one_damage_with_no_defence():
    arena = fired("railgun", 4, hulk(), 2, 6, 7, 8)
    assert (arena[1].damage_owed, arena.asked, arena.throws) == (2, (1, "damage"), [(0, 4)])
    assert arena.game.record.moves[-1].rolls[0].dice == (8, 8, 8, 8)


@pytest.mark.rule("cosmoforce.dice.cascade")
def test_ones_count_and_cascade_without_limit():
    arena = fired("railgun", 3, hulk(), 1, 1, 5, 1, 7, 1, 4)
    assert (arena[1].damage_owed, arena.throws) == (6, [(0, 3), (0, 2), (0, 1), (0, 1)])
    (dice,) = [event.dice for event in arena.events if event.dice]
    assert [die.wave for die in dice] == [0, 0, 0, 1, 1, 2, 3]
    assert [die.face for die in dice if die.result == "miss"] == [7]


@pytest.mark.rule("cosmoforce.attack.declare")
def test_an_attack_takes_one_to_all_working_systems_and_one_enemy():
    shooter = gunboat("laser", 3, marks={0: 1})
    arena = Arena(shooter, hulk(), hulk(), dice=(7,), setup_teams=[1, 2, 1])
    for count, target in ((0, 1), (3, 1), (1, 0), (1, 2)):
        refusal = arena.refusal("attack", weapon="laser", count=count, target=target)
        assert refusal == "cosmoforce.attack.declare"
    assert arena.attack("laser", 1).throws == [(0, 1)]


@pytest.mark.rule("cosmoforce.attack.once-per-type")
def test_each_weapon_type_attacks_once_a_turn():
    shooter = ship("cruiser", "engine railgun railgun laser dissipator", speed=1)
    arena = Arena(shooter, hulk(speed=3), hulk(), dice=(7, 7)).attack("railgun", 1)
    refusal = arena.refusal("attack", weapon="railgun", count=1, target=2)
    assert refusal == "cosmoforce.attack.once-per-type"
    arena.attack("laser", target=2).skip(4)
    assert {
        "action": "attack",
        "weapon": "railgun",
        "count": 2,
        "target": 1,
    } in arena.game.decision.candidates


@pytest.mark.rule("cosmoforce.attack.fit", "cosmoforce.attack.keep-most")
@pytest.mark.parametrize(
    ("mass", "dice", "hits"),
    [
        (6, (6, 3, 1, 2), 3),
        (5, (6, 3, 1, 2), 2),
        (6, (6, 7, 8), 1),
        (5, (6, 7, 8), 0),
        (6, (6, 1, 8, 7), 1),
    ],
)
def test_the_lowest_dice_that_fit_the_mass_hit(mass, dice, hits):
    assert fired("railgun", 3, light(mass), *dice)[1].damage_owed == hits


@pytest.mark.rule("cosmoforce.attack.sitting-target")
@pytest.mark.parametrize(
    ("changes", "hits"), [({"speed": 0}, 3), ({"marks": {0: 1}}, 3), ({"speed": 1}, 0)]
)
def test_every_effective_die_hits_a_ship_with_no_speed_or_no_thrust(changes, hits):
    assert fired("laser", 3, light(4, **changes), 6, 6, 5)[1].damage_owed == hits


@pytest.mark.rule("cosmoforce.attack.sequence")
def test_heat_and_depletion_come_first_and_an_eliminated_attackers_hits_still_land():
    assert fired("laser", 1, hulk(), 2)[1].heat == 1
    last_missile = gunboat("missile", 1, marks={1: 1})
    arena = Arena(hulk(), last_missile, dice=(7, 7, 7, 8, 8, 2)).skip().attack("missile", target=0)
    assert (arena[1].eliminated, arena.asked) == (True, (0, "damage"))
    assert arena.mark(1).game.winners == [0]


@pytest.mark.rule(
    "cosmoforce.laser.dice", "cosmoforce.laser.own-heat", "cosmoforce.laser.target-heat"
)
def test_lasers_heat_the_shooter_on_discards_and_the_target_on_hits():
    arena = fired("laser", 4, light(4), 7, 6, 3, 1, 8)
    assert arena.throws == [(0, 4), (0, 1)]
    assert (arena[0].heat, arena[1].heat, arena[1].damage_owed) == (2, 2, 2)


@pytest.mark.rule("cosmoforce.missile.dice")
def test_a_missile_rolls_three_dice_every_turn():
    arena = fired("missile", 2, hulk(), 8, *[7] * 11).skip(2).attack("missile", 2)
    assert arena.throws == [(0, 6), (0, 6)]


@pytest.mark.rule("cosmoforce.missile.depletion", "cosmoforce.missile.depleted")
@pytest.mark.parametrize("dice", [(8, 1, 7, 7, 7, 2, 8), (8, 8, 8, 2, 2, 7)])
def test_two_eights_deplete_the_missiles_used_without_a_blast(dice):
    arena = Arena(gunboat("missile", 3), hulk(), dice=dice).attack("missile", 2)
    assert (arena[0].marks, arena[0].damage_owed, arena[1].damage_owed) == ((2, 2, 0, 0), 0, 2)


@pytest.mark.rule(
    "cosmoforce.missile.detonation", "cosmoforce.missile.chain", "cosmoforce.missile.second-mark"
)
def test_a_first_mark_detonates_a_missile_and_a_second_does_not():
    arena = shot_at(ship("cruiser", "missile missile engine armor"), 1)
    owed = [arena.mark(slot)[1].damage_owed for slot in (0, 0, 1, 3, 3)]
    assert owed == [2, 1, 2, 1, 0]


@pytest.mark.rule("cosmoforce.missile.second-mark")
def test_a_repaired_missile_can_detonate_again():
    mending = ship("cruiser", "missile engine armor", {0: 1}, [0])
    arena = Arena(mending, gunboat("laser", 1), dice=(2,)).skip().attack("laser", target=0)
    assert arena.mark(0)[0].damage_owed == 2


@pytest.mark.rule("cosmoforce.railgun.dice")
@pytest.mark.parametrize(("speed", "dice"), [(1, 2), (2, 2), (3, 6)])
def test_a_railgun_rolls_three_dice_only_at_a_slower_ship(speed, dice):
    assert fired("railgun", 2, hulk(), *[7] * 6, speed=speed).throws == [(0, dice)]


@pytest.mark.rule(
    "cosmoforce.hangar.dice", "cosmoforce.hangar.triple", "cosmoforce.hangar.real-mass"
)
@pytest.mark.parametrize("speed", [0, 1])
@pytest.mark.parametrize(("ship_class", "slots", "damage"), [("capital", 5, 6), ("cruiser", 8, 2)])
def test_a_hangar_does_triple_damage_up_to_real_mass_fifteen(ship_class, slots, damage, speed):
    arena = fired("hangar", 3, ship(ship_class, "engine " * slots, speed=speed), 2, 3, 7)
    assert (arena.throws, arena[1].damage_owed) == ([(0, 3)], damage)


@pytest.mark.rule("cosmoforce.missile.depletion")
def test_a_damaged_missile_was_not_used_and_so_is_not_depleted():
    gunner = ship("cruiser", "engine missile missile", {1: 1})
    assert Arena(gunner, hulk(), dice=(8, 8, 7)).attack("missile")[0].marks == (0, 1, 2)
