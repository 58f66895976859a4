"""Battles set out by hand, with scripted dice.

A fleet is a list of `ship(...)`, from large to small. Azure's are S1, S2... and head north (270)
unless told otherwise; Amber's are N1, N2... and head south (90). Azure takes the first turn.
"""

import pytest

from wartable.engine import Game, IllegalAnswer
from wartable.engine.dice import Scripted
from wartable.engine.setup import Luck
from wartable.games.swarm import TITLE
from wartable.titles import Scenario, ScenarioSeat
from wartable.titles.preparing import prepare

EAST, SOUTH, WEST, NORTH = 0, 90, 180, 270
PASS, BRACE, KEEP = {"action": "pass"}, {"action": "brace"}, {"action": "keep"}


def ship(kind, x, y, **more):
    return {"type": kind, "at": [x, y], **more}


def frigate(x, y, **more):
    return ship("frigate", x, y, **more)


def cruiser(x, y, **more):
    return ship("cruiser", x, y, **more)


def battleship(x, y, **more):
    return ship("battleship", x, y, **more)


def asteroids(x, y):
    return {"kind": "asteroid field", "at": [x, y]}


def base(x, y):
    return {"kind": "objective base", "at": [x, y]}


def neutral(x, y):
    return {"kind": "neutral ship", "at": [x, y]}


FAR_AWAY = (frigate(22, 1, heading=NORTH),)
"""An enemy that is out of everything's reach, and stays so."""


def fleet(*kinds):
    return {"game": "swarm", "unit": [{"type": kind} for kind in kinds]}


def begin(south, north, start=None, *, dice=None, rules=None):
    """A game between two forces. Without `dice` they are seeded, so it can be saved."""
    seats = (ScenarioSeat("Azure", south), ScenarioSeat("Amber", north))
    scenario = Scenario(id="test", name="Test", start=start or {}, seats=seats)
    setup = prepare(TITLE, scenario, Luck("seeded", "0"), house_rules=rules)
    source = None if dice is None else Scripted(*dice)
    return Game.start(TITLE, setup, TITLE.begin(setup), dice=source)


def battle(south, north=FAR_AWAY, scenery=(), *, dice=(), rules=None):
    def places(ships):
        return [{key: value for key, value in each.items() if key != "type"} for each in ships]

    start = {"south": places(south), "north": places(north), "scenery": list(scenery)}
    forces = (fleet(*(each["type"] for each in ships)) for ships in (south, north))
    return begin(*forces, start | {"first": "south"}, dice=dice, rules=rules)


def play(game, *answers):
    for answer in answers:
        game.answer(answer)
    return game


def advance(piece, distance, turn=0):
    return {"action": "advance", "ship": piece, "distance": distance, "turn": turn}


def shunt(piece, direction, distance, turn=0):
    move = {"action": "shunt", "ship": piece, "direction": direction}
    return move | {"distance": distance, "turn": turn}


def hold(piece, turn=0):
    return {"action": "hold", "ship": piece, "turn": turn}


def idle(*pieces):
    """The answers that take each ship through a turn with only its secondary move."""
    return [answer for piece in pieces for answer in (hold(piece), PASS)]


def attack(target):
    return {"action": "attack", "target": target}


def claim(name):
    return {"action": "claim", "base": name}


def at(game, piece):
    return pytest.approx(game.battlefield.ships[piece].at, abs=1e-9)


def hull(game, piece):
    return game.battlefield.ships[piece].hull


def asked(game):
    return game.decision.seat, game.decision.topic


def offered(game, action=None):
    """The names of the actions, or the values of one action's first choice."""
    if action is None:
        return [each.name for each in game.decision.actions]
    chosen = [each for each in game.decision.actions if each.name == action]
    return [option.value for each in chosen for option in each.params[0].options]


def rolls(game):
    """How many dice each throw so far had."""
    return [len(roll.dice) for move in game.record.moves for roll in move.rolls]


def transcript(game):
    return [line["event"]["text"] for line in game.view()["log"]]


def refusal(game, answer):
    """The rule that refuses an answer, having checked that the refusal changed nothing."""
    before = game.dumps()
    with pytest.raises(IllegalAnswer) as refused:
        game.answer(answer)
    assert game.dumps() == before
    return refused.value.rule
