"""The foot of the board: one piece's card, then a hint between the shortcuts. In pixels."""

import math
import textwrap
from collections.abc import Iterator

from msgspec.structs import replace

from wartable.games.brikwars.presenter import dashboard, wording
from wartable.games.brikwars.presenter.figures import TEXT_SCALE, livery, look_of, model, part
from wartable.games.brikwars.presenter.fleet import BRAIN
from wartable.games.brikwars.presenter.machines import colours
from wartable.games.brikwars.presenter.sketch import Sketch
from wartable.games.brikwars.specialty import specialties_in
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
_MOST_BARRED: dict[Shape, int] = {"wide": 4, "tall": 2}
_TITLE_LETTER, _LETTER = 6.6, 5.4
"""Pixels to a letter, on average."""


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
    nodes, states = _header(sketch, name, _WIDE_HEADER - 8 if beside else width - 30)
    height = float(_HEADER)
    if dashboard.is_machine(sketch.battle, name) and (
        said := dashboard.troubles(sketch.battle, name)
    ):
        nodes.append(Text(12, 51, f"⚠ {' · '.join(said)}", 11, fit=width - 24, style="fault"))
        height += _LINE
    abreast = math.ceil(len(buttons) / max(1, math.ceil(len(buttons) / MOST_ABREAST)))
    if beside:
        room = width - _WIDE_HEADER - 34
        rows, more = button_rows(buttons, _WIDE_HEADER, 6, room, max(columns, abreast))
        nodes, height = nodes + rows, max(height, more + 6)
    top = height
    for text, style in _remarks(sketch, name, states):
        for line in textwrap.wrap(text, int((width - 16) / _LETTER)):
            nodes.append(Text(8, height + 6, line, 11, fit=width - 16, style=style))
            height += _LINE
    height += GAP * (height > top)
    if buttons and not beside:
        rows, more = button_rows(buttons, _EDGE, height, width - 2 * _EDGE, max(2, abreast))
        nodes, height = nodes + rows, height + more
    release = Hotspot("Close the card", focus="") if sketch.focus else sketch.release
    nodes += [closer(width - 17, 22, release)] if release and closes else []
    return (Box(0, 0, width, height, 6, style="plate"), *nodes), height


def _remarks(sketch: Sketch, name: str, states: list[str]) -> Iterator[tuple[str, str]]:
    """Under the header, with their styles. A unit that is looked at explains its specialties."""
    battle = sketch.battle
    if states:
        yield " · ".join(states), "state"
    if name not in battle.units:
        return
    kind, specialties = wording.kind(battle, name), specialties_in(battle.profile(name).traits)
    explained = name == sketch.focus and (sketch.shape == "wide" or len(specialties) < 3)
    blurbs = {it.label: it.blurb for it in specialties if explained and it.label in kind}
    if brief := [each for each in kind if each not in blurbs]:
        yield " · ".join(brief), "gift"
    yield from ((f"{label}: {blurb}", "gift") for label, blurb in blurbs.items())
    for reason in sketch.barred[: _MOST_BARRED[sketch.shape]] if name == sketch.in_hand else ():
        yield f"× {reason}", "barred"


def _header(sketch: Sketch, name: str, width: float) -> tuple[list[Node], list[str]]:
    """And those of its states for which the title has no room."""
    battle, unit = sketch.battle, sketch.battle.units.get(name)
    left = _PORTRAIT + 8 if unit else 12
    said, states = [battle.label(name), *wording.condition(battle, name)], list[str]()
    if sketch.shape == "tall" and sketch.in_hand and battle.carrier(sketch.in_hand) == name:
        said[0] = f"{battle.label(sketch.in_hand)} in {said[0]}"
    while len(said) > 1 and len(" · ".join(said)) > (width - left) / _TITLE_LETTER:
        states.insert(0, said.pop())
    title = " · ".join(said)
    if unit and (carrier := battle.carrier(name)):
        title = title.replace(f" {battle.label(carrier)}", f" {carrier}")
    nodes: list[Node] = [
        Text(left, 11, title, 13, fit=width - left, style="title"),
        Text(left, 25, wording.figures(battle, name), 11, fit=width - left),
    ]
    if unit:
        posed = replace(unit, facing=340 if unit.posture == "prone" else 20)
        x, y = (24, 26) if unit.posture == "prone" else (23, 39)
        look = look_of(battle.rules, unit)
        size = round(24 / (look.scale + look.rise), 1)
        picture = (part("brain", 0.1, -0.5, 1.4),) if unit.type == BRAIN else None
        nodes += (
            Box(4, 3, _PORTRAIT - 4, _HEADER - 6, 4, style="backing"),
            Group(
                picture or model(battle.rules, posed),
                x,
                y,
                scale=size,
            ),
            Text(left, 38, wording.kit(battle, name), 11, fit=width - left, style="kit"),
        )
    elif dashboard.is_machine(battle, name):
        parts = dashboard.components(battle, name)
        nodes.append(Text(left, 38, parts, 11, fit=width - left, style="kit"))
    return nodes, states
