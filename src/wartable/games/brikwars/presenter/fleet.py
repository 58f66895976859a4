"""Machines and their riders as they stand on the table."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from wartable.games.brikwars.crew.aboard import berth_of
from wartable.games.brikwars.driving.speed import OVERTURNED, course_of, speed_of
from wartable.games.brikwars.kerpow.antics import Smoke
from wartable.games.brikwars.kerpow.faults import faults
from wartable.games.brikwars.pieces import Thing, mark_of
from wartable.games.brikwars.presenter import dashboard, figures, machines
from wartable.games.brikwars.presenter.figures import part
from wartable.games.brikwars.presenter.hulls import disc
from wartable.games.brikwars.robots.stance import TOPPLED
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.scene import Group, Node, Shape, Text, table
from wartable.tabletop import Point, ahead, direction

_RIDER_ZOOM = 13
"""Pixels to the inch, below which a rider is drawn larger than its seat."""
_SEATED = {"open": 0.72, "slitted": 0.5, "enclosed": 0.5}
_LETTERS, _LINE = 10, 16
_ROOMY = 2
"""Inches from a nameplate to the next piece."""
_HALF_PLATE = 1.2
BRAIN = "robot-brain"


def machine(battle: Battle, name: str, thing: Thing, *, ghost: bool = False) -> tuple[Node, ...]:
    """About its middle. `thing` may be the machine as a draft would leave it."""
    key = "" if ghost else name
    if thing.design is None:
        nodes = list(machines.fixture_nodes(battle.rules, thing, key))
    else:
        lift = max(0, thing.z - battle.land.surface(thing.at)) if thing.aloft else 0
        down = bool(mark_of(thing, OVERTURNED) or mark_of(thing, TOPPLED))
        plan = battle.rules, thing.design, thing.gear, thing.facing
        nodes = list(machines.standing(*plan, name=key, lift=lift, overturned=down))
    if mark_of(thing, "burning"):
        nodes.append(part("flames", 0, 0.3, max(2.5, thing.radius * 2.2), "flames overlay"))
    if not ghost and (mark_of(thing, Smoke.name) or len(faults(battle, name)) > 1):
        x, y = ahead((0, -0.7), thing.facing + 180, thing.radius * 0.6)
        nodes.append(part("smoke", x, y, 1.7, "overlay"))
    return tuple(nodes)


def style(battle: Battle, name: str) -> str:
    thing, deep = battle.things[name], dashboard.height(battle, name).startswith("▼")
    place = " aloft" if thing.aloft else " submerged" * deep
    return f"machine {machines.colours(thing.seat)}{place}"


def nameplate(battle: Battle, name: str) -> Iterator[Node]:
    """Beside a vehicle: its id and its speed, and how high or deep it is."""
    thing, speed = battle.things[name], speed_of(battle, name)
    text = f"{name} · {inches(speed)}" if speed else name
    lines = [(text, f"signpost {machines.colours(thing.seat)}")]
    lines += [(height, "altitude")] if (height := dashboard.height(battle, name)) else []
    at, way = _free_side(battle, name)
    (east, south), depth = direction(way), len(lines) * _LINE
    width = max(table.label_width(each, _LETTERS) for each, _ in lines)
    plates = [table.label((0, n * _LINE), *it, size=_LETTERS) for n, it in enumerate(lines)]
    x, y = round(east * width / 2), round((south - 1) * depth / 2 + _LINE / 2)
    held = Group(tuple(plates), x, y)
    yield Group((held,), *at, id=f"{name} plate", pixels=True, rides=name)


def _free_side(battle: Battle, name: str) -> tuple[Point, float]:
    """The middle of a side of its picture that has room for words, and the way out from there."""
    thing = battle.things[name]
    left, top, right, bottom = table.framing(
        thing.outline.corners, 1 if thing.kind == "robot" else 0.4
    )
    (x, y), pieces = thing.at, (*battle.machines(), *battle.units)
    sides = [((x, bottom), 90), ((x, top), 270), ((left, y), 180), ((right, y), 0)]
    others = (it for it in pieces if it != name and not battle.carrier(it))
    near = [
        (battle.place(it), battle.things[it].radius * 0.7 if it in battle.things else 0)
        for it in others
    ]

    def room(side: tuple[Point, float]) -> float:
        """A plate is wider than it is deep."""
        x, y = ahead(*side, 1 if side[1] % 180 else 1 + _HALF_PLATE)
        spots = (x - _HALF_PLATE, y), (x, y), (x + _HALF_PLATE, y)
        return min([_ROOMY, *[math.dist(it, at) - size for at, size in near for it in spots]])

    return max(sides, key=room)


def headway(battle: Battle, name: str) -> Iterator[Node]:
    """Where its speed alone would take it in a turn."""
    at, speed = battle.things[name].at, abs(speed_of(battle, name))
    if speed:
        yield table.arrow(at, ahead(at, course_of(battle, name), speed), "motion headway")


def rider(battle: Battle, name: str, shape: Shape, badges: tuple[str, ...], tag: str) -> Group:
    """It has no base and is drawn small, so that its machine shows. Under cover it is a head."""
    unit, berth = battle.units[name], berth_of(battle, name)
    shelter = berth.shelter if berth else "open"
    body = (
        figures.model(battle.rules, unit) if shelter == "open" else figures.head(battle.rules, unit)
    )
    if battle.carrier(name) in battle.units:
        seated = figures.model(battle.rules, replace(unit, posture="sitting"))
        back = 0.12 if figures.looks_west(battle.units[battle.carrier(name)]) else -0.12
        pins = (part(each, back * 6, -1.7 + n * 0.45, 0.5) for n, each in enumerate(badges))
        saddled, touch = Group(seated, back, -1.02), disc(back, -1.4, 0.5, "halo")
        return Group((touch, saddled, *pins), least_zoom=figures.LEAST_ZOOM[shape])
    if unit.type == BRAIN:
        body = (part("brain", 0, -0.2, 1.1),)
    scale = _SEATED[shelter] * (1 if shelter == "open" else 1.7)
    nodes: list[Node] = [
        disc(0, 0, 0.36, "halo"),
        Group(body, y=0.22 if shelter == "open" else 0.66, scale=scale, style="model"),
        *[part(each, 0.36, -0.4 + n * 0.3, 0.34) for n, each in enumerate(badges)],
    ]
    nodes += [Text(0, 0.46, tag, 0.32, "middle", style="tag")] if tag else []
    return Group(tuple(nodes), least_zoom=_RIDER_ZOOM)
