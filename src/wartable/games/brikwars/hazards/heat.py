"""What a fire does to its neighbours: flames for units, and contact for the rest (§ 3.3.5)."""

import math
from collections.abc import Iterator

from wartable.engine import Effect, Fact, Roll, Rolled, Step, Steps, Throw
from wartable.games.brikwars.combat.chances import harm_outcome
from wartable.games.brikwars.combat.damage import DamageRoll
from wartable.games.brikwars.hazards.extents import around, gap_between
from wartable.games.brikwars.hazards.fire import can_burn, fire_dice, ignite, is_area
from wartable.games.brikwars.hazards.flames import (
    CALM,
    Fire,
    anything_burns,
    area_of,
    burn_level,
    fire_name,
    fires_near,
    fires_on,
    flame_gap,
    flame_radius,
    flames,
    heat_at,
    maximum,
    nearest_flame,
    submerged,
)
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.routes import Route, Stop, Waypoint
from wartable.games.brikwars.pieces import HEIGHTS, RADIUS, TOUCH
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm
from wartable.games.brikwars.wording import percent
from wartable.tabletop import within
from wartable.tabletop.solids import Body

HEAT = "brikwars.fire.heat"
CONTACT = "brikwars.fire.contact"

# Each of these Notes stands for something that happens at most once a turn, so fires cannot chase
# one another for ever.
_SCORCHED = "scorched"
_TOUCHED = "touched by fire"

_PACE = 0.1
"""Inches between the points of a route that are looked at."""


def along_route(route: Route) -> Iterator[tuple[Waypoint, Body]]:
    """A walker at short intervals, up to the very end."""
    for pace in range(1, math.ceil(route.end.inches / _PACE) + 1):
        point = route.after(pace * _PACE)
        yield point, Body(point.at, RADIUS, point.z, point.z + HEIGHTS["standing"])


def is_scorched(battle: Battle, unit: str) -> bool:
    """It has rolled against flames in this turn."""
    return bool(battle.noted(_SCORCHED, unit))


def hottest(battle: Battle, unit: str, body: Body, fires: list[Fire]) -> tuple[int, Fire]:
    """Of the flames that would reach a unit if it were at `body`. Its own fire has its own roll."""
    heats = [(heat_at(battle, fire, body), fire) for fire in fires if fire != Fire(unit)]
    return max(heats, default=(0, Fire(unit)))


def route_heat(battle: Battle, unit: str, route: Route) -> tuple[int, float]:
    """The hottest flames that a move would have to roll against, and how far along they are."""
    near = fires_near(battle, battle.units[unit].at, route.end.inches + RADIUS)
    fires = [
        (fire, battle.place(fire.piece), flame_radius(battle, fire) + RADIUS)
        for fire in near
        if fire.piece != unit
    ]
    if not fires or is_scorched(battle, unit):
        return 0, 0
    heats = [
        (heat_at(battle, fire, body), point.inches)
        for point, body in along_route(route)
        for fire, centre, radius in fires
        if math.dist(body.at, centre) <= radius
    ]
    return max(heats, key=lambda each: each[0], default=(0, 0))


def _flames_on(battle: Battle, unit: str, level: int, source: str) -> Harm:
    hull, shelter = battle.shelter(unit)
    layers = () if shelter == "open" else (hull,)
    return Harm(unit, fire_dice(level), source, HEAT, battle.roller(unit), layers=layers)


class Scorch(Effect[Battle], frozen=True):
    unit: str

    def apply(self, battle: Battle) -> Steps:
        unit = self.unit
        if unit not in battle.units or is_scorched(battle, unit):
            return ()
        body = battle.body(unit)
        if not (fires := fires_near(battle, body.at, RADIUS)):
            return ()
        level, fire = hottest(battle, unit, body, fires)
        if not level or submerged(battle, unit):
            return ()
        battle.note(_SCORCHED, unit)
        source = f"The flames of {fire_name(battle, fire)}"
        return (DamageRoll(_flames_on(battle, unit, level, source)),)


def kindling(battle: Battle, fire: Fire, body: Body) -> list[str]:
    """The objects that can burn and that touch `body`, which is the fire or a place on its way."""
    own = fire.piece, area_of(battle, fire)
    near = [piece for _, piece in around(battle, body, TOUCH) if piece not in own]
    return [piece for piece in near if piece not in battle.units and can_burn(battle, piece)]


