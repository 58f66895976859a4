"""What a minifig hits with: fists, bludgeons, the flat of a blade, a coffee mug (§ 2.3.1).

The weapons of `brikwars.weapon.blades` and `brikwars.weapon.axes` need only their rows, which are
named as `brikwars.weapon.erratum-misprints` has it.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Option, Refusal
from wartable.games.brikwars.armory import Gear, armory
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Strike, stunning
from wartable.games.brikwars.tables import Rules

IMPROVISED, TURNED, RUSH = "as a bludgeon", "turned", "rush"
"""Styles of a Mode."""

LANCES = ("iron-lance", "wood-lance")
_NEVER_TURNED = ("lightsaber", "chainsaw", *LANCES)


def bludgeon_for(rules: Rules, gear: Gear) -> Gear:
    """The Shovel or the Hammer, under the name of the gear that serves as one."""
    row = armory(rules)["shovel" if gear.hands == 2 or gear.mp else "hammer"]
    return replace(row, key=gear.key, name=gear.name, tl=0, rule="brikwars.weapon.improvised")


def is_weapon(gear: Gear) -> bool:
    return bool(gear.use or gear.parts)


def blows_of(profile: Profile) -> list[Mode]:
    return [mode for mode in profile.modes if mode.delivery == "blow"]


def loose_in_hand(battle: Battle, piece: str) -> tuple[Option, ...]:
    """What could be knocked or pulled out of a unit's hands, the cheapest first."""
    held = battle.profile(piece).held if piece in battle.units else ()
    by_price = sorted(held, key=lambda each: each[1].cp)
    return tuple([Option(item.id, gear.name) for item, gear in by_price if not gear.personal])


class Brawler(Trait):
    name = "brawler"
    rule = "brikwars.weapon.improvised"
    universal = True

    def modes(self, profile: Profile) -> Iterator[Mode]:
        rules = profile.rules
        if not profile.held:
            yield profile.mode(None, armory(rules)["fists"], rule=Fists.rule)
        for item, gear in profile.held:
            if (gear.use != "blow" or gear.tl > profile.tl) and not gear.personal:
                # Made from the row's own key, so that a gun's traits have no say in it.
                club = bludgeon_for(rules, gear)
                mode = profile.mode(None, replace(club, key=""), style=IMPROVISED)
                yield replace(mode, gear=club, item=item.id, expends=not is_weapon(gear))


class Fists(Trait):
    name = "fists"
    rule = "brikwars.weapon.fists"
    gear = ("fists",)

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        if not isinstance(strike.target, str) or (target := battle.profile(strike.target)).living:
            return None
        if target.armor is None or target.armor.points > battle.rules.weapon.fists.hardest:
            return Refusal(self.rule, f"{battle.label(strike.target)} is too hard to punch.")
        return None


class Bludgeon(Trait):
    name = "bludgeon"
    rule = "brikwars.weapon.bludgeons"
    gear = ("bludgeons",)

    def amend(self, profile: Profile, mode: Mode) -> Mode:
        return replace(mode, parts=stunning(mode.parts, otherwise_normal=True))


class Turned(Trait):
    name = "turned"
    rule = "brikwars.weapon.turned"
    gear = ("blades", "axes", "spears")

    def modes(self, profile: Profile) -> Iterator[Mode]:
        for item, gear in profile.held:
            if gear.group in self.gear and gear.key not in _NEVER_TURNED:
                long = gear.group == "spears" or gear.key == "halberd"
                row = "staff" if long else "shovel" if gear.hands == 2 else "club"
                club = replace(armory(profile.rules)[row], key=gear.key, name=gear.name, tl=gear.tl)
                yield profile.mode(item, club, style=TURNED, rule=self.rule)
