"""A deck as it is drawn under the minifigs: hull, floor, airlocks, walls and consoles."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from wartable.games.brikspace.interiors.checking import hatch
from wartable.games.brikspace.interiors.deck import Deck
from wartable.games.brikspace.interiors.plan import (
    CONSOLE,
    HELM,
    Plan,
    Segment,
    console_label,
    middle,
)
from wartable.scene import Box, Group, Hotspot, Node, Sprite, Text, table
from wartable.tabletop import Point, ahead, along, bearing

_NOZZLE = 2.4


def floor(deck: Deck, offers: Mapping[str, Hotspot], airlock: int) -> tuple[Node, ...]:
    """`offers` are by console. `airlock` is the one that is being asked about, or 0."""
    livery = "wrecked" if deck.holder is None else f"seat-{deck.holder}"
    lit = [table.outline(deck.plan.airlocks[airlock - 1], "cycling")] if airlock else []
    return (
        Group((*_hull(deck.plan), *lit), style=f"underlay deck {livery}"),
        Group(
            tuple(_console(deck, it, offers.get(it)) for it in deck.plan.stations()), style="deck"
        ),
        Group(tuple(_queues(deck)), style="overlay"),
    )


@lru_cache(maxsize=32)
def _hull(plan: Plan) -> tuple[Node, ...]:
    walls = [table.line(each, "") for each in plan.segments()]
    return (
        *_nozzles(plan),
        *(table.outline(plan.floor, style) for style in ("armor edge", "armor", "plating")),
        *(node for number in range(len(plan.airlocks)) for node in _airlock(plan, number)),
        *(Text(*it.at, it.name.upper(), 0.5, "middle", style="stencil") for it in plan.rooms),
        *(_reach(at) for at in plan.stations().values()),
        Group(tuple(walls), 0.08, 0.18, style="bulkhead shadow"),
        *(Group(tuple(walls), style=f"bulkhead {part}") for part in ("edge", "crown", "rivets")),
        *(table.line(_door(side), "hatch") for it in plan.airlocks if (side := hatch(plan, it))),
    )


def _nozzles(plan: Plan) -> Iterator[Node]:
    """On the stern, if that is flat."""
    stern = plan.floor.bounds.left
    for a, b in plan.floor.edges():
        count = min(2, int(abs(a[1] - b[1]) // _NOZZLE)) if a[0] == b[0] == stern else 0
        for share in ((), (0.5,), (0.22, 0.78))[count]:
            y = along(a, b, share)[1]
            yield Sprite("brikspace-nozzle", stern - _NOZZLE / 2, y, _NOZZLE, _NOZZLE)


def _airlock(plan: Plan, place: int) -> tuple[Node, ...]:
    area = plan.airlocks[place]
    number = Text(*middle(area), str(place + 1), 1.5, "middle", style="stencil numbered")
    return table.outline(area, "lock"), table.outline(area, "hazard"), number


def _door(side: Segment) -> Segment:
    return along(*side, 0.22), along(*side, 0.78)


def _reach(console: Point) -> Node:
    side = CONSOLE + 1.4
    return Box(console[0] - side / 2, console[1] - side / 2, side, side, 0.5, style="dais")


def _console(deck: Deck, console: str, offer: Hotspot | None) -> Group:
    worker = None if deck.holder is None else deck.worked.get(console)
    state = "unmanned" if worker is None else f"worked by {deck.names[worker]}"
    state = "dead" if deck.holder is None else state
    size = CONSOLE * (1.5 if console == HELM else 1.2)
    nodes: list[Node] = [
        Box(-0.85, -0.85, 1.7, 1.7, 0.3, style="glow"),
        Sprite(f"brikspace-{'helm' if console == HELM else 'console'}", 0, 0, size, size),
    ]
    if worker is not None:
        nodes.append(Sprite("brikspace-worked", 0.55, -0.55, 0.6, 0.6))
    if offer or console == HELM:
        words = "Work" if offer and console != HELM else "Take the helm" if offer else "Helm"
        words = "Work" if offer and deck.is_crew(deck.mover) else words
        nodes.append(table.label((0, 0.7), words, "job" * bool(offer), below=8, size=11))
    styles = "console", "" if worker is None else f"manned seat-{worker}", "open" * bool(offer)
    return Group(
        tuple(nodes),
        *deck.plan.stations()[console],
        id=console,
        style=" ".join(filter(None, styles)),
        tooltip=f"{console_label(console)}, {state}",
        hotspot=offer,
    )


def _queues(deck: Deck) -> Iterator[Node]:
    """Those who wait outside, by the hatch of their airlock."""
    for number, area in enumerate(deck.plan.airlocks, 1):
        door = along(*(hatch(deck.plan, area) or (middle(area),) * 2), 0.5)
        at = ahead(door, bearing(middle(area), door), 0.9)
        queues = [(seat, len(deck.waiting(seat, number))) for seat in range(len(deck.names))]
        for row, (seat, count) in enumerate(each for each in queues if each[1]):
            style = f"signpost seat-{seat}"
            yield table.label(at, f"{count} outside", style, below=18 * row, size=11)
