"""Phases, rulings, reports, odds and deck plans, at the edges that the topic tests leave."""

import math
from itertools import combinations, pairwise

import pytest

import wartable
from tests.brikspace.deck_kit import AT_CONSOLE, AT_HELM, HALL, NO_CREW, decked, storming
from tests.brikspace.kit import HAIR, Play, enemy, ship, unit
from wartable.forces import Force, Unit
from wartable.games.brikspace import TITLE
from wartable.games.brikspace.deployment import deployment_region
from wartable.games.brikspace.interiors.walkways import walkways
from wartable.games.brikspace.soundness import flaws
from wartable.tabletop import Rectangle
from wartable.titles import Scenario, ScenarioSeat

RULES = TITLE.tables.resolve()


def fleet(*units):
    return Force("brikspace", units=units)


def mustered(*units, **options):
    """The battle of two like fleets, before they deploy."""
    seats = (ScenarioSeat(force={"game": "brikspace", "unit": list(units)}),) * 2
    scenario = Scenario(id="test", name="Test", start={"first": 0}, seats=seats)
    return wartable.new("brikspace", scenario, 1, options=options).battlefield


@pytest.mark.rule("brikspace.turn.phases", "brikspace.turn.boarding-phase")
def test_a_boarders_choice_is_made_in_the_boarding_phase():
    play = Play(ship("Ajax"), enemy("Brig", "frigate", "heavy laser", "gauss cannon", parties=[0]))
    assert play.battle.phase == "movement"
    play.do("coast", dice=[4])
    assert (play.asked[0], play.battle.phase) == (0, "boarding")


@pytest.mark.rule("brikspace.victory.elimination")
def test_the_next_enemy_still_in_rolls_for_a_player_who_is_out():
    others = [enemy(f"Brig {seat}", seat=seat, at=(10 * seat, 40)) for seat in (1, 2, 3)]
    battle = Play(ship("Ajax"), *others).battle
    battle.out = (1, 3)
    assert [battle.roller(seat) for seat in range(4)] == [0, 2, 2, 0]


@pytest.mark.rule("brikspace.setup.deployment")
@pytest.mark.parametrize("x", [11.5, 12.5])
def test_a_base_is_in_the_way_if_any_of_it_is_in_the_zone(x):
    battle = Play(ship("Ajax"), enemy(at=(x, 20))).battle
    battle.zones = (Rectangle(0, 0, 12, 48),) * 2
    region = deployment_region(battle, 0)
    assert not region.fault((x - 1.5, 20), 0.75)
    assert region.fault((x - 1.5 + HAIR, 20), 0.75)


@pytest.mark.rule("brikspace.pod.party", "brikspace.setup.fleet-size")
def test_a_stray_pod_does_not_count_as_a_ship():
    verdict = TITLE.catalogue.check(fleet(Unit("frigate", count=2), Unit("pod")), RULES)
    assert (verdict.cost, verdict.budget) == (2, "2 of 9 ships")
    broken = {problem.rule for problem in verdict.problems}
    assert broken == {"brikspace.pod.party", "brikspace.setup.fleet-size"}


@pytest.mark.rule("brikspace.boarding.supply", "brikspace.ability.landing-bay")
def test_a_report_lists_parties_and_the_bay_only_of_a_ship_that_has_them():
    units = (
        unit("Ajax", "frigate", "assault ram", "boarding teleporter"),
        unit("Bay", "cruiser", "landing bay", carries=[Unit("pod", count=2)]),
    )
    ram, carrier = (dict(it.stats) for it in TITLE.catalogue.check(fleet(*units), RULES).units)
    assert (ram["Boarding parties"], carrier["Landing bay"]) == ("6", "2 of 6")
    assert "Landing bay" not in ram
    assert "Boarding parties" not in carrier


def test_copies_are_numbered_from_one_and_a_namesake_from_two():
    battle = mustered({"type": "frigate", "count": 2}, {"type": "cruiser"})
    names = [craft.name for craft in battle.reserve.values()]
    assert names == ["Frigate 1", "Frigate 2", "Cruiser", "Frigate 3", "Frigate 4", "Cruiser 2"]


@pytest.mark.rule("brikspace.interior.squads", "brikspace.interior.crew")
def test_parties_on_a_ship_with_a_plan_become_minifigs_and_are_tokens_no_more():
    ram = {"type": "frigate", "gear": ["assault ram"]}
    battle = mustered(ram | {"spec": {"deck": "frigate"}}, ram, {"type": "fighter"})
    planned, plain, *_ = battle.reserve.values()
    assert (len(planned.parties), len(plain.parties)) == (0, 3)
    deck = battle.decks[planned.id]
    assert len(deck.units) + len(deck.waiting(0)) == 2 + 3 * 4


