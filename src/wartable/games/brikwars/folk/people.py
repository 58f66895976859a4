"""Civilians and Other People, and the weapons that they can work out (§ 8.1.1 to 8.1.3, 8.4)."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from wartable.engine import Refusal
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.folk.control import CIVILIAN
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.melee.arms import IMPROVISED, is_weapon
from wartable.games.brikwars.orders import Order
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rows import WeaponRow
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode, Modifier, Strike
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TroopType, from_row

if TYPE_CHECKING:
    from wartable.games.brikwars.army.outfit import Outfit

NORMAL_PERSON = "normal-person"
UNTRAINED, BELLIGERENT, HANDLESS = "untrained", "belligerent", "handless"
FERAL, REBEL, TIMID = "feral", "rebel", "timid"

_NORMAL = CIVILIAN, UNTRAINED, TIMID
_civilian = partial(from_row, group="Civilians")
_other = partial(from_row, group="Other People", traits=_NORMAL, kin=(NORMAL_PERSON,))


class Civilian(Trait):
    """Nothing shields one from attack (`brikwars.civilian.targets`)."""

    name = CIVILIAN
    rule = "brikwars.civilian.normal"
    rank = 1

    def troops(self, rules: Rules) -> Iterator[TroopType]:
        rows = rules.civilian
        yield _civilian(
            NORMAL_PERSON,
            "Normal Person",
            self.rule,
            rows.normal,
            blurb="Was on the way to work",
            aliases=("normal people", "civilian", "normal professional"),
            traits=_NORMAL,
        )
        yield _civilian(
            "abnormal-person",
            "Abnormal Person",
            "brikwars.civilian.abnormal",
            rows.abnormal,
            blurb="Has been stockpiling for this day",
            aliases=("abnormal people", "psychotik"),
            traits=(CIVILIAN, FERAL),
        )
        yield _civilian(
            "belligerent-person",
            "Belligerent Person",
            "brikwars.civilian.belligerent",
            rows.belligerent,
            blurb="Defends hearth and home, the more fiercely the lower the TekLevel",
            aliases=("belligerent people", "normal belligerent person"),
            traits=(CIVILIAN, BELLIGERENT),
        )
        yield _civilian(
            "wolfen-rebel",
            "Wolfen Rebel",
            "brikwars.civilian.wolf-rebels",
            rows.belligerent,
            blurb="Always neutral, and against every army, yours too",
            aliases=("wolf rebel",),
            traits=(CIVILIAN, BELLIGERENT, REBEL),
        )


class OtherPeople(Trait):
    name = "other-people"
    rule = "brikwars.irregular.other-people"
    rank = 3

    def troops(self, rules: Rules) -> Iterator[TroopType]:
        rows = rules.irregular
        yield _other(
            "conehead",
            "Conehead",
            "brikwars.irregular.conehead",
            rows.conehead,
            blurb="A Normal Person with room for more brains",
        )
        yield _other(
            "blokhead",
            "Blokhead",
            "brikwars.irregular.blokhead",
            rows.blokhead,
            blurb="A Normal Person with a very thick skull",
            aliases=("blockhead",),
        )
        yield _other(
            "enormous-head",
            "Enormous-Head No-Limb Person",
            "brikwars.irregular.enormous-head",
            rows.enormous_head,
            blurb="Hard to hurt, and of no use whatever",
            aliases=("enormous-head no-limb people",),
            traits=(*_NORMAL, HANDLESS),
            hands=0,
        )
        yield _other(
            "large-stumpy",
            "Large Stumpy",
            "brikwars.irregular.large-stumpy",
            rows.large_stumpy,
            blurb="A sturdier sort of Normal Person",
            aliases=("large stumpies",),
        )
        yield _other(
            "teknik-giant",
            "Teknik Giant",
            "brikwars.irregular.teknik-giant",
            rows.teknik_giant,
            blurb="A Normal Person on very long legs",
            aliases=("technik giant",),
        )
        yield _other(
            "off-brand",
            "Off-Brand Person",
            "brikwars.irregular.off-brand",
            rows.off_brand,
            blurb="Worse in every way, but cheap",
            aliases=("off-brand people",),
        )


def _is_military(gear: Gear) -> bool:
    armed = is_weapon(gear) or isinstance(gear.row, WeaponRow)
    return armed and gear.use != "blow" and gear.group != "pistols" and gear.key != "rocks"


class Untrained(Trait):
    name = UNTRAINED
    rule = "brikwars.civilian.normal-weapons"
    rank = 60

    def amend(self, profile: Profile, mode: Mode) -> Mode | None:
        if mode.post:
            return None
        if mode.delivery == "blow" or mode.style == IMPROVISED:
            return mode
        hurled = mode.delivery == "throw" and mode.gear.use == "blow" and mode.item
        return None if hurled or _is_military(mode.gear) else mode

    def judge_outfit(self, rules: Rules, tl: int, outfit: "Outfit") -> Iterator[Refusal]:
        for gear in [each.gear for each in outfit.bought if _is_military(each.gear)]:
            advice = "give it a pistol, rocks or a close combat weapon instead"
            yield Refusal(self.rule, f"It could never work the {gear.name}: {advice}.")


class Belligerent(Trait):
    """Their usual arms are only suggestions (`brikwars.civilian.culture-weapons`)."""

    name = BELLIGERENT
    rule = "brikwars.civilian.cultures"
    rank = -2

    def adjust(self, profile: Profile) -> None:
        cultures = profile.rules.civilian.cultures
        culture = cultures[min(profile.tl, len(cultures) - 1)]
        profile.close_bonus += culture.close_bonus
        profile.power += culture.power

    def modifiers(self, battle: Battle, strike: Strike) -> Iterator[Modifier]:
        if strike.mode.gear.key == "spear" and battle.units[strike.attacker].tl == 0:
            rule = "brikwars.civilian.culture-weapons"
            yield Modifier(-battle.rules.skill.teklevel, "a Stone Age spear", rule)


class Handless(Trait):
    name = HANDLESS
    rule = "brikwars.weapon.hands"

    def forbids_order(self, battle: Battle, unit: str, order: Order) -> Refusal | None:
        handy = order.name in ("pick-up", "hand-over", "wield", "lift", "grab", "door", "hitch")
        return Refusal(self.rule, "It has no hands.") if handy else None

    def judge_outfit(self, rules: Rules, tl: int, outfit: "Outfit") -> Iterator[Refusal]:
        carried = [each.gear for each in outfit.bought if not each.gear.bound]
        for gear in [each for each in carried if each.key not in outfit.line.tack]:
            yield Refusal(outfit.line.rule, f"It has no use for gear: take away the {gear.name}.")
