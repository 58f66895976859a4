"""Classes, perks and flaws, and what makes a design or a fleet legal."""

import pytest

from tests.brikspace.kit import Play, enemy, ship, unit
from wartable.engine import BadInput
from wartable.forces import Force, Unit, respelled
from wartable.games.brikspace import TITLE

GUNS = (
    "rapid-fire gauss cannon", "light laser cannon", "bomb launcher", "flak cannon",
    "medium laser cannon", "plasma cannon", "plasma wave cannon", "gauss cannon", "heavy laser",
    "anti-matter projector", "spinal mass driver", "heavy plasma cannon",
)  # fmt: skip
MISSILES = tuple(
    f"{each} missile" for each in ("anti-fighter", "light", "frag", "heavy", "nuclear")
)
TORPEDOES = (*(f"{each} torpedo" for each in ("standard", "frag", "heavy", "anti-matter")), "mine")
SPECIALS = ("light emp", "derpcannon", "battle ram", "assault ram")


def broken(*units, **options):
    """The rules that a fleet breaks, less the game's name."""
    rules = TITLE.tables.resolve(TITLE.tables.merge(options))
    verdict = TITLE.catalogue.check(Force("brikspace", units=units), rules)
    assert verdict.legal == (not verdict.problems)
    return {problem.rule.removeprefix("brikspace.") for problem in verdict.problems}


def faults(kind, *gear, **keywords):
    return broken(unit("Ajax", kind, *gear, **keywords), Unit("frigate", count=2))


def built(kind, *gear, **keywords):
    return Play(ship("Ajax", kind, *gear, **keywords), enemy())["Ajax"]


def figures(kind, *traits):
    """Acceleration, weapon slots, Silhouette, Armor, hit points and special abilities."""

    def most(rule, gear):
        return sum(
            rule not in faults(kind, *gear[:n], traits=traits) for n in range(1, len(gear) + 1)
        )

    craft = built(kind, traits=traits)
    slots = most("design.slots", ["light laser"] * 10)
    abilities = most("design.ability-count", ["ecm", "boost", "shield"])
    return craft.acceleration, slots, craft.silhouette, craft.armor, craft.hit_points, abilities


@pytest.mark.rule(
    "brikspace.class.fighter",
    "brikspace.class.frigate",
    "brikspace.class.cruiser",
    "brikspace.class.battleship",
    "brikspace.class.mothership",
    "brikspace.design.ability-count",
)
@pytest.mark.parametrize(
    ("kind", "number", "row"),
    [
        ("fighter", 0, (12, 1, 8, 4, 1)),
        ("frigate", 1, (8, 2, 7, 6, 5)),
        ("cruiser", 2, (6, 4, 6, 7, 8)),
        ("battleship", 3, (4, 6, 5, 8, 12)),
        ("mothership", 4, (2, 8, 3, 10, 18)),
    ],
)
def test_the_classes(kind, number, row):
    assert (built(kind).class_number, figures(kind)) == (number, (*row, 1))


@pytest.mark.rule(
    "brikspace.perk.fast",
    "brikspace.perk.heavy-armor",
    "brikspace.perk.improved-structure",
    "brikspace.perk.assault",
    "brikspace.perk.support",
    "brikspace.perk.stealthy",
    "brikspace.flaw.slow",
    "brikspace.flaw.reduced-armor",
    "brikspace.flaw.fragile",
    "brikspace.flaw.underpowered",
    "brikspace.flaw.undercrewed",
    "brikspace.flaw.large-signature",
)
@pytest.mark.parametrize(
    ("trait", "row"),
    [
        ("fast", (8, 4, 6, 7, 8, 1)),
        ("slow", (5, 4, 6, 7, 8, 1)),
        ("assault", (6, 5, 6, 7, 8, 1)),
        ("underpowered", (6, 3, 6, 7, 8, 1)),
        ("stealthy", (6, 4, 7, 7, 8, 1)),
        ("large signature", (6, 4, 5, 7, 8, 1)),
        ("heavy armor", (6, 4, 6, 8, 8, 1)),
        ("reduced armor", (6, 4, 6, 6, 8, 1)),
        ("improved structure", (6, 4, 6, 7, 9, 1)),
        ("fragile", (6, 4, 6, 7, 7, 1)),
        ("support", (6, 4, 6, 7, 8, 2)),
        ("undercrewed", (6, 4, 6, 7, 8, 0)),
    ],
)
def test_a_perk_or_flaw_changes_one_figure_of_a_cruiser(trait, row):
    assert figures("cruiser", trait) == row


@pytest.mark.rule("brikspace.perk.cargo")
def test_cargo_doubles_missiles_torpedoes_and_the_bay_but_not_bombs_or_parties():
    gear = ("anti-fighter missile", "mine", "bomb launcher", "assault ram", "landing bay")
    craft = built("cruiser", *gear, traits=["cargo"])
    assert [part.ammo for part in craft.parts[:3]] == [36, 24, 8]
    assert (craft.capacity, len(craft.parties)) == (12, 3)


