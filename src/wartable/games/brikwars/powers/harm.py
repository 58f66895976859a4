"""Damage that an effect deals by itself (§ SP.2.3)."""

from collections.abc import Iterator
from typing import ClassVar

from wartable.engine import Fact, Refusal
from wartable.games.brikwars import strikes
from wartable.games.brikwars.combat.chances import Outcome, harm_outcome
from wartable.games.brikwars.combat.damage import ARMOR_ROLL, felt
from wartable.games.brikwars.hazards.bursts import blast_facts, strike_plan
from wartable.games.brikwars.hazards.fire import can_burn
from wartable.games.brikwars.powers.forecast import Odds
from wartable.games.brikwars.powers.kinds import Kind, kinds_of, parts_of
from wartable.games.brikwars.powers.spells import Casting, Spell
from wartable.games.brikwars.powers.striking import strike_of
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Part
from wartable.games.brikwars.wording import percent

RULE = "brikwars.sp.damage"
NAMES = {"normal": "Damage", "stun": "Stun Damage", "fire": "Fire Damage", "blast": "Explosion"}
_STUN_WORTH = 0.35


def dice_of(damage: strikes.Kind, count: int) -> Rating:
    return Rating((10 if damage == "blast" else 6,) * count)


def outcome_of(battle: Battle, casting: Casting, piece: str) -> Outcome:
    """Of the whole Damage Roll of an effect that reaches a piece in full."""
    aimed = piece == casting.spell.target
    harm = felt(battle, Harm(piece, parts_of(casting), "", RULE, casting.seat, aimed))
    return harm_outcome(battle, harm) if harm else Outcome()


class Damage(Kind):
    """Of several in one effect, the first speaks for the Damage Roll that they share."""

    rule = RULE
    school = "harm"
    unwelcome = attacks = True
    duration = "never"
    damage: ClassVar[strikes.Kind]

    def suits(self, battle: Battle, piece: str) -> bool:
        return battle.profile(piece).armor is not None

    def price(self, battle: Battle, spell: Spell) -> int:
        return battle.rules.sp.damage[self.damage]

    def parts(self, spell: Spell, units: int) -> tuple[Part, ...]:
        return (Part(dice_of(self.damage, units), self.damage),)

    def amount(self, spell: Spell, units: int) -> str:
        return f"{dice_of(self.damage, units)} {NAMES[self.damage]}"

    def facts(self, battle: Battle, odds: Odds) -> Iterator[Fact]:
        target, total = odds[0][1].spell.target, Outcome()
        if not isinstance(target, str):
            return
        for chance, way in odds:
            total = total.plus(outcome_of(battle, way, target).scaled(chance))
        if total.destroyed or not total.stunned:
            label = "Kill" if target in battle.units else "Destroy"
            yield Fact(label, percent(total.destroyed), ARMOR_ROLL, total.destroyed)
        if total.stunned:
            yield Fact("Stun", percent(total.stunned), "brikwars.damage.stun", total.stunned)

    def worth(self, battle: Battle, casting: Casting, piece: str) -> float:
        if kinds_of(casting.spell)[0] is not self:
            return 0
        destroyed, stunned = outcome_of(battle, casting, piece)
        return -destroyed - stunned * _STUN_WORTH


class Bolt(Damage):
    name = "bolt"
    label = "Bolt"
    hint = "Dice of normal damage."
    rank = 10
    damage = "normal"


class Fireball(Damage):
    name = "fire"
    label = "Fireball"
    hint = "Dice of Fire Damage, which may set things alight."
    rank = 11
    damage = "fire"

    def suits(self, battle: Battle, piece: str) -> bool:
        return super().suits(battle, piece) or can_burn(battle, piece)


class Explosion(Damage):
    name = "explosion"
    label = "Explosion"
    hint = "A blast of d10s. Area widens the zone of full damage."
    rank = 12
    damage = "blast"
    on_spots = True

    def forbids(self, battle: Battle, spell: Spell) -> Refusal | None:
        if spell.unblocked:
            return Refusal(
                RULE, "An explosion breaks through cover by its own rules, or not at all."
            )
        return None

    def facts(self, battle: Battle, odds: Odds) -> Iterator[Fact]:
        yield from super().facts(battle, odds)
        way = max(odds, key=lambda each: each[0])[1]
        if not way.area_dice and (planned := strike_plan(battle, strike_of(battle, way))):
            yield from blast_facts(battle, planned, but=way.spell.target)


class Daze(Damage):
    name = "stun"
    label = "Daze"
    hint = "Dice of Stun Damage, for the living."
    rank = 13
    damage = "stun"

    def suits(self, battle: Battle, piece: str) -> bool:
        return battle.profile(piece).living
