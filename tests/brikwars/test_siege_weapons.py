"""Firing mounted weapons (§ 6.1 to 6.3). A Small vehicle has Power 4, and a Trooper Skill 1d6."""

import pytest

from tests.brikwars.garage import component, machine, part, vehicle
from tests.brikwars.kit import (
    END,
    asked,
    attack,
    battle,
    box,
    facts,
    fig,
    move,
    order,
    play,
    profile,
    refresh,
    refusal,
    rolls,
    script,
    state,
    unrolled,
    volley,
    wall,
)
from wartable.forces import Gear
from wartable.games.brikwars.belongings import mark_item
from wartable.games.brikwars.buildings.erecting import erect
from wartable.games.brikwars.buildings.plans import Fixture, Plan, Story, rectangle
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow import states
from wartable.games.brikwars.pieces import STORY, Feature, Mark
from wartable.games.brikwars.siege.firing import broadside
from wartable.tabletop import Polygon

ARC, OPERATOR = "brikwars.siege.arc", "brikwars.siege.operator"
DONE = "brikwars.turn.activation"
MISS = 1
SCREEN = [wall((15, 5), (15, 15), height=12)]


def tank(*gear, foes=((20, 10),), friends=(), rules=None, start=None, driver="trooper", **design):
    """A1 drives AV1, which is at (10, 10) and faces east. An idle Trooper keeps the turn open."""
    blue = [fig(*at) for at in foes]
    game = battle(
        [fig(2, 2, type=driver), *friends, fig(2, 34)], blue, rules=rules, **(start or {})
    )
    vehicle(game, 10, 10, *gear, **{"crew": "A1"} | design)
    return game


def weapons(game, unit="A1"):
    return {key for key, salvo in profile(game, unit).salvos.items() if salvo.modes[0].post}


def miss(game, weapon, target="B1", unit="A1", shots=1):
    return play(script(game, *[MISS] * shots), attack(unit, weapon, target))


def roof(game, x, y):
    corners = (x - 2, y - 2), (x + 2, y - 2), (x + 2, y + 2), (x - 2, y + 2)
    name = game.battlefield.add(Feature("Roof", Polygon(corners), STORY + 0.1, base=STORY))
    refresh(game)
    return name


class Spotter(Trait):
    """Stands in for a Scout that has tagged B1."""

    name = "test-spotter"
    rule = "brikwars.siege.mortar"
    universal = True
    theme = "test-spotter"

    def tagged(self, battle, seat):
        return ["B1"]


@pytest.mark.rule("brikwars.siege.guns-table")
def test_a_laser_explodes_and_never_runs_out():
    game = tank("mk1-laser", foes=((20, 10), (20, 11.5), (40, 30)))
    play(script(game, 2, 2, 2), attack("A1", "mk1-laser", "B1"))
    assert (state(game, "B1"), state(game, "B2")) == ("dead", "dead")
    assert "mk1-laser" in weapons(play(game, END, END))
    assert miss(game, "mk1-laser", (25, 10)).battlefield.activation("A1").attacks == 1


@pytest.mark.rule("brikwars.siege.guns-table")
def test_a_laser_fires_straight_and_bursts_on_cover():
    game = tank("mk1-laser", start={"walls": SCREEN})
    assert "Bursts on" in facts(game, attack("A1", "mk1-laser", "B1"))


@pytest.mark.rule("brikwars.siege.operator")
def test_range_and_sight_are_the_weapons_not_the_gunners():
    game = tank(part("mk1-laser", forward=1), foes=((31.5, 10), (31.6, 12)), places=["enclosed"])
    seen = facts(game, attack("A1", "mk1-laser", "B1"))
    assert seen["Attack Roll"].value == '1d6 against UR 2, at 20"'
    assert "Unseen target" not in seen
    assert refusal(game, attack("A1", "mk1-laser", "B2")) == "brikwars.attack.sequence"


@pytest.mark.rule("brikwars.siege.arc")
def test_a_fixed_weapon_covers_45_degrees_each_way():
    foes = (20, 20), (15, 15.1), (10, 20)
    game = tank("mk1-mortar", part("mk1-laser", bearing=90), foes=foes)
    assert facts(game, attack("A1", "mk1-mortar", "B1"))
    assert refusal(game, attack("A1", "mk1-mortar", "B2")) == ARC
    assert facts(game, attack("A1", "mk1-laser", "B3"))
    assert refusal(game, attack("A1", "mk1-laser", (20, 10))) == ARC


@pytest.mark.rule("brikwars.siege.arc")
@pytest.mark.rule("brikwars.siege.turret")
def test_only_a_hinge_reaches_what_is_steeply_above():
    tower = {"terrain": [box(13, 9, 15, 11, height=24)]}
    game = tank("mk1-laser", part("mk2-laser", hinge=True), foes=((13.5, 10),), start=tower)
    assert refusal(game, attack("A1", "mk1-laser", "B1")) == ARC
    assert facts(game, attack("A1", "mk2-laser", "B1"))


