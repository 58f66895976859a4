"""The whole scene: the cards and their names, the lanes, the ghost places and the margins."""

from collections.abc import Iterator

from wartable.games.sirius.geometry import LOCATIONS
from wartable.games.sirius.presenter.card import card
from wartable.games.sirius.presenter.controls import Controls
from wartable.games.sirius.presenter.lanes import lane
from wartable.games.sirius.presenter.layout import HALF, Format, Layout
from wartable.games.sirius.state import Duel, ship_id
from wartable.scene import Box, Disc, Group, Hotspot, Node, Path, Scene, Shape, Sprite, Text


def board(duel: Duel, controls: Controls, shape: Shape) -> Scene:
    handles = controls.seat if controls.handles else None
    layout = Layout(controls.after, shape, ghosts=bool(controls.places), handles=handles)
    home = duel.location_of(duel.mover)
    nodes = (
        *_margins(duel, controls.hint, layout.format),
        *(_ghost(place, tap, place == home, layout) for place, tap in controls.places.items()),
        *(_ship(seat, duel, controls, layout) for seat in duel.ships),
        *(_plate(seat, controls, layout) for seat in duel.ships),
        *(lane(name, controls, layout) for name in controls.after.lanes() if _in_play(duel)),
    )
    return Scene(layout.format.width, layout.format.height, nodes)


def _in_play(duel: Duel) -> bool:
    return duel.turn_number > 0 and duel.winners is None


def _ship(seat: int, duel: Duel, controls: Controls, layout: Layout) -> Group:
    ship, own = controls.after.ships[seat], seat == controls.seat
    return layout.place(
        layout.card(seat),
        card(seat, ship, duel.ships[seat].power, controls.sides if own else {}),
        angle=ship.heading * 90,
        id=ship_id(seat),
        style=f"ship seat-{seat}{' destroyed' if ship.destroyed else ''}",
        tooltip=ship.name,
        draggable=own and bool(controls.places),
    )


def _plate(seat: int, controls: Controls, layout: Layout) -> Group:
    """The ship's name, lit on its turn, with either its rotate handles or a pointer."""
    duel, touch, size = controls.after, layout.format.touch, layout.format.text
    handles = controls.handles if seat == controls.seat else {}
    half = HALF + 14 - touch if handles else HALF - 34
    moving = _in_play(duel) and seat == duel.mover
    indent = 8 if moving and not handles else 0
    nodes: list[Node] = [
        Box(-half, -size / 2 - 6, 2 * half, size + 12, size / 2 + 6),
        Text(indent, 1, duel.ships[seat].name, size, "middle", fit=2 * (half - indent) - 20),
    ]
    if indent:
        nodes.append(Path(f"M{10 - half} -7l11 7l-11 7z"))
    for degrees, tap in handles.items():
        way, symbol = (1, "clockwise") if degrees == 90 else (-1, "anticlockwise")
        face = (Disc(0, 0, touch / 2), Sprite(f"sirius-{symbol}", 0, 0, touch, touch))
        x = way * (half + 2 + touch / 2)
        nodes.append(Group(face, x, id=f"handle-{symbol}", style="handle", hotspot=tap))
    style = f"plate seat-{seat}{' moving' if moving else ''}"
    return layout.place(layout.plate(seat), tuple(nodes), id=f"plate-{seat}", style=style)


def _ghost(location: int, tap: Hotspot, home: bool, layout: Layout) -> Group:
    size, name = layout.format.ghost, LOCATIONS[location]
    compass = "".join(word[0] for word in name.upper().split("-"))
    children = (
        Box(-size / 2, -size / 2, size, size, 14),
        Text(0, 1, "Back" if home else compass, layout.format.text, "middle"),
    )
    style = "ghost home" if home else "ghost"
    return layout.place(
        layout.ghost(location), children, id=f"place-{name}", style=style, hotspot=tap
    )


def _margins(duel: Duel, hint: str, sizes: Format) -> Iterator[Node]:
    width, height, margin = sizes[:3]
    size, y = 9 + margin / 5, margin / 2
    yield Text(width / 2, height - y, hint, size, "middle", fit=width - margin, style="hint")
    limit, pitch = duel.rules.end.draw, size * 1.2
    lamps = (
        Disc(-pitch * (limit - n - 0.5), 0, size * 0.4, style="lit" if n < duel.quiet else "")
        for n in range(limit)
    )
    label = Text(-pitch * limit - 6, 0, f"Quiet {duel.quiet} of {limit}", size, "end")
    tooltip = f"The game is drawn when nobody shoots for {limit} turns in a row."
    yield Group((label, *lamps), width - margin / 2, y, style="quiet", tooltip=tooltip)
