"""Jumps by vectors, which may last several turns (§ RV.2.2.2)."""

import math
from functools import partial
from typing import NamedTuple

from wartable.engine import Answer, Choice, Effect, Fact, Option, Preview, Refusal, Step, Steps
from wartable.games.brikwars.driving.ground import HitGround
from wartable.games.brikwars.driving.handling import Handling
from wartable.games.brikwars.driving.speed import DRIVEN, has_moved, set_speed
from wartable.games.brikwars.field.spots import spot_within
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer
from wartable.games.brikwars.physics.collisions import Collide
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.physics.motion import Motion
from wartable.games.brikwars.physics.sliding import room_near
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.robots import footing, formulas
from wartable.games.brikwars.robots.bounding import travel
from wartable.games.brikwars.robots.jets import boost
from wartable.games.brikwars.robots.jumping import RULE, cannot_spring
from wartable.games.brikwars.robots.operating import PilotOrder
from wartable.games.brikwars.robots.stance import LEAPING, legs
from wartable.games.brikwars.robots.torso import THEME, leg_power
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, ahead, bearing, within

_CEILING = 200
"""Inches. JumpJets take it no higher."""
_FASTEST = 500
_EDGE = "the table's edge"
_MOST_CHOICES = 60
_MOST_TURNS = 12
"""That a preview looks ahead."""
_FINE = 1000
"""A heading is kept in these parts of a degree."""


class Vector(NamedTuple):
    across: Motion
    up: float

    @property
    def speed(self) -> float:
        return math.hypot(self.across.speed, self.up)


class Stretch(NamedTuple):
    """Where one turn in the air takes it."""

    at: Point
    z: float
    vector: Vector
    landed: bool = False
    struck: str = ""


def spring(battle: Battle, machine: str) -> int:
    """The speed at which its legs can launch it, and so the speed that they can absorb."""
    profile = battle.profile(machine)
    sound = not cannot_spring(battle, machine)
    return formulas.thrust(leg_power(profile), profile.mass) if sound else 0


def _pulled(battle: Battle, machine: str, vector: Vector) -> Vector:
    """After a turn of gravity and JumpJets. It stops short of a ceiling."""
    hull = battle.things[machine]
    push = boost(battle, machine, "forward") - boost(battle, machine, "back")
    across = vector.across.plus(hull.facing, push)
    up = vector.up + boost(battle, machine, "up") - battle.rules.robot.jump.gravity
    top = min(_CEILING, footing.highest(battle, machine, hull.at, hull.z))
    up = max(-_FASTEST, min(up, top - hull.z))
    return Vector(Motion(across.heading, min(across.speed, _FASTEST)), up)


def stretch(battle: Battle, machine: str, vector: Vector) -> Stretch:
    hull, vector = battle.things[machine], _pulled(battle, machine, vector)
    at, z, end = hull.at, hull.z, ahead(hull.at, *vector.across)
    for share, onward in footing.way(hull.at, end):
        height = hull.z + vector.up * share
        struck = footing.obstruction(battle, machine, onward, max(z, height))
        if struck or not footing.on_table(battle, machine, onward):
            floor = footing.floor_under(battle, machine, at, z)
            height = min(hull.z + vector.up, footing.highest(battle, machine, at, z))
            return Stretch(at, max(floor, height), vector, within(height, floor), struck or _EDGE)
        floor = footing.floor_under(battle, machine, onward, max(z, height))
        if vector.up < 0 and within(height, floor):
            return Stretch(onward, floor, vector, landed=True)
        at, z = onward, height
    return Stretch(at, z, vector, landed=within(z, footing.floor_under(battle, machine, at, z)))


def _vector_of(battle: Battle, machine: str) -> Vector | None:
    hull = battle.things.get(machine)
    up, across = (mark_of(hull, each.name) if hull else None for each in (Leaping, Drifting))
    return Vector(Motion(across.turns / _FINE, across.amount), up.amount) if up and across else None


def _keep(battle: Battle, machine: str, vector: Vector) -> None:
    heading, speed = vector.across
    battle.mark(machine, Mark(Leaping.name, amount=round(vector.up, 6)))
    battle.mark(machine, Mark(Drifting.name, amount=speed, turns=round(heading * _FINE)))


class Soar(Effect[Battle], frozen=True):
    """One turn of a jump."""

    machine: str

    def apply(self, battle: Battle) -> Steps:
        machine = self.machine
        if (vector := _vector_of(battle, machine)) is None:
            return ()
        end = stretch(battle, machine, vector)
        battle.use(machine, DRIVEN)
        battle.change(machine, aloft=True)
        return travel(battle, machine, (end.at, end.z), then=(_Soared(machine, end),))


