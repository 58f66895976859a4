"""Knights and Dark Lords on the table. Criticals are off, so that only the totals count."""

from tests.brikwars.kit import battle, fig

KIRSITI, KRAAN = {"civilization": "kirsiti"}, {"civilization": "kraan"}
PLAIN = {"brikwars.dice.criticals": False}
DODGE, PARRY, HOLD = {"action": "dodge"}, {"action": "parry"}, {"action": "hold"}


def knight(x, y, *gear, **entry):
    return fig(x, y, *gear, type="jeteye knight", **entry)


def lord(x, y, *gear, **entry):
    return fig(x, y, *gear, type="dark lord", **entry)


def clash(red, blue, *others, specs, rules=None, **more):
    return battle(red, blue, *others, specs=specs, rules=PLAIN | (rules or {}), **more)


def kinds(game, name):
    return [item.kind for item in game.battlefield.units[name].gear]
