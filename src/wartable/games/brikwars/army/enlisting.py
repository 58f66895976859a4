"""Adding minifigs and gear to an army before the battle."""

from itertools import count

from msgspec.structs import replace

from wartable.engine import Choice, Option
from wartable.games.brikwars.army import placing
from wartable.games.brikwars.army.lodging import on_foot
from wartable.games.brikwars.army.outfit import MOST_ITEMS, may_buy, wielded
from wartable.games.brikwars.army.zones import RULE, middle, zones_of
from wartable.games.brikwars.belongings import give
from wartable.games.brikwars.gear.armor import HELMETS
from wartable.games.brikwars.gear.containers import CONTAINER, packed
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Item, Training, Unit
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.troop_types import TROOPER, troop_type
from wartable.games.brikwars.vehicles.assembly import LETTERS


def next_name(battle: Battle, seat: int) -> str:
    """Seat 0's units are `A1`, `A2`..., seat 1's `B1`, and so on."""
    names = (f"{LETTERS[seat]}{number}" for number in count(len(battle.led_by(seat)) + 1))
    return next(each for each in names if not battle.is_taken(each))


def enlist(
    battle: Battle,
    seat: int,
    title: str,
    tl: int,
    cp: int,
    gear: tuple[Item, ...],
    kind: str = TROOPER,
    training: Training | None = None,
) -> str:
    """It has no place yet."""
    name = next_name(battle, seat)
    title, at = title or troop_type(battle.rules, kind).name, middle(battle.table)
    unit = Unit(f"{name} {title}", seat, seat, at, type=kind, tl=tl, cp=cp, training=training)
    marks = battle.heritages[seat].marks if seat in battle.heritages else ()
    own = tuple([_own_copy(battle, seat, it) for it in gear])
    battle.units[name] = replace(
        unit, gear=own, marks=marks, solid=troop_type(battle.rules, kind).solid
    )
    if battle.units[name].solid:
        battle.reshaped()
    return name


def issue(battle: Battle, unit: str, item: Item, cp: int) -> None:
    """It goes into the unit's hands if they have room to use it."""
    profile = battle.profile(unit)
    hands = profile.hands - sum(gear.hands for _, gear in profile.held)
    item = _own_copy(battle, battle.units[unit].seat, item)
    give(battle, unit, item, held=wielded(gear_of(battle.rules, item), hands))
    battle.change(unit, cp=battle.units[unit].cp + cp)


def takers_of(battle: Battle, army: list[str], kind: str) -> Choice:
    """The units that can be given one more item of this kind. There may be none."""
    takers = [
        Option(name, unit.name)
        for name in army
        if len((unit := battle.units[name]).gear) < MOST_ITEMS
        and not (kind in HELMETS and any(item.kind in HELMETS for item in unit.gear))
        and may_buy(battle.rules, unit.tl, unit.type, unit.training, kind)
    ]
    return Choice("unit", "For", "brikwars.weapon.hands", tuple(takers))


def has_room(battle: Battle, seat: int) -> bool:
    """Whether its zone can take one more minifig."""
    spots = placing.room(battle.land, zones_of(battle)[seat], battle.table)
    return len(on_foot(battle, seat)) < len(spots)


def make_ready(battle: Battle) -> None:
    """Once nothing more can be bought or moved: weapons are loaded, and Cannons set down."""
    for name in [*battle.units, *battle.machines()]:
        for trait in battle.profile(name).traits[Trait.deployed]:
            trait.deployed(battle, name)


def _own_copy(battle: Battle, seat: int, item: Item) -> Item:
    item = replace(item, id=battle.next_number(), marks=())
    if item.kind != CONTAINER:
        return item
    battle.secretive = True
    return packed(battle.rules, item, item.contents, battle.team(seat))


def reform(battle: Battle, *, final: bool) -> None:
    """Find places for armies that have grown. Ranges are looked at once they are `final`."""
    ranges = final and not battle.rules.setup.scenario_edges.ambush
    if placing.form_up(battle, ranges=ranges) is not None and ranges:
        placing.form_up(battle, ranges=False)
        battle.log(RULE, "These armies have no room to start out of range. So be it!")
