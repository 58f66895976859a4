"""The whole board: the turn order, and a place for each roster."""

from collections.abc import Iterator
from math import ceil

from wartable.games.cosmoforce.presenter.layout import Area
from wartable.games.cosmoforce.presenter.panels import time_note
from wartable.games.cosmoforce.presenter.pointing import Pointing
from wartable.games.cosmoforce.presenter.roster import roster, small_card
from wartable.games.cosmoforce.state import Battle
from wartable.scene import Group, Node, Scene, Text, Viewpoint

_WIDE = Area(0, 0, 1000, 800)
_TALL = Area(0, 0, 390, 480)


def board(battle: Battle, viewpoint: Viewpoint) -> Scene:
    pointing, wide = Pointing(battle, viewpoint), viewpoint.shape == "wide"
    whole = _WIDE if wide else _TALL
    if wide:
        top, table = whole.inset(8).cut_top(76)
        strip = (*_heading(battle, top.cut_top(36)[0]), *_order(battle, top.cut_top(36)[1], 4))
        rosters = _side_by_side(battle, table, pointing)
    else:
        top, table = whole.cut_top(26)
        strip = _phone_strip(battle, top)
        rosters = _stacked(battle, viewpoint, table, pointing)
    return Scene(whole.width, whole.height, (*strip, *rosters))


def _side_by_side(battle: Battle, table: Area, pointing: Pointing) -> Iterator[Group]:
    ships = len(battle.ships)
    cells = table.grid(ships, ships if ships == 2 else ceil(ships / 2))
    return (roster(battle, seat, cell.inset(5), pointing) for seat, cell in enumerate(cells))


def _stacked(
    battle: Battle, viewpoint: Viewpoint, table: Area, pointing: Pointing
) -> Iterator[Group]:
    """Two rosters are both open, seat 0's nearest the thumb. Of three or more, one is open."""
    if len(battle.ships) == 2:
        for seat, cell in zip((1, 0), table.grid(2, 1), strict=True):
            yield roster(battle, seat, cell.inset(2), pointing)
        return
    own = viewpoint.seat if viewpoint.seat is not None else battle.active or 0
    focuses = {seat: _focus(battle, viewpoint, seat) for seat in battle.ships}
    opened = next((seat for seat, focus in focuses.items() if focus == viewpoint.focus), own)
    others = [seat for seat in battle.ships if seat != opened]
    shelf, rest = table.cut_top(130 if len(others) <= 4 else 156)
    columns = len(others) if len(others) <= 4 else ceil(len(others) / 2)
    for seat, cell in zip(others, shelf.grid(len(others), columns), strict=True):
        yield small_card(battle, seat, cell.inset(2), pointing, focuses[seat])
    yield roster(battle, opened, rest.inset(2), pointing)


def _focus(battle: Battle, viewpoint: Viewpoint, seat: int) -> str:
    """It names the moment too, so that each new question brings the seat's own roster back."""
    topic = viewpoint.decision.topic if viewpoint.decision else ""
    return f"{seat} {topic} {battle.round} {battle.actions_left}" if topic else str(seat)


def _heading(battle: Battle, area: Area) -> Iterator[Node]:
    y, style = area.middle[1], "alarm" if battle.time_up else "caption"
    yield Text(area.x + 6, y, f"Round {battle.round}", 22, style="round")
    yield Text(area.x + area.width - 6, y, time_note(battle), 16, "end", style=style)


def _phone_strip(battle: Battle, area: Area) -> tuple[Node, ...]:
    if not battle.time_up:
        return tuple(_order(battle, area, 2))
    note, order = area.cut_left(72)
    return (
        Text(*note.middle, "Time is up", 12, "middle", style="alarm"),
        *_order(battle, order, 2),
    )


def _order(battle: Battle, area: Area, gap: float) -> Iterator[Group]:
    """A chip for each ship in this round's order. They glide when it changes."""
    seats = [seat for seat in battle.order if not battle.ships[seat].eliminated]
    width = min(170, area.width / max(1, len(seats)))
    for place, seat in enumerate(seats):
        chip, name = Area(0, 0, width, area.height).inset(gap), battle.ships[seat].name
        state = "now" if seat == battle.active else "waiting" if seat in battle.waiting else "done"
        lead = {"now": "▸", "waiting": place + 1, "done": "✓"}[state]
        text = f"{lead} {name}" if width > 70 else f"{lead} {name[:4]}"
        size = max(11, chip.height * 0.46)
        parts = (chip.box("", 5), Text(*chip.middle, text, size, "middle", chip.width - 6))
        tooltip = f"{name} is number {place + 1} in this round's order."
        style = f"chip {state} seat-{seat}"
        yield Group(
            parts, area.x + place * width, area.y, id=f"order-{seat}", tooltip=tooltip, style=style
        )
