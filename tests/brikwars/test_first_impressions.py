"""What a newcomer reads: the names of seats, the builder's words and the list of scenarios."""

import pytest

import wartable
from tests.brikwars.armies import army, trooper
from wartable.games.brikwars import TITLE
from wartable.server.describing import title_info


@pytest.mark.parametrize(
    ("spec", "name"),
    [
        ({}, "Red Patrol"),
        ({"civilization": "Meikon"}, "Meikon"),
        ({"civilization": "custom"}, "Custom army"),
        ({"civilization": "custom", "civilization-name": "Zorgs"}, "Zorgs"),
    ],
)
def test_a_nameless_army_in_its_own_color_does_not_take_the_name_of_its_seat(spec, name):
    game = wartable.new("brikwars", "skirmish", 1, forces=[army(trooper(), **spec), None])
    assert [seat.name for seat in game.setup.seats] == [name, "Blue Patrol"]


def test_the_builder_gives_both_prices_of_a_synthetik():
    types = TITLE.catalogue.offer(TITLE.tables.resolve({})).types
    blurbs = {each.name: each.blurb for each in types}
    assert blurbs["synthetik"].endswith("8 CP with no gear, or 6 CP for Setvia")
    assert blurbs["trooper"].endswith("5 CP with no gear")


def test_every_scenario_is_under_a_heading():
    groups = {each.id: each.group for each in title_info(TITLE).scenarios}
    assert groups["short-campaign"] == "Campaigns"
    assert groups["random"] == groups["skirmish"] == "Infantry battles"
