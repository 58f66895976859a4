"""Table 2.17."""

import pytest

from tests.brikwars.kit import (
    END,
    alter,
    attack,
    battle,
    fig,
    order,
    play,
    profile,
    refresh,
    refusal,
    rolls,
    state,
    unit,
    unrolled,
)
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.armory import armory


def drink(kind):
    return order("A1", "drink", potion=kind)


@pytest.mark.rule("brikwars.equipment.potions")
def test_the_prices():
    rows = [each for each in armory(TITLE.tables.resolve()).values() if each.group == "potions"]
    assert [(each.name.split()[0], each.tl, each.cp) for each in rows] == [
        ("Strength", 1, 2),
        ("Speed", 1, 3),
        ("Protection", 1, 2),
        ("Flight", 1, 3),
        ("Energy", 1, 1),
        ("Yak's", 1, 0),
    ]


@pytest.mark.rule("brikwars.equipment.potions", "brikwars.action.minor")
def test_strength_is_drunk_once_and_lasts_the_turns_rolled_with_this_one():
    game = play(battle([fig(5, 5, "strength potion")], dice=[2]), drink("strength-potion"))
    assert (unit(game, "A1").gear, game.battlefield.move_left("A1")) == ((), 4)
    powers = [profile(game, "A1").power]
    powers += [profile(play(game, END), "A1").power for _ in range(3)]
    assert powers == [2, 2, 2, 1]


@pytest.mark.rule("brikwars.equipment.potions")
def test_a_second_dose_of_protection_only_resets_the_duration():
    game = battle([fig(5, 5, "protection potion", "protection potion")], dice=[6, 1])
    play(game, drink("protection-potion"), drink("protection-potion"))
    assert str(profile(game, "A1").armor) == "1d6+5"
    assert str(profile(play(game, END), "A1").armor) == "5"


@pytest.mark.rule("brikwars.equipment.potion-speed")
def test_speed_gives_inches_rolled_once_and_a_second_attack_on_the_same_target():
    red = [fig(5, 5, "revolver", "speed potion", "speed potion"), fig(1, 30)]
    game = battle(red, [fig(9, 5), fig(9, 8)], dice=[3, 4, 6, 2, 2])
    play(game, drink("speed-potion"), drink("speed-potion"))
    assert profile(game, "A1").allowance == 9
    shot = attack("A1", "revolver", "B1")
    assert refusal(play(game, shot), attack("A1", "revolver", "B2")) == "brikwars.attack.allowance"
    assert refusal(play(game, shot), shot)
    assert unrolled(game) == []


def aloft(turns):
    red = [fig(5, 5, "flight potion"), fig(1, 30)]
    game = play(battle(red, dice=[turns]), drink("flight-potion"))
    return alter(game, "A1", z=3)


@pytest.mark.rule("brikwars.equipment.potion-flight")
def test_a_flier_hovers_until_the_potion_ends():
    game = play(aloft(2), END, END)
    assert unit(game, "A1").z == 3
    assert unit(play(game, END), "A1").z == 0


@pytest.mark.rule("brikwars.equipment.potion-flight")
def test_a_flier_falls_when_unconscious_but_not_when_stunned():
    game, heights = aloft(6), []
    for _ in range(2):
        ruling = {"action": "stun", "piece": "A1"}
        game.submit(0, {"command": "propose", "ruling": ruling, "note": "a low branch"})
        game.submit(1, {"command": "consent", "agree": True})
        heights.append(unit(game, "A1").z)
    assert heights == [3, 0]


@pytest.mark.rule("brikwars.equipment.potion-energy")
def test_energy_is_one_step_better_for_the_drinker_or_an_unconscious_friend():
    red = [fig(5, 5, "energy potion", "energy potion"), fig(6.5, 5), fig(5, 6.6)]
    game = alter(alter(alter(battle(red), "A1", stun=1), "A2", stun=2), "A3", stun=2)
    assert state(play(game, drink("energy-potion")), "A1") == "fine"
    assert refusal(game, order("A1", "revive", target="A3")) == "brikwars.equipment.potion-energy"
    assert state(play(game, order("A1", "revive", target="A2")), "A2") == "stunned"
    assert (game.battlefield.move_left("A1"), unit(game, "A1").gear, rolls(game)) == (3, (), [])


@pytest.mark.rule("brikwars.equipment.potion-yaks-blood")
def test_yaks_blood_stuns_and_cannot_be_forced_on_anyone():
    game = battle([fig(5, 5, "yaks blood"), fig(6.2, 5)])
    assert refusal(refresh(alter(game, "A2", stun=2)), order("A1", "revive", target="A2"))
    assert state(play(game, drink("yaks-blood")), "A1") == "stunned"
