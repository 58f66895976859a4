"""The table, from the baseplate up to the card."""

from collections.abc import Iterator
from functools import partial

from wartable.games.brikwars.army.zones import zones_of
from wartable.games.brikwars.buildings.structure import BUILDING, building_of
from wartable.games.brikwars.buildings.structure import buildings as buildings_in
from wartable.games.brikwars.civilizations.setvia.lava import is_volcanic_world
from wartable.games.brikwars.field.land import level_of
from wartable.games.brikwars.hiding.describing import is_unseen
from wartable.games.brikwars.melee.grips import GRIP
from wartable.games.brikwars.organization.messengers import POST
from wartable.games.brikwars.organization.signals import far_ends
from wartable.games.brikwars.pieces import ABOARD, NOBODY, TOWING, Feature, Thing, mark_of
from wartable.games.brikwars.presenter import (
    attacks,
    badges,
    buildings,
    captions,
    card,
    dashboard,
    figures,
    fleet,
    objects,
    snares,
    squads,
    terrain,
    wording,
)
from wartable.games.brikwars.presenter.buildings import Stories
from wartable.games.brikwars.presenter.contracts import contract_nodes
from wartable.games.brikwars.presenter.frame import frame
from wartable.games.brikwars.presenter.marvels import PATCHES, marvel_nodes, possessor
from wartable.games.brikwars.presenter.missions import mission_nodes
from wartable.games.brikwars.presenter.moves import trail
from wartable.games.brikwars.presenter.sketch import Sketch
from wartable.games.brikwars.presenter.topics import sketch_decision
from wartable.games.brikwars.state import Battle
from wartable.scene import (
    Disc,
    Group,
    Hotspot,
    Measured,
    Node,
    Path,
    Scene,
    Shape,
    Viewpoint,
    table,
)
from wartable.scene.framing import signpost
from wartable.tabletop import ahead

_TETHERS = (GRIP, "anchored", "locked", "harnessed")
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
    aims = *contract_nodes(battle), *mission_nodes(battle, sketch.shape), *snares.reaches(battle)
    stories, hulls = Stories(battle), [it for it in battle.machines() if battle.things[it].design]
    standing = *_things(sketch, stories, upright=True), *_units(sketch, stories)
    upright = sorted(standing, key=_southward)
    flying = {each.id for each in upright if each.rides and _is_aloft(battle, each.id)}
    world = "vesuvius" * is_volcanic_world(battle.rules)
    # Layers, so that a node keeps its place in the tree while it is being dragged.
    layers = (
        Group(terrain.baseplate(width, depth), style=_style("underlay", world)),
        Group(tuple(_terrain(sketch, stories)), style=world),
        Group(tuple(_things(sketch, stories, upright=False))),
        Group(
            (
                *zones,
                *aims,
                *sketch.below,
                *squads.ties(battle),
                *_bonds(battle),
                *marvel_nodes(battle),
            ),
            style="underlay",
        ),
        Group(tuple(_machines(sketch, stories, aloft=False))),
        Group(tuple(squads.flags(sketch))),
        Group(tuple([each for each in upright if each.id not in flying])),
        Group(tuple(_machines(sketch, stories, aloft=True))),
        Group(tuple([each for each in upright if each.id in flying])),
        Group(
            tuple([it for name in hulls for it in fleet.nameplate(battle, name)]), style="overlay"
        ),
        Group(tuple(badges.reticles(battle, sketch.shape)), style="overlay"),
        Group(tuple(sketch.above)),
        Group((*_notes(sketch), *_signposts(battle, framed)), style="overlay"),
    )
    measured = Measured(
        framed,
        sketch.tap,
        dock=(card.dock(sketch),),
        dock_room=card.ROOM[viewpoint.shape] + card.MACHINE_ROOM[viewpoint.shape] * bool(hulls),
        box=sketch.box,
        spotlight=tuple(sketch.spotlight),
        floors=stories.floors(),
        floor=_floor_of(sketch) if stories.levels else None,
    )
    return Scene(width, depth, layers, measured, shelf=sketch.shelf)


def _floor_of(sketch: Sketch) -> int | None:
    """A unit on foot that is taken in hand opens the buildings at its own height."""
    battle, name = sketch.battle, sketch.in_hand or sketch.focus
    return (
        level_of(battle.units[name].z)
        if name in battle.units and not battle.carrier(name)
        else None
    )


