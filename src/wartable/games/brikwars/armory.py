"""Every kind of weapon and equipment, read from the tables into one shape."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from wartable.games.brikwars.hooks import REGISTRY
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.rows import ExplosiveRow, FireRow, GunRow, Row, WeaponRow, WhipRow
from wartable.games.brikwars.strikes import Part, parts_of
from wartable.games.brikwars.tables import Rules

Use = Literal["shot", "blow", "throw", ""]
"""How it is usually wielded. Gear with none makes no attack unless a trait gives it one."""

FORMS = ("grenade", "bomb", "charge", "missile")
"""Of each Mk (`brikwars.weapon.explosives`)."""

WORN_CLOAK = "cloaking-device"
"""One unit of the vehicle cloak, for a minifig (`brikwars.siege.cloak`)."""

_USES: dict[str, Use] = {
    **dict.fromkeys(("sling", "flamethrower", "plasmagun"), "shot"),
    **dict.fromkeys(("bazooka", "quiver", "lighter"), ""),
    "torch": "blow",
}
"""For the rows that are not wielded like the rest of their table."""
_WORN = ("quiver",)
_PERSONAL = ("epaulets", "no-helmet")
_NAMES = {
    "shortsword": "ShortSword",
    "chainsaw": "ChainSaw",
    "lightsaber": "LightSaber",
    "pickaxe": "PickAxe",
    "battleaxe": "BattleAxe",
    "rope-with-hook": "Rope with Hook",
    "oilflask": "OilFlask",
    "greekfire": "GreekFire",
    "firebomb": "FireBomb",
    "flamethrower": "FlameThrower",
    "plasmagun": "PlasmaGun",
    "psiamp": "SuitCase PsiAmp",
    "robohack-tool": "RoboHack Tool",
    "cb-radio": "CB Radio",
    "medikit": "MediKit",
    "spraycan": "SprayCan",
    "yaks-blood": "Yak's Blood",
}


class Gear(Struct, frozen=True):
    """A kind of item. `row` has the columns that only its own table prints."""

    key: str
    name: str
    group: str
    """Its table, which is the end of `rule`; for an explosive, its form."""
    rule: str
    row: Row
    tl: int
    cp: int
    hands: int
    """To use it. With none it is worn."""
    mp: float
    range: float
    use: Use = ""
    ur: int = 0
    auto: int = 0
    parts: tuple[Part, ...] = ()
    needs: int = 0
    """The Power that it must be supplied with."""
    size: float = 0
    """In dots: the length that its mount must be 3/4 of."""
    note: str = ""
    """What it does, for the builder, if its figures do not say."""
    bound: bool = False
    """It is part of whoever bought it."""

    @property
    def personal(self) -> bool:
        """It is never dropped, handed over, thrown or looted."""
        return self.bound or self.key in _PERSONAL


@lru_cache(maxsize=64)
def armory(rules: Rules) -> Mapping[str, Gear]:
    more = [gear for trait in REGISTRY.values() for gear in trait.wares(rules)]
    return {gear.key: gear for gear in (*_stock(rules), *more)}


@lru_cache(maxsize=64)
def workshop(rules: Rules) -> Mapping[str, Gear]:
    """The components of machines. No key is also the armory's."""
    return {gear.key: gear for trait in REGISTRY.values() for gear in trait.components(rules)}


def component(key: str, name: str, group: str, rule: str, row: Row | None = None) -> Gear:
    """One that is no weapon. Without a row it is free, and weighs nothing."""
    row = row or Row(tl=0, cp=0)
    return Gear(key, name, group, rule, row, row.tl, row.cp, 0, row.mp, row.range)


def _stock(rules: Rules) -> Iterator[Gear]:
    weapon, equipment = rules.weapon, rules.equipment
    tables: tuple[tuple[str, Mapping[str, Row], Use], ...] = (
        ("brikwars.weapon.pistols", weapon.pistols, "shot"),
        ("brikwars.weapon.rifles", weapon.rifles, "shot"),
        ("brikwars.weapon.death-guns", weapon.death_guns, "shot"),
        ("brikwars.weapon.explosives", weapon.explosives, ""),
        ("brikwars.weapon.archery", weapon.archery, "shot"),
        ("brikwars.weapon.thrown", weapon.thrown, "throw"),
        ("brikwars.weapon.bludgeons", weapon.bludgeons, "blow"),
        ("brikwars.weapon.blades", weapon.blades, "blow"),
        ("brikwars.weapon.spears", weapon.spears, "blow"),
        ("brikwars.weapon.axes", weapon.axes, "blow"),
        ("brikwars.weapon.whips", weapon.whips, "blow"),
        ("brikwars.weapon.fire-weapons", weapon.fire_weapons, "throw"),
        ("brikwars.equipment.armor", equipment.armor, ""),
        ("brikwars.equipment.items", equipment.items, ""),
        ("brikwars.equipment.communications", equipment.communications.signals, ""),
        ("brikwars.equipment.potions", equipment.potions.kinds, ""),
        ("brikwars.specialty.medikal", {"medikit": rules.specialty.medikal.medikit}, ""),
        ("brikwars.specialty.technikal", {"spraycan": rules.specialty.technikal.spraycan}, ""),
        ("brikwars.siege.cloak", {WORN_CLOAK: rules.siege.equipment_table["vehicle-cloak"]}, ""),
    )
    for rule, rows, use in tables:
        for key, row in rows.items():
            gear = _gear(key, rule, row, _USES.get(key, use))
            made_in_forms = isinstance(row, ExplosiveRow) and key.startswith("mk")
            yield from _forms(gear) if made_in_forms else (gear,)


def _gear(key: str, rule: str, row: Row, use: Use) -> Gear:
    name = _NAMES.get(key) or key.replace("-", " ").title()
    group, hands = rule.rpartition(".")[2], 0 if key in _WORN else row.hands
    gear = Gear(key, name, group, rule, row, row.tl, row.cp, hands, row.mp, row.range, use)
    if not isinstance(row, WeaponRow):
        return gear
    parts = parts_of(rating(row.damage)) if row.damage else ()
    if isinstance(row, FireRow) and row.fire:
        parts += (Part(rating(row.fire), "fire"),)
    cp = row.cp + (row.length_cp if isinstance(row, WhipRow) else 0)
    return replace(
        gear, cp=cp, ur=row.ur, auto=row.auto if isinstance(row, GunRow) else 0, parts=parts
    )


def _forms(explosive: Gear) -> Iterator[Gear]:
    row, mark = explosive.row, "I" * int(explosive.key.removeprefix("mk"))
    assert isinstance(row, ExplosiveRow)
    for form in FORMS:
        key, name = f"{explosive.key}-{form}", f"Mk{mark} {form.title()}"
        gear = replace(explosive, key=key, name=name, group=form)
        if form == "missile":
            yield replace(gear, cp=row.launched_cp, ur=row.launched_ur)
        else:
            yield replace(gear, range=0, use="throw" if form == "grenade" else "")
