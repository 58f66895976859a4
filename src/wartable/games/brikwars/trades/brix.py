"""Loose Brix, and the barricades, stairs and bridges that they are piled into (§ 7.2.8).

A loose one is a Thing, which can be carried. Once it is piled it is terrain.
"""

import math
from functools import partial

from wartable.engine import (
    Answer,
    Effect,
    Fact,
    Menu,
    Option,
    Preview,
    Refusal,
    Step,
    Steps,
)
from wartable.games.brikwars.buildings.plans import Site, rectangle
from wartable.games.brikwars.field.land import HEADROOM
from wartable.games.brikwars.field.spots import spot_within
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.falling import Settle, riders
from wartable.games.brikwars.physics.loads import LIFT, bearers, let_go, load_of
from wartable.games.brikwars.physics.sliding import SLACK, support
from wartable.games.brikwars.pieces import (
    BRIK,
    DOT,
    HEIGHTS,
    RADIUS,
    TOUCH,
    Feature,
    Mark,
    Thing,
    mark_of,
)
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Wound
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, Polygon, ahead, bearing, within
from wartable.tabletop.solids import Solid

RULE = "brikwars.specialty.piled-brix"
BLOK = "blok"
"""The kind of a loose one, and its mark, which has its length and width in dots if it is smaller.

It is also the theme that lets anyone pile them.
"""
PILED = "piled-brik"
"""`amount` is 1 once it is welded, and `turns` is 1 if something other than a pile holds it up."""

_LENGTH, _WIDTH = 4, 2
_STUDS = BRIK / 6
"""How far one sinks into the one below, so that no line of sight slips between them."""
_WAYS = {
    "across": "On top, side on",
    "lengthwise": "On top, end on",
    "span": "Level with its feet, as a bridge",
}


def name_for(length: int, width: int) -> str:
    return "Blok" if (length, width) == (_LENGTH, _WIDTH) else f"{width}×{length} Brik"


def loose_blok(at: Point, z: float, length: int = _LENGTH, width: int = _WIDTH) -> Thing:
    marks = (Mark(BLOK, amount=length, turns=width),)
    return Thing(BLOK, name_for(length, width), at, z, RADIUS, BRIK, mass=1, marks=marks)


def piled(battle: Battle) -> list[str]:
    return [name for name, it in battle.terrain.items() if it.marks and mark_of(it, PILED)]


def pile_of(battle: Battle, brik: str) -> set[str]:
    """All that are connected to it, itself included."""
    others, pile = [name for name in piled(battle) if name != brik], [brik]
    for each in pile:
        joined = [name for name in others if battle.touching(each, name)]
        others = [name for name in others if name not in joined]
        pile += joined
    return set(pile)


def is_welded(battle: Battle, brik: str) -> bool:
    return bool(_mark(battle, brik).amount)


def weld(battle: Battle, brik: str) -> None:
    battle.mark(brik, Mark(PILED, amount=1, turns=_mark(battle, brik).turns))
    battle.change(brik, armor=rating(battle.rules.specialty.piled_brix.welded))
    battle.reshaped()


def _mark(battle: Battle, brik: str) -> Mark:
    return mark_of(battle.terrain[brik], PILED) or Mark(PILED)


def _laid(battle: Battle, unit: str, blok: str, way: str, at: Point) -> Feature | Refusal:
    """It lies square to the line from the unit."""
    mason, thing = battle.units[unit], battle.things[blok]
    size = mark_of(thing, BLOK) or Mark(BLOK)
    length = min(max(1, size.amount or _LENGTH), _LENGTH) * DOT
    width = min(max(1, size.turns or _WIDTH), _WIDTH) * DOT
    site = Site(at, bearing(mason.at, at) + 90 * (way != "lengthwise"))
    outline = Polygon(tuple(map(site.spot, rectangle(length, width))))
    shape = Solid(blok, outline, 0)
    if not within(shape.distance(mason.at) - RADIUS, TOUCH):
        return Refusal(RULE, "That is beyond arm's reach.")
    if not all(map(battle.table.holds, outline.corners)):
        return Refusal("brikwars.setup.table", "That is off the table.")
    floor, under = support(battle, blok, at, mason.z + HEIGHTS["standing"])
    own = piled(battle)
    near = [it for it in battle.land.raised if within(it.gap(shape), TOUCH)]
    base, founded = floor, under not in own
    if way == "span":
        base = mason.z - BRIK
        holds = [it.name for it in near if within(abs(it.height - mason.z), 0)]
        if within(base, floor) or not holds or not all(map(battle.terrain.__contains__, holds)):
            return Refusal(RULE, "A bridge starts from the edge that it stands on, over a drop.")
        founded = any(name not in own for name in holds)
    elif under in battle.things or not within(mason.z - floor, HEIGHTS["standing"]):
        return Refusal(RULE, "There is nothing firm within reach to lay it on.")
    for solid in near:
        level = solid.base < base + BRIK - SLACK and solid.top(at) > base + SLACK
        clash = solid.contains(at) if solid.name in own else solid.distance(at) < width / 2 - SLACK
        if level and clash:
            return Refusal(RULE, f"{battle.label(solid.name)} is in the way.")
    for name, other in battle.units.items():
        level = other.z < base + BRIK - SLACK and base < other.z + HEADROOM
        if level and outline.overlaps(other.at, RADIUS):
            return Refusal(RULE, f"{battle.label(name)} is in the way.")
    armor, marks = (
        rating(battle.rules.specialty.piled_brix.armor),
        (Mark(PILED, turns=int(founded)),),
    )
    name = f"Piled {thing.name}"
    top, base = base + BRIK, base - _STUDS * (way != "span" and not founded)
    return Feature(name, outline, top, armor, ("wall", "nailed"), marks=marks, base=base)