@pytest.mark.rule("brikspace.interior.unmanned")
def test_engines_that_were_given_up_come_back_at_the_next_step():
    ajax = decked(ship("Ajax", "frigate", "heavy laser"), (0, AT_HELM))
    play = Play(ajax, enemy(), options=NO_CREW)
    play.do("consoles")
    play.do("give-up", systems=[-1])
    play.skip_to(0, "crew")
    play.do("consoles")
    play.do("give-up", systems=[0])
    play.do("move", craft="Ajax", facing=90, engines="on")
    assert play["Ajax"].at == pytest.approx((20, 28))


@pytest.mark.rule("brikspace.interior.unmanned")
def test_only_the_controller_is_warned_of_unmanned_consoles_and_only_on_ending():
    ajax = decked(ship("Ajax", "frigate", "heavy laser"), (0, AT_HELM), (0, AT_CONSOLE))
    play = Play(ajax, enemy(), options=NO_CREW)
    play.do("visit", ship="Ajax")
    assert play.preview("end")["Consoles"].value == "2 unmanned: 2 weapons or systems off"
    assert "Consoles" not in play.preview("order", unit="A1", do="move", to=[18, 8])
    assert "Consoles" not in storming((0, (10, 6))).preview("end")


@pytest.mark.rule("brikspace.interior.deck-plan")
@pytest.mark.parametrize("start", [(10, 2.5), (10, 9), (19, 2.5), (5, 9)])
@pytest.mark.parametrize("console", [(20, 6), (2, 6)])
def test_a_way_leads_to_a_console_in_short_steps_and_round_the_screen(start, console):
    way = walkways(HALL).way(start, console, 1)
    assert math.dist(way[0], start) < 1
    assert HALL.reaches(way[-1], console, 1)
    assert {math.dist(a, b) for a, b in pairwise(way)} == {0.25}
    assert not any(abs(x - 16) < 0.5 and 4 <= y <= 8 for x, y in way)


@pytest.mark.rule("brikspace.interior.squads")
def test_four_minifigs_are_drawn_up_in_a_square_in_an_airlock_three_across():
    first = walkways(HALL).in_airlock(1)[:4]
    assert sorted(math.dist(*pair) for pair in combinations(first, 2))[:4] == [1.25] * 4
    assert all(HALL.airlocks[0].holds(at, 0.5) for at in first)


@pytest.mark.parametrize("field", ["holder", "mover"])
@pytest.mark.parametrize("seat", [-1, 2])
def test_a_deck_that_names_a_seat_which_is_not_there_is_unsound(field, seat):
    battle = storming((0, (10, 6))).battle
    assert not any("names a seat" in flaw for flaw in flaws(battle))
    setattr(battle.decks["Brig"], field, seat)
    assert any("names a seat" in flaw for flaw in flaws(battle))


@pytest.mark.rule("brikspace.gunnery.hit", "brikspace.bay.load")
def test_matchups_give_each_weapon_against_each_design_carried_ones_included():
    ours = fleet(unit("Ajax", "frigate", "medium laser", "medium laser", "battle ram"))
    gnats = Unit("fighter", "Gnat", count=3)
    theirs = fleet(unit("Brig", "cruiser", "landing bay", carries=[gnats]))
    grid = TITLE.odds.matchups(RULES, (ours, theirs))
    assert (len(grid.attacks), len(grid.targets)) == (2, 2)
    assert [grid.figures(0, n)["hit"] for n in (0, 1)] == pytest.approx([26 / 36, 15 / 36])
    assert grid.figures(1, 1)["destroy"] == pytest.approx(1)


@pytest.mark.rule("brikspace.gunnery.target")
def test_the_odds_form_offers_every_weapon_under_its_kind():
    weapons = TITLE.odds.names(RULES)["weapon"]
    counts = {kind: len(weapons[kind]) for kind in ("Gun", "Missile", "Torpedo", "Contact")}
    assert counts == {"Gun": 12, "Missile": 5, "Torpedo": 5, "Contact": 2}


def test_a_ruling_may_touch_any_craft_but_repairs_only_a_damaged_one():
    play = Play(ship("Ajax", hit_points=3), enemy())
    offered = {
        action.name: [option.value for option in action.params[0].options]
        for action in play.game.rulings_for(0).actions
        if action.name in ("move", "damage", "heal", "remove")
    }
    both = ["Ajax", "Brig"]
    assert offered == {"move": both, "damage": both, "heal": ["Ajax"], "remove": both}


@pytest.mark.rule("brikspace.interior.unmanned")
def test_a_fully_manned_ship_has_its_engines():
    ajax = decked(ship("Ajax", "frigate", "heavy laser"), (0, AT_HELM), (0, AT_CONSOLE))
    play = Play(ajax, enemy(), options=NO_CREW)
    play.do("consoles")
    play.do("move", craft="Ajax", facing=90, engines="on")
    assert play["Ajax"].at == pytest.approx((20, 28))
