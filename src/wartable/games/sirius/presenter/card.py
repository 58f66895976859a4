"""A ship card, drawn bow up around its centre, with a Power track and a clip on each side."""

from wartable.games.sirius.geometry import SIDES
from wartable.games.sirius.presenter.layout import HALF
from wartable.games.sirius.state import Power, Ship, side_id
from wartable.games.sirius.tables import DIE
from wartable.scene import Box, Disc, Group, Hotspot, Node, Path, Sprite, Text

_CELL = 22
_TRACK = -101
_CLIP = 44
_TAP_AREA = f"M-92 {-HALF}H92L104 -106L34 -36H-34L-104 -106Z"


def card(seat: int, ship: Ship, before: Power, taps: dict[int, Hotspot]) -> tuple[Node, ...]:
    """`before` is the ship's Power without the draft, and `taps` holds a hotspot by side."""
    return (
        Sprite("sirius-card", 0, 0, 2 * HALF, 2 * HALF),
        Sprite(f"sirius-ship-{seat}", 0, 0, 132, 132, style="hull"),
        *((Sprite("sirius-wreck", 0, 0, 150, 150),) if ship.destroyed else ()),
        *(_side(seat, ship, side, before[side], taps.get(side)) for side in range(len(SIDES))),
    )


def _side(seat: int, ship: Ship, side: int, before: int, tap: Hotspot | None) -> Group:
    power, name = ship.power[side], SIDES[side]
    change = power - before
    angle = (ship.heading + side) % 4 * 90
    shield = f"Shield {power}" if power else "unshielded"
    label = Text(0, 0, name.upper(), 10.5, "middle", style="side-name")
    children = (
        *((Path(_TAP_AREA, style="tap-area"),) if tap else ()),
        *_track(power, -angle),
        Group((label,), y=-76, angle=180 if angle == 180 else 0),
        Group(_clip(power), _mark(power), _TRACK - 9, -angle, id=f"{side_id(seat, side)}-clip"),
        *((Group(_change(change), 0, -56, -angle, style="change"),) if change else ()),
    )
    tooltip = f"{ship.name}'s {name}: {shield}"
    return Group(children, angle=side * 90, id=side_id(seat, side), tooltip=tooltip, hotspot=tap)


def _track(power: int, upright: int) -> tuple[Node, ...]:
    left, length = _mark(0) - _CELL / 2, (DIE + 1) * _CELL
    if not power:
        return (Sprite("sirius-breach", 0, _TRACK - 4, length + 20, 36),)
    marks = (
        Group((Text(0, 0, str(n), 12, "middle", style="mark"),), _mark(n), _TRACK, upright)
        for n in range(DIE + 1)
    )
    arc = (
        f"M-98 {-HALF - 3}Q0 {-HALF - 13 - power * 3} 98 {-HALF - 3}Q0 {-HALF - 10} -98 {-HALF - 3}"
    )
    return (
        Path(arc, style="shield"),
        Box(left, _TRACK - 11, length, 22, 11, style="track"),
        Box(left, _TRACK - 11, (power + 1) * _CELL, 22, 11, style="charge"),
        *marks,
    )


def _clip(power: int) -> tuple[Node, ...]:
    return (
        Sprite("sirius-clip" if power else "sirius-clip-empty", 0, 0, _CLIP + 4, _CLIP + 4),
        Text(0, 1, str(power), 31, "middle", style="power" if power else "power empty"),
    )


def _change(points: int) -> tuple[Node, ...]:
    """What the draft does to a side."""
    return Disc(0, 0, 18), Text(0, 1, f"{points:+}".replace("-", "−"), 20, "middle")


def _mark(power: int) -> float:
    return (power - DIE / 2) * _CELL
