"""The foot of the board: one piece's card, then a hint between the shortcuts. In pixels."""

from msgspec.structs import replace

from wartable.games.brikwars.presenter import dashboard, wording
from wartable.games.brikwars.presenter.figures import TEXT_SCALE, livery, model, part
from wartable.games.brikwars.presenter.fleet import BRAIN
from wartable.games.brikwars.presenter.machines import colours
from wartable.games.brikwars.presenter.sketch import Sketch
from wartable.scene import Box, Group, Hotspot, Node, Shape, Text
from wartable.scene.dock import BUTTON_HEIGHT, GAP, button, button_rows, closer

ROOM: dict[Shape, float] = {"wide": 104, "tall": 88}
"""What a usual card covers."""

MACHINE_ROOM: dict[Shape, float] = {"wide": 60, "tall": 38}
"""What a machine's card and its orders add to that."""

BUTTONS: dict[Shape, int] = {"wide": 4, "tall": 3}
MOST_ABREAST = 5
"""Of buttons, when orders are added to the weapons."""

_WIDTH: dict[Shape, float] = {"wide": 800, "tall": 382}
_SHORTCUT: dict[Shape, float] = {"wide": 84, "tall": 58}
_EDGE, _PORTRAIT, _HEADER, _LINE = 5, 46, 48, 14
_WIDE_HEADER = 330
_MOST_BUTTONS = 10
_MOST_ABILITIES = 3
"""The tooltip has them all."""


def dock(sketch: Sketch) -> Group:
    width, scale = _WIDTH[sketch.shape], TEXT_SCALE[sketch.shape]
    bar = BUTTON_HEIGHT + GAP
    nodes = [Group(_bar(sketch, width), y=-bar, style="card")]
    battle, shown, top = sketch.battle, sketch.focus or sketch.in_hand, float(-bar)
    carrier = battle.carrier(shown) if shown and sketch.shape == "wide" else ""
    for name in filter(None, (shown, carrier)):
        card, height = _card(sketch, name, width, closes=name == shown)
        unit, top = battle.units.get(name), top - GAP - height
        style = f"card {livery(unit)}" if unit else "card"
        if dashboard.is_machine(battle, name):
            style += f" {colours(battle.things[name].seat)}"
        nodes.append(Group(card, y=top, style=style))
    return Group(tuple(nodes), -width / 2 * scale, scale=scale)


def _bar(sketch: Sketch, width: float) -> tuple[Node, ...]:
    pitch, hint = _SHORTCUT[sketch.shape] + GAP, sketch.hint or "Tap a minifig to see its card."
    room = width - pitch * len(sketch.shortcuts)
    lines = _wrapped(hint, int(room / 5.8))
    first = BUTTON_HEIGHT / 2 - (len(lines) - 1) * _LINE / 2
    return (
        Box(0, 0, room, BUTTON_HEIGHT, 6, style="plate"),
        *(
            Text(room / 2, first + n * _LINE, line, 12, "middle", room - 12, style="hint")
            for n, line in enumerate(lines)
        ),
        *(
            button(each, room + GAP + n * pitch, 0, pitch - GAP)
            for n, each in enumerate(sketch.shortcuts)
        ),
    )


def _wrapped(text: str, letters: int) -> list[str]:
    """On two lines at most."""
    cut = text.find(" ", len(text) // 2 - 3)
    return [text[:cut], text[cut + 1 :]] if len(text) > letters and cut > 0 else [text]


def _card(
    sketch: Sketch, name: str, width: float, *, closes: bool
) -> tuple[tuple[Node, ...], float]:
    """A wide card has its buttons beside the figures, and a narrow one under them.

    A phone has room for one card, so a rider in hand shows its machine's.
    """
    columns = BUTTONS[sketch.shape]
    buttons = sketch.buttons[:_MOST_BUTTONS] if name == sketch.in_hand else []
    beside = bool(buttons) and sketch.shape == "wide" and name in sketch.battle.units
    if sketch.shape == "tall" and name == sketch.in_hand:
        carrier = sketch.battle.carrier(name)
        name = carrier if carrier in sketch.battle.things else name
    nodes, height = (
        _header(sketch, name, _WIDE_HEADER - 8 if beside else width - 30),
        float(_HEADER),
    )
    if dashboard.is_machine(sketch.battle, name) and (
        said := dashboard.troubles(sketch.battle, name)
    ):
        nodes.append(Text(12, 51, f"⚠ {' · '.join(said)}", 11, fit=width - 24, style="fault"))
        height += _LINE
    if beside:
        columns = max(columns, min(len(buttons), MOST_ABREAST))
        rows, more = button_rows(buttons, _WIDE_HEADER, 6, width - _WIDE_HEADER - 34, columns)
        nodes, height = nodes + rows, max(height, more + 6)
    elif buttons:
        columns = max(2, min(len(buttons), MOST_ABREAST))
        rows, more = button_rows(buttons, _EDGE, height, width - 2 * _EDGE, columns)
        nodes, height = nodes + rows, height + more
    release = Hotspot("Close the card", focus="") if sketch.focus else sketch.release
    nodes += [closer(width - 17, 22, release)] if release and closes else []
    return (Box(0, 0, width, height, 6, style="plate"), *nodes), height


def _header(sketch: Sketch, name: str, width: float) -> list[Node]:
    battle, unit = sketch.battle, sketch.battle.units.get(name)
    kind = wording.kind(battle, name)[:_MOST_ABILITIES] if unit else []
    left = _PORTRAIT + 8 if unit else 12
    title = " · ".join((battle.label(name), *wording.condition(battle, name)))
    if unit and (carrier := battle.carrier(name)):
        title = title.replace(f" {battle.label(carrier)}", f" {carrier}")
    if sketch.shape == "tall" and sketch.in_hand and battle.carrier(sketch.in_hand) == name:
        title = f"{battle.label(sketch.in_hand)} in {title}"
    nodes: list[Node] = [
        Text(left, 11, title, 13, fit=width - left, style="title"),
        Text(left, 25, " · ".join((wording.figures(battle, name), *kind)), 11, fit=width - left),
    ]
    if unit:
        posed = replace(unit, facing=340 if unit.posture == "prone" else 20)
        x, y = (24, 26) if unit.posture == "prone" else (20, 38)
        picture = (part("brain", 0.1, -0.5, 1.4),) if unit.type == BRAIN else None
        nodes += (
            Group(picture or model(battle.rules, posed), x, y, scale=27),
            Text(left, 38, wording.kit(battle, name), 11, fit=width - left, style="kit"),
        )
    elif dashboard.is_machine(battle, name):
        parts = dashboard.components(battle, name)
        nodes.append(Text(left, 38, parts, 11, fit=width - left, style="kit"))
    return nodes
