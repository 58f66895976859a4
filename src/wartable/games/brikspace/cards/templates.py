"""A fleet's arcs, cones and blasts.

Distances run between the edges of bases (`brikspace.table.distance`), and a template is laid on a
centre, so each ring is wider by the base that it is meant for.
"""

from collections.abc import Iterator, Sequence

from wartable.cards import Fan
from wartable.forces import Unit
from wartable.games.brikspace.cards.ships import weapons_of
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.fleet.design import POD, Design
from wartable.games.brikspace.tables import Rules
from wartable.games.brikspace.traits.weapons import Weapon
from wartable.games.brikspace.words import inches, label

_PROTRACTOR = ((1.5, ""),)


def templates(rules: Rules, fleet: Sequence[Craft]) -> Iterator[Fan]:
    fitted = [(craft, *each) for craft in fleet for each in weapons_of(rules, craft)]
    spokes = {"dead ahead": rules.gunnery.fixed_forward, "a 180 turret": 90.0}
    if any(weapon.kind == "missile" for _, _, weapon in fitted):
        spokes["a launcher"] = rules.missile_use.arc / 2
    limits = ", ".join(f"{degrees:g}° for {what}" for what, degrees in spokes.items())
    use = f"Centre it on the firer. Each way: {limits}."
    yield Fan("Firing arcs", use, 360, _PROTRACTOR, tuple(spokes.values()))
    for weapon in dict.fromkeys(weapon for _, _, weapon in fitted):
        firers = [craft for craft, _, each in fitted if each == weapon]
        yield from _areas(rules, weapon, firers)


def _areas(rules: Rules, weapon: Weapon, firers: list[Craft]) -> Iterator[Fan]:
    name, cone = label(weapon.name), rules.blast.cone
    if weapon.kind == "torpedo":
        ring = ((weapon.blast + rules.table.base_radius.torpedo, inches(weapon.blast)),)
        if weapon.conical:
            yield Fan(name, "Put its point on the torpedo's centre, facing its way.", cone, ring)
        elif weapon.blast:
            use = "Centre it on the torpedo. It catches every base that it touches."
            yield Fan(f"Torpedo blast, {inches(weapon.blast)}", use, 360, ring)
    elif weapon.conical:
        rings = {weapon.range + it.radius: f"from a {it.type}" for it in firers}
        use = "Put its point on the firer's centre, and its middle on the target."
        yield Fan(name, use, cone, tuple(sorted(rings.items())))
    else:
        hulls = [Design.of(rules, Unit(each)).hull(rules) for each in (POD, *rules.classes)]
        blasts = [(weapon.blast_radius(hull), hull) for hull in hulls]
        rings = {far + hull.radius: label(hull.type) for far, hull in blasts if far}
        if rings:
            even = len({far for far, _ in blasts}) == 1
            use = "Centre it on the target, and use the ring of the target's class."
            title = f"Blast, {inches(weapon.blast)}" if even else name
            yield Fan(title, use, 360, tuple(sorted(rings.items())))
