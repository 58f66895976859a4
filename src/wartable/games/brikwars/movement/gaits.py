"""How a unit copes with the ground, and the gear that changes it (§ 2.4.2, 3.4)."""

from functools import lru_cache

from msgspec import Struct

from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import SMALL_ACTION
from wartable.games.brikwars.pieces import BRIK
from wartable.games.brikwars.profiles import Profile

MOBILITY = "brikwars.equipment.mobility"
WET = ("liquid", "swamp")


class Gait(Struct, frozen=True, cache_hash=True):
    """All that the price of a line over the ground depends on. Heights are in inches."""

    hop: float
    climb: float
    climb_cost: float
    jump_up: float
    jump_across: float
    stand: float
    """What it must pay to go on once it is down. A Stunned unit crawls instead."""
    inch_costs: tuple[tuple[str, float], ...]
    """By kind of ground. Where kinds overlap, the first counts."""
    clings: bool = False
    nimble: bool = False
    scales: float = 0


@lru_cache(maxsize=4096)
def gait_of(profile: Profile) -> Gait:
    table = profile.rules.move
    costs = dict.fromkeys(WET, 1 if profile.nimble else table.liquid) | dict(profile.inch_costs)
    return Gait(
        table.obstacles.hop * BRIK,
        table.obstacles.climb * BRIK,
        table.obstacles.cost,
        profile.allowance if profile.clings else table.jump.up,
        max(table.jump.across, profile.spring),
        0 if profile.stun else SMALL_ACTION,
        tuple(sorted(costs.items(), key=lambda each: -each[1])),
        profile.clings,
        profile.nimble,
        profile.scales,
    )


class Mobility(Trait):
    name = "mobility"
    rule = MOBILITY
    gear = ("jetpack", "skis", "flippers")

    def adjust(self, profile: Profile) -> None:
        worn = {gear.key for _, gear in profile.having(*self.gear) if profile.understands(gear)}
        if "jetpack" in worn:
            profile.doubled = True
        elif "skis" in worn:
            profile.inch_costs += (("snow", 0.5),)
        if "flippers" in worn:
            profile.inch_costs += (("liquid", 1),)
