"""An effect as a Strike, so that it hits, strays and hurts by the rules of any shot (§ SP.2.1)."""

import math

from msgspec.structs import replace

from wartable.engine import Refusal
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.combat.attack import obstacle, strike_at
from wartable.games.brikwars.combat.origins import sector_of
from wartable.games.brikwars.combat.targeting import Attack
from wartable.games.brikwars.melee.locks import Locked
from wartable.games.brikwars.orders import hindrance
from wartable.games.brikwars.pieces import unperched
from wartable.games.brikwars.powers.kinds import is_attack, kinds_of, parts_of, title_of
from wartable.games.brikwars.powers.pools import RATING
from wartable.games.brikwars.powers.spells import RANGE, Casting, Spell, is_obstructed, touches
from wartable.games.brikwars.ranged import watching
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.rows import Row
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Part, Strike

REACTION = "brikwars.sp.reaction"
CARRIER = "sp-carrier"
"""The trait that turns the strike's arrival into the effect."""

_ATTACK = Attack()
_UNSKILLED = Rating((6,))


class Spellwork(Gear, frozen=True, kw_only=True):
    """What the strike of an effect has for a weapon."""

    casting: Casting


def casting_in(mode: Mode) -> Casting | None:
    return mode.gear.casting if isinstance(mode.gear, Spellwork) else None


def strike_of(battle: Battle, casting: Casting) -> Strike:
    """It has yet to be `prepared`. An obstacle that was paid for takes nothing from it."""
    spell, profile = casting.spell, battle.profile(casting.spell.caster)
    tl = max([pool.tl for pool in casting.pools], default=0)
    style = f"spell-{kinds_of(spell)[0].cover.lower() or spell.kinds[0]}"
    names = "sp-effect", title_of(spell), style, RANGE
    gear = Spellwork(*names, Row(tl, 0), tl, 0, 0, 0, 0, "shot", casting=casting)
    mode = profile.mode(
        None,
        gear,
        ur=battle.rules.sp.range,
        reach=max(casting.reach[0], battle.gap(spell.caster, spell.target)),
        parts=tuple([_widened(battle, part, casting.radius) for part in parts_of(casting)]),
        arcs=is_obstructed(battle, spell.caster, spell.target),
        spreads=bool(spell.area),
        uses=(CARRIER,),
    )
    snap = spell.occasion != "turn" and is_attack(spell)
    strike = strike_at(battle, spell.caster, mode, spell.target)
    return replace(
        strike,
        seat=casting.seat,
        occasion="opportunity" if snap else "turn",
        target_travel=spell.travel if spell.target == spell.foe else None,
        bonus=None if profile.skill.dice else _UNSKILLED,
    )


def trial_strike(battle: Battle, spell: Spell) -> Strike:
    """Of an effect whose SP are still to be assigned."""
    seat, bought = battle.roller(spell.caster), (1,) * len(spell.kinds)
    return strike_of(battle, Casting(spell, seat, (), 0, (0,), (math.inf,), bought))


def attack_fault(battle: Battle, spell: Spell) -> Refusal | None:
    """Why an effect that deals damage by itself cannot be the unit's attack."""
    unit, reacts = spell.caster, spell.occasion != "turn"
    if refusal := _in_reaction(battle, spell) if reacts else _in_turn(battle, spell):
        return refusal
    strike = trial_strike(battle, spell)
    if reacts and not sector_of(battle, unit, strike.mode).holds(battle.place(strike.target)):
        return Refusal(watching.FIELD_OF_FIRE, "The mover is outside its field of fire.")
    if spell.target == unit:
        return None
    refusal = obstacle(battle, strike)
    at_hand = refusal and refusal.rule == Locked.rule and touches(battle, unit, spell.target)
    return None if at_hand else refusal


def may_attack(battle: Battle, blank: Spell, target: str) -> bool:
    """A quick test of a target in a menu. If it fails, so does `attack_fault`."""
    if blank.occasion == "turn":
        return not hindrance(battle, blank.caster, _ATTACK)
    return target == blank.foe


def _widened(battle: Battle, part: Part, radius: int) -> Part:
    more = radius - battle.rules.blast.falloff
    return replace(part, widened=more) if part.kind == "blast" and more > 0 else part


def _in_turn(battle: Battle, spell: Spell) -> Refusal | None:
    done = battle.activation(spell.caster)
    if refusal := hindrance(battle, spell.caster, _ATTACK):
        return refusal
    if done.attacks and done.target != unperched(spell.target):
        return Refusal(RATING, "That is an attack, and a unit attacks only one target in a turn.")
    return None


def _in_reaction(battle: Battle, spell: Spell) -> Refusal | None:
    if spell.occasion != "move" or spell.target != spell.foe:
        return Refusal(REACTION, "Damage in reaction is Opportunity Fire: only at one who moves.")
    if not watching.is_ready(battle, spell.caster):
        return Refusal(watching.RULE, "It has no Opportunity Fire left.")
    return None
