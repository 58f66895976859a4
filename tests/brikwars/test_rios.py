"""Rios: agents, gadgets, security and missions (§ 9.7)."""

from random import Random

import pytest

from tests.brikwars.armies import broken, made, trooper, verdict
from tests.brikwars.army_kit import kill, kinds
from tests.brikwars.forest import RIOS, heard, known, piece
from tests.brikwars.kit import (
    EAST,
    END,
    SOUTH,
    alter,
    asked,
    at,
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
    said,
    script,
    state,
    unit,
    wall,
)
from tests.brikwars.test_odds import odds
from wartable.bots import choose
from wartable.games.brikwars.civilizations.rios.agents import is_undercover
from wartable.games.brikwars.missions.alarms import is_alarmed, keep_watch
from wartable.games.brikwars.pieces import NOBODY

COVER, SECURITY = "brikwars.civ-rios.cover", "brikwars.civ-rios.security"
ESPIONAGE = {"brikwars.civ-rios.cover.espionage": True}
TURNED_AWAY = (fig(47, 35, facing=EAST),)
PRICES = {
    "holographic disguise": 5,
    "holographic decoy": 5,
    "antigrav pack": 3,
    "electronic toolkit": 5,
    "grappling hook gun": 3,
    "high-power transponder": 3,
    "laser sensor": 1,
    "silenced stun modification": 1,
    "miniature lasertorch": 4,
}
EMBASSY = {
    "at": [20, 10],
    "facing": 180,
    "owner": 2,
    "spec": {"length": 6, "width": 6},
    "gear": [{"name": "door", "spec": {"x": 3}}],
}
"""Its door is at 17, 10."""


def agents(red, blue=TURNED_AWAY, *others, **more):
    return battle(red, blue, *others, specs=[RIOS], **more)


def mission(goal, red, *others, **more):
    rules = {"brikwars.civ-rios.mission": {"goal": goal, "x": 3, "y": 10}} | more.pop("rules", {})
    return agents(red, TURNED_AWAY, *others, rules=rules, **more)


def seen_gear(game, name):
    return [item.kind for item in game.known_to(1).battlefield.units[name].gear]


def door_of(game):
    return next(n for n, it in game.battlefield.terrain.items() if it.role in ("door", "doorway"))


def device(x, y, kind, facing=180, **spec):
    return piece(x, y, "security device", facing, spec={"device": kind, **spec})


@pytest.mark.rule("brikwars.civ-rios.agents")
def test_rios_alone_buys_the_nine_gadgets_and_has_couriers():
    bare = verdict(trooper("knife")).cost
    for name, cp in PRICES.items():
        bought = verdict(trooper("knife", name, spec={"agent": "courier"}), **RIOS)
        assert (bought.legal, bought.cost) == (True, bare + cp)
        assert broken(trooper("knife", name)) == ["brikwars.campaign.civ-choice"]
    assert broken(trooper(spec={"agent": "courier"})) == ["brikwars.civ-rios.agents"]


@pytest.mark.rule("brikwars.civ-rios.agents")
def test_gadgets_weigh_nothing_and_work_for_whoever_captures_them():
    game = agents([fig(10, 10, "antigrav pack", "laser sensor"), fig(2, 2)], [fig(11, 10)])
    assert profile(game, "A1").allowance == 5
    play(kill(game, "A1"), END)
    pack = next(n for n, it in game.battlefield.things.items() if it.name == "AntiGrav Pack")
    alter(game, pack, at=(11, 10.6))
    play(game, order("B1", "pick-up", thing=pack), order("B1", "antigrav"))
    assert profile(game, "B1").flies


def disguised(*gear, side="side-2", blue=None):
    game = agents(
        [fig(10, 10, "holographic disguise", *gear), fig(2, 30)], blue or [fig(16, 10, "revolver")]
    )
    assert not known(game, "A1")
    return play(game, {"action": "wear", "side": side, "type": "medik"})


@pytest.mark.rule("brikwars.civ-rios.disguise")
def test_a_disguise_shows_the_chosen_type_and_side_and_cannot_be_targeted():
    game = play(disguised("katana"), move("B2", 12, 10))
    assert asked(game) == (0, "orders")
    seen = game.known_to(None).battlefield.units["B2"]
    assert (seen.name, seen.type, seen.army, seen.gear) == ("B2 Medik", "medik", 1, ())
    assert "A1" not in str(game.view(1))
    assert refusal(play(game, END), attack("B1", "revolver", "B2"))
    assert disguised(side="nobody").known_to(1).battlefield.units["n1"].army == NOBODY


