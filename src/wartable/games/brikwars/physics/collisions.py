"""Two bodies meeting at speed (§ 3.6.5)."""

import math
from typing import NamedTuple

from wartable.engine import Cue, Effect, Steps
from wartable.games.brikwars.combat.damage import DamageRoll
from wartable.games.brikwars.driving.speed import OVERTURNED, set_speed, speed_of
from wartable.games.brikwars.hazards.extents import nearest_in
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.physics.impacts import impact
from wartable.games.brikwars.physics.motion import COASTING, Motion, motion_of, set_motion
from wartable.games.brikwars.physics.shoving import Shove
from wartable.games.brikwars.pieces import mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm
from wartable.games.brikwars.wording import inches
from wartable.tabletop import ahead, turn
from wartable.tabletop.measuring import ANGLE_TOLERANCE

SPEED = "brikwars.object.collision-speed"
DAMAGE = "brikwars.object.collision-damage"
KNOCKBACK = "brikwars.object.collision-knockback"

_SAME_WAY, _HEAD_ON = 45, 135
_SOFT_KINDS = ("bush", "corpse")


def collision_speed(mover: Motion, other: Motion) -> float:
    """`brikwars.object.collision-speed`."""
    apart = abs(turn(mover.heading, other.heading))
    if apart < _SAME_WAY - ANGLE_TOLERANCE:
        return abs(mover.speed - other.speed)
    if apart > _HEAD_ON + ANGLE_TOLERANCE:
        return mover.speed + other.speed
    return max(mover.speed, other.speed)


def charge_of(battle: Battle, unit: str, target: str) -> Motion:
    """A creature counts as running at its target with its whole allowance."""
    return Motion(battle.bearing(unit, target), battle.profile(unit).allowance)


def multiplier(battle: Battle, speed: float) -> int:
    """The Damage Multiplier."""
    return int(round(speed, 6) // battle.rules.object.collision_damage.step)


def mass_of(battle: Battle, piece: str) -> int:
    """Terrain with no AV counts as ground, and so does whatever cannot be moved."""
    profile = battle.profile(piece)
    ground = profile.immovable or (piece in battle.terrain and profile.armor is None)
    return battle.rules.object.collision_damage.ground_mass if ground else profile.mass


def is_soft(battle: Battle, piece: str) -> bool:
    thing = battle.things.get(piece)
    return thing.kind in _SOFT_KINDS if thing else battle.profile(piece).living


class Crash(NamedTuple):
    """What a collision comes to. Each pair is for the piece that is struck, then for the mover."""

    speed: float
    times: int
    points: tuple[int, int]
    """Before any halving, which is also the inches of knockback."""
    harms: tuple[Harm, Harm]


def crash(battle: Battle, mover: str, other: str, motion: Motion) -> Crash:
    speed, seat = collision_speed(motion, motion_of(battle, other)), battle.roller(mover)
    times = multiplier(battle, speed)
    own = battle.profile(mover).mass if mover in battle.units else mass_of(battle, mover)
    points = own * times, mass_of(battle, other) * times

    def harm(source: str, victim: str, amount: int) -> Harm:
        parts = (impact(battle.rules, amount, soft=is_soft(battle, source)),) if amount else ()
        solid = battle.body(source).solid
        at = nearest_in(solid, battle.place(victim)) if solid else battle.place(source)
        return Harm(victim, parts, "The collision", DAMAGE, seat, at=at)

    harms = harm(mover, other, points[0]), harm(other, mover, points[1])
    return Crash(speed, times, points, harms)


class Collide(Effect[Battle], frozen=True):
    """The two are touching. A creature that is the mover stops where it is."""

    mover: str
    other: str
    motion: Motion
    tractor: str = ""
    """What takes the knockback of a mover that is in tow."""

    def apply(self, battle: Battle) -> Steps:
        mover, other = self.mover, self.other
        if not battle.has(mover) or not battle.has(other):
            return ()
        met = crash(battle, mover, other, self.motion)
        verdict = f"Damage Multiplier {met.times}!" if met.times else "just a bump."
        text = f"{battle.label(mover)} hits {battle.label(other)} at {inches(met.speed)}: {verdict}"
        cue = Cue("pulse", other, style="crash", text="Wham!" if met.times else "Bump")
        battle.log(SPEED, text, battle.roller(mover), cue=cue)
        # A wall's centre may be far to one side of the point that was struck.
        away = self.motion.heading if other in battle.terrain else battle.bearing(mover, other)
        knocks = [_Knock(other, away, met.points[0])]
        if speed_of(battle, self.tractor or mover):
            knocks.append(_Brake(self.tractor or mover, away + 180, met.points[1]))
        elif mover not in battle.units:
            knocks.append(_Knock(mover, away + 180, met.points[1]))
        damage: Steps = tuple(map(DamageRoll, met.harms))
        for trait in battle.profile(mover).traits[Trait.rams]:
            damage = trait.rams(battle, mover, met.harms) or damage
        return (*damage, *[each for each in knocks if each.inches])


class _Knock(Effect[Battle], frozen=True):
    piece: str
    heading: float
    inches: int

    def apply(self, battle: Battle) -> Steps:
        piece, thing = self.piece, battle.things.get(self.piece)
        if thing and not mark_of(thing, COASTING) and _rolls_freely(battle, piece):
            return self._jolt(battle)
        if thing is None or not mark_of(thing, COASTING):
            return (Shove(piece, self.heading, self.inches, KNOCKBACK),)
        motion = motion_of(battle, piece).plus(self.heading, self.inches)
        set_motion(battle, piece, motion)
        battle.log(KNOCKBACK, f"{thing.name} is now going at {inches(motion.speed)} a turn.")
        return ()

    def _jolt(self, battle: Battle) -> Steps:
        """A vehicle takes as speed what is along its length, and is shoved by what is across it."""
        piece, facing = self.piece, battle.things[self.piece].facing
        along, across = ahead((0, 0), self.heading - facing, self.inches)
        if round(along, 6):
            _change_speed(battle, piece, speed_of(battle, piece) + along)
        side = facing + math.copysign(90, across)
        return (Shove(piece, side, abs(across), KNOCKBACK),) if round(across, 6) else ()


class _Brake(_Knock, frozen=True):
    """`brikwars.crash.impact`: a vehicle that ran into something drives on, less its knockback."""

    def apply(self, battle: Battle) -> Steps:
        if speed := speed_of(battle, self.piece):
            left = max(0, abs(speed) - self.inches)
            _change_speed(battle, self.piece, math.copysign(left, speed) if left else 0)
        return ()


def _rolls_freely(battle: Battle, thing: str) -> bool:
    profile, overturned = battle.profile(thing), mark_of(battle.things[thing], OVERTURNED)
    return bool(profile.drive) and not profile.nailed and not overturned


def _change_speed(battle: Battle, machine: str, speed: float) -> None:
    set_speed(battle, machine, speed)
    battle.log(KNOCKBACK, f"{battle.label(machine)} is now going at {inches(speed)} a turn.")