@pytest.mark.rule("brikwars.siege.turret")
def test_a_turret_turns_its_whole_group_at_no_cost():
    guns = part("mk1-laser", turret=True, group=1), part("mk2-laser", group=1), "mk1-mortar"
    game = miss(tank(*guns, foes=((10, 20),)), "mk2-laser")
    kinds = "mk1-laser", "mk2-laser", "mk1-mortar"
    ways = [component(game, "AV1", it).mount.bearing for it in kinds]
    assert ways == [90, 90, 0]


@pytest.mark.rule("brikwars.siege.operator")
def test_a_gunner_fires_all_it_controls_once_each_at_one_target():
    game = tank("mk1-laser", "mk1-laser", "mk1-warhead", foes=((20, 10), (20, 15)), driver="pilot")
    miss(game, "all-guns", shots=2)
    assert [label for label, _ in rolls(game)] == ["Attack Roll"] * 2
    assert refusal(game, attack("A1", "mk1-laser-2", "B1")) == OPERATOR
    assert refusal(game, attack("A1", "mk1-warhead", "B2")) == "brikwars.attack.allowance"
    assert not unrolled(miss(game, "mk1-warhead"))
    assert refusal(game, attack("A1", "mk1-laser", "B1")) == DONE


@pytest.mark.rule("brikwars.siege.operator")
def test_a_broadside_leaves_out_the_other_side():
    guns = [part("mk1-laser", bearing=way) for way in (90, 90, 270)]
    game = tank(*guns, foes=((10, 20),))
    assert refusal(game, attack("A1", "all-guns", "B1")) == ARC
    assert len(broadside(game.battlefield, "A1", "B1")) == 2
    assert not unrolled(miss(game, "all-guns-90", shots=2))


@pytest.mark.rule("brikwars.siege.operator")
def test_hand_control_reaches_one_inch():
    game = tank("mounted-revolver", friends=[fig(10, 11.5), fig(10, 8.4)])
    assert weapons(game, "A2")
    assert not weapons(game, "A3")
    miss(game, "mounted-revolver", (14, 10), "A2")
    assert refusal(game, attack("A1", "mounted-revolver", (14, 10))) == OPERATOR


@pytest.mark.rule("brikwars.siege.operator")
def test_nobody_fires_both_by_hand_and_remotely():
    game = tank("mk1-laser", "mk1-laser")
    vehicle(game, 10, 11.5, "mk2-laser")
    miss(game, "mk1-laser")
    assert refusal(game, attack("A1", "mk2-laser", "B1")) == OPERATOR
    assert not unrolled(miss(play(game, END, END), "mk2-laser"))


@pytest.mark.rule("brikwars.siege.operator")
def test_two_gunners_in_a_volley_cannot_fire_one_weapon_twice():
    game = tank("mk1-laser", "mk2-laser", friends=[fig(10, 11.5)])
    same = volley("B1", "A1", "A2", A1="mk1-laser", A2="all-guns")
    assert unrolled(play(script(game, MISS, MISS, MISS), same))
    play(game, END, END)
    game._machine.dice.faces.clear()
    apart = volley("B1", "A1", "A2", A1="mk1-laser", A2="mk2-laser")
    assert not unrolled(play(script(game, MISS, MISS), apart))


@pytest.mark.rule("brikwars.siege.operator")
def test_opportunity_fire_goes_by_the_weapons_arc():
    game = tank(part("mk1-laser", bearing=90), foes=((20, 10), (10, 25)), places=["enclosed"])
    play(game, END, move("B1", 22, 10))
    assert asked(game) == (1, "orders")
    play(game, move("B2", 12, 25))
    assert asked(game) == (0, "opportunity")
    assert state(play(script(game, 6, 5), {"action": "all"}), "B2") == "dead"


@pytest.mark.rule("brikwars.siege.operator")
def test_a_siege_miss_strays_three_inches_a_point():
    game = tank("mk1-mortar", rules={"brikwars.ranged.near-miss": True})
    play(script(game, 3), attack("A1", "mk1-mortar", "B1"))
    assert 'within 6"' in game.decision.prompt


@pytest.mark.rule("brikwars.siege.commandeer")
def test_an_enemy_fires_a_weapon_only_while_it_is_unmanned():
    manned = play(tank("mk1-laser", foes=((10, 11.5),)), END)
    assert not weapons(manned, "B1")
    left = play(tank("mk1-laser", foes=((10, 11.5),), crew=()), END)
    assert not unrolled(miss(left, "mk1-laser", (20, 10), "B1"))


