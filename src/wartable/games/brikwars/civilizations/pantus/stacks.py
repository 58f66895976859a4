"""Stones that stack themselves into a wall (§ 9.8.1)."""

import math

from wartable.engine import Answer, Fact, Option, Preview, Steps
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.physics.sliding import SLACK
from wartable.games.brikwars.pieces import RADIUS, TOUCH, Mark, Unit
from wartable.games.brikwars.state import Battle
from wartable.tabletop import within

RULE = "brikwars.civ-pantus.stone"


def above(battle: Battle, stone: str) -> list[str]:
    return [name for name in battle.units if stone in battle.bonds(name, Stacked.name)]


def height_of(battle: Battle, stone: str) -> int:
    """In Stones, counting itself and those under it."""
    return 1 + sum([height_of(battle, each) for each in battle.bonds(stone, Stacked.name)])


def _rests_on(upper: Unit, lower: Unit) -> bool:
    return upper.at == lower.at and within(abs(upper.z - lower.z - lower.solid), SLACK)


def toppled(battle: Battle, stone: str) -> Steps:
    """Of a Stone that has moved: whatever was on it comes down."""
    lower = battle.units[stone]
    fallen = [it for it in above(battle, stone) if not _rests_on(battle.units[it], lower)]
    for name in fallen:
        battle.unmark(name, Stacked.name)
    return list(map(Settle, fallen))


def _tops(battle: Battle, stone: str) -> list[str]:
    """The friendly Stones beside it that have room on top."""
    own, most = battle.units[stone], battle.rules.civ_pantus.stone.stack
    return [
        name
        for name, other in battle.units.items()
        if other.solid and other.at != own.at and battle.team(other.seat) == battle.team(own.seat)
        if within(math.dist(own.at, other.at), 2 * RADIUS + TOUCH) and not battle.carrier(name)
        if not above(battle, name) and (count := height_of(battle, name)) < most
        if within(other.z - count * other.solid, own.z) and within(own.z, other.z + other.solid)
        if not (roof := battle.land.ceiling(other.at, other.z))
        or within(other.z + 2 * other.solid, roof.base)
    ]


class Stack(Order):
    name = "stack"
    label = "Climb onto another Stone"
    button = "Stack", "on a Stone"
    rule = RULE
    takes = "its move"
    hint = "Three Stones high hide a standing minifig."
    rank = 13
    travels = True

    def offer(self, battle: Battle, unit: str) -> Offer:
        options = [Option(name, battle.label(name)) for name in _tops(battle, unit)]
        return pick("stone", "Onto", RULE, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        lower = battle.units[answer["stone"]]
        battle.log(RULE, f"{battle.label(unit)} grinds up onto {lower.name}.", battle.roller(unit))
        steps = battle.relocate(unit, lower.at, lower.z + lower.solid)
        battle.mark(unit, Mark(Stacked.name, answer["stone"]))
        return steps

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        brix = (height_of(battle, answer["stone"]) + 1) * battle.rules.civ_pantus.stone.height
        return (Fact("The stack", f"{brix} Brix high", RULE),)


class Stacked(Trait):
    """The mark names the Stone beneath."""

    name = "stacked"
    rule = RULE

    def holds_up(self, battle: Battle, piece: str) -> bool:
        return True

    def moved(self, battle: Battle, piece: str) -> Steps:
        for lower in battle.bonds(piece, self.name):
            if not _rests_on(battle.units[piece], battle.units[lower]):
                battle.unmark(piece, self.name)
        return ()

    def bereft(self, battle: Battle, piece: str, mark: Mark) -> Steps:
        battle.unmark(piece, self.name)
        return (Settle(piece),)
