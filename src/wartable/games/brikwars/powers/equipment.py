"""Pools as gear, and the items of Table SP-1 (§ SP.1, SP.3).

SP that a unit buys for itself are an item that is `bound` to it, unless they are in a talisman.
"""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from wartable.engine import Roll, Rolled, Steps, Throw
from wartable.games.brikwars import wording
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.belongings import give
from wartable.games.brikwars.driving.handling import driven_by
from wartable.games.brikwars.gear.armor import armor_bonus, has_helmet, helmet_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Item, Mark, mark_of
from wartable.games.brikwars.powers.bearers import Bearer
from wartable.games.brikwars.powers.designs import (
    POOL_KEYS,
    color_of,
    design_of,
    has_color,
    price_per_sp,
    summary,
)
from wartable.games.brikwars.powers.pools import GRADES, Gifted, Pool, pools_of
from wartable.games.brikwars.powers.spells import WANDS
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.rows import Row
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import parts_of
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.tables.powers import RegaliaRow

TABLE = "brikwars.sp.equipment-table"
DICE_ITEMS = "brikwars.sp.dice-items"
POOLS, CAPES, HATS = "superpowers", "capes", "hats"
"""Groups of gear."""
TOKEN = "token"

_NAMES = {
    "superhero-cape": "SuperHero Cape",
    "hat-of-power": "Hat of Power",
    "wizards-hat": "Wizard's Hat",
    "emerald-psihelm": "Emerald PsiHelm",
    "wizards-staff": "Wizard's Staff",
    "wizards-lance": "Wizard's Lance",
}
_NEEDS = "Needs the option for supernatural powers"


def _name(key: str) -> str:
    return _NAMES.get(key) or key.replace("-", " ").title()


def _rule_of(row: RegaliaRow) -> str:
    fixed = "brikwars.sp.superhero-cape" if row.grade == "single" else "brikwars.sp.fixed-items"
    return DICE_ITEMS if rating(row.sp).dice else fixed


def _stock(rules: Rules) -> Iterator[Gear]:
    table = rules.sp
    for key, grade in POOL_KEYS.items():
        row = Row(tl=0, cp=table.price[grade])
        gear = Gear(key, f"{GRADES[grade]} SP", POOLS, "brikwars.sp.price", row, 0, row.cp, 0, 0, 0)
        yield replace(gear, bound=True)
    for key, it in table.equipment_table.items():
        group = CAPES if key.endswith("cape") else HATS
        yield Gear(key, _name(key), group, _rule_of(it), it, it.tl, it.cp, 0, it.mp, 0)
    for key, wand in table.wands.items():
        figures = wand.tl, wand.cp, wand.hands, wand.mp, wand.range
        gear = Gear(key, _name(key), WANDS, "brikwars.sp.wands", wand, *figures, "blow", wand.ur)
        note = "What it touches, its bearer touches. One is free to a unit with SP"
        yield replace(gear, parts=parts_of(rating(wand.damage)), note=note)
    yield Gear(TOKEN, "Token", TOKEN, "brikwars.sp.token", Row(tl=0, cp=0), 0, 0, 0, 0, 0)


@lru_cache(maxsize=1024)
def _in_use(profile: Profile) -> list[tuple[Item, Gear]]:
    """Its items that hold SP. Only the first cape and the first hat are worn."""
    known = [each for each in profile.having(POOLS, CAPES, HATS) if profile.understands(each[1])]
    worn = {gear.group: (item, gear) for item, gear in reversed(known)}
    return [each for each in known if each[1].group == POOLS or each == worn[each[1].group]]


def worn(profile: Profile, group: str) -> tuple[Item, Gear] | None:
    return next((each for each in _in_use(profile) if each[1].group == group), None)


def _pools_on(battle: Battle, piece: str) -> Iterator[Pool]:
    for item, gear in _in_use(battle.profile(piece)):
        pool, rolled = design_of(battle.rules, item), mark_of(item, Attuned.name)
        sp = int(rolled.amount) if rolled else pool.sp
        yield replace(pool, sp=sp, tl=gear.tl, home=Bearer(piece, item.id))