@pytest.mark.rule("brikwars.siege.commandeer")
def test_whoever_sits_at_the_only_manned_controls_owns_the_vehicle():
    game = tank(part("mk1-laser", forward=1), crew="B1")
    assert machine(game, "AV1").seat == 1
    assert profile(game, "B1").salvos["mk1-laser"].modes[0].post.remote


@pytest.mark.rule("brikwars.siege.power")
@pytest.mark.rule("brikwars.equipment.power-pack")
def test_power_packs_add_up_and_take_an_inch_each():
    game = tank("mk3-laser", friends=[fig(10, 11.5, "power-pack", "power-pack")])
    laser, shot = component(game, "AV1", "mk3-laser").id, attack("A1", "mk3-laser", "B1")
    assert (profile(game, "A2").power, profile(game, "A2").allowance) == (1, 3)
    play(game, order("A2", "attach-pack", device=laser))
    assert refusal(game, shot) == "brikwars.siege.power"
    play(game, order("A2", "attach-pack", device=laser))
    assert facts(game, shot)
    assert profile(game, "AV1").drive.penalty >= 1 + 2
    play(game, order("A2", "detach-pack", device=laser))
    assert refusal(game, shot) == "brikwars.siege.power"
    assert game.battlefield.activation("A2").spent == 3
    assert len(profile(game, "A2").having("power-pack")) == 1


@pytest.mark.rule("brikwars.siege.mounting-cost")
def test_a_mounted_troop_weapon_keeps_its_figures_and_needs_no_hands():
    held = battle([fig(1, 1, "machine-gun")]).battlefield.profile("A1").salvos
    game = battle([fig(2, 2, "shield", "knife")])
    vehicle(game, 10, 10, "mounted-machine-gun", crew="A1", engine=False)
    for key in ("machine-gun", "machine-gun-auto"):
        ours, theirs = profile(game, "A1").salvos[f"mounted-{key}"].modes, held[key].modes
        assert [(it.ur, it.reach, it.parts) for it in ours] == [
            (it.ur, it.reach, it.parts) for it in theirs
        ]


@pytest.mark.rule("brikwars.siege.mortar")
def test_a_mortar_lobs_over_a_wall_at_minus_five_unless_the_target_is_tagged():
    game, shot = tank("mk1-mortar", start={"walls": SCREEN}), attack("A1", "mk1-mortar", "B1")
    seen = facts(game, shot)
    assert (seen["Unseen target"].value, "Bursts on" in seen) == ("−5", False)
    game.battlefield.bring_in(Spotter.theme)
    assert facts(refresh(game), shot)["Hit"].chance == pytest.approx(2 / 6)
    assert state(play(script(game, 5, 6), shot), "B1") == "dead"


@pytest.mark.rule("brikwars.siege.mortar")
def test_a_mortar_that_cannot_elevate_has_half_range_and_fires_straight():
    game = tank("mk1-mortar", foes=((20.5, 10), (20.6, 12)), start={"walls": SCREEN})
    roof(game, 10, 10)
    assert "Bursts on" in facts(game, attack("A1", "mk1-mortar", "B1"))
    assert refusal(game, attack("A1", "mk1-mortar", "B2")) == "brikwars.attack.sequence"
    frozen = tank(part("mk1-mortar", turret=True))
    frozen.battlefield.mark("AV1", Mark(states.ENGINE_EJECTED))
    modes = [it for it in profile(refresh(frozen), "A1").modes if it.post and it.post.ready]
    assert [(it.reach, it.arcs, it.post.remote) for it in modes] == [(10, False, False)]


@pytest.mark.rule("brikwars.siege.mortar")
def test_a_lobbed_shot_strikes_the_roof_over_its_target():
    game = tank("mk1-mortar")
    roof(game, 20, 10)
    assert facts(game, attack("A1", "mk1-mortar", "B1"))["Bursts on"].value == "Roof"


@pytest.mark.rule("brikwars.siege.reload")
@pytest.mark.parametrize(
    ("rules", "engine", "slow"),
    [(None, True, False), ({"brikwars.siege.reload": True}, True, True), (None, False, True)],
)
def test_a_mortar_is_reloaded_under_the_option_or_with_no_engine(rules, engine, slow):
    game = tank("mk1-mortar", rules=rules, engine=engine, friends=[fig(10, 11.5)])
    shot = attack("A1", "mk1-mortar", "B1")
    play(miss(game, "mk1-mortar"), END, END)
    if slow:
        assert refusal(game, shot) == "brikwars.siege.reload"
        play(game, order("A2", "load-weapon", weapon=component(game, "AV1", "mortar").id))
        assert refusal(game, attack("A2", "mk1-mortar", "B1")) == DONE
    assert facts(game, shot)