def _may_touch(battle: Battle, fire: Fire, body: Body) -> bool:
    """A quick test, which takes a fire on an area to fill its circle."""
    return within(gap_between(battle.body(fire.piece), body), TOUCH)


class Contact(Effect[Battle], frozen=True):
    """A fire's roll in its own turn, against each object that it touches."""

    fire: Fire

    def apply(self, battle: Battle) -> Steps:
        fire = self.fire
        if not burn_level(battle, *fire):
            return ()
        return [Catch(fire, piece) for piece in kindling(battle, fire, battle.body(fire.piece))]


class Catch(Roll[Battle], frozen=True):
    fire: Fire
    piece: str
    first: bool = False
    """They have just met, and no roll is made if they have had one this turn."""

    def throw(self, battle: Battle) -> Throw | None:
        fire, piece, level = self.fire, self.piece, burn_level(battle, *self.fire)
        if not level or not can_burn(battle, piece):
            return None
        if self.first and any(note.other == fire.piece for note in battle.noted(_TOUCHED, piece)):
            return None
        if not within(flame_gap(battle, fire, battle.body(piece)), TOUCH):
            return None
        burning = 0 if is_area(battle, piece) else burn_level(battle, piece)
        if burning and burning >= min(level, maximum(battle, Fire(piece))):
            return None
        return Throw(battle.roller(fire.piece), "catching fire", CONTACT, (6,) * level)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        fire, piece, needed = self.fire, self.piece, battle.rules.fire.contact
        battle.note(_TOUCHED, piece, fire.piece)
        sparks = sum([face >= needed for face in faces])
        # A heap of dropped gear makes dozens of these rolls a turn, and most come to nothing.
        loose = piece in battle.things and not battle.things[piece].tangible
        if battle.listener and (sparks or not loose):
            dice = fire_dice(len(faces))[0].rating
            text = (
                f"Flames from {fire_name(battle, fire)} lick at {battle.label(piece)}: "
                f"{dice} rolled "
                f"{', '.join(map(str, faces))}, and each {needed} catches."
            )
            battle.log(CONTACT, text, dice=dice.shown(faces, "hit" if sparks else "miss"))
        at = nearest_flame(battle, fire, battle.body(piece)).at
        return ignite(battle, piece, sparks, CONTACT, at=at, most=len(faces))


class Heat(Trait):
    """Its rank lets liquid put a fire out first."""

    name = "heat"
    rule = HEAT
    universal = True
    rank = 10

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        if CALM in battle.notes or piece not in battle.units:
            return ()
        if anything_burns(battle):
            return (Scorch(piece),)
        battle.notes += (CALM,)
        return ()

    def moved(self, battle: Battle, piece: str) -> Steps:
        if not anything_burns(battle):
            return ()
        steps: list[Step] = []
        if piece in battle.units:
            steps.append(Scorch(piece))
        elif can_burn(battle, piece):
            body = battle.body(piece)
            fires = [fire for fire in flames(battle) if fire.piece != piece]
            near = [fire for fire in fires if _may_touch(battle, fire, body)]
            steps += [Catch(fire, piece, first=True) for fire in near]
        for fire in fires_on(battle, piece):
            touched = kindling(battle, fire, battle.body(piece))
            steps += [Catch(fire, other, first=True) for other in touched]
        return steps

    def stops(self, battle: Battle, unit: str, route: Route) -> Iterator[Stop]:
        if CALM in battle.notes:
            return
        level, inches = route_heat(battle, unit, route)
        if level:
            yield Stop(inches, Scorch(unit))
        for fire in fires_on(battle, unit):
            met: dict[str, float] = {}
            for point, body in along_route(route):
                for piece in kindling(battle, fire, body):
                    met.setdefault(piece, point.inches)
            yield from [Stop(far, Catch(fire, piece, first=True)) for piece, far in met.items()]

    def route_facts(self, battle: Battle, unit: str, route: Route) -> Iterator[Fact]:
        if level := route_heat(battle, unit, route)[0]:
            deadly = harm_outcome(battle, _flames_on(battle, unit, level, "")).destroyed
            text = f"{level}d6 Fire Damage on the way, {percent(deadly)} to die"
            yield Fact("Flames", text, HEAT, deadly, warning=True)
