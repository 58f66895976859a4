"""The machines of `odds.py`: a mount for the attacker's weapon, and a vehicle to shoot at."""

from collections.abc import Sequence

from wartable.engine import BadInput
from wartable.engine.names import find, fold
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.army.wares import gear_named
from wartable.games.brikwars.combat.attack import damage_of, harm_of
from wartable.games.brikwars.combat.chances import Hit, hit_chance
from wartable.games.brikwars.combat.damage import felt
from wartable.games.brikwars.crew.aboard import embark
from wartable.games.brikwars.designs import Berth, Chassis, Design, Mount
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.odds import first_results
from wartable.games.brikwars.pieces import (
    DOT,
    HEIGHTS,
    RADIUS,
    Item,
    Mark,
    Post,
    Thing,
    Unit,
)
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.siege import stock
from wartable.games.brikwars.siege.fitting import mountable, mountable_named, spellings
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Location, Strike, TableName
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles.parts import CONTROLS, ENGINE, USUAL_PROPULSION
from wartable.tabletop import Point

_MOUNT, _DRIVER = "mount", "driver"
_CONTROLS, _GUN, _LIMB = 101, 102, 103
_LENGTH, _WIDTH = 6, 4


def weapon_named(rules: Rules, name: str, *, mounted: bool) -> Gear:
    """A name that both tables have, such as `mk2-missile`, is the carried one unless `mounted`."""
    siege = mountable_named(rules, name)
    try:
        carried = gear_named(rules, name)
    except BadInput:
        if not siege and not mounted and not fold(name).startswith("mk"):
            raise
        gear = siege or spellings(rules)[find("mounted weapon", name, spellings(rules))]
    else:
        if not mounted:
            return carried
        gear = siege or mountable(rules).get(stock.MOUNTED + carried.key, carried)
    if gear.key == stock.CANNONBALL:
        return mountable(rules)[stock.CANNON]
    if not stock.is_weapon(gear):
        raise BadInput(f"The {gear.name} is not a weapon that can be mounted.")
    return gear


def post_for(battle: Battle, gear: Gear, at: Point, scale: int, blox: int | None) -> Post:
    """The weapon is on a turret and a hinge, at the edge of a minifig that stands there."""
    if scale > 1 and gear.group != stock.BLADE:
        raise BadInput("Only a close combat weapon has a scale. [brikwars.siege.conversion]")
    most = stock.row_of(gear).load if gear.group == stock.DRIVER else 0
    if (blox or 0) > most:
        limit = f"throws at most {most} Blox" if most else "has no payload"
        raise BadInput(f"The {gear.name} {limit}. [brikwars.siege.driver-overload]")
    shell = (Item(2, "mk1-grenade"),) if gear.key == stock.BAZOOKA else ()
    mount, changes = Mount(turret=True, hinge=True), (("scale", scale),)
    item = Item(1, gear.key, changes=changes, contents=shell, mount=mount)
    place, height = (at[0] + RADIUS, at[1]), HEIGHTS["standing"]
    battle.add(
        Thing("gun", _MOUNT, place, radius=0, height=height, gear=(item,), tangible=False), _MOUNT
    )
    return Post(_MOUNT, item, remote=True, blox=blox or most)


def place_vehicle(
    battle: Battle,
    name: str,
    nearest: Point,
    armor: Rating,
    marks: tuple[Mark, ...],
    *,
    flies: bool,
) -> None:
    """It has a driver, an engine, a gun and a Limb, so that no result is passed over."""
    chassis: Chassis = "flyer" if flies else "ground"
    kinds = {_CONTROLS: CONTROLS, _GUN: "mk1-laser", _LIMB: "limb", 104: ENGINE}
    gear = [Item(number, kind, mount=Mount()) for number, kind in kinds.items()]
    gear += [Item(105, USUAL_PROPULSION[chassis], held=True, mount=Mount())]
    gear += [Item(106, "mk1-laser", mount=Mount(on=_LIMB))]
    design = Design(chassis, _LENGTH, _WIDTH, berths=(Berth(0, 0, "enclosed", _CONTROLS),))
    at = nearest[0] + _LENGTH * DOT / 2, nearest[1]
    marks += (
        Mark(Plating.name, amount=armor.bonus),
        *[Mark(Plating.name, turns=it) for it in armor.dice],
    )
    hull = Thing(
        chassis,
        name,
        at,
        radius=_LENGTH * DOT,
        height=HEIGHTS["standing"],
        armor=armor,
        blocks=True,
        seat=1,
        marks=marks,
        gear=tuple(gear),
        design=design,
        aloft=flies,
    )
    battle.add(hull, name)
    battle.units[_DRIVER] = Unit(_DRIVER, 1, 1, at)
    embark(battle, _DRIVER, name)


def spot_for(table: TableName) -> Location:
    return Location({"vehicle": 0, "subsystem": _GUN, "limb": _LIMB}[table], table)


class Plating(Trait):
    """A target's stated Armor: each mark's `turns` is a die, or its `amount` the bonus."""

    name = "stated-armor"
    rule = "brikwars.attack.plain"
    rank = 99

    def adjust(self, profile: Profile) -> None:
        marks = [mark for mark in profile.marks if mark.trait == self.name]
        dice = tuple([mark.turns for mark in marks if mark.turns])
        profile.armor = Rating(dice, int(sum([mark.amount for mark in marks])))


def ker_pow(battle: Battle, strikes: Sequence[Strike]) -> dict[str, float]:
    """The chance of any penetration, and of each result of the first."""
    rolls: dict[int, tuple[Harm, tuple[Hit, ...]]] = {}
    for number, strike in enumerate(strikes):
        if harm := felt(battle, harm_of(strike, damage_of(battle, strike))):
            group = -1 if strike.pooled else number
            hit = hit_chance(battle, strike), harm.parts
            rolls[group] = harm, (*rolls.get(group, (harm, ()))[1], hit)
    holds, first = first_results(battle, rolls.values())
    return {"penetrate": 1 - holds} | {f"ker_pow_{it}": first[it] for it in sorted(first)}
