"""Damage that an effect deals by itself (§ SP.2.3)."""

from collections.abc import Iterator
from typing import ClassVar

from wartable.engine import Fact, Refusal, Steps
from wartable.games.brikwars import strikes
from wartable.games.brikwars.combat.chances import Outcome, harm_outcome
from wartable.games.brikwars.combat.damage import ARMOR_ROLL, felt
from wartable.games.brikwars.hazards.bursts import blast_facts, strike_plan
from wartable.games.brikwars.hazards.fire import can_burn, exposure
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.powers.bearers import Bearer
from wartable.games.brikwars.powers.enduring import INSTANT, Charm, charms, lay, seat_of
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


def rating_of(damage: strikes.Kind, units: float, *, enduring: bool) -> Rating:
    """`brikwars.sp.instant-enduring`."""
    count = int(units)
    return Rating(bonus=count) if enduring else Rating((10 if damage == "blast" else 6,) * count)


def outcome_of(battle: Battle, casting: Casting, piece: str) -> Outcome:
    """Of the whole Damage Roll of an effect that reaches a piece in full."""
    aimed = piece == casting.spell.target
    harm = felt(battle, Harm(piece, parts_of(casting), "", RULE, casting.seat, aimed))
    return harm_outcome(battle, harm) if harm else Outcome()


class Affliction(Charm):
    """Its `amount` is the points of a turn. Those of one effect share a Damage Roll."""

    rule = RULE
    school = "harm"
    stat = "health"
    sort: ClassVar[strikes.Kind]

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"{mark.amount:g} {self.label} a turn"

    def recurs(self, battle: Battle, bearer: Bearer, mark: Mark) -> Steps:
        parts = tuple(
            Part(Rating(bonus=int(each.amount)), charm.sort)
            for charm, each in charms(bearer.marks(battle))
            if isinstance(charm, Affliction) and each.turns == mark.turns
        )
        if parts[0].kind != self.sort or bearer.item:
            return ()
        seat = seat_of(battle, bearer, mark)
        return exposure(battle, Harm(bearer.piece, parts, "The enduring effect", RULE, seat))


class Racked(Affliction):
    name, label, sort = "sp-racked", NAMES["normal"], "normal"


class Scorched(Affliction):
    name, label, sort = "sp-scorched", NAMES["fire"], "fire"


class Dazed(Affliction):
    name, label, sort = "sp-dazed", NAMES["stun"], "stun"


class Damage(Kind):
    """Of several in one effect, the first speaks for the Damage Roll that they share."""

    rule = RULE
    school = "harm"
    unwelcome = attacks = recurs = True
    damage: ClassVar[strikes.Kind]
    charm: ClassVar[type[Affliction]]

    def suits(self, battle: Battle, piece: str) -> bool:
        return battle.profile(piece).armor is not None

    def price(self, battle: Battle, spell: Spell) -> int:
        return battle.rules.sp.damage[self.damage]

    def parts(self, spell: Spell, units: int) -> tuple[Part, ...]:
        return (Part(rating_of(self.damage, units, enduring=spell.enduring), self.damage),)

    def affect(self, battle: Battle, casting: Casting, piece: str) -> Steps:
        if casting.spell.enduring:
            lay(battle, casting, Bearer(piece), self.charm.name, casting.units(self.name))
        return ()

    def amount(self, spell: Spell, units: int) -> str:
        rating = rating_of(self.damage, units, enduring=spell.enduring)
        return f"{rating} {NAMES[self.damage]}{' a turn' * spell.enduring}"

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
        if odds[0][1].spell.enduring:
            yield Fact("Again", "as each of your turns begins, while it endures", INSTANT)

    def worth(self, battle: Battle, casting: Casting, piece: str) -> float:
        if kinds_of(casting.spell)[0] is not self:
            return 0
        destroyed, stunned = outcome_of(battle, casting, piece)
        return -destroyed - stunned * _STUN_WORTH


class Bolt(Damage):
    name = "bolt"
    label = "Bolt"
    hint = "Dice of normal damage, or points in every turn while it endures."
    rank = 10
    damage, charm = "normal", Racked


class Fireball(Damage):
    name = "fire"
    label = "Fireball"
    hint = "Dice of Fire Damage, which may set things alight."
    rank = 11
    damage, charm = "fire", Scorched

    def suits(self, battle: Battle, piece: str) -> bool:
        return super().suits(battle, piece) or can_burn(battle, piece)


class Explosion(Damage):
    name = "explosion"
    label = "Explosion"
    hint = "A blast of d10s. Area widens the zone of full damage."
    rank = 12
    damage = "blast"
    duration = "never"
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
    damage, charm = "stun", Dazed

    def suits(self, battle: Battle, piece: str) -> bool:
        return battle.profile(piece).living
