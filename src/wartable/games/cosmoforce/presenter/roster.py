"""One ship's roster, in full or as a small card."""

from collections.abc import Iterator

from wartable.engine.names import counted
from wartable.games.cosmoforce.presenter.layout import Area, sprite
from wartable.games.cosmoforce.presenter.panels import kind, tagged
from wartable.games.cosmoforce.presenter.pointing import Pointing
from wartable.games.cosmoforce.presenter.tiles import pips, tiles
from wartable.games.cosmoforce.ship import Ship
from wartable.games.cosmoforce.state import Battle, ship_id
from wartable.scene import Group, Hotspot, Node, Sprite, Text

_FIGURES = ("Mass", "Speed", "Thrust")


def roster(battle: Battle, seat: int, area: Area, pointing: Pointing) -> Group:
    """The header takes one of three forms, by how much room there is."""
    ship, card = battle.ships[seat], Area(0, 0, area.width, area.height)
    inner = card.inset(max(3, min(12, area.height / 60)))
    if area.height > 500:
        header, rest = inner.cut_top(area.height * 0.48)
        heading = _portrait_header(battle, seat, header, pointing)
    elif area.width < 340:
        header, rest = inner.cut_top(100)
        heading = _stacked_header(battle, seat, header, pointing)
    else:
        header, rest = inner.cut_top(46 if area.height < 330 else 78)
        heading = _flat_header(battle, seat, header, pointing)
    systems, wells = rest.cut_top(rest.height - max(40, min(74, area.height * 0.15)))
    parts = (
        card.box("card", 12),
        *heading,
        *tiles(battle, seat, systems, pointing),
        *_wells(ship, wells, pointing if seat == pointing.seat else None),
    )
    return _card(battle, seat, area, parts, pointing, pointing.enemy(seat))


def small_card(battle: Battle, seat: int, area: Area, pointing: Pointing, focus: str) -> Group:
    """Tapping it opens the roster, and aims at it if it is an enemy."""
    ship, card = battle.ships[seat], Area(0, 0, area.width, area.height)
    parts: list[Node] = [card.box("card", 8)]
    inner = card.inset(4)
    if area.height > 100:
        art, inner = inner.cut_top(inner.height - 66)
        parts.append(_hull(ship, art))
    name, figures, systems, status = inner.grid(4, 1)
    parts += (
        _line(name, tagged(battle, ship), 13, "name"),
        _line(figures, f"Mass {_figures(ship)[0]} · Speed {ship.speed}", 11, "caption"),
        *pips(ship, systems),
        *(_banner(battle, seat, status, pointing) or _tallies(ship, status)),
    )
    aimed = pointing.enemy(seat)
    hotspot = Hotspot(f"Show {ship.name}", focus=focus)
    if aimed:
        hotspot = Hotspot(aimed.label, aimed.draft, focus=focus)
    return _card(battle, seat, area, tuple(parts), pointing, hotspot)


def _card(
    battle: Battle,
    seat: int,
    area: Area,
    parts: tuple[Node, ...],
    pointing: Pointing,
    hotspot: Hotspot | None,
) -> Group:
    ship = battle.ships[seat]
    states = {
        "active": seat == battle.active and battle.winners is None,
        "eliminated": ship.eliminated,
        "targeted": pointing.targets(seat) or seat == battle.rammed,
    }
    style = " ".join(["roster", f"seat-{seat}", *(each for each, holds in states.items() if holds)])
    tooltip = f"{ship.name}: {kind(battle, ship)}"
    return Group(
        parts, area.x, area.y, id=ship_id(seat), tooltip=tooltip, hotspot=hotspot, style=style
    )


def _portrait_header(battle: Battle, seat: int, area: Area, pointing: Pointing) -> Iterator[Node]:
    ship = battle.ships[seat]
    title, rest = area.cut_top(58)
    art, figures = rest.cut_top(rest.height - 70)
    name, banner = title.cut_left(title.width * 0.56)
    yield from _title(battle, ship, name.inset(4))
    yield from _banner(battle, seat, banner.inset(12), pointing)
    yield art.inset(4).box("viewport", 10)
    yield Sprite("cosmoforce-stars", *art.middle, art.width - 16, art.height - 16)
    yield _helm(battle, seat, art.inset(10), pointing)
    yield from _gauges(ship, figures.inset(6))


def _stacked_header(battle: Battle, seat: int, area: Area, pointing: Pointing) -> Iterator[Node]:
    ship = battle.ships[seat]
    top, rest = area.cut_top(42)
    art, title = top.cut_left(76)
    figures, banner = rest.cut_top(38)
    yield _helm(battle, seat, art, pointing)
    yield from _title(battle, ship, title)
    yield from _gauges(ship, figures)
    yield from _banner(battle, seat, banner.inset(1), pointing)


def _flat_header(battle: Battle, seat: int, area: Area, pointing: Pointing) -> Iterator[Node]:
    ship = battle.ships[seat]
    art, rest = area.cut_left(area.height * 1.5)
    middle, figures = rest.cut_left(rest.width * 0.5)
    title, lowest = middle.cut_top(min(54, middle.height))
    yield _helm(battle, seat, art, pointing)
    # Without a third line, the banner covers the ship's class.
    banner = lowest if lowest.height else middle.cut_top(middle.height * 0.56)[1]
    yield from _title(battle, ship, title)
    yield from _banner(battle, seat, banner.inset(1), pointing)
    yield from _gauges(ship, figures.cut_top(min(60, figures.height))[0])


