"""Prefabricated structures: packed into parts, and laid out on a site (§ 7.2.8).

Until it is laid out, a structure is nothing but its parts. Each keeps its own piece, and the
building or the weapon as its `wreck_of`, at the place where the plan was drawn.
"""

from functools import partial

from msgspec.structs import replace

from wartable.engine import Answer, Fact, Menu, Option, Preview, Refusal, Steps
from wartable.engine.names import counted
from wartable.games.brikwars.buildings.erecting import erect
from wartable.games.brikwars.buildings.plans import Plan, Site
from wartable.games.brikwars.buildings.shifting import footprint, shift
from wartable.games.brikwars.buildings.structure import BUILDING, pieces_of
from wartable.games.brikwars.crew.boarding import one_of
from wartable.games.brikwars.field.spots import spot_within
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.faults import AT_HAND
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.pieces import BRIK, RADIUS, Feature, Mark, Thing
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.trades.masons import PREFAB
from wartable.games.brikwars.vehicles.assembly import LETTERS
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, Polygon, ahead, within
from wartable.tabletop.solids import Solid

RULE = "brikwars.specialty.prefab"
_FACINGS = (
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
    "north",
    "north-east",
)


def pack(battle: Battle, plan: Plan, seat: int, tl: int, cp: int) -> str:
    """Returns the id of its first part, which stands for its whole price."""
    building = f"{LETTERS[seat]}P{battle.next_number()}"
    erect(battle, plan, (0, 0), seat=seat, tl=tl, name=building)
    pieces = {name: battle.piece(name) for name in pieces_of(battle, building)}
    masses = {name: battle.profile(name).mass for name in pieces}
    weightless = [(n, it) for n, it in pieces.items() if isinstance(it, Feature) and not it.armor]
    whole = replace(battle.things[building], ruins=tuple(weightless))
    for name in (*pieces, building):
        battle.remove(name)
    for name, piece in pieces.items():
        part = Thing(PREFAB, f"Prefab {piece.name}", (0, 0), 0, RADIUS, BRIK, masses[name])
        part = replace(part, army=seat, tl=tl, marks=(Mark(PREFAB, building),))
        if isinstance(piece, Thing):
            battle.add(replace(part, wreck_of=piece), name)
        elif isinstance(piece, Feature) and piece.armor:
            battle.add(replace(part, wreck_of=whole, ruins=((name, piece),)), name)
    first = parts_for(battle, building)[0]
    battle.change(first, cp=cp)
    return first


def parts_for(battle: Battle, building: str) -> list[str]:
    parts = [name for name, thing in battle.things.items() if thing.kind == PREFAB]
    return [name for name in parts if building in battle.bonds(name, PREFAB)]


def _whole(battle: Battle, part: str) -> Thing | None:
    """The building that a part is for, while that has no site."""
    whole, sites = battle.things[part].wreck_of, battle.bonds(part, PREFAB)
    return (
        whole if whole and whole.kind == BUILDING and sites and not battle.has(sites[0]) else None
    )


def _assembled(battle: Battle, part: str) -> tuple[Battle, str]:
    """A copy in which the whole structure stands, and its id."""
    trial, (building,), whole = battle.copy(), battle.bonds(part, PREFAB), _whole(battle, part)
    assert whole
    pieces: list[tuple[str, Feature | Thing]] = [*whole.ruins]
    for name in parts_for(battle, building):
        thing = trial.things.pop(name)
        pieces += [(name, thing.wreck_of)] if thing.wreck_of and not thing.ruins else thing.ruins
    for name, piece in ((building, whole), *pieces):
        trial.add(piece, name)
    return trial, building


