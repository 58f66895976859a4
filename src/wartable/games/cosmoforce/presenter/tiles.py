"""The systems on a roster, each with its damage boxes and the crew that are repairing it."""

from collections.abc import Iterator

from wartable.games.cosmoforce.damage import condition
from wartable.games.cosmoforce.presenter.layout import Area, sprite
from wartable.games.cosmoforce.presenter.pointing import Pointing
from wartable.games.cosmoforce.ship import Ship
from wartable.games.cosmoforce.state import Battle, slot_id
from wartable.games.cosmoforce.systems import parts
from wartable.games.cosmoforce.weapons import WEAPONS
from wartable.scene import Disc, Group, Node, Text

_LARGEST = 124


def tiles(battle: Battle, seat: int, area: Area, pointing: Pointing) -> Iterator[Group]:
    ship, own = battle.ships[seat], seat == pointing.seat
    drafted = pointing.posts() if own else None
    posts = ship.repairing if drafted is None else drafted
    for slot, cell in enumerate(area.tiled(len(ship.systems), _LARGEST)):
        system = ship.systems[slot]
        blurb = parts(battle.rules)[system].blurb
        fired = seat == battle.active and system in battle.fired and not ship.marks[slot]
        styles = ["tile", _state(ship, slot), "weapon" if system in WEAPONS else system]
        styles += ["chosen"] * (own and pointing.uses(slot)) + ["fired"] * fired
        yield Group(
            tuple(_tile(ship, slot, Area(0, 0, cell.width, cell.height), posts.count(slot), fired)),
            cell.x,
            cell.y,
            id=slot_id(seat, slot),
            tooltip=f"{ship.label(slot)}: {condition(ship, slot)}. {blurb}",
            hotspot=pointing.system(slot) if own else None,
            style=" ".join(styles),
        )


def pips(ship: Ship, area: Area) -> Iterator[Node]:
    """The systems in miniature: solid while working, slashed if damaged, crossed if destroyed."""
    for slot, cell in enumerate(area.tiled(len(ship.systems), 14)):
        size = min(cell.width, cell.height) - 1.5
        yield sprite(f"pip-{_state(ship, slot)}", *cell.middle, size)


def _state(ship: Ship, slot: int) -> str:
    return "destroyed" if ship.destroyed(slot) else "damaged" if ship.marks[slot] else "working"


def _tile(ship: Ship, slot: int, cell: Area, crew: int, fired: bool) -> Iterator[Node]:
    side = min(cell.width, cell.height)
    face = cell.inset(min(4, side / 30))
    x, top, height = face.middle[0], face.y, face.height
    yield cell.box("reach")
    yield face.box("plate", side / 10)
    named = height >= 46
    icon = min(height * (0.44 if named else 0.56), face.width * 0.62)
    yield sprite(ship.systems[slot], x, top + height * (0.31 if named else 0.36), icon, "icon")
    if named:
        label, size = "Fired" if fired else ship.label(slot), max(10, min(15, side / 7))
        yield Text(x, top + height * 0.635, label, size, "middle", face.width - 5, style="label")
    boxes = ship.boxes[slot]
    pitch = min(max(11, height * 0.17), (face.width - 4) / boxes)
    for box in range(boxes):
        symbol = "box-marked" if box < ship.marks[slot] else "box"
        across = x + (box - (boxes - 1) / 2) * pitch
        yield sprite(symbol, across, top + height * (0.85 if named else 0.81), pitch - 1.5)
    if ship.destroyed(slot):
        yield sprite("wreck", x, top + height * (0.31 if named else 0.36), icon)
    if crew:
        size = max(16, side * 0.27)
        corner = face.x + face.width - size / 2, top + size / 2
        yield sprite("crew-repairing", *corner, size)
        if crew > 1:
            yield Disc(corner[0], corner[1] + size * 0.9, size * 0.42, style="count")
            yield Text(corner[0], corner[1] + size * 0.9, str(crew), size * 0.65, "middle")
