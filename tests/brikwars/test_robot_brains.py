"""Robot Brains (§ RV.4.1).

The robot is a Small Ground Vehicle, 2" long, with a top speed of 14" and an acceleration of 7".
"""

import pytest
from msgspec.structs import replace

from tests.brikwars.armies import army, broken, deployed, made, mustered, trooper, verdict, zone
from tests.brikwars.base_kit import BANK, base, cited, door_of, fixture, run, settle
from tests.brikwars.garage import component, machine, part, vehicle
from tests.brikwars.kit import (
    END,
    alter,
    asked,
    at,
    attack,
    battle,
    facts,
    fig,
    move,
    order,
    play,
    profile,
    refresh,
    refusal,
    rolls,
    transcript,
    unit,
    wall,
)
from wartable import loads
from wartable.engine import BadInput
from wartable.games.brikwars.belongings import mark_item
from wartable.games.brikwars.buildings.doors import is_open
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.crew.aboard import driver_of, embark
from wartable.games.brikwars.driving.speed import speed_of
from wartable.games.brikwars.kerpow.states import DAMAGED, DISABLED
from wartable.games.brikwars.pieces import Item, Mark
from wartable.games.brikwars.presenter.wording import captions
from wartable.games.brikwars.robots.brain import brains, minds, wake
from wartable.games.brikwars.robots.program import (
    Instruction,
    instruction_of,
    kamikaze,
    program_of,
    spoken_to,
)
from wartable.games.brikwars.siege.firing import broadside

ZERO = {"brikwars.drive.inertia": "zero"}
LASER = part("mk1-laser", turret=True)
"""Its Range is 20"."""
PISTOL = part("mounted-gyro-pistol", turret=True)
MISSES = [1] * 10
HOLD = (Instruction(),)
FIRE = Instruction("enemy in range", "attack")
SPARE = fig(2, 2)


def robot(game, x, y, *gear, program=None, drives=True, skill=1, **more):
    """Its Brain is at its stern. Returns the ids of the machine and of its mind."""
    lines = kamikaze(game.battlefield.rules) if program is None else program
    changes = {"skill": skill} | ({"drives": 1} if drives else {})
    brain = replace(
        part("robot-brain", changes=changes, forward=-1),
        contents=tuple(each.item() for each in lines),
    )
    name = vehicle(game, x, y, brain, *gear, **more)
    wake(game.battlefield, name)
    refresh(game)
    return name, minds(game.battlefield)[-1]


def think(mind):
    return order(mind, "run-program")


def shots(game):
    return [line for line in transcript(game) if " fires at " in line]


def program(game):
    return [each.do for each in program_of(brains(game.battlefield)[0].item)]


def told(game):
    return spoken_to(brains(game.battlefield)[0].item)


def buggy(*gear):
    return {"type": "ground", "spec": {"length": 10, "width": 8}, "gear": list(gear)}


def price(*gear, entry=buggy):
    return verdict(entry(*gear)).cost - verdict(entry()).cost


@pytest.mark.rule("brikwars.robot.brain")
def test_a_brain_costs_three_a_die_and_the_class_number_if_it_drives():
    """80 dots is Medium, which is Class 3."""
    assert price(made("robot brain", skill=2)) == 6
    assert price(made("robot brain", skill=2, drives=True)) == 9


@pytest.mark.rule("brikwars.robot.brain")
def test_a_brain_needs_teklevel_four():
    assert broken(trooper(), buggy("robot brain"), tl=4) == []
    assert broken(trooper(), buggy("robot brain"), tl=3) == ["brikwars.robot.brain"]


@pytest.mark.rule("brikwars.robot.brain")
def test_a_brain_fires_all_its_weapons_at_one_target_with_its_own_skill():
    game = battle([SPARE], [fig(16, 18), fig(10, 25)], dice=MISSES)
    _, mind = robot(game, 10, 18, LASER, PISTOL, program=[FIRE], skill=2)
    play(game, think(mind))
    assert rolls(game) == [("Attack Roll", (6, 6))] * 2
    assert all("B1" in line for line in shots(game))
    refusal(game, think(mind))


