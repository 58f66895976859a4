"""Where the next SP of an effect can go, and where it obviously should (`brikwars.sp.commit`)."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from wartable.games.brikwars.powers.kinds import kinds_of
from wartable.games.brikwars.powers.spells import Casting
from wartable.games.brikwars.state import Battle


class Slot(NamedTuple):
    aspect: Literal["range", "area", "duration", "kind"]
    place: int = 0
    """Of the end or of the kind."""


def price_of(battle: Battle, casting: Casting, slot: Slot) -> int:
    spell = casting.spell
    return kinds_of(spell)[slot.place].price(battle, spell) if slot.aspect == "kind" else 1


def open_slots(battle: Battle, casting: Casting) -> list[Slot]:
    return [it for it in _slots(battle, casting) if price_of(battle, casting, it) <= casting.left]


def owed(casting: Casting) -> Slot | None:
    """The first die of an Area or a Duration that was declared."""
    if casting.left and casting.spell.area and not casting.area_dice:
        return Slot("area")
    if casting.left and casting.spell.duration and not casting.duration_dice:
        return Slot("duration")
    return None


def advised(battle: Battle, casting: Casting) -> Slot | None:
    """Range until it reaches; Area and Duration as planned; then the kinds, evenly.

    Dice beyond the first of the Area and the Duration give way to the least that the kinds need.
    """
    spell, slots = casting.spell, open_slots(battle, casting)
    if slot := next((it for it in slots if it.aspect == "range"), None) or owed(casting):
        return slot
    lacking = [
        max(0, kind.least(battle, spell) - units) * kind.price(battle, spell)
        for kind, units in zip(kinds_of(spell), casting.bought, strict=True)
    ]
    if casting.left > sum(lacking):
        if casting.area_dice < spell.area:
            return Slot("area")
        if casting.duration_dice < spell.duration:
            return Slot("duration")
    kinds = [slot for slot in slots if slot.aspect == "kind"]
    short = [slot for slot in kinds if lacking[slot.place]]
    return short[0] if short else min(kinds, key=lambda it: casting.bought[it.place], default=None)


def assigned(battle: Battle, casting: Casting, slot: Slot, face: float = 1) -> Casting:
    """After one more purchase. `face` is what its die showed, if one is rolled for it."""
    casting = replace(casting, left=casting.left - price_of(battle, casting, slot))
    match slot.aspect:
        case "range":
            reach = [far + face * (n == slot.place) for n, far in enumerate(casting.reach)]
            return replace(casting, reach=tuple(reach))
        case "area":
            return replace(
                casting, area_dice=casting.area_dice + 1, radius=casting.radius + int(face)
            )
        case "duration":
            return replace(
                casting, duration_dice=casting.duration_dice + 1, lasts=casting.lasts + int(face)
            )
    bought = [units + (n == slot.place) for n, units in enumerate(casting.bought)]
    return replace(casting, bought=tuple(bought))


def _slots(battle: Battle, casting: Casting) -> Iterator[Slot]:
    spell = casting.spell
    yield from (Slot("range", end) for end in range(len(casting.gaps)) if not casting.reaches(end))
    yield from [Slot("area")] * bool(spell.area) + [Slot("duration")] * spell.enduring
    for place, kind in enumerate(kinds_of(spell)):
        if (most := kind.most(battle, spell)) is None or casting.bought[place] < most:
            yield Slot("kind", place)
