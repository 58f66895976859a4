"""Area and Duration, bought for the marvels as for any other effect (§ SP.2)."""

import pytest

from tests.brikwars.garage import vehicle
from tests.brikwars.kit import (
    EAST,
    END,
    asked,
    at,
    facts,
    fig,
    play,
    profile,
    refusal,
    script,
    unit,
    unrolled,
)
from tests.brikwars.magic import cast, duel, mage
from tests.brikwars.screen import Screen
from wartable.games.brikwars.driving.speed import speed_of
from wartable.games.brikwars.organization.contact import parties

pytestmark = pytest.mark.rule("brikwars.sp.area")

EASTWARD = {"pitch": "level", "heading": EAST}


@pytest.mark.rule("brikwars.sp.move-object")
def test_an_area_pushes_each_piece_by_its_own_roll_and_the_foremost_first():
    game = duel([mage(10, 10, 3)], [fig(15, 10), fig(16.2, 10), fig(15, 14)])
    play(script(game, 5, 2, 3, 4, 3), cast("A1", "move-object", (15, 10), 3, area=1, **EASTWARD))
    assert [at(game, it) for it in ("B1", "B2", "B3")] == [(18, 10), (20.2, 10), (15, 14)]


@pytest.mark.rule("brikwars.sp.move-object")
def test_an_area_pushes_a_driver_only_with_its_vehicle():
    game = duel([mage(10, 10, 3)], [fig(30, 30), fig(40, 30)])
    car = vehicle(game, 15, 10, seat=1, crew="B1", facing=EAST)
    play(script(game, 4, 1, 3, 6), cast("A1", "move-object", car, 3, area=1, **EASTWARD))
    assert (game.battlefield.carrier("B1"), unrolled(game)) == (car, [])
    assert speed_of(game.battlefield, car) == 6 // (profile(game, car).mass + 1)


@pytest.mark.rule("brikwars.sp.move-object")
@pytest.mark.rule("brikwars.sp.instant-enduring")
def test_an_enduring_push_is_a_blok_inch_for_each_sp_in_every_turn():
    game, lift = duel([mage(10, 10, 3)]), {"pitch": "up", "heading": 0, "duration": 1}
    assert facts(game, cast("A1", "move-object", "A1", 2, **lift))["Acceleration"].value[:2] == '1"'
    heights = [unit(play(game, cast("A1", "move-object", "A1", 2, **lift)), "A1").z]
    heights += [unit(play(script(game, 2), END, END), "A1").z]
    assert heights == [1, 1 + 2]
    assert unit(play(script(game, 1), END, END), "A1").z == 3
    assert unit(play(game, END), "A1").z == 0


@pytest.mark.rule("brikwars.sp.portal")
@pytest.mark.parametrize(("sp", "third"), [(4, (10, 12.4)), (5, (15, 12.4))])
def test_an_area_is_teleported_in_formation_as_far_as_the_blox_go(sp, third):
    game = duel([mage(10, 10, 5), fig(10, 12.4), fig(11.2, 10)], dice=(5, 3))
    play(game, cast("A1", "teleport", "A1", sp, to=[15, 10], area=1))
    assert [at(game, it) for it in ("A1", "A3", "A2")] == [(15, 10), (16.2, 10), third]


@pytest.mark.rule("brikwars.sp.portal-momentum")
def test_the_speed_of_a_whole_area_is_not_changed():
    game = duel([mage(10, 10, 9)])
    vehicle(game, 30, 10)
    hasty = cast("A1", "teleport", "A1", 9, to=[15, 10], area=1, speed=1)
    assert refusal(game, hasty) == "brikwars.sp.portal-momentum"


@pytest.mark.rule("brikwars.sp.know")
def test_a_message_reaches_the_friends_in_its_area():
    game = duel([mage(10, 10, 3), fig(15, 10), fig(15, 12), fig(15, 18)], [fig(17, 10)])
    play(script(game, 4, 3, 3), cast("A1", "message", "A2", 3, area=1))
    heard = {name for name, party in parties(game.battlefield).items() if party.radio}
    assert heard == {"A1", "A2", "A3"}


@pytest.mark.rule("brikwars.sp.flexibility")
@pytest.mark.parametrize(("target", "sp", "commands"), [("B1", 2, 1), ("B2", 3, 2)])
def test_an_area_reaches_a_machines_mind_only_if_that_is_paid_for(target, sp, commands):
    game = duel([mage(10, 10, 3)], [fig(11.2, 10), fig(10, 11.2, type="synthetik")], dice=(3,))
    play(game, cast("A1", "influence", target, sp, area=1), *[{"action": "pass"}] * commands)
    assert asked(game) == (0, "orders")


@pytest.mark.rule("brikwars.sp.animate")
def test_the_demon_gives_every_garbage_can_five_inches():
    cans = [{"kind": "crate", "at": [11.2, y]} for y in (10, 12, 19)]
    game = duel([mage(10, 10, 8)], objects=cans, dice=(3,))
    first = next(iter(game.battlefield.things))
    play(game, cast("A1", "animate", first, 1 + 2 + 5, area=1, duration=2))
    assert [profile(game, it).allowance for it in game.battlefield.led_by(0)[1:]] == [5, 5]


def test_a_tap_on_the_ground_turns_a_push_and_keeps_its_target():
    screen = Screen(duel([mage(10, 10, 3)], [fig(15, 10)]))
    screen.draft = cast("A1", "move-object", "B1", 3, **EASTWARD)
    screen.ground(15, 20)
    assert (screen.draft["target"], screen.draft["heading"]) == ("B1", 90)