def _unfit(battle: Battle, unit: str, outline: Polygon) -> Refusal | None:
    surveyor, shape = battle.units[unit], Solid("", outline, 0)
    if not within(shape.distance(surveyor.at) - RADIUS, AT_HAND):
        return Refusal(RULE, f"The site must be within {inches(AT_HAND)} of the Technik.")
    if not all(map(battle.table.holds, outline.corners)):
        return Refusal(RULE, "It would not be wholly on the table.")
    planned = [
        Solid(name, ruin.outline, ruin.height)
        for name, thing in battle.things.items()
        for _, ruin in (thing.ruins if thing.kind == BUILDING else ())
    ]
    for solid in (*battle.land.barriers, *battle.land.rooms, *planned):
        if not within(solid.height, surveyor.z) and solid.overlaps(shape):
            return Refusal(RULE, f"{battle.label(solid.name)} is in the way.")
    for at in (*outline.corners, shape.centre):
        wet = any("liquid" in each.flags for each in battle.land.features_at(at))
        floor = max([it.top(at) for it in battle.land.barriers if it.contains(at)], default=0)
        if wet or not within(abs(floor - surveyor.z), 0):
            return Refusal(RULE, "The site must be dry, and level with the Technik's feet.")
    return None


class LayOut(Order):
    name = "lay-out"
    label = "Lay out a site"
    rule = RULE
    takes = "nothing"
    hint = "It fixes where each prefabricated part belongs, and cannot be changed."
    rank = 18

    def offer(self, battle: Battle, unit: str) -> Offer:
        firsts: dict[str, str] = {}
        for name, thing in battle.things.items():
            unsited = thing.kind == PREFAB and _whole(battle, name)
            if unsited and within(battle.gap(unit, name), AT_HAND):
                firsts.setdefault(battle.bonds(name, PREFAB)[0], name)
        unfold = partial(self._structure, battle, unit)
        return one_of("part", "Structure", RULE, list(firsts.values()), unfold)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        (trial, building), surveyor = _assembled(battle, answer["part"]), battle.units[unit]
        facing = 45 * _FACINGS.index(answer["facing"])
        shift(trial, building, Site(tuple(answer["at"]), facing, surveyor.z))
        ruins = [(n, trial.terrain[n]) for n in pieces_of(trial, building) if n in trial.terrain]
        for name in parts_for(battle, building):
            battle.change(name, wreck_of=trial.things.get(name), ruins=())
        whole = replace(trial.things[building], ruins=tuple(ruins))
        battle.add(replace(whole, seat=surveyor.seat, army=surveyor.army), building)
        text = f"{surveyor.name} paces out the site of {whole.name}, looking important."
        battle.log(RULE, text, surveyor.seat)
        return ()

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        parts = parts_for(battle, battle.bonds(answer["part"], PREFAB)[0])
        return (Fact("To put up", f"{counted(len(parts), 'part')}, at a turn each", RULE),)

    def _structure(self, battle: Battle, unit: str, part: str) -> Option | Refusal:
        trial, building = _assembled(battle, part)
        corners = footprint(trial, building, Site((0, 0))).corners
        unfold = partial(self._facing, battle, unit, corners)
        usual = next(filter(unfold, _FACINGS), None)
        if usual is None:
            return Refusal(RULE, f"There is no room for {trial.label(building)} here.")
        facing = Menu("facing", "Front", RULE, default=usual, values=_FACINGS, unfold=unfold)
        return Option(part, trial.label(building), (facing,))

    def _facing(
        self, battle: Battle, unit: str, corners: tuple[Point, ...], name: str
    ) -> Option | None:
        if name not in _FACINGS:
            return None
        facing, here = 45 * _FACINGS.index(name), battle.place(unit)

        def fault(at: Point) -> Refusal | None:
            return _unfit(battle, unit, Polygon(tuple(map(Site(at, facing).spot, corners))))

        behind = -min([x for x, _ in corners]) + RADIUS + 0.1
        reach = max([abs(x) + abs(y) for x, y in corners]) + AT_HAND
        likely = (ahead(here, facing, behind),)
        at = spot_within(battle, unit, reach, "at", "Its middle", RULE, fault, likely=likely)
        return Option(name, f"Facing {name}", (at,)) if at else None


class PrefabPart(Trait):
    name = PREFAB
    rule = RULE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"For {battle.label(mark.of)}" if battle.has(mark.of) else "Its site is not laid out"
