"""Pricing and judging what only a robot has: its torso, systems, controls, shapes and rowers."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from wartable.engine import BadInput
from wartable.engine.names import counted, fold, quote
from wartable.forces import GearReport
from wartable.games.brikwars.army.bills import Bill, Line, Settings
from wartable.games.brikwars.designs import Design, Torso
from wartable.games.brikwars.pieces import BRIK, Item
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.robots import catalogue, formulas, propulsion
from wartable.games.brikwars.robots.catalogue import JUMPJETS, MOST_SIZE, ROWER, SIZE, STORY
from wartable.games.brikwars.robots.controls import CONTROLS
from wartable.games.brikwars.robots.fittings import limbs_named
from wartable.games.brikwars.robots.judging import torso_faults
from wartable.games.brikwars.robots.limbs import LIMB, figure, length_of, power_of
from wartable.games.brikwars.robots.muscle import GALLEY
from wartable.games.brikwars.robots.propulsion import (
    JETS,
    JUMP_JETS,
    LEGS,
    MEDIA,
    POINTINGS,
    systems,
)
from wartable.games.brikwars.robots.shapes import MOST_SHAPES, SHAPE, in_shape
from wartable.games.brikwars.robots.shapes import RULE as TRANSFORM
from wartable.games.brikwars.robots.stance import legs
from wartable.games.brikwars.robots.torso import size_of
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles import parts
from wartable.games.brikwars.vehicles.fitters import Hull


def lines_of(lines: Sequence[Line], name: str) -> list[Line]:
    return [line for line in lines if line.part.name == name]


def buy_torso(rules: Rules, tl: int, settings: Settings, lines: Sequence[Line], bill: Bill) -> Hull:
    length, width, height = map(settings.number, ("length", "width", "height"))
    upper = [it.settings.number("area") for it in lines_of(lines, STORY) for _ in range(it.count)]
    area, one_piece = length * width + sum(upper), settings.on("one-piece")
    if area > MOST_SIZE:
        bill.fault(
            SIZE,
            f"Its Size is {area}, and no table has room for more than {MOST_SIZE}."
            " Make it smaller.",
        )
    if len(upper) * formulas.BRIX_PER_STORY >= height:
        bill.fault(
            SIZE,
            f"{len(upper) + 1} stories of torso do not fit in {height} Brix."
            " Make it taller, or take a story off.",
        )
    if one_piece and upper:
        bill.fault(SIZE, "A one-piece torso has one story.")
    try:
        armor = rating(settings.text("armor"))
    except BadInput as error:
        raise BadInput(f"Its armor: {error}") from None
    size = max(rules.robot.size, 0 if one_piece else min(area, MOST_SIZE))
    torso = Torso(size, armor, settings.number("power"))
    muscle = settings.on("muscle") or formulas.by_muscle(rules, tl) or bool(lines_of(lines, ROWER))
    bill.faults += torso_faults(rules, tl, torso, one_piece=one_piece, muscle=muscle)
    label = f"Torso: Size {size}, Armor {armor}, Power {torso.power}"
    bill.charge(label, formulas.torso_cost(rules, torso))
    for kind in (parts.CONTROLS,) if muscle else (parts.ENGINE, parts.CONTROLS):
        bill.fit(Item(0, kind))
    design = Design("robot", length, width, height, torso=torso)
    kinds = [kind for line in lines if (kind := line.part.name.replace(" ", "-")) in MEDIA]
    return Hull(
        design=design,
        tl=tl,
        size=size_of(torso),
        class_number=formulas.class_number(rules, design, MEDIA[(*kinds, LEGS)[0]]),
        power=torso.power,
        rated_power=max(1, torso.power),
        armor=armor,
        powered=not muscle,
    )


def buy_propulsion(rules: Rules, hull: Hull, lines: Sequence[Line], bill: Bill) -> None:
    """The first that is listed is the one in use."""
    for line in lines:
        kind, chosen = line.part.name.replace(" ", "-"), line.settings
        if kind not in MEDIA and line.part.name != JUMPJETS:
            continue
        figures = {"power": chosen.number("power") or hull.rated_power}
        if kind in propulsion.ROLLING:
            figures["height"] = chosen.number("height")
        elif kind == JETS:
            figures["thrust"] = POINTINGS.index(chosen.text("points"))
        item = Item(0, kind, changes=tuple(figures.items()))
        label, price = f"{line.part.label}, Power {figures['power']}", gear_of(rules, item).cp
        bill.charge(label, price, line.count)
        bill.reports[line.place] = GearReport(label, f"{price} CP", line.part.blurb)
        for _ in range(line.count):
            bill.fit(replace(item, held=kind != JETS and not systems(bill.items)))
    drawn = sum([power_of(item) for item in bill.items if item.kind == JETS])
    if drawn > (most := hull.power * rules.robot.jump_jets.share):
        bill.fault(
            JUMP_JETS,
            f"Its JumpJets draw {drawn} Power, and the engine spares {most:g}."
            " Fit fewer or weaker ones.",
        )


def _listed(text: str) -> list[str] | None:
    """None for all."""
    names = [name.strip() for name in text.split(",") if name.strip()]
    if not names or [*map(fold, names)] == ["all"]:
        return None
    return [name for name in names if fold(name) != "none"]


def _systems_named(text: str, whose: str, rule: str, bill: Bill) -> list[Item]:
    every, names, found = systems(bill.items), _listed(text), []
    for name in names or ():
        meant = [it for it in every if fold(name) in map(fold, catalogue.system_names(it.kind))]
        if not meant:
            bill.fault(
                rule,
                f"{whose} names {quote(name)}, which is no propulsion of this robot."
                " Fit it, or name another.",
            )
        found += meant
    return every if names is None else [item for item in every if item in found]


def buy_controls(rules: Rules, hull: Hull, lines: Sequence[Line], bill: Bill) -> None:
    for line in lines:
        run = _systems_named(line.settings.text("runs"), "A control unit", CONTROLS, bill)
        if not run:
            bill.fault(CONTROLS, "A further control unit must run at least one propulsion system.")
        price = sum([formulas.class_number(rules, hull.design, MEDIA[it.kind]) for it in run])
        bill.charge(line.part.label, price, line.count)
        bill.reports[line.place] = GearReport(line.part.label, f"{price} CP", line.part.blurb)
        others = {item.kind: 0 for item in systems(bill.items) if item not in run}
        for _ in range(line.count):
            bill.fit(Item(0, parts.CONTROLS, changes=tuple(others.items())))


def list_shapes(lines: Sequence[Line], bill: Bill) -> None:
    listed = [line.settings for line in lines for _ in range(line.count)]
    if len(listed) > MOST_SHAPES:
        bill.fault(
            TRANSFORM,
            f"It has {len(listed)} shapes, and the most is {MOST_SHAPES}."
            f" Remove {len(listed) - MOST_SHAPES}.",
        )
    shapes, unused = [], dict[int, int]()
    for number, chosen in enumerate(listed[:MOST_SHAPES]):
        name = chosen.text("called").strip() or f"Shape {number + 1}"
        used = _systems_named(chosen.text("propulsion"), f"The shape {name}", TRANSFORM, bill)
        named = _listed(chosen.text("limbs"))
        for each in named or ():
            used += limbs_named(bill, each, f"The shape {name}", TRANSFORM)
        for item in bill.items:
            optional = item.kind in MEDIA or (item.kind == LIMB and named is not None)
            if optional and item not in used:
                unused[item.id] = unused.get(item.id, 0) | 1 << number
        shapes.append(bill.fit(Item(0, SHAPE, name=name, changes=(("number", number),))))
    bill.items = [
        replace(it, changes=(*it.changes, ("unused", unused[it.id]))) if it.id in unused else it
        for it in bill.items
    ]
    if shapes:
        bill.items = list(in_shape(bill.items, shapes[0]))


def buy_rowers(rules: Rules, hull: Hull, lines: Sequence[Line], bill: Bill) -> list[bool]:
    """Whether each is chained."""
    rowers = [line.settings.on("chained") for line in lines for _ in range(line.count)]
    if rowers:
        bill.charge("Galley Rower", rules.robot.galley.cp, len(rowers))
        if not any(MEDIA[item.kind] == "boat" for item in systems(bill.items)):
            bill.fault(
                GALLEY,
                f"It has {counted(len(rowers), 'rower')}, and no Boat propulsion."
                " Fit some, or leave the rowers out.",
            )
    return rowers


def stride(gear: Sequence[Item]) -> float:
    """The Brix of its tallest wheels, or of its shortest leg."""
    wheels = [figure(item, "height") for item in systems(gear)]
    leg = min([math.floor(length_of(limb) / BRIK + 1e-6) for limb in legs(gear)], default=0)
    return max([leg, *wheels])
