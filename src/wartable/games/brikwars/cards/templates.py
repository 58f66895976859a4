"""An army's firing arcs and blasts."""

from collections.abc import Iterator

from wartable.cards import Fan
from wartable.games.brikwars.cards.attacks import is_listed, length
from wartable.games.brikwars.cards.parade import Parade
from wartable.games.brikwars.hazards.falloff import bands, explosive
from wartable.games.brikwars.strikes import Part

_ARC = ((2.5, ""),)


def explosions(parade: Parade) -> list[tuple[Part, ...]]:
    """The damage of all that it can fire, throw or plant which explodes."""
    found = [mode.parts for rank in parade.ranks for mode in filter(is_listed, rank.attacks)]
    found += [gear.parts for rank in parade.ranks for _, gear in rank.profile.items]
    return list(filter(explosive, found))


def templates(parade: Parade) -> Iterator[Fan]:
    rules = parade.battle.rules
    arcs = {rules.sight.field_of_fire: "Firing arc"}
    if any(mode.post for rank in parade.ranks for mode in rank.attacks):
        arcs.setdefault(rules.siege.arc, "Arc of a mounted weapon")
    for half, name in arcs.items():
        yield Fan(name, f"{half:g}° to either side of straight ahead.", 2 * half, _ARC, (0,))
    # Blasts that begin alike share a template: the largest has the rings of all the others.
    largest: dict[float, list[float]] = {}
    for parts in explosions(parade):
        radii = [band.reach for band in bands(rules.blast.falloff, parts)]
        largest[radii[0]] = max(largest.get(radii[0], []), radii, key=len)
    for first, radii in sorted(largest.items()):
        rings = tuple([(far, f"{length(far)}: {_loss(lost)}") for lost, far in enumerate(radii)])
        use = "Centre it on the point struck. A blast ends where its last d10 or d20 is lost."
        yield Fan("Blast" if first == rules.blast.falloff else "Altered blast", use, 360, rings)


def _loss(dice: int) -> str:
    return f"−{dice} {'die' if dice == 1 else 'dice'}" if dice else "full damage"