@pytest.mark.rule("brikspace.design.slots")
@pytest.mark.parametrize(
    "weapon", ["gauss cannon", "light missile", "mine", "light emp", "battle ram"]
)
def test_every_kind_of_weapon_takes_one_slot_and_an_ability_none(weapon):
    assert faults("frigate") == faults("frigate", weapon, weapon, "ecm") == set()
    assert faults("frigate", weapon, weapon, "light laser") == {"design.slots"}


@pytest.mark.rule(
    "brikspace.design.trait-limit",
    "brikspace.design.trait-balance",
    "brikspace.design.trait-repeat",
)
@pytest.mark.parametrize(
    ("traits", "rules"),
    [
        ("fast, assault, heavy, fragile", set()),
        ("fast, assault, cargo, heavy, fragile, undercrewed", {"design.trait-limit"}),
        ("fast", {"design.trait-balance"}),
        ("fast, heavy, fragile", {"design.trait-balance"}),
        ("fast, fast, heavy, fragile", {"design.trait-repeat"}),
        ("fast, cargo, heavy, heavy", {"design.trait-repeat"}),
    ],
)
def test_up_to_two_different_perks_and_as_many_flaws(traits, rules):
    assert faults("cruiser", traits=traits.split(", ")) == rules


@pytest.mark.rule("brikspace.design.trait-row")
def test_only_a_perk_and_flaw_of_one_row_clash():
    rows = {
        "fast": "slow",
        "auxiliary maneuvering jets": "heavy",
        "heavy armor": "reduced armor",
        "improved structure": "fragile",
        "assault": "underpowered",
        "support": "undercrewed",
        "stealthy": "large signature",
    }
    for perk in (*rows, "cargo"):
        for flaw in rows.values():
            clash = {"design.trait-row"} if rows.get(perk) == flaw else set()
            assert faults("cruiser", traits=[perk, flaw]) == clash


@pytest.mark.rule("brikspace.design.minimum-hit-points")
def test_a_fighter_may_be_unarmed_but_not_fragile():
    assert faults("fighter", traits=["fast", "fragile"]) == {"design.minimum-hit-points"}
    assert not faults("fighter", traits=["fast", "underpowered"])


@pytest.mark.rule("brikspace.design.ability-repeat")
def test_two_abilities_must_differ():
    assert not faults("cruiser", "ecm", "boost", traits=["support", "slow"])
    assert faults("cruiser", "ecm", "ECM", traits=["support", "slow"]) == {"design.ability-repeat"}


@pytest.mark.rule("brikspace.design.fighter-weapons")
def test_what_fits_a_fighter():
    for weapon in (*GUNS, *MISSILES, *TORPEDOES, *SPECIALS):
        fits = weapon in (*GUNS[:4], "anti-fighter missile", *SPECIALS)
        assert faults("fighter", weapon) == (set() if fits else {"design.fighter-weapons"})
        assert not faults("frigate", weapon)


@pytest.mark.rule("brikspace.design.gun-mount", "brikspace.design.fixed-only")
@pytest.mark.parametrize("gun", [*GUNS, "light emp", "derpcannon"])
def test_gun_mounts(gun):
    fixed = gun in ("spinal mass driver", "heavy plasma cannon")
    assert not faults("frigate", (gun, "fixed"))
    for turret in ("360", "180 front", "180 rear", "180 left", "180 right"):
        assert faults("frigate", (gun, turret)) == ({"design.fixed-only"} if fixed else set())
    assert faults("frigate", (gun, "left")) == {
        "design.fixed-only" if fixed else "design.gun-mount"
    }
    assert built("frigate", gun).parts[0].mount == ("fixed" if fixed else "360")


@pytest.mark.rule("brikspace.design.launcher-mount")
def test_a_launcher_points_one_of_four_ways():
    for way in ("front", "rear", "left", "right"):
        assert not faults("frigate", ("light missile", way))
    for way in ("360", "180 left", "45"):
        assert faults("frigate", ("light missile", way)) == {"design.launcher-mount"}


@pytest.mark.parametrize(
    ("weapon", "typed", "mount"),
    [
        ("heavy laser", "Turret", "360"),
        ("heavy laser", "360 degrees", "360"),
        ("heavy laser", "180°", "180 front"),
        ("heavy laser", "Left 180", "180 left"),
        ("heavy laser", "180-degree turret, aft", "180 rear"),
        ("heavy laser", "Fixed Forward", "fixed"),
        ("spinal mass driver", "forward", "fixed"),
        ("light missile", "Port", "left"),
        ("light missile", "fixed forward", "front"),
    ],
)
def test_a_mount_is_read_as_people_word_it(weapon, typed, mount):
    assert built("frigate", (weapon, typed)).parts[0].mount == mount


