"""Whether an effect may be made, and which pools pay for it. Nothing here spends anything."""

import math
from typing import NamedTuple

from wartable.engine import Refusal
from wartable.engine.names import series
from wartable.games.brikwars.powers.kinds import is_attack, kinds_of
from wartable.games.brikwars.powers.limits import ends_of, objection, stretches
from wartable.games.brikwars.powers.pools import RATING, Pool, left_in, pools_of
from wartable.games.brikwars.powers.spells import (
    AREA,
    COMMIT,
    DURATION,
    RANGE,
    Casting,
    Spell,
    is_obstructed,
    range_needed,
)
from wartable.games.brikwars.powers.striking import attack_fault
from wartable.games.brikwars.state import Battle
from wartable.tabletop.measuring import TOLERANCE

FLEXIBILITY = "brikwars.sp.flexibility"
OBSTACLE = "brikwars.sp.obstacle"
DIE = 6


class Charge(NamedTuple):
    label: str
    sp: int
    rule: str


class Funds(NamedTuple):
    pools: tuple[Pool, ...]
    """Those that may pay, in the order in which they do: the cheapest first."""
    most: int
    """What they have left."""
    charges: tuple[Charge, ...]
    """What is paid before any SP is assigned."""
    needs: tuple[Charge, ...]
    """The least that must be assigned, if every die of Range is a 6."""

    @property
    def least(self) -> int:
        return sum([each.sp for each in (*self.charges, *self.needs)])


def funds_for(battle: Battle, spell: Spell) -> Funds | Refusal:
    """With no `sp` yet, it is judged at the least that would do."""
    if refusal := _fault(battle, spell):
        return refusal
    unit, prices = spell.caster, battle.rules.sp.price
    pools = sorted(pools_of(battle, unit), key=lambda pool: prices[pool.grade])
    objections = [objection(battle, pool, spell) for pool in pools]
    willing = [pool for pool, refusal in zip(pools, objections, strict=True) if not refusal]
    if all(pool.borrowed for pool in willing):
        return next(filter(None, reversed(objections)), Refusal(RATING, "It has no SP."))
    at_ease = [pool for pool in willing if not stretches(battle, pool, spell)]
    funds = _funds(battle, spell, at_ease, stretched=False)
    if at_ease != willing and funds.most < max(spell.sp, funds.least):
        funds = _funds(battle, spell, at_ease + [it for it in willing if it not in at_ease], True)
    if funds.most < funds.least or 0 < spell.sp < funds.least:
        bill = series(f"{it.sp} for {it.label}" for it in (*funds.charges, *funds.needs))
        has = f"{spell.sp} would be spent" if funds.least <= funds.most else _left(funds)
        return Refusal(COMMIT, f"That takes at least {funds.least} SP ({bill}), and {has}.")
    if spell.sp > funds.most:
        return Refusal(RATING, f"It cannot spend {spell.sp} SP: {_left(funds)}.")
    return funds


def casting_of(battle: Battle, spell: Spell, funds: Funds) -> Casting:
    """As it stands once its charges are paid."""
    paying, owed = list[Pool](), spell.sp
    for pool in funds.pools:
        if owed > 0 and (left := left_in(battle, spell.caster, pool)):
            paying.append(pool)
            owed -= left
    gaps = tuple([range_needed(battle, spell.caster, end) for end in ends_of(battle, spell)])
    left = spell.sp - sum([each.sp for each in funds.charges])
    seat, nothing = battle.roller(spell.caster), (0,) * len(spell.kinds)
    return Casting(spell, seat, tuple(paying), left, gaps, (0,) * len(gaps), nothing)


def _left(funds: Funds) -> str:
    return f"it has {funds.most} left for this"


def _fault(battle: Battle, spell: Spell) -> Refusal | None:
    for kind in kinds_of(spell):
        for aspect, rule, allowed, bought in (
            ("Area", AREA, kind.area, spell.area),
            ("Duration", DURATION, kind.duration, spell.duration),
        ):
            if allowed == ("never" if bought else "must"):
                return Refusal(rule, f"{kind.label} {'has no' if bought else 'needs'} {aspect}.")
        if not (isinstance(spell.target, str) or spell.area or kind.on_spots):
            return Refusal(AREA, f"{kind.label} needs Area to be cast on a spot.")
        if spell.item and (spell.area or not kind.on_items):
            return Refusal(kind.rule, f"{kind.label} cannot be cast on one item in that way.")
        if refusal := kind.forbids(battle, spell):
            return refusal
    return attack_fault(battle, spell) if is_attack(spell) else None


def _funds(battle: Battle, spell: Spell, pools: list[Pool], stretched: bool) -> Funds:
    table, caster, ends = battle.rules.sp, spell.caster, ends_of(battle, spell)
    hidden = any(is_obstructed(battle, caster, end) for end in ends)
    charges = (
        Charge("Flexibility", table.flexibility * stretched, FLEXIBILITY),
        Charge("a machine's mind", table.flexibility * _on_a_machine(battle, spell), FLEXIBILITY),
        Charge("the obstacle", table.obstacle * hidden, OBSTACLE),
        Charge("an unblocked Area", table.area * spell.unblocked, AREA),
    )
    dice = sum([math.ceil((range_needed(battle, caster, end) - TOLERANCE) / DIE) for end in ends])
    needs = (
        Charge("Range", dice, RANGE),
        Charge("Area", min(1, spell.area), AREA),
        Charge("Duration", min(1, spell.duration), DURATION),
        *(
            Charge(it.label, it.price(battle, spell) * it.least(battle, spell), it.rule)
            for it in kinds_of(spell)
        ),
    )
    most = sum([left_in(battle, caster, pool) for pool in pools])
    return Funds(tuple(pools), most, _owed(charges), _owed(needs))


def _owed(charges: tuple[Charge, ...]) -> tuple[Charge, ...]:
    return tuple([each for each in charges if each.sp])


def _on_a_machine(battle: Battle, spell: Spell) -> bool:
    target = spell.target
    lifeless = isinstance(target, str) and not battle.profile(target).living
    return lifeless and any(kind.mental for kind in kinds_of(spell))
