"""How tightly a machine may turn, in each mode of inertia (§ 4.2)."""

import math

from wartable.engine import Refusal
from wartable.games.brikwars.driving.course import How, Leg, Progress, Risk
from wartable.games.brikwars.driving.handling import INERTIA, Handling
from wartable.games.brikwars.driving.piloting import HARSH_TURN
from wartable.games.brikwars.driving.speed import SPEED, skid_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import DOT, Mark, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import ahead, turn, within, within_angle

DISTANCE = "brikwars.drive.turn-distance"
RADIUS = "brikwars.drive.turn-radius"
PIVOT = "brikwars.drive.pivot"
CONTROLLED_SKID = "brikwars.drive.controlled-skid"

_CHORD = 15
"""The most degrees of an arc that one straight leg stands for."""
_ALIGNED = 0.5


class Turned(Trait):
    """Its mark's `amount` is the inches run since the last turn. With none it may turn at once."""

    name = "cornered"
    rule = DISTANCE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Has run {inches(mark.amount)} since it last turned"


def run_since_turning(battle: Battle, machine: str) -> float:
    mark = mark_of(battle.things[machine], Turned.name)
    return mark.amount if mark else math.inf


def note_run(battle: Battle, helm: Handling, since: float) -> None:
    """A run so long that no penalty could make it matter is forgotten."""
    counts = battle.rules.drive.inertia == "turn-distance" and not helm.pivots
    enough = max(battle.rules.drive.turn_distance.least, min(1000, 4 * helm.turn_rate))
    if counts and since < enough:
        battle.mark(helm.machine, Mark(Turned.name, amount=round(since, 6)))
    elif mark_of(battle.things[helm.machine], Turned.name):
        battle.unmark(helm.machine, Turned.name)


def turn_rate(battle: Battle, helm: Handling, speed: float, *, harsh: bool = False) -> float:
    """The inches before each turn, or the radius of an arc. Multipliers come before the floor."""
    table, rate = battle.rules.drive, helm.turn_rate
    if table.inertia == "turn-distance" and within(abs(speed), helm.top_speed / 2):
        rate *= table.turn_distance.slow
    return max(table.turn_distance.least, rate * (table.harsh_turn.times if harsh else 1))


def pivot_steps(helm: Handling) -> int:
    return max(1, int(round(helm.top_speed / max(helm.turn_rate, DOT), 6)))


