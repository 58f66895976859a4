"""Move Object (§ SP.2.7)."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from wartable.engine import (
    Choice,
    Effect,
    Fact,
    Heading,
    Option,
    Refusal,
    Roll,
    Rolled,
    Step,
    Steps,
    Throw,
)
from wartable.games.brikwars import victory, wording
from wartable.games.brikwars.combat.damage import DamageRoll
from wartable.games.brikwars.combat.skill import arithmetic, skill_result, skill_rolled
from wartable.games.brikwars.crew.aboard import prime_mover
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.marvels.cargo import accelerate, carry, fixed, is_movable, mass_moved
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.collisions import DAMAGE, Collide, multiplier
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.physics.impacts import impact
from wartable.games.brikwars.physics.motion import Motion, motion_of, set_motion
from wartable.games.brikwars.physics.sliding import KERB, SLACK, slide, support
from wartable.games.brikwars.physics.strength import blox
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.powers.forecast import Odds
from wartable.games.brikwars.powers.kinds import Kind
from wartable.games.brikwars.powers.spells import Casting, Spell
from wartable.games.brikwars.rating import Rating, spread
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm
from wartable.games.brikwars.wording import inches

RULE = "brikwars.sp.move-object"
THEME = "levitation"
BRAKE = "brake"
PITCHES = {"level": 0, "climbing": 45, "up": 90, "diving": -45, "down": -90}
"""Degrees above the horizontal."""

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


def thrust(battle: Battle, spell: Spell, piece: str, inches: float) -> Drift:
    """The change of speed that so much acceleration makes."""
    if (way := spell.given["pitch"]) != BRAKE:
        pitch = math.radians(PITCHES[way])
        level, rise = round(inches * math.cos(pitch), 6), round(inches * math.sin(pitch), 6)
        return Drift(Motion(spell.given["heading"], level), rise)
    (heading, speed), rise = now = drift_of(battle, piece)
    share = min(1, inches / now.speed) if now.speed else 0
    return Drift(Motion(heading + 180, speed * share), -rise * share)


def clearance(battle: Battle, piece: str) -> float:
    """Its height above whatever is under it."""
    body = battle.body(piece)
    return max(0, body.z - support(battle, piece, body.at, body.z + KERB)[0])


class MoveObject(Kind):
    name = "move-object"
    label = "Move Object"
    rule = RULE
    hint = "Each SP is 1d6″ of acceleration, divided by the Blox that are moved."
    rank = 41
    school = "move-object"
    area = duration = "never"
    combines = False

    def suits(self, battle: Battle, piece: str) -> bool:
        return is_movable(battle, piece)

    def params(self, battle: Battle, spell: Spell) -> Offer:
        caster, piece = spell.caster, str(spell.target)
        away = battle.bearing(caster, piece) if piece != caster else battle.units[caster].facing
        heading = (Heading("heading", "Heading", RULE, round(away) % 360),)
        options = [Option(way, way.title(), heading) for way in PITCHES]
        options += [Option(BRAKE, "To a stop")] * bool(drift_of(battle, piece).speed)
        return (Choice("pitch", "Push it", RULE, tuple(options), "level"),)

    def forbids(self, battle: Battle, spell: Spell) -> Refusal | None:
        piece = str(spell.target)
        if battle.shelter(piece)[1] != "open":
            return Refusal(RULE, f"{battle.label(piece)} is shut in.")
        return fixed(battle, piece, spell.caster, RULE)

    def affect(self, battle: Battle, casting: Casting, piece: str) -> Steps:
        return () if fixed(battle, piece, casting.spell.caster, RULE) else (_Push(casting, piece),)

    def amount(self, spell: Spell, units: int) -> str:
        return f"{units}d6 Blok-inches"

    def facts(self, battle: Battle, odds: Odds) -> Iterator[Fact]:
        way = max(odds, key=lambda each: each[0])[1]
        piece = str(way.spell.target)
        mass, gain = mass_moved(battle, piece), average_gain(battle, way)
        yield Fact("Acceleration", f"{inches(gain)} on average, for {blox(mass)}", RULE)
        ahead = drift_of(battle, piece).plus(thrust(battle, way.spell, piece, gain))
        if obstacle := slide(battle, piece, *ahead.motion).obstacle:
            text = f"{battle.label(obstacle)} at about {inches(ahead.motion.speed)}"
            yield Fact("Runs into", text, DAMAGE, warning=piece == way.spell.caster)
        if ahead.rise > 0:
            yield Fact("Falls", "in the first turn in which no SP are spent on it", RULE)


def average_gain(battle: Battle, casting: Casting) -> float:
    mass, dice = mass_moved(battle, str(casting.spell.target)), Rating((6,) * casting.bought[0])
    return sum([total // mass * chance for total, _, chance in spread(dice)])


class _Push(Roll[Battle], frozen=True):
    casting: Casting
    piece: str

    def throw(self, battle: Battle) -> Throw | None:
        dice = (6,) * self.casting.bought[0]
        there = is_movable(battle, self.piece)
        return Throw(self.casting.seat, "acceleration", RULE, dice) if there else None

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        piece, spell, seat = self.piece, self.casting.spell, self.casting.seat
        dice, mass = Rating((6,) * len(faces)), mass_moved(battle, piece)
        text = f"Acceleration: {wording.rolled(dice, faces)}, for {blox(mass)}"
        shown = dice.shown(faces, "plain")
        battle.log(RULE, f"{text}: {inches(sum(faces) // mass)}.", seat, dice=shown)
        change, held = thrust(battle, spell, piece, sum(faces) // mass), is_lifted(battle, piece)
        drift = drift_of(battle, piece).plus(change)
        if (
            battle.profile(piece).drive
            and not held
            and (change.rise <= 0 or battle.things[piece].aloft)
        ):
            accelerate(battle, piece, *change.motion)
            return (_Fly(piece, Drift(change.motion), drift, spell.caster),)
        # Whatever has already moved in this turn goes on only by what it has gained.
        way = drift if held and not battle.noted(_PUSHED, piece) else change
        if piece in battle.things:
            set_motion(battle, piece, Motion(0, 0))
        battle.bring_in(THEME)
        battle.note(_PUSHED, piece)
        _keep(battle, piece, drift, seat)
        return (_Fly(piece, way, drift, spell.caster),)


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