@pytest.mark.rule("brikwars.robot.brain")
@pytest.mark.parametrize("drives", [True, False])
def test_only_a_brain_that_drives_is_the_pilot_and_keeps_its_team_alive(drives):
    game = battle([SPARE])
    name, mind = robot(game, 10, 18, program=HOLD, drives=drives)
    assert driver_of(game.battlefield, name) == (mind if drives else "")
    run(game, Destroy("A1"))
    if not game.over:
        game.answer(END)
    assert game.over != drives


@pytest.mark.rule("brikwars.robot.brain")
def test_a_gunner_brain_serves_a_minifig_driver():
    game = battle([SPARE], [fig(30, 18)], dice=MISSES)
    name, _ = robot(game, 5, 18, LASER, drives=False, crew="A1")
    play(game, order("A1", "drive", speed=6), END)
    assert at(game, name) == (11, 18)
    assert len(shots(game)) == 1


@pytest.mark.rule("brikwars.robot.brain")
def test_a_gunner_brain_waits_for_its_vehicle_to_move():
    game = battle([SPARE], [fig(30, 18)], dice=MISSES)
    name, mind = robot(game, 5, 18, LASER, drives=False, crew="A1", speed=6)
    refusal(game, think(mind))
    game.answer(END)
    assert (at(game, name), len(shots(game))) == ((11, 18), 1)


@pytest.mark.rule("brikwars.robot.brain")
def test_a_robots_brain_pays_for_each_system_that_it_runs():
    entry = {"type": "robot", "gear": ["ground propulsion", "hover propulsion"]}

    def extra(**wiring):
        wired = entry | {"gear": [*entry["gear"], made("robot brain", **wiring)]}
        return verdict(wired).cost - verdict(entry).cost - 3

    assert extra() == 0
    assert 0 < extra(ground=True) < extra(drives=True) == extra(ground=True) + extra(hover=True)


@pytest.mark.rule("brikwars.robot.brain")
def test_a_brain_is_a_component_and_goes_with_its_machine():
    game = battle([SPARE, fig(14, 18, "gyro-pistol")], dice=None)
    name, mind = robot(game, 10, 18, program=HOLD, seat=1)
    assert refusal(game, attack("A2", "gyro-pistol", mind)) == "brikwars.robot.brain"
    mark_item(game.battlefield, name, component(game, name, "brain"), Mark(DISABLED))
    assert not driver_of(game.battlefield, name)
    run(game, Destroy(name))
    assert mind not in game.battlefield.units


@pytest.mark.rule("brikwars.robot.brain")
def test_a_damaged_brain_doubles_its_weapons_ur_as_controls_do():
    game = battle([SPARE], [fig(20, 18)], dice=MISSES)
    name, _ = robot(game, 10, 18, LASER, program=[FIRE])
    mark_item(game.battlefield, name, component(game, name, "brain"), Mark(DAMAGED))
    game.answer(END)
    assert "against UR 4" in shots(game)[0]


@pytest.mark.rule("brikwars.robot.brain")
def test_a_brain_in_a_base_runs_what_has_a_console():
    game = battle([SPARE], [fig(34, 18)], dice=MISSES)
    lines = (
        made("instruction", when="enemy", within=15, do="shut"),
        made("instruction", do="attack"),
    )
    guns = made("mk1 laser", story=2, x=3, console=True), made("mk1 laser", story=2, x=3, y=2)
    fort = base(game, BANK, "robot brain", *lines, *guns, door={"console": True, "open": True})
    game.answer(END)
    assert not is_open(game.battlefield, door_of(game, fort))
    assert len(shots(game)) == 1


@pytest.mark.rule("brikwars.robot.program")
def test_the_first_movement_and_first_attack_that_apply_are_carried_out():
    game = battle([fig(10, 30)], [fig(30, 18)], rules=ZERO, dice=MISSES)
    lines = [
        Instruction("enemy", "withdraw", within=5),
        Instruction("no friend", "attack", whom="enemy"),
        Instruction("friend", "attack"),
        Instruction("enemy", "approach", distance=10),
        Instruction("always", "go to", x=2, y=2),
        FIRE,
    ]
    name, _ = robot(game, 10, 18, LASER, program=lines)
    game.answer(END)
    assert game.battlefield.gap(name, "B1") == pytest.approx(10, abs=0.02)
    assert [" at A1 " in line for line in shots(game)] == [True]


