"""Putting fires out: by rolling, by spraying and by jumping in the lake (§ 3.3.5)."""

from collections.abc import Iterator

from wartable.engine import Answer, Effect, Fact, Option, Preview, Refusal, Steps
from wartable.games.brikwars.hazards.burning import change_level
from wartable.games.brikwars.hazards.flames import (
    CALM,
    Fire,
    burn_level,
    fires_on,
    flame_gap,
    flames,
    in_liquid,
    submerged,
)
from wartable.games.brikwars.hazards.heat import along_route
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.routes import Route, Stop
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.physics.sliding import KERB
from wartable.games.brikwars.state import Battle
from wartable.tabletop import within

RULE = "brikwars.fire.extinguish"
EXTINGUISHER = "extinguisher"
"""The kind of object. The book sells none, so only a battlefield can provide one."""


def smother(battle: Battle, piece: str, why: str) -> Steps:
    """One Burn Level off each of its fires."""
    return [
        step
        for fire in fires_on(battle, piece)
        for step in change_level(battle, fire, burn_level(battle, *fire) - 1, RULE, why)
    ]


def _outlook(battle: Battle, piece: str) -> Preview:
    level = max(burn_level(battle, *fire) for fire in fires_on(battle, piece))
    return (Fact("Burn Level", f"from {level} to {level - 1}", RULE),)


class RollAround(Order):
    name = "roll-around"
    label = "Stop, drop and roll"
    rule = RULE
    takes = "its turn"
    hint = "It loses one Burn Level, and ends up prone."
    rank = 5

    def offer(self, battle: Battle, unit: str) -> Offer:
        if not fires_on(battle, unit):
            return None
        body = battle.body(unit)
        grounded = within(body.z, battle.floor_by(body.at, body) + KERB)
        return () if grounded else Refusal(RULE, "It must be on the ground to roll in the dirt.")

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        battle.change(unit, posture="prone")
        return smother(battle, unit, "A good roll in the dirt")

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return _outlook(battle, unit)


class Spray(Order):
    name = "spray"
    label = "Use the extinguisher"
    rule = RULE
    takes = "its turn"
    hint = "A fire nearby loses one Burn Level."

    def offer(self, battle: Battle, unit: str) -> Offer:
        fires = flames(battle)
        if not fires or not any(
            thing.kind == EXTINGUISHER and battle.touching(unit, name)
            for name, thing in battle.things.items()
        ):
            return None
        body, reach = battle.body(unit), battle.rules.fire.extinguish
        near = [fire.piece for fire in fires if within(flame_gap(battle, fire, body), reach)]
        options = [Option(piece, battle.label(piece)) for piece in dict.fromkeys(near)]
        return pick("target", "Fire", RULE, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return smother(battle, answer["target"], f"{battle.label(unit)} lets loose with the foam")

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return _outlook(battle, answer["target"])


class Quench(Effect[Battle], frozen=True):
    fire: Fire

    def apply(self, battle: Battle) -> Steps:
        if not burn_level(battle, *self.fire) or not submerged(battle, self.fire.piece):
            return ()
        return change_level(battle, self.fire, 0, RULE, "Into the drink")


class Dousing(Trait):
    name = "dousing"
    rule = RULE
    universal = True
    orders = (RollAround(), Spray())

    def moved(self, battle: Battle, piece: str) -> Steps:
        return () if CALM in battle.notes else [Quench(fire) for fire in fires_on(battle, piece)]

    def stops(self, battle: Battle, unit: str, route: Route) -> Iterator[Stop]:
        if (inches := self._dip(battle, unit, route)) is not None:
            yield from [Stop(inches, Quench(fire)) for fire in fires_on(battle, unit)]

    def route_facts(self, battle: Battle, unit: str, route: Route) -> Iterator[Fact]:
        if self._dip(battle, unit, route) is not None:
            yield Fact("Liquid", "puts its fire out", RULE)

    def _dip(self, battle: Battle, unit: str, route: Route) -> float | None:
        """How far along a burning unit first gets wet."""
        if CALM in battle.notes or not fires_on(battle, unit):
            return None
        wet = (at.inches for at, _ in along_route(route) if in_liquid(battle, at.at, at.z))
        return next(wet, None)