def _inspect(sketch: Sketch) -> None:
    """A unit that is looked at shows its field of fire."""
    battle, name = sketch.battle, sketch.focus
    sketch.styles.setdefault(name, "active")
    unit = battle.units.get(name)
    for gunner in dashboard.crew_of(battle, name) if name in battle.things else ():
        sketch.below += attacks.arcs(battle, gunner, list(battle.profile(gunner).salvos.values()))
    if unit and (salvo := next(iter(battle.profile(name).salvos.values()), None)):
        arc, style = 2 * battle.rules.sight.field_of_fire, f"arc {figures.livery(unit)}"
        sketch.below.append(table.sector(unit.at, unit.facing, arc, salvo.reach + 0.5, style))


def _southward(group: Group) -> tuple[float, bool]:
    return group.y, bool(group.rides)


def _terrain(sketch: Sketch, stories: Stories) -> Iterator[Node]:
    battle = sketch.battle

    def top(name: str, feature: Feature, span: buildings.Span) -> Node:
        building = building_of(battle, name) if feature.role == "floor" else ""
        owner = battle.things[building].seat if building else NOBODY
        paint = f"seat-{owner}" * (owner != NOBODY)
        return Group(
            buildings.top_nodes(feature),
            id=name,
            style=_style(
                "feature",
                buildings.look(feature),
                paint,
                snares.state(battle, name),
                sketch.styles.get(name),
            ),
            tooltip=wording.summary(battle, name),
            hotspot=sketch.hotspots.get(name),
            floors=span,
        )

    features = {name: each for name, each in battle.terrain.items() if not mark_of(each, "zone")}
    yield from buildings.layers(features, stories.of_feature, top)
    for name in buildings_in(battle):
        for _, ruin in battle.things[name].ruins:
            style, span = f"underlay {terrain.material(ruin)}", stories.of_feature(ruin)
            yield Group(tuple(buildings.breach(ruin)), style=style, floors=span)
        # A collapse is cued on the building, which has no picture of its own.
        yield Group((Disc(0, 0, 2, style="touch"),), *battle.place(name), id=name, style="underlay")


def _machines(sketch: Sketch, stories: Stories, *, aloft: bool) -> Iterator[Group]:
    """From the lowest up, so that one that is ferried lies on its carrier."""
    battle = sketch.battle
    for name in sorted(battle.machines(), key=lambda each: battle.things[each].z):
        if _is_aloft(battle, name) == aloft:
            thing, focus = battle.things[name], "" if name == sketch.focus else name
            yield Group(
                fleet.machine(battle, name, thing),
                *thing.at,
                id=name,
                style=_style(
                    fleet.style(battle, name),
                    sketch.styles.get(name),
                    "unseen" * is_unseen(battle, name),
                ),
                hotspot=sketch.hotspots.get(name)
                or Hotspot(wording.summary(battle, name), focus=focus),
                handle=name if name in sketch.handles else "",
                floors=None if aloft else stories.of_piece(thing),
                rides=battle.carrier(name),
            )


def _is_aloft(battle: Battle, piece: str) -> bool:
    """It is a machine in the air, or is on one."""
    while carrier := battle.carrier(piece):
        piece = carrier
    return piece in battle.things and battle.things[piece].aloft


def _things(sketch: Sketch, stories: Stories, *, upright: bool) -> Iterator[Group]:
    """What is upright, or aloft, stands among the minifigs. The rest lies under them."""
    battle = sketch.battle
    things = [
        each
        for each in battle.things.items()
        if _upright(each[1]) == upright and each[1].kind not in (BUILDING, *PATCHES)
        if not dashboard.is_machine(battle, each[0])
    ]
    for name, thing in sorted(things, key=lambda each: (each[1].tangible, not each[1].was)):
        nodes = objects.thing_nodes(battle.rules, thing, _area_of(battle, thing))
        yield Group(
            (Group(nodes, y=-_OVERHEAD),) if mark_of(thing, "carried") else nodes,
            *thing.at,
            id=name,
            style=_style(
                objects.thing_style(thing),
                snares.state(battle, name),
                sketch.styles.get(name),
                "overlay" * bool(possessor(thing)),
            ),
            tooltip=wording.summary(battle, name),
            hotspot=sketch.hotspots.get(name),
            floors=stories.of_piece(thing),
            rides=battle.carrier(name) or possessor(thing),
        )


def _upright(thing: Thing) -> bool:
    return (
        thing.blocks
        or thing.kind == POST
        or bool(mark_of(thing, "carried") or mark_of(thing, ABOARD) or possessor(thing))
    )


