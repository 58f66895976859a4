"""Move Object (§ SP.2.7)."""

import math
from collections.abc import Iterator, Sequence

from wartable.engine import (
    Choice,
    Effect,
    Fact,
    Heading,
    Option,
    Refusal,
    Roll,
    Rolled,
    Steps,
    Throw,
)
from wartable.games.brikwars import wording
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.marvels.cargo import (
    fixed,
    foremost_first,
    is_borne,
    is_movable,
    mass_moved,
)
from wartable.games.brikwars.marvels.drifting import RULE, Drift, drift_of, push
from wartable.games.brikwars.orders import Offer
from wartable.games.brikwars.physics.collisions import DAMAGE
from wartable.games.brikwars.physics.motion import Motion
from wartable.games.brikwars.physics.sliding import slide
from wartable.games.brikwars.physics.strength import blox
from wartable.games.brikwars.pieces import Mark, Target
from wartable.games.brikwars.powers.bearers import Bearer, marked
from wartable.games.brikwars.powers.enduring import Charm, creator_of, lay, seat_of
from wartable.games.brikwars.powers.forecast import Odds
from wartable.games.brikwars.powers.kinds import Kind
from wartable.games.brikwars.powers.spells import Casting, Spell
from wartable.games.brikwars.rating import Rating, spread
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches

BRAKE = "brake"
PITCHES = {"level": 0, "climbing": 45, "up": 90, "diving": -45, "down": -90}
"""Degrees above the horizontal."""

_IMPELLED = "impelled in this turn"


def course_in(spell: Spell) -> tuple[str, float]:
    """The pitch and the heading."""
    return spell.given["pitch"], spell.given.get("heading", 0)


def thrust(battle: Battle, piece: str, way: str, heading: float, inches: float) -> Drift:
    """The change of speed that so much acceleration makes."""
    if way != BRAKE:
        pitch = math.radians(PITCHES[way])
        level, rise = round(inches * math.cos(pitch), 6), round(inches * math.sin(pitch), 6)
        return Drift(Motion(heading, level), rise)
    (heading, speed), rise = now = drift_of(battle, piece)
    share = min(1, inches / now.speed) if now.speed else 0
    return Drift(Motion(heading + 180, speed * share), -rise * share)


def expected_drift(battle: Battle, casting: Casting, piece: str) -> Drift:
    change = thrust(battle, piece, *course_in(casting.spell), _average_gain(battle, casting, piece))
    return drift_of(battle, piece).plus(change)


