"""The Bazooka and the Cannon (§ 2.2.3, 2.2.4)."""

import pytest

from tests.brikwars.kit import (
    END,
    attack,
    battle,
    fig,
    move,
    order,
    play,
    profile,
    refusal,
    script,
    state,
    unit,
)

BAZOOKA, CANNON = "brikwars.weapon.bazooka", "brikwars.weapon.cannon"
TARGETS = (fig(15, 5), fig(15, 12), fig(47, 35))
FIRE = "cannonball-launched"


def launched(game):
    return [mode for mode in profile(game, "A1").modes if mode.style == "launched"]


def carried(game, name):
    return [item.kind for item in unit(game, name).gear]


@pytest.mark.rule("brikwars.weapon.bazooka")
@pytest.mark.parametrize(
    ("shell", "figures"),
    [
        ("mk1-grenade", (16, 6, "1d10+3")),
        ("mk3-grenade", (16, 6, "2d10+3")),
        ("mk2-bomb", (16, 6, "1d10+6")),
        ("mk1-missile", (20, 6, "1d10+3")),
        ("mk2-missile", (22, 7, "1d10+6")),
        ("mk3-missile", (24, 8, "2d10+3")),
        ("greekfire", (20, 6, "3d6")),
    ],
)
def test_a_bazooka_starts_loaded_and_has_the_figures_of_its_round(shell, figures):
    game = battle([fig(2, 5, "bazooka", shell)])
    (mode,) = launched(game)
    assert (mode.reach, mode.ur, str(mode.parts[0].rating)) == figures
    assert profile(game, "A1").allowance == 5 - 3


@pytest.mark.rule("brikwars.weapon.bazooka")
def test_a_bazooka_fires_no_cannonballs_and_comes_with_no_rounds():
    for spare in ((), ("cannonball",)):
        game = battle([fig(2, 5, "bazooka", *spare)])
        assert launched(game) == []
        assert refusal(game, order("A1", "load", round="cannonball")) == BAZOOKA


@pytest.mark.rule("brikwars.weapon.bazooka")
def test_a_bazooka_holds_one_round_and_takes_a_full_turn_to_reload():
    game = battle([fig(2, 5, "bazooka", "mk1-grenade", "mk2-grenade")], TARGETS, dice=(6, 4))
    assert profile(game, "A1").allowance == 5 - 3 - 1
    play(game, attack("A1", "mk1-grenade-launched", "B1"), END, END)
    assert (state(game, "B1"), launched(game)) == ("dead", [])
    play(game, order("A1", "load", round="mk2-grenade"))
    assert (carried(game, "A1"), profile(game, "A1").allowance) == (["bazooka"], 2)
    for deed in (attack("A1", "mk2-grenade-launched", "B2"), move("A1", 2, 6)):
        assert refusal(game, deed) == "brikwars.action.long"
    play(script(game, 5, 2), END, END, attack("A1", "mk2-grenade-launched", "B2"))
    assert (state(game, "B2"), carried(game, "A1")) == ("dead", ["bazooka"])


def battery(*more, dice=()):
    """A Cannon to the east of A1, which has a spare ball."""
    game = battle(
        [fig(2, 5, "cannon", "cannonball", "cannonball"), *more, fig(2, 30)], TARGETS, dice=dice
    )
    (cannon,) = (name for name, each in game.battlefield.things.items() if each.kind == "cannon")
    return game, cannon


@pytest.mark.rule("brikwars.weapon.cannon")
def test_a_cannon_is_bought_as_a_tl_3_bazooka_and_stands_loaded_beside_its_buyer():
    game, cannon = battery(dice=(6, 3))
    (mode,) = launched(game)
    assert (mode.gear.tl, mode.reach, mode.ur, str(mode.parts[0].rating)) == (3, 16, 6, "1d10+3")
    assert (unit(game, "A1").cp, carried(game, "A1")) == (5 + 10 + 3 + 3, ["cannonball"])
    assert profile(game, cannon).mass == 2
    assert state(play(game, attack("A1", FIRE, "B1")), "B1") == "dead"


@pytest.mark.rule("brikwars.weapon.cannon")
def test_one_loader_takes_two_turns():
    game, _ = battery(dice=(2,))
    play(game, attack("A1", FIRE, "B1"), END, END)
    for part in ("ball", "powder"):
        assert refusal(game, attack("A1", FIRE, "B1")) == CANNON
        play(game, order("A1", "load-cannon", **{"with": part}), END, END)
    assert state(play(script(game, 5, 3), attack("A1", FIRE, "B1")), "B1") == "dead"


@pytest.mark.rule("brikwars.weapon.cannon")
def test_two_loaders_take_one_turn_and_either_may_fire():
    game, cannon = battery(fig(3.3, 7), dice=(2,))
    play(game, attack("A1", FIRE, "B1"), END, END, order("A2", "man", cannon=cannon))
    play(game, order("A2", "load-cannon", **{"with": "powder"}))
    play(game, order("A1", "load-cannon", **{"with": "ball"}), END, END)
    assert state(play(script(game, 5, 3), attack("A2", FIRE, "B1")), "B1") == "dead"


@pytest.mark.rule("brikwars.weapon.cannon")
def test_a_cannon_is_worked_from_within_an_inch():
    game, cannon = battery(fig(3.3, 7.3))
    assert refusal(game, order("A2", "man", cannon=cannon)) == "brikwars.turn.activation"
    play(game, move("A1", 0.6, 5))
    assert refusal(game, attack("A1", FIRE, "B1")) == CANNON


@pytest.mark.rule("brikwars.weapon.cannon")
def test_a_cannonball_cannot_be_thrown():
    game = battle([fig(2, 5, {"name": "cannonball", "spec": {"carry": "in hand"}})])
    assert [mode for mode in profile(game, "A1").modes if mode.delivery == "throw"] == []


@pytest.mark.rule("brikwars.weapon.cannon")
def test_a_cannon_rolls_and_cannot_be_carried():
    game, cannon = battery()
    assert refusal(game, order("A1", "lift", load=cannon)) == "brikwars.object.lift"
    # Power 1 gives 2 Blox on wheels 5 / 2 inches, rounded down.
    before = game.battlefield.place(cannon)
    push = order("A1", "push", thing=cannon, speed=2, heading=0)
    assert play(game, push).battlefield.place(cannon) == pytest.approx((before[0] + 2, 5))