class _Soared(Effect[Battle], frozen=True):
    machine: str
    end: Stretch

    def apply(self, battle: Battle) -> Steps:
        machine, end, vector, steps = self.machine, self.end, self.end.vector, list[Step]()
        if _vector_of(battle, machine) is None:
            return ()
        if end.struck:
            steps += [Collide(machine, end.struck, vector.across)] * battle.has(end.struck)
            vector = Vector(Motion(vector.across.heading, 0), vector.up)
        if end.landed:
            return (*steps, *self._land(battle, end, vector))
        _keep(battle, machine, vector)
        way = f"{'rising' if vector.up >= 0 else 'dropping'} {inches(abs(vector.up))} a turn"
        text = f"{battle.label(machine)} sails along {inches(end.z)} up, {way}."
        battle.log(RULE, text, battle.roller(machine))
        return steps

    def _land(self, battle: Battle, end: Stretch, vector: Vector) -> Steps:
        machine, steps = self.machine, list[Step]()
        battle.change(machine, aloft=False)
        battle.unmark(machine, Leaping.name)
        battle.unmark(machine, Drifting.name)
        absorbed = spring(battle, machine)
        text = f"{battle.label(machine)} lands at {inches(vector.speed)}"
        battle.log(RULE, f"{text}, and its legs absorb up to {inches(absorbed)}.")
        for unit in footing.underfoot(battle, machine, end.at, end.z):
            aside = room_near(battle, unit, battle.place(unit), end.z, vector.across.heading)
            if not battle.profile(unit).immovable:
                steps += battle.relocate(unit, aside, battle.units[unit].z)
            steps.append(Collide(machine, unit, Motion(vector.across.heading, vector.speed)))
        if not within(vector.speed, absorbed):
            steps.append(HitGround(machine, vector.speed - absorbed))
        return (*steps, Settle(machine))


class Leaping(Trait):
    """Its mark's `amount` is the upward speed of its latest turn."""

    name = LEAPING
    rule = RULE
    rank = 90

    def caption(self, battle: Battle, mark: Mark) -> str:
        way = "rising" if mark.amount >= 0 else "dropping"
        return f"In mid-jump, {way} {inches(abs(mark.amount))} a turn"

    def holds_up(self, battle: Battle, piece: str) -> bool:
        return True

    def handle(self, battle: Battle, helm: Handling) -> None:
        helm.barred = Refusal(RULE, "It is in the middle of a jump.")

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        return (Soar(piece),)


class Drifting(Trait):
    """The rest of a jump's vector: its mark's `amount` is the speed, and `turns` the heading."""

    name = "leaping-across"
    rule = RULE


def _launch(battle: Battle, machine: str, up: int, to: Point) -> Vector:
    at = battle.place(machine)
    return Vector(Motion(bearing(at, to), math.dist(at, to)), up)


def _too_fast(battle: Battle, machine: str, up: int, to: Point) -> Refusal | None:
    speed, most = _launch(battle, machine, up, to).speed, spring(battle, machine)
    if within(speed, most + 0.001):
        return None
    return Refusal(RULE, f"That is a launch at {inches(speed)}, and its legs give {inches(most)}.")


class Leap(PilotOrder):
    name = "leap"
    label = "Jump the robot"
    rule = RULE
    hint = "It is this turn's move."
    rank = 12

    def offer_for(self, battle: Battle, unit: str, machine: str) -> Offer:
        hull, lift = battle.things[machine], boost(battle, machine, "up")
        if not (legs(hull.gear) or lift) or footing.off_the_ground(battle, machine):
            return None
        if has_moved(battle, machine) or battle.activation(machine).spent:
            return Refusal(RULE, "A jump by vectors takes the whole of its move.")
        most, gravity = spring(battle, machine), battle.rules.robot.jump.gravity
        least = max(0, math.floor(gravity - lift) + 1)
        if most < least:
            reason = f"It launches at {inches(most + lift)}, and gravity takes {inches(gravity)}."
            return cannot_spring(battle, machine) or Refusal(RULE, reason)
        options = []
        for up in range(least, min(most, _MOST_CHOICES) + 1):
            reach, fault = math.sqrt(most**2 - up**2), partial(_too_fast, battle, machine, up)
            likely = (ahead(hull.at, hull.facing, reach * 0.95), hull.at)
            label = "Where it is heading this turn"
            if to := spot_within(battle, machine, reach, "to", label, RULE, fault, likely=likely):
                options.append(Option(up, inches(up), (to,)))
        return (Choice("up", "Upward speed", RULE, tuple(options)),) if options else None

    def carry_out_for(self, battle: Battle, unit: str, machine: str, answer: Answer) -> Steps:
        vector = _launch(battle, machine, answer["up"], tuple(answer["to"]))
        set_speed(battle, machine, 0)
        _keep(battle, machine, vector)
        text = f"{battle.label(machine)} launches itself at {inches(vector.speed)}!"
        battle.log(RULE, text, battle.roller(unit))
        return (Soar(machine),)

    def preview_for(self, battle: Battle, unit: str, machine: str, answer: Answer) -> Preview:
        """As it will go if the table and its JumpJets stay as they are."""
        battle, start = battle.copy(), battle.place(machine)
        vector, peak = _launch(battle, machine, answer["up"], tuple(answer["to"])), 0.0
        for turn in range(1, _MOST_TURNS + 1):
            end = stretch(battle, machine, vector)
            vector, peak = end.vector, max(peak, end.z)
            battle.change(machine, at=end.at, z=end.z)
            if end.struck:
                name = battle.label(end.struck) if battle.has(end.struck) else _EDGE
                return (Fact("It hits", f"{name}, in turn {turn}", RULE, warning=True),)
            if end.landed:
                excess = max(0, vector.speed - spring(battle, machine))
                return (
                    Fact(
                        "It lands", f"{inches(math.dist(start, end.at))} away, in turn {turn}", RULE
                    ),
                    Fact("Height", inches(peak), RULE),
                    Fact("Speed not absorbed", inches(excess), RULE, warning=excess > 0),
                )
        return (Fact("It lands", "not for a long time", RULE, warning=True),)


class VectorJumps(Trait):
    name = "vector-jumps"
    rule = RULE
    universal = True
    theme = THEME
    orders = (Leap(),)

    def in_force(self, rules: Rules) -> bool:
        return rules.robot.jump.mode == "vectors"