def _average_gain(battle: Battle, casting: Casting, piece: str) -> float:
    units, mass = casting.bought[0], mass_moved(battle, piece)
    force = Rating(bonus=units) if casting.spell.enduring else Rating((6,) * units)
    return sum([total // mass * chance for total, _, chance in spread(force)])


def _hindrance(battle: Battle, piece: str, caster: str) -> Refusal | None:
    if battle.shelter(piece)[1] != "open":
        return Refusal(RULE, f"{battle.label(piece)} is shut in.")
    return fixed(battle, piece, caster, RULE)


class MoveObject(Kind):
    name = "move-object"
    label = "Move Object"
    rule = RULE
    hint = "Each SP is 1d6 Blok-inches of acceleration, or 1 in every turn while it endures."
    rank = 41
    school = stat = "move-object"
    combines = False

    def suits(self, battle: Battle, piece: str) -> bool:
        return is_movable(battle, piece)

    def params(self, battle: Battle, spell: Spell) -> Offer:
        caster, target = spell.caster, spell.target
        away = battle.bearing(caster, target) if target != caster else battle.units[caster].facing
        heading = (Heading("heading", "Heading", RULE, round(away) % 360),)
        options = [Option(way, way.title(), heading) for way in PITCHES]
        moving = not isinstance(target, str) or bool(drift_of(battle, target).speed)
        options += [Option(BRAKE, "To a stop")] * moving
        return (Choice("pitch", "Push it", RULE, tuple(options), "level"),)

    def forbids(self, battle: Battle, spell: Spell) -> Refusal | None:
        target = spell.target
        return _hindrance(battle, target, spell.caster) if isinstance(target, str) else None

    def occurs(self, battle: Battle, casting: Casting, at: Target, pieces: Sequence[str]) -> Steps:
        spell = casting.spell
        free = [it for it in pieces if it == at or not is_borne(battle, it)]
        free = [it for it in free if not _hindrance(battle, it, spell.caster)]
        return super().occurs(
            battle, casting, at, foremost_first(battle, free, course_in(spell)[1])
        )

    def affect(self, battle: Battle, casting: Casting, piece: str) -> Steps:
        if not casting.spell.enduring:
            return (_Push(casting, piece),)
        bearer, (way, heading) = Bearer(piece), course_in(casting.spell)
        lay(battle, casting, bearer, Impelled.name, casting.bought[0])
        bearer.put(battle, Mark(Course.name, way, heading, casting.number))
        battle.bring_in(Impetus.theme)
        battle.note(_IMPELLED, piece)
        return (_Impel(piece),)

    def amount(self, spell: Spell, units: int) -> str:
        return f"{units} Blok-inches a turn" if spell.enduring else f"{units}d6 Blok-inches"

    def facts(self, battle: Battle, odds: Odds) -> Iterator[Fact]:
        way = max(odds, key=lambda each: each[0])[1]
        if not isinstance(piece := way.spell.target, str):
            return
        mass, gain = mass_moved(battle, piece), _average_gain(battle, way, piece)
        usually = "a turn" if way.spell.enduring else "on average"
        yield Fact("Acceleration", f"{inches(gain)} {usually}, for {blox(mass)}", RULE)
        ahead = expected_drift(battle, way, piece)
        if obstacle := slide(battle, piece, *ahead.motion).obstacle:
            text = f"{battle.label(obstacle)} at about {inches(ahead.motion.speed)}"
            yield Fact("Runs into", text, DAMAGE, warning=piece == way.spell.caster)
        if ahead.rise > 0:
            yield Fact("Falls", "in the first turn in which no effect pushes it", RULE)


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
        change = thrust(battle, piece, *course_in(spell), sum(faces) // mass)
        return push(battle, piece, change, seat, spell.caster)


class _Impel(Effect[Battle], frozen=True):
    """One turn's push, by an effect that endures."""

    piece: str

    def apply(self, battle: Battle) -> Steps:
        piece, marks = self.piece, Bearer(self.piece).marks(battle)
        mark = next((it for it in marks if it.trait == Impelled.name), None)
        if not mark or not is_movable(battle, piece):
            return ()
        course = Bearer(piece).find(battle, Course.name, mark.turns)
        caster = creator_of(battle, mark.turns)
        if not course or _hindrance(battle, piece, caster):
            return ()
        mass, seat = mass_moved(battle, piece), seat_of(battle, Bearer(piece), mark)
        text = f"{battle.label(piece)} is pushed with {mark.amount:g} Blok-inches"
        battle.log(RULE, f"{text}, for {blox(mass)}: {inches(mark.amount // mass)}.", seat)
        change = thrust(battle, piece, course.of, course.amount, mark.amount // mass)
        return push(battle, piece, change, seat, caster)


class Impelled(Charm):
    name = "sp-impelled"
    rule = RULE
    label = "Move Object"
    school = stat = MoveObject.stat

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Pushed with {mark.amount:g} Blok-inches a turn"

    def ended(self, battle: Battle, bearer: Bearer, mark: Mark) -> Steps:
        bearer.strip(battle, lambda it: it.trait == Course.name)
        return ()


class Course(Trait):
    """Of an effect that endures. Its mark's `of` is the pitch, and `amount` the heading."""

    name = "sp-course"
    rule = RULE


class Impetus(Trait):
    name = theme = "impetus"
    rule = RULE
    rank = -35  # After Durations are counted.
    universal = True

    def between_actions(self, battle: Battle) -> Steps:
        due = [
            bearer.piece
            for bearer, mark in (() if battle.interlude else marked(battle, Impelled.name))
            if not bearer.item and seat_of(battle, bearer, mark) in battle.acting
            if not battle.noted(_IMPELLED, bearer.piece)
        ]
        for piece in due:
            battle.note(_IMPELLED, piece)
        return [_Impel(piece) for piece in due]
