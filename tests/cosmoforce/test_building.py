"""Setup and building a ship."""

from random import Random

import pytest

import wartable
from tests.cosmoforce.arena import RULES, Arena, force, hulk, ship, shot_at
from wartable.engine import BadInput
from wartable.engine.pieces import flatten, plain
from wartable.forces import Force, Gear, Unit, force_from_data
from wartable.games.cosmoforce import TITLE
from wartable.games.cosmoforce.tables import SYSTEMS

CLASSES = ("fighter", "cruiser", "capital")


def verdict(ship_class, systems, rules=RULES, **unit):
    return TITLE.catalogue.check(force_from_data(force(ship_class, systems, **unit)), rules)


def broken(*args, **kwargs):
    return [problem.rule for problem in verdict(*args, **kwargs).problems]


def launched(choice, **options):
    """The ship as it stands before any turn. A faster one is still deciding."""
    pacer = force("fighter", "afterburner " * 4 + "dissipator " * 4)
    return wartable.new("cosmoforce", seed=1, forces=[choice, pacer], **options).battlefield.ships[
        0
    ]


@pytest.mark.rule("cosmoforce.setup.ships")
def test_two_to_eight_ships_of_any_class_one_to_a_player():
    mixed = ["sample-fighter", "sample-capital", "sample-cruiser", "sample-capital"] * 2
    assert len(wartable.new("cosmoforce", seed=1, forces=mixed).battlefield.ships) == 8
    with pytest.raises(BadInput, match="2 to 8"):
        wartable.new("cosmoforce", seats=["random"])
    assert broken("fighter", "laser", count=2) == ["cosmoforce.setup.ships"]
    assert not TITLE.catalogue.check(Force("cosmoforce"), RULES).legal


@pytest.mark.rule("cosmoforce.setup.teams")
def test_teammates_keep_their_turns_and_cannot_be_rammed():
    arena = Arena(hulk(), hulk(), hulk(), setup_teams=[1, 1, 2])
    assert arena.refusal("ram", target=1) == "cosmoforce.ram.declare"
    assert arena.skip().asked == (1, "action")
    assert Arena(hulk(), hulk(), hulk()).do("ram", target=1).asked == (1, "evade")


@pytest.mark.parametrize(("teams", "cause"), [([1, 2, 1], "3 team numbers"), ([1, 1], "one team")])
def test_teams_that_do_not_fit_the_seats_are_refused(teams, cause):
    with pytest.raises(BadInput, match=cause):
        wartable.new("cosmoforce", options={"cosmoforce.setup.teams": teams})


@pytest.mark.rule("cosmoforce.setup.open")
def test_everyone_sees_every_roster():
    game = shot_at(ship("cruiser", "engine armor habitat", heat=3), 1).mark(1).game
    seen = game.view(0)["battlefield"]["ships"]["1"]
    assert (seen["marks"], seen["standby"], seen["heat"], seen["speed"]) == ([0, 1, 0], 3, 3, 2)
    assert game.view(0)["battlefield"] == game.view(1)["battlefield"]


@pytest.mark.rule("cosmoforce.setup.crew", "cosmoforce.setup.heat")
def test_a_ship_starts_whole_with_one_heat_for_each_drive():
    new = launched(force("fighter", "engine engine afterburner habitat"))
    assert (new.heat, new.standby, new.hurt, new.repairing, sum(new.marks)) == (3, 2, 0, (), 0)


@pytest.mark.rule(
    "cosmoforce.build.class",
    "cosmoforce.build.mass",
    "cosmoforce.build.speed",
    "cosmoforce.build.crew",
)
@pytest.mark.parametrize(
    ("ship_class", "mass", "speed", "crew"),
    [("fighter", 4, 3, 3), ("Cruiser", 8, 2, 5), ("capital", 12, 1, 7), ("Capital Ship", 12, 1, 7)],
)
def test_figures_follow_from_the_size_mod(ship_class, mass, speed, crew):
    new = launched(force(ship_class, "engine habitat habitat armour"))
    assert (new.mass, new.speed, new.crew) == (mass, speed, crew)


@pytest.mark.rule("cosmoforce.build.slots")
def test_ten_slots_unless_the_option_says_otherwise():
    assert verdict("cruiser", "armor " * 10).legal
    assert broken("cruiser", "armor " * 11) == ["cosmoforce.build.slots"]
    assert verdict(
        "cruiser", "armor " * 11, TITLE.tables.resolve({"cosmoforce.build.slots": 11})
    ).legal


@pytest.mark.rule("cosmoforce.build.empty-slots")
def test_any_one_system_is_enough_and_none_is_not():
    assert (verdict("cruiser", "armor").legal, verdict("cruiser", "armor").cost) == (True, 1)
    assert broken("cruiser", "") == ["cosmoforce.build.empty-slots"]


@pytest.mark.rule("cosmoforce.build.universal")
@pytest.mark.parametrize("ship_class", CLASSES)
def test_every_class_mounts_the_universal_systems(ship_class):
    assert verdict(ship_class, "armor dissipator engine habitat laser missile").legal


@pytest.mark.rule("cosmoforce.build.special", "cosmoforce.build.copies")
@pytest.mark.parametrize("ship_class", CLASSES)
@pytest.mark.parametrize(
    ("system", "owner"), [("afterburner", "fighter"), ("railgun", "cruiser"), ("hangar", "capital")]
)
def test_a_special_system_belongs_to_one_class_in_any_number(ship_class, system, owner):
    expected = [] if ship_class == owner else ["cosmoforce.build.special"]
    assert broken(ship_class, f"{system} " * 10) == expected


