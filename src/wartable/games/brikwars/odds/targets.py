"""The target that the keys describe, and its cover."""

from wartable.games.brikwars import machine_odds
from wartable.games.brikwars.combat.permanent import Cracked
from wartable.games.brikwars.odds import peoples
from wartable.games.brikwars.odds.keys import (
    MACHINES,
    ROW,
    STUN_STEPS,
    Keys,
    stated_rating,
    stated_type,
)
from wartable.games.brikwars.pieces import (
    RADIUS,
    STORY,
    TOUCH,
    Feature,
    Mark,
    Thing,
    Unit,
)
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Polygon


def place(keys: Keys, battle: Battle, name: str, x: float) -> None:
    cracks = (Mark(Cracked.name, amount=keys.permanent),) if keys.permanent else ()
    marks = (*cracks, *peoples.target_marks(keys))
    if keys.target in MACHINES:
        armor, flies = stated_rating("armor", keys.armor), keys.target == "flyer"
        machine_odds.place_vehicle(battle, name, (x - RADIUS, ROW), armor, marks, flies=flies)
    elif keys.target == "object":
        armor, at = stated_rating("armor", keys.armor), (x, ROW)
        battle.add(Thing("crate", name, at, 0, RADIUS, 1, armor=armor, marks=marks), name)
    else:
        stun = STUN_STEPS.get(keys.target, 0)
        kind, facing = stated_type(battle.rules, "armor", keys.armor).key, 0 if keys.behind else 180
        battle.units[name] = Unit(name, 1, 1, (x, ROW), marks=marks, stun=stun)
        battle.change(name, still=keys.still, type=kind, facing=facing)
    battle.tally(name, travelled=keys.target_moved)


def screen(keys: Keys, battle: Battle, piece: str) -> None:
    """A thin wall just in front of it."""
    if keys.hidden or keys.cover != "":
        x = battle.place(piece)[0] - (1 if keys.target in MACHINES else RADIUS) - TOUCH / 2
        corners = (x, 0), (x + 0.1, 0), (x + 0.1, 2 * ROW), (x, 2 * ROW)
        armor = stated_rating("cover", keys.cover or 0)
        battle.add(Feature("cover", Polygon(corners), STORY, armor, ("wall", "nailed")))