@pytest.mark.parametrize("typed", ["front", "fixed rear", "180 left right", "90", "?"])
def test_a_mount_that_is_unclear_or_impossible_is_not_guessed_at(typed):
    assert faults("frigate", ("heavy laser", typed)) == {"design.gun-mount"}


@pytest.mark.rule("brikspace.design.ammo")
@pytest.mark.parametrize(("kind", "number"), [("frigate", 1), ("cruiser", 2), ("mothership", 4)])
def test_each_launcher_has_a_full_magazine_of_its_own(kind, number):
    craft = built(kind, "heavy missile", "heavy missile", "heavy torpedo", "bomb launcher")
    assert [part.ammo for part in craft.parts] == [4 * number, 4 * number, 3 * number, 4 * number]


@pytest.mark.rule("brikspace.setup.fleet-size")
@pytest.mark.parametrize(
    ("ships", "legal"), [(1, False), (2, False), (3, True), (9, True), (10, False)]
)
def test_a_fleet_has_three_to_nine_ships_unless_an_option_says_otherwise(ships, legal):
    fleet = Unit("frigate", count=ships)
    assert broken(fleet) == (set() if legal else {"setup.fleet-size"})
    assert not broken(fleet, **{"brikspace.setup.fleet-size": {"least": 1, "most": 10}})


@pytest.mark.rule("brikspace.setup.fleet-size")
def test_docked_craft_do_not_count_towards_a_fleet():
    carrier = unit("Aerie", "mothership", "landing bay", carries=[Unit("fighter", count=12)])
    assert broken(carrier) == {"setup.fleet-size"}
    assert not broken(carrier, Unit("fighter", count=8))


@pytest.mark.rule("brikspace.setup.class-limits")
@pytest.mark.parametrize(("kind", "most"), [("mothership", 1), ("battleship", 2), ("cruiser", 3)])
def test_the_big_classes_are_capped(kind, most):
    escorts, too_many = Unit("fighter", count=2), Unit(kind, count=most + 1)
    assert not broken(Unit(kind, count=most), escorts)
    assert broken(too_many, escorts) == broken(Unit(kind, count=most), Unit(kind), escorts)
    assert broken(too_many, escorts) == {"setup.class-limits"}
    assert not broken(too_many, escorts, **{f"brikspace.setup.class-limits.{kind}": most + 1})


@pytest.mark.rule("brikspace.bay.load", "brikspace.ability.landing-bay")
@pytest.mark.parametrize(
    ("kind", "room"), [("fighter", 0), ("frigate", 3), ("cruiser", 6), ("mothership", 12)]
)
def test_a_bay_holds_three_fighters_or_pods_for_each_class_number(kind, room):
    load = [Unit("pod" if n % 2 else "fighter") for n in range(room + 1)]
    assert not faults(kind, "landing bay", carries=load[:room])
    assert faults(kind, "landing bay", carries=load) == {"bay.load"}


@pytest.mark.rule("brikspace.bay.load", "brikspace.torpedo-use.no-hangar")
def test_a_bay_holds_only_legal_fighters_and_pods():
    assert faults("cruiser", carries=[Unit("fighter")]) == {"bay.load"}
    assert faults("cruiser", "landing bay", carries=[Unit("frigate")]) == {"bay.load"}
    overgunned = unit("Wasp", "fighter", "heavy laser")
    assert faults("cruiser", "landing bay", carries=[overgunned]) == {"design.fighter-weapons"}
    with pytest.raises(BadInput, match="torpedo"):
        faults("cruiser", "landing bay", carries=[Unit("standard torpedo")])


@pytest.mark.rule("brikspace.pod.boarding-pod", "brikspace.pod.party")
def test_a_pod_starts_unarmed_in_a_bay():
    assert broken(Unit("pod"), Unit("frigate", count=3)) == {"pod.party"}
    armed = unit("Pod", "pod", "light laser")
    assert faults("cruiser", "landing bay", carries=[armed]) == {"pod.boarding-pod"}


def test_the_builder_knows_the_other_names_of_things():
    rules = TITLE.tables.resolve()
    typed = unit(
        "Ajax", "cruiser", "hangar", "point defence", traits=["jets"], carries=[Unit("pod")]
    )
    (ajax,) = respelled(Force("brikspace", units=(typed,)), TITLE.catalogue.offer(rules)).units
    assert [each.name for each in ajax.gear] == ["landing bay", "point defense grid"]
    assert (ajax.traits, ajax.carries[0].type) == (("auxiliary maneuvering jets",), "boarding pod")


def test_a_new_ship_starts_with_the_catalogues_own_names():
    offer = TITLE.catalogue.offer(TITLE.tables.resolve())
    force = Force("brikspace", units=tuple(each.starter for each in offer.types))
    assert respelled(force, offer) == force


@pytest.mark.rule("brikspace.pod.boarding-pod")
def test_a_pod_takes_no_perks_or_flaws():
    pod = unit("Pod", "pod", traits=["fast", "heavy"])
    assert faults("frigate", "landing bay", carries=[pod]) == {"pod.boarding-pod"}
