"""Buying weapons and devices for any mount: their names, settings, prices and faults (§ 6.1)."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from wartable.engine import Refusal
from wartable.engine.names import fold
from wartable.forces.force import Spec
from wartable.forces.settings import SpecField, out_of_bounds, read_spec
from wartable.games.brikwars.armory import Gear, armory, workshop
from wartable.games.brikwars.army.wares import change_of
from wartable.games.brikwars.designs import Mount
from wartable.games.brikwars.pieces import DOT, Item
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.ranged.variants import variant_fault, variant_settings
from wartable.games.brikwars.siege import stock
from wartable.games.brikwars.siege.stock import figure
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import Point

ARC = "brikwars.siege.arc"
TURRET = "brikwars.siege.turret"
POWER = "brikwars.siege.power"
CONVERSION = "brikwars.siege.conversion"
EQUIPMENT = "brikwars.siege.equipment-table"
CLOAK = "brikwars.siege.cloak"
TEKLEVEL = "brikwars.setup.teklevel"

MOST_PACKS = 20
_MOST_SCALE, _MOST_UNITS, _MOST_GROUPS, _FARTHEST = 8, 200, 40, 500
_LENGTH_SHARE = 3 / 4
_FIGURES = ("scale", "length", "units", "packs")
_HINGE = SpecField("hinge", "Hinge", TURRET, "switch", False, hint="Any elevation")
_AIMING = (
    SpecField("bearing", "Facing", ARC, "number", 0, -180, 359, measure="°", hint="0 is ahead"),
    SpecField("turret", "Turret", TURRET, "switch", False, hint="Any bearing"),
    SpecField("group", "Group", TURRET, "number", 0, 0, _MOST_GROUPS, hint="Shares a turret"),
)
_PLACE = tuple(
    SpecField(name, label, ARC, "number", 0, -_FARTHEST, _FARTHEST, measure=" dots", group="Place")
    for name, label in (("forward", "Ahead of the middle"), ("right", "Right of the middle"))
)
_PACKS = SpecField("packs", "Power Packs", POWER, "number", 0, 0, MOST_PACKS)


class Carrier(NamedTuple):
    """What some weapons and devices are mounted on. `tl` is its army's."""

    kind: Literal["vehicle", "limb", "hand", "base"]
    tl: int
    power: int
    length: float
    """In dots."""
    area: float = math.inf
    """The dots of chassis or floor that there are for equipment."""
    mass: int = 0
    """Of the whole machine, for a cloak."""
    medium: bool = True
    """It is at least Medium, as a Mass Driver needs."""
    powered: bool = True
    """It has a power source (`brikwars.vehicle.unpowered`)."""


class Appraisal(NamedTuple):
    prices: tuple[tuple[str, int], ...]
    faults: tuple[Refusal, ...]
    mp: float

    @property
    def cp(self) -> int:
        return sum([price for _, price in self.prices])


@lru_cache(maxsize=64)
def mountable(rules: Rules) -> Mapping[str, Gear]:
    return {key: gear for key, gear in workshop(rules).items() if gear.group in stock.GROUPS}


@lru_cache(maxsize=64)
def spellings(rules: Rules) -> Mapping[str, Gear]:
    """On a machine, `gyro-rifle` and `mk2-missile` mean the mounted ones."""
    found: dict[str, Gear] = {}
    for key, gear in mountable(rules).items():
        names = [key, gear.name, key.removeprefix(stock.MOUNTED)]
        if mk := stock.mk_of(gear):
            names.append(f"mk{mk} {gear.name.partition(' ')[2]}")
        elif gear.group in (stock.BLADE, stock.SHIELD):
            names.append(f"siege {gear.name}")
        found |= dict.fromkeys(names, gear)
    return found


@lru_cache(maxsize=1024)
def mountable_named(rules: Rules, name: str) -> Gear | None:
    return next((gear for each, gear in spellings(rules).items() if fold(each) == fold(name)), None)


@lru_cache(maxsize=1024)
def settings(rules: Rules, key: str) -> tuple[SpecField, ...]:
    gear = mountable(rules)[key]
    return (*_settings(gear), *_variants(rules, gear))


