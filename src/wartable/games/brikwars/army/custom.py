"""Creating new weapons (§ 2.5)."""

import math
from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from wartable.engine.dice_notation import signed
from wartable.forces import SpecField
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import BRIK, Item
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.rows import FireRow, WeaponRow
from wartable.games.brikwars.strikes import Mode, Part, parts_of
from wartable.games.brikwars.tables import Rules

RULE = "brikwars.weapon.custom"
GROUP = "Custom weapon"
MOST_STEPS = 6
"""Of one change that the book puts no limit on."""

_FIXED = ("quiver", "lighter", "cannon", "cannonball")
_HARMLESS = ("bolo", "net")
_DICE = "damage-dice"
"""Points of damage that are bought as d6s (`brikwars.dice.points`)."""


def custom_settings(rules: Rules, gear: Gear) -> Iterator[SpecField]:
    """The rows of Table 2.18 that mean something for this weapon. Each is a key of `changes`."""
    if not isinstance(gear.row, WeaponRow) or gear.key in _FIXED:
        return
    table = rules.weapon.custom
    change = partial(SpecField, rule=RULE, kind="number", default=0, relative=True, group=GROUP)

    def added(name: str, label: str, measure: str = "") -> SpecField:
        row = table[name]
        hint = f"{row.cp} CP for each {signed(row.step)}{measure}"
        most = row.step * MOST_STEPS
        return change(name, label, high=most, step=row.step, measure=measure, hint=hint)

    yield SpecField("called", "Its name", RULE, "text", "", group=GROUP)
    if gear.tl:
        yield change("tl", "TekLevel", low=-gear.tl, hint=f"{table['tl'].cp} CP a level")
    hint = f"A second hand refunds {table['hands'].cp} CP"
    yield SpecField("hands", "Hands", RULE, "number", gear.hands, 1, 2, group=GROUP, hint=hint)
    hint = f"Each inch more refunds {table['mp'].cp} CP"
    yield change("mp", "Move Penalty", low=-int(gear.mp), high=MOST_STEPS, measure="″", hint=hint)
    if gear.key == "bazooka":  # Its other figures are those of its round.
        return
    if gear.use == "blow":
        yield added("reach", "Reach", " Brix")
    elif gear.use or gear.group == "missile":
        yield added("range", "Range", "″")
    if gear.ur > 1 and gear.group != "charge":
        yield change("ur", "Usage Rating", low=1 - gear.ur, hint=f"{table['ur'].cp} CP a point")
    if gear.parts and gear.key not in _HARMLESS:
        yield added("damage", "Damage")
        price = _dice_price(rules, 1)
        hint = f"{price} CP for the first, at {Rating((6,)).points:g} points each"
        yield change(_DICE, "Damage dice", high=MOST_STEPS, measure="d6", hint=hint)
        yield added("stun-damage", "Stun Damage")
        yield added("fire", "Fire Damage", "d6")
        if not (isinstance(gear.row, FireRow) and gear.row.puddle):  # A flask spills instead.
            yield added("explosion", "Explosion Damage", "d10")


def _dice_price(rules: Rules, dice: int) -> int:
    row = rules.weapon.custom["damage"]
    return math.ceil(Rating((6,) * dice).points * row.cp / row.step)


class CustomWeapon(Trait):
    """It builds on a whip's length. A gun's stun mode and conversions build on it."""

    name = "custom-weapon"
    rule = RULE
    rank = 10
    universal = True

    def refit(self, rules: Rules, item: Item, gear: Gear) -> Gear:
        table = rules.weapon.custom
        made = {key: dict(item.changes).get(key, 0) for key in (*table, _DICE)}
        made["hands"] -= gear.hands if made["hands"] else 0
        if not any(made.values()):
            return gear
        cp = gear.cp + sum(made[key] // row.step * row.cp for key, row in table.items())
        return replace(
            gear,
            cp=max(1, cp + _dice_price(rules, made[_DICE])),
            tl=gear.tl + made["tl"],
            hands=gear.hands + made["hands"],
            mp=gear.mp + made["mp"],
            range=gear.range + made["range"] + made["reach"] * BRIK,
            ur=gear.ur + made["ur"],
            auto=gear.auto and gear.auto + made["ur"],
            parts=_strengthened(gear.parts, made),
        )

    def amend(self, profile: Profile, mode: Mode) -> Mode:
        extra = extra_throw(mode.gear) if mode.delivery == "throw" else 0
        return replace(mode, reach=mode.reach + extra) if extra else mode


def extra_throw(gear: Gear) -> float:
    """The inches that a thrown weapon was bought to add to its thrower's range."""
    listed = 0 if gear.group == "grenade" else gear.row.range
    return gear.range - listed if gear.use == "throw" else 0


def _strengthened(parts: tuple[Part, ...], made: dict[str, int]) -> tuple[Part, ...]:
    harm = Rating((10,) * made["explosion"] + (6,) * made[_DICE], made["damage"])
    flames = Rating((6,) * made["fire"])
    main = [each for each in parts if each.kind != "fire"]
    fire = [each for each in parts if each.kind == "fire"]
    if harm.best and main and (main[0].kind != "normal" or not made["explosion"]):
        main[0] = replace(main[0], rating=main[0].rating + harm)
    elif harm.best:
        main[:1] = parts_of(sum((each.rating for each in main[:1]), harm))
    if flames.dice:
        fire = [Part(sum((each.rating for each in fire), flames), "fire")]
    stun = [Part(Rating((), made["stun-damage"]), "stun")] if made["stun-damage"] else []
    return (*main, *fire, *stun)
