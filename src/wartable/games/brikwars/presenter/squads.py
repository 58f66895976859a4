"""Squads on the table: the ties between their members, and the flag that moves them as one."""

import math
from collections.abc import Iterator
from functools import lru_cache

from wartable.games.brikwars.organization.cohesion import Split
from wartable.games.brikwars.organization.disorientation import Disoriented
from wartable.games.brikwars.organization.squads import SQUADS, drill_of, number_of, present
from wartable.games.brikwars.organization.standing_orders import CutOff
from wartable.games.brikwars.pieces import mark_of
from wartable.games.brikwars.presenter.figures import LEAST_ZOOM, livery
from wartable.games.brikwars.presenter.sketch import DRAG, SQUAD, Sketch
from wartable.games.brikwars.state import Battle
from wartable.scene import Box, Disc, Group, Hotspot, Node, Shape, Text, table
from wartable.tabletop import Point, shifted, within

_TROUBLES = {Disoriented.name: "out of contact", CutOff.name: "cut off", Split.name: "split"}
_LETTERS = 10
_OFFSETS = ((0, 1.6), (-2.6, 0), (2.6, 0), (0, -2.8), (0, 3), (0, -4.2))
"""Inches from a member at which a flag may stand, the best first."""
_ROOM = 2.4, 1.4
"""Inches across and down that it wants clear of minifigs and of other flags."""
_CHEST = 0.5


def squads_in(battle: Battle) -> list[list[str]]:
    """The members that keep together. One on its own has no ties and no flag."""
    found: dict[tuple[int, int, int], list[str]] = {}
    for name, unit in battle.units.items() if SQUADS in battle.themes else ():
        key = unit.seat, unit.army, number_of(battle, name)
        if key[-1] and key not in found:
            found[key] = present(battle, name)
    return [members for members in found.values() if len(members) > 1]


def ties(battle: Battle) -> Iterator[Node]:
    """The shortest lines that join each squad. One that is too long to hold it is `strained`."""
    for first, *rest in squads_in(battle):
        joined, lines = [first], []
        while rest:
            pairs = ((one, other) for one in joined for other in rest)
            one, other = min(pairs, key=lambda pair: math.dist(*map(battle.place, pair)))
            holds = within(battle.gap(one, other), drill_of(battle, one).together)
            style = "tie" if holds else "tie strained"
            lines.append(table.line((battle.place(one), battle.place(other)), style))
            joined.append(other)
            rest.remove(other)
        adrift = " adrift" * bool(mark_of(battle.units[first], Disoriented.name))
        yield Group(tuple(lines), style=f"squad {livery(battle.units[first])}{adrift}")


def number(battle: Battle, unit: str, shape: Shape) -> tuple[Node, ...]:
    """On a member's base, which tells squads apart where they stand too close for ties to show."""
    if SQUADS not in battle.themes or not (squad := number_of(battle, unit)):
        return ()
    nodes = Disc(0, 0, 0.25, style="numeral"), Text(0, 0, str(squad), 0.42, "middle", 0.4)
    pin = Group(nodes, -0.46, 0.3, style="squad-number overlay")
    return (Group((pin,), least_zoom=LEAST_ZOOM[shape]),)


def flag_place(battle: Battle, member: str) -> Point | None:
    found = (at for members, (at, _) in _flags(battle) if member in members)
    return next(found, None)


def flags(sketch: Sketch) -> Iterator[Group]:
    """A tap on one takes its squad in hand, and dragging it moves the squad."""
    battle = sketch.battle
    for members, (at, foot) in _flags(battle):
        first = battle.units[members[0]]
        troubles = [words for mark, words in _TROUBLES.items() if mark_of(first, mark)]
        title = f"Squad {number_of(battle, members[0])}"
        lines = [(title, f"signpost {livery(first)}"), *((it, "danger") for it in troubles[:1])]
        handle = SQUAD + members[0] if not sketch.led.isdisjoint(members) else ""
        width = table.label_width(title, _LETTERS)
        words = (table.label((0, 15 * n), *it, size=_LETTERS) for n, it in enumerate(lines))
        held = Group((Box(-width / 2, -14, width, 28, style="touch"), *words), pixels=True)
        yield Group((table.line((foot, at), "staff"),), style=f"overlay {livery(first)}")
        yield Group(
            (held,),
            *at,
            id=f"{members[0]} flag",
            handle=handle and DRAG + handle,
            hotspot=Hotspot(f"Move {title} as one", focus="", handle=handle) if handle else None,
            style="" if handle else "overlay",
        )


def _flags(battle: Battle) -> list[tuple[list[str], tuple[Point, Point]]]:
    """Each squad, with the place of its flag and that of the member who bears it."""
    if not (squads := squads_in(battle)):
        return []
    places = tuple([tuple(map(battle.place, members)) for members in squads])
    crowd = tuple([(unit.at[0], unit.at[1] - _CHEST) for unit in battle.units.values()])
    corner = battle.table.right, battle.table.bottom
    return list(zip(squads, _planted(places, crowd, corner), strict=True))


@lru_cache(maxsize=16)
def _planted(
    squads: tuple[tuple[Point, ...], ...], crowd: tuple[Point, ...], corner: Point
) -> list[tuple[Point, Point]]:
    taken, found = list(crowd), []

    def room(spot: tuple[Point, Point]) -> float:
        x, y = spot[0]
        if not all(0 <= value <= most for value, most in zip(spot[0], corner, strict=True)):
            return 0
        return min([1, *[max(abs(x - a) / _ROOM[0], abs(y - b) / _ROOM[1]) for a, b in taken]])

    for members in squads:
        southmost = sorted(members, key=lambda at: -at[1])
        spots = [(shifted(at, offset), at) for offset in _OFFSETS for at in southmost]
        found.append(next((it for it in spots if room(it) == 1), None) or max(spots, key=room))
        x, y = found[-1][0]
        taken += (x - 1, y), (x + 1, y)
    return found
