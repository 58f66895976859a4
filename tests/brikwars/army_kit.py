"""Armies in squads, for the tests of command."""

from tests.brikwars.kit import NORTH, battle, fig, profile, refresh, unit
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.organization.squads import number_of
from wartable.games.brikwars.pieces import mark_of

MODE = "brikwars.command.mode"
SQUADS, BATTALIONS = {MODE: "squads"}, {MODE: "battalions"}
IDLE = (fig(47, 35, facing=NORTH),)


def column(x, y, number, *gear, size=3, first=(), **spec):
    """A squad of Troopers running south, with 1 inch between bases. The first has more gear."""
    spec = {"squad": number} | {key.replace("_", "-"): value for key, value in spec.items()}
    return [fig(x, y + 2 * n, *gear, *(() if n else first), spec=spec) for n in range(size)]


def organized(red, blue=IDLE, rules=SQUADS, **more):
    return battle(red, blue, rules=rules, **more)


def settled(game, *steps):
    """Run some steps, and then start the question afresh, as after any order."""
    game._machine.stack.clear()
    game._machine.run(steps)
    return game


def kill(game, *names):
    return settled(game, *map(Destroy, names))


def put(game, name, x, y):
    game.battlefield.change(name, at=(x, y))
    return settled(refresh(game))


def strip(game, name):
    """Take away all that a unit carries."""
    game.battlefield.change(name, gear=())
    return settled(game)


def bears(game, name, trait):
    return mark_of(unit(game, name), trait) is not None


def speed(game, name):
    return profile(game, name).allowance


def squads(game, seat=0):
    found = {}
    for name in game.battlefield.led_by(seat):
        found.setdefault(number_of(game.battlefield, name), []).append(name)
    return found


def kinds(game, name):
    return [item.kind for item in unit(game, name).gear]
