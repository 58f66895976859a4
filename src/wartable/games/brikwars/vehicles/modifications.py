"""Performance Improvements, Disimprovements and custom modifications (§ 4.1.3)."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from wartable.games.brikwars.armory import Gear, component
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Item
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.rows import Row
from wartable.games.brikwars.tables import Rules

RULE = "brikwars.vehicle.improvements"
GROUP = "modification"
CUSTOM = "custom-modification"
LUXURY, PREVIOUSLY_OWNED, LIGHT_ARMOR = "luxury-edition", "previously-owned", "light-armor"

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
        for row in filter(None, [rows.get(gear.key) for _, gear in profile.having(GROUP)]):
            if profile.armor:
                profile.armor = _plated(profile.armor, row.armor_dice)
            if drive:
                drive.speed_times *= row.speed
                drive.quickness *= row.acceleration
                drive.turn_rate *= row.turn_rate
                drive.piloting += row.piloting
                drive.rough_times *= row.rough
                hauling = math.floor(drive.hauling * row.hauling)
                # Capacity is in proportion to Power, and like it is a whole number.
                drive.capacity = math.floor(drive.capacity * row.hauling)
                drive.hauling = max(min(1, drive.hauling), hauling)


def _plated(armor: Rating, d10s: int) -> Rating:
    others = Rating(tuple([faces for faces in armor.dice if faces != 10]), armor.bonus)
    return others + Rating((10,) * max(0, armor.dice.count(10) + d10s))
