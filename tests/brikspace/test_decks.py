"""Minifigs on a deck: fighting, consoles and the helm."""

import pytest
from msgspec.structs import replace

import wartable
from tests.brikspace.deck_kit import (
    AT_CONSOLE,
    AT_HELM,
    HALL,
    NO_CREW,
    can_work,
    deck,
    decked,
    order,
    shoot,
    storming,
    work,
)
from tests.brikspace.kit import HAIR, WRECKS, Play, enemy, hulk, off, ship, unit

MIDSHIPS = (10, 9)


@pytest.mark.rule("brikspace.interior.timing")
def test_minifigs_act_after_missiles_arrive_and_before_ships_move():
    play = Play(decked(ship("Ajax", "frigate", "light missile")), hulk(at=off(12)))
    assert play.asked == (0, "crew")
    play.do("consoles")
    assert play.asked == (0, "move")
    play.do("coast")
    play.shoot(ship="Ajax", target="Brig", aim="lock")
    play.skip_to(0, "crew", dice=(2, 2))
    assert play.lost("Brig") == 3
    assert play.battle.moved == ()


@pytest.mark.rule("brikspace.interior.infantry-rules")
def test_a_step_is_one_brikwars_turn_in_the_decks_own_inches():
    play = storming((0, (5, 9)), velocity=(3, 0))
    assert play.refusal("order", unit="A1", do="move", to=[10 + HAIR, 9]).startswith("brikwars.")
    order(play, "A1", "move", to=[10, 9])
    assert not play.can("order", unit="A1", do="move", to=[11, 9])
    play.skip_to(0, "orders")
    assert (play["Brig"].at, deck(play).units["A1"].at) == ((43, 20), (10, 9))
    assert play.can("order", unit="A1", do="move", to=[15, 9])


@pytest.mark.rule("brikspace.interior.infantry-rules")
def test_a_defender_may_take_opportunity_fire():
    play = storming((0, (5, 4)), (1, (8, 9)))
    order(play, "A1", "move", to=[8, 5])
    assert play.asked == (1, "opportunity")


@pytest.mark.rule("brikspace.interior.infantry-rules")
def test_the_turn_has_its_upkeep():
    """Extra Effort is paid for as the turn ends: Stunned on 1 to 4."""
    play = storming((0, MIDSHIPS))
    order(play, "A1", "extra-effort", **next(effort(play)))
    play.do("end", dice=(4,))
    assert deck(play).units["A1"].stun == 1


def effort(play):
    for answer in play.game.decision.answers():
        if answer.get("do") == "extra-effort":
            yield {key: answer[key] for key in answer.keys() - {"action", "unit", "do"}}


@pytest.mark.rule("brikspace.interior.infantry-rules", "brikspace.interior.troopers")
def test_killing_the_last_defender_ends_nothing():
    """An Impact Pistol has UR 3 and does 1d6+2, which must beat Armor 5."""
    play = storming((0, MIDSHIPS), (1, (5, 9)))
    shoot(play, "A1", "B1", 3, 3)
    assert "B1" in deck(play).units
    play = storming((0, MIDSHIPS), (1, (5, 9)))
    shoot(play, "A1", "B1", 3, 4)
    assert "B1" not in deck(play).units
    assert play.asked == (0, "orders")
    assert (play["Brig"].controller, play.lost("Brig")) == (1, 0)
    assert "stop" not in [each.name for each in play.game.rulings_for(0).actions]


@pytest.mark.rule("brikspace.interior.deck-plan")
def test_nothing_passes_through_or_over_a_wall():
    play = storming((0, (15, 6)), (1, (17, 6)))
    weapons = deck(play).profile("A1").salvos
    assert any("throw" in each for each in weapons)
    for weapon in weapons:
        assert not play.can("order", unit="A1", do="attack", weapon=weapon, target="B1")
        assert not play.can(
            "order", unit="A1", do="attack", weapon=weapon, target="spot", at=[18, 6]
        )
    assert not play.can("order", unit="A1", do="move", to=[18.4, 6])
    assert not play.can("order", unit="A1", do="move", to=[16, 6])
    assert {deck(play).profile(each).armor for each in deck(play).terrain} == {None}


