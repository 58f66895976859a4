"""Portals, illusions and the like: as they stand, and as an effect that is composed would be."""

from collections.abc import Iterable, Iterator

from wartable.games.brikwars.marvels import (
    creating,
    drifting,
    illusions,
    knowing,
    portals,
    telekinesis,
)
from wartable.games.brikwars.marvels.animating import Possessed
from wartable.games.brikwars.marvels.conjurings import ANCHOR, Form, form_of, members
from wartable.games.brikwars.marvels.teleporting import Teleport, destination
from wartable.games.brikwars.pieces import RADIUS, Feature, Thing, mark_of
from wartable.games.brikwars.powers.funding import DIE
from wartable.games.brikwars.powers.spells import Casting
from wartable.games.brikwars.presenter.figures import part
from wartable.games.brikwars.state import Battle
from wartable.scene import Group, Node, table
from wartable.tabletop import Point, ahead

PATCHES = (ANCHOR, knowing.EYE)
"""The kinds of thing that are drawn only here."""

_CAPTIONS: dict[Form, str] = {
    "walls": "Phantom walls",
    "unit": "Phantom's Area",
    "concealment": "Concealment",
}
_MEAN = (DIE + 1) / 2


def possessor(thing: Thing) -> str:
    """The unit that an animated object is the body of."""
    mark = mark_of(thing, Possessed.name)
    return mark.of if mark else ""


def marvel_nodes(battle: Battle) -> Iterator[Node]:
    """A belief has the anchor of an illusion only if its player knows what that is."""
    if not battle.rules.sp.enabled:
        return
    for name, mark in portals.mouths(battle):
        yield _mouth(battle.place(name), mark.amount)
        if name < mark.of:
            yield table.line((battle.place(name), battle.place(mark.of)), "marvel passage")
    for name, thing in battle.things.items():
        if thing.kind == knowing.EYE:
            yield table.ring(thing.at, thing.radius, "marvel sensed")
            yield part("eye", *thing.at, 1.6)
        elif thing.kind == ANCHOR and (caption := _CAPTIONS.get(form_of(battle, name))):
            yield table.ring(thing.at, thing.radius, "marvel illusory")
            yield table.label(ahead(thing.at, 90, thing.radius), caption, "odds spell", size=10)
            for piece in members(battle, name):
                wall = battle.terrain.get(piece)
                yield from _ghosts([wall]) if wall else [_aura(battle.place(piece))]
    for name in (*battle.units, *battle.things):
        if drifting.is_lifted(battle, name):
            at, (heading, speed) = battle.place(name), drifting.drift_of(battle, name).motion
            yield from (_aura(at), table.arrow(at, ahead(at, heading, speed), "motion"))


def planned_nodes(battle: Battle, casting: Casting) -> Iterator[Node]:
    """With average dice."""
    spell, radius = casting.spell, casting.area_dice * _MEAN
    at, target = battle.place(spell.target), spell.target
    match spell.kinds[0]:
        case creating.CreateBlox.name:
            yield from _ghosts(creating.planned(battle, spell, target, casting.bought[0]))
        case illusions.PhantomWalls.name:
            yield from _ghosts(illusions.planned(battle, spell, target, radius))
        case Teleport.name:
            to = battle.place(destination(battle, spell))
            yield from (table.line((at, to), "marvel passage"), _aura(to))
        case portals.OpenPortal.name:
            to = battle.place(destination(battle, spell))
            yield from (
                table.line((at, to), "marvel passage"),
                _mouth(at, radius),
                _mouth(to, radius),
            )
        case telekinesis.MoveObject.name if isinstance(target, str):
            heading, speed = telekinesis.expected_drift(battle, casting, target).motion
            yield table.arrow(at, ahead(at, heading, speed), "motion")


def _ghosts(walls: Iterable[Feature]) -> Iterator[Node]:
    return (table.outline(wall.outline, "marvel ghostly") for wall in walls)


def _aura(at: Point) -> Node:
    return table.ring(at, 1.6 * RADIUS, "marvel ghostly")


def _mouth(at: Point, radius: float) -> Node:
    return Group((part("vortex", size=round(2.2 * radius, 2), style="vortex"),), *at)