@pytest.mark.rule("brikwars.robot.program")
@pytest.mark.parametrize(
    ("line", "place"),
    [
        (Instruction("enemy", "withdraw"), (6, 18)),
        (Instruction("always", "go to", x=20, y=10), (20, 10)),
        (Instruction("no enemy", "go to", within=5, x=20, y=10), (20, 10)),
        (Instruction("no enemy", "go to", within=9, x=20, y=10), (20, 18)),
        (Instruction("enemy in range", "go to", x=20, y=10), (20, 18)),
        (Instruction("always", "hold"), (20, 18)),
    ],
)
def test_each_condition_and_movement(line, place):
    """It has no weapon, and the enemy is 8.5" off."""
    game = battle([SPARE], [fig(30, 18)], rules=ZERO)
    name, mind = robot(game, 20, 18, program=[line])
    game.answer(think(mind))
    assert game.battlefield.place(name) == pytest.approx(place, abs=0.01)


@pytest.mark.rule("brikwars.robot.program")
def test_with_inertia_it_speeds_up_and_brakes_to_arrive():
    """It can cover 21" in three turns, and then stop."""
    game = battle([SPARE])
    name, _ = robot(game, 5, 18, program=[Instruction("always", "go to", x=26, y=18)])
    game.answer(END)
    assert at(game, name) == (12, 18)
    play(game, *[END] * 6)
    assert game.battlefield.place(name) == pytest.approx((26, 18), abs=0.01)
    assert speed_of(game.battlefield, name) == 0


@pytest.mark.rule("brikwars.robot.program")
def test_it_drives_through_a_friend_in_its_way():
    game = battle([SPARE, fig(14, 18)], dice=None)
    robot(game, 10, 18, program=[Instruction("always", "go to", x=40, y=18)])
    game.answer(END)
    assert "brikwars.object.collision-speed" in cited(game)


@pytest.mark.rule("brikwars.robot.program")
def test_a_brain_takes_no_orders_and_everyone_can_read_it():
    game = battle([SPARE], [fig(20, 18)])
    _, mind = robot(game, 10, 18, LASER, program=[FIRE])
    assert refusal(game, order(mind, "drive", speed=3)) == "brikwars.robot.program"
    known = game.known_to(1).battlefield
    said = " ".join(captions(known, known.units[mind].marks))
    assert "If an enemy is in range, attack the nearest enemy" in said
    assert "B1" in facts(game, think(mind))["Attack, from here"].value


@pytest.mark.rule("brikwars.robot.program")
def test_with_phases_it_moves_before_the_combat_phase_and_fires_in_it():
    game = battle([SPARE], [fig(40, 18)], dice=MISSES, rules=ZERO | {"brikwars.turn.phases": True})
    name, _ = robot(game, 10, 18, LASER)
    game.answer(END)
    assert game.battlefield.place(name)[0] > 19
    assert not shots(game)
    game.answer(END)
    assert len(shots(game)) == 1


@pytest.mark.rule("brikwars.robot.program")
def test_a_program_in_a_force_file_is_data_that_survives_a_save():
    lines = (
        made("Instruction", when="No Enemy", within='12"', do="Go-To", across=9, down=9),
        "instruction",
    )
    red = army(buggy(made("robot brain", drives=True), *lines))
    sides = [zone(0, 0, 10, 36), zone(38, 0, 48, 36)]
    game = deployed(mustered(red, army(trooper()), sides=sides))
    (brain,) = brains(loads(game.dumps()).battlefield)
    assert program_of(brain.item) == [Instruction("no enemy", "go to", 12, x=9, y=9), Instruction()]
    assert brain.home == pytest.approx(game.battlefield.place(brain.machine), abs=0.001)