@pytest.mark.rule("brikspace.interior.deck-plan")
def test_a_missed_throw_cannot_land_behind_a_wall():
    play = storming((0, (13, 6)), (1, (15, 6)))
    throw = next(each for each in deck(play).profile("A1").salvos if "throw" in each)
    play.dice.faces.extend([6, 1])
    play.game.answer(
        {"action": "order", "unit": "A1", "do": "attack", "weapon": throw, "target": "B1"}
    )
    play.do("pass")
    assert play.asked == (1, "near-miss")
    assert play.can("ground", at=[15, 7])
    assert not play.can("ground", at=[16.4, 6])


@pytest.mark.rule("brikspace.interior.operate")
@pytest.mark.parametrize(
    ("reach", "x", "works"), [(1, 18, True), (1, 18 - HAIR, False), (2, 17, True)]
)
def test_a_console_is_worked_from_within_reach(reach, x, works):
    """The helm's edge is at 19.5, and a base has a radius of 0.5."""
    play = storming((0, (x, 6)), options={"interior.operate": reach})
    assert can_work(play, "A1", "helm") == works


@pytest.mark.rule("brikspace.interior.operate")
def test_no_console_is_worked_through_a_wall():
    plan = replace(HALL, walls=(((19, 5), (19, 7)),))
    brig = decked(enemy(), (0, (18.2, 6)), (0, (20, 7.5)), plan=plan)
    play = Play(ship("Ajax"), brig, options=NO_CREW)
    assert (can_work(play, "A1", "helm"), can_work(play, "A2", "helm")) == (False, True)


@pytest.mark.rule("brikspace.interior.operate")
def test_working_a_console_takes_the_whole_turn():
    cast = (0, AT_CONSOLE), (0, (2, 7.5)), (1, MIDSHIPS)
    play = storming(*cast)
    work(play, "A1", "c1")
    assert not play.can("order", unit="A1", do="move", to=[4, 6])
    assert not play.can("order", unit="A1", do="attack", weapon="impact-pistol", target="B1")
    play = storming(*cast)
    order(play, "A1", "move", to=[3.4, 6])
    shoot(play, "A2", "B1", 3, 1)
    assert not can_work(play, "A1", "c1")
    assert not can_work(play, "A2", "c1")


@pytest.mark.rule("brikspace.interior.operate")
@pytest.mark.parametrize(("y", "works"), [(8, False), (8 + HAIR, True)])
def test_an_enemy_within_reach_of_a_console_denies_it(y, works):
    assert can_work(storming((0, AT_HELM), (1, (20, y))), "A1", "helm") == works


def short_handed(*gear, **state):
    """Ajax has a minifig at its helm, and none at its other console."""
    ajax = decked(ship("Ajax", "frigate", *gear, **state), (0, AT_HELM))
    play = Play(ajax, hulk("Brig", "gauss cannon", at=off(4)), options=NO_CREW)
    play.do("consoles")
    return play


@pytest.mark.rule("brikspace.interior.unmanned")
def test_each_unmanned_console_costs_a_system_until_the_next_step():
    play = short_handed("heavy laser", "gauss cannon")
    assert play.asked == (0, "unmanned")
    assert not play.can("give-up", systems=[])
    assert not play.can("give-up", systems=[0, 1])
    play.do("give-up", systems=[0])
    play.do("coast")
    assert play.refusal("fire", ship="Ajax", weapon=0) == "brikspace.interior.unmanned"
    play.skip_to(1, "attack")
    assert not play["Ajax"].parts[0].usable
    play.skip_to(0, "crew")
    play.do("consoles")
    play.do("give-up", systems=[1])
    assert [part.usable for part in play["Ajax"].parts] == [True, False]


@pytest.mark.rule("brikspace.interior.unmanned")
def test_a_ship_that_gives_up_its_engines_neither_thrusts_nor_turns():
    play = short_handed("heavy laser", velocity=(0, 2))
    play.do("give-up", systems=[-1])
    assert play.asked == (0, "attack")
    assert (play["Ajax"].at, play["Ajax"].facing) == ((20, 22), 0)


