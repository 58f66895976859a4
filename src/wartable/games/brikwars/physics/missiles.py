"""The items that a minifig can throw, and the figures of each (§ 2.2.4, 2.2.6, 3.6.3).

The Sling needs only its row, at the price of `brikwars.weapon.erratum-sling`.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Steps
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.arms import bludgeon_for
from wartable.games.brikwars.physics.flight import FlyHome, ItemInFlight
from wartable.games.brikwars.physics.throwing import throw_figures
from wartable.games.brikwars.pieces import Item
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rows import ThrownRow
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Salvo, SkillResult, Strike, stunning

THROWN = "thrown"
"""The style of a throw that is not the item's usual use."""
RULE = "brikwars.object.throw-weapon"

_ENDLESS = ("rocks",)
_NEVER_THROWN = ("cannonball", "iron-lance", "wood-lance")


def throw_of(profile: Profile, item: Item, gear: Gear) -> Mode:
    """With the figures of a weapon that is made for throwing, or for close combat."""
    grenade, endless = gear.group == "grenade", gear.key in _ENDLESS
    figures = throw_figures(
        profile,
        *(() if endless else (ItemInFlight.name,)),
        power=profile.muscle,
        drag=gear.mp if grenade else 0,
        times=gear.row.throws if isinstance(gear.row, ThrownRow) else 1,
    )
    if gear.use != "throw":
        figures |= {"style": THROWN, "rule": RULE}
    elif grenade:
        figures |= {"consumed": True, "rule": "brikwars.weapon.grenade"}
    return profile.mode(item, gear, expends=not endless, **figures)


class Thrower(Trait):
    name = "thrower"
    rule = RULE
    universal = True

    def modes(self, profile: Profile) -> Iterator[Mode]:
        for item, gear in profile.held:
            if gear.personal or gear.key in (*_NEVER_THROWN, Shuriken.name):
                continue
            if gear.use in ("throw", "blow") and profile.understands(gear):
                yield throw_of(profile, item, gear)
            else:
                # Made from the row alone, so that a gun's traits have no say in it.
                club = bludgeon_for(profile.rules, gear)
                mode = throw_of(profile, Item(item.id, item.kind), replace(club, key=""))
                yield replace(mode, gear=club)


class Stunning(Trait):
    name = "stunning-missile"
    rule = "brikwars.weapon.thrown"
    gear = ("rocks", "boomerang")

    def amend(self, profile: Profile, mode: Mode) -> Mode:
        return replace(mode, parts=stunning(mode.parts))


class Boomerang(Trait):
    name = "boomerang"
    rule = "brikwars.weapon.boomerang"
    gear = ("boomerang",)
    rank = 60  # It has no near miss.

    def on_short(self, battle: Battle, strike: Strike, usual: Steps) -> Steps:
        return (FlyHome(strike, self.rule),)

    def on_miss(self, battle: Battle, strike: Strike, roll: SkillResult, usual: Steps) -> Steps:
        return (FlyHome(strike, self.rule),)


class Shuriken(Trait):
    """They are thrown straight from the belt, by a free hand."""

    name = "shuriken"
    rule = "brikwars.weapon.shuriken"
    gear = ("shuriken",)

    def modes(self, profile: Profile) -> Iterator[Mode]:
        stars = sorted(profile.having(*self.gear), key=lambda each: not each[0].held)
        for item, gear in stars[:2]:
            yield throw_of(profile, item, gear)

    def salvos(self, profile: Profile) -> Iterator[Salvo]:
        modes = [mode for mode in profile.modes if self.name in mode.traits.names]
        if len(modes) == 2:
            yield Salvo("two-shuriken", f"Two {modes[0].gear.name}", tuple(modes))
