"""Choosing a civilization (§ 9)."""

import pytest

from tests.brikwars.armies import army, broken, mustered, trooper

CHOICE = "brikwars.campaign.civ-choice"
COLORS = {
    "johar": "yellow",
    "setvia": "red",
    "meikon": "blue",
    "aennri": "green",
    "kirsiti": "white",
    "kraan": "black",
    "rios": "orange",
    "pantus": "grey",
}


@pytest.mark.rule("brikwars.campaign.civ-choice")
@pytest.mark.parametrize(("key", "color"), COLORS.items())
def test_the_second_army_of_a_civilization_gets_another_color(key, color):
    twins = army(trooper(), civilization=key.upper())
    heritages = mustered(twins, twins, army(trooper())).battlefield.heritages
    assert heritages[0].color == color
    assert heritages[1].color not in COLORS.values()
    assert 2 not in heritages


@pytest.mark.rule("brikwars.campaign.civ-choice", "brikwars.campaign.civ-custom")
def test_only_a_custom_civilization_may_be_of_another_teklevel():
    assert broken(trooper(), tl=4, civilization="meikon") == [CHOICE]
    assert broken(trooper(), tl=4, civilization="custom") == []
