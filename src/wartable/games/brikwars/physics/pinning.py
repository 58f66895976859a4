"""A thing that comes to rest on a unit traps it (§ 3.3.3). See `trapping.py` for the way out."""

from wartable.engine import Cue, Effect, Steps
from wartable.games.brikwars.physics.motion import COASTING
from wartable.games.brikwars.physics.strength import lifting_cost
from wartable.games.brikwars.pieces import RADIUS, Mark
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Circle, overlap, within

RULE = "brikwars.object.trapped"
TRAPPED, PINNING = "trapped", "pinning"


def covers(battle: Battle, thing: str, unit: str) -> bool:
    weight, victim = battle.things.get(thing), battle.units.get(unit)
    if weight is None or victim is None or not overlap(weight.at, weight.radius, victim.at, RADIUS):
        return False
    if battle.carrier(unit):
        return False
    if weight.design and not weight.hull.overlaps(Circle(victim.at, RADIUS)):
        return False
    return weight.z < battle.body(unit).top and within(victim.z, weight.z + weight.height)


def price_to_lift(battle: Battle, unit: str, thing: str) -> int | None:
    return lifting_cost(battle.profile(unit).power, battle.profile(thing).mass)


class Pin(Effect[Battle], frozen=True):
    """A thing has come to rest, on top of whoever is there."""

    thing: str

    def apply(self, battle: Battle) -> Steps:
        thing = self.thing
        for unit in [name for name in battle.units if covers(battle, thing, name)]:
            price = price_to_lift(battle, unit, thing)
            if price == 0:
                continue
            battle.unmark(thing, COASTING)
            battle.mark(unit, Mark(TRAPPED, thing))
            battle.mark(thing, Mark(PINNING, unit))
            text = f"{battle.label(unit)} is under {battle.label(thing)}"
            if price is None:
                battle.change(unit, posture="prone")
                text += ", which is too heavy to lift."
            else:
                text += f", and must spend {inches(price)} to lift it off."
            battle.log(RULE, text, cue=Cue("pulse", unit, style="stun", text="Oof!"))
        return ()
