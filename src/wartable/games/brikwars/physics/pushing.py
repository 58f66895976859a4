"""The order to push or drag an object (§ 3.6.2).

A moving object coasts as its player's turn opens. Those who were touching it may still push it:
it then goes on by whatever they add to its speed, and they catch up with it.
"""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from wartable.engine import (
    Answer,
    Choice,
    Effect,
    Fact,
    Heading,
    Menu,
    Number,
    Option,
    Preview,
    Refusal,
    Steps,
)
from wartable.engine.names import series
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.coasting import LEFT_BEHIND, LOST, ROLLING, Coast, going
from wartable.games.brikwars.physics.crews import crew_in, helpers_param, may_help
from wartable.games.brikwars.physics.following import WalkTo
from wartable.games.brikwars.physics.items import things_at_hand
from wartable.games.brikwars.physics.loads import bearers, load_of
from wartable.games.brikwars.physics.motion import Motion, motion_of, set_motion
from wartable.games.brikwars.physics.shoving import is_loose
from wartable.games.brikwars.physics.sliding import KERB, slide, support
from wartable.games.brikwars.physics.strength import TORQUE, blox, power_of
from wartable.games.brikwars.pieces import TOUCH
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, ahead, bearing, shifted, turn, vector

ONWARD, AFRESH = "onward", "afresh"
PUSHED = "pushed"
"""The Note on an object that has been pushed this turn. Those who push together do so at once."""


class Effort(NamedTuple):
    """The speeds that a crew can give an object this turn."""

    slowest: float
    fastest: float


