"""Loose objects, remains, craters and fires."""

import math
from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from wartable.games.brikwars.pieces import UNCONSCIOUS, Feature, Thing, mark_of
from wartable.games.brikwars.presenter.components import loose
from wartable.games.brikwars.presenter.figures import head, livery, look_of, part, picture_of
from wartable.games.brikwars.presenter.hulls import silhouette
from wartable.games.brikwars.presenter.machines import machine_nodes
from wartable.games.brikwars.presenter.snares import PICTURED
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.tables import Rules
from wartable.scene import Disc, Group, Node, table
from wartable.tabletop import ahead, shifted

_PICTURES = {
    **{kind: kind for kind in ("corpse", "rubble", "crater", "fire", "puddle", "charge")},
    **{kind: kind for kind in ("blok", "crate", "barrel", "boulder", "tree", "bush")},
    **{kind: kind for kind in ("sickbed", "prefab-part", "telegraph-post", "lava-pool")},
    **{kind: kind for kind in PICTURED},
    **{kind: kind for kind in ("extinguisher", "portal")},
    "fuel-barrel": "barrel",
    "wreck": "rubble",
    "cannon": "field-gun",
}
_SHEET = 2.5
"""A thing's sprite is this many times its radius across."""

_PATIENTS = ("fallen", "saved", "stable-patient")
"""The marks of a corpse that a Medik may yet save, or has."""

_LEAST_RADIUS = 0.4
_LEAST_RADII = {"sickbed": 0.62, "prefab-part": 0.55, "telegraph-post": 0.6}
_MOST_FLAMES = 40
_GOLDEN_ANGLE = 137.5
_SCATTERED = ("corpse", "rubble", "crater")


@lru_cache(maxsize=2048)
def thing_nodes(rules: Rules, thing: Thing, area: Feature | None = None) -> tuple[Node, ...]:
    """About the origin. A kind with no picture is a Blok, or a stain if it is only a patch."""
    if area:
        return tuple(_spreading(thing, area))
    if thing.item and thing.item.kind in PICTURED:
        thing = replace(thing, kind=thing.item.kind, item=None)
    radius = max(thing.radius, _LEAST_RADII.get(thing.kind, _LEAST_RADIUS))
    angle = round(sum(thing.at) * 731) % 360
    picture = _PICTURES.get(thing.kind, "blok" if thing.tangible else "puddle")
    nodes: list[Node] = [Disc(0, 0, round(radius + 0.12, 2), style="halo")] * thing.tangible
    if thing.was and mark_of(thing, "abed"):
        return *nodes, Group(head(rules, replace(thing.was, stun=UNCONSCIOUS)), y=0.4)
    if (was := thing.wreck_of) and was.design:
        husk = silhouette(was.design, "scar"), *machine_nodes(rules, was.design, was.gear)
        nodes.append(Group(husk, angle=round(was.facing + 9), style="machine husk overlay"))
    if thing.kind == "home":
        return (Disc(0, 0, thing.radius, style="range home overlay"),)
    if thing.item and (component := loose(rules, gear_of(rules, thing.item))):
        nodes.append(Group(tuple(component), angle=angle, style="machine unowned"))
    elif thing.item and thing.kind not in _PICTURES:
        gear = part(picture_of(gear_of(rules, thing.item)), -0.32, 0, 2)
        nodes.append(Group((gear,), angle=angle))
    elif thing.was and (remains := look_of(rules, thing.was).remains):
        nodes.append(part(remains))
    else:
        sprite = part(picture, size=round(radius * _SHEET, 2), style=picture)
        nodes.append(Group((sprite,), angle=angle * (thing.kind in _SCATTERED)))
    if mark_of(thing, "burning") or (thing.item and mark_of(thing.item, "burning")):
        nodes.append(part("flames", size=max(2.5, radius * 3), style="flames"))
    elif thing.kind == "puddle":
        nodes.append(part("flames", 0, radius / 3, max(2.5, radius * 3), "flames"))
    if any(mark.trait in _PATIENTS for mark in thing.marks):
        nodes.append(part("patient", 0.5, -0.45, 0.55))
    if timer := mark_of(thing, "timer"):
        nodes.append(table.label((0, -radius), f"⏱ {timer.turns}", "danger", below=-10))
    return tuple(nodes)


def thing_style(thing: Thing) -> str:
    style = f"thing is-{thing.kind}" if thing.kind in _PICTURES else "thing"
    return f"{style} {livery(thing.was)}" if thing.was else style


def _spreading(fire: Thing, area: Feature) -> Iterator[Node]:
    """Flames in a sunflower's spiral, wherever the fire's circle lies on its terrain."""
    pitch = max(0.7, fire.radius / math.sqrt(_MOST_FLAMES))
    spots = (
        ahead((0, 0), n * _GOLDEN_ANGLE, pitch * math.sqrt(n))
        for n in range(int((fire.radius / pitch) ** 2) + 1)
    )
    for x, y in sorted(spots, key=lambda spot: spot[1]):
        if x == y == 0 or area.outline.holds(shifted(fire.at, (x, y))):
            yield part("fire", x, y, round(pitch * _SHEET, 2), "fire")
