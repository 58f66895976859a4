"""The scenarios and ready-made fleets that ship with the game."""

from collections import Counter
from random import Random

import pytest

import wartable
from wartable.bots import choose
from wartable.games.brikspace import TITLE
from wartable.games.brikspace.fleet.catalogue import ADMIRALTY
from wartable.games.brikspace.traits.abilities import ABILITIES

RULES = TITLE.tables.resolve()
FLEETS = ADMIRALTY.ready_made(RULES)


def fleets(scenario):
    """Each seat's craft, docked ones included."""
    battle = wartable.new("brikspace", scenario, 1).battlefield
    craft = [*battle.reserve.values(), *battle.craft.values(), *battle.docked.values()]
    return [[each for each in craft if each.owner == seat] for seat in range(len(battle.names))]


def designs(craft):
    return Counter((each.type, each.traits, each.parts) for each in craft)


def played(scenario, seed=1):
    """A game between greedy bots, and the topics that seat 0 was asked about."""
    game, rng, topics = wartable.new("brikspace", scenario, seed), Random(seed), set()
    while not game.over:
        seat = game.decision.seat
        topics |= {game.decision.topic} if seat == 0 else set()
        game.answer(choose("greedy", game, seat, rng))
    return game, topics


def test_every_scenario_file_is_offered_and_the_duel_is_the_default():
    assert {path.stem for path in (TITLE.folder / "scenarios").glob("*.toml")} == set(
        TITLE.scenario_ids
    )
    assert wartable.new("brikspace").setup.scenario == "duel"


@pytest.mark.parametrize("name", FLEETS)
def test_a_ready_made_fleet_is_legal(name):
    assert ADMIRALTY.check(FLEETS[name], RULES).problems == ()


@pytest.mark.parametrize("scenario", TITLE.scenario_ids)
def test_a_scenario_has_a_round_limit(scenario):
    assert 0 < wartable.new("brikspace", scenario, 1).rules.victory.round_limit <= 30


def test_the_duel_is_three_ships_a_side_and_even():
    west, east = fleets("duel")
    assert len(west) == 3
    assert designs(west) == designs(east)


def test_the_fleet_action_is_nine_ships_a_side():
    assert [len(fleet) for fleet in fleets("fleet-action")] == [9, 9]


def test_the_alliances_are_two_equal_teams_that_take_turns():
    one, two, three, four = fleets("alliances")
    assert wartable.new("brikspace", "alliances", 1).battlefield.sides == (1, 2, 1, 2)
    assert designs(one + three) == designs(two + four)


def test_the_scenarios_show_all_ten_abilities():
    craft = [c for scenario in TITLE.scenario_ids for fleet in fleets(scenario) for c in fleet]
    assert {part.name for each in craft for part in each.parts} >= set(ABILITIES)


@pytest.mark.parametrize(
    ("scenario", "feature"),
    [
        ("duel", "brikspace.torpedo-use.launch"),
        ("carrier-strike", "brikspace.bay.launch"),
        ("boarding-raid", "brikspace.pod.deliver"),
    ],
)
def test_greedy_bots_fight_it_out_with_what_it_is_about(scenario, feature):
    moves = [move for seed in (1, 2) for move in played(scenario, seed)[0].record.moves]
    rules = {event.rule for move in moves for event in move.events}
    assert {feature, "brikspace.victory.last-side"} <= rules


def test_the_first_game_has_advice_for_every_question():
    asked = set().union(*(played("first-game", seed)[1] for seed in range(6)))
    assert (
        {"deploy", "move", "attack", "torpedo"} <= asked <= set(TITLE.scenarios["first-game"].guide)
    )
