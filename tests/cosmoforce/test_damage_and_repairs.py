"""Placing damage, and repairing it."""

import pytest

from tests.cosmoforce.arena import Arena, hulk, ship, shot_at


def workshop(marks, crew_on=(), **changes):
    """A Capital Ship with four crew, and four boxes on its Armor in slot 2."""
    return ship("capital", "engine habitat armor laser missile", marks, crew_on, **changes)


@pytest.mark.rule("cosmoforce.damage.placing")
def test_the_owner_may_split_a_hangar_hit_but_not_mark_a_destroyed_system():
    arena = Arena(ship("capital", "engine hangar"), workshop({3: 1}), dice=(2,)).attack("hangar")
    assert arena.mark(3).refusal("mark", system=3) == "cosmoforce.damage.placing"
    assert (arena.mark(1, 2)[1].marks, arena.asked) == ((0, 1, 1, 2, 0), (0, "action"))


@pytest.mark.rule("cosmoforce.damage.boxes")
@pytest.mark.parametrize(("ship_class", "armor"), [("fighter", 2), ("cruiser", 3), ("capital", 4)])
def test_armor_has_one_box_more_than_the_size_mod_and_the_rest_have_two(ship_class, armor):
    others = "engine dissipator habitat laser missile afterburner railgun hangar"
    assert ship(ship_class, f"armor {others}").boxes == (armor, *[2] * 8)
    arena = shot_at(ship(ship_class, f"armor {others}", speed=1, mass=20), armor + 1)
    assert arena.mark(*[0] * armor).refusal("mark", system=0) == "cosmoforce.damage.placing"


@pytest.mark.rule("cosmoforce.damage.working")
def test_one_mark_stops_a_system():
    marked = ship("cruiser", "laser dissipator engine railgun", {0: 1, 1: 1, 2: 1}, heat=1)
    arena = Arena(marked, hulk(), dice=[7] * 4)
    assert (arena[0].heat, arena[0].thrust) == (1, 0)
    assert arena.refusal("attack", weapon="laser") == "cosmoforce.damage.working"


@pytest.mark.rule("cosmoforce.damage.armor")
def test_armor_stops_nothing_and_need_not_be_marked_first():
    arena = shot_at(workshop({}), 3)
    assert arena[1].damage_owed == 3
    assert arena.mark(3, 2, 2)[1].marks == (0, 0, 2, 1, 0)


@pytest.mark.rule("cosmoforce.damage.repair-crew")
def test_a_mark_hurts_every_crew_on_that_system():
    after = shot_at(workshop({2: 2, 3: 1}, [2, 2, 3]), 1).mark(2)[1]
    assert (after.standby, after.repairing, after.hurt) == (1, (3,), 2)


@pytest.mark.rule("cosmoforce.damage.sequence")
def test_each_point_is_finished_before_the_next():
    arena = shot_at(workshop({1: 1}, [1]), 2).mark(1)
    assert (arena[1].hurt, arena.asked) == (1, (1, "habitat"))
    assert (arena.do("lose", crew="hurt")[1].crew, arena.asked) == (1, (1, "damage"))


@pytest.mark.rule("cosmoforce.damage.sequence")
def test_an_eliminated_ship_drops_what_it_still_owes():
    arena = shot_at(ship("capital", "engine armor"), 3).mark(0, 1)
    assert (arena[1].marks, arena[1].damage_owed, arena.game.over) == ((1, 1), 0, True)


@pytest.mark.rule("cosmoforce.repair.assign")
def test_ready_crew_go_to_damaged_systems_and_can_be_moved_or_recalled():
    arena = Arena(workshop({2: 2, 3: 1}, standby=3, hurt=1), hulk())
    for systems in ([], [0], [2, 2, 3, 3]):
        assert arena.refusal("repair", systems=systems) == "cosmoforce.repair.assign"
    assert arena.do("repair", systems=[2, 2, 3])[0].repairing == (2, 2, 3)
    after = arena.do("repair", systems=[3, 3])[0]
    assert (after.standby, after.repairing) == (1, (3, 3))


@pytest.mark.rule("cosmoforce.repair.resolve", "cosmoforce.repair.armor")
def test_each_crew_removes_one_mark_next_turn_and_surplus_work_is_lost():
    arena = Arena(workshop({1: 1, 2: 2, 3: 1}, speed=3), hulk()).do("repair", systems=[2, 2, 3, 3])
    assert arena.skip()[0].marks == (0, 1, 2, 1, 0)
    assert (arena.skip()[0].marks, arena[0].standby, arena.throws) == ((0, 1, 0, 0, 0), 4, [])
    assert "laser" in [each.get("weapon") for each in arena.game.decision.answers()]


@pytest.mark.rule("cosmoforce.repair.stay")
@pytest.mark.parametrize(
    ("answer", "marks"), [({"action": "stay", "systems": [2]}, 0), ({"action": "return"}, 1)]
)
def test_crew_may_stay_on_an_unfinished_repair_without_an_action(answer, marks):
    arena = Arena(workshop({2: 3}, [2, 2], speed=3), hulk())
    assert (arena[0].marks[2], arena.asked) == (1, (0, "stay"))
    arena.game.answer(answer)
    assert arena.game.battlefield.actions_left == 2
    assert (arena.skip(2)[0].marks[2], arena[0].standby) == (marks, 4)


@pytest.mark.rule("cosmoforce.repair.destroyed", "cosmoforce.missile.depleted")
def test_destroyed_and_depleted_systems_cannot_be_repaired():
    arena = Arena(workshop({2: 4, 3: 2}), hulk(), dice=(8, 8, 7)).attack("missile")
    assert arena.refusal("repair", systems=[4]) == "cosmoforce.repair.destroyed"


@pytest.mark.rule("cosmoforce.repair.assign")
def test_the_repair_action_may_call_every_crew_back_to_standby():
    arena = Arena(ship("cruiser", "engine armor laser", {1: 1}), hulk())
    assert arena.refusal("repair", systems=[]) == "cosmoforce.repair.assign"
    arena.do("repair", systems=[1]).do("repair", systems=[])
    assert (arena[0].repairing, arena[0].standby) == ((), 1)
