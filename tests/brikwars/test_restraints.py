"""Rams, grabs and takeovers are attacks, so the rules about whom to attack bind them too."""

import pytest

from tests.brikwars.armies import broken
from tests.brikwars.kit import (
    EAST,
    END,
    NORTH,
    attack,
    battle,
    fig,
    order,
    play,
    refusal,
    script,
    unrolled,
)
from tests.brikwars.merc_kit import FUNDS, agree, group, hired, merc

RESERVE = fig(47, 35, facing=NORTH)
RUN = {"action": "run"}
BLUE_RUNS = {"brikwars.civilian.control": 2}


def ram(unit, target):
    return order(unit, "ram", target=target)


def deserter(*blue):
    """A1 has Ditched at (10, 10), with a Move of 6."""
    return agree(hired([merc(10, 10)], [*blue, RESERVE]), "ditch")


@pytest.mark.rule("brikwars.pirate.mutineers", "brikwars.object.collision-speed")
def test_a_mutineer_rams_only_loyal_pirates():
    crew = [fig(10, 5 + 2 * n, type="matey") for n in range(6)]
    rules = {"brikwars.pirate.aboard": False}
    game = battle([fig(7, 5, type="captain"), *crew], [fig(13, 5)], dice=[1, 1], rules=rules)
    assert refusal(game, ram("A2", "B1")) == "brikwars.pirate.mutineers"
    assert refusal(game, ram("A2", "A3")) == "brikwars.pirate.mutineers"
    assert game.preview(ram("A2", "A1"))


@pytest.mark.rule("brikwars.merc.ditch")
def test_a_deserter_rams_only_within_five_inches():
    game = deserter(fig(16, 10, facing=NORTH), fig(10, 16.5, facing=EAST))
    assert game.preview(ram("A1", "B1"))
    assert refusal(game, ram("A1", "B2")) == "brikwars.merc.ditch"


@pytest.mark.rule("brikwars.merc.ditch")
def test_a_truce_bars_rams_and_takeovers_both_ways():
    def game(reply):
        blue = fig(13, 10, facing=NORTH), fig(10, 11, type="green thing")
        return play(deserter(*blue), order("A1", "parley", army=1), {"action": reply})

    takeover = order("B2", "take-over", victim="A1")
    war, peace = game("refuse"), game("accept")
    assert war.preview(ram("A1", "B1"))
    assert refusal(peace, ram("A1", "B1"))
    for deed in (ram("B1", "A1"), takeover):
        assert play(war.copy(), END).preview(deed)
        assert refusal(play(peace.copy(), END), deed)


@pytest.mark.rule("brikwars.merc.ditch")
@pytest.mark.parametrize(
    ("foe", "deed", "dice"),
    [
        (fig(11, 10, facing=NORTH), ram("B1", "A1"), [5]),
        (fig(11, 10, type="green thing"), order("B1", "take-over", victim="A1"), [1]),
        (fig(11, 10), order("B1", "grab", target="A1"), [2, 5]),
    ],
)
def test_deserters_bear_a_grudge_for_any_kind_of_attack(foe, deed, dice):
    game = play(deserter(foe), END)
    assert group(game).grudges == ()
    assert group(play(script(game, *dice), deed)).grudges == (1,)


@pytest.mark.rule("brikwars.civilian.community")
def test_ramming_their_neighbour_sets_the_locals_against_a_whole_army():
    guard = {"at": [20, 5], "type": "belligerent person", "gear": ["gyro rifle"], "home": 4}
    game = battle([fig(12, 5), fig(18, 8)], civilians=[guard, [20, 8]], rules=BLUE_RUNS)
    play(script(game, 5), ram("A2", "n2"), END, END, RUN)
    assert not unrolled(play(script(game, 1), attack("n1", "gyro-rifle", "A1")))


@pytest.mark.rule("brikwars.civilian.wolf-rebels")
def test_a_rebel_rams_no_civilian():
    rebel = {"at": [12, 5], "type": "wolfen rebel"}
    game = play(battle([fig(9, 5)], civilians=[rebel, [12, 8]], rules=BLUE_RUNS), END, END, RUN)
    assert refusal(game, ram("n1", "n2")) == "brikwars.civilian.wolf-rebels"
    assert game.preview(ram("n1", "A1"))


@pytest.mark.rule("brikwars.specialty.stealth")
def test_nobody_rams_a_ninja_that_only_a_friend_has_noticed():
    red = [fig(15, 10), fig(9, 10)]
    game = battle(red, [fig(12, 10, type="ninja"), fig(15, 13), RESERVE])
    assert refusal(game, ram("A1", "B1")) == "brikwars.specialty.stealth"
    assert game.preview(ram("A2", "B1"))


@pytest.mark.rule("brikwars.merc.own-team")
def test_two_groups_share_no_squad():
    def problems(other):
        groups = [
            {"type": "mercenary", "count": 3, "spec": {"group": "Blitz", "squad": 1}},
            {"type": "mercenary", "count": 2, "spec": {"group": other, "squad": 1}},
        ]
        return broken(*groups, rules=FUNDS | {"brikwars.command.mode": "squads"})

    assert (problems("blitz"), problems("X")) == ([], ["brikwars.merc.own-team"])
