"""Spears and lances, and running full tilt with them (§ 2.3.3)."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise

from msgspec.structs import replace

from wartable.engine import Effect, Fact, Refusal, Steps
from wartable.games.brikwars.armory import armory
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.arms import LANCES, RUSH
from wartable.games.brikwars.melee.blows import breaking_point
from wartable.games.brikwars.movement.routes import Route, Stop
from wartable.games.brikwars.physics import collisions
from wartable.games.brikwars.physics.impacts import impact
from wartable.games.brikwars.physics.motion import Motion, motion_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Part, Strike
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, bearing, within, within_angle

RULE = "brikwars.weapon.rush"

_TUCKED = ("spear", "trident")
"""One hand will do to throw these or to rush with them."""
_STRAIGHT, _AHEAD = 1, 45
"""Degrees: the most that a run may bend, and that its target may be off its line."""
_RUN, _RUN_HEADING = "run", "run heading"


class Spear(Trait):
    name = "spear"
    rule = "brikwars.weapon.spears"
    gear = _TUCKED

    def amend(self, profile: Profile, mode: Mode) -> Mode:
        return replace(mode, hands=1) if mode.delivery == "throw" or mode.style == RUSH else mode


class Lance(Trait):
    name = "lance"
    rule = "brikwars.weapon.lances"
    gear = LANCES

    def amend(self, profile: Profile, mode: Mode) -> Mode | None:
        rules = profile.rules
        too_heavy = mode.gear.key == "iron-lance" and profile.power < rules.weapon.lances.iron_power
        if too_heavy or mode.delivery == "throw":
            return None
        if mode.style == RUSH:
            return mode
        shovel = armory(rules)["shovel"]
        parts = [replace(part, kind="stun", otherwise_normal=True) for part in shovel.parts]
        return replace(mode, ur=shovel.ur, parts=tuple(parts), rule=self.rule)


class Runner(Trait):
    """Its bearer's latest straight run is remembered."""

    def stops(self, battle: Battle, unit: str, route: Route) -> Iterator[Stop]:
        run = _run_after(battle, unit, [point.at for point in route.points])
        yield Stop(route.end.inches, _RunUp(unit, run))

    def moved(self, battle: Battle, piece: str) -> Steps:
        _forget_run(battle, piece)
        return ()


class Rush(Runner):
    name = "rush"
    rule = RULE
    rank = 10  # Its damage replaces what Power multiplied, and a Close Combat Bonus then adds.
    gear = ("spears",)

    def modes(self, profile: Profile) -> Iterator[Mode]:
        for item, gear in profile.held:
            if gear.group == "spears":
                yield profile.mode(item, gear, style=RUSH, rule=RULE, parts=())

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        if strike.mode.style != RUSH:
            return None
        run, least = _run(battle, _runner(battle, strike)), battle.rules.weapon.rush.run
        toward = battle.bearing(strike.attacker, strike.target)
        fresh = strike.occasion == "turn" and not battle.activation(strike.attacker).attacks
        if fresh and within(least, run.speed) and within_angle(toward, run.heading, _AHEAD):
            return None
        return Refusal(RULE, f"A rush needs a straight run of {inches(least)} at its target.")

    def damage(self, battle: Battle, strike: Strike, parts: tuple[Part, ...]) -> tuple[Part, ...]:
        unit, mode = strike.attacker, strike.mode
        if mode.style != RUSH or unit not in battle.units:
            return parts
        mass = sum([battle.profile(each).mass for each in (unit, battle.carrier(unit)) if each])
        points = mass * collisions.multiplier(battle, _speed(battle, strike))
        cap = breaking_point(battle.rules, mode.gear)
        return (replace(impact(battle.rules, points), cap=cap, by=unit, item=mode.item),)

    def on_impact(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        for fact in self.facts(battle, strike) if battle.listener else ():
            text = f"{battle.label(strike.attacker)} charges home at {fact.value}."
            battle.log(RULE, text, strike.seat)
        return usual

    def facts(self, battle: Battle, strike: Strike) -> Iterator[Fact]:
        if strike.mode.style == RUSH and strike.attacker in battle.units:
            speed = _speed(battle, strike)
            text = f"{inches(speed)}, for a Damage Multiplier of "
            yield Fact("Collision speed", f"{text}{collisions.multiplier(battle, speed)}", RULE)


class Jouster(Trait):
    """One who rides has the run of its machine."""

    name = "jouster"
    rule = RULE
    universal = True
    theme = "machines"

    def covers(self, battle: Battle, machine: str, points: Iterable[Point]) -> None:
        _RunUp(machine, _run_after(battle, machine, points)).apply(battle)


def _runner(battle: Battle, strike: Strike) -> str:
    return battle.carrier(strike.attacker) or strike.attacker


def _speed(battle: Battle, strike: Strike) -> float:
    target = str(strike.target)
    charge = collisions.charge_of(battle, strike.attacker, target)
    if machine := battle.carrier(strike.attacker):
        charge = motion_of(battle, machine)
    return collisions.collision_speed(charge, motion_of(battle, target))


def _run(battle: Battle, unit: str) -> Motion:
    """The straight stretch that has brought it to where it stands. Its `speed` is the length."""
    found = [note.amount for kind in (_RUN_HEADING, _RUN) for note in battle.noted(kind, unit)]
    return Motion(*found) if found else Motion(0, 0)


def _run_after(battle: Battle, unit: str, points: Iterable[Point]) -> Motion:
    run = _run(battle, unit)
    for a, b in pairwise(points):
        if a != b:
            heading = bearing(a, b)
            so_far = run.speed if within_angle(heading, run.heading, _STRAIGHT) else 0
            run = Motion(heading, so_far + math.dist(a, b))
    return run


def _forget_run(battle: Battle, unit: str) -> None:
    kinds = _RUN, _RUN_HEADING
    battle.notes = tuple([n for n in battle.notes if n.piece != unit or n.kind not in kinds])


class _RunUp(Effect[Battle], frozen=True):
    unit: str
    run: Motion

    def apply(self, battle: Battle) -> Steps:
        _forget_run(battle, self.unit)
        battle.note(_RUN_HEADING, self.unit, amount=self.run.heading)
        battle.note(_RUN, self.unit, amount=self.run.speed)
        return ()
