"""Shields, body armor and helmets (§ 2.4.1)."""

from collections.abc import Iterable

from wartable.games.brikwars.armory import Gear, armory
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Training
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import Rating, rating
from wartable.games.brikwars.rows import ArmorRow
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TROOPER, TroopType

SHIELDS = ("shield", "big-shield")
HELMETS = ("no-helmet", "helmet", "visor-helmet")
PLATE = "plate-armor"


def helmet_of(rules: Rules, tl: int, kinds: Iterable[str]) -> Gear:
    """The one row that counts for a Trooper with gear of these kinds.

    `brikwars.equipment.helmet`: its line includes the plain helmet, once that has been invented.
    """
    stock = armory(rules)
    bought = [stock[kind] for kind in kinds if kind in HELMETS]
    usual = stock["helmet" if tl >= stock["helmet"].tl else "no-helmet"]
    return max(bought, key=_worth, default=usual)


def has_helmet(line: TroopType, training: Training | None) -> bool:
    """Whether its helmet is gear. Every other type's is in its line (`brikwars.troop.looks`)."""
    return line.key == TROOPER and training is None


class Armor(Trait):
    name = "armor"
    rule = "brikwars.equipment.armor"
    universal = True

    def adjust(self, profile: Profile) -> None:
        if not profile.type or profile.armor is None:
            return
        # `brikwars.equipment.shield`, `brikwars.equipment.plate`
        shields = [gear for _, gear in profile.held if gear.key in SHIELDS]
        plate = [gear for _, gear in profile.having(PLATE) if profile.understands(gear)]
        worn = [max(slot, key=_worth) for slot in (shields, plate) if slot]
        if profile.line and has_helmet(profile.line, profile.training):
            kinds = [gear.key for _, gear in profile.items if profile.understands(gear)]
            worn.append(helmet_of(profile.rules, profile.tl, kinds))
        for gear in worn:
            profile.armor += armor_bonus(gear)
            if _worth(gear) > 0:
                profile.armor_bonus += armor_bonus(gear)
        profile.body_armor = bool(plate)


def armor_bonus(gear: Gear) -> Rating:
    assert isinstance(gear.row, ArmorRow)
    return rating(gear.row.armor or "0")


def _worth(gear: Gear) -> float:
    return armor_bonus(gear).points
