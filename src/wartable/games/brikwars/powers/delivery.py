"""An effect on its way, and what it reaches when it takes place (§ SP.2.1)."""

import math

from msgspec.structs import replace

from wartable.engine import Cue, Effect, Step, Steps
from wartable.engine.names import counted, series
from wartable.games.brikwars.combat.attack import (
    Aftermath,
    AttackRoll,
    Impact,
    damage_of,
    harm_of,
    prepared,
)
from wartable.games.brikwars.combat.skill import skill_rolled
from wartable.games.brikwars.hazards.blast import Detonate
from wartable.games.brikwars.hazards.bursts import strike_plan
from wartable.games.brikwars.hazards.extents import around, point_struck
from wartable.games.brikwars.hazards.falloff import explosive, in_the_way
from wartable.games.brikwars.hazards.fire import exposure
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Perch, Target
from wartable.games.brikwars.powers.classes import admits
from wartable.games.brikwars.powers.enduring import INTERFERENCE, interferes
from wartable.games.brikwars.powers.kinds import is_single, kinds_of, paid_for, title_of
from wartable.games.brikwars.powers.spells import AREA, COMMIT, RANGE, Casting
from wartable.games.brikwars.powers.striking import CARRIER, casting_in, strike_of
from wartable.games.brikwars.powers.witnesses import witnesses
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, SkillResult, Strike
from wartable.games.brikwars.wording import inches
from wartable.scene import place_id
from wartable.tabletop import along
from wartable.tabletop.measuring import rounded

SHORT = "brikwars.sp.range-short"


def as_far_as(battle: Battle, caster: str, target: Target, reach: float) -> Target:
    """The spot below the point that is so far along the line to a target."""
    start, end = battle.body(caster), battle.body(target)
    length = math.hypot(math.dist(start.at, end.at), end.z - start.z)
    share = min(1, (reach + start.radius) / length) if length else 0
    spot, z = rounded(along(start.at, end.at, share)), start.z + (end.z - start.z) * share
    return Perch.of(spot, battle.land.surface(spot, under=z)) if battle.land.storied else spot


def within_area(battle: Battle, casting: Casting, at: Target) -> list[tuple[float, str]]:
    """The pieces that an effect there reaches, each after its distance from the center."""
    spell, struck = casting.spell, [(0.0, at)] if isinstance(at, str) else []
    found = struck
    if casting.radius:
        by = battle.body(spell.caster) if battle.has(spell.caster) else None
        centre = point_struck(battle, at, by)
        found = struck + [
            (gap, piece)
            for gap, piece in around(battle, centre, casting.radius)
            if piece != at and (spell.unblocked or not in_the_way(battle, centre, piece))
        ]
    return [(gap, piece) for gap, piece in found if is_admitted(battle, casting, piece)]


def is_admitted(battle: Battle, casting: Casting, piece: str) -> bool:
    """`brikwars.sp.limit-targets`. Flexibility is paid only if a machine's mind is the target."""
    spell = casting.spell
    if any(kind.mental for kind in kinds_of(spell)) and not battle.profile(piece).living:
        target = spell.target
        if not (isinstance(target, str) and battle.has(target)) or battle.profile(target).living:
            return False
    return all(admits(battle, pool, piece) for pool in casting.pools)


def described(battle: Battle, casting: Casting) -> str:
    """`2d6 Fire Damage within 4"`."""
    spell = casting.spell
    text = series(kind.amount(spell, units) for kind, units in paid_for(battle, casting))
    text += f" within {inches(casting.radius)}" if casting.radius else ""
    count = "pip" if battle.rules.sp.duration == "pips" else "turn"
    return text + (f", for {counted(casting.lasts, count)}" if casting.lasts else "")


