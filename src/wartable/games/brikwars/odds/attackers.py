"""The attacker that the keys describe, and the way in which it uses its weapon."""

from msgspec.structs import replace

from wartable.engine import BadInput
from wartable.engine.names import find, fold
from wartable.games.brikwars import machine_odds
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.arms import IMPROVISED, TURNED
from wartable.games.brikwars.odds import peoples
from wartable.games.brikwars.odds.keys import ROW, RULE, TARGET, Keys, refused, stated_type
from wartable.games.brikwars.physics.missiles import THROWN
from wartable.games.brikwars.pieces import (
    Item,
    Mark,
    Post,
    Unit,
)
from wartable.games.brikwars.profiles import Profile, gear_of, key_of, unit_profile
from wartable.games.brikwars.ranged import variants
from wartable.games.brikwars.ranged.aiming import Aiming
from wartable.games.brikwars.ranged.bazooka import LAUNCHED, fits
from wartable.games.brikwars.ranged.cannon import Gunner
from wartable.games.brikwars.siege import stock
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TROOPER

_STYLES = {
    "thrown": THROWN,
    "turned": TURNED,
    "bludgeon": IMPROVISED,
    "launched": LAUNCHED,
    "by-hand": "by hand",
}


class Prowess(Trait):
    """An attacker's stated figures: `turns` is its Power and `amount` its Close Combat Bonus."""

    name = "prowess"
    rule = RULE

    def adjust(self, profile: Profile) -> None:
        for mark in profile.marks:
            if mark.trait == self.name:
                profile.power, profile.close_bonus = mark.turns, int(mark.amount)


def innate_mode(keys: Keys, rules: Rules) -> Mode | None:
    """An attack of the attacker's type that needs no gear, such as `lightning-2d6`."""
    kind = stated_type(rules, "skill", keys.skill).key
    modes = [it for it in unit_profile(rules, kind, 5, (), (), 0).modes if it.gear.key != "fists"]
    return next((it for it in modes if fold(key_of(it)) == fold(keys.weapon)), None)


def attacker_with(keys: Keys, battle: Battle, gear: Gear) -> Unit:
    rules, posts = battle.rules, list[Post]()
    if stock.is_weapon(gear) or keys.blox:
        posts.append(machine_odds.post_for(battle, gear, (1, ROW), keys.scale, keys.blox))
        gear = gear_of(rules, posts[0].item)
    tl = max(gear.tl, 5) if keys.teklevel is None else keys.teklevel
    if gear.tl > tl + 1 and keys.use != "bludgeon":
        raise refused(f"TL {tl} cannot use a TL {gear.tl} weapon.", "brikwars.skill.teklevel")
    line = stated_type(rules, "skill", keys.skill)
    bonus = line.close_bonus if keys.close_bonus is None else keys.close_bonus
    power = line.power if keys.power is None else keys.power
    bonus += peoples.close_bonus(keys, rules)
    marks = [Mark(Prowess.name, amount=bonus, turns=power), *peoples.attacker_marks(keys)]
    if keys.aim:
        marks.append(Mark(Aiming.name, TARGET, keys.aim))
    if posts:
        return Unit("attacker", 0, 0, (1, ROW), tl=tl, marks=tuple(marks), posts=tuple(posts))
    item = Item(1, gear.key, held=True, changes=_changes(keys, rules, gear, tl))
    items: tuple[Item, ...] = (item, Item(2, "quiver"))
    shell = gear.group in ("missile", "bomb", "charge") and keys.use == "usual"
    if gear.key == "bazooka":  # Its own row has the figures of a MkI.
        items = (replace(item, contents=(Item(2, "mk1-grenade"),)),)
    elif fits(gear) and (shell or keys.use == "launched"):
        items = (Item(2, "bazooka", held=True, contents=(item,)),)
    elif gear.key in ("cannon", "cannonball"):
        items, marks = (), [*marks, Mark(Gunner.name)]
    elif gear.key == "fists" or innate_mode(keys, rules):
        items = ()
    return Unit("attacker", 0, 0, (1, ROW), tl=tl, gear=items, marks=tuple(marks))


def _changes(keys: Keys, rules: Rules, gear: Gear, tl: int) -> tuple[variants.Change, ...]:
    kits = rules.equipment.conversions.kits
    changes = [(find("conversion", name, kits), 1) for name in keys.conversions]
    if keys.stun:  # One that switches at will is as good as one that is bought to stun.
        changes.append(variants.STUNS_LIVING)
    for change in changes:
        if fault := variants.variant_fault(rules, gear, min(tl, 5), change):
            raise refused(fault.reason, fault.rule)
    return (*changes, *peoples.weapon_changes(keys))


def mode_for(keys: Keys, profile: Profile, gear: Gear) -> Mode:
    if keys.use == "usual" or (keys.use == "thrown" and gear.use == "throw"):
        styles: tuple[str, ...] = ("", "stun", LAUNCHED, "grab")
    else:
        styles = (_STYLES[keys.use],)
    modes = [mode for mode in profile.modes if (mode.gear.key == "fists") == (gear.key == "fists")]
    if keys.auto:
        if not gear.auto or keys.use != "usual":
            raise refused("That has no Automatic Fire.", "brikwars.ranged.automatic-fire")
        styles = ("auto", "auto stun")
    for style in styles:
        for mode in modes:
            if mode.style == style:
                return mode
    if gear.key == "iron-lance" and keys.use == "usual":
        power = profile.rules.weapon.lances.iron_power
        raise refused(f"An Iron Lance needs power={power}.", "brikwars.weapon.lances")
    ways = [use for use, style in _STYLES.items() if any(it.style == style for it in modes)]
    hint = f" Try use={ways[0]}." if ways else ""
    if profile.line and profile.type != TROOPER and not ways:
        raise refused(f"The {profile.line.name} cannot attack with that.", profile.line.rule)
    raise BadInput(f"The {gear.name} makes no attack with use={keys.use}.{hint}")
