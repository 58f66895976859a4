"""Teleporting one piece (§ SP.2.12)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from wartable.engine import Choice, Cue, Effect, Fact, Option, Refusal, Roll, Rolled, Steps, Throw
from wartable.games.brikwars import wording
from wartable.games.brikwars.combat.damage import DamageRoll
from wartable.games.brikwars.crew.aboard import berths, company, embark, free_places
from wartable.games.brikwars.field.spots import spot_within
from wartable.games.brikwars.marvels.cargo import (
    accelerate,
    carry,
    fixed,
    is_movable,
    mass_moved,
    momentum,
)
from wartable.games.brikwars.orders import Offer
from wartable.games.brikwars.physics.collisions import DAMAGE, collision_speed, mass_of, multiplier
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.physics.impacts import impact
from wartable.games.brikwars.physics.motion import Motion, set_motion
from wartable.games.brikwars.physics.sliding import KERB, fits
from wartable.games.brikwars.physics.strength import blox
from wartable.games.brikwars.pieces import RADIUS, Perch, Target
from wartable.games.brikwars.powers.delivery import SHORT, as_far_as
from wartable.games.brikwars.powers.forecast import Odds
from wartable.games.brikwars.powers.funding import DIE, funds_for
from wartable.games.brikwars.powers.kinds import Kind
from wartable.games.brikwars.powers.pools import sp_left
from wartable.games.brikwars.powers.spells import COMMIT, Casting, Spell
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Circle, Obstacle, Point, ahead

RULE, MOMENTUM = "brikwars.sp.portal", "brikwars.sp.portal-momentum"
_MOST_DICE = 4
"""Of a change of speed."""


class Arrival(NamedTuple):
    at: Point
    z: float
    host: str = ""
    """The vehicle that it arrives aboard."""


def destination(battle: Battle, spell: Spell) -> Target:
    x, y = spell.given["to"]
    return battle.pointed_at(spell.caster, (x, y))


def arrival(battle: Battle, piece: str, to: Target) -> Arrival | Refusal:
    """On a vehicle's outline, a minifig takes a free place and an object is cargo."""
    at, thing = battle.place(to), battle.things.get(piece)
    cramped = Refusal(RULE, f"There is no room for {battle.label(piece)} there.")
    z = battle.floor_by(at, to, piece)
    if thing and thing.design:
        z = max(z, thing.z * thing.aloft)
        return Arrival(at, z) if _has_room(battle, piece, at, z) else cramped
    for name in battle.machines():
        hull = battle.things[name]
        if hull.design and not hull.aloft and hull.outline.holds(at):
            return Arrival(at, hull.z, name) if thing or free_places(battle, name) else cramped
    radius = battle.body(piece).radius
    return Arrival(at, z) if fits(battle, piece, at, z, radius, company(battle, piece)) else cramped


def _has_room(battle: Battle, vehicle: str, at: Point, z: float) -> bool:
    moved, own = replace(battle.things[vehicle], at=at), (vehicle, *company(battle, vehicle))
    solids = [
        it.outline
        for it in battle.land.raised
        if it.name not in own and it.base < z + moved.height
        if it.top(at) > z + KERB or (it.name in battle.things and it.top(at) >= z)
    ]
    units = [it for name, it in battle.units.items() if name not in own and abs(it.z - z) <= KERB]
    shapes: tuple[Obstacle, ...] = (*solids, *[Circle(unit.at, RADIUS) for unit in units])
    on_table = all(battle.table.holds(corner) for corner in moved.outline.corners)
    return on_table and not any(map(moved.hull.overlaps, shapes))


def _jolt(battle: Battle, piece: str, host: str, motion: Motion) -> float:
    """The speed at which it meets what it lands on. Wheels and running legs keep up."""
    if host:
        return collision_speed(motion, momentum(battle, host))
    return motion.speed if battle.carrier(piece) and piece in battle.units else 0


