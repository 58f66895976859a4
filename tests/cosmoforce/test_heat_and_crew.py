"""Heat, and what becomes of the crew."""

import pytest

from tests.cosmoforce.arena import Arena, hulk, ship, shot_at


def crewed(**changes):
    """A Cruiser with three crew and no Dissipator."""
    return ship("cruiser", "engine habitat armor laser", **changes)


def crew(each):
    return each.standby, each.repairing, each.hurt


@pytest.mark.rule("cosmoforce.heat.manage")
@pytest.mark.parametrize(("heat", "left"), [(1, 0), (2, 0), (40, 38)])
def test_each_working_dissipator_removes_one_heat_even_if_just_repaired(heat, left):
    cooled = ship(
        "cruiser", "dissipator dissipator dissipator engine", {0: 1, 1: 1}, [0], heat=heat
    )
    arena = Arena(cooled, hulk(), dice=[7] * left)
    assert (arena[0].heat, arena.throws) == (left, [(0, left)] if left else [])


@pytest.mark.rule("cosmoforce.heat.damage", "cosmoforce.heat.stays", "cosmoforce.dice.every-roll")
def test_each_effective_heat_die_harms_a_crew_and_the_heat_stays():
    arena = Arena(crewed(heat=3), hulk(), dice=(1, 7, 8, 6)).do("harm", crew="standby")
    assert (crew(arena[0]), arena[0].heat, arena.asked) == ((1, (), 2), 3, (0, "action"))


@pytest.mark.rule("cosmoforce.heat.stays")
def test_heat_waits_for_the_ships_own_next_turn():
    arena = Arena(crewed(), hulk(), dice=(7, 7)).do("burn", speed=4).skip()
    assert arena.throws == []
    assert arena.skip().throws == [(0, 2)]


@pytest.mark.rule("cosmoforce.heat.conserve")
def test_conserving_uses_every_working_dissipator_again():
    hot = ship("cruiser", "dissipator dissipator dissipator engine", {0: 1}, heat=5)
    assert Arena(hot, hulk(), dice=(7, 7, 7)).do("conserve")[0].heat == 1
    for unable in (ship("cruiser", "engine dissipator"), crewed(heat=1)):
        assert Arena(unable, hulk(), dice=(7,)).refusal("conserve") == "cosmoforce.heat.conserve"


@pytest.mark.rule("cosmoforce.crew.harm", "cosmoforce.crew.owner-picks")
@pytest.mark.parametrize(("second", "left"), [("standby", (1, (), 2)), ("hurt", (2, (), 0))])
def test_the_owner_may_hurt_two_crew_or_kill_one(second, left):
    arena = Arena(crewed(heat=2), hulk(), dice=(2, 2))
    assert arena.asked == (0, "harm")
    assert crew(arena.do("harm", crew=second)[0]) == left


@pytest.mark.rule("cosmoforce.crew.hurt-to-standby")
def test_a_crew_hurt_by_heat_leaves_its_repair():
    arena = Arena(crewed(marks={2: 2}, crew_on=[2], heat=1), hulk(), dice=(2,))
    assert crew(arena.do("stay", systems=[2]).do("harm", crew=2)[0]) == (2, (), 1)


@pytest.mark.rule("cosmoforce.crew.not-needed")
def test_a_hurt_crew_can_do_everything_but_repair():
    sick = ship(
        "cruiser", "engine habitat armor laser dissipator", {2: 1}, standby=0, hurt=3, heat=2
    )
    arena = Arena(sick, hulk(), dice=(7,))
    assert arena.actions == {"attack", "burn", "ram", "conserve", "heal", "pass"}
    assert arena.refusal("repair", systems=[2]) == "cosmoforce.crew.not-needed"


@pytest.mark.rule("cosmoforce.crew.heal")
def test_healing_takes_an_action_and_readies_one_crew_per_working_habitat():
    ward = ship("capital", "habitat habitat habitat engine", {0: 1}, standby=0, hurt=3)
    arena = Arena(ward, hulk())
    assert crew(arena[0]) == (0, (), 3)
    assert crew(arena.do("heal")[0]) == (2, (), 1)
    assert crew(arena.do("heal")[0]) == (3, (), 0)
    for unable in (crewed(), crewed(marks={1: 1}, standby=2, hurt=1)):
        assert Arena(unable, hulk()).refusal("heal") == "cosmoforce.crew.heal"


@pytest.mark.rule("cosmoforce.crew.habitat-lost")
def test_the_owner_picks_who_dies_with_a_habitat():
    arena = shot_at(crewed(standby=2, hurt=1), 2).mark(1, 1)
    assert arena.asked == (1, "habitat")
    arena.do("lose", crew="standby").do("lose", crew="standby")
    assert (crew(arena[1]), arena.asked) == ((0, (), 1), (0, "action"))


@pytest.mark.rule("cosmoforce.crew.habitat-lost")
def test_nobody_dies_if_the_crew_is_already_within_its_complement():
    thinned = ship("cruiser", "engine habitat habitat", standby=3)
    assert crew(shot_at(thinned, 2).mark(1, 1)[1]) == (3, (), 0)
