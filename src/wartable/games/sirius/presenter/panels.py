"""The duel in words, with a diagram for a fixed-width font."""

from wartable.engine.names import victory
from wartable.games.sirius.geometry import HEADINGS, LOCATIONS, SIDES, offset
from wartable.games.sirius.notation import Position
from wartable.games.sirius.state import Duel, Ship
from wartable.scene import Panel

_WIDTH, _HEIGHT = 15, 5
"""Of a card in the diagram."""
_BOWS = "▲▶▼◀"
_ARROWS = {(0, -1): "↑", (1, 0): "→", (0, 1): "↓", (-1, 0): "←"}
_STROKES = {False: ("┄", "┆", "╭╮╰╯"), True: ("═", "║", "╔╗╚╝")}
"""Across, down and the four bends of a lane, by whether it is locked."""

Grid = dict[tuple[int, int], str]


def status(duel: Duel) -> str:
    if duel.winners is not None:
        return victory([duel.ships[duel.winners[0]].name]) if duel.winners else "Drawn"
    if not duel.turn_number:
        return "Rolling for priority"
    return f"Turn {duel.turn_number}: {duel.ships[duel.mover].name}"


def panels(duel: Duel) -> tuple[Panel, ...]:
    mover, defender = duel.ships[duel.mover], duel.ships[duel.defender]
    rows = [(mover.name, f"{LOCATIONS[duel.location_of(duel.mover)]} of {defender.name}")]
    for name, (source, target) in duel.lanes().items():
        lane = f"{SIDES[source]} {mover.power[source]} → {SIDES[target]} {defender.power[target]}"
        rows.append((f"Lane {name}", lane + (", locked" if name in duel.locks else "")))
    rows.append(("Quiet turns", f"{duel.quiet} of {duel.rules.end.draw}"))
    rows.append(("Position", str(Position.of(duel))))
    ships = (_figures(seat, ship) for seat, ship in duel.ships.items())
    return (Panel("Battlespace", tuple(rows), _diagram(duel)), *ships)


def _figures(seat: int, ship: Ship) -> Panel:
    sides = (
        (side.capitalize(), str(power) if power else "0, unshielded")
        for side, power in zip(SIDES, ship.power, strict=True)
    )
    state = ("Ship", "destroyed") if ship.destroyed else ("Heading", HEADINGS[ship.heading])
    return Panel(ship.name, (*sides, state), seat=seat)


def _diagram(duel: Duel) -> str:
    """North is up. Cards are drawn over the lanes, which run from centre to centre."""
    east, south = offset(duel.location_of(duel.mover))
    corner = bool(east and south)
    x, y = east * (_WIDTH + (1 if corner else 7)), south * (_HEIGHT + (0 if corner else 2))
    grid: Grid = {}
    for name, lane in duel.lanes().items():
        way = offset((duel.ships[duel.mover].heading + lane.mover_side) % 4 * 2)
        grid |= _lane((x, y), way, locked=name in duel.locks)
    grid |= _card(duel.ships[duel.mover], x, y) | _card(duel.ships[duel.defender], 0, 0)
    columns, rows = (range(min(each), max(each) + 1) for each in zip(*grid, strict=True))
    return "\n".join("".join(grid.get((x, y), " ") for x in columns).rstrip() for y in rows)


def _lane(start: tuple[int, int], way: tuple[int, int], *, locked: bool) -> Grid:
    """From the mover's centre, setting out along `way`, to the edge of the defender's card."""
    across, down, bends = _STROKES[locked]
    (x, y), (east, south) = start, way
    grid: Grid = {}
    while abs(x + east) > _WIDTH // 2 or abs(y + south) > _HEIGHT // 2:
        grid[x, y] = across if east else down
        if (x if east else y) == 0:
            grid[x, y] = bends[2 * (y > 0 or south > 0) + (x > 0 or east > 0)]
            east, south = (0, -1 if y > 0 else 1) if east else (-1 if x > 0 else 1, 0)
        x, y = x + east, y + south
    return grid | {(x, y): _ARROWS[east, south]}


def _card(ship: Ship, x: int, y: int) -> Grid:
    north, east, south, west = (ship.power[(way - ship.heading) % 4] for way in range(4))
    inner = _WIDTH - 2
    # Only ASCII is sure to be one column wide, and the panel beside the diagram has the full name.
    name = "".join(letter if " " <= letter <= "~" else "?" for letter in ship.name[: inner - 2])
    lines = (
        f"┌{f' {north} ':─^{inner}}┐",
        f"│{name:^{inner}}│",
        f"{west}{'✕' if ship.destroyed else _BOWS[ship.heading]:^{inner}}{east}",
        f"│{'':{inner}}│",
        f"└{f' {south} ':─^{inner}}┘",
    )
    return {
        (x + column - _WIDTH // 2, y + row - _HEIGHT // 2): mark
        for row, line in enumerate(lines)
        for column, mark in enumerate(line)
    }
