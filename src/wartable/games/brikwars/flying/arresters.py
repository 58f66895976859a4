"""A wire or a net across a strip (§ 4.2)."""

from collections.abc import Iterator

from wartable.forces import Part
from wartable.games.brikwars.armory import Gear, component
from wartable.games.brikwars.buildings.fixtures import Erected, Furnisher, Price
from wartable.games.brikwars.buildings.plans import Fixture, Plan
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.states import works
from wartable.games.brikwars.physics.sliding import KERB
from wartable.games.brikwars.pieces import Item, Thing
from wartable.games.brikwars.rows import Row
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import ahead, within
from wartable.tabletop.measuring import distance_to_segment

RULE = "brikwars.flyer.arrester"
ARRESTER = "arrester"
_SPAN = 1
"""Inches to either side of its middle."""


def arrester_ahead(battle: Battle, machine: str, length: float, floor: float) -> str:
    """One that a flyer would cross in a run of this length at the height `floor`."""
    hull = battle.things[machine]
    end = ahead(hull.at, hull.facing, length)
    for name, thing in battle.things.items():
        sound = not thing.design and any(it.kind == ARRESTER and works(it) for it in thing.gear)
        if sound and abs(thing.z - floor) <= KERB:
            aside = distance_to_segment(thing.at, hull.at, end)
            if within(aside, hull.hull.beam + thing.radius):
                return name
    return ""


def arresters(battle: Battle) -> list[str]:
    things = battle.things.items()
    return [name for name, thing in things if any(it.kind == ARRESTER for it in thing.gear)]


class Arrester(Trait):
    name = ARRESTER
    rule = RULE

    def components(self, rules: Rules) -> Iterator[Gear]:
        yield component(ARRESTER, "Arrester", ARRESTER, RULE, Row(tl=0, cp=rules.flyer.arrester.cp))


class Airstrip(Furnisher):
    rank = 30

    def wares(self, rules: Rules) -> Iterator[Part]:
        price, blurb = rules.flyer.arrester.cp, "Halves the landing run of a Flyer that crosses it"
        yield Part(ARRESTER, "Arrester", "Features", blurb, RULE, price=f"{price} CP")

    def bill(self, rules: Rules, plan: Plan, tl: int) -> Iterator[Price]:
        for _ in _wires(plan):
            yield Price("Arrester", rules.flyer.arrester.cp, RULE)

    def install(self, battle: Battle, erected: Erected) -> None:
        for each in _wires(erected.plan):
            gear = (Item(battle.next_number(), ARRESTER),)
            erected.fix(battle, each, Thing(ARRESTER, "Arrester", (0, 0), radius=_SPAN, gear=gear))


def _wires(plan: Plan) -> list[Fixture]:
    return [it for it in plan.fixtures if it.entry.name == ARRESTER for _ in range(it.entry.count)]