@pytest.mark.rule("brikspace.interior.unmanned")
def test_the_helm_counts_too_and_what_is_destroyed_cannot_be_given_up():
    seat, build = ship("Ajax", "frigate", "heavy laser", "gauss cannon", "ecm")
    ajax = decked((seat, lambda battle: build(battle).with_part(0, hit_points=0)))
    play = Play(ajax, enemy(), options=NO_CREW)
    assert not play.can("give-up", systems=[0, 1])
    assert not play.can("give-up", systems=[1, 1])
    play.do("give-up", systems=[1, 2])


@pytest.mark.rule("brikspace.interior.unmanned")
def test_an_ability_that_is_given_up_ends():
    play = short_handed("heavy laser", "ecm")
    play.do("give-up", systems=[0])
    play.do("coast")
    play.do("activate", ship="Ajax", ability="ecm")
    play.skip_to(0, "crew")
    play.do("consoles")
    assert play.battle.running
    play.do("give-up", systems=[1])
    assert not play.battle.running


@pytest.mark.rule("brikspace.interior.unmanned")
def test_a_console_that_an_ally_worked_is_manned():
    ajax = decked(ship("Ajax", "frigate", "heavy laser"), (0, AT_HELM), (2, AT_CONSOLE))
    options = NO_CREW | {"setup.players.teams": [1, 2, 1]}
    play = Play(ajax, enemy(), ship("Ally", seat=2, at=(5, 5)), options=options)
    play.do("consoles")
    play.do("give-up", systems=[0])
    play.skip_to(2, "crew")
    play.do("consoles")
    play.skip_to(0, "crew")
    play.do("consoles")
    assert play.asked == (0, "move")
    assert play["Ajax"].controller == 0


@pytest.mark.rule("brikspace.interior.take-helm", "brikspace.interior.helm")
def test_working_the_helm_takes_the_ship_at_once():
    docked = [unit("Gnat", "fighter")]
    others = [hulk("Consort", at=(46, 20))]
    cast = (0, AT_HELM), (0, AT_CONSOLE), (1, (10, 2))
    gear = "heavy laser", "landing bay"
    play = storming(*cast, gear=gear, others=others, carries=docked, fired=(0,))
    work(play, "A2", "c1")
    assert play["Brig"].controller == 1
    work(play, "A1", "helm")
    assert (play["Brig"].controller, play.battle.docked["Gnat"].controller) == (0, 0)
    assert deck(play).units["B1"].seat == 1
    play.do("end")
    play.do("move", craft="Brig", facing=0, engines="off")
    play.do("coast")
    assert play.can_shoot(ship="Brig", weapon=0, target="Consort")


@pytest.mark.rule("brikspace.interior.take-helm")
def test_an_empty_helm_stays_with_its_holder_and_a_loser_with_minifigs_aboard_is_not_out():
    play = storming((0, AT_HELM), (1, (10, 2)))
    work(play, "A1", "helm")
    play.skip_to(1, "orders")
    play.skip_to(0, "orders")
    order(play, "A1", "move", to=[18, 3.5])
    play.skip_to(1, "orders")
    assert (play["Brig"].controller, play.game.over) == (0, False)


def hijacking(*gear, **state):
    play = storming((0, AT_CONSOLE), gear=gear, others=[hulk("Consort", at=(46, 20))], **state)
    work(play, "A1", "c1")
    play.skip_to(0, "move")
    play.do("coast")
    return play


@pytest.mark.rule("brikspace.interior.hijack")
def test_another_console_uses_one_weapon_that_the_controller_did_not():
    play = hijacking("gauss cannon", "gauss cannon", "heavy laser", fired=(0,))
    assert play.asked == (0, "hijack")
    assert [play.can_shoot(weapon=n, target="Consort") for n in range(3)] == [False, True, True]
    play.shoot(1, 1, 2, weapon=1, target="Consort")
    assert play.lost("Consort") == 5
    assert play.asked[1] != "hijack"
    assert all(part.usable for part in play["Brig"].parts)
    assert (play["Brig"].controller, play["Brig"].at) == (1, (40, 20))


@pytest.mark.rule("brikspace.interior.hijack")
def test_each_item_answers_to_one_console():
    plan = replace(HALL, consoles=((2, 6), (2, 9.5)))
    brig = ship("Brig", "frigate", "gauss cannon", "ecm", "point defense grid", seat=1, at=(40, 20))
    brig = decked(brig, (0, AT_CONSOLE), (0, (3.5, 9.5)), plan=plan)
    play = Play(ship("Ajax"), brig, hulk("Consort", at=(46, 20)), options=NO_CREW)
    play.do("consoles")
    play.skip_to(0, "hijack")
    play.shoot(1, 1, 2, target="Consort")
    assert play.actions == ["activate", "hold"]
    assert not play.can("activate", ability="point-defense-grid")
    play.do("activate", ability="ecm")
    assert [(run.name, run.seat) for run in play.battle.running] == [("ecm", 0)]