@pytest.mark.rule("brikwars.civ-rios.disguise")
def test_a_disguise_fails_on_an_attack_or_a_touch_and_is_restored_unseen():
    game = play(script(disguised("revolver"), 1), attack("B2", "revolver", "B1"))
    assert game.known_to(1).battlefield.units["B2"].army == 0
    restore = order("B2", "disguise", side="side-2", type="pilot")
    assert refusal(play(game, END, END), restore) == "brikwars.civ-rios.disguise"
    play(game, END, order("B1", "face", facing=0), END, restore)
    assert game.known_to(1).battlefield.units["B2"].type == "pilot"
    play(game, END, END, order("B2", "drop", item=unit(game, "B2").gear[1].id))
    assert game.known_to(1).battlefield.units["B2"].type == "trooper"


@pytest.mark.rule("brikwars.civ-rios.decoy")
def test_a_decoy_walks_until_it_is_hit_and_can_be_made_again_next_turn():
    game = agents(
        [fig(10, 10, "holographic decoy")], [fig(18, 10, "gyro rifle", type="hero", facing=EAST)]
    )
    decoy = order("A1", "decoy", like="A1", at=[10, 11.1])
    play(game, decoy, move("A2", 14, 12))
    assert game.battlefield.move_left("A1") == 4
    assert refusal(game, decoy | {"at": [10, 8.9]}) == "brikwars.civ-rios.decoy"
    assert not heard(game, "ecoy")
    assert not heard(game, "image")
    play(game, END, END)
    assert refusal(game, decoy)
    play(script(game, 6, 6, 6), END, attack("B1", "gyro-rifle", "A2"))
    assert not game.battlefield.has("A2")
    play(game, END, decoy | {"like": "B1"})
    assert profile(game, "B2").allowance == profile(game, "B1").allowance
    assert game.known_to(None).battlefield.units["B2"].army == 1


@pytest.mark.rule("brikwars.civ-rios.antigrav")
def test_antigrav_flies_five_inches_in_all_and_a_conscious_wearer_never_falls():
    game = play(agents([fig(10, 10, "antigrav pack", "jetpack")]), order("A1", "antigrav"))
    assert refusal(game, order("A1", "move", to=[13, 10], height=4.1))
    play(game, order("A1", "move", to=[13, 10], height=4), END, END)
    assert unit(game, "A1").z == 4
    play(game, order("A1", "antigrav"))
    assert (unit(game, "A1").z, unit(game, "A1").posture, rolls(game)) == (0, "standing", [])


@pytest.mark.rule("brikwars.civ-rios.electronic-kit")
@pytest.mark.parametrize(
    ("face", "opened", "alarm"), [(4, True, False), (3, False, False), (1, False, True)]
)
def test_the_toolkit(face, opened, alarm):
    blue = [*TURNED_AWAY, device(16.3, 10.8, "lock")]
    game = agents(
        [fig(16.2, 9.6, "electronic toolkit")], blue, buildings=[EMBASSY], rules=ESPIONAGE
    )
    door = door_of(game)
    assert refusal(game, order("A1", "door", door=door))
    assert facts(game, order("A1", "tamper", target=door))["Defeated"].chance == 0.5
    play(script(game, face), order("A1", "tamper", target=door))
    assert (game.battlefield.terrain[door].role == "doorway") == opened
    assert is_alarmed(game.battlefield, 1) == alarm != is_undercover(game.battlefield, "A1")
    assert refusal(game, order("A1", "tamper", target=door))


@pytest.mark.rule("brikwars.civ-rios.grapple")
def test_the_grapple_hooks_on_a_two_and_winches_five_inches_a_turn():
    tower = box(12, 8, 16, 12, name="Tower", height=16, armor="3d10", flags=["nailed"])
    game = agents(
        [fig(10, 10, "grappling hook gun"), fig(1.4, 9, "grappling hook gun")], terrain=[tower]
    )
    assert refusal(game, attack("A2", "grappling-hook-gun-grab", "g1"))
    play(script(game, 2), attack("A1", "grappling-hook-gun-grab", "g1"), END, END)
    assert heard(game, "against UR 2", 0)
    play(game, order("A1", "winch", way="in"))
    assert unit(game, "A1").z == pytest.approx(3.55)
    assert refusal(game, move("A1", 10, 10))
    play(game, END, END, order("A1", "winch", way="in"))
    assert (at(game, "A1"), unit(game, "A1").z) == ((13, 10), 6)