def _area_of(battle: Battle, thing: Thing) -> Feature | None:
    """The terrain that a fire is spreading over."""
    mark = mark_of(thing, "burning")
    return battle.terrain.get(mark.of) if mark else None


def _units(sketch: Sketch, stories: Stories) -> Iterator[Group]:
    """A unit that offers nothing else shows its card when it is tapped."""
    battle = sketch.battle
    for name, unit in (battle.units | sketch.turned).items():
        stage = wording.progress(battle, name)
        lift = unit.z - battle.land.surface(unit.at, under=unit.z) if unit.z > _ALOFT else 0
        hotspot = sketch.hotspots.get(name) or Hotspot(
            wording.summary(battle, name), focus="" if name == sketch.focus else name
        )
        pins = badges.badges(battle, name, stage)
        tag = name if len(battle.units) <= _MOST_TAGGED[sketch.shape] else ""
        if carrier := battle.carrier(name):
            figure = fleet.rider(battle, name, sketch.shape, pins, tag * (name == sketch.in_hand))
        else:
            shape, lift = sketch.shape, max(0, lift)
            in_file = bool(tag) and captions.tag_is_covered(battle, name, shape)
            figure = figures.figure(battle.rules, unit, shape, pins, lift, tag, in_file)
        yield Group(
            (figure, *(() if carrier else squads.number(battle, name, sketch.shape))),
            *unit.at,
            id=name,
            style=_style(
                "fig",
                "bystander" if battle.interlude and unit.army == NOBODY else figures.livery(unit),
                stage,
                sketch.styles.get(name),
                "unseen" * is_unseen(battle, name),
            ),
            hotspot=hotspot,
            handle=name if name in sketch.handles else "",
            floors=None if carrier and _is_aloft(battle, name) else stories.of_piece(unit),
            rides=carrier,
        )


def _bonds(battle: Battle) -> Iterator[Node]:
    if battle.declared:
        yield trail(battle.declared)
    for name, thing in battle.things.items():
        yield from fleet.headway(battle, name) if thing.design else ()
        for towed in (it.of for it in thing.marks if it.trait == TOWING and battle.has(it.of)):
            yield table.line((thing.at, battle.place(towed)), "tether")
        if motion := mark_of(thing, "coasting"):
            yield table.arrow(thing.at, ahead(thing.at, motion.turns, motion.amount), "motion")
    for name, unit in battle.units.items():
        for post in far_ends(battle, name):
            ends = unit.at, battle.place(post)
            yield Group((table.line(ends, "wire casing"), table.line(ends, "wire")))
        for mark in unit.marks:
            if mark.of and battle.has(mark.of) and mark.trait in (*_TETHERS, "aiming", "tagging"):
                style = "tether" if mark.trait in _TETHERS else "threat"
                yield table.line((unit.at, battle.place(mark.of)), style)


def _notes(sketch: Sketch) -> Iterator[Node]:
    """The longest last, so that nothing covers the words on what is aimed at."""
    battle = sketch.battle
    if sketch.in_hand in battle.units and "leaving" not in sketch.styles[sketch.in_hand]:
        at = battle.place(sketch.in_hand)
        if battle.carrier(sketch.in_hand) in battle.things:
            yield Group((Group((_POINTER,), y=-0.35, pixels=True),), *at, style="in-hand")
        else:
            yield figures.over_head(at, sketch.shape, (_POINTER,), "in-hand")
    # Nobody looks before the first round, so the word would promise too much.
    hidden = filter(battle.has, battle.hidden if battle.round else ())
    for name in filter(partial(snares.is_captioned, battle), hidden):
        if name in battle.things and battle.things[name].kind in PATCHES:
            continue
        if is_unseen(battle, name) and name not in sketch.notes and not battle.carrier(name):
            words = table.label((0, -22), "unseen", "", size=10)
            yield figures.over_head(battle.place(name), sketch.shape, (words,))
    for name, notes in sorted(sketch.notes.items(), key=lambda each: len(str(each[1]))):
        yield captions.notes_on(battle, name, sketch.shape, notes)


def _signposts(battle: Battle, framed: table.Frame) -> Iterator[Group]:
    for seat, name in enumerate(battle.names):
        places = [unit.at for unit in battle.units.values() if unit.seat == seat]
        yield from signpost(framed, places, name, f"seat-{seat}")


def _style(*names: str | None) -> str:
    return " ".join(filter(None, names))
