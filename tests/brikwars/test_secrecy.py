"""Hidden units stay hidden: nothing that reaches Blue or a spectator depends on Red's secret."""

from random import Random

import msgspec
import pytest

import wartable
from tests.brikwars.kit import END, attack, battle, box, fig, move, play
from tests.brikwars.twins import COMPANY, JUNK, NINJA, lockstep, twins, twins_among
from wartable.bots import choose
from wartable.engine import IllegalAnswer
from wartable.engine.record import parse_record
from wartable.engine.replay import verify
from wartable.engine.watching import battlefields
from wartable.server import screens
from wartable.server.schema import ScreenRequest

pytestmark = pytest.mark.rule("brikwars.specialty.stealth-view")


def refusal_of(game, seat, answer):
    try:
        game.copy().submit(seat, answer)
    except IllegalAnswer as refusal:
        return refusal.rule, refusal.message
    return None


def glimpse(game, seat, draft):
    """What changes from one move to the next."""
    believed = game.known_to(seat, seed=0)
    shown = [game.view(seat), screens.state(game, seat), believed.view(0), believed.setup]
    if seat is not None:
        shown += [refusal_of(game, seat, answer) for answer in JUNK]
    if seat is not None and game.decision_for(seat):
        shown += [game.preview(draft, seat), game.barred(seat)]
    return msgspec.json.encode(shown)


def history(game, seat):
    screen = screens.screen(game, seat, ScreenRequest(focus=NINJA), orders={}, clock=None)
    frames = screens.frames(game, seat, max(0, game.revision(seat) - 2), 3, "wide")
    shown = [screen, frames, game.dumps_for(seat), screens.overview(game)]
    if seat is not None and game.decision_for(seat):
        shown.append(choose("greedy", game, seat, Random(0)))
    return msgspec.json.encode(shown)


@pytest.mark.parametrize("seed", [0, 7, 27, 42])
def test_games_that_differ_only_in_a_hidden_ninja_look_the_same(seed):
    games, compared = twins(seed), 0
    for compared, answer in enumerate(lockstep(games, seed, 17), 1):
        for seat in (1, None):
            assert glimpse(games[0], seat, answer) == glimpse(games[1], seat, answer)
            if compared % 8 == 4:
                assert history(games[0], seat) == history(games[1], seat)
    assert compared >= 4
    assert games[0].view(0)["battlefield"] != games[1].view(0)["battlefield"]


@pytest.mark.parametrize("company", COMPANY)
def test_what_others_must_do_does_not_depend_on_where_he_hides(company):
    games = twins_among(company)
    for _ in range(4):
        answer = {"action": "leave"} if games[0].decision.topic == "civilians" else END
        for seat in (1, None):
            assert glimpse(games[0], seat, answer) == glimpse(games[1], seat, answer)
        for game in games:
            game.answer(answer)


def test_a_third_army_learns_nothing_when_the_second_sees_him():
    games = [
        battle([fig(5, y, type="ninja"), fig(9, 30)], [fig(15, 10)], [fig(40, 5, facing=0)])
        for y in (10, 28)
    ]
    assert [NINJA in game.view(1)["battlefield"]["units"] for game in games] == [True, False]
    for _ in range(4):
        for seat in (2, None):
            assert glimpse(games[0], seat, END) == glimpse(games[1], seat, END)
        for game in games:
            game.answer(END)


def lobbed_at(x):
    """A grenade lands behind a wall, where the Ninja may be, and then a shot is fired."""
    red = [fig(x, 10, type="ninja", spec={"armor": "5d6"}), fig(20, 14)]
    blue = [fig(13, 10, "mk1 grenade", spec={"skill": "3d6+6"}), fig(22, 14, "revolver")]
    game = battle(red, blue, dice=None, terrain=[box(12, 1, 12.3, 30, height=5)])
    play(game, END, attack("B1", "mk1-grenade", (10.5, 10)))
    while game.decision.topic != "orders":
        game.answer({"action": "pass"})
    return play(game, attack("B2", "revolver", "A2"))


def test_dice_that_are_rolled_for_a_hidden_unit_leave_the_others_as_they_would_be():
    caught, clear = lobbed_at(9.5), lobbed_at(2)
    assert caught.record.rolls_made > clear.record.rolls_made
    assert caught.view(1) == clear.view(1)
    assert caught.dumps_for(1) == clear.dumps_for(1)
    verify(caught.ruleset, caught.record)
    resumed = wartable.loads(caught.dumps())
    assert resumed._machine.dice.roll((20,) * 9, True) == caught._machine.dice.roll((20,) * 9, True)


def test_a_download_skips_unseen_moves_and_still_follows_an_undo():
    game = battle([fig(5, 5, type="ninja"), fig(9, 9)], [fig(40, 5, facing=0)])
    play(game, move("A1", 6, 5), move("A1", 7, 5), move("A2", 10, 9), move("A2", 11, 9))
    assert (game.revision(0), game.revision(1)) == (4, 2)
    game.submit(0, {"command": "undo"})
    game.submit(1, {"command": "consent", "agree": True})
    record = parse_record(game.dumps_for(1))
    assert record.live() == [0, 1, 4]
    places = [field.units["A2"].at for field in battlefields(game.ruleset, record, 1)]
    assert places == [(9, 9), (10, 9), (11, 9), (11, 9), (10, 9)]


def test_the_end_of_the_game_reveals_everything():
    game = battle([fig(5, 5, type="ninja")], [fig(40, 5, facing=0)])
    game.submit(1, {"command": "concede"})
    assert NINJA in game.view(1)["battlefield"]["units"]


def test_a_spectators_belief_waits_when_every_unit_is_hidden():
    game = battle([fig(5, 5, type="ninja", facing=180)], [fig(40, 5, type="ninja", facing=0)])
    believed = game.known_to(None)
    assert (believed.battlefield.units, believed.round, believed.over) == ({}, 1, False)