@pytest.mark.rule("cosmoforce.build.mass-fixed")
def test_a_destroyed_system_still_has_mass():
    assert shot_at(ship("cruiser", "engine laser armor"), 2).mark(1, 1)[1].mass == 6


@pytest.mark.rule("cosmoforce.build.thrust", "cosmoforce.speed.running")
def test_thrust_follows_damage_and_repair_but_speed_does_not():
    arena = shot_at(ship("fighter", "engine afterburner armor"), 1)
    assert (arena[1].thrust, arena[1].speed) == (3, 5)
    arena.mark(1)
    assert (arena[1].thrust, arena[1].speed) == (1, 5)
    arena.skip().do("repair", systems=[1]).skip()
    assert (arena[1].thrust, arena[1].speed) == (3, 5)


@pytest.mark.rule("cosmoforce.build.crew")
def test_a_damaged_habitat_still_houses_its_crew():
    arena = shot_at(ship("cruiser", "engine habitat armor"), 1).mark(1)
    assert (arena[1].crew, arena.asked) == (3, (0, "action"))


@pytest.mark.rule(
    "cosmoforce.build.sample-fighter",
    "cosmoforce.build.sample-cruiser",
    "cosmoforce.build.sample-capital",
)
@pytest.mark.parametrize(
    ("design", "systems", "figures"),
    [
        (
            "sample-fighter",
            {"afterburner": 1, "dissipator": 2, "laser": 2, "missile": 1},
            (9, 4, 2, 1),
        ),
        ("sample-cruiser", {"engine": 2, "dissipator": 2, "railgun": 2, "laser": 1}, (20, 3, 3, 2)),
        ("sample-capital", {"engine": 2, "dissipator": 3, "hangar": 1, "laser": 1}, (30, 2, 4, 2)),
    ],
)
def test_the_sample_ships(design, systems, figures):
    new = launched(design)
    counts = {each: new.systems.count(each) for each in new.systems}
    assert counts == {**systems, "habitat": 1, "armor": 2}
    assert (new.mass, new.speed, new.crew, new.heat) == figures
    changed = launched(design, options={f"cosmoforce.build.{design}": "engine, laser"})
    assert changed.systems == ("engine", "laser")


def test_every_problem_is_reported_at_once():
    gear = (Gear("hangar", 10**15), Gear("laser", mount="front"))
    bad = Force("cosmoforce", units=(Unit("fighter", traits=("fast",), gear=gear),))
    found = TITLE.catalogue.check(bad, RULES)
    assert found.cost == 10**15 + 1
    for cause, problem in zip(("fit", "Capital", "'fast'", "'front'"), found.problems, strict=True):
        assert cause in problem.message


@pytest.mark.parametrize(
    ("ship_class", "system", "meant"),
    [("crusier", "laser", "cruiser"), ("fighter", "lazer", "laser")],
)
def test_a_mistyped_name_gets_a_suggestion(ship_class, system, meant):
    with pytest.raises(BadInput, match=f"Did you mean '{meant}'"):
        verdict(ship_class, system)


@pytest.mark.parametrize("slots", [3, 10])
def test_the_builder_is_offered_legal_starters_and_each_class_its_own_systems(slots):
    rules = TITLE.tables.resolve({"cosmoforce.build.slots": slots})
    types = TITLE.catalogue.offer(rules).types
    for each, special in zip(types, ("afterburner", "railgun", "hangar"), strict=True):
        assert TITLE.catalogue.check(Force("cosmoforce", units=(each.starter,)), rules).legal
        assert {part.name for part in each.gear} == {*SYSTEMS[:6], special}


def test_a_verdict_gives_the_figures_and_the_slots_used():
    found = verdict("cruiser", "engine habitat laser")
    assert (found.budget, found.units[0].cost) == ("3 of 10 slots", 3)
    assert dict(found.units[0].stats) == {
        "Mass": "6",
        "Speed": "2",
        "Thrust": "1",
        "Crew": "3",
        "Heat": "1",
    }


@pytest.mark.parametrize(
    "damage", [{"boxes": [10**30] * 10}, {"heat": 10**9}, {"marks": [0]}, {"repairing": [10]}]
)
def test_a_record_with_an_impossible_roster_is_refused(damage):
    game = wartable.new("cosmoforce", seed=1)
    pieces = plain(flatten(game.battlefield))
    pieces["ships/0"] |= damage
    with pytest.raises(BadInput, match="damaged"):
        TITLE.restore(game.setup, pieces)


def test_ready_made_and_random_ships_are_legal_and_use_every_system():
    catalogue, rng = TITLE.catalogue, Random(1)
    drawn = [catalogue.random_force(rng, RULES) for _ in range(60)]
    for forces in (list(catalogue.ready_made(RULES).values()), drawn):
        assert all(catalogue.check(each, RULES).legal for each in forces)
        assert {gear.name for each in forces for gear in each.units[0].gear} == set(SYSTEMS)


@pytest.mark.parametrize("seed", range(5))
def test_the_random_scenario_keeps_to_the_players_choices(seed):
    chosen = {"cosmoforce.build.slots": 2, "cosmoforce.setup.teams": [1, 2, 2]}
    ships = wartable.new("cosmoforce", "random", seed, house_rules=chosen).battlefield.ships
    assert [each.team for each in ships.values()] == [1, 2, 2]
    assert all(len(each.systems) <= 2 for each in ships.values())