def _title(battle: Battle, ship: Ship, area: Area) -> Iterator[Node]:
    x, size, fit = area.x + 4, area.height * 0.44, area.width - 8
    yield Text(x, area.y + area.height * 0.3, tagged(battle, ship), size, fit=fit, style="name")
    small = max(12, size * 0.6)
    yield Text(x, area.y + area.height * 0.76, kind(battle, ship), small, fit=fit, style="caption")


def _hull(ship: Ship, area: Area) -> Sprite:
    return Sprite(
        f"cosmoforce-{ship.ship_class}", *area.middle, area.width, area.height, style="hull"
    )


def _helm(battle: Battle, seat: int, area: Area, pointing: Pointing) -> Group:
    """The ship's picture, which its owner taps to ram."""
    parts = (area.box("reach"), _hull(battle.ships[seat], area.inset(2)))
    return Group(parts, hotspot=pointing.ramming() if seat == pointing.seat else None)


def _figures(ship: Ship) -> tuple[str, str, str]:
    return (
        f"{ship.mass} (∞)" if ship.sitting and not ship.eliminated else str(ship.mass),
        str(ship.speed),
        str(ship.thrust),
    )


def _gauges(ship: Ship, area: Area) -> Iterator[Node]:
    for label, value, cell in zip(_FIGURES, _figures(ship), area.grid(3, 3), strict=True):
        number, caption = cell.cut_top(cell.height * 0.6)
        yield _line(number, value, cell.height * 0.5, "figure")
        yield _line(caption, label, max(11, cell.height * 0.24), "caption")


def _banner(battle: Battle, seat: int, area: Area, pointing: Pointing) -> tuple[Node, ...]:
    text, style = _news(battle, seat, pointing)
    if not text:
        return ()
    parts = (area.box("", area.height / 2), _line(area, text, max(11, area.height * 0.48)))
    return (Group(parts, style=f"banner {style}"),)


def _news(battle: Battle, seat: int, pointing: Pointing) -> tuple[str, str]:
    """The one thing that matters most about a ship now, and its style."""
    ship, playing = battle.ships[seat], battle.winners is None
    news = (
        (seat in (battle.winners or ()), "Victory", "good"),
        (seat in battle.conceded, "Conceded", "quiet"),
        (ship.eliminated, "Eliminated", "quiet"),
        (playing and ship.damage_owed, f"{ship.damage_owed} damage to apply", "bad"),
        (playing and ship.harm_owed, f"{ship.harm_owed} harm to suffer", "bad"),
        (odds := pointing.odds(seat), odds, "odds"),
        (seat == battle.rammed, "Being rammed", "bad"),
        (seat == battle.active and battle.rammed is not None, "Ramming", "good"),
        (
            playing and seat == battle.active,
            f"{counted(battle.actions_left, 'action')} left",
            "good",
        ),
    )
    return next(((text, style) for holds, text, style in news if holds), ("", ""))


def _tokens(ship: Ship) -> tuple[tuple[str, str, int], ...]:
    return (
        ("Standby", "crew-ready", ship.standby),
        ("Hurt", "crew-hurt", ship.hurt),
        ("Heat", "heat", ship.heat),
    )


def _wells(ship: Ship, area: Area, pointing: Pointing | None) -> Iterator[Node]:
    hotspots = (
        pointing.crew("standby") if pointing and ship.standby else None,
        pointing.crew("hurt") if pointing and ship.hurt else None,
        None,
    )
    for (label, symbol, number), cell, hotspot in zip(
        _tokens(ship), area.grid(3, 3), hotspots, strict=True
    ):
        well = cell.inset(min(4, cell.height / 22))
        caption, pile = well.cut_top(well.height * 0.42)
        parts = (
            cell.box("reach"),
            well.box("plate", 7),
            _line(caption, f"{label} {number}", max(11, cell.height * 0.19), "caption"),
            *_pile(symbol, number, pile.inset(2)),
        )
        yield Group(parts, hotspot=hotspot, style="well")


def _pile(symbol: str, number: int, area: Area) -> Iterator[Node]:
    """Tokens overlap when there are many. The caption has the count, so twelve is enough."""
    number, size, (x, y) = min(number, 12), area.height, area.middle
    pitch = min(size * 1.1, (area.width - size - 4) / max(1, number - 1))
    return (sprite(symbol, x + (n - (number - 1) / 2) * pitch, y, size) for n in range(number))


def _tallies(ship: Ship, area: Area) -> Iterator[Node]:
    for (_, symbol, number), cell in zip(_tokens(ship), area.grid(3, 3), strict=True):
        x, y = cell.middle
        yield sprite(symbol, x - 7, y, 13)
        yield Text(x + 2, y, str(number), 11)


def _line(area: Area, text: str, size: float, style: str = "") -> Text:
    return Text(*area.middle, text, size, "middle", area.width - 6, style=style)
