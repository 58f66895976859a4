"""Every weapon and device that can be mounted, as components (§ 6.1, 6.3, 6.4).

None has a `use`, so one that has fallen off is no weapon in a minifig's hand. A troop weapon is
`mounted-` and its key. An item's `changes` are `scale` (Sx), `length` (inches), `units` and
`packs`; a GUN's are its stun mode and its conversions, as if it were carried.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.games.brikwars.armory import Gear, armory, component
from wartable.games.brikwars.gear.armor import armor_bonus
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import BRIK, DOT, Item
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.rows import ArmorRow
from wartable.games.brikwars.strikes import Part
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.tables.siege import SiegeRow

LASER, MORTAR, DRIVER = "laser", "mortar", "mass-driver"
BOMB, MISSILE, BALL = "siege-bomb", "warhead", "siege-ball"
GUN, BLADE, SHIELD, DEVICE = "mounted-gun", "mounted-blade", "mounted-shield", "siege-device"
"""The groups. A GUN is any troop's ranged weapon, a BLADE any close one, a SHIELD any armor."""

WEAPONS = (LASER, MORTAR, DRIVER, BOMB, MISSILE, GUN, BLADE)
ONE_SHOT = (BOMB, MISSILE)
HINGED = (MORTAR, MISSILE, DRIVER)
GROUPS = (*WEAPONS, BALL, SHIELD, DEVICE)

MOUNTED = "mounted-"
CANNON, BAZOOKA, CROSSBOW = "mounted-cannon", "mounted-bazooka", "mounted-crossbow"
CANNONBALL = "siege-cannonball"
SCANNER, VEHICLE_CLOAK, BASE_CLOAK = "scanner", "vehicle-cloak", "base-cloak"
POWER_PACK = "power-pack"

_NUMERALS = ("", "I", "II", "III", "IV", "V", "VI")
_NAMES = {
    LASER: "Laser",
    MORTAR: "Mortar",
    DRIVER: "Mass Driver",
    BOMB: "Bomb",
    MISSILE: "Missile",
}


def is_weapon(gear: Gear) -> bool:
    return gear.group in WEAPONS


def is_siege_weapon(gear: Gear) -> bool:
    """As opposed to a troop weapon on a mount, at its own scale."""
    return is_weapon(gear) and gear.group != GUN and (gear.group != BLADE or bool(gear.needs))


def is_explosive(gear: Gear) -> bool:
    """A mounted bomb or missile, which may go off where it is."""
    return gear.group in ONE_SHOT


def mk_of(gear: Gear) -> int:
    """0 for what comes in no Mk."""
    return int(gear.key[2]) if gear.group in _NAMES else 0


def figure(item: Item, name: str, usual: int = 0) -> int:
    return dict(item.changes).get(name, usual)


def row_of(gear: Gear) -> SiegeRow:
    assert isinstance(gear.row, SiegeRow)
    return gear.row


def troop_gear(rules: Rules, gear: Gear) -> Gear:
    """What a GUN, a BLADE or a SHIELD is made from."""
    return armory(rules)[gear.key.removeprefix(MOUNTED)]


def pack_power(rules: Rules, item: Item) -> int:
    """`brikwars.equipment.power-pack`."""
    return figure(item, "packs") * rules.equipment.power_pack


class Stock(Trait):
    name = "siege-stock"
    rule = "brikwars.siege.conversion"
    gear = GROUPS

    def components(self, rules: Rules) -> Iterator[Gear]:
        table = rules.siege
        for rule, rows in (
            ("brikwars.siege.guns-table", table.guns_table),
            ("brikwars.siege.explosives-table", table.explosives_table),
            ("brikwars.siege.driver-table", table.driver_table),
        ):
            yield from [_weapon(key, rule, row) for key, row in rows.items()]
        for key, row in table.equipment_table.items():
            name = key.replace("-", " ").title()
            device = component(key, name, DEVICE, "brikwars.siege.equipment-table", row)
            yield replace(device, needs=row.power)
        for gear in armory(rules).values():
            if group := _mounted_group(gear):
                key, rule = MOUNTED + gear.key, "brikwars.siege.mounting-cost"
                yield replace(gear, key=key, group=group, rule=rule, use="")

    def refit(self, rules: Rules, item: Item, gear: Gear) -> Gear:
        if gear.group == GUN:
            carried = gear_of(rules, replace(item, kind=troop_gear(rules, gear).key))
            return replace(carried, key=gear.key, group=GUN, rule=gear.rule, use="")
        if (scale := figure(item, "scale", 1)) > 1:
            gear = _scaled(rules, gear, scale)
        if length := figure(item, "length"):
            gear = replace(gear, range=length)
        if (units := figure(item, "units", 1)) > 1:
            gear = replace(
                gear,
                cp=gear.cp * units,
                mp=gear.mp * units,
                needs=gear.needs * units,
                range=gear.range * units,
            )
        packs, pack = figure(item, "packs"), armory(rules)[POWER_PACK]
        return replace(gear, cp=gear.cp + packs * pack.cp, mp=gear.mp + packs * pack.mp)


def _weapon(key: str, rule: str, row: SiegeRow) -> Gear:
    group, name = BALL, "Cannonball"
    if key != CANNONBALL:
        group = key.partition("-")[2]
        name = f"Mk{_NUMERALS[int(key[2])]} {_NAMES[group]}"
    size = {MISSILE: row.size * BRIK / DOT, BOMB: 0, BALL: 0}.get(group, row.size)
    cold = group in (BALL, DRIVER)  # `brikwars.blast.ignition`
    part = Part(rating(row.damage or "0"), "concussion" if cold else "blast")
    gear = component(key, name, group, rule, row)
    return replace(gear, ur=row.ur, parts=(part,), needs=row.power, size=round(size, 6))


def _mounted_group(gear: Gear) -> str:
    if isinstance(gear.row, ArmorRow) and armor_bonus(gear).points > 0:
        return SHIELD
    if gear.use == "shot" or gear.key == "bazooka":
        return GUN
    return BLADE if gear.use == "blow" and gear.key not in ("fists", "shovel", "hammer") else ""


def _scaled(rules: Rules, gear: Gear, scale: int) -> Gear:
    """Table 6.4."""
    return replace(
        gear,
        name=f"Siege {gear.name} ×{scale}",
        rule="brikwars.siege.armor" if gear.group == SHIELD else "brikwars.siege.conversion",
        tl=gear.tl + scale - 1,
        cp=gear.cp * scale,
        ur=gear.ur + scale,
        mp=max(gear.mp * scale, rules.siege.conversion.least_mp),
        parts=tuple([replace(part, times=scale) for part in gear.parts]),
        needs=scale,
        range=scale,
    )
