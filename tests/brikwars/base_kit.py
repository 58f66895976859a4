"""A base for battles from `kit`: 8" square round (20, 18), so from x 16 to 24 and y 14 to 22.

Its gear's `x` and `y` are from that middle. Its door is in the middle of the east wall.
"""

from tests.brikwars.armies import army, made
from tests.brikwars.kit import refresh
from wartable.forces import force_from_data
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.buildings.erecting import erect
from wartable.games.brikwars.buildings.reading import read_plan
from wartable.games.brikwars.buildings.structure import pieces_of
from wartable.games.brikwars.robots.brain import wake

ROOF = 2.25
BANK = made("computer bank", x=-3, y=-3)
"""At (17, 15)."""
STAIRS = made("stairs", x=-3, y=3)


def planned(*gear, tl=5, grade=1, door=None, rules=None):
    """The plan and its bill. `door` has the door's further settings, or is False."""
    doors = [] if door is False else [made("door", x=4, **door or {})]
    spec = {"class": grade, "length": 8, "width": 8}
    entry = {"type": "building", "name": "Fort", "spec": spec, "gear": [*doors, *gear]}
    return read_plan(rules or TITLE.tables.resolve(), tl, force_from_data(army(entry)).units[0])


def extra_cp(*gear, **more):
    """What some gear adds to the price of the bare building."""
    return planned(*gear, **more)[1].cp - planned(grade=more.get("grade", 1))[1].cp


def faults(*gear, **more):
    return [fault.rule for fault in planned(*gear, **more)[1].faults]


def base(game, *gear, seat=0, tl=5, **more):
    battle = game.battlefield
    plan, bill = planned(*gear, tl=tl, rules=battle.rules, **more)
    assert not bill.faults
    name = erect(battle, plan, (20, 18), seat=seat, tl=tl)
    for machine in battle.machines():
        wake(battle, machine)
    refresh(game)
    return name


def fixtures(game, kind):
    return [name for name, thing in game.battlefield.things.items() if thing.kind == kind]


def fixture(game, kind):
    return fixtures(game, kind)[0]


def door_of(game, building):
    return pieces_of(game.battlefield, building, "door", "doorway")[0]


def run(game, *steps):
    game._machine.run(steps)
    return game


def settle(game):
    """Let standing effects catch up with a change that was made by hand."""
    unit = game.battlefield.led_by(game.decision.seat)[0]
    game.answer({"action": "order", "unit": unit, "do": "face", "facing": 45})
    return game


def demolish(game, piece):
    game.battlefield.remove(piece)
    return settle(refresh(game))


def cited(game):
    return [line["event"]["rule"] for line in game.view()["log"]]
