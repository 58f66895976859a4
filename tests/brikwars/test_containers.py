"""Containers, and the secret of what is in them (§ 2.4.2)."""

import random

import msgspec
import pytest

from tests.brikwars.armies import army, broken, made, mustered, trooper, verdict
from tests.brikwars.kit import (
    END,
    attack,
    battle,
    facts,
    fig,
    move,
    order,
    play,
    profile,
    refusal,
    state,
    transcript,
    unit,
)
from wartable.server import screens
from wartable.server.schema import ScreenRequest

RULE = "brikwars.equipment.container"
pytestmark = pytest.mark.rule("brikwars.equipment.container")
BOX = 1
"""The id of the first item of the first army."""


def boxed(*contents):
    return ("container", *[made(each, carry="packed") for each in contents])


def kinds(game, name):
    return [item.kind for item in unit(game, name).gear]


def shown(game, seat):
    """All that can reach a seat, or a spectator."""
    screen = screens.screen(game, seat, ScreenRequest(), orders={}, clock=None)
    believed = game.known_to(seat, seed=0)
    return {
        "view": game.view(seat),
        "state": msgspec.to_builtins(screens.state(game, seat)),
        "screen": msgspec.to_builtins(screen),
        "frames": msgspec.to_builtins(screens.frames(game, seat, 0, 100, "wide")),
        "download": game.dumps_for(seat),
        "a bot's copy": (believed.setup, believed.view(seat)),
    }


def assert_alike(games, *seats):
    for seat in (*seats, None):
        first, *others = (repr(shown(game, seat)) for game in games)
        assert all(other == first for other in others)


def test_packed_gear_is_paid_for_and_weighs_but_is_of_no_use_until_opened():
    gear = boxed("siege rifle", "plate armor", "speed potion", "shuriken")
    assert verdict(trooper(*gear)).cost == 5 + 1 + 8 + 5 + 3 + 1
    game = battle([fig(5, 5, *gear)], [fig(12, 5)])
    assert (kinds(game, "A1"), str(profile(game, "A1").armor)) == (["container"], "5")
    assert profile(game, "A1").allowance == 3
    assert refusal(game, order("A1", "drink", potion="speed-potion"))

    play(game, order("A1", "open", item=BOX))
    assert kinds(game, "A1")[1:] == [
        "siege-rifle",
        "plate-armor",
        "speed-potion",
        *["shuriken"] * 3,
    ]
    assert len({item.id for item in unit(game, "A1").gear}) == 7
    assert (str(profile(game, "A1").armor), game.battlefield.move_left("A1")) == ("1d6+5", 2)
    play(game, order("A1", "wield", items=[unit(game, "A1").gear[1].id]))
    assert "siege-rifle" in profile(game, "A1").salvos


def test_packing_takes_an_inch_and_hides_what_is_packed():
    game = battle([fig(5, 5, "container", "quiver", "knife", "epaulets")])
    _, quiver, knife, epaulets = (item.id for item in unit(game, "A1").gear)
    assert refusal(game, order("A1", "pack", items=[knife]))
    play(game, order("A1", "open", item=BOX))
    assert refusal(game, order("A1", "pack", items=[epaulets])) == RULE
    play(game, order("A1", "pack", items=[quiver, knife]))
    assert kinds(game, "A1") == ["container", "epaulets"]
    assert game.battlefield.move_left("A1") == 2  # 1" of MP, and 1" each to open and to pack
    assert [len(unit(game.known_to(seat), "A1").gear[0].contents) for seat in (0, 1)] == [2, 0]


def test_gear_is_packed_only_in_a_container_that_is_not_packed_itself():
    assert broken(trooper(made("knife", carry="packed"))) == [RULE]
    assert broken(trooper(made("container", carry="packed"))) == [RULE]


def test_an_ally_knows_the_contents():
    game = battle([fig(5, 5, *boxed("katana"))], [fig(20, 5)], [fig(30, 5)], teams=[0, 0, 1])
    known = [unit(game.known_to(seat), "A1").gear[0].contents for seat in (0, 1, 2, None)]
    assert [len(each) for each in known] == [1, 1, 0, 0]


def twins(*blue_gear, dice):
    """Games whose Containers hold different things, of the same weight."""
    loads = (), ("katana",), ("mk1 grenade", "speed potion", "shuriken")
    blue = [fig(7, 5, *blue_gear), fig(40, 30)]
    return [battle([fig(5, 5, *boxed(*it)), fig(1, 30)], blue, dice=dice, tl=6) for it in loads]


def test_nobody_else_can_tell_the_contents_even_its_looter_until_it_is_opened():
    games = twins("revolver", "lighter", dice=(6, 6))
    assert_alike(games, 1)
    for game in games:
        play(game, END, attack("B1", "revolver", "A1"))
        assert state(game, "A1") == "dead"
    assert_alike(games, 1)

    box = next(name for name, each in games[0].battlefield.things.items() if each.item)
    for game in games:
        play(game, END, END, move("B1", 5.5, 5.9))
    first, *others = (facts(game, order("B1", "light", target=box)) for game in games)
    assert all(other == first for other in others)
    for game in games:
        play(game, order("B1", "pick-up", thing=box))
    assert_alike(games, 1)

    for game in games:
        play(game, order("B1", "open", item=BOX))
    assert [transcript(game)[-1].partition("finds ")[2] for game in games[:2]] == [
        "nothing.",
        "Katana.",
    ]
    assert kinds(games[1], "B1")[-1] == "katana"


def test_a_chakram_in_flight_carries_no_secret_back_to_its_thrower():
    games = twins("chakram", dice=(6, 6, 2))
    for game in games:
        play(game, END, attack("B1", "chakram", "A1"))
        while game.decision.topic != "bounce":
            game.answer(game.decision.candidates[0])
    assert_alike(games, 1)
    assert "katana" not in repr(games[1].known_to(1)._machine.stack).lower()


@pytest.mark.parametrize(("budget", "blade"), [("ignored", "knife"), ("matched", "golden sword")])
def test_setting_up_tells_nothing_of_the_contents(budget, blade):
    """A long gun would push the armies apart. Matching declares a price, so there both cost 5."""
    blue, rules = army(trooper("knife")), {"brikwars.setup.budget.mode": budget}
    games = [
        mustered(army(trooper(*boxed(each)), trooper()), blue, rules=rules)
        for each in (blade, "gyro rifle")
    ]
    rng = random.Random(0)
    while games[0].decision.topic != "orders":
        answer = games[0].decision.sample(rng) if rng.random() < 0.5 else {"action": "done"}
        for game in games:
            game.answer(answer)
    assert_alike(games, 1)
