"""One vehicle, AV1, driven east from (10, 18) by A1.

| Size | Inches | Class | Speed | Armor | Mass |
|---|---|---|---|---|---|
| SMALL | 2 by 2 | 2 | 14 | 2d10+4 | 3 |
| MEDIUM | 4 by 2 | 3 | 12 | 3d10+4 | 5 |
| LARGE | 4 by 4 | 4 | 10 | 4d10+4 | 6 |

As a Boat or a Train, SMALL is Class 8. All are 1.5" tall, on wheels of 2 Brix.
"""

import pytest

from tests.brikwars.garage import machine, vehicle
from tests.brikwars.kit import END, FAR_AWAY, battle, fig, order, play
from wartable.games.brikwars.driving.speed import speed_of

SMALL = {"length": 6, "width": 6}
MEDIUM = {"length": 12, "width": 6}
LARGE = {"length": 12, "width": 12}
ZERO = {"brikwars.drive.inertia": "zero"}
RADIUS = {"brikwars.drive.inertia": "turn-radius"}
NO_CRITICALS = {"brikwars.dice.criticals": False}


def road(size=SMALL, speed=0, *, red=(), blue=FAR_AWAY, at=(10, 18), car=None, **more):
    """`red` stand on foot, as A2...; `car` is more for `garage.vehicle`; `more` is for `battle`."""
    game = battle([fig(1, 1), *red], blue, **more)
    vehicle(game, *at, **{"crew": "A1", "speed": speed} | size | (car or {}))
    return game


def go(speed=None, *turns, **keys):
    """Each of `turns` is `(run, turn)` or `(run, turn, how)`."""
    keys |= {} if speed is None else {"speed": speed}
    return order("A1", "drive", **keys | ({"steer": "path", "path": path(*turns)} if turns else {}))


def path(*turns):
    return [dict(zip(("run", "turn", "how"), each, strict=False)) for each in turns]


def pose(game, name="AV1"):
    thing = machine(game, name)
    return pytest.approx((*thing.at, thing.facing), abs=2e-3)


def speed(game, name="AV1"):
    return pytest.approx(speed_of(game.battlefield, name))


def marks(game, name="AV1"):
    return {mark.trait for mark in machine(game, name).marks}


def next_turn(game):
    return play(game, END, END)
