"""The card at the foot of the board: one craft's state and buttons, or else a hint. In pixels."""

from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.presenter import wording
from wartable.games.brikspace.presenter.pieces import TEXT_SCALE, emblem, livery, symbol
from wartable.games.brikspace.presenter.sketch import Sketch
from wartable.scene import Box, Group, Hotspot, Node, Shape, Sprite, Text
from wartable.scene.dock import Button, button_rows, closer

ROOM: dict[Shape, float] = {"wide": 120, "tall": 90}
"""What a usual card covers."""

_WIDTH: dict[Shape, float] = {"wide": 640, "tall": 356}
_COLUMNS: dict[Shape, int] = {"wide": 5, "tall": 3}
_EDGE, _LINE, _PORTRAIT = 6, 15, 36


def hint_bar(sketch: Sketch) -> Group:
    text = sketch.hint or "Tap a ship to see its state"
    width = min(_WIDTH[sketch.shape], len(text) * 6.4 + 24)
    nodes = (
        Box(-width / 2, -30, width, 24, 12, style="plate"),
        Text(0, -18, text, 12, "middle", width - 16, style="hint"),
    )
    return Group(nodes, scale=TEXT_SCALE[sketch.shape], style="card bar")


def card(sketch: Sketch, craft: Craft, part: int | None) -> Group:
    """`part` is the one that is being looked at."""
    battle, width = sketch.battle, _WIDTH[sketch.shape]
    hint = sketch.hint if craft.id == sketch.in_hand or not sketch.in_hand else ""
    if part is not None:
        hint = wording.part_blurb(battle, craft, part)
    elif sketch.buttons.get(craft.id) or craft.id in sketch.ghosts:
        hint = sketch.hint
    nodes, y = _header(sketch, craft, width), float(_EDGE + _PORTRAIT)
    if said := ", ".join(wording.condition(battle, craft)):
        nodes.append(Text(_EDGE + 2, y + 7, said, 11, fit=width - 16, style="condition"))
        y += _LINE
    buttons, columns = _buttons(sketch, craft, part), _COLUMNS[sketch.shape]
    columns += len(buttons) > 3 * columns
    rows, height = button_rows(buttons, _EDGE, y + 2, width - 2 * _EDGE, columns)
    nodes += rows
    y += height
    if hint:
        nodes.append(Text(width / 2, y + 7, hint, 11, "middle", width - 16, style="hint"))
        y += _LINE
    plate = Box(0, 0, width, y + 3, 8, style="plate")
    scale, style = TEXT_SCALE[sketch.shape], f"card {livery(craft)}"
    return Group((plate, *nodes), -width / 2 * scale, -(y + 7) * scale, scale=scale, style=style)


def _header(sketch: Sketch, craft: Craft, width: float) -> list[Node]:
    battle, left = sketch.battle, _EDGE + _PORTRAIT + 6
    closable = craft.id == sketch.focus
    right = width - _EDGE - (28 if closable else 2)
    kind = wording.kind_name(craft)
    title = (
        craft.name if craft.kind == "torpedo" or kind in craft.name else f"{craft.name} · {kind}"
    )
    nodes: list[Node] = [
        Sprite(symbol(craft), _EDGE + _PORTRAIT / 2, 22, _PORTRAIT, _PORTRAIT),
        Text(left + 15, 15, title, 13, fit=right - left - 82, style="title"),
        Text(left, 32, wording.figures(craft), 11, fit=right - left),
    ]
    if craft.kind != "wreck":
        health = f"{craft.hit_points}/{craft.full_hit_points} HP"
        nodes += (
            emblem(battle.sides, craft.controller, left + 5, 15, 11),
            Text(right, 15, health, 13, "end", style="health"),
        )
    if closable:
        nodes.append(closer(width - 18, 18, Hotspot("Close the card", focus="")))
    return nodes


def _buttons(sketch: Sketch, craft: Craft, looked_at: int | None) -> list[Button]:
    battle, buttons = sketch.battle, list(sketch.buttons.get(craft.id, ()))
    brief = sketch.brief and sketch.shape == "tall" and craft.id != sketch.focus
    for number, part in enumerate(craft.parts if craft.kind == "ship" and not brief else ()):
        if offered := sketch.parts.get((craft.id, number)):
            buttons.append(offered)
            continue
        state = wording.part_state(battle, craft, number)
        label = f"{part.label}: {wording.part_blurb(battle, craft, number)}"
        look = Hotspot(label, focus=craft.id + f":{number}" * (number != looked_at))
        detail = state or wording.part_figures(battle, craft, number)
        style = (
            "chosen" if number == looked_at else "on" if state == "on" else "spent" * bool(state)
        )
        buttons.append(Button(part.label, detail, look, style))
    return buttons