@pytest.mark.rule("brikwars.civ-rios.grapple")
def test_the_grapple_grabs_a_unit_and_does_no_damage():
    game = agents([fig(10, 10, "grappling hook gun")], [fig(18, 10, facing=EAST)], dice=(4,))
    play(game, attack("A1", "grappling-hook-gun-grab", "B1"))
    assert game.battlefield.bonds("A1", "grip") == ["B1"]
    assert [label for label, _ in rolls(game)] == ["Attack Roll"]


@pytest.mark.rule("brikwars.civ-rios.transponder")
def test_the_transponder_sends_from_the_next_turn_unless_it_is_carried_off():
    game = mission("documents", [fig(3, 10.6, "high-power transponder"), fig(9, 9)])
    play(game, order("A1", "pick-up", thing="documents"), order("A1", "set-up"))
    assert refusal(game, order("A1", "transmit"))
    play(game, END, END)
    other, (aerial,) = game.copy(), game.battlefield.things
    play(other, order("A1", "pick-up", thing=aerial))
    assert refusal(other, order("A1", "transmit")) == "brikwars.civ-rios.transponder"
    assert play(game, order("A1", "transmit")).winners == [0]


@pytest.mark.rule("brikwars.civ-rios.sensor")
def test_a_sensor_arms_at_the_end_of_the_turn_and_interrupts_even_a_friend():
    game = agents([fig(10, 10, "laser sensor"), fig(15, 10)])
    play(game, order("A1", "plant-sensor", payload="alarm"), move("A1", 10, 6))
    assert not known(game, "AS1")
    assert game.battlefield.has("AS1")
    play(game, END, END, move("A2", 13.9, 10))
    assert not is_alarmed(game.battlefield, 0)
    assert is_alarmed(play(game, move("A2", 13.7, 10)).battlefield, 0)


@pytest.mark.rule("brikwars.civ-rios.sensor")
@pytest.mark.parametrize("screened", [False, True])
def test_a_sensor_sets_off_its_grenade_at_one_in_its_sight(screened):
    walls = [wall((11, 5), (11, 15))] * screened
    game = agents(
        [fig(10, 10, "laser sensor", "mk1 grenade")], [fig(16, 10, facing=EAST)], walls=walls
    )
    play(game, order("A1", "plant-sensor", payload=unit(game, "A1").gear[1].id), move("A1", 6, 10))
    play(game, END, move("B1", 12, 10))
    assert heard(game, "Grenade goes off") != screened
    assert state(game, "B1") == "fine"


@pytest.mark.rule("brikwars.civ-rios.stun-mod")
def test_a_modified_weapon_stuns_minifigs_and_droids_in_silence():
    for kind in ("trooper", "synthetik"):
        game = agents(
            [fig(10, 10, "gyro rifle", "silenced stun modification")],
            [fig(14, 10, type=kind), fig(16, 12)],
        )
        assert {
            part.kind for mode in profile(game, "A1").modes if mode.item for part in mode.parts
        } == {"stun"}
        play(script(game, 6, 6, 1, 1), attack("A1", "gyro-rifle-stun", "B1"))
        assert state(game, "B1") == "stunned"
    assert odds("weapon=revolver skill=1d6 armor=5 silenced=true")["kill"] == 0
    assert broken(trooper("silenced stun modification"), **RIOS) == ["brikwars.civ-rios.stun-mod"]


@pytest.mark.rule("brikwars.civ-rios.stun-mod")
def test_a_modified_grenade_keeps_its_radius_and_harms_no_wall():
    red, blue = (
        [fig(10, 10, "mk1 grenade", "silenced stun modification", "laser sensor")],
        [fig(14, 10), fig(10, 11.5)],
    )
    game = agents(red, blue, walls=[wall((9, 8.5), (11, 8.5), armor="1", flammable=True)])
    play(game, order("A1", "plant-sensor", payload=unit(game, "A1").gear[0].id), move("A1", 6, 10))
    play(script(game, 9, 1), END, move("B1", 13, 10))
    assert state(game, "B2") == "stunned"
    assert not game.battlefield.terrain["w1"].marks


@pytest.mark.rule("brikwars.civ-rios.torch")
def test_the_torch_adds_up_and_opens_one_inch_of_wall():
    game = agents(
        [fig(10, 10, "miniature lasertorch")], walls=[wall((11.2, 9), (11.2, 11), armor="12")]
    )
    cut = order("A1", "cut", target="w1")
    assert facts(game, cut)["Cuts through"].chance == 0
    play(script(game, 7), cut, END, END)
    assert facts(game, cut)["Cuts through"].chance == pytest.approx(0.5)
    play(script(game, 6), cut)
    stumps = [it.outline.bounds for it in game.battlefield.terrain.values()]
    assert [it.bottom - it.top for it in stumps] == pytest.approx([0.5, 0.5])
    assert not said(game, "goes off")