def _variants(rules: Rules, gear: Gear) -> list[SpecField]:
    """`brikwars.siege.mounting-cost`: a troop gun is sold as it is to a minifig."""
    if gear.group != stock.GUN:
        return []
    return list(variant_settings(rules, stock.troop_gear(rules, gear)))


def _settings(gear: Gear) -> Iterator[SpecField]:
    group = gear.group
    if group in (stock.BLADE, stock.SHIELD):
        least = 2 if group == stock.SHIELD else 1
        yield SpecField("scale", "Size Multiplier", CONVERSION, "number", least, least, _MOST_SCALE)
    if group == stock.BLADE:
        hint = "Its reach. At 0 it is an inch for each step of size"
        yield SpecField("length", "Length", CONVERSION, "number", 0, 0, 24, measure="″", hint=hint)
    if group == stock.DEVICE:
        each = f"{gear.range:g}″" if gear.range else "1 Blok"
        hint = f"{gear.cp} CP for each {each}"
        yield SpecField("units", "Units", EQUIPMENT, "number", 1, 1, _MOST_UNITS, hint=hint)
    if group == stock.SHIELD:
        yield _AIMING[0]
    elif group != stock.BOMB and (stock.is_weapon(gear) or gear.key == stock.SCANNER):
        yield from _AIMING
        if group not in (*stock.HINGED, stock.DEVICE):
            yield _HINGE
    if group not in (stock.GUN, stock.BALL):
        yield _PACKS
    yield from _PLACE


def fitted(rules: Rules, gear: Gear, spec: Spec, name: str = "") -> tuple[Item, list[Refusal]]:
    """An item with no id yet, and the settings that are out of bounds, which it goes without.

    BadInput for a setting that means nothing.
    """
    fields = settings(rules, gear.key)
    typed = read_spec(spec, fields)
    wild = list(out_of_bounds(typed, fields))
    chosen = dict([change_of(each, typed.get(each.name, each.default)) for each in fields])
    chosen |= {each.name: int(each.default) for each, _ in wild}
    mount = Mount(
        chosen["forward"] * DOT,
        chosen["right"] * DOT,
        chosen.get("bearing", 0) % 360,
        bool(chosen.get("turret")),
        bool(chosen.get("hinge")) or gear.group in stock.HINGED,
        chosen.get("group", 0),
    )
    kept = *_FIGURES, *[each.name for each in _variants(rules, gear)]
    changes = tuple([(key, chosen[key]) for key in kept if chosen.get(key)])
    faults = [Refusal(each.rule, f"The {gear.name}'s {cause}") for each, cause in wild]
    return Item(0, gear.key, name=name, changes=changes, mount=mount), faults


def appraise(
    rules: Rules, carrier: Carrier, items: Sequence[Item], spots: Sequence[Point] = ()
) -> Appraisal:
    """Of all that one hull, Limb, Hand or story bears. A Limb turns its weapons for nothing.

    On a story, `spots` has the place of each item, since only those at one place turn as one.
    """
    bought = [(item, gear_of(rules, item)) for item in items]
    prices = [line for item, gear in bought for line in _prices(rules, carrier, item, gear)]
    if carrier.kind in ("vehicle", "base"):
        prices += _swivels(rules, bought, spots or [(0, 0)] * len(items))
    faults = [each for item, gear in bought for each in _faults(rules, carrier, item, gear)]
    faults += _joint_faults(carrier, bought)
    mp = sum([gear.mp for _, gear in bought])
    return Appraisal(tuple(prices), tuple(dict.fromkeys(faults)), mp)


def _prices(rules: Rules, carrier: Carrier, item: Item, gear: Gear) -> Iterator[tuple[str, int]]:
    packs = figure(item, "packs") * armory(rules)[stock.POWER_PACK].cp
    yield gear.name, gear.cp - packs
    if packs:
        yield f"{gear.name}: Power Packs", packs
    if carrier.kind == "hand" or gear.group not in (stock.GUN, stock.BLADE):
        return
    fee, mp = rules.siege.mounting_cost, stock.troop_gear(rules, gear).mp
    price = fee.cp + math.ceil(fee.per_inch * mp)
    yield f"{gear.name}: mounting", rules.siege.melee_mount if gear.needs else price


