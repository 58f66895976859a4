"""Small random changes to a force, made from a catalogue's offer. They need not be legal."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from msgspec.structs import replace

from wartable.forces.force import Force, Gear, Unit
from wartable.forces.offer import Offer, Part, UnitType


class Tinker:
    """The forces given to it are spelled as the offer spells them."""

    def __init__(self, offer: Offer) -> None:
        self._types = {kind.name: kind for kind in offer.types}
        self._single = offer.single_unit

    def changed(self, rng: Random, force: Force, spares: Sequence[Unit]) -> Force:
        """`spares` are whole units that may join the force."""
        units = list(force.units)
        old = units.pop(place := rng.randrange(len(units)))
        number = rng.choice((1, old.count, rng.randint(1, old.count)))
        edits = self._edits(rng, replace(old, count=number), [*spares, *force.units])
        units[place:place] = [replace(old, count=old.count - number), *rng.choice(edits)()]
        return with_units(force, units)

    def reduced(self, rng: Random, force: Force) -> Force:
        """With one unit or one piece of gear fewer."""
        units = list(force.units)
        old = units.pop(place := rng.randrange(len(units)))
        stripped = self._single or (old.gear and rng.random() < 0.5)
        units[place:place] = [replace(old, count=old.count - 1)]
        return with_units(force, units + [_less(rng, replace(old, count=1))] * bool(stripped))

    def _edits(
        self, rng: Random, unit: Unit, spares: Sequence[Unit]
    ) -> list[Callable[[], list[Unit]]]:
        """Each gives what takes the unit's place. One that is listed twice is twice as likely."""
        kind, spare = self._types.get(unit.type), replace(rng.choice(spares), count=1)
        edits: list[Callable[[], list[Unit]]] = [lambda: [self._retyped(rng, unit)]]
        if not self._single:
            edits += [lambda: [replace(spare, count=unit.count)], lambda: [unit, spare], list]
        if kind and kind.gear:
            edits += [lambda: [_more(rng, _less(rng, unit), kind)]] * 3
            edits += [lambda: [_more(rng, unit, kind)], lambda: [_less(rng, unit)]]
            edits += [lambda: [_refitted(rng, unit, kind)]]
        if kind and kind.traits:
            edits += [lambda: [_retrained(rng, unit, kind.traits)]] * 2
        return edits

    def _retyped(self, rng: Random, unit: Unit) -> Unit:
        kind = rng.choice([each for each in self._types.values() if each.fielded])
        sold = {part.name for part in kind.gear}
        gear = tuple(each for each in unit.gear if each.name in sold)
        return replace(kind.starter, count=unit.count, gear=gear or kind.starter.gear)


def with_units(force: Force, units: Sequence[Unit]) -> Force:
    """Like units become one entry, and lose the names that would keep them apart."""
    counts = Counter[Unit]()
    for unit in units:
        counts[replace(unit, name="", count=1, gear=_merged(unit.gear))] += unit.count
    return replace(force, units=tuple(replace(unit, count=n) for unit, n in counts.items() if n))


def likeness(force: Force) -> str:
    """The same for forces that list the same things in another order."""
    units = [
        replace(unit, traits=tuple(sorted(unit.traits)), gear=tuple(sorted(unit.gear, key=repr)))
        for unit in force.units
    ]
    return repr((sorted(map(repr, units)), force.spec))


def _merged(gear: Sequence[Gear]) -> tuple[Gear, ...]:
    """An entry with settings stays where it is, since it may be a step of the one before."""
    merged: list[Gear] = []
    for each in gear:
        same = [n for n, it in enumerate(merged) if replace(it, count=each.count) == each]
        if same and not each.spec:
            merged[same[0]] = replace(each, count=merged[same[0]].count + each.count)
        else:
            merged.append(each)
    return tuple(each for each in merged if each.count)


def _pick(rng: Random, unit: Unit, kind: UnitType) -> Gear:
    """Often more of what it has, since a good part tends to be good twice."""
    if unit.gear and rng.random() < 0.3:
        return replace(rng.choice(unit.gear), count=1)
    return Gear(rng.choice(kind.gear).name)


def _more(rng: Random, unit: Unit, kind: UnitType) -> Unit:
    return replace(unit, gear=(*unit.gear, _pick(rng, unit, kind)))


def _less(rng: Random, unit: Unit) -> Unit:
    if not (gear := list(unit.gear)):
        return unit
    place = rng.randrange(len(gear))
    gear[place] = replace(gear[place], count=gear[place].count - 1)
    return replace(unit, gear=_merged(gear))


def _refitted(rng: Random, unit: Unit, kind: UnitType) -> Unit:
    """All of one part give way to as many of another."""
    if gear := list(unit.gear):
        place = rng.randrange(len(gear))
        gear[place] = replace(_pick(rng, unit, kind), count=gear[place].count)
    return replace(unit, gear=tuple(gear))


def _retrained(rng: Random, unit: Unit, offered: Sequence[Part]) -> Unit:
    """Some groups each gain, lose or exchange a trait, as a perk comes and goes with a flaw."""
    traits, (lose, gain) = list(unit.traits), rng.choice(((1, 1), (0, 1), (1, 0)))
    groups = list(dict.fromkeys(part.group for part in offered))
    for group in rng.sample(groups, rng.randint(1, min(2, len(groups)))):
        names = [part.name for part in offered if part.group == group]
        if lose and (held := [each for each in traits if each in names]):
            traits.remove(rng.choice(held))
        traits += rng.sample(names, gain)
    return replace(unit, traits=tuple(traits))
