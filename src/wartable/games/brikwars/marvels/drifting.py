"""A piece that an effect has set moving, or holds in the air (§ SP.2.7)."""

import math
from typing import NamedTuple

from wartable.engine import (
    Effect,
    Refusal,
    Roll,
    Rolled,
    Step,
    Steps,
    Throw,
)
from wartable.games.brikwars import victory
from wartable.games.brikwars.combat.damage import DamageRoll
from wartable.games.brikwars.combat.skill import arithmetic, skill_result, skill_rolled
from wartable.games.brikwars.crew.aboard import prime_mover
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.marvels.cargo import accelerate, carry, is_movable
from wartable.games.brikwars.orders import Order
from wartable.games.brikwars.physics.collisions import DAMAGE, Collide, multiplier
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.physics.impacts import impact
from wartable.games.brikwars.physics.motion import Motion, motion_of, set_motion
from wartable.games.brikwars.physics.sliding import KERB, SLACK, slide, support
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm
from wartable.games.brikwars.wording import inches

RULE = "brikwars.sp.move-object"
THEME = "levitation"

_PUSHED = "pushed by an effect"
_FASTEST = _HIGHEST = 500


class Drift(NamedTuple):
    motion: Motion = Motion(0, 0)
    rise: float = 0

    @property
    def speed(self) -> float:
        return math.hypot(self.motion.speed, self.rise)

    def plus(self, other: "Drift") -> "Drift":
        return Drift(self.motion.plus(*other.motion), round(self.rise + other.rise, 6))


def drift_of(battle: Battle, piece: str) -> Drift:
    """A unit brings no speed of its own to it."""
    level, rise = (mark_of(battle.piece(piece), it.name) for it in (Drifting, Lifted))
    if level and rise:
        return Drift(Motion(level.turns, level.amount), rise.amount)
    return Drift(motion_of(battle, piece)) if piece in battle.things else Drift()


def clearance(battle: Battle, piece: str) -> float:
    """Its height above whatever is under it."""
    body = battle.body(piece)
    return max(0, body.z - support(battle, piece, body.at, body.z + KERB)[0])


def push(battle: Battle, piece: str, change: Drift, seat: int, caster: str) -> Steps:
    """It gains this speed, and goes on at that which it now has."""
    held, drift = is_lifted(battle, piece), drift_of(battle, piece).plus(change)
    if (
        battle.profile(piece).drive
        and not held
        and (change.rise <= 0 or battle.things[piece].aloft)
    ):
        accelerate(battle, piece, *change.motion)
        return (_Fly(piece, Drift(change.motion), drift, caster),)
    # Whatever has already moved in this turn goes on only by what it has gained.
    way = drift if held and not battle.noted(_PUSHED, piece) else change
    if piece in battle.things:
        set_motion(battle, piece, Motion(0, 0))
    battle.bring_in(THEME)
    battle.note(_PUSHED, piece)
    _keep(battle, piece, drift, seat)
    return (_Fly(piece, way, drift, caster),)


def is_lifted(battle: Battle, piece: str) -> bool:
    return battle.has(piece) and bool(mark_of(battle.piece(piece), Lifted.name))


def _keep(battle: Battle, piece: str, drift: Drift, seat: int) -> None:
    (heading, speed), rise = drift
    battle.mark(piece, Mark(Drifting.name, amount=min(speed, _FASTEST), turns=round(heading) % 360))
    battle.mark(piece, Mark(Lifted.name, amount=max(-_FASTEST, min(rise, _FASTEST)), turns=seat))


