"""Battles with supplement SP. Scripted dice go Range, Area, Attack Roll, and then the effect's."""

from tests.brikwars import armies
from tests.brikwars.kit import FAR_AWAY, battle, fig, order
from wartable.games.brikwars.powers.pools import sp_left

SP = {"brikwars.sp.enabled": True}
PASS = {"action": "pass"}


def pool(grade, sp, *switches, **spec):
    """`pool("minor aspect", 3, "harm", "zero-range")`."""
    return {"name": f"{grade} sp", "spec": {"sp": sp, **dict.fromkeys(switches, True), **spec}}


def mage(x, y, sp, *gear, **entry):
    """A Trooper with Unlimited SP."""
    return fig(x, y, pool("unlimited", sp), *gear, **entry)


def duel(red, blue=FAR_AWAY, *others, rules=None, **more):
    return battle(red, blue, *others, rules=SP | (rules or {}), **more)


def aimed(effect, target, sp, also=(), **plan):
    """At a piece's id, or at a spot `(x, y)`."""
    at = {"target": target} if isinstance(target, str) else {"target": "spot", "at": list(target)}
    return {"effect": effect, **at, "sp": sp, **({"with": list(also)} if also else {}), **plan}


def cast(unit, effect, target, sp, **plan):
    return order(unit, "cast", **aimed(effect, target, sp, **plan))


def react(unit, effect, target, sp, **plan):
    return {"action": "cast", "unit": unit, **aimed(effect, target, sp, **plan)}


def left(game, unit):
    return sp_left(game.battlefield, unit)


def item(game, unit, kind):
    return next(each.id for each in game.battlefield.units[unit].gear if each.kind == kind)


def price(*gear, rules=None):
    """Of some gear on a Trooper, which must be legal."""
    found = armies.verdict(armies.trooper(*gear), rules=SP | (rules or {}))
    assert found.problems == ()
    return found.cost - armies.verdict(armies.trooper()).cost


def faults(*gear, rules=None):
    return armies.broken(armies.trooper(*gear), rules=SP | (rules or {}))