class Plotter:
    """Lays out legs one after another, as if the table were empty and every roll were made."""

    def __init__(self, battle: Battle, helm: Handling, speed: float, progress: Progress) -> None:
        thing = battle.things[helm.machine]
        assert thing.design
        self.battle, self.helm, self.speed, self.table = battle, helm, speed, battle.rules.drive
        self.at, self.facing, self.beam = thing.at, thing.facing, thing.design.width * DOT / 2
        self.skid, self.line = skid_of(battle, helm.machine)
        self.since, self.steps = run_since_turning(battle, helm.machine), progress.steps
        self.step, self.astern = self.table.turn_distance.step, 180 * (speed < 0)
        self.left, self.gone = max(0, abs(speed) - progress.spent), progress.spent
        self.legs: list[Leg] = []

    @property
    def heading(self) -> float:
        """The way that it goes once any skid is over."""
        return (self.facing + self.astern) % 360

    def straight(self, length: float) -> None:
        if skidded := min(length, self.skid):
            self._add(Leg(skidded, (self.line + self.astern) % 360, self.facing, skid=self.skid))
            self.skid = 0 if within(self.skid, skidded) else self.skid - skidded
        if not within(length, skidded):
            self._add(Leg(length - skidded, self.heading, self.facing))

    def finished(self) -> tuple[Leg, ...]:
        """It runs straight on, with enough to spare for going downhill."""
        move = self.battle.rules.move
        if self.speed:
            self.straight(max(0, self.left) + move.slopes.steep * move.vehicle_obstacles.slopes)
        return tuple(self.legs)

    def wait(self, *, harsh: bool) -> float:
        """The inches that it must run before an ordinary turn, or a harsh one."""
        needed = max(0, self.skid, self.helm.straight - self.gone)
        if self.table.inertia == "turn-distance" and not self.helm.pivots:
            return max(needed, self.rate(harsh=harsh) - self.since)
        return needed

    def rate(self, *, harsh: bool) -> float:
        return turn_rate(self.battle, self.helm, self.speed, harsh=harsh)

    def spare_steps(self, *, harsh: bool) -> int:
        return max(0, pivot_steps(self.helm) * (1 + harsh) - self.steps)

    def arc_cost(self, degrees: float, *, harsh: bool) -> float:
        return self.table.turn_radius * self.rate(harsh=harsh) * abs(degrees) / self.step

    def bend(self, degrees: float, how: How) -> Refusal | None:
        helm, harsh = self.helm, how == "harsh"
        if not degrees:
            return None
        if not within(helm.straight, self.gone):
            return Refusal(helm.rule, f"It must run straight for {inches(helm.straight)} first.")
        if self.table.inertia == "zero":
            if how != "easy":
                return Refusal(INERTIA, "With zero inertia there are no Harsh Turns or skids.")
            return self._swing(degrees)
        if self.skid:
            return self._in_a_skid(degrees)
        if how == "skid":
            return self._start_skid(degrees)
        if harsh and not helm.harsh:
            return Refusal(HARSH_TURN, "It can make no Harsh Turns now.")
        if helm.pivots:
            return self._pivot(degrees, harsh=harsh)
        if self.table.inertia == "turn-radius":
            return self._arc(degrees, harsh=harsh)
        return self._corner(degrees, harsh=harsh)

    def _corner(self, degrees: float, *, harsh: bool) -> Refusal | None:
        if not self.speed:
            return Refusal(PIVOT, "It cannot turn in place.")
        if not within(abs(degrees), self.step):
            return Refusal(DISTANCE, f"It turns at most {self.step:g} degrees at a time.")
        if not within(wait := self.wait(harsh=harsh), 0):
            rule, kind = (HARSH_TURN, "a Harsh Turn") if harsh else (DISTANCE, "it turns")
            return Refusal(rule, f'It must run another {wait:.4g}" before {kind}.')
        return self._swing(degrees, harsh=not within(self.wait(harsh=False), 0))

    def _pivot(self, degrees: float, *, harsh: bool) -> Refusal | None:
        steps, spare = math.ceil(round(abs(degrees) / self.step, 6)), self.spare_steps(harsh=harsh)
        if steps > spare:
            return Refusal(PIVOT, f"It may turn {spare * self.step:g} degrees more in this move.")
        for part in self._parts(degrees):
            self._swing(part, harsh=not self.spare_steps(harsh=False), steps=1)
            self.steps += 1
        return None

    def _arc(self, degrees: float, *, harsh: bool) -> Refusal | None:
        if not within(cost := self.arc_cost(degrees, harsh=harsh), self.left):
            return Refusal(RADIUS, f"That arc takes {inches(cost)}, of {inches(self.left)} left.")
        radius = self.rate(harsh=harsh)
        risky = radius < self.rate(harsh=False)
        for part in self._parts(degrees):
            count, spun = math.ceil(abs(part) / _CHORD), (self.facing + part) % 360
            bit, cost = part / count, self.arc_cost(part / count, harsh=harsh)
            chord = 2 * (radius + self.beam) * math.sin(math.radians(abs(bit)) / 2)
            for number in range(count):
                heading, self.facing = (self.heading + bit / 2) % 360, (self.facing + bit) % 360
                rolls = risky and not number
                risk: Risk = "harsh" if rolls else ""
                self._add(Leg(cost, heading, self.facing, chord / cost, risk=risk, spun=spun))
        return None

    def _start_skid(self, degrees: float) -> Refusal | None:
        if not self.helm.skids or not self.speed:
            reason = "It cannot skid at will." if self.speed else "It must be moving to skid."
            return Refusal(CONTROLLED_SKID, reason)
        if not within(abs(degrees), self.step):
            return Refusal(CONTROLLED_SKID, f"A skid swings it at most {self.step:g} degrees.")
        self.skid, self.line = self.helm.drive.class_number, self.facing
        return self._swing(degrees)

    def _in_a_skid(self, degrees: float) -> Refusal | None:
        """Turning back shortens it, and any other turn is `brikwars.drive.skid-again`."""
        number = self.helm.drive.class_number
        if within_angle(self.facing + degrees, self.line, _ALIGNED):
            self.skid = max(0, self.skid - number * self.table.skid)
            return self._swing(turn(self.facing, self.line))
        self.skid += number
        return self._swing(math.copysign(self.step, degrees))

    def _swing(self, degrees: float, *, harsh: bool = False, steps: int = 0) -> Refusal | None:
        self.facing = facing = (self.facing + degrees) % 360
        heading = (self.line + self.astern) % 360 if self.skid else self.heading
        risk: Risk = "harsh" if harsh else ""
        self.legs.append(Leg(0, heading, facing, 1, self.skid, True, steps, risk, facing))
        self.since = 0
        return None

    def _parts(self, degrees: float) -> list[float]:
        whole, rest = divmod(round(abs(degrees), 6), self.step)
        return [math.copysign(it, degrees) for it in [self.step] * int(whole) + [rest] if it]

    def _add(self, leg: Leg) -> None:
        self.legs.append(leg)
        self.at = ahead(self.at, leg.heading, leg.inches * leg.stretch)
        self.left, self.gone = self.left - leg.inches, self.gone + leg.inches
        self.since += leg.inches

    def follow(self, run: float, degrees: float, how: How) -> Refusal | None:
        """One row of a path."""
        if not within(run, self.left):
            return Refusal(SPEED, f"It runs {inches(run)}, of {inches(self.left)} left.")
        self.straight(run)
        return self.bend(degrees, how)
