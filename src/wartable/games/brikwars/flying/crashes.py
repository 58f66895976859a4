"""A flyer coming down the quick way (§ 4.1.3, 4.3.1)."""

from wartable.engine import Cue, Effect, Step, Steps
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.combat.damage import DamageRoll
from wartable.games.brikwars.crew.aboard import BUILT_IN, abandon, aboard, escaped
from wartable.games.brikwars.crew.jumping import JumpOut
from wartable.games.brikwars.driving.speed import speed_of
from wartable.games.brikwars.flying.heights import (
    ALTITUDE,
    airborne,
    altitude,
    beneath,
    in_its_shadow,
    set_down,
)
from wartable.games.brikwars.physics.collisions import KNOCKBACK, multiplier
from wartable.games.brikwars.physics.impacts import impact
from wartable.games.brikwars.physics.shoving import Shove
from wartable.games.brikwars.pieces import STORY
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm
from wartable.games.brikwars.wording import inches

RULE = "brikwars.crash.flyer"


class Crash(Effect[Battle], frozen=True):
    """`speed` is its last, if it has been stopped since."""

    machine: str
    speed: float = 0

    def apply(self, battle: Battle) -> Steps:
        machine = self.machine
        if machine not in battle.things or not battle.things[machine].design:
            return ()
        if leaps := abandon(battle, machine):
            return (*leaps, self)
        speed = max(self.speed, abs(speed_of(battle, machine)), battle.rules.flyer.minimum_speed)
        text = f"{battle.label(machine)} falls out of the sky at {inches(speed)}!"
        cue = Cue("pulse", machine, style="crash", text="Mayday!")
        battle.log(RULE, text, battle.roller(machine), cue=cue)
        thrown = [name for name, place in aboard(battle, machine).items() if place != BUILT_IN]
        struck = (*in_its_shadow(battle, machine), beneath(battle, machine)[1])
        return (*[JumpOut(name, speed) for name in thrown], _Wreck(machine, speed, struck))


class _Wreck(Effect[Battle], frozen=True):
    machine: str
    speed: float
    struck: tuple[str, ...]

    def apply(self, battle: Battle) -> Steps:
        machine, steps = self.machine, list[Step]()
        if machine not in battle.things or not battle.things[machine].design:
            return ()
        points = battle.profile(machine).mass * multiplier(battle, self.speed)
        parts, label = (impact(battle.rules, points),), battle.label(machine)
        clear = escaped(battle, machine)
        for other in [it for it in self.struck if battle.has(it) and it not in clear]:
            steps.append(DamageRoll(Harm(other, parts, label, RULE, battle.roller(machine))))
            steps.append(Shove(other, battle.bearing(machine, other), points, KNOCKBACK))
        return (*set_down(battle, machine), Destroy(machine), *steps)


class LoseHeight(Effect[Battle], frozen=True):
    """One story of tracked altitude. Dropping onto a surface is a crash."""

    machine: str
    rule: str = ALTITUDE

    def apply(self, battle: Battle) -> Steps:
        machine = self.machine
        if not airborne(battle, machine):
            return ()
        hull = battle.things[machine]
        battle.log(self.rule, f"{hull.name} loses a story of altitude.", battle.roller(machine))
        below = [battle.body(each).top for each in in_its_shadow(battle, machine)]
        if altitude(battle, machine) == 1 or max(below, default=0) > hull.z - STORY:
            return (Crash(machine),)
        return battle.relocate(machine, hull.at, hull.z - STORY)


class GainHeight(Effect[Battle], frozen=True):
    machine: str
    rule: str = ALTITUDE

    def apply(self, battle: Battle) -> Steps:
        if not airborne(battle, self.machine):
            return ()
        hull = battle.things[self.machine]
        battle.log(self.rule, f"{hull.name} gains a story of altitude.", hull.seat)
        return battle.relocate(self.machine, hull.at, hull.z + STORY)
