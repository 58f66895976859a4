"""Performance Improvements, Disimprovements and custom modifications (§ 4.1.3)."""

import math
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from wartable.games.brikwars.armory import Gear, component
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.performance import Drive
from wartable.games.brikwars.pieces import Item
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.rows import Row
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles.sizes import capacity_of

RULE = "brikwars.vehicle.improvements"
GROUP = "modification"
CUSTOM = "custom-modification"
LUXURY, PREVIOUSLY_OWNED, LIGHT_ARMOR = "luxury-edition", "previously-owned", "light-armor"
UNSEEN = "unseen"
"""The mark of a Disimprovement that opponents do not know of yet."""

PAIRS = (
    ("increased-top-speed", "decreased-top-speed", "brikwars.vehicle.speed-modification"),
    ("improved-handling", "decreased-handling", "brikwars.vehicle.handling"),
    ("improved-acceleration", "decreased-acceleration", "brikwars.vehicle.speed-modification"),
    ("high-torque", "low-torque", "brikwars.vehicle.torque"),
    ("heavy-armor", LIGHT_ARMOR, "brikwars.vehicle.armor-modification"),
    (LUXURY, PREVIOUSLY_OWNED, "brikwars.vehicle.previously-owned"),
)
"""Each Improvement, its opposite, and their rule."""
IMPROVEMENTS = tuple([better for better, _, _ in PAIRS])
DISIMPROVEMENTS = tuple([worse for _, worse, _ in PAIRS])


class Modifications(Trait):
    name = "modifications"
    rule = RULE
    rank = 10
    gear = (GROUP,)

    def components(self, rules: Rules) -> Iterator[Gear]:
        for *keys, rule in PAIRS:
            for key in keys:
                row = Row(tl=0, cp=0, mp=rules.vehicle.improvements.kinds[key].mp)
                name = key.replace("-", " ").title()
                yield component(key, name, GROUP, RULE if key == LUXURY else rule, row)
        yield component(CUSTOM, "Custom Modification", GROUP, "brikwars.vehicle.custom")

    def refit(self, rules: Rules, item: Item, gear: Gear) -> Gear:
        agreed = dict(item.changes) if item.kind == CUSTOM else {}
        cp, mp, needs = (agreed.get(key, 0) for key in ("price", "penalty", "power"))
        return replace(gear, cp=cp, mp=mp, needs=needs) if agreed else gear

    def adjust(self, profile: Profile) -> None:
        drive, rows = profile.drive, profile.rules.vehicle.improvements.kinds
        kinds = [gear.key for _, gear in profile.having(GROUP) if gear.key in rows]
        if profile.armor:
            profile.armor = modified_armor(profile.rules, profile.armor, kinds)
        if drive is None:
            return
        for row in map(rows.__getitem__, kinds):
            drive.speed_times *= row.speed
            drive.quickness *= row.acceleration
            drive.turn_rate *= row.turn_rate
            drive.piloting += row.piloting
            drive.rough_times *= row.rough
            if row.hauling != 1 and drive.hauling:
                _regear(profile, drive, row.hauling)


def modified_armor(rules: Rules, armor: Rating, kinds: Iterable[str]) -> Rating:
    """With the components of these keys."""
    rows = rules.vehicle.improvements.kinds
    d10s = armor.dice.count(10) + sum([rows[key].armor_dice for key in kinds if key in rows])
    others = Rating(tuple([faces for faces in armor.dice if faces != 10]), armor.bonus)
    return others + Rating((10,) * max(0, d10s))


def _regear(profile: Profile, drive: Drive, factor: float) -> None:
    """Cargo Capacity follows the changed Power. A group of passengers is never less than one."""
    design, power = profile.design, math.floor(drive.hauling * factor)
    if design is None or design.chassis == "robot" or not profile.power:
        drive.capacity = math.floor(drive.capacity * factor)
    else:
        drive.capacity = capacity_of(profile.rules, design.chassis, power)
    drive.hauling = max(1, power)
