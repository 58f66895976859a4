"""The map page. A desktop has the sheets beside the chart, and a phone has tabs for them."""

from collections.abc import Iterator, Mapping
from textwrap import wrap

from wartable.engine.names import series
from wartable.games.brikwars.campaign import orders
from wartable.games.brikwars.campaign.presenter import sheets
from wartable.games.brikwars.campaign.presenter.chart import (
    WORLD,
    Chart,
    drafts_for,
    paint,
    starfield,
)
from wartable.games.brikwars.campaign.presenter.sheets import SHEET, TITLES
from wartable.games.brikwars.campaign.state import Galaxy
from wartable.scene import Box, Group, Hotspot, Node, Scene, Text, Viewpoint, dock
from wartable.scene.table import Frame

_MAP = "map"
_TAB_HEIGHT, _CARD_HEIGHT, _BUTTON = 32, 62, 74
_MOST_SCORES = 400
"""The height of that sheet on a desktop."""


def page(galaxy: Galaxy, viewpoint: Viewpoint) -> Scene:
    width, height = (1000, 800) if viewpoint.shape == "wide" else (390, 500)
    contents = (_wide if viewpoint.shape == "wide" else _tall)(galaxy, viewpoint)
    space = Box(0, 0, width, height, 10, style="space")
    return Scene(
        width, height, (Group((space, starfield(width, height), *contents), style="galaxy"),)
    )


def _wide(galaxy: Galaxy, viewpoint: Viewpoint) -> Iterator[Node]:
    chosen, (name, number) = _chosen(galaxy, viewpoint), _opened(viewpoint)
    yield from Chart(galaxy, viewpoint, (6, 6, 664, 706), chosen).nodes()
    yield Group((_card(galaxy, viewpoint, chosen, 516),), 12, 712, scale=1.25)
    yield Box(670, 10, 320, 780, 8, style="panel")
    scores = sheets.entries_of(galaxy, viewpoint, "scores")
    fold = 24 + min(_MOST_SCORES, sheets.height_of(scores, 296))
    yield sheets.sheet(scores, (682, 24, 978, fold), "scores", number * (name == "scores"))
    if name in ("", _MAP, "scores"):
        name, number = "roster" if _is_in_council(viewpoint) else "history", 0
    yield from _tabs(
        {each: TITLES[each] for each in ("roster", "history")}, name, 682, fold + 6, 296
    )
    frame: Frame = 682, fold + 18 + _TAB_HEIGHT, 978, 782
    yield sheets.sheet(sheets.entries_of(galaxy, viewpoint, name), frame, name, number)


def _tall(galaxy: Galaxy, viewpoint: Viewpoint) -> Iterator[Node]:
    chosen, (name, number) = _chosen(galaxy, viewpoint), _opened(viewpoint)
    trains = viewpoint.decision and viewpoint.decision.action_named("improve")
    name = name or ("roster" if trains and not chosen else _MAP)
    yield from _tabs({_MAP: "Map", **TITLES}, name, 6, 6, 378)
    if name == _MAP:
        yield from Chart(galaxy, viewpoint, (4, 44, 386, 432), chosen).nodes()
        yield Group((_card(galaxy, viewpoint, chosen, 378),), 6, 432)
    else:
        yield Box(6, 44, 378, 450, 8, style="panel")
        entries = sheets.entries_of(galaxy, viewpoint, name)
        yield sheets.sheet(entries, (16, 54, 374, 486), name, number)


def _is_in_council(viewpoint: Viewpoint) -> bool:
    return viewpoint.decision is not None and viewpoint.decision.topic != "campaign-orders"


def _chosen(galaxy: Galaxy, viewpoint: Viewpoint) -> str:
    """The world that is being looked at, ordered for or fought over."""
    focus, ordered = viewpoint.focus or "", (viewpoint.draft or {}).get("world")
    seen = focus.removeprefix(WORLD) if focus.startswith(WORLD) else None
    wanted = [ordered, seen] if seen is None or drafts_for(viewpoint, seen) else [seen, ordered]
    wanted += [galaxy.clash.world] if galaxy.clash else []
    return next((key for key in wanted if isinstance(key, str) and key in galaxy.worlds), "")


def _opened(viewpoint: Viewpoint) -> tuple[str, int]:
    """The sheet in the focus, if any, and its page."""
    name, _, number = (viewpoint.focus or "").removeprefix(SHEET).partition(":")
    known = name in (_MAP, *TITLES) and number.isdecimal() and len(number) < 5
    return (name, int(number)) if known else ("", 0)


def _tabs(
    titles: Mapping[str, str], shown: str, x: float, y: float, width: float
) -> Iterator[Node]:
    pitch = (width + dock.GAP) / len(titles)
    for place, (name, title) in enumerate(titles.items()):
        nodes = (
            Box(0, 0, pitch - dock.GAP, _TAB_HEIGHT, 4, style="brick"),
            Text((pitch - dock.GAP) / 2, _TAB_HEIGHT / 2, title, 14, "middle", style="title"),
        )
        style = "button chosen" if name == shown else "button"
        hotspot = Hotspot(title, focus=f"{SHEET}{name}:0")
        yield Group(nodes, x + place * pitch, y, hotspot=hotspot, style=style)


def _card(galaxy: Galaxy, viewpoint: Viewpoint, key: str, width: float) -> Group:
    """A world, with a button for each order that can be given for it."""
    plate, drafts = Box(0, 0, width, _CARD_HEIGHT, 6, style="plate"), drafts_for(viewpoint, key)
    room = width - 20 - len(drafts) * (_BUTTON + dock.GAP)
    if not key:
        asked = any(drafts_for(viewpoint, each) for each in galaxy.worlds)
        hint = "Tap a ringed world to give your order." if asked else "Tap a world to look at it."
        return Group((plate, Text(width / 2, _CARD_HEIGHT / 2, hint, 14, "middle")), style="card")
    world, text = galaxy.worlds[key], orders.described(galaxy, key)
    if galaxy.clash and galaxy.clash.world == key:
        text = f"Attacked by {series(map(galaxy.name, galaxy.clash.sides[:-1]))}. {text}"
    lines = wrap(text[:1].upper() + text[1:], int(room / 5.6), max_lines=2, placeholder="…")
    nodes: list[Node] = [plate, Text(10, 15, world.name, 15, fit=room, style="title")]
    nodes += [Text(10, 34 + 15 * row, line, 12, fit=room) for row, line in enumerate(lines)]
    for place, draft in enumerate(sorted(drafts, key=lambda each: each["action"])):
        order = draft["action"].capitalize()
        taken = all((viewpoint.draft or {}).get(name) == value for name, value in draft.items())
        hotspot = Hotspot(f"{order} {world.name}", draft, focus=WORLD + key)
        button = dock.Button(order, world.name, hotspot, "chosen" * taken)
        nodes.append(dock.button(button, room + 16 + place * (_BUTTON + dock.GAP), 14, _BUTTON))
    return Group(tuple(nodes), style=f"card {paint(world.owner)}")
