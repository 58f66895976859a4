"""Games set out from a written position, with scripted dice.

Seat 0, Emerald, is to move from the north or north-east, and both bows point north. So Emerald's
digits are stern, port, bow, starboard and Ruby's are bow, starboard, stern, port. In square
position lane "a" joins the first digits. In corner position lane "a" joins Emerald's stern to
Ruby's starboard, and lane "b" joins Emerald's port to Ruby's bow.
"""

import pytest
from msgspec.structs import replace

from wartable.engine import Game, IllegalAnswer
from wartable.engine.dice import Scripted
from wartable.engine.setup import Luck
from wartable.games.sirius import TITLE
from wartable.games.sirius.notation import Position
from wartable.titles.preparing import prepare

STAY = {"action": "stay"}
LOCK_BOTH = {"action": "lock-both"}
NOTHING = {"action": "nothing"}
HOLD = {"action": "hold"}


def start(position, *answers, dice=(), rules=None, record=True):
    """The game after `answers`. A position of None is the book's setup."""
    scenario = replace(TITLE.scenarios["duel"], start={"position": position} if position else {})
    setup = prepare(TITLE, scenario, Luck("seeded", "0"), house_rules=rules)
    game = Game.start(TITLE, setup, TITLE.begin(setup), dice=Scripted(*dice), record=record)
    play(game, *answers)
    return game


def play(game, *answers):
    for answer in answers:
        game.answer(answer)


def position(to):
    return {"action": "position", "to": to}


def rotate(turn):
    return {"action": "rotate", "turn": turn}


def both(to, turn, *pay):
    return {"action": "both", "to": to, "turn": turn, "pay": list(pay)}


def lock(lane):
    return {"action": "lock", "lane": lane}


def quarter_turn(direction, *pay):
    return {"action": "rotate-90", "direction": direction, "pay": list(pay)}


def half_turn(*pay):
    return {"action": "rotate-180", "pay": list(pay)}


def sentry(lane="a"):
    return {"action": "sentry", "lane": lane}


def sentry_both(*pay):
    return {"action": "sentry-both", "pay": list(pay)}


def fire(weapons, lane="a"):
    return {"action": "fire", "lane": lane, "weapons": weapons}


def repair(*sides):
    return {"action": "repair", "sides": list(sides)}


def written(game):
    """The position as the mover sees it, even in the middle of a turn."""
    return str(Position.of(game.battlefield))


def asked(game):
    return game.decision.seat, game.decision.topic


def offered(game):
    return [action.name for action in game.decision.actions]


def events(game):
    return [line["event"] for line in game.view()["log"]]


def refusal(game, answer):
    """The rule that refuses an answer, having checked that the refusal changed nothing."""
    before = game.dumps(), written(game)
    with pytest.raises(IllegalAnswer) as refused:
        game.answer(answer)
    assert (game.dumps(), written(game)) == before
    return refused.value.rule
