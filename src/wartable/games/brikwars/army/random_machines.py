"""Machines and buildings for a random army, each with a crew."""

from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from wartable import forces
from wartable.games.brikwars.army.entries import entry_of
from wartable.games.brikwars.army.kinds import Build, kinds
from wartable.games.brikwars.army.trials import trial_of
from wartable.games.brikwars.tables import Rules

_TRIES = 6


def random_machine(
    rng: Random,
    rules: Rules,
    tl: int,
    budget: float,
    minifig: Callable[[int], forces.Unit],
    barred: frozenset[str],
) -> forces.Unit | None:
    """A legal entry within the budget; None if it finds none. `minifig` draws its crew by place."""
    sold = [kind for kind in kinds() if kind.noun not in barred]
    kind = rng.choices(sold, [each.rarity for each in sold])[0]
    for _ in range(_TRIES):
        if (unit := kind.draw(rng, rules, tl)) is None:
            continue
        build = entry_of(rules, tl, unit).bought
        assert isinstance(build, Build)
        if build.faults or any(item.kind in barred for item in build.gear):
            continue
        places = len(build.design.berths) if build.design else int(kind.crewed)
        crew = [minifig(place) for place in range(rng.randint(min(1, places), min(2, places)))]
        unit = replace(unit, carries=(*unit.carries, *crew))
        entry = entry_of(rules, tl, unit)
        if entry.cp <= budget and not trial_of(rules, tl, entry).faults:
            return unit
    return None