class _Fly(Effect[Battle], frozen=True):
    """It goes this `way`, and meets things at the speed of its whole `drift`."""

    piece: str
    way: Drift
    drift: Drift
    caster: str

    def apply(self, battle: Battle) -> Steps:
        piece, ((heading, far), rise), drift = self.piece, self.way, self.drift
        if not is_movable(battle, piece) or not self.way.speed:
            return ()
        body = battle.body(piece)
        roof = battle.land.ceiling(body.at, body.z)
        highest = max(body.z, roof.base - (body.top - body.z)) if roof else _HIGHEST
        steps: list[Step] = [*carry(battle, piece, body.at, min(body.z + max(0, rise), highest))]
        end = slide(battle, piece, heading, far)
        floor = support(battle, piece, end.at, end.z + KERB)[0]
        z = max(floor, end.z + min(0, rise))
        battle.tally(piece, carried=battle.activation(piece).carried + end.inches)
        steps += battle.relocate(piece, end.at, z)
        height = f", to {inches(z - floor)} up" * (z > floor)
        battle.log(RULE, f"{battle.label(piece)} sails {inches(end.inches)}{height}.")
        if end.obstacle:
            crash = Collide(piece, end.obstacle, drift.motion)
            aimed = end.obstacle in battle.units and battle.conscious(self.caster)
            steps.append(_Aim(self.caster, crash) if aimed else crash)
        if end.z > floor == z and (times := multiplier(battle, -drift.rise)):
            points = battle.rules.object.collision_damage.ground_mass * times
            parts = (impact(battle.rules, points),)
            steps.append(DamageRoll(Harm(piece, parts, "The ground", DAMAGE, battle.roller(piece))))
        if lifted := mark_of(battle.piece(piece), Lifted.name):
            motion = drift.motion if end.inches > far - SLACK else Motion(0, 0)
            free = floor < z and body.z + rise <= highest
            _keep(battle, piece, Drift(motion, drift.rise * free), lifted.turns)
        return (*steps, Settle(piece))


class _Aim(Roll[Battle], frozen=True):
    """At the UR of any thrown object."""

    caster: str
    crash: Collide

    def throw(self, battle: Battle) -> Throw | None:
        if not (self.caster in battle.units and battle.has(self.crash.other)):
            return None
        dice = battle.profile(self.caster).skill.dice
        return Throw(battle.roller(self.caster), "Skill Roll", RULE, dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        skill, ur = battle.profile(self.caster).skill, battle.rules.object.throw_other.ur
        roll = skill_result(battle.rules, skill, faces, (), ur)
        skill_rolled(battle, self.caster)
        text = (
            f"{battle.label(self.caster)} aims it at {battle.label(self.crash.other)}: "
            f"{arithmetic(skill, faces, (), roll)}, against UR {ur}: "
            f"{'a hit!' if roll.success else 'a miss, and it stops short.'}"
        )
        dice = skill.shown(faces, "hit" if roll.success else "miss")
        battle.log(RULE, text, battle.roller(self.caster), dice=dice)
        return (self.crash,) if roll.success else ()


class Drifting(Trait):
    """Its mark's `amount` is the level speed, and `turns` the heading."""

    name = "sp-drifting"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Drifting {inches(mark.amount)} a turn" if mark.amount else ""


class Lifted(Trait):
    """Its mark's `amount` is the upward speed, and `turns` the seat that must keep it up."""

    name = "sp-lifted"
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        way = f", {'rising' if mark.amount > 0 else 'sinking'} {inches(abs(mark.amount))} a turn"
        return "Weightless" + way * bool(mark.amount)

    def holds_up(self, battle: Battle, piece: str) -> bool:
        return True


class Levitation(Trait):
    name = THEME
    rule = RULE
    universal = True
    theme = THEME

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        steers = order.name in ("drive", "ride")
        piece = prime_mover(battle, unit) if steers else unit
        if not (steers or order.travels) or not is_lifted(battle, piece):
            return None
        if battle.profile(piece).flies or not clearance(battle, piece):
            return None
        return Refusal(RULE, f"{battle.label(piece)} is hanging in the air.")

    def ends_turn(self, battle: Battle) -> Steps:
        playing = victory.playing(battle)
        return [
            _LetGo(name)
            for name in (*battle.units, *battle.things)
            if (mark := mark_of(battle.piece(name), Lifted.name))
            and not battle.noted(_PUSHED, name)
            if mark.turns in battle.acting or mark.turns not in playing
        ]


class _LetGo(Effect[Battle], frozen=True):
    """What is in the air goes on for one more turn as it falls. A thing then coasts."""

    piece: str

    def apply(self, battle: Battle) -> Steps:
        piece = self.piece
        if not is_lifted(battle, piece):
            return ()
        drift, aloft = Drift(drift_of(battle, piece).motion), clearance(battle, piece)
        battle.unmark(piece, Lifted.name)
        battle.unmark(piece, Drifting.name)
        if battle.carrier(piece) or not is_movable(battle, piece):
            return ()
        if piece in battle.things:
            set_motion(battle, piece, drift.motion)
        if not aloft:
            return ()
        battle.log(RULE, f"Nothing holds {battle.label(piece)} up any longer.")
        return _Fly(piece, drift, drift, ""), Settle(piece)
