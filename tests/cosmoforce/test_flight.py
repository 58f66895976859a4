"""Burning, ramming and colliding."""

import pytest

from tests.cosmoforce.arena import Arena, hulk, ship


def burns(arena):
    return [each["speed"] for each in arena.game.decision.answers() if "speed" in each]


@pytest.mark.rule("cosmoforce.burn.heat")
@pytest.mark.parametrize("speed", [4, 7])
@pytest.mark.parametrize(("ship_class", "heat"), [("fighter", 1), ("cruiser", 2), ("capital", 3)])
def test_any_burn_costs_the_size_mod_in_heat(ship_class, heat, speed):
    after = Arena(ship(ship_class, "engine", speed=5), hulk()).do("burn", speed=speed)[0]
    assert (after.speed, after.heat) == (speed, heat)


@pytest.mark.rule("cosmoforce.burn.speed", "cosmoforce.speed.floor")
def test_a_burn_changes_speed_by_up_to_thrust_plus_one_but_not_below_zero():
    assert burns(Arena(ship("cruiser", "engine engine", speed=5), hulk())) == [2, 3, 4, 6, 7, 8]
    assert burns(Arena(ship("cruiser", "engine engine", speed=1), hulk())) == [0, 2, 3, 4]
    assert burns(Arena(hulk(speed=120), hulk(), dice=[7] * 121))[-1] == 122


@pytest.mark.rule("cosmoforce.burn.no-thrust")
def test_with_no_thrust_a_burn_changes_speed_by_one():
    assert burns(Arena(ship("cruiser", "armor"), hulk(), dice=(7, 7))) == [0, 2]


@pytest.mark.rule("cosmoforce.collision.trigger", "cosmoforce.collision.roll")
@pytest.mark.parametrize(
    ("system", "speed", "throws"),
    [
        ("engine", 10, []),
        ("engine", 0, []),
        ("engine", 11, [(0, 12)]),
        ("armor", 0, [(0, 1)]),
        ("armor", 11, [(0, 12)]),
    ],
)
def test_a_ship_rolls_once_if_it_has_no_thrust_or_is_too_fast(system, speed, throws):
    assert Arena(ship("cruiser", system, speed=speed), hulk(), dice=[7] * 24).throws == throws


@pytest.mark.rule("cosmoforce.collision.roll", "cosmoforce.dice.every-roll")
def test_a_collision_damages_only_that_ship_whatever_its_mass():
    arena = Arena(ship("fighter", "armor armor armor"), hulk(), dice=(6, 1, 8, 6))
    assert (arena[0].damage_owed, arena[1].damage_owed) == (3, 0)


@pytest.mark.rule("cosmoforce.ram.declare", "cosmoforce.ram.no-evade")
def test_a_stopped_ship_strikes_a_faster_one_that_does_not_evade():
    arena = Arena(hulk(speed=0), hulk(speed=9), dice=(2,))
    assert arena.refusal("ram", target=0) == "cosmoforce.ram.declare"
    assert (arena.ram()[1].damage_owed, arena.throws) == (1, [(0, 1)])


@pytest.mark.rule("cosmoforce.ram.evade", "cosmoforce.ram.contact")
@pytest.mark.parametrize(("speed", "throws"), [(3, [(0, 5)]), (4, [])])
def test_an_evasion_is_a_burn_and_escapes_at_the_rammers_speed(speed, throws):
    arena = Arena(hulk(speed=4), hulk(), dice=[7] * 5).do("ram")
    assert (arena.throws, burns(arena)) == ([], [0, 1, 3, 4])
    arena.do("evade", speed=speed)
    assert (arena.throws, arena[1].speed, arena[1].heat) == (throws, speed, 2)
    assert arena.game.battlefield.actions_left == 1


@pytest.mark.rule("cosmoforce.ram.evade-free")
def test_every_ram_may_be_evaded_and_the_target_keeps_both_actions():
    arena = Arena(hulk(), hulk(), dice=[7] * 4)
    arena.do("ram").do("evade", speed=3).do("ram").do("evade", speed=4)
    assert arena[1].heat == 4
    assert arena.do("burn", speed=5).asked == (1, "action")


@pytest.mark.rule("cosmoforce.ram.roll", "cosmoforce.ram.recoil", "cosmoforce.dice.every-roll")
def test_the_target_takes_every_effective_die_and_the_rammer_all_but_the_ones():
    tiny = ship("fighter", "engine armor armor")
    arena = Arena(hulk(speed=3), tiny, dice=(1, 6, 2, 7, 5)).ram()
    assert arena.throws == [(0, 4), (0, 1)]
    assert (arena[1].damage_owed, arena[0].damage_owed) == (4, 3)


@pytest.mark.rule("cosmoforce.ram.sequence")
def test_the_target_goes_first_and_the_rammer_pays_even_after_a_kill():
    arena = Arena(hulk(), ship("fighter", "engine armor"), dice=(2, 2, 7)).ram()
    assert arena.asked == (1, "damage")
    assert (arena.mark(0, 1)[1].eliminated, arena.asked) == (True, (0, "damage"))
    assert arena.mark(1, 1).game.winners == [0]