@pytest.mark.rule("brikspace.interior.dimmed")
@pytest.mark.parametrize(("dimmed", "skill"), [("", "1d6"), ("end", "1d6−1")])
def test_everyone_in_a_dimmed_ship_loses_skill(dimmed, skill):
    play = storming((0, MIDSHIPS), (1, (5, 9)), dimmed=dimmed)
    assert {str(deck(play).profile(each).skill) for each in ("A1", "B1")} == {skill}
    play.skip_to(1, "orders")
    play.skip_to(0, "orders")
    assert str(deck(play).profile("A1").skill) == "1d6"


@pytest.mark.rule("brikspace.interior.disabled")
def test_a_disabled_ships_consoles_use_nothing_but_its_helm_changes_hands():
    assert hijacking("gauss cannon", disabled="end").asked[1] != "hijack"
    others = [hulk("Consort", at=(46, 20))]
    play = storming(
        (0, AT_HELM), (0, AT_CONSOLE), gear=["gauss cannon"], others=others, disabled="end"
    )
    play.do("consoles")
    assert play["Brig"].controller == 0
    play.skip_to(0, "move")
    assert not play.can("move", craft="Brig", facing=0)
    play.do("coast")
    assert not play.can_shoot(ship="Brig", weapon=0, target="Consort")


def shelling(hit_points, options=None):
    """Ajax has just done 1 damage to Brig, which has a minifig of each side aboard."""
    brig = decked(enemy(at=off(4), hit_points=hit_points), (0, AT_HELM), (1, AT_CONSOLE))
    consort = enemy("Consort")
    play = Play(
        ship("Ajax", "frigate", "gauss cannon"), brig, consort, options=NO_CREW | (options or {})
    )
    play.skip_to(0, "attack")
    play.shoot(6, 6, 3, ship="Ajax", target="Brig")
    return play


@pytest.mark.rule("brikspace.interior.ship-lost")
def test_hull_damage_spares_minifigs_and_destruction_kills_them():
    assert list(deck(shelling(2)).units) == ["A1", "B1"]
    play = shelling(1)
    assert play.battle.afloat() == {}
    assert play.log("brikspace.interior.ship-lost") == ["Brig is lost with 2 minifigs aboard."]


@pytest.mark.rule("brikspace.interior.ship-lost")
def test_minifigs_fight_on_in_a_wreck_with_dead_consoles_until_it_explodes():
    play = shelling(1, WRECKS)
    play.skip_to(0, "orders")
    assert play.refusal("order", unit="A1", do="operate") == "brikspace.interior.ship-lost"
    order(play, "A1", "move", to=[18, 3.5])
    play.skip_to(0, "attack")
    play.shoot(6, 6, 3, ship="Ajax", target="Brig")
    assert play.battle.afloat() == {}


@pytest.mark.parametrize(("leaver", "winner"), [(0, 1), (1, 0)])
def test_a_concession_on_a_deck_ends_the_game(leaver, winner):
    play = storming((0, MIDSHIPS), (1, (5, 9)))
    play.game.submit(leaver, {"command": "concede"})
    assert play.game.winners == [winner]


def test_play_goes_on_when_the_deck_that_it_is_on_leaves_with_its_owner():
    play = storming((0, MIDSHIPS), others=[ship("Third", seat=2, at=(5, 5))])
    play.game.submit(1, {"command": "concede"})
    assert (play.asked, play.battle.inside) == ((0, "move"), "")


def test_a_game_saved_on_a_deck_goes_on_there():
    game = wartable.new("brikspace", "flagship", 3)
    while game.decision.topic != "crew":
        game.answer(next(game.decision.actions[-1].answers()))
    game.answer(next(game.decision.actions[-1].answers()))
    game.answer({"action": "consoles"})
    assert wartable.loads(game.dumps()).view(1) == game.view(1)
    assert game.battlefield.inside
