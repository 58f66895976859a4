"""One entry of a force file, read: what its minifig carries, what that costs, and what is wrong."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from wartable import forces
from wartable.engine import BadInput, Refusal
from wartable.engine.dice_notation import signed
from wartable.engine.names import counted
from wartable.forces.force import Spec, Value
from wartable.forces.settings import SpecField, out_of_bounds, read_spec
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.army import custom, wares
from wartable.games.brikwars.gear.armor import HELMETS, has_helmet, helmet_of
from wartable.games.brikwars.gear.containers import CONTAINER
from wartable.games.brikwars.hooks import Trait, every_trait, traits_named
from wartable.games.brikwars.organization.signals import LANCES
from wartable.games.brikwars.pieces import Item, Training
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.ranged.variants import CONVERSIONS, STUN_GUNS, variant_fault
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType, troop_type, type_named
from wartable.games.brikwars.troops.designing import recruit_of

TROOPER = "brikwars.setup.trooper"
HANDS = "brikwars.weapon.hands"
HELMET = "brikwars.equipment.helmet"
MOST_ITEMS = 60

_ON_THE_GROUND = ("cannon", "cannonball")
"""Gear that is not taken in hand unasked."""

Prices = tuple[tuple[str, int], ...]


class Purchase(Struct, frozen=True):
    """`count` of one item, which has no id yet. `prices` are those of one."""

    item: Item
    gear: Gear
    count: int
    carry: str
    prices: Prices
    faults: tuple[Refusal, ...]


class Outfit(Struct, frozen=True):
    """Of one minifig."""

    line: TroopType
    """With its training."""
    training: Training | None
    settings: tuple[tuple[str, Value], ...]
    """Every key of `wares.unit_settings`."""
    bought: tuple[Purchase, ...]
    gear: tuple[Item, ...]
    """With no ids yet."""
    prices: Prices
    faults: tuple[Refusal, ...]

    @property
    def cp(self) -> int:
        return sum([price for _, price in self.prices])

    @property
    def packed_cp(self) -> int:
        """The part of its price that is a secret, and so does not count in the battle."""
        return sum([each.gear.cp * each.count for each in self.bought if each.carry == "packed"])


def teklevel_of(rules: Rules, force: forces.Force) -> int:
    spec = read_spec(force.spec, wares.army_settings(rules))
    return int(spec.get("teklevel", rules.setup.teklevel))


def bare_price(rules: Rules, tl: int) -> int:
    """A Trooper with no gear. Before there are helmets it costs less."""
    return rules.setup.trooper.cp + helmet_of(rules, tl, ()).cp


def starter(rules: Rules, tl: int, line: TroopType) -> forces.Unit:
    """The entry of a type with only what it must buy."""
    traits = traits_named(frozenset(line.innate))[Trait.starts_with]
    keys = dict.fromkeys(key for trait in traits for key in trait.starts_with(rules, tl, line))
    gear = tuple([forces.Gear(key.replace("-", " ")) for key in keys])
    return forces.Unit(line.key.replace("-", " "), gear=gear)


@lru_cache(maxsize=2048)
def outfit_of(rules: Rules, tl: int, entry: forces.Unit) -> Outfit:
    """BadInput for a name or a setting that means nothing."""
    printed = type_named(rules, entry.type)
    fields = wares.unit_settings(rules, printed)
    spec = read_spec(entry.spec, fields)
    wrong = {each.name for each, _ in out_of_bounds(spec, fields)}
    sound = {key: value for key, value in spec.items() if key not in wrong}
    recruit = recruit_of(rules, printed, entry.traits, sound)
    line, training = recruit.line, recruit.training
    bought = [_purchase(rules, tl, each, line.tack) for each in entry.gear]
    faults = [
        *_bounds(spec, fields),
        *(fault for it in bought for fault in it.faults),
    ]
    faults += recruit.faults
    faults += _mismatches(bought, line)
    if entry.carries and not line.riders:
        faults.append(Refusal(TROOPER, "It cannot start with other units aboard: list them apart."))
    helmeted = any(each.item.kind in HELMETS for each in bought)
    prices = list(recruit.prices)
    if has_helmet(line, training) and not helmeted:
        prices = [(line.name, bare_price(rules, tl))]
    elif helmeted and not has_helmet(line, training):
        reason = "Only a plain Trooper chooses a helmet: take it out, and change its AV instead."
        faults.append(Refusal("brikwars.troop.looks", reason))
    for each in bought:
        times = f" ×{each.count}" if each.count > 1 else ""
        prices += [(label + times, price * each.count) for label, price in each.prices]
    items = sum(each.count * wares.pack_of(each.gear) for each in bought)
    if items > MOST_ITEMS:
        faults.append(
            Refusal(
                HANDS,
                f"It has {items} items, and the most is {MOST_ITEMS}. Drop {items - MOST_ITEMS}.",
            )
        )
    gear = _arranged(bought, line.hands) if items <= MOST_ITEMS else ()
    traits = traits_named(frozenset(line.innate))
    free = [key for trait in traits[Trait.issues] for key in trait.issues(rules, tl, line)]
    gear += tuple([Item(0, k) for k in dict.fromkeys(free) if all(it.kind != k for it in gear)])
    settings = tuple([(each.name, spec.get(each.name, each.default)) for each in fields])
    outfit = Outfit(line, training, settings, tuple(bought), gear, tuple(prices), ())
    for trait in traits[Trait.judge_outfit]:
        faults += trait.judge_outfit(rules, tl, outfit)
    for trait in every_trait()[Trait.judge_purchases]:
        faults += trait.judge_purchases(rules, outfit)
    for trait in every_trait()[Trait.rebates]:
        prices += trait.rebates(rules, outfit)
    return replace(outfit, prices=tuple(prices), faults=tuple(faults))


@lru_cache(maxsize=4096)
def may_buy(rules: Rules, tl: int, kind: str, training: Training | None, key: str) -> bool:
    """Whether a type's own rules let it have one more piece of gear."""
    line = troop_type(rules, kind, training)
    if key in HELMETS and not has_helmet(line, training):
        return False
    judges = traits_named(frozenset(line.innate))[Trait.judge_outfit]

    def faults(*keys: str) -> set[Refusal]:
        bought = [_purchase(rules, tl, forces.Gear(each)) for each in keys]
        outfit = Outfit(line, training, (), tuple(bought), _arranged(bought, line.hands), (), ())
        return {fault for trait in judges for fault in trait.judge_outfit(rules, tl, outfit)}

    return not judges or faults(key) <= faults()


