"""The table, from the grid up to the card under it."""

from wartable.games.swarm.presenter.drafts import shown_answer
from wartable.games.swarm.presenter.overlays import Overlay, overlay_for, range_rings
from wartable.games.swarm.presenter.panels import score_line, status
from wartable.games.swarm.presenter.pieces import (
    condition,
    described,
    scenery_node,
    ship_node,
    ship_tag,
)
from wartable.games.swarm.state import Battle, deployment_area
from wartable.games.swarm.wording import figures_line, whose_figures
from wartable.scene import Box, Group, Hotspot, Measured, Node, Scene, Shape, Text, Viewpoint, table

_MARGIN = 0.5
_CARD_WIDTH, _CARD_HEIGHT = 372, 58
_DOCK = _CARD_HEIGHT + 6
_HINTS = {
    "scenery": "drag the object, or tap where it goes",
    "move": "drag or tap one of your glowing ships",
}


def board(battle: Battle, viewpoint: Viewpoint) -> Scene:
    size, ships = battle.rules.table.size, battle.on_table()
    topic = viewpoint.decision.topic if viewpoint.decision else ""
    answer = shown_answer(viewpoint)
    overlay = overlay_for(battle, topic, answer)
    inspected = viewpoint.focus if viewpoint.focus and viewpoint.focus in ships else ""
    nodes: list[Node] = [
        *table.backdrop(size, size, size / 6),
        *(
            table.outline(deployment_area(battle.rules, seat), f"zone seat-{seat}")
            for seat in (0, 1)
            if not battle.round
        ),
        *([range_rings(battle, inspected, "inspected")] if inspected else ()),
        *([table.line(battle.wake, "wake")] if battle.wake and not overlay.in_hand else ()),
    ]
    # Layers, so that a node keeps its place in the tree while it is being dragged.
    scenery = (
        scenery_node(piece, each, overlay.styles.get(piece, ""), overlay.hotspots.get(piece))
        for piece, each in battle.scenery.items()
    )
    carded = inspected or (answer or {}).get("target") or overlay.in_hand or battle.active
    card = _card(battle, carded if battle.winners is None else inspected, _hint(battle, topic))
    layers = (
        Group((*nodes, *overlay.below), style="underlay"),
        Group(tuple(scenery)),
        Group(tuple(_ship(battle, piece, overlay, inspected) for piece in ships)),
        Group(tuple(ship_tag(battle, piece) for piece in ships), style="tags"),
        Group(tuple(overlay.above)),
    )
    frame = _frame(battle, overlay, viewpoint.shape)
    return Scene(size, size, layers, Measured(frame, overlay.tap, dock=(card,), dock_room=_DOCK))


def _ship(battle: Battle, piece: str, overlay: Overlay, inspected: str) -> Group:
    """A ship that offers nothing else shows its card and its range when it is tapped."""
    look = Hotspot(described(battle, piece), focus="" if piece == inspected else piece)
    style = overlay.styles.get(piece) or ("active" if piece == battle.active else "")
    handle = piece if piece in overlay.draggable else ""
    return ship_node(battle, piece, style, overlay.hotspots.get(piece, look), handle)


def _frame(battle: Battle, overlay: Overlay, shape: Shape) -> table.Frame:
    """The whole table, except that a phone closes in on a ship that is about to act.

    It holds still while a ship is moved, since that may be under a finger.
    """
    size = battle.rules.table.size
    whole = -_MARGIN, -_MARGIN, size + _MARGIN, size + _MARGIN
    if shape == "wide" or not battle.active or not overlay.in_hand:
        return whole
    ship, figures = battle.ships[battle.active], battle.profile(battle.active)
    half = min(size / 2 + _MARGIN, ship.radius + max(figures.reach, figures.secondary) + 2.5)
    x, y = (min(max(each, half - _MARGIN), size + _MARGIN - half) for each in ship.at)
    return table.framing([(x, y)], half)


def _hint(battle: Battle, topic: str) -> str:
    if topic in _HINTS:
        return _HINTS[topic]
    return "tap a ship to see its figures" if battle.on_table() else ""


def _card(battle: Battle, piece: str, hint: str) -> Group:
    """A ship's figures, or else how the game stands."""
    if piece:
        ship, rules = battle.ships[piece], battle.rules
        title, style = f"{ship.label} · {condition(battle, piece)}", f"card seat-{ship.seat}"
        detail, note = figures_line(rules, ship.type), whose_figures(rules)
    else:
        title, style, detail, note = score_line(battle), "card", status(battle), hint
    room = _CARD_WIDTH - 16
    lines = (
        Box(-_CARD_WIDTH / 2, 2, _CARD_WIDTH, _CARD_HEIGHT, 8, style="plate"),
        Text(0, 16, title, 14, "middle", room, style="title"),
        Text(0, 33, detail, 12, "middle", room),
        Text(0, 49, note, 11, "middle", room, style="note"),
    )
    return Group(lines, y=-_DOCK, style=style)