@pytest.mark.rule("brikwars.robot.program")
def test_what_is_not_an_instruction_is_refused():
    with pytest.raises(BadInput, match="print"):
        verdict(buggy("robot brain", made("instruction", do="print(1)")))
    assert broken(trooper(), buggy("instruction", "robot brain")) == ["brikwars.robot.program"]
    long = {"name": "instruction", "count": 101}
    assert broken(trooper(), buggy("robot brain", long)) == ["brikwars.robot.program"]
    with pytest.raises(BadInput, match="damaged"):
        instruction_of(Item(0, "instruction", changes=(("do", 99),)))


@pytest.mark.rule("brikwars.robot.sample-program")
def test_the_kamikaze_closes_to_its_shortest_range_and_attacks_the_nearest():
    game = battle([SPARE], [fig(35, 30), fig(26, 18)], rules=ZERO, dice=MISSES)
    name, _ = robot(game, 10, 18, LASER, PISTOL)
    reach = profile(game, name).having("mounted-gyro-pistol")[0][1].range
    game.answer(END)
    assert game.battlefield.place(name) == pytest.approx((25.5 - reach, 18), abs=0.02)
    assert [" at B2 " in line for line in shots(game)] == [True, True]


@pytest.mark.rule("brikwars.robot.sample-program")
@pytest.mark.parametrize(("x", "hunts"), [(44.5, True), (44.6, False)])
def test_beyond_forty_inches_it_keeps_a_friend_company(x, hunts):
    game = battle([fig(3, 6)], [fig(x, 18)], rules=ZERO)
    name, _ = robot(game, 3, 18, LASER)
    game.answer(END)
    if hunts:
        assert at(game, name) == (17, 18)
    else:
        assert game.battlefield.gap(name, "A1") == pytest.approx(5, abs=0.4)


@pytest.mark.rule("brikwars.robot.sample-program")
@pytest.mark.parametrize("scanner", [False, True])
def test_it_goes_home_unless_it_sees_or_scans_someone(scanner):
    screen = [wall((30, 0), (30, 36), height=12)]
    game = battle([fig(46, 2)], [fig(40, 18)], rules=ZERO, walls=screen)
    gear = [part("scanner", changes={"units": 5, "packs": 10})] * scanner
    name, mind = robot(game, 10, 18, *gear)
    game.battlefield.relocate(name, (20, 18), 0)
    refresh(game).answer(think(mind))
    assert (at(game, name) == (10, 18)) != scanner
    assert any("nearest enemy" in line for line in transcript(game)) == scanner


@pytest.mark.rule("brikwars.robot.sample-program")
def test_its_owner_breaks_a_tie():
    game = battle([SPARE], [fig(20, 14), fig(20, 22)], dice=MISSES)
    _, mind = robot(game, 10, 18, LASER, program=[FIRE])
    game.answer(think(mind))
    assert asked(game) == (0, "nearest")
    game.answer({"action": "pick", "piece": "B2"})
    assert [" at B2 " in line for line in shots(game)] == [True]


@pytest.mark.rule("brikwars.robot.sample-program")
def test_a_brain_bought_with_no_program_is_a_kamikaze():
    sides = [zone(0, 0, 10, 36), zone(38, 0, 48, 36)]
    game = deployed(mustered(army(trooper(), buggy("robot brain")), army(trooper()), sides=sides))
    assert program(game) == ["close in", "attack", "approach", "go home"]


def tell(unit, instruction, **more):
    return order(unit, "instruct", instruction=instruction, **more)


@pytest.mark.rule("brikwars.robot.spoken-order")
@pytest.mark.parametrize(("x", "seat", "heard"), [(3.5, 0, True), (3.4, 0, False), (5, 1, False)])
def test_a_friend_within_five_inches_speaks_for_free(x, seat, heard):
    game = battle([fig(x, 18)])
    robot(game, 10, 18, seat=seat)
    _ = game.answer(tell("A1", "hold")) if heard else refusal(game, tell("A1", "hold"))
    assert bool(told(game)) == heard
    assert game.battlefield.move_left("A1") == 5