@pytest.mark.rule("brikwars.siege.explosives-table")
def test_a_missile_is_used_once_and_its_penalty_goes_with_it():
    game = tank("mk2-warhead", "mk2-warhead", "mk2-warhead")
    before = profile(game, "AV1").drive.penalty
    miss(game, "mk2-warhead")
    assert profile(game, "AV1").drive.penalty == before - 1
    assert not weapons(miss(game, "all-mk2-warhead", shots=2))


@pytest.mark.rule("brikwars.siege.explosives-table")
def test_a_missile_arcs_only_at_a_tagged_target():
    game = tank("mk1-warhead", foes=((20, 10), (20, 12)), start={"walls": SCREEN})
    assert "Bursts on" in facts(game, attack("A1", "mk1-warhead", "B1"))
    game.battlefield.bring_in(Spotter.theme)
    assert "Bursts on" not in facts(refresh(game), attack("A1", "mk1-warhead-guided", "B1"))
    rule = refusal(game, attack("A1", "mk1-warhead-guided", "B2"))
    assert rule == "brikwars.siege.explosives-table"


@pytest.mark.rule("brikwars.siege.cannonball")
def test_a_mounted_cannon_eats_balls_and_takes_two_loaders():
    balls, loaders = ["siege-cannonball"] * 2, [fig(10, 11.5), fig(10, 8.5)]
    game, shot = (
        tank("mounted-cannon", *balls, friends=loaders),
        attack("A1", "mounted-cannon", "B1"),
    )
    assert facts(game, shot)["Damage"].value == "1d10+3 concussion against Armor 5"
    cannon = component(game, "AV1", "mounted-cannon").id
    for _ in balls:
        play(miss(game, "mounted-cannon"), END, END, order("A2", "load-weapon", weapon=cannon))
        assert refusal(game, shot) == "brikwars.siege.reload"
        play(game, order("A3", "load-weapon", weapon=cannon))
    assert refusal(game, shot) == "brikwars.siege.cannonball"


@pytest.mark.rule("brikwars.siege.mounting-cost")
def test_a_mounted_bazooka_is_loaded_with_a_carried_round():
    game = tank("mounted-bazooka", friends=[fig(10, 11.5, "mk2-grenade")])
    bazooka = component(game, "AV1", "mounted-bazooka").id
    play(game, order("A2", "load-weapon", weapon=bazooka, round="mk2-grenade"))
    seen = facts(game, attack("A1", "mounted-bazooka-launched", "B1"))
    assert seen["Damage"].value.startswith("1d10+6")
    assert not weapons(miss(game, "mounted-bazooka-launched"))


@pytest.mark.rule("brikwars.siege.bomb")
def test_a_bomb_falls_within_an_inch_of_anywhere_on_the_move():
    foes = (15, 11.5), (15, 8.4), (30, 10)
    parked = tank("mk1-siege-bomb", chassis="flyer")
    assert refusal(parked, attack("A1", "mk1-siege-bomb", (11, 10))) == "brikwars.siege.bomb"
    game = tank("mk1-siege-bomb", foes=foes, chassis="flyer", speed=12)
    game.battlefield.change("AV1", aloft=True)
    game.battlefield.relocate("AV1", (10, 10), STORY)
    play(refresh(game), order("A1", "drive", speed=12))
    for foe in ("B2", "B3"):
        assert refusal(game, attack("A1", "mk1-siege-bomb", foe)) == "brikwars.siege.bomb"
    drop = attack("A1", "mk1-siege-bomb", "B1")
    assert facts(game, drop)["Hit"].chance == pytest.approx(2 / 6)  # UR 3, less 2 for 12".
    assert state(play(script(game, 5, 3), drop), "B1") == "dead"
    assert not profile(game, "AV1").having("siege-bomb")


@pytest.mark.rule("brikwars.ker-pow.subsystem-damaged")
def test_damage_to_a_weapon_and_its_controls_tells_on_its_shots():
    game = tank(part("mk2-laser", forward=5))
    for kind in ("mk2-laser", "controls"):
        mark_item(game.battlefield, "AV1", component(game, "AV1", kind), Mark(states.DAMAGED))
    mode = profile(refresh(game), "A1").salvos["mk2-laser"].modes[0]
    assert (mode.ur, mode.reach, mode.parts[0].times) == (6, 10, 0.5)


@pytest.mark.rule("brikwars.siege.commandeer")
def test_a_gun_set_into_a_wall_is_worked_from_inside_by_whoever_shows_up():
    game = battle([fig(12, 10)], [fig(25, 10)])
    plan = Plan(
        "Fort", (Story(rectangle(6, 4)),), 2, fixtures=(Fixture(Gear("mk1 laser"), at=(3, 0)),)
    )
    erect(game.battlefield, plan, (10, 10), 0, seat=1, tl=5)
    seen = facts(refresh(game), attack("A1", "mk1-laser", "B1"))
    assert (seen["Hit"].chance, "Bursts on" in seen) == (pytest.approx(5 / 6), False)
