"""The scenario that is drawn from the seed."""

from random import Random

import pytest

import wartable
from wartable.games.brikspace import TITLE
from wartable.games.brikspace.traits.abilities import ABILITIES

RULES = TITLE.tables.resolve()


def test_it_draws_on_the_whole_catalogue_and_the_options():
    games = [wartable.new("brikspace", "random", seed, record=False) for seed in range(40)]
    battles = [game.battlefield for game in games]
    craft = [
        each for battle in battles for each in (*battle.reserve.values(), *battle.docked.values())
    ]
    weapons = {
        *RULES.gun,
        *RULES.missile,
        *RULES.torpedo,
        *RULES.contact,
        "light-emp",
        "derpcannon",
    }
    assert (len(weapons), len(ABILITIES)) == (12 + 5 + 5 + 2 + 2, 10)
    assert {part.name for each in craft for part in each.parts} == {*weapons, *ABILITIES}
    assert {each.type for each in craft} == {*RULES.classes, "boarding-pod"}
    assert {trait for each in craft for trait in each.traits} == {*RULES.perk, *RULES.flaw}
    assert len({part.mount for each in craft for part in each.parts if part.mount}) == 6 + 4
    assert {len(set(battle.sides)) < len(battle.sides) for battle in battles} == {True, False}
    assert {bool(battle.obstacles) for battle in battles} == {True, False}
    assert {game.rules.wreck.enabled for game in games} == {True, False}


def test_it_draws_from_two_to_eight_seats():
    one_ship = TITLE.tables.merge({"brikspace.setup.fleet-size": {"least": 1, "most": 1}})
    rules, rng = TITLE.tables.resolve(one_ship), Random(0)
    drawn = {len(TITLE.random_scenario(rng, rules, None).seats) for _ in range(500)}
    assert drawn == set(range(2, 9))


@pytest.mark.parametrize("seats", range(2, 9))
def test_it_plays_to_the_end_with_any_number_of_seats_in_two_teams(seats):
    teams = [seat % 2 for seat in range(seats)]
    options = {"brikspace.setup.players.teams": teams, "brikspace.victory.round-limit": 2}
    game, rng = wartable.new("brikspace", "random", seats, options=options, record=False), Random(0)
    while not game.over:
        game.answer(game.decision.sample(rng))
    assert game.battlefield.sides == tuple(teams)
    assert game.winners in ([], list(range(0, seats, 2)), list(range(1, seats, 2)))
