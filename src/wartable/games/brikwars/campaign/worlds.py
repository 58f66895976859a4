"""The map: the usual one, a scenario's own, or the battlegrounds of a chain (§ 10.1)."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, get_args

from msgspec import Meta
from msgspec.structs import replace

from wartable.engine import BadInput, Setup
from wartable.engine.names import counted, find, fold, quote, series
from wartable.games.brikwars.campaign.records import Kind, Share, Site, World
from wartable.games.brikwars.pieces import NOBODY
from wartable.tabletop import Point, ahead
from wartable.titles.opening import OpeningReader

RULE = "brikwars.campaign.map"
MOST_WORLDS = 40
SITES: tuple[Site, ...] = get_args(Site)
"""In the order of their faces on 1d6."""

_CORE = "Nexus"
_SECTORS = (
    ("Aster", "Alcove", "Anvil", "Amber"),
    ("Bevel", "Brindle", "Bolt", "Bask"),
    ("Cobalt", "Cinder", "Clasp", "Cusp"),
    ("Dowel", "Dapple", "Drift", "Dusk"),
    ("Ember", "Eddy", "Etch", "Elbow"),
    ("Flint", "Fable", "Ferrule", "Fringe"),
    ("Gable", "Gasket", "Glint", "Gloam"),
    ("Hasp", "Hinge", "Hollow", "Haze"),
)
"""Each player's Home, Colonies and Frontier."""
_LAYOUTS = {2: (42, 0.85, 0.5), 3: (32, 0.95, 0.45), 4: (25, 0.92, 0.48), 5: (20, 0.85, 0.45)}
"""By players: the degrees from a Home to its Colonies, and how far out they and Frontiers are."""
_BATTLEGROUNDS = ("Baseplate", "Thicket", "Studville", "Cauldron", "Foundry", "Oldstone")
_MOST_NAME_LENGTH = 20
_Place = Annotated[tuple[Share, ...], Meta(min_length=2, max_length=2)]


def key_of(name: str) -> str:
    return fold(name).replace(".", "")


def worlds_of(setup: Setup, *, chain: bool) -> dict[str, World]:
    """BadInput lists all the faults of a scenario's map."""
    reader = _MapReader(setup)
    worlds = reader.worlds(setup.start, len(setup.seats))
    if reader.faults:
        raise reader.refusal()
    return _battlegrounds() if chain else worlds or _usual_map(len(setup.seats))


def within_links(worlds: Mapping[str, World], starts: Iterable[str], links: int) -> set[str]:
    reached = set(starts)
    for _ in range(links):
        reached |= {other for key in reached for other in worlds[key].links}
    return reached


def _round(heading: float, radius: float) -> Point:
    x, y = ahead((0.5, 0.5), heading, radius / 2)
    return round(x, 3), round(y, 3)


def _usual_map(players: int) -> dict[str, World]:
    step, worlds, links = 360 / players, [World(_CORE, "core", (), (0.5, 0.5))], []
    spread, far, near = _LAYOUTS.get(players, (step * 0.27, 0.76, 0.42))
    for seat, (home, first, second, frontier) in enumerate(_SECTORS[:players]):
        middle = 90 + seat * step if players > 2 else 180 + seat * step
        worlds += [
            World(home, "home", (), _round(middle, 1), seat, seat),
            World(first, "colony", (), _round(middle - spread, far), seat),
            World(second, "colony", (), _round(middle + spread, far), seat),
            World(frontier, "frontier", (), _round(middle + step / 2, near)),
        ]
        links += [(home, first), (home, second), (first, second), (frontier, _CORE)]
        links += [(frontier, second), (frontier, _SECTORS[(seat + 1) % players][1])]
    return _linked(worlds, links)


def _battlegrounds() -> dict[str, World]:
    sites = enumerate(zip(_BATTLEGROUNDS, SITES, strict=True))
    ring = (
        World(name, "frontier", (), _round(240 + 60 * n, 0.8), site=s) for n, (name, s) in sites
    )
    return _linked(ring, ())


def _linked(worlds: Iterable[World], links: Iterable[tuple[str, str]]) -> dict[str, World]:
    """A link works both ways."""
    pairs = {(key_of(a), key_of(b)) for link in links for a, b in (link, link[::-1])}
    return {
        key: replace(world, links=tuple(sorted([b for a, b in pairs if a == key != b])))
        for world in worlds
        for key in (key_of(world.name),)
    }


class _MapReader(OpeningReader):
    def worlds(self, start: dict[str, Any], players: int) -> dict[str, World]:
        """Empty if the scenario draws no map."""
        entries = self.entries("world", self.fields("", start, ("worlds",)).get("worlds"))
        if len(entries) > MOST_WORLDS:
            self.fault("worlds", f"There are {len(entries)}; the most is {MOST_WORLDS}. [{RULE}]")
            return {}
        keys = "name", "kind", "owner", "links", "site", "at"
        rows = {place: self.entry(place, entry, keys) for place, entry in entries}
        read = {
            place: self._world(place, row, players, _round(270 + 360 * n / len(rows), 1))
            for n, (place, row) in enumerate(rows.items())
        }
        names, links = [world.name for world in read.values()], []
        for place, world in read.items():
            if world.name and [*map(key_of, names)].count(key_of(world.name)) > 1:
                self.fault(place, f"Another world is called {quote(world.name)} too.")
            for where, name in self.entries(f"{place}, link", rows[place].get("links")):
                try:
                    links.append((world.name, find("world", self.text(where, name), names)))
                except BadInput as error:
                    self.fault(where, str(error))
        worlds = _linked(read.values(), links)
        if worlds and not self.faults:
            self._judge(worlds, players)
        return worlds

    def _world(self, place: str, row: dict[str, Any], players: int, usual: Point) -> World:
        def given(key: str, kind: Any, default: Any) -> Any:
            return (self.value(place, row, key, kind) if key in row else None) or default

        name = self.text(f"{place}, name", row.get("name"), required=True, most=_MOST_NAME_LENGTH)
        if name and not key_of(name):
            self.fault(f"{place}, name", "It needs a letter or a digit.")
        kind = given("kind", Kind, "colony")
        owner = given("owner", Annotated[int, Meta(ge=0, le=players)], 0) - 1
        native = owner if kind == "home" else NOBODY
        x, y = given("at", _Place, usual)
        return World(name, kind, (), (x, y), owner, native, given("site", Site, None))

    def _judge(self, worlds: dict[str, World], players: int) -> None:
        first = next(iter(worlds))
        reached = within_links(worlds, (first,), len(worlds))
        if apart := [world.name for key, world in worlds.items() if key not in reached]:
            cause = f"no chain of links joins {worlds[first].name} to {series(apart, 'or')}"
            self.fault("worlds", f"The map is not connected: {cause}. [{RULE}]")
        for seat in range(players):
            if (homes := sum([world.native == seat for world in worlds.values()])) != 1:
                has = f"Player {seat + 1} has {counted(homes, 'Home')}"
                self.fault("worlds", f"{has}, and each player needs one. [{RULE}]")
