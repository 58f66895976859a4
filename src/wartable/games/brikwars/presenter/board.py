"""The table, from the baseplate up to the card."""

from collections.abc import Iterator

from wartable.games.brikwars.army.zones import zones_of
from wartable.games.brikwars.melee.grips import GRIP
from wartable.games.brikwars.pieces import Feature, Thing, Unit, mark_of
from wartable.games.brikwars.presenter import card, figures, objects, terrain, wording
from wartable.games.brikwars.presenter.frame import frame
from wartable.games.brikwars.presenter.moves import trail
from wartable.games.brikwars.presenter.sketch import Sketch
from wartable.games.brikwars.presenter.topics import sketch_decision
from wartable.games.brikwars.state import Battle
from wartable.scene import Group, Hotspot, Measured, Node, Path, Scene, Shape, Viewpoint, table
from wartable.scene.framing import signpost
from wartable.tabletop import ahead

_PICTURED = ("burning", "entangled", "flight-potion", "squad")
"""Marks that need no badge."""

_TETHERS = (GRIP, "anchored", "locked")
_MOST_TAGGED: dict[Shape, int] = {"wide": 30, "tall": 10}
"""With more units than this, their ids would hide them."""

_POINTER = Path("M0 -2L-8 -14H8Z", style="pointer")
_ALOFT = 0.05
_OVERHEAD = 1.6


def board(battle: Battle, viewpoint: Viewpoint) -> Scene:
    """The focus is a piece's id."""
    focus = viewpoint.focus or ""
    sketch = Sketch(battle, viewpoint.shape, focus if battle.has(focus) else "")
    sketch_decision(sketch, viewpoint)
    if sketch.focus:
        _inspect(sketch)
    width, depth = battle.table.right, battle.table.bottom
    framed = frame(battle, viewpoint.seat, viewpoint.shape)
    zones = (table.outline(zone, f"zone seat-{seat}") for seat, zone in zones_of(battle).items())
    # Layers, so that a node keeps its place in the tree while it is being dragged.
    layers = (
        Group(terrain.baseplate(width, depth), style="underlay"),
        Group(tuple(_terrain(sketch))),
        Group(tuple(_things(sketch, upright=False))),
        Group((*zones, *sketch.below, *_bonds(battle)), style="underlay"),
        Group(tuple(sorted((*_things(sketch, upright=True), *_units(sketch)), key=_southward))),
        Group(tuple(sketch.above)),
        Group((*_notes(sketch), *_signposts(battle, framed)), style="overlay"),
    )
    measured = Measured(
        framed,
        sketch.tap,
        dock=(card.dock(sketch),),
        dock_room=card.ROOM[viewpoint.shape],
        box=sketch.box,
        spotlight=tuple(sketch.spotlight),
    )
    return Scene(width, depth, layers, measured)


def _inspect(sketch: Sketch) -> None:
    """A unit that is looked at shows its field of fire."""
    battle, name = sketch.battle, sketch.focus
    sketch.styles.setdefault(name, "active")
    unit = battle.units.get(name)
    if unit and (salvo := next(iter(battle.profile(name).salvos.values()), None)):
        arc, style = 2 * battle.rules.sight.field_of_fire, f"arc {figures.livery(unit)}"
        sketch.below.append(table.sector(unit.at, unit.facing, arc, salvo.reach + 0.5, style))


def _southward(group: Group) -> float:
    return group.y


def _terrain(sketch: Sketch) -> Iterator[Node]:
    """From the lowest up. All the sides of one height go under its tops, so walls have no seams."""
    levels: dict[tuple[float, bool], list[tuple[str, Feature]]] = {}
    for name, feature in sketch.battle.terrain.items():
        if not mark_of(feature, "zone") and feature.role not in ("room", "doorway"):
            level = feature.height, not terrain.sloping(feature)
            levels.setdefault(level, []).append((name, feature))
    for level, features in sorted(levels.items()):
        if level[0]:
            yield Group(tuple([terrain.sides(each) for _, each in features]), style="underlay")
        for name, feature in features:
            look = "sloping" if terrain.sloping(feature) else "" if feature.height else "flat"
            yield Group(
                terrain.top(feature),
                id=name,
                style=_style("feature", terrain.material(feature), look, sketch.styles.get(name)),
                tooltip=wording.summary(sketch.battle, name),
                hotspot=sketch.hotspots.get(name),
            )