@pytest.mark.rule("brikwars.civ-rios.torch")
def test_the_torch_fights_at_ur_six_with_no_explosion():
    game = agents([fig(10, 10, "miniature lasertorch")], [fig(11.5, 10), fig(11, 11)], dice=(6, 8))
    play(game, attack("A1", "miniature-lasertorch", "B1"))
    assert said(game, "against UR 6")
    assert (state(game, "A1"), state(game, "B1"), state(game, "B2")) == ("fine", "dead", "fine")


@pytest.mark.rule("brikwars.civ-rios.custom-gadgets")
def test_an_invented_gadget_has_an_agreed_price_and_a_modified_grenade_none():
    invented = trooper(spec={"ability": "Acid earrings", "ability-cp": 2})
    assert verdict(invented, **RIOS).cost == 5 + 2
    slick = trooper(made("mk1 grenade", called="OilSlick Grenade"))
    assert verdict(slick, **RIOS).cost == verdict(trooper("mk1 grenade")).cost


@pytest.mark.rule("brikwars.civ-rios.cover")
def test_no_view_tells_which_gadgets_a_unit_has_until_one_is_seen_in_use():
    kits = ["antigrav pack"], ["grappling hook gun", "silenced stun modification", "laser sensor"]
    games = [
        agents([fig(10, 10, "revolver", *kit), fig(2, 2, "knife")], [fig(20, 10)]) for kit in kits
    ]
    play(games[0], order("A1", "antigrav"), order("A1", "antigrav"), END)
    play(games[1], order("A1", "face", facing=0), order("A1", "face", facing=0), END)
    for seat in (1, None):
        assert games[0].view(seat) == games[1].view(seat)
        assert games[0].dumps_for(seat) == games[1].dumps_for(seat)
    play(games[0], END, order("A1", "antigrav"), move("A1", 11, 10))
    assert seen_gear(games[0], "A1") == ["revolver", "antigrav-pack"]


@pytest.mark.rule("brikwars.civ-rios.cover")
def test_a_spy_cannot_be_attacked_until_it_attacks_or_is_seen_with_a_gadget():
    red = [
        fig(10, 10, "revolver"),
        fig(10, 12, "laser sensor"),
        fig(10, 14, spec={"agent": "courier"}),
    ]
    game = play(agents(red, [fig(15, 12, "revolver")], rules=ESPIONAGE), move("A1", 11, 10), END)
    assert asked(play(game, move("B1", 14, 11))) == (1, "orders")
    assert refusal(game, attack("B1", "revolver", "A1")) == COVER
    play(script(game, 1, 1), attack("B1", "revolver", "A3"), END, attack("A1", "revolver", "B1"))
    assert not is_undercover(game.battlefield, "A1")
    play(game, order("A2", "plant-sensor", payload="alarm"), END, END)
    assert not is_undercover(game.battlefield, "A2")


@pytest.mark.rule("brikwars.civ-rios.cover")
@pytest.mark.rule("brikwars.civ-rios.security")
@pytest.mark.parametrize(
    ("watcher", "exposed"),
    [
        (fig(22, 10), True),
        (fig(22, 10, facing=EAST), False),
        (device(22, 10, "camera"), True),
        (device(22, 10, "camera", 0), False),
    ],
)
def test_a_spy_is_exposed_if_a_guard_or_a_camera_finds_it_indoors(watcher, exposed):
    embassy = EMBASSY | {"gear": [{"name": "door", "spec": {"x": 3, "open": True}}]}
    game = agents([fig(15, 10)], [*TURNED_AWAY, watcher], buildings=[embassy], rules=ESPIONAGE)
    assert is_undercover(game.battlefield, "A1")
    assert is_undercover(play(game, move("A1", 19, 10)).battlefield, "A1") != exposed


@pytest.mark.rule("brikwars.civ-rios.security")
def test_security_prices():
    plain = {"type": "security device"}
    assert verdict(trooper(), plain).cost == 5 + 2
    assert verdict(trooper(), plain | {"spec": {"damage": "2d6", "skill": "1d6"}}).cost == 5 + 8
    assert broken(trooper(), plain | {"spec": {"damage": "2d6"}}) == [SECURITY]
    assert broken(trooper(), plain | {"spec": {"device": "beam", "length": 6}}) == [SECURITY]


