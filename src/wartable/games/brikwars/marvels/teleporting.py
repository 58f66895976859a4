"""Teleporting a piece, or what is in an Area (§ SP.2.12)."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wartable.engine import Choice, Fact, Option, Refusal, Roll, Rolled, Steps, Throw
from wartable.games.brikwars import wording
from wartable.games.brikwars.crew.aboard import berths, free_places
from wartable.games.brikwars.field.spots import spot_within
from wartable.games.brikwars.marvels.arrivals import MOMENTUM, RULE, Arrival, Jump, arrival, jolt
from wartable.games.brikwars.marvels.cargo import (
    fixed,
    foremost_first,
    is_borne,
    is_movable,
    mass_moved,
    momentum,
)
from wartable.games.brikwars.orders import Offer
from wartable.games.brikwars.physics.collisions import multiplier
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
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, ahead, bearing, shifted, vector
from wartable.tabletop.measuring import rounded

_MOST_DICE = 4
"""Of a change of speed."""


def destination(battle: Battle, spell: Spell) -> Target:
    x, y = spell.given["to"]
    return battle.pointed_at(spell.caster, (x, y))


def far_end(battle: Battle, casting: Casting) -> Target:
    to = destination(battle, casting.spell)
    if not casting.reaches(1):
        to = as_far_as(battle, casting.spell.caster, to, casting.reach[1])
        battle.log(SHORT, f"Its far end falls short, at {battle.label(to)}.", casting.seat)
    return to


class Teleport(Kind):
    """What it buys first is its mass, and then dice of a change of speed. With Area, only mass."""

    name = "teleport"
    label = "Teleport"
    rule = RULE
    hint = "Range to both ends, and 1 SP for each Blok."
    rank = 50
    school = "portal"
    duration = "never"
    combines = False

    def suits(self, battle: Battle, piece: str) -> bool:
        return is_movable(battle, piece)

    def params(self, battle: Battle, spell: Spell) -> Offer:
        caster, left = spell.caster, sp_left(battle, spell.caster)
        piece = spell.target if isinstance(spell.target, str) else ""
        if piece and (refusal := fixed(battle, piece, caster, RULE)):
            return refusal

        def fault(to: Point) -> Refusal | None:
            given = {**spell.given, "to": list(to)}
            funds = funds_for(battle, replace(spell, sp=0, area=int(not piece), given=given))
            return funds if isinstance(funds, Refusal) else None

        here, facing = battle.place(caster), battle.units[caster].facing
        spare = left - self.least(battle, spell)
        if spare < 0:
            return Refusal(COMMIT, f"It weighs {blox(left - spare)}, at 1 SP each.")
        likely = (ahead(here, facing, 3), ahead(here, facing + 180, 2 * RADIUS))
        to = spot_within(
            battle, caster, max(1, spare * DIE), "to", "To", RULE, fault, likely=likely
        )
        if to is None:
            return fault(likely[-1])
        moving = piece and (battle.machines() or momentum(battle, piece).speed)
        most = min(_MOST_DICE, spare) * bool(moving)
        changes = [Option(n, f"{n:+}d6″" if n else "Kept") for n in range(-most, most + 1)]
        return (to, Choice("speed", "Speed", MOMENTUM, tuple(changes), 0)) if most else (to,)

    def forbids(self, battle: Battle, spell: Spell) -> Refusal | None:
        if spell.area and spell.given.get("speed"):
            return Refusal(MOMENTUM, "Only one piece at a time can have its speed changed.")
        if not isinstance(spell.target, str):
            return None
        found = arrival(battle, spell.target, destination(battle, spell))
        return found if isinstance(found, Refusal) else None

    def draws_on(self, battle: Battle, spell: Spell) -> Sequence[str]:
        return ("movement",) if spell.given.get("speed") else ()

    def ends(self, battle: Battle, spell: Spell) -> Sequence[Target]:
        """A place inside a vehicle is out of sight."""
        to = destination(battle, spell)
        found = arrival(battle, str(spell.target), to) if spell.target in battle.units else None
        if isinstance(found, Arrival) and found.host:
            place = berths(battle, found.host)[free_places(battle, found.host)[0]]
            return (Perch.of(found.at, found.z) if place.shelter == "enclosed" else found.host,)
        return (to,)

    def least(self, battle: Battle, spell: Spell) -> int:
        target = spell.target
        return mass_moved(battle, target) if isinstance(target, str) and battle.has(target) else 1

    def most(self, battle: Battle, spell: Spell) -> int | None:
        dice = abs(int(spell.given.get("speed", 0)))
        return None if spell.area else self.least(battle, spell) + dice

    def occurs(self, battle: Battle, casting: Casting, at: Target, pieces: Sequence[str]) -> Steps:
        """Those nearest to the center of an Area go while the Blox last, in formation."""
        if not casting.spell.area:
            return super().occurs(battle, casting, at, pieces)
        room, party = casting.units(self.name), list[str]()
        for piece in sorted(pieces, key=lambda it: (it != at, battle.gap(at, it))):
            held = piece != at and is_borne(battle, piece)
            held = held or bool(fixed(battle, piece, casting.spell.caster, RULE))
            if not held and (mass := mass_moved(battle, piece)) <= room:
                room -= mass
                party.append(piece)
        to = far_end(battle, casting)
        here, there = battle.place(at), battle.place(to)
        return [
            Jump(
                it,
                battle.beside_target(rounded(shifted(there, vector(here, battle.place(it)))), to),
            )
            for it in foremost_first(battle, party, bearing(here, there))
        ]

    def affect(self, battle: Battle, casting: Casting, piece: str) -> Steps:
        spell, dice = casting.spell, casting.units(self.name) - mass_moved(battle, piece)
        if dice < 0 or fixed(battle, piece, spell.caster, RULE):
            battle.log(RULE, f"It cannot move {battle.label(piece)}.", casting.seat)
            return ()
        jump, sign = (
            Jump(piece, far_end(battle, casting)),
            1 if spell.given.get("speed", 0) > 0 else -1,
        )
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
        if spell.area:
            yield Fact("Takes", "the nearest to its center, while the Blox last", RULE)
        if not isinstance(piece := spell.target, str):
            return
        found = arrival(battle, piece, destination(battle, spell))
        if isinstance(found, Refusal):
            return
        if found.host:
            yield Fact("Arrives", f"aboard {battle.label(found.host)}", RULE)
        speed = jolt(battle, piece, found.host, momentum(battle, piece))
        if multiplier(battle, speed):
            text = f"at {inches(speed)}, before any change of speed"
            yield Fact("Collides", text, MOMENTUM, warning=True)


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