class Regalia(Trait):
    name = "sp-regalia"
    rule = TABLE
    rank = 5
    gear = (POOLS, CAPES, HATS)

    def wares(self, rules: Rules) -> Iterator[Gear]:
        for gear in _stock(rules):
            note = summary(rules, Item(0, gear.key)) if gear.group in self.gear else gear.note
            yield replace(
                gear, note=". ".join(filter(None, (note, _NEEDS * (not rules.sp.enabled))))
            )

    def refit(self, rules: Rules, item: Item, gear: Gear) -> Gear:
        pool, gear = design_of(rules, item), replace(gear, note=summary(rules, item))
        if gear.group != POOLS:
            color = f"{color_of(rules, item).title()} " * has_color(rules, item.kind)
            return replace(gear, name=color + gear.name + f" ({pool.aspect})" * bool(pool.aspect))
        bound, name = ("talisman", 1) not in item.changes, f"{pool.name} {pool.sp} SP"
        name, cp = name if bound else f"Talisman: {name}", pool.sp * price_per_sp(rules, pool)
        return replace(gear, name=name, cp=cp, bound=bound)

    def adjust(self, profile: Profile) -> None:
        """A hat goes on in place of a visor."""
        line, hats = profile.line, [it for _, it in profile.having(HATS) if profile.understands(it)]
        if hats and line and profile.armor and has_helmet(line, profile.training):
            kinds = [gear.key for _, gear in profile.items if profile.understands(gear)]
            if (visor := armor_bonus(helmet_of(profile.rules, profile.tl, kinds)).bonus) > 0:
                profile.armor += -visor
                profile.armor_bonus += -visor


class Attuned(Trait):
    """`amount` is the SP that the die of its item has given for this battle."""

    name = "sp-attuned"
    rule = DICE_ITEMS

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"{mark.amount:g} SP"


class Wearer(Gifted):
    """A machine's SP are its driver's to spend."""

    name = "sp-wearer"
    rule = "brikwars.sp.token"
    universal = True

    def in_force(self, rules: Rules) -> bool:
        return rules.sp.enabled

    def pools(self, battle: Battle, unit: str) -> Iterator[Pool]:
        for piece in filter(None, (unit, driven_by(battle, unit))):
            yield from _pools_on(battle, piece)

    def deployed(self, battle: Battle, unit: str) -> None:
        gifted = any(pool.home.piece == unit for pool in pools_of(battle, unit))
        if gifted and not battle.profile(unit).having(CAPES, HATS, WANDS, TOKEN):
            give(battle, unit, Item(battle.next_number(), TOKEN), held=False)

    def before_battle(self, battle: Battle) -> Steps:
        return [
            Attune(Bearer(name, item.id), gear)
            for name in battle.units
            for item, gear in _in_use(battle.profile(name))
            if gear.rule == DICE_ITEMS and not mark_of(item, Attuned.name)
        ]

    def between_actions(self, battle: Battle) -> Steps:
        """One that is found or unpacked is rolled for when it is first worn."""
        return self.before_battle(battle)


class Attune(Roll[Battle], frozen=True):
    bearer: Bearer
    gear: Gear

    def throw(self, battle: Battle) -> Throw:
        assert isinstance(self.gear.row, RegaliaRow)
        dice = rating(self.gear.row.sp).dice
        return Throw(battle.roller(self.bearer.piece), "an item's SP", DICE_ITEMS, dice)

    def rolled(self, battle: Battle, faces: Rolled) -> Steps:
        assert isinstance(self.gear.row, RegaliaRow)
        bearer, dice = self.bearer, rating(self.gear.row.sp)
        bearer.put(battle, Mark(Attuned.name, amount=max(0, dice.total(faces))))
        text = f"{bearer.label(battle)}: {wording.rolled(dice, faces)} SP for this battle."
        battle.log(DICE_ITEMS, text, battle.roller(bearer.piece), dice=dice.shown(faces, "plain"))
        return ()
