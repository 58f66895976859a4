"""Mercenaries under contract. Red's are the group `1`, and Blue is far away unless placed."""

from tests.brikwars.army_kit import IDLE
from tests.brikwars.kit import END, battle, fig, play

BOSS = fig(2, 34)
"""One of the employer's own, who keeps his army in the battle."""
FUNDS = {"brikwars.setup.budget.mode": "capped", "brikwars.setup.budget.limit": 500}


def merc(x, y, *gear, type="mercenary", **spec):
    return fig(x, y, *gear, type=type, spec={"group": "Blitz"} | spec)


def specialist(x, y, *gear):
    return merc(x, y, *gear, type="mercenary specialist")


def sign(task="take", edge="none", **params):
    params = params or {"at": [10, 10]}
    return {"action": "sign", "edge": edge, "task": task, **params}


def hired(red, blue=IDLE, *others, terms=None, rules=None, **more):
    """It is Red's first turn. The usual objective is the area round (10, 10)."""
    game = battle([*red, BOSS], blue, *others, rules=FUNDS | (rules or {}), **more)
    return play(game, terms or sign())


def rounds(game, count):
    return play(game, *[END] * len(game.battlefield.names) * count)


def group(game):
    return game.battlefield.contracts["1"]


def agree(game, outcome, **more):
    ruling = {"action": "contract", "group": "1", "outcome": outcome, **more}
    game.submit(0, {"command": "propose", "ruling": ruling, "note": "It is in the small print"})
    for seat in range(1, len(game.battlefield.names)):
        game.submit(seat, {"command": "consent", "agree": True})
    return game