class Release(Effect[Battle], frozen=True):
    """Every SP is assigned, or lost."""

    casting: Casting

    def apply(self, battle: Battle) -> Steps:
        casting, spell = self.casting, self.casting.spell
        name, seat = title_of(spell), casting.seat
        fizzle = Cue("pulse", spell.caster, style="spell", text="Fizzle")
        if not paid_for(battle, casting):
            battle.log(COMMIT, f"No SP are left for the {name}: nothing happens.", seat, cue=fizzle)
            return ()
        lost = f" That wastes {casting.left} SP." * bool(casting.left)
        battle.log(COMMIT, f"The effect is {described(battle, casting)}.{lost}", seat)
        strike = strike_of(battle, casting)
        if not casting.reaches():
            text = f"Its Range falls {inches(casting.gaps[0] - casting.reach[0])} short"
            if is_single(spell) and not kinds_of(spell)[0].on_spots:
                battle.log(SHORT, f"{text}, and it is wasted.", seat, cue=fizzle)
                return ()
            spot = as_far_as(battle, spell.caster, spell.target, casting.reach[0])
            battle.log(SHORT, f"{text}, so it takes place at {battle.label(spot)}.", seat)
            return (Occur(replace(strike, target=spot, at_unit=False)),)
        if not casting.gaps[0]:
            return _arrival(strike)
        roll = AttackRoll(prepared(battle, strike), battle.profile(spell.caster).skill)
        skill_rolled(battle, spell.caster)
        return roll, Aftermath(roll.strike)


def _arrival(strike: Strike) -> Steps:
    """Only damage to one target has a place where it hits a machine."""
    return (Impact(strike) if strike.mode.parts and not strike.mode.spreads else Occur(strike),)


class Carrier(Trait):
    """Its rank puts it after an explosion, which it sets off itself."""

    name = CARRIER
    rule = RANGE
    rank = -5

    def on_hit(self, battle: Battle, strike: Strike, roll: SkillResult, usual: Steps) -> Steps:
        return _arrival(strike) if tuple(usual) == (Impact(strike),) else usual

    def on_impact(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        return (Occur(strike),)


class Occur(Effect[Battle], frozen=True):
    """The effect takes place at the strike's target, by aim or by accident."""

    strike: Strike

    def apply(self, battle: Battle) -> Steps:
        at, casting = self.strike.target, casting_in(self.strike.mode)
        assert casting
        if not battle.has(at):
            return ()
        casting = replace(casting, number=battle.next_number())
        spell, pieces = casting.spell, [it for _, it in within_area(battle, casting, at)]
        if casting.radius and not spell.secret and not explosive(self.strike.mode.parts):
            style = f"spell spell-{spell.kinds[0]}"
            cue = Cue("blast", place_id(battle.place(at), casting.radius), style=style)
            battle.log(AREA, f"It spreads {inches(casting.radius)} all round.", cue=cue)
        for witness in witnesses(battle, spell.caster):
            witness.took_effect(battle, casting, pieces)
        paid, steps = [kind for kind, _ in paid_for(battle, casting)], list[Step]()
        pieces = [piece for piece in pieces if _takes_hold(battle, casting, piece)]
        suited = [[piece for piece in pieces if kind.suits(battle, piece)] for kind in paid]
        for kind, reached in zip(paid, suited, strict=True):
            steps += kind.occurs(battle, casting, at, reached)
        return (*steps, *self._damage(battle, casting, pieces))

    def _damage(self, battle: Battle, casting: Casting, pieces: list[str]) -> Steps:
        """`brikwars.sp.damage`. It is rolled for each piece, with no fall-off."""
        strike = self.strike
        if not strike.mode.parts:
            return ()
        if planned := strike_plan(battle, strike):
            caught = [victim.piece for victim in planned.victims]
            spared = tuple([it for it in caught if not is_admitted(battle, casting, it)])
            struck = "" if planned.blast.struck in spared else planned.blast.struck
            blast = replace(planned.blast, spares=spared, struck=struck, source="The effect")
            return (Detonate(blast),)
        parts, centre = damage_of(battle, strike), battle.place(strike.target)
        return [
            _Hurt(harm_of(strike, parts))
            if piece == strike.target
            else _Hurt(Harm(piece, parts, strike.mode.gear.name, AREA, strike.seat, at=centre))
            for piece in pieces
        ]


class _Hurt(Effect[Battle], frozen=True):
    harm: Harm

    def apply(self, battle: Battle) -> Steps:
        return exposure(battle, self.harm)


def _takes_hold(battle: Battle, casting: Casting, piece: str) -> bool:
    if not interferes(battle, casting, piece):
        return True
    text = f"It fails on {casting.bearer(piece).label(battle)}, where another effect endures."
    battle.log(INTERFERENCE, text, casting.seat)
    return False
