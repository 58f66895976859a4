"""Squads on the table: the ties between their members, and the flag that moves them as one."""

import math
from collections.abc import Iterator

from wartable.games.brikwars.organization.cohesion import Split
from wartable.games.brikwars.organization.disorientation import Disoriented
from wartable.games.brikwars.organization.squads import SQUADS, number_of, present
from wartable.games.brikwars.organization.standing_orders import CutOff
from wartable.games.brikwars.pieces import mark_of
from wartable.games.brikwars.presenter.figures import LEAST_ZOOM, livery
from wartable.games.brikwars.presenter.sketch import DRAG, SQUAD, Sketch
from wartable.games.brikwars.state import Battle
from wartable.scene import Box, Group, Hotspot, Node, table
from wartable.tabletop import Point, within

_TROUBLES = {Disoriented.name: "out of contact", CutOff.name: "cut off", Split.name: "split"}
_UNDER_FOOT = 1.05
"""Inches from a minifig's middle to below its id."""
_LETTERS = 10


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
            holds = within(battle.gap(one, other), battle.rules.squad.together)
            style = "tie" if holds else "tie strained"
            lines.append(table.line((battle.place(one), battle.place(other)), style))
            joined.append(other)
            rest.remove(other)
        adrift = " adrift" * bool(mark_of(battle.units[first], Disoriented.name))
        yield Group(tuple(lines), style=f"squad {livery(battle.units[first])}{adrift}")


def flag_place(battle: Battle, members: list[str]) -> Point:
    return battle.place(_flag_bearer(battle, members))


def flags(sketch: Sketch) -> Iterator[Group]:
    """A tap on one takes its squad in hand, and dragging it moves the squad."""
    battle = sketch.battle
    for members in squads_in(battle):
        first = battle.units[members[0]]
        troubles = [words for mark, words in _TROUBLES.items() if mark_of(first, mark)]
        title = f"Squad {number_of(battle, members[0])}"
        text = f"⚠ {title} {troubles[0]}" if troubles else title
        handle = SQUAD + members[0] if not sketch.led.isdisjoint(members) else ""
        width, style = table.label_width(text, _LETTERS), "danger" if troubles else "signpost"
        touch = Box(-width / 2, -2, width, 26, style="touch")
        words = table.label((0, 8), text, f"{style} {livery(first)}", size=_LETTERS)
        held = Group((touch, words), y=_UNDER_FOOT, pixels=True)
        yield Group(
            (held,),
            *flag_place(battle, members),
            id=f"{members[0]} flag",
            least_zoom=LEAST_ZOOM[sketch.shape],
            rides=_flag_bearer(battle, members),
            handle=handle and DRAG + handle,
            hotspot=Hotspot(f"{title}: move it as one", focus="", handle=handle)
            if handle
            else None,
            style="squad-flag" if handle else "squad-flag overlay",
        )


def _flag_bearer(battle: Battle, members: list[str]) -> str:
    """The southernmost, so that the flag covers none of them."""
    return max(members, key=lambda name: battle.units[name].at[::-1])