@pytest.mark.rule("brikwars.robot.spoken-order")
def test_the_latest_order_outranks_the_program_until_it_is_done():
    game = battle([fig(10, 21)], rules=ZERO)
    name, _ = robot(game, 10, 18, program=[Instruction("always", "go home")])
    play(game, tell("A1", "hold"), tell("A1", "go to", to=[30, 18]), END)
    assert at(game, name) == (24, 18)
    play(game, END, END)
    assert (at(game, name), told(game)) == ((30, 18), None)
    play(game, END, END)
    assert at(game, name) == (16, 18)


@pytest.mark.rule("brikwars.robot.spoken-order")
def test_an_open_ended_order_lasts_until_it_is_stopped():
    game = battle([fig(10, 21)], rules=ZERO)
    name, _ = robot(game, 10, 18, program=[Instruction("always", "go to", x=20, y=18)])
    play(game, tell("A1", "hold"), END, END, END, END)
    assert at(game, name) == (10, 18)
    play(game, tell("A1", "stop"), END)
    assert at(game, name) == (20, 18)


@pytest.mark.rule("brikwars.robot.spoken-order")
def test_an_order_may_name_a_unit_and_ends_with_it():
    game = battle([fig(10, 21)], [fig(15, 10), fig(25, 18)], dice=MISSES)
    robot(game, 10, 18, LASER, program=[FIRE])
    play(game, tell("A1", "attack", whom="B2"), END)
    play(run(game, Destroy("B2")), END, END)
    assert [" at B2 " in line for line in shots(game)] == [True, False]
    assert told(game) is None


def override(unit, mind, how):
    return order(unit, "override", brain=mind, how=how)


@pytest.mark.rule("brikwars.robot.override")
@pytest.mark.parametrize(("x", "able"), [(7.5, True), (7.4, False), (11.6, False)])
def test_anyone_within_an_inch_of_it_gives_his_attack_to_switch_it_off(x, able):
    game = battle([fig(x, 18, "gyro-pistol"), SPARE], dice=MISSES)
    name, mind = robot(game, 10, 18, LASER, program=[FIRE], seat=1, facing=0)
    answer = override("A1", mind, "off")
    if able:
        game.answer(answer)
        assert refusal(game, attack("A1", "gyro-pistol", name)) == "brikwars.action.long"
    else:
        refusal(game, answer)
    play(game, END, END)
    assert bool(shots(game)) != able


@pytest.mark.rule("brikwars.robot.override")
@pytest.mark.parametrize(("kind", "able"), [("synthetik", True), ("riding-horse", False)])
def test_a_droid_can_switch_a_brain_off_and_a_horse_cannot(kind, able):
    game = battle([fig(7.5, 18, type=kind), fig(6, 20)], dice=MISSES)
    _, mind = robot(game, 10, 18, LASER, program=[FIRE], seat=1, facing=0)
    answer = override("A1", mind, "off")
    _ = game.answer(answer) if able else refusal(game, answer)
    play(game, END, END)
    assert bool(shots(game)) != able


@pytest.mark.rule("brikwars.robot.override")
def test_an_overridden_brain_serves_as_controls():
    game = battle([fig(8, 18), SPARE], [fig(30, 18)])
    gun = part("mk1-laser", turret=True, forward=1)
    name, mind = robot(game, 10, 18, gun, program=HOLD, seat=1, facing=0, controls=0)
    assert not broadside(game.battlefield, "A1", "B1")
    play(game, override("A1", mind, "controls"), END, END)
    assert broadside(game.battlefield, "A1", "B1")[0].mode.post.remote
    embark(game.battlefield, "A1", name)
    refresh(game).answer(order("A1", "drive", speed=5))
    assert (at(game, name), machine(game, name).seat) == ((15, 18), 0)


