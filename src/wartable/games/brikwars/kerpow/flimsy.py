"""Sails, canvas and glass, which attacks may pass straight through (§ 4.3).

A design flags them with a component. Canvas or glass then makes up all of its cabin.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.games.brikwars.armory import Gear, component
from wartable.games.brikwars.belongings import item_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.states import works
from wartable.games.brikwars.pieces import Item
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Modifier, Part, Strike
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles.parts import SAILS

FLIMSY, GLAZING = "brikwars.ker-pow.flimsy", "brikwars.ker-pow.glass"
CANVAS, GLASS = "canvas-cover", "glass-cabin"
GROUP = "cabin"

_BULLETPROOF = 4
"""The TekLevel from which military glass is. From the next, all glass is."""


def glass_is_strong(tl: int, *, military: bool) -> bool:
    return tl > _BULLETPROOF or (tl == _BULLETPROOF and military)


def _weak_glass(profile: Profile) -> bool:
    return not glass_is_strong(profile.tl, military=not profile.civilian)


def is_flimsy(battle: Battle, machine: str, item: Item) -> bool:
    return item.kind in (SAILS, CANVAS) or (
        item.kind == GLASS and _weak_glass(battle.profile(machine))
    )


def burns(parts: tuple[Part, ...]) -> bool:
    return any(part.kind == "fire" for part in parts)


class Cabin(Trait):
    name = "flimsy-cabin"
    rule = FLIMSY
    rank = 31
    gear = (GROUP, SAILS)

    def components(self, rules: Rules) -> Iterator[Gear]:
        yield component(CANVAS, "Canvas Cover", GROUP, FLIMSY)
        yield component(GLASS, "Glass Cabin", GROUP, GLAZING)

    def adjust(self, profile: Profile) -> None:
        broken = any(not works(item) for item, _ in profile.having(GLASS))
        if profile.having(CANVAS) or broken or (profile.having(GLASS) and _weak_glass(profile)):
            profile.berths = tuple([replace(each, shelter="open") for each in profile.berths])

    def armor_modifiers(self, battle: Battle, harm: Harm) -> Iterator[Modifier]:
        item = item_of(battle, harm.target, harm.spot.item) if harm.spot else None
        armor = battle.profile(harm.target).armor
        if item and armor and is_flimsy(battle, harm.target, item):
            yield Modifier(-armor.best, "flimsy", FLIMSY)


class Glimpses(Trait):
    """Canvas hides without shielding, and strong glass shields without hiding."""

    name = "glimpses"
    rule = GLAZING
    universal = True
    theme = "machines"

    def modifiers(self, battle: Battle, strike: Strike) -> Iterator[Modifier]:
        machine, hidden = battle.carrier(strike.target), battle.rules.cover.hidden
        if machine not in battle.things or machine == battle.carrier(strike.attacker):
            return
        cabin = {item.kind for item, _ in battle.profile(machine).having(GROUP) if works(item)}
        if CANVAS in cabin and not strike.layers and strike.mode.delivery != "blow":
            yield Modifier(hidden, "hidden by canvas", FLIMSY)
        elif GLASS in cabin and strike.layers == (machine,):
            yield Modifier(-hidden, "in plain view through glass", GLAZING)