def effort(battle: Battle, thing: str, crew: Sequence[str], course: str) -> Effort:
    speed, mass = motion_of(battle, thing).speed, battle.profile(thing).mass
    torque, inertia = TORQUE * power_of(battle, crew), going(battle, thing)[1].inertia
    lost = sum([note.amount for note in battle.noted(LOST, thing)]) if course == ONWARD else 0
    restored = min(lost, torque // mass)
    gain = restored + (torque - restored * mass) // (mass * inertia)
    top = min([battle.profile(unit).allowance for unit in crew])
    return Effort(max(0, speed - torque // mass), max(speed, min(top, speed + gain)))


def _course(battle: Battle, thing: str) -> float | None:
    """The way that it is going, or was until friction stopped it this turn."""
    motion, lost = motion_of(battle, thing), battle.noted(LOST, thing)
    return motion.heading if motion.speed else float(lost[0].other) if lost else None


def _lead(battle: Battle, thing: str, unit: str) -> float | None:
    """How far it has coasted from a unit that was touching it. None if it is out of reach."""
    if battle.touching(unit, thing):
        return 0
    return next((n.amount for n in battle.noted(LEFT_BEHIND, thing) if n.other == unit), None)


def _outcome(battle: Battle, unit: str, answer: Answer) -> Motion:
    thing, course = answer["thing"], answer["course"]
    able = effort(battle, thing, crew_in(unit, answer), course)
    heading = answer["heading"] if course == AFRESH else _course(battle, thing) or 0
    return Motion(round(heading) % 360, min(max(answer["speed"], able.slowest), able.fastest))


class Push(Order):
    name = "push"
    label = "Push or drag"
    rule = ROLLING
    takes = "its move"
    rank = 46
    travels = True

    def offer(self, battle: Battle, unit: str) -> Offer:
        things = things_at_hand(battle, unit)
        things += [n.piece for n in battle.notes if n.kind == LEFT_BEHIND and n.other == unit]
        things = [
            each
            for each in dict.fromkeys(things)
            if is_loose(battle, each) and battle.profile(each).mass and not bearers(battle, each)
        ]
        if not things or load_of(battle.profile(unit)):
            return None
        unfold = partial(self._thing, battle, unit, things)
        menu = Menu("thing", "Object", ROLLING, values=things, unfold=unfold)
        refusal = None if menu.is_open() else menu.option(things[0])
        return refusal if isinstance(refusal, Refusal) else (menu,)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        thing, crew, motion = answer["thing"], crew_in(unit, answer), _outcome(battle, unit, answer)
        further = max(0, motion.speed - motion_of(battle, thing).speed)
        text = (
            f"{series(map(battle.label, crew))} {'heaves' if len(crew) == 1 else 'heave'} at "
            f"{battle.label(thing)}, {self._figures(battle, thing, crew)}: "
            f"its speed is now {inches(motion.speed)}."
        )
        battle.log(going(battle, thing)[0], text, battle.roller(unit))
        battle.note(PUSHED, thing)
        battle.change(thing, seat=battle.units[unit].seat)
        set_motion(battle, thing, motion)
        # Those in front drag it, and must be out of its way before it moves.
        in_front, behind = [], []
        for each in sorted(crew, key=lambda each: battle.gap(each, thing)):
            battle.tally(each, halted=False)
            if abs(turn(motion.heading, battle.bearing(thing, each))) < 90:
                in_front.append(WalkTo(each, ahead(battle.place(each), motion.heading, further)))
            else:
                was = ahead(battle.place(thing), motion.heading, -(_lead(battle, thing, each) or 0))
                behind.append(_Follow(each, thing, vector(was, battle.place(each))))
        return (*in_front[::-1], Coast(thing, further, crew), *behind, _Halt(crew))

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        thing, motion = answer["thing"], _outcome(battle, unit, answer)
        rule, figures = going(battle, thing)
        facts = [
            Fact("Effort", self._figures(battle, thing, crew_in(unit, answer)), rule),
            Fact("Speed", inches(motion.speed), rule, warning=motion.speed != answer["speed"]),
            Fact("Friction", f"{inches(figures.friction)} a turn", rule),
        ]
        further = max(0, motion.speed - motion_of(battle, thing).speed)
        obstacle = slide(battle, thing, motion.heading, further).obstacle
        if obstacle and obstacle not in crew_in(unit, answer):
            rule = "brikwars.object.collision-damage"
            facts.append(Fact("It runs into", battle.label(obstacle), rule, warning=True))
        return tuple(facts)

    def _figures(self, battle: Battle, thing: str, crew: Sequence[str]) -> str:
        torque = TORQUE * power_of(battle, crew)
        return f"{torque} Blok-inches against {blox(battle.profile(thing).mass)}"

    def _thing(
        self, battle: Battle, unit: str, things: list[str], thing: str
    ) -> Option | Refusal | None:
        if thing not in things:
            return None
        rule, label = going(battle, thing)[0], battle.label(thing)
        if battle.noted(PUSHED, thing):
            return Refusal(rule, f"{label} has been pushed this turn.")
        near = [*battle.near(thing, TOUCH), *(n.other for n in battle.noted(LEFT_BEHIND, thing))]
        willing = [
            each
            for each in dict.fromkeys(near)
            if each in battle.units and may_help(battle, unit, each, self)
            if not load_of(battle.profile(each))
        ]
        courses = [ONWARD] if _course(battle, thing) is not None else []
        courses += [] if motion_of(battle, thing).speed else [AFRESH]
        options = [_course_option(battle, unit, thing, willing, each) for each in courses]
        open_to = tuple([each for each in options if isinstance(each, Option)])
        if not open_to:
            return options[0]
        return Option(thing, label, (Choice("course", "Course", rule, open_to, open_to[0].value),))


def _course_option(
    battle: Battle, unit: str, thing: str, willing: list[str], course: str
) -> Option | Refusal:
    rule = going(battle, thing)[0]

    def fault(helpers: Sequence[str]) -> Refusal | None:
        able = effort(battle, thing, (unit, *helpers), course)
        if able.fastest > able.slowest:
            return None
        power, mass = power_of(battle, (unit, *helpers)), blox(battle.profile(thing).mass)
        return Refusal(rule, f"Power {power} cannot shift {battle.label(thing)}, at {mass}.")

    helpers = helpers_param(battle, willing, fault)
    if isinstance(helpers, Refusal):
        return helpers
    able = [effort(battle, thing, crew, course) for crew in ((unit,), (unit, *willing))]
    low, high = (
        int(min(each.slowest for each in able)),
        math.ceil(max(each.fastest for each in able)),
    )
    speed = Number(
        "speed",
        "Speed to try for",
        rule,
        max(low, int(course == AFRESH)),
        max(1, high),
        max(1, high),
    )
    if course == ONWARD:
        return Option(ONWARD, "The same way", (*helpers, speed))
    heading = Heading("heading", "Heading", rule, round(battle.bearing(unit, thing)) % 360)
    return Option(AFRESH, "From rest", (*helpers, heading, speed))


class _Follow(Effect[Battle], frozen=True):
    """A pusher keeps its place beside the object, but does not go over a ledge after it."""

    unit: str
    thing: str
    offset: Point

    def apply(self, battle: Battle) -> Steps:
        unit = self.unit
        if unit not in battle.units or not battle.has(self.thing):
            return ()
        start, to = battle.place(unit), shifted(battle.place(self.thing), self.offset)
        heading, length = bearing(start, to), math.dist(start, to)
        while length > 0:
            end = slide(battle, unit, heading, length)
            if end.z - support(battle, unit, end.at, end.z + KERB)[0] <= KERB:
                return (WalkTo(unit, ahead(start, heading, length)),)
            length -= TOUCH
        return ()


class _Halt(Effect[Battle], frozen=True):
    crew: tuple[str, ...]

    def apply(self, battle: Battle) -> Steps:
        for unit in self.crew:
            if unit in battle.units:
                battle.tally(unit, halted=True)
        return ()


class Pusher(Trait):
    name = "pusher"
    rule = ROLLING
    universal = True
    orders = (Push(),)