def _things(sketch: Sketch, *, upright: bool) -> Iterator[Group]:
    """What is upright, or aloft, stands among the minifigs. The rest lies under them."""
    battle = sketch.battle
    things = [
        each
        for each in battle.things.items()
        if _upright(each[1]) == upright and each[1].kind != "building"
    ]
    for name, thing in sorted(things, key=lambda each: (each[1].tangible, not each[1].was)):
        nodes = objects.thing_nodes(battle.rules, thing, _area_of(battle, thing))
        yield Group(
            (Group(nodes, y=-_OVERHEAD),) if mark_of(thing, "carried") else nodes,
            *thing.at,
            id=name,
            style=_style(objects.thing_style(thing), sketch.styles.get(name)),
            tooltip=wording.summary(battle, name),
            hotspot=sketch.hotspots.get(name),
        )


def _upright(thing: Thing) -> bool:
    return thing.blocks or bool(mark_of(thing, "carried"))


def _area_of(battle: Battle, thing: Thing) -> Feature | None:
    """The terrain that a fire is spreading over."""
    mark = mark_of(thing, "burning")
    return battle.terrain.get(mark.of) if mark else None


def _units(sketch: Sketch) -> Iterator[Group]:
    """A unit that offers nothing else shows its card when it is tapped."""
    battle = sketch.battle
    for name, unit in (battle.units | sketch.turned).items():
        stage = wording.progress(battle, name)
        lift = unit.z - battle.land.surface(unit.at, under=unit.z) if unit.z > _ALOFT else 0
        hotspot = sketch.hotspots.get(name) or Hotspot(
            wording.summary(battle, name), focus="" if name == sketch.focus else name
        )
        badges = tuple(_badges(battle, unit, stage))
        tag = name if len(battle.units) <= _MOST_TAGGED[sketch.shape] else ""
        yield Group(
            (figures.figure(battle.rules, unit, sketch.shape, badges, max(0, lift), tag),),
            *unit.at,
            id=name,
            style=_style("fig", figures.livery(unit), stage, sketch.styles.get(name)),
            hotspot=hotspot,
            handle=name if name in sketch.handles else "",
        )


def _badges(battle: Battle, unit: Unit, stage: str) -> Iterator[str]:
    if stage in ("moved", "done"):
        yield stage
    if unit.marks:
        others = tuple([each for each in unit.marks if each.trait not in (*_PICTURED, "bleeding")])
        yield from ["bleeding"] * bool(mark_of(unit, "bleeding"))
        yield from ["marked"] * bool(wording.captions(battle, others))


def _bonds(battle: Battle) -> Iterator[Node]:
    if battle.declared:
        yield trail(battle.declared)
    for thing in battle.things.values():
        if motion := mark_of(thing, "coasting"):
            yield table.arrow(thing.at, ahead(thing.at, motion.turns, motion.amount), "motion")
    for unit in battle.units.values():
        for mark in unit.marks:
            if mark.of and battle.has(mark.of) and mark.trait in (*_TETHERS, "aiming"):
                style = "tether" if mark.trait in _TETHERS else "threat"
                yield table.line((unit.at, battle.place(mark.of)), style)


def _notes(sketch: Sketch) -> Iterator[Node]:
    """The longest last, so that nothing covers the words on what is aimed at."""
    battle = sketch.battle
    if sketch.in_hand and "leaving" not in sketch.styles[sketch.in_hand]:
        yield figures.over_head(battle.place(sketch.in_hand), sketch.shape, (_POINTER,), "in-hand")
    for name, notes in sorted(sketch.notes.items(), key=lambda each: len(str(each[1]))):
        labels = [table.label((0, -9 - 18 * n), *each, size=11) for n, each in enumerate(notes)]
        yield figures.over_head(battle.place(name), sketch.shape, labels)


def _signposts(battle: Battle, framed: table.Frame) -> Iterator[Group]:
    for seat, name in enumerate(battle.names):
        places = [unit.at for unit in battle.units.values() if unit.seat == seat]
        yield from signpost(framed, places, name, f"seat-{seat}")


def _style(*names: str | None) -> str:
    return " ".join(filter(None, names))