@pytest.mark.rule("brikwars.civ-rios.security")
def test_a_beam_raises_the_alarm_and_an_armed_device_shoots_within_five_inches():
    blue = [*TURNED_AWAY, device(12, 7, "beam", SOUTH, damage="2d6", skill="1d6")]
    game = agents([fig(10, 10), fig(10, 13)], blue, rules=ESPIONAGE)
    assert str(profile(game, "BD1").armor) == "1d10"
    assert not is_alarmed(play(game, move("A2", 14, 13)).battlefield, 1)
    assert is_alarmed(play(game, move("A1", 14, 10)).battlefield, 1)
    play(script(game, 3, 3, 3), END, END)
    assert said(game, "against UR 3")
    assert state(game, "A1") == "dead"


@pytest.mark.rule("brikwars.civ-rios.security")
def test_a_lock_admits_only_its_owner():
    blue = [fig(16.3, 8.9), device(16.3, 10, "lock")]
    game = agents([fig(16.3, 11.1)], blue, buildings=[EMBASSY | {"owner": 0}])
    assert refusal(game, order("A1", "door", door=door_of(game))) == SECURITY
    play(game, END, order("B1", "door", door=door_of(game)))
    assert game.battlefield.terrain[door_of(game)].role == "doorway"


@pytest.mark.rule("brikwars.civ-rios.mission")
def test_rios_wins_by_carrying_the_documents_off_and_loses_if_time_runs_out():
    game = mission("documents", [fig(3, 10.6), fig(9, 9)], rules={"brikwars.victory.time-limit": 1})
    assert play(game.copy(), END, END).winners == [1]
    play(game, order("A1", "pick-up", thing="documents"), move("A1", 0.6, 10))
    assert play(game, order("A1", "withdraw")).winners == [0]


@pytest.mark.rule("brikwars.civ-rios.mission")
def test_as_a_third_side_it_wins_beside_the_victor_by_delivering_the_package():
    red = [fig(9, 20), fig(8, 10, spec={"agent": "courier"})]
    game = mission(
        "package", red, [fig(40, 5, type="hero")], rules={"brikwars.victory.time-limit": 1}
    )
    assert kinds(game, "A2") == ["package"]
    assert play(game.copy(), END, END, END).winners == [2]
    assert not play(game, move("A2", 4.5, 10)).over
    assert play(game, END, END, END).winners == [0, 2]


@pytest.mark.rule("brikwars.civ-rios.stun-mod")
@pytest.mark.parametrize("silenced", [False, True])
def test_a_silenced_shot_raises_no_alarm(silenced):
    ninja = fig(10, 10, "revolver", *["silenced stun modification"] * silenced, traits=["stealth"])
    game = agents([ninja], [fig(14, 10, facing=EAST)])
    keep_watch(game.battlefield, 1, "attacked")
    play(script(refresh(game), 1), attack("A1", "revolver" + "-stun" * silenced, "B1"))
    assert is_alarmed(game.battlefield, 1) != silenced


def test_greedy_steals_the_documents_without_a_shot():
    blue = [fig(40, 30, "revolver")]
    rules = ESPIONAGE | {"brikwars.civ-rios.mission.goal": "documents"}
    spy = fig(8, 10, "revolver", "electronic toolkit", "high-power transponder")
    game = agents([spy], blue, buildings=[EMBASSY], rules=rules, dice=(4,))
    while not game.over:
        game.answer(choose("greedy", game, game.decision.seat, Random(0)))
    assert game.winners == [0]
    assert [label for label, _ in rolls(game)] == ["the Electronic ToolKit"]


@pytest.mark.rule("brikwars.civ-rios.cover")
def test_ramming_is_an_attack_for_a_spy_and_on_one():
    game = play(agents([fig(10, 10)], [fig(13, 10)], rules=ESPIONAGE), END)
    assert refusal(game, order("B1", "ram", target="A1"))
    play(game, END, order("A1", "ram", target="B1"))
    assert not is_undercover(game.battlefield, "A1")


@pytest.mark.rule("brikwars.civ-rios.cover")
def test_an_agent_who_withdraws_keeps_its_gadgets_secret():
    game = mission("documents", [fig(0.6, 20, "antigrav pack"), fig(9, 9)])
    play(game, order("A1", "withdraw"))
    assert "antigrav" in str(game.view(0))
    assert "antigrav" not in str(game.view(1))
