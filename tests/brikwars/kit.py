"""Battles set out by hand, with scripted dice.

An army is a list of `fig(...)`. Red's are A1, A2... and face east; Blue's are B1, B2... and face
west; further armies are C1... and so on. They play in that order. Near misses are off, and units
may start within range of each other. One that moves into an enemy's arc draws Opportunity Fire.
"""

import pytest

from wartable.engine import Game, IllegalAnswer
from wartable.engine.dice import Scripted
from wartable.engine.setup import Luck
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.siege.posts import take_posts
from wartable.titles import Scenario, ScenarioSeat
from wartable.titles.preparing import prepare

EAST, SOUTH, WEST, NORTH = 0, 90, 180, 270
END, NEXT = {"action": "end"}, {"action": "next"}
NAMES = ("Red", "Blue", "Green", "Yellow")
QUIET = {"brikwars.ranged.near-miss": False, "brikwars.setup.scenario-edges.ambush": True}


def fig(x, y, *gear, facing=None, **entry):
    """A Trooper whose centre is at x, y. Gear goes into its hands in order, while there is room."""
    return {
        "at": [x, y],
        "facing": facing,
        "entry": {"type": "trooper", "gear": list(gear), **entry},
    }


FAR_AWAY = (fig(47, 35),)


def box(left, top, right, bottom, **more):
    """A rectangle of terrain. Its `height` is in Brix."""
    return {"corners": [[left, top], [right, top], [right, bottom], [left, bottom]], **more}


def wall(*points, **more):
    return {"points": [list(point) for point in points], **more}


def battle(red, blue=FAR_AWAY, *others, dice=(), rules=None, tl=5, specs=(), **start):
    """`start` may give terrain, walls, objects, teams or order. `dice=None` seeds the dice.

    `specs` are those of the first armies, such as `{"civilization": "johar"}`.
    """
    armies = (red, blue, *others)
    forces = [{"game": "brikwars", "unit": [each["entry"] for each in army]} for army in armies]
    for force, spec in zip(forces, specs, strict=False):
        force["spec"] = spec
    sides = [
        {"places": [_placing(each, seat) for each in army]} for seat, army in enumerate(armies)
    ]
    start = {"order": list(range(1, len(armies) + 1)), "sides": sides} | start
    seats = tuple(map(ScenarioSeat, NAMES, forces))
    scenario = Scenario(id="test", name="Test", start=start, seats=seats)
    values = QUIET | {"brikwars.setup.teklevel": tl} | (rules or {})
    setup = prepare(TITLE, scenario, Luck("seeded", "0"), house_rules=values)
    field = TITLE.begin(setup)
    return Game.start(TITLE, setup, field, dice=None if dice is None else Scripted(*dice))


def _placing(figure, seat):
    facing = figure["facing"]
    return {"at": figure["at"], "facing": (WEST if seat else EAST) if facing is None else facing}


def alter(game, piece, **changes):
    """Put a piece in some state by hand, such as `stun=1`, and ask the open question again."""
    game.battlefield.change(piece, **changes)
    return refresh(game)


def refresh(game):
    take_posts(game.battlefield)
    game._machine.run(())
    return game


def script(game, *faces):
    """Add dice to those that are waiting."""
    game._machine.dice.faces.extend(faces)
    return game


def unrolled(game):
    return list(game._machine.dice.faces)


def play(game, *answers):
    for answer in answers:
        game.answer(answer)
    return game


def order(unit, do, **params):
    return {"action": "order", "unit": unit, "do": do, **params}


def move(unit, x, y):
    return order(unit, "move", to=[x, y])


def attack(unit, weapon, target):
    """At a piece's id, or at a spot `(x, y)`."""
    if isinstance(target, str):
        return order(unit, "attack", weapon=weapon, target=target)
    return order(unit, "attack", weapon=weapon, target="spot", at=list(target))


def volley(target, *units, **more):
    return {"action": "volley", "target": target, "units": list(units), **more}


def unit(game, name):
    return game.battlefield.units[name]


def profile(game, name):
    return game.battlefield.profile(name)


def state(game, name):
    """`fine`, `stunned`, `unconscious` or `dead`."""
    found = game.battlefield.units.get(name)
    return ("fine", "stunned", "unconscious")[found.stun] if found else "dead"


def at(game, piece):
    return pytest.approx(game.battlefield.place(piece), abs=1e-6)


def asked(game):
    return game.decision.seat, game.decision.topic


def facts(game, answer):
    return {fact.label: fact for fact in game.preview(answer)}


def rolls(game):
    """The label and the dice of each throw so far."""
    return [(roll.label, roll.dice) for each in game.record.moves for roll in each.rolls]


def transcript(game):
    return [line["event"]["text"] for line in game.view()["log"]]


def refusal(game, answer):
    """The rule that refuses an answer, having checked that the refusal changed nothing."""
    before = game.dumps()
    with pytest.raises(IllegalAnswer) as refused:
        game.answer(answer)
    assert game.dumps() == before
    return refused.value.rule


def said(game, words):
    return any(words in line for line in transcript(game))
