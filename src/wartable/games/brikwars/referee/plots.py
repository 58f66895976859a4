"""The staged table. Pieces that the players have said are together share a plot of it."""

import math
from collections.abc import Iterable, Sequence
from itertools import product

from msgspec.structs import replace

from wartable.engine import Effect, Steps
from wartable.games.brikwars.army.lodging import lodgers
from wartable.games.brikwars.buildings.structure import PART, building_of, pieces_of
from wartable.games.brikwars.combat.origins import origin, sector_of
from wartable.games.brikwars.crew.aboard import prime_mover
from wartable.games.brikwars.driving.trailers import in_tow
from wartable.games.brikwars.hazards.extents import gap_between
from wartable.games.brikwars.pieces import ABOARD, RADIUS, TOUCH, Feature, Target
from wartable.games.brikwars.referee.state import PLOT, PLOTS_ABREAST, TapedBattle
from wartable.games.brikwars.strikes import Mode
from wartable.tabletop import Point, Polygon, ahead, overlap, vector, within
from wartable.tabletop.solids import Body, Solid

FARTHEST = 120
"""Inches. Whatever is farther off is staged at this distance."""
BESIDE = TOUCH / 2
MOST_PLOTS = PLOTS_ABREAST**2

_HUDDLE = 100
"""Inches. Pieces that share a plot are nearer than this."""
_PRECISION = 1e-10
_MOST_TRIES = 60


def vacant(battle: TapedBattle) -> Point:
    """The middle of an empty plot. If there is none, the last must be shared."""
    taken = {(x // PLOT, y // PLOT) for x, y in _places(battle).values()}
    plots = (it for it in product(range(PLOTS_ABREAST), repeat=2) if it not in taken)
    x, y = next(plots, (PLOTS_ABREAST - 1,) * 2)
    return (x + 0.5) * PLOT, (y + 0.5) * PLOT


def troupe(battle: TapedBattle, piece: str) -> list[str]:
    """It and all that cannot be parted from it: its vehicle or building, crew, load and grips."""
    head = prime_mover(battle, piece)
    found = [building_of(battle, head) or head]
    for name in found:
        bound = [
            mark.of
            for mark in battle.piece(name).marks
            if name in battle.units and mark.trait not in (ABOARD, PART) and battle.has(mark.of)
            if mark.of not in battle.terrain and battle.touching(name, mark.of)
        ]
        more = [*bound, *lodgers(battle, name)] if name not in battle.terrain else []
        if name in battle.things:
            more += (*pieces_of(battle, name), *in_tow(battle, name))
        found += [each for each in dict.fromkeys(more) if each not in found]
    return found


def set_apart(battle: TapedBattle, pieces: Sequence[str]) -> None:
    """They get a plot of their own. To the rules, nothing has moved."""
    left = [name for name in pieces if battle.has(name)]
    while left:
        at = battle.place(left[0])
        group = _huddled(battle, at).intersection(left)
        _shift(battle, group, vector(at, vacant(battle)))
        left = [name for name in left if name not in group]


def stage(
    battle: TapedBattle, piece: str, target: Target, gap: float, mode: Mode | None = None
) -> "Part":
    """Bring a piece, or the weapon of its `mode`, to a distance from a target, and facing it."""
    movers = troupe(battle, piece)
    if mode and mode.post:
        movers += [it for it in troupe(battle, mode.post.machine) if it not in movers]
    touches = within(gap, TOUCH)
    if target in movers or (touches and not mode and battle.touching(piece, target)):
        return Part()
    source = origin(battle, piece, mode) if mode else piece
    body, goal = battle.body(source), battle.body(target)
    huddle = _huddled(battle, body.at)
    alone = touches or math.dist(body.at, goal.at) < _HUDDLE
    movers = [name for name in _places(battle) if name in huddle and (name in movers or not alone)]
    if mode and mode.post:
        way = sector_of(battle, piece, mode).facing
    else:
        others = [it.at for name, it in battle.units.items() if name not in (*movers, target)]
        way = _open_way(goal, gap, others)
    _shift(battle, movers, _approach(body, goal, way, min(gap, FARTHEST)))
    if piece in battle.units:
        battle.change(piece, facing=battle.bearing(piece, target))
    return Part(() if touches else tuple(movers))


class Part(Effect[TapedBattle], frozen=True):
    """It ends a staging. Pieces that touch stay together until one of them moves."""

    pieces: tuple[str, ...] = ()

    def apply(self, battle: TapedBattle) -> Steps:
        set_apart(battle, self.pieces)
        return ()


class Leave(Effect[TapedBattle], frozen=True):
    """A piece has gone away from whatever it was beside."""

    piece: str

    def apply(self, battle: TapedBattle) -> Steps:
        if battle.has(self.piece):
            set_apart(battle, troupe(battle, self.piece))
        return ()


def _places(battle: TapedBattle) -> dict[str, Point]:
    places = {name: it.at for name, it in battle.units.items()}
    places |= {name: it.at for name, it in battle.things.items()}
    return places | {name: battle.place(name) for name in battle.terrain}


def _huddled(battle: TapedBattle, at: Point) -> set[str]:
    return {name for name, place in _places(battle).items() if math.dist(at, place) < _HUDDLE}


def _open_way(goal: Body, gap: float, others: Sequence[Point]) -> float:
    """A heading on which to come at something without standing on anybody."""
    for way in range(0, 360, 60):
        at = ahead(goal.at, way, -(goal.radius + gap + RADIUS))
        if not any(overlap(at, RADIUS, other, RADIUS) for other in others):
            return way
    return 0


def _approach(body: Body, goal: Body, way: float, gap: float) -> Point:
    """The shift that leaves this gap. No stride is longer than what is left, so none overshoots."""
    left = PLOT / 2
    for _ in range(_MOST_TRIES):
        shift = vector(body.at, ahead(goal.at, way, -left))
        solid = body.solid and Solid(
            body.solid.name, _moved(body.solid.outline, shift), body.top, base=body.z
        )
        there = replace(body, at=_plus(body.at, shift), solid=solid)
        excess = gap_between(there, goal) - gap
        if excess < _PRECISION or not left:
            break
        left = max(0, left - excess)
    return shift


def _shift(battle: TapedBattle, pieces: Iterable[str], shift: Point) -> None:
    for name in pieces:
        piece = battle.piece(name)
        if isinstance(piece, Feature):
            battle.change(name, outline=_moved(piece.outline, shift))
        else:
            battle.change(name, at=_plus(piece.at, shift))
        if name not in battle.units:
            battle.reshaped()


def _moved(outline: Polygon, shift: Point) -> Polygon:
    return Polygon(tuple([_plus(corner, shift) for corner in outline.corners]))


def _plus(at: Point, shift: Point) -> Point:
    return at[0] + shift[0], at[1] + shift[1]
