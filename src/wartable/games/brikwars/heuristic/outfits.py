"""What a minifig had best hold, and what one more item would be worth to it."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from msgspec.structs import replace

from wartable.games.brikwars.heuristic.weapons import arms_of, equipped, menace, potency, typical
from wartable.games.brikwars.pieces import Item
from wartable.games.brikwars.profiles import Profile, unit_profile
from wartable.games.brikwars.ranged.bazooka import fits

_ARMOR_WORTH = 0.04
"""Of each point, in kills a turn."""
_MOST_KINDS = 6
"""Of item, so that a pack rat does not take all day to choose."""

Grip = tuple[int, ...]
"""The places in `Profile.items` of what is held."""


@lru_cache(maxsize=4096)
def grips(kind: Profile) -> tuple[tuple[Grip, Profile], ...]:
    """Each sensible way to fill its hands, with its figures once that is loaded."""
    places: dict[tuple[str, int], int] = {}
    for place, (_, gear) in sorted(enumerate(kind.items), key=lambda each: -each[1][1].cp):
        if gear.hands and len(places) < _MOST_KINDS:
            places.setdefault((gear.key, (gear.key, 0) in places), place)
    # A Crossbow needs the other hand for reloading.
    light = [
        n for (key, _), n in places.items() if kind.items[n][1].hands == 1 and key != "crossbow"
    ]
    choices = [(), *[(place,) for place in places.values()], *combinations(light, 2)]
    return tuple([(grip, holding(kind, grip)) for grip in choices])


def holding(kind: Profile, grip: Grip) -> Profile:
    shells = [item for item, gear in kind.items if fits(gear)]
    gear = [
        replace(item, held=place in grip, marks=(), contents=item.contents or _round(item, shells))
        for place, (item, _) in enumerate(kind.items)
    ]
    return equipped(kind, tuple(gear))


def _round(item: Item, shells: list[Item]) -> tuple[Item, ...]:
    return tuple(shells[:1]) if item.kind == "bazooka" else ()


def readiness(kind: Profile, foe: Profile, gap: float) -> float:
    """How well what it holds suits an enemy so far away, in kills a turn."""
    uses = []
    for power, reach in menace(kind, foe):
        turns = max(0, gap - reach - max(0, kind.allowance - 1)) / max(1, kind.allowance)
        uses.append(power / (1 + 2 * turns + (turns > 0)))
    first, second, *_ = [*sorted(uses, reverse=True), 0, 0]
    return first + 0.1 * second + _ARMOR_WORTH * kind.armor_bonus.points


@lru_cache(maxsize=8192)
def might(kind: Profile) -> float:
    """Its worth in a fight with a bare Trooper, holding the best that it has."""
    return max(_uses(kind))


def _uses(kind: Profile) -> Iterator[float]:
    trooper = unit_profile(kind.rules, "trooper", 5, (), (), 0)
    for _, held in grips(kind):
        powers = [
            potency(held, number, trooper, 0) * (1 + arm.reach / 10) / (3 if arm.price else 1)
            for number, arm in enumerate(arms_of(held))
        ]
        pace = 0.01 * held.allowance
        yield max(powers, default=0) + _ARMOR_WORTH * held.armor_bonus.points + pace


def benefit(profile: Profile, item: Item) -> float:
    """What an item would add to a minifig's `might`."""
    kind = typical(profile)
    gear = *[each for each, _ in kind.items], replace(item, id=len(kind.items) + 1, held=False)
    return might(equipped(kind, gear)) - might(kind)


def is_unarmed(kind: Profile) -> bool:
    return not any(gear.use or gear.key == "bazooka" for _, gear in kind.items)