@pytest.mark.rule("brikwars.robot.override")
def test_a_boarder_commands_nothing_until_every_brain_is_silenced():
    game = battle([fig(8, 18), fig(8.2, 19), fig(4, 4), SPARE], [fig(30, 18)])
    spare = part("robot-brain", changes={"drives": 1}, forward=-1)
    name, _ = robot(
        game,
        10,
        18,
        part("mk1-laser", turret=True, forward=9),
        spare,
        program=HOLD,
        seat=1,
        facing=0,
    )
    embark(game.battlefield, "A3", name)
    first, second = minds(game.battlefield)
    refresh(game).answer(override("A1", first, "off"))
    assert (machine(game, name).seat, driver_of(game.battlefield, name)) == (1, second)
    assert not broadside(game.battlefield, "A3", "B1")
    game.answer(override("A2", second, "off"))
    assert (machine(game, name).seat, driver_of(game.battlefield, name)) == (0, "A3")
    assert broadside(game.battlefield, "A3", "B1")


@pytest.mark.rule("brikwars.robot.override")
def test_overriding_is_not_enough_while_its_owner_has_the_controls():
    game = battle([fig(8, 18), SPARE], [fig(30, 18)])
    name, mind = robot(game, 10, 18, program=HOLD, seat=1, facing=0, crew=["B1", "A1"])
    game.answer(override("A1", mind, "controls"))
    assert driver_of(game.battlefield, name) == "B1"


@pytest.mark.rule("brikwars.robot.override")
def test_a_bases_brain_keeps_its_guns_from_whoever_takes_their_consoles():
    game = battle([SPARE, fig(21, 18), fig(4, 4)], [fig(34, 18)])
    gear = BANK, "robot brain", "instruction", made("mk1 laser", story=2, x=3, console=True)
    base(game, *gear, seat=1)
    settle(alter(game, "A1", at=(22, 18), z=2.25))
    play(game, order("A1", "capture", computer=fixture(game, "gun")), END, END)
    assert not broadside(game.battlefield, "A1", "B1")
    game.answer(override("A2", minds(game.battlefield)[0], "off"))
    assert broadside(game.battlefield, "A1", "B1")


@pytest.mark.rule("brikwars.robot.override")
def test_every_brain_must_be_reachable():
    """The hull is 8 dots wide, so its middle line is 4 dots in, and an inch is 3."""
    assert broken(trooper(), buggy(made("robot brain", forward=3))) == []
    assert broken(trooper(), buggy(made("robot brain", forward=4))) == ["brikwars.robot.override"]
    assert broken(trooper(), buggy(made("robot brain", right=5))) == ["brikwars.robot.override"]


def hack(change, **more):
    return order("A1", "hack", change=change, **more)


def hacking(*gear, x=8, lines=(FIRE, *HOLD)):
    game = battle([fig(x, 18, *gear), SPARE])
    return game, *robot(game, 10, 18, program=lines, seat=1, facing=0)


@pytest.mark.rule("brikwars.robot.hack")
def test_the_tool_costs_five():
    assert verdict(trooper("RoboHack Tool")).cost == verdict(trooper()).cost + 5


@pytest.mark.rule("brikwars.robot.hack")
def test_a_turn_erases_any_instructions_or_adds_one():
    game, _, _ = hacking("robohack-tool")
    game.answer(hack("add", instruction="go home", line=2))
    assert program(game) == ["attack", "go home", "hold"]
    refusal(game, hack("erase", lines=[1]))
    refusal(game, move("A1", 7, 18))
    play(game, END, END, hack("erase", lines=[1, 3]))
    assert program(game) == ["go home"]


@pytest.mark.rule("brikwars.robot.hack")
def test_only_a_blank_brain_changes_sides():
    game, name, mind = hacking("robohack-tool")
    refusal(game, hack("convert"))
    play(game, hack("erase", lines=[1, 2]), END, END, hack("convert"))
    assert (unit(game, mind).seat, unit(game, mind).army, machine(game, name).seat) == (0, 0, 0)


@pytest.mark.rule("brikwars.robot.hack")
def test_hacking_needs_the_tool_and_the_whole_turn_at_the_brain():
    erase = hack("erase", lines=[1])
    refusal(hacking()[0], erase)
    game, _, _ = hacking("robohack-tool", x=6)
    refusal(game, erase)
    assert refusal(play(game, move("A1", 8, 18)), erase) == "brikwars.action.long"
    play(game, END, END, order("A1", "face", facing=90))
    assert refusal(game, erase) == "brikwars.robot.hack"