def _bounds(spec: Spec, settings: tuple[SpecField, ...], of: str = "Its") -> list[Refusal]:
    return [Refusal(each.rule, f"{of} {cause}") for each, cause in out_of_bounds(spec, settings)]


def _purchase(rules: Rules, tl: int, entry: forces.Gear, tack: tuple[str, ...] = ()) -> Purchase:
    gear = wares.gear_named(rules, entry.name)
    settings = wares.gear_settings(rules, gear.key)
    try:
        spec = read_spec(entry.spec, settings)
    except BadInput as error:
        raise BadInput(f"{gear.name}: {error}") from None
    faults = _bounds(spec, settings, f"The {gear.name}'s")
    if entry.mount:
        faults.append(Refusal(HANDS, f"A minifig's {gear.name} has no mount. Leave out `mount`."))
    item = Item(0, gear.key, name=str(spec.get("called", "")))
    prices = [(item.name or gear.name, gear.cp)]
    for setting in () if faults else settings:
        value = spec.get(setting.name, setting.default)
        if value != setting.default and setting.name not in ("carry", "called"):
            change = wares.change_of(setting, value)
            if setting.rule in (STUN_GUNS, CONVERSIONS):
                faults += filter(None, [variant_fault(rules, gear, tl, change)])
            before = gear_of(rules, item)
            item = replace(item, changes=(*item.changes, change))
            label = f"{prices[0][0]}: {_described(setting, value)}"
            prices.append((label, gear_of(rules, item).cp - before.cp))
    if gear.ur and gear_of(rules, item).ur < 1:
        faults.append(
            Refusal(custom.RULE, f"The {gear.name}'s UR cannot go below 1. Lower it less.")
        )
    gear = gear_of(rules, item)
    faults += filter(None, [wares.unsold(rules, tl, gear, tack)])
    carry = str(spec.get("carry", ""))
    return Purchase(item, gear, entry.count, carry, tuple(prices), tuple(faults))


def _described(setting: SpecField, value: int | str) -> str:
    if setting.kind == "switch":
        return setting.label
    shown = signed(int(value)) if setting.relative else value
    return f"{setting.label} {shown}{setting.measure}"


def _mismatches(bought: list[Purchase], line: TroopType) -> Iterator[Refusal]:
    """What is wrong with the purchases taken together."""
    kinds = {each.item.kind for each in bought}
    loose = {each.item.kind for each in bought if each.carry != "packed"}
    if sum(each.count for each in bought if each.item.kind in HELMETS) > 1:
        yield Refusal(HELMET, "It has one head: choose a helmet, a visor or none.")
    if (held := sum(each.count for each in bought if each.carry == "in hand")) > line.hands:
        has = f"{counted(line.hands, 'hand')}, and {counted(held, 'thing')} to hold"
        yield Refusal(HANDS, f"It has {has}: stow {held - line.hands}.")
    if any(each.carry == "packed" for each in bought) and CONTAINER not in loose:
        yield Refusal(
            "brikwars.equipment.container",
            "It has no Container to pack gear in. Add one, or carry the gear openly.",
        )
    if "banner" in kinds and not kinds.intersection(LANCES):
        yield Refusal(
            wares.SQUADS, "A Banner must have a lance to fly from. Add a lance, or take it out."
        )


def wielded(gear: Gear, hands: int) -> bool:
    """Whether gear goes into the hands of a minifig that has so many to spare."""
    return 0 < gear.hands <= hands and wares.pack_of(gear) == 1 and gear.key not in _ON_THE_GROUND


def _arranged(bought: list[Purchase], hands: int) -> tuple[Item, ...]:
    """What is not told where to be goes into the hands in order, while they have room to use it."""
    hands -= sum(each.gear.hands * each.count for each in bought if each.carry == "in hand")
    gear: list[Item] = []
    packed: list[Item] = []
    for each in bought:
        pack, free = wares.pack_of(each.gear), each.carry not in ("in hand", "stowed", "packed")
        for number in range(each.count * pack):
            taken = free and wielded(each.gear, hands)
            hands -= each.gear.hands * taken
            held = taken or (each.carry == "in hand" and number < each.count)
            (packed if each.carry == "packed" else gear).append(replace(each.item, held=held))
    box = next((n for n, item in enumerate(gear) if item.kind == CONTAINER), None)
    if packed and box is not None:
        gear[box] = replace(gear[box], contents=tuple(packed))
    return tuple(gear)
