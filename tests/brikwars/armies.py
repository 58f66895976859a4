"""Armies as force files give them, and games that begin before deployment."""

from tests.brikwars.kit import NAMES, box
from wartable.engine import Game
from wartable.engine.setup import Luck
from wartable.forces import force_from_data
from wartable.games.brikwars import TITLE
from wartable.titles import Scenario, ScenarioSeat
from wartable.titles.preparing import prepare

DONE = {"action": "done"}


def trooper(*gear, **entry):
    return {"type": "trooper", "gear": list(gear), **entry}


def made(name, **spec):
    """Gear with a spec. An underscore in a key serves for a hyphen."""
    return {"name": name, "spec": spec}


def army(*units, tl=None, **spec):
    return {
        "game": "brikwars",
        "unit": list(units),
        "spec": spec | ({} if tl is None else {"teklevel": tl}),
    }


def verdict(*units, tl=None, rules=None, **spec):
    force = force_from_data(army(*units, tl=tl, **spec))
    return TITLE.catalogue.check(force, TITLE.tables.resolve(rules))


def broken(*units, **more):
    return [problem.rule for problem in verdict(*units, **more).problems]


def zone(left, top, right, bottom):
    return {"zone": box(left, top, right, bottom)["corners"]}


def mustered(*armies, rules=None, **start):
    """They play in the order given, unless `order` says otherwise."""
    start = {"order": list(range(1, len(armies) + 1))} | start
    scenario = Scenario(
        id="test", name="Test", start=start, seats=tuple(map(ScenarioSeat, NAMES, armies))
    )
    setup = prepare(TITLE, scenario, Luck("seeded", "0"), house_rules=rules)
    return Game.start(TITLE, setup, TITLE.begin(setup))


def deployed(game):
    while game.decision.topic == "deploy":
        game.answer(DONE)
    return game


def place(unit, x, y, facing=0):
    return {"action": "place", "unit": unit, "at": [x, y], "facing": facing}
