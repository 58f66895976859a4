"""Standing up, sitting and lying down (§ 3.5)."""

from wartable.engine import Answer, Fact, Option, Preview, Steps
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import SMALL_ACTION, Offer, Order, pick
from wartable.games.brikwars.pieces import BRIK, HEIGHTS, Posture
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches

RULE = "brikwars.action.minor"
_LOW = (Option("prone", "Lie down"), Option("sitting", "Sit"))
_DEEDS = {"standing": "stands up", "sitting": "sits down", "prone": "hits the dirt"}


class Stand(Order):
    name = "stand"
    label = "Stand up"
    rule = RULE
    takes = "an inch"
    hint = "A unit that is not Stunned also stands up when it is told to move."

    def offer(self, battle: Battle, unit: str) -> Offer:
        return None if battle.units[unit].posture == "standing" else ()

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return _adopt(battle, unit, "standing")

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return _facts("standing")


class GetDown(Order):
    name = "get-down"
    label = "Get down"
    rule = RULE
    takes = "an inch"
    hint = "A low wall can hide it, but enemies can walk over it."
    rank = 60

    def offer(self, battle: Battle, unit: str) -> Offer:
        now = battle.units[unit].posture
        return pick("posture", "Posture", RULE, [each for each in _LOW if each.value != now])

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return _adopt(battle, unit, answer["posture"])

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return _facts(answer["posture"])


class Postures(Trait):
    name = "postures"
    rule = RULE
    universal = True
    orders = (Stand(), GetDown())


def _adopt(battle: Battle, unit: str, posture: Posture) -> Steps:
    battle.change(unit, posture=posture)
    battle.log(RULE, f"{battle.label(unit)} {_DEEDS[posture]}.", battle.units[unit].seat)
    return ()


def _facts(posture: Posture) -> Preview:
    height = Fact("Height", f"{HEIGHTS[posture] / BRIK:g} Brix", "brikwars.setup.minifig")
    return Fact("Cost", f"{inches(SMALL_ACTION)} of Move", RULE), height
