"""What a move would bring: its course, its hazards and its odds."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from wartable.engine import Fact, Preview
from wartable.games.brikwars.combat.previews import described
from wartable.games.brikwars.driving import obstacles, rails, surfaces
from wartable.games.brikwars.driving.course import Leg, Progress
from wartable.games.brikwars.driving.handling import Handling
from wartable.games.brikwars.driving.piloting import HARSH_TURN, piloting_chance
from wartable.games.brikwars.driving.running import Halt, Run
from wartable.games.brikwars.driving.speed import SKID, SPEED
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.routes import LIQUID, Route, signed_inches
from wartable.games.brikwars.movement.slopes import SLOPES
from wartable.games.brikwars.physics.collisions import crash
from wartable.games.brikwars.physics.motion import Motion
from wartable.games.brikwars.ranged.opportunity import Opportunist
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches, percent
from wartable.tabletop import Point, ahead
from wartable.tabletop.hulls import Hull

IMPACT = "brikwars.crash.impact"
ROLLOVER = "brikwars.crash.rollover"
TRIP = "brikwars.crash.trip"

MISHAPS = {
    "edge": ("Stops", "at the edge of the table", "brikwars.setup.table"),
    "buffers": ("Stops", "at the end of the track", rails.RULE),
    "derail": ("Rolls over", "off the rails", rails.RULE),
    "trip": ("Rolls over", "tripping on {}", TRIP),
    "stuck": ("Gets stuck", "on {}", obstacles.RULE),
    "fall": ("Falls", "over an edge", surfaces.SURFACE),
    "flooded": ("Stalls", "in deep water", surfaces.SURFACE),
    "aground": ("Runs aground", "on the shore", surfaces.WATER),
}
"""By `Halt.why`: what it does, where, and by which rule."""


class Gamble(NamedTuple):
    """A Harsh Turn."""

    at: Point
    ur: int
    chance: float
    rolls: bool
    """Failure rolls it over, where otherwise it would skid."""


class Forecast(NamedTuple):
    """A move in which every Piloting Roll is made, as far as the first thing that it hits."""

    run: Run
    halt: Halt
    gambles: tuple[Gamble, ...]

    @property
    def route(self) -> Route:
        return Route(tuple(self.run.points))

    @property
    def end(self) -> Hull:
        return self.run.hull

    @property
    def swept(self) -> list[Hull]:
        """Its outline at both ends of each straight stretch."""
        run = self.run
        hulls = [
            run.hull._replace(at=point.at, facing=end.facing or 0)
            for start, end in pairwise(run.points)
            for point in (start, end)
        ]
        return list(dict.fromkeys([*hulls, run.hull]))

    @property
    def chance(self) -> float:
        """That it holds its course."""
        total = 1.0
        for each in self.gambles:
            total *= each.chance
        return total


def harsh_ur(battle: Battle, progress: Progress) -> int:
    table = battle.rules.drive.harsh_turn
    return table.ur + table.more * progress.harsh


def top_heavy(battle: Battle, helm: Handling, at: Point, heading: float) -> bool:
    """Whether a failed Harsh Turn there rolls it over."""
    thing = battle.things[helm.machine]
    if thing.aloft:
        return False
    if helm.drive.medium in ("train", *surfaces.FLOATING):
        return True
    slopes = [it for it in battle.land.around(at, 0) if it.ramp and it.contains(at)]
    downhill = any(it.top(ahead(at, heading, 1)) < it.top(at) - 1e-6 for it in slopes)
    return downhill or thing.height > 2 * thing.hull.beam + 1e-6


def forecast(
    battle: Battle, helm: Handling, speed: float, legs: tuple[Leg, ...], progress: Progress
) -> Forecast:
    run, gambles = Run(battle, helm, speed, legs, progress), list[Gamble]()
    while (halt := run.go()).why == "harsh":
        ur, at = harsh_ur(battle, run.progress), run.hull.at
        chance = piloting_chance(battle, helm.machine, ur)
        gambles.append(Gamble(at, ur, chance, top_heavy(battle, helm, at, run.heading)))
        run.dare()
    return Forecast(run, halt, tuple(gambles))


def drive_preview(battle: Battle, helm: Handling, speed: float, seen: Forecast) -> Preview:
    machine, (x, y) = helm.machine, seen.end.at
    facts = [
        Fact("Speed", f"{inches(speed)}, of {inches(helm.top_speed)} at most", SPEED),
        Fact("Ends", f"at ({x:.1f}, {y:.1f}), facing {round(seen.end.facing) % 360}°", SPEED),
        *_going(seen.run),
        *_gambles(battle, helm, seen),
        *_mishap(battle, machine, speed, seen),
    ]
    distance = battle.activation(machine).distance + seen.run.gone
    if strides := int(round(distance, 6) // battle.rules.skill.fast_attacker):
        facts.append(Fact("Its attacks", f"−{strides} for speed", "brikwars.skill.fast-attacker"))
    for trait in battle.profile(machine).traits[Trait.drive_facts]:
        facts += trait.drive_facts(battle, helm, speed)
    if seen.run.gone:
        for trait in battle.profile(machine).traits[Trait.course_facts]:
            facts += trait.course_facts(battle, machine, seen.route)
        facts += Opportunist().route_facts(battle, machine, seen.route)
    return tuple(facts)


def _going(run: Run) -> Iterator[Fact]:
    if cost := run.slope_cost(run.progress.slopes):
        yield Fact("Slope", signed_inches(cost), SLOPES)
    if "liquid" in run.slowed:
        yield Fact("Wading", "it is slowed", LIQUID)
    if "obstacle" in run.slowed:
        yield Fact("Obstacle", "crossed at half speed", obstacles.RULE)
    if run.skid > 1e-6:
        yield Fact("Still skidding", f"for {inches(run.skid)}", SKID, warning=True)


def _gambles(battle: Battle, helm: Handling, seen: Forecast) -> Iterator[Fact]:
    for number, each in enumerate(seen.gambles, 1):
        fate = "falls" if helm.drive.legged else "rolls over" if each.rolls else "skids"
        ur = each.ur * helm.drive.piloting_ur_times
        text = f"UR {ur}: {percent(each.chance)}, or it {fate}"
        yield Fact(f"Harsh Turn {number}", text, HARSH_TURN, each.chance, warning=True)
    if len(seen.gambles) > 1:
        yield Fact("Holds its course", percent(seen.chance), HARSH_TURN, seen.chance)


def _mishap(battle: Battle, machine: str, speed: float, seen: Forecast) -> Iterator[Fact]:
    why, other = seen.halt
    if why in MISHAPS:
        label, text, rule = MISHAPS[why]
        yield Fact(label, text.format(other and battle.label(other)), rule, warning=True)
    elif why == "collision":
        striker = seen.run.striker
        met = crash(battle, striker, other, Motion(seen.run.heading, abs(speed)))
        text = f"{battle.label(other)} at {inches(met.speed)}, Damage Multiplier {met.times}"
        label = "Runs into" if striker == machine else "Its trailer runs into"
        yield Fact(label, text, IMPACT, warning=True)
        for harm, label in zip(met.harms, ("Damage dealt", "Damage taken"), strict=True):
            if harm.parts and battle.profile(harm.target).armor:
                yield Fact(label, described(harm.parts[0]), IMPACT, warning=harm.target == striker)
