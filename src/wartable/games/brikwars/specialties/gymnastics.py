"""Spider Gymnastics (§ 7.2.10). `climbing.py` has the walls and ceilings."""

from functools import partial
from itertools import islice

from wartable.engine import Answer, Cue, Effect, Fact, Option, Preview, Refusal, Steps
from wartable.games.brikwars.crew.aboard import PLACES, embark, free_places
from wartable.games.brikwars.crew.boarding import (
    held_in_place,
    load_facts,
    one_of,
    outpaced,
    vehicles_near,
)
from wartable.games.brikwars.crew.load import Strain, laden_speed
from wartable.games.brikwars.crew.sides import doorsteps
from wartable.games.brikwars.movement.going import Going
from wartable.games.brikwars.movement.moving import move_fact, risks
from wartable.games.brikwars.movement.routes import ALLOWANCE, Route, route_in
from wartable.games.brikwars.movement.walking import set_off
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.loads import load_of
from wartable.games.brikwars.pieces import RADIUS, STORY, TOUCH
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.specialties.climbing import Climb
from wartable.games.brikwars.specialty import Specialty
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, within

RULE = "brikwars.specialty.spider-gymnastics"
_SPOTS = 8
"""How many places under a flyer it looks for a way to."""


def _is_under(battle: Battle, at: Point, flyer: str) -> bool:
    return within(battle.land.solids[flyer].distance(at), RADIUS + TOUCH)


def _run_up(battle: Battle, unit: str, flyer: str) -> Route | Refusal | None:
    """The way to where it leaps from; None if it is there."""
    going, route = Going(battle, unit), None
    at, z = going.unit.at, going.unit.z
    if not _is_under(battle, at, flyer):
        spots = islice(doorsteps(battle, flyer, at, RADIUS), _SPOTS)
        routes = [route_in(going, spot) for spot in spots]
        if (route := next((it for it in routes if isinstance(it, Route)), None)) is None:
            return routes[0]
        at, z = route.end.at, route.end.z
    rise, ceiling = battle.things[flyer].z - z, going.land.ceiling(at, z)
    if not within(rise, going.profile.leap):
        return Refusal(RULE, f"It leaps only {inches(going.profile.leap)} high.")
    if ceiling and ceiling.base < z + rise:
        return Refusal(RULE, f"{battle.label(ceiling.name)} is in the way.")
    if not within(cost := abs(rise) + (route.end.cost if route else 0), going.left):
        return Refusal(ALLOWANCE, f"That takes {inches(cost)} of {inches(going.left)} left.")
    return route


class LeapAboard(Order):
    name = "leap-aboard"
    label = "Leap aboard a flyer"
    rule = RULE
    takes = "inches"
    hint = "It runs under the flyer first, and takes a free place."
    rank = 30
    travels = True

    def offer(self, battle: Battle, unit: str) -> Offer:
        near = vehicles_near(battle, unit, battle.move_left(unit) + TOUCH)
        above = [it for it in near if battle.things[it].z > battle.units[unit].z]
        flyers = [it for it in above if battle.things[it].aloft and it in battle.land.solids]
        if flyers and load_of(battle.profile(unit)):
            return Refusal(RULE, "It must set its load down first.")
        return one_of("vehicle", "Flyer", RULE, flyers, partial(self._flyer, battle, unit))

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        route = _run_up(battle, unit, answer["vehicle"])
        walk = set_off(battle, unit, route) if isinstance(route, Route) else ()
        return (*walk, _Spring(unit, answer["vehicle"], battle.units[unit].stun))

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        flyer, route = answer["vehicle"], _run_up(battle, unit, answer["vehicle"])
        walk = route if isinstance(route, Route) else None
        rise = abs(battle.things[flyer].z - (walk.end.z if walk else battle.units[unit].z))
        return (
            move_fact(battle, unit, rise + (walk.end.cost if walk else 0)),
            Fact("Leap", f"{inches(rise)} up", RULE),
            *(risks(battle, unit, walk) if walk else ()),
            *load_facts(battle, flyer, lambda trial: embark(trial, unit, flyer)),
        )

    def _flyer(self, battle: Battle, unit: str, flyer: str) -> Option | Refusal:
        if not free_places(battle, flyer):
            return Refusal(PLACES, f"{battle.label(flyer)} is full.")
        way = outpaced(battle, unit, flyer) or _run_up(battle, unit, flyer)
        return way if isinstance(way, Refusal) else Option(flyer, battle.label(flyer))


class _Spring(Effect[Battle], frozen=True):
    """`stun` is the unit's when it set off."""

    unit: str
    flyer: str
    stun: int

    def apply(self, battle: Battle) -> Steps:
        name, flyer, unit = self.unit, self.flyer, battle.units.get(self.unit)
        if unit is None or unit.stun > self.stun or held_in_place(battle, name):
            return ()
        if flyer not in battle.land.solids or not free_places(battle, flyer):
            return ()
        if not _is_under(battle, unit.at, flyer):
            return ()
        rise, before = abs(battle.things[flyer].z - unit.z), laden_speed(battle, flyer)
        battle.tally(name, spent=battle.activation(name).spent + rise)
        text = f"{unit.name} leaps {inches(rise)} up, onto {battle.label(flyer)}!"
        battle.log(RULE, text, unit.seat, cue=Cue("pulse", name, text="Hup!"))
        return (*embark(battle, name, flyer), Strain(flyer, before))


class SpiderGymnastics(Specialty):
    name = "spider-gymnastics"
    rule = RULE
    label = "Spider Gymnastics"
    blurb = "Leaps two stories, runs up walls and is never hurt by a fall"
    orders = (Climb(), LeapAboard())

    def adjust(self, profile: Profile) -> None:
        profile.clings = profile.nimble = True
        profile.leap = profile.rules.specialty.spider_gymnastics.leap * STORY

    def breaks_fall(self, battle: Battle, piece: str, stories: int, launched: bool) -> bool:
        battle.log(RULE, f"{battle.label(piece)} lands like a cat.", battle.roller(piece))
        return True
