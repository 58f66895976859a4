"""The table, from the baseplate up to the card."""

from collections.abc import Iterator
from functools import lru_cache

from wartable.engine.names import counted
from wartable.games.brikspace.combat import aiming
from wartable.games.brikspace.combat.firing import missile_fails
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.movement.course import drifted
from wartable.games.brikspace.presenter import card, pieces, reach
from wartable.games.brikspace.presenter.captions import Captions
from wartable.games.brikspace.presenter.frame import frame
from wartable.games.brikspace.presenter.marks import odds_note
from wartable.games.brikspace.presenter.sketch import Note, Sketch
from wartable.games.brikspace.presenter.topics import sketch_decision
from wartable.games.brikspace.presenter.wording import described, troubles
from wartable.games.brikspace.state import Battle
from wartable.scene import Group, Hotspot, Measured, Node, Path, Scene, Viewpoint, table
from wartable.scene.framing import signpost

_GRID, _STUDS = 12, 2


def board(battle: Battle, viewpoint: Viewpoint) -> Scene:
    """The focus is a craft's id, or that and a part's number: `s4:2`."""
    name, _, number = (viewpoint.focus or "").partition(":")
    looked_at = battle.craft.get(name) or battle.reserve.get(name)
    numbers = {str(n): n for n in range(len(looked_at.parts))} if looked_at else {}
    part, shape = numbers.get(number), viewpoint.shape
    sketch = Sketch(battle, shape, name if looked_at else "")
    sketch_decision(sketch, viewpoint)
    if looked_at:
        _inspect(sketch, looked_at, part)
    _note_troubles(sketch)
    width, height = battle.table.right, battle.table.bottom
    framed = frame(battle, viewpoint.seat, shape, asked=viewpoint.decision is not None)
    captions = Captions(sketch, framed)
    largest_first = sorted(battle.craft.values(), key=lambda each: -each.radius)
    # Layers, so that a node keeps its place in the tree while it is being dragged.
    layers = (
        Group((*_baseplate(width, height), *_zones(battle)), style="underlay"),
        Group((*reach.fields(battle), *sketch.below, *_vectors(battle)), style="underlay"),
        Group(
            tuple(table.outline(each, "obstacle") for each in battle.obstacles), style="underlay"
        ),
        Group(tuple(reach.missiles(battle)), style="underlay"),
        Group(tuple(_signposts(battle, framed)), style="overlay"),
        Group(captions.tags, style="overlay"),
        Group(tuple(_craft(sketch, each) for each in largest_first)),
        Group(tuple(sketch.above)),
        Group(captions.notes, style="overlay"),
    )
    carded = looked_at or battle.craft.get(sketch.in_hand)
    dock = card.card(sketch, carded, part) if carded else card.hint_bar(sketch)
    measured = Measured(framed, sketch.tap, dock=(dock,), dock_room=card.ROOM[shape])
    return Scene(width, height, layers, measured)


def _inspect(sketch: Sketch, craft: Craft, part: int | None) -> None:
    """The reach of a craft, or of one part with its odds, from where the draft would leave it."""
    battle = sketch.battle.copy()
    craft = sketch.ghosts.get(craft.id, craft)
    battle.put(craft)
    sketch.styles.setdefault(craft.id, "active")
    if craft.kind != "ship":
        sketch.below += [reach.blast(battle, craft, "latent")] if craft.kind != "pod" else []
    elif part is None:
        if not sketch.buttons.get(craft.id) or craft.id in sketch.ghosts:
            sketch.below.append(reach.arcs(battle, craft, reach.aimed_weapons(craft), "inspected"))
    elif craft.parts[part].kind == "ability":
        sketch.below += reach.ability_ring(battle, craft, craft.parts[part].name, craft.controller)
    elif craft.parts[part].mount:
        sketch.below.append(reach.arcs(battle, craft, [part], "inspected"))
        targets = [each.id for each in battle.targets_for(craft.controller)]
        for attack in aiming.attacks_with(battle, craft.controller, craft, part, targets):
            sketch.notes[attack.target] = [odds_note(battle, [attack])]


def _note_troubles(sketch: Sketch) -> None:
    """A craft that is being moved has its missiles reported by the move instead."""
    battle = sketch.battle
    locked = [each.attack.target for each in battle.missiles if not missile_fails(battle, each)]
    for craft in battle.craft.values():
        if craft.id in locked and craft.id not in sketch.ghosts:
            count = locked.count(craft.id)
            sketch.notes[craft.id].append(Note(f"⚠ {counted(count, 'missile')}", "incoming"))
        if said := troubles(battle, craft):
            sketch.notes[craft.id].append(Note(", ".join(said), "trouble"))


@lru_cache(maxsize=16)
def _baseplate(width: float, height: float) -> tuple[Node, ...]:
    rows = (f"M{_STUDS / 2:g} {y + _STUDS / 2:g}H{width:g}" for y in range(0, int(height), _STUDS))
    return *table.backdrop(width, height, _GRID), Path("".join(rows), style="studs")


def _zones(battle: Battle) -> Iterator[Node]:
    for seat, zone in enumerate(battle.zones if battle.phase == "deployment" else ()):
        yield table.outline(zone, f"zone seat-{seat}")


def _vectors(battle: Battle) -> Iterator[Node]:
    for craft in battle.craft.values():
        if any(craft.velocity):
            ends, style = (craft.at, drifted(craft)), f"vector {pieces.livery(craft)}"
            yield table.arrow(*ends, style) if craft.kind == "ship" else table.line(ends, style)


def _craft(sketch: Sketch, craft: Craft) -> Group:
    """A craft that offers nothing else shows its card when it is tapped."""
    hotspot = sketch.hotspots.get(craft.id) or Hotspot(
        described(sketch.battle, craft), focus="" if craft.id == sketch.focus else craft.id
    )
    style, draggable = sketch.styles.get(craft.id, ""), craft.id in sketch.handles
    return pieces.craft_node(craft, sketch.shape, style, hotspot, draggable=draggable)


def _signposts(battle: Battle, framed: table.Frame) -> Iterator[Group]:
    """The way to each fleet that the frame leaves out altogether."""
    for seat, name in enumerate(battle.names if battle.round else ()):
        places = [ship.at for ship in battle.ships_of(seat)]
        yield from signpost(framed, places, name, f"seat-{seat}")