def _swivels(
    rules: Rules, bought: Sequence[tuple[Item, Gear]], spots: Sequence[Point]
) -> Iterator[tuple[str, int]]:
    groups: dict[tuple[int, Point], list[tuple[Mount, Gear]]] = {}
    for number, (item, gear) in enumerate(bought):
        mount = item.mount or Mount()
        groups.setdefault((mount.group or -1 - number, spots[number]), []).append((mount, gear))
    for members in groups.values():
        turret = any(mount.turret for mount, _ in members)
        hinge = any(mount.hinge and gear.group not in stock.HINGED for mount, gear in members)
        if parts := [name for name, has in (("turret", turret), ("hinge", hinge)) if has]:
            mount, gear = members[0]
            whose = f"Group {mount.group}" if mount.group else gear.name
            price = min(len(parts) * rules.siege.turret.each, rules.siege.turret.most)
            yield f"{whose}: {' and '.join(parts)}", price


def _faults(rules: Rules, carrier: Carrier, item: Item, gear: Gear) -> Iterator[Refusal]:
    name, most = gear.name, f"an army of TL {carrier.tl} buys up to TL {carrier.tl + 1}"
    packs, pack = stock.pack_power(rules, item), armory(rules)[stock.POWER_PACK]
    for each in (gear, pack) if packs else (gear,):
        if each.tl > carrier.tl + 1:
            yield Refusal(
                TEKLEVEL,
                f"{each.name} is TL {each.tl}, and {most}."
                f" Take it off, or make the army TL {each.tl - 1}.",
            )
    for change in item.changes if gear.group == stock.GUN else ():
        if fault := variant_fault(rules, stock.troop_gear(rules, gear), carrier.tl, change):
            yield fault
    if gear.needs > (power := carrier.power + packs):
        yield Refusal(
            POWER,
            f"The {name} needs {gear.needs} Power, and has {power}."
            " Add Power Packs, or choose a smaller weapon.",
        )
    size = gear.range / DOT if gear.group == stock.BLADE and carrier.kind == "limb" else gear.size
    if carrier.length < round(least := size * _LENGTH_SHARE, 6):
        lengths = f"{least:.3g} dots long, and this one is {carrier.length:.3g}"
        yield Refusal(
            "brikwars.vehicle.weapon-length",
            f"The {name} needs a mount {lengths}. Lengthen it, or choose a smaller weapon.",
        )
    if gear.group == stock.DRIVER and not carrier.medium:
        reason = "A Mass Driver needs a vehicle that is Medium or larger."
        yield Refusal("brikwars.siege.driver-table", reason)
    if gear.group in (stock.LASER, stock.DEVICE) and not carrier.powered:
        yield Refusal(
            "brikwars.vehicle.unpowered",
            f"The {name} needs a power source. Give it one, or take this off.",
        )
    if gear.key == stock.BASE_CLOAK and carrier.kind != "base":
        yield Refusal(CLOAK, "A Base Cloak must be built into a base.")
    if gear.key == stock.VEHICLE_CLOAK and carrier.kind == "base":
        yield Refusal(CLOAK, "A base needs a Base Cloak, which is bought by the inch.")


def _joint_faults(carrier: Carrier, bought: Sequence[tuple[Item, Gear]]) -> Iterator[Refusal]:
    devices = [(figure(it, "units", 1), gear) for it, gear in bought if gear.group == stock.DEVICE]
    if (area := sum([units * stock.row_of(gear).size for units, gear in devices])) > carrier.area:
        reason = (
            f"Its equipment takes {area} dots, and there is room for {carrier.area:g}."
            " Fit less, or make it larger."
        )
        yield Refusal(EQUIPMENT, reason)
    cloaking = sum([units for units, gear in devices if gear.key == stock.VEHICLE_CLOAK])
    if 0 < cloaking < carrier.mass:
        yield Refusal(
            CLOAK,
            f"It weighs {carrier.mass} Blox, and its cloak hides {cloaking}."
            f" Give the cloak {carrier.mass} units.",
        )
    keys = {gear.key for _, gear in bought}
    if stock.CANNONBALL in keys and stock.CANNON not in keys and carrier.kind != "base":
        yield Refusal(
            "brikwars.siege.cannonball",
            "Only a Cannon fires a Cannonball. Add one, or take the balls off.",
        )
