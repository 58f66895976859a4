"""A robot's propulsion systems and JumpJets as components, with their prices (§ RV.2)."""

import math
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wartable.games.brikwars.armory import Gear, component
from wartable.games.brikwars.designs import Chassis
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Item
from wartable.games.brikwars.robots.limbs import figure, power_of
from wartable.games.brikwars.rows import Row
from wartable.games.brikwars.tables import Rules

RULE = "brikwars.robot.propulsion"
TABLES = "brikwars.robot.propulsion-tables"
WHEELS = "brikwars.robot.wheel-height"
LEG_SPEED = "brikwars.robot.leg-speed"
JUMP_JETS = "brikwars.robot.jump-jets"

GROUP = "propulsion"
LEGS = "legs"
"""All its Limbs together, as one system. Its `power` is theirs before any damage."""
JETS = "jump-jets"
"""They are `held` while they are lit."""
POINTINGS = ("forward", "back", "up")
"""The change `thrust` of JumpJets is a place in this list."""

MEDIA: dict[str, Chassis] = {
    "ground-propulsion": "ground",
    "treaded-propulsion": "treaded",
    "boat-propulsion": "boat",
    "train-propulsion": "train",
    "submarine-propulsion": "submarine",
    "flyer-propulsion": "flyer",
    "hover-propulsion": "hover",
    LEGS: "treaded",
}
ROLLING = ("ground-propulsion", "treaded-propulsion")
"""These pay for their `height`."""


def systems(gear: Sequence[Item]) -> list[Item]:
    return [item for item in gear if item.kind in MEDIA]


def in_use(gear: Sequence[Item]) -> Item | None:
    return next((item for item in systems(gear) if item.held), None)


def system_price(rules: Rules, item: Item) -> int:
    if item.kind == JETS:
        return rules.robot.jump_jets.cp * power_of(item)
    if item.kind == LEGS:
        return 0
    row = rules.robot.propulsion_tables[MEDIA[item.kind]]
    tall = figure(item, "height") // rules.robot.wheel_height
    return row.cp + math.ceil(row.cp_per_power * power_of(item)) + tall


class Systems(Trait):
    name = "robot-systems"
    rule = RULE
    gear = (*MEDIA, JETS)

    def components(self, rules: Rules) -> Iterator[Gear]:
        for key in self.gear:
            row = Row(tl=0, cp=system_price(rules, Item(0, key)))
            if key == JETS:
                yield component(key, "JumpJets", JETS, JUMP_JETS, row)
            else:
                name = key.replace("-", " ").title()
                yield component(key, name, GROUP, LEG_SPEED if key == LEGS else TABLES, row)

    def refit(self, rules: Rules, item: Item, gear: Gear) -> Gear:
        return replace(gear, cp=system_price(rules, item))
