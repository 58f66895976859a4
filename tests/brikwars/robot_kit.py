"""Robots read from force file entries, and put by hand into a battle from `kit`.

The usual one has Size 20, 10 points of Armor and Power 3, so its Mass is 2 and its Move 18".
"""

from tests.brikwars.armies import army
from tests.brikwars.kit import EAST, WEST, refresh
from wartable.forces import force_from_data
from wartable.games.brikwars import TITLE
from wartable.games.brikwars.army.entries import entry_of
from wartable.games.brikwars.belongings import mark_item
from wartable.games.brikwars.crew.aboard import embark
from wartable.games.brikwars.driving.speed import set_speed
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Mark


def fitting(name, count=1, **spec):
    return {"name": name, "count": count, "spec": spec}


def legs(count=2, power=2, length=9, **spec):
    return fitting("limb", count, end="foot", power=power, length=length, **spec)


def arms(count=1, power=2, length=6, end="hand", **spec):
    return fitting("limb", count, end=end, power=power, length=length, **spec)


def mek(*gear, **spec):
    """A force file's entry."""
    return {"type": "robot", "gear": list(gear), "spec": {"length": 5, "power": 3} | spec}


def read(entry, tl=5, rules=None):
    unit = force_from_data(army(entry)).units[0]
    return entry_of(rules or TITLE.tables.resolve(None), tl, unit)


def robot(game, x, y, entry, *, seat=0, crew="A1", speed=0, facing=None, tl=5):
    """Its id. `crew` is the id of a unit, or several. Nothing checks that the design is legal."""
    battle = game.battlefield
    bought = read(entry, tl, battle.rules)
    name = bought.kind.bring(battle, seat, tl, "", bought.bought)
    bought.kind.put(battle, name, (x, y), (WEST if seat else EAST) if facing is None else facing, 0)
    for unit in [crew] if isinstance(crew, str) else crew:
        embark(battle, unit, name)
    for trait in battle.profile(name).traits[Trait.deployed]:
        trait.deployed(battle, name)
    set_speed(battle, name, speed)
    settle(game)
    return name


def settle(game):
    """After a change by hand: let standing effects act, as they do before every order."""
    battle = game.battlefield
    steps = [
        step for it in battle.traits[Trait.between_actions] for step in it.between_actions(battle)
    ]
    game._machine.run(steps)
    return refresh(game)


def named(game, machine, name):
    """Its component of this name or kind: `Leg 1`, `legs`."""
    return next(it for it in game.battlefield.things[machine].gear if name in (it.name, it.kind))


def afflict(game, machine, name, trait):
    mark_item(game.battlefield, machine, named(game, machine, name), Mark(trait))
    return settle(game)


def top_speed(game, machine="AV1"):
    return game.battlefield.profile(machine).drive.top_speed
