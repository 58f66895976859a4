"""Buildings for kit battles."""

from wartable.forces.reading import force_from_data
from wartable.games.brikwars.buildings.reading import read_plan
from wartable.games.brikwars.tables import TABLES

CELLARS = {"brikwars.building.underground.enabled": True}


def fit(name, count=1, **spec):
    """A gear entry. `grade` stands for `class`, and `to_x` for `to-x`."""
    return {"name": name, "count": count, "spec": _spec(spec)}


def entry(*gear, type="building", **spec):
    return {"type": type, "gear": list(gear), "spec": _spec(spec)}


def house(*gear, at=(20, 20), owner=0, teklevel=5, facing=0, **spec):
    """For `buildings=[...]`. Unless resized, its walls run from x 17 to 23 and from y 18 to 22."""
    site = {"at": list(at), "owner": owner, "teklevel": teklevel, "facing": facing}
    return entry(*gear, **spec) | site


def bill(*gear, tl=5, rules=None, **spec):
    (unit,) = force_from_data({"game": "brikwars", "unit": [entry(*gear, **spec)]}).units
    return read_plan(TABLES.resolve(rules or {}), tl, unit)[1]


def broken(*gear, **more):
    return [fault.rule for fault in bill(*gear, **more).faults]


def pieces(game, role):
    return [name for name, each in game.battlefield.terrain.items() if each.role == role]


def piece(game, role, x, y, z=1):
    """The one in that role which holds the point."""
    solids = game.battlefield.land.solids
    (found,) = [
        name
        for name in pieces(game, role)
        if solids[name].contains((x, y)) and solids[name].base <= z <= solids[name].height
    ]
    return found


def run(game, *steps):
    game._machine.run(steps)
    return game


def _spec(spec):
    return {{"grade": "class"}.get(key, key.replace("_", "-")): it for key, it in spec.items()}
