"""Showing space or one deck. The board follows play, unless the player looks elsewhere.

A focus of `@s4/A1` looks at the deck of `s4` with the focus `A1` there, and `@/s4` at space.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Answer, Decision, Place
from wartable.games.brikspace.interiors import picture
from wartable.games.brikspace.interiors.consoles import Operate
from wartable.games.brikspace.interiors.deck import Deck
from wartable.games.brikspace.interiors.plan import console_label
from wartable.games.brikspace.interiors.step import brief
from wartable.games.brikspace.state import Battle
from wartable.games.brikwars import guest
from wartable.scene import Group, Hotspot, Node, Panel, Pointer, Presenter, Scene, View, Viewpoint

_KEY = "# wall, ▓ console, . airlock, x corpse, ! dropped gear"
_PHONE = 32
"""The longest deck that a phone shows whole."""


class WithDecks(Presenter[Battle]):
    def __init__(self, space: Presenter[Battle]) -> None:
        self._space = space

    def scene(self, field: Battle, viewpoint: Viewpoint) -> Scene:
        if not field.decks:
            return self._space.scene(field, viewpoint)
        ship, viewpoint = _looked_at(field, viewpoint)
        scene = (
            _aboard(_deck(field, ship), viewpoint) if ship else self._space.scene(field, viewpoint)
        )
        if ship != _in_play(field):
            scene = _pinned(scene, f"@{ship}/")
        tables = {"": "Space"} | {it: _name(field, it) for it in field.afloat()}
        views = [View(tables[it], f"@{it}/", it == ship, it == _in_play(field)) for it in tables]
        return replace(scene, views=tuple(views) if len(views) > 1 else ())

    def pointed(self, field: Battle, viewpoint: Viewpoint, pointer: Pointer) -> Answer | None:
        ship, within = _looked_at(field, viewpoint)
        if within.decision is None:
            return viewpoint.draft
        if ship:
            return guest.PRESENTER.pointed(_deck(field, ship), within, pointer)
        return self._space.pointed(field, within, pointer)

    def panels(self, field: Battle, seat: int | None) -> tuple[Panel, ...]:
        """Only the deck in play has its minifigs listed one by one."""
        decks = [it for ship in field.afloat() for it in _panels(field, ship, seat)]
        return *self._space.panels(field, seat), *decks

    def status(self, field: Battle) -> str:
        status, ship = self._space.status(field), _in_play(field)
        return f"Round {field.round} · Aboard {_name(field, ship)}" if ship else status


def _in_play(battle: Battle) -> str:
    return battle.inside if battle.winners is None and battle.deck(battle.inside) else ""


def _name(battle: Battle, ship: str) -> str:
    return (battle.craft.get(ship) or battle.reserve[ship]).name


def _deck(battle: Battle, ship: str) -> Deck:
    deck = battle.decks[ship].copy()
    brief(battle, ship, deck)
    return deck


def _looked_at(battle: Battle, viewpoint: Viewpoint) -> tuple[str, Viewpoint]:
    """A ship, or none for space, and the viewpoint as that table is to see it."""
    table, slash, focus = (viewpoint.focus or "").partition("/")
    ship = table.removeprefix("@")
    if not (slash and table.startswith("@") and (not ship or battle.deck(ship))):
        return _in_play(battle), viewpoint
    if ship == _in_play(battle):
        return ship, replace(viewpoint, focus=focus)
    return ship, Viewpoint(viewpoint.seat, viewpoint.shape, focus=focus)


def _pinned(scene: Scene, prefix: str) -> Scene:
    """Whatever is tapped, the player stays on this table."""

    def pin(node: Node) -> Node:
        if not isinstance(node, Group):
            return node
        if (spot := node.hotspot) and spot.focus is not None:
            spot = replace(spot, focus=prefix + spot.focus)
        return replace(node, children=tuple(map(pin, node.children)), hotspot=spot)

    assert scene.measured
    measured = replace(scene.measured, dock=tuple(map(pin, scene.measured.dock)))
    return replace(scene, nodes=tuple(map(pin, scene.nodes)), measured=measured)


def _aboard(deck: Deck, viewpoint: Viewpoint) -> Scene:
    ground = picture.floor(deck, _offers(deck, viewpoint), _airlock(deck, viewpoint.decision))
    scene, (length, beam) = guest.scene(deck, viewpoint, ground), deck.size
    assert scene.measured
    if viewpoint.shape == "tall" and length > _PHONE:
        return scene
    stern = -1.6 if viewpoint.shape == "wide" else 0
    return replace(scene, measured=replace(scene.measured, frame=(stern, -0.6, length, beam + 0.6)))


def _airlock(deck: Deck, decision: Decision | None) -> int:
    placing = decision.action_named("place") if decision and decision.topic == "airlock" else None
    at = placing.params[0] if placing else None
    return deck.plan.airlocks.index(at.region.inside[0]) + 1 if isinstance(at, Place) else 0


def _offers(deck: Deck, viewpoint: Viewpoint) -> dict[str, Hotspot]:
    """A console is worked by the minifig in hand or, if none is, by whichever stands at it."""
    if not viewpoint.decision or viewpoint.decision.topic != "orders":
        return {}
    own, held = deck.led_by(deck.mover), (viewpoint.draft or {}).get("unit")
    offers = {}
    for unit in [it for it in own if it == held] or own:
        for console in deck.choices(unit, Operate.name):
            draft = {"action": "order", "unit": unit, "do": Operate.name, "console": console}
            label = f"Work: {console_label(console)}"
            offers[console] = Hotspot(label, draft, send=draft == viewpoint.answer, focus="")
    return offers


def _panels(battle: Battle, ship: str, seat: int | None) -> Iterator[Panel]:
    deck, name = _deck(battle, ship), _name(battle, ship)
    plan, *armies = guest.PRESENTER.panels(deck, seat)
    rows = [("Key", _KEY), *[row for row in plan.rows if row[0] in deck.things]]
    for console, (x, y) in deck.plan.stations().items():
        worker = deck.worked.get(console)
        state = "unmanned" if worker is None else f"worked by {deck.names[worker]}"
        rows.append((console_label(console), f"at ({x:g}, {y:g}), {state}"))
    for number, area in enumerate(deck.plan.airlocks, 1):
        box, waiting = area.bounds, sum(each.airlock == number for each in deck.outside)
        place = f"from ({box.left:g}, {box.top:g}) to ({box.right:g}, {box.bottom:g})"
        rows.append((f"Airlock {number}", place + f", {waiting} outside" * bool(waiting)))
    yield replace(plan, title=f"Deck of {name}", rows=tuple(rows))
    for army in armies if ship == _in_play(battle) else ():
        if army.rows:
            yield replace(army, title=f"{army.title}, aboard {name}")