class Teleport(Kind):
    """What it buys first is its mass, and then dice of a change of speed."""

    name = "teleport"
    label = "Teleport"
    rule = RULE
    hint = "Range to both ends, and 1 SP for each Blok."
    rank = 50
    school = "portal"
    area = duration = "never"
    combines = False

    def suits(self, battle: Battle, piece: str) -> bool:
        return is_movable(battle, piece)

    def params(self, battle: Battle, spell: Spell) -> Offer:
        caster, piece, left = spell.caster, str(spell.target), sp_left(battle, spell.caster)
        if refusal := fixed(battle, piece, caster, RULE):
            return refusal

        def fault(to: Point) -> Refusal | None:
            funds = funds_for(battle, replace(spell, sp=0, given={**spell.given, "to": list(to)}))
            return funds if isinstance(funds, Refusal) else None

        here, facing = battle.place(caster), battle.units[caster].facing
        spare = left - mass_moved(battle, piece)
        if spare < 0:
            return Refusal(COMMIT, f"It weighs {blox(left - spare)}, at 1 SP each.")
        likely = (ahead(here, facing, 3), ahead(here, facing + 180, 2 * RADIUS))
        to = spot_within(
            battle, caster, max(1, spare * DIE), "to", "To", RULE, fault, likely=likely
        )
        if to is None:
            return fault(likely[-1])
        most = min(_MOST_DICE, spare) * bool(battle.machines() or momentum(battle, piece).speed)
        changes = [Option(n, f"{n:+}d6″" if n else "Kept") for n in range(-most, most + 1)]
        return (to, Choice("speed", "Speed", MOMENTUM, tuple(changes), 0)) if most else (to,)

    def forbids(self, battle: Battle, spell: Spell) -> Refusal | None:
        found = arrival(battle, str(spell.target), destination(battle, spell))
        return found if isinstance(found, Refusal) else None

    def draws_on(self, battle: Battle, spell: Spell) -> Sequence[str]:
        return ("movement",) if spell.given.get("speed") else ()

    def ends(self, battle: Battle, spell: Spell) -> Sequence[Target]:
        """A place inside a vehicle is out of sight."""
        to = destination(battle, spell)
        found = arrival(battle, str(spell.target), to)
        if isinstance(found, Arrival) and found.host and spell.target in battle.units:
            place = berths(battle, found.host)[free_places(battle, found.host)[0]]
            return (Perch.of(found.at, found.z) if place.shelter == "enclosed" else found.host,)
        return (to,)

    def least(self, battle: Battle, spell: Spell) -> int:
        return mass_moved(battle, str(spell.target)) if battle.has(spell.target) else 1

    def most(self, battle: Battle, spell: Spell) -> int | None:
        return self.least(battle, spell) + abs(int(spell.given.get("speed", 0)))

    def affect(self, battle: Battle, casting: Casting, piece: str) -> Steps:
        spell, to = casting.spell, destination(battle, casting.spell)
        dice = casting.units(self.name) - mass_moved(battle, piece)
        if dice < 0 or fixed(battle, piece, spell.caster, RULE):
            battle.log(RULE, f"It cannot move {battle.label(piece)}.", casting.seat)
            return ()
        if not casting.reaches(1):
            to = as_far_as(battle, spell.caster, to, casting.reach[1])
            battle.log(SHORT, f"Its far end falls short, at {battle.label(to)}.", casting.seat)
        jump, sign = Jump(piece, to), 1 if spell.given.get("speed", 0) > 0 else -1
        dice = min(dice, abs(spell.given.get("speed", 0)))
        return (_Match(jump, casting.seat, dice, sign) if dice else jump,)

    def amount(self, spell: Spell, units: int) -> str:
        return (
            f"{units} SP of teleporting"
            if spell.given.get("speed")
            else f"passage for {blox(units)}"
        )

    def facts(self, battle: Battle, odds: Odds) -> Iterator[Fact]:
        spell = odds[0][1].spell
        piece = str(spell.target)
        found = arrival(battle, piece, destination(battle, spell))
        if isinstance(found, Refusal):
            return
        if found.host:
            yield Fact("Arrives", f"aboard {battle.label(found.host)}", RULE)
        speed = _jolt(battle, piece, found.host, momentum(battle, piece))
        if multiplier(battle, speed):
            text = f"at {inches(speed)}, before any change of speed"
            yield Fact("Collides", text, MOMENTUM, warning=True)


class Jump(Effect[Battle], frozen=True):
    piece: str
    to: Target
    change: int = 0
    """Of its speed."""

    def apply(self, battle: Battle) -> Steps:
        piece = self.piece
        if not is_movable(battle, piece):
            return ()
        found, label = arrival(battle, piece, self.to), battle.label(piece)
        if isinstance(found, Refusal):
            battle.log(RULE, f"{found.reason} It stays where it is.")
            return ()
        (heading, was), host = momentum(battle, piece), found.host
        if host and not was:
            heading = momentum(battle, host).heading
        motion = Motion(heading, max(0, was + self.change))
        harm = self._harm(battle, host, _jolt(battle, piece, host, motion))
        where = battle.label(host or found.at)
        cue = Cue("pulse", piece, style="spell spell-teleport", text="Zwip!")
        battle.log(RULE, f"{label} is teleported to {where}.", cue=cue)
        if host:
            steps = carry(battle, piece, found.at, found.z)
            if piece in battle.things:
                set_motion(battle, piece, Motion(0, 0))
            return (*steps, *embark(battle, piece, host), *harm)
        steps = carry(battle, piece, found.at, found.z)
        if battle.profile(piece).drive:
            accelerate(battle, piece, heading, motion.speed - momentum(battle, piece).speed)
        elif piece in battle.things:
            set_motion(battle, piece, motion)
        return (*steps, *harm, Settle(piece))

    def _harm(self, battle: Battle, host: str, speed: float) -> Steps:
        if not (times := multiplier(battle, speed)):
            return ()
        piece, ground = self.piece, battle.rules.object.collision_damage.ground_mass
        battle.log(MOMENTUM, f"It arrives {inches(speed)} out of step: Damage Multiplier {times}!")
        blows = [(piece, mass_of(battle, host) if host else ground), (host, mass_of(battle, piece))]
        return [
            DamageRoll(
                Harm(
                    it, (impact(battle.rules, mass * times),), "The collision", DAMAGE, battle.mover
                )
            )
            for it, mass in blows
            if it and mass
        ]


class _Match(Roll[Battle], frozen=True):
    jump: Jump
    seat: int
    dice: int
    sign: int

    def throw(self, battle: Battle) -> Throw:
        return Throw(self.seat, "change of speed", MOMENTUM, (6,) * self.dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        dice = Rating((6,) * self.dice)
        text = f"Inches {'faster' if self.sign > 0 else 'slower'}: {wording.rolled(dice, faces)}."
        battle.log(MOMENTUM, text, self.seat, dice=dice.shown(faces, "plain"))
        return (replace(self.jump, change=self.sign * sum(faces)),)