class Pile(Order):
    name = "pile"
    label = "Pile the Blok"
    rule = RULE
    takes = "inches"
    hint = "It becomes part of a barricade, a stair or a bridge."
    rank = 44

    def offer(self, battle: Battle, unit: str) -> Offer:
        load = load_of(battle.profile(unit))
        if load is None or not mark_of(battle.piece(load.piece), BLOK):
            return None
        if not all(
            within(load.cost or 0, battle.move_left(n)) for n in bearers(battle, load.piece)
        ):
            return Refusal(LIFT, f"That costs {inches(load.cost or 0)} of Move.")
        unfold = partial(self._way, battle, unit, load.piece)
        ways = {way: option for way in _WAYS if (option := unfold(way))}
        if not ways:
            return Refusal(RULE, "There is no room to lay it.")
        return (
            Menu("way", "How", RULE, default=next(iter(ways)), values=[*ways], unfold=ways.get),
        )

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        load, brik = load_of(battle.profile(unit)), self._brik(battle, unit, answer)
        assert load
        for each in bearers(battle, load.piece):
            battle.tally(each, spent=battle.activation(each).spent + (load.cost or 0))
        text = f"{battle.label(unit)} presses a {battle.label(load.piece)} into place. Click!"
        battle.log(RULE, text, battle.roller(unit))
        let_go(battle, load.piece)
        steps = battle.remove(load.piece)
        battle.add(brik, load.piece)
        return steps

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        load, brik = load_of(battle.profile(unit)), self._brik(battle, unit, answer)
        assert load
        return (
            Fact("Move", inches(load.cost or 0), LIFT),
            Fact("Its top", f"{round(brik.height / BRIK)} Brix up, at AV {brik.armor}", RULE),
        )

    def _brik(self, battle: Battle, unit: str, answer: Answer) -> Feature:
        load = load_of(battle.profile(unit))
        assert load
        brik = _laid(battle, unit, load.piece, answer["way"], tuple(answer["at"]))
        assert isinstance(brik, Feature)
        return brik

    def _way(self, battle: Battle, unit: str, blok: str, way: str) -> Option | None:
        def fault(at: Point) -> Refusal | None:
            brik = _laid(battle, unit, blok, way, at)
            return brik if isinstance(brik, Refusal) else None

        mason, half = battle.units[unit], DOT * (_LENGTH if way == "lengthwise" else _WIDTH) / 2
        turns = (0, 45, -45, 90, -90, 135, -135, 180)
        likely = tuple(
            [ahead(mason.at, mason.facing + it, RADIUS + half + TOUCH / 2) for it in turns]
        )
        reach = TOUCH + math.hypot(_LENGTH, _WIDTH) * DOT / 2
        at = spot_within(battle, unit, reach, "at", "Place", RULE, fault, likely=likely)
        return Option(way, _WAYS[way], (at,)) if at else None


class _Tumble(Effect[Battle], frozen=True):
    """Whatever part of a pile nothing holds up any more falls apart."""

    def apply(self, battle: Battle) -> Steps:
        held: set[str] = set()
        for name in piled(battle):
            if name not in held and _mark(battle, name).turns:
                held |= pile_of(battle, name)
        falling = [name for name in piled(battle) if name not in held]
        stranded = [each for name in falling for each in riders(battle, name)]
        steps: list[Step] = []
        for name, body in [(name, battle.body(name)) for name in falling]:
            steps += battle.remove(name, loose_blok(body.at, body.z))
        if falling:
            battle.log(RULE, "With nothing to hold them up, the Brix come clattering down.")
        return (*steps, *map(Settle, dict.fromkeys((*falling, *stranded))))


class PiledBrik(Trait):
    name = PILED
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Welded" if mark.amount else "Not welded"

    def destroyed(self, battle: Battle, piece: str, wound: Wound | None) -> Steps:
        return (_Tumble(),)


class LooseBlok(Trait):
    name = BLOK
    rule = RULE

    def moved(self, battle: Battle, piece: str) -> Steps:
        battle.bring_in(BLOK)
        return ()


class Bricklayer(Trait):
    name = "bricklayer"
    rule = RULE
    universal = True
    theme = BLOK
    orders = (Pile(),)
