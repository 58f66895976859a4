"""Buildings, emplacements and walls as a part of an army."""

from collections.abc import Iterable, Iterator
from random import Random

from msgspec.structs import replace

from wartable import forces
from wartable.forces import UnitType
from wartable.games.brikwars.army.kinds import Build, Kind, Outlines
from wartable.games.brikwars.buildings import plans, wares
from wartable.games.brikwars.buildings.erecting import erect
from wartable.games.brikwars.buildings.fixtures import FURNISHERS, power_of
from wartable.games.brikwars.buildings.inspection import EMPLACEMENT
from wartable.games.brikwars.buildings.pricing import STORY_COST, WALL_COST
from wartable.games.brikwars.buildings.reading import read_plan
from wartable.games.brikwars.buildings.shifting import extent, quarters, shift
from wartable.games.brikwars.buildings.structure import BUILDING, grade_of, pieces_of
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import Point, Polygon

_DOOR = forces.Gear("door", spec={"x": 3})
_TYPES: dict[plans.Kind, tuple[str, str, tuple[forces.Gear, ...], tuple[str, ...]]] = {
    "building": ("Stories of walls under a roof.", STORY_COST, (_DOOR,), ("base", "house")),
    "emplacement": ("A tiny base with no roof, for a gun.", EMPLACEMENT, (), ("gun emplacement",)),
    "wall": ("It gives cover, and gets in the way.", WALL_COST, (), ("fortification",)),
}


class Buildings(Kind):
    noun = "building"
    rank = 20
    rarity = 0.4

    def types(self, rules: Rules) -> Iterator[UnitType]:
        for kind, (blurb, rule, gear, aliases) in _TYPES.items():
            yield UnitType(
                kind,
                kind.capitalize(),
                blurb,
                rule,
                "brikwars-blok",
                forces.Unit(kind, gear=gear),
                wares.parts(rules, kind),
                aliases=aliases,
                settings=wares.SETTINGS[kind],
                group="Buildings",
                least={"teklevel": plans.class_row(rules, 1).tl},
                designed=True,
                holds=kind != "wall",
            )

    def read(self, rules: Rules, tl: int, entry: forces.Unit) -> Build:
        plan, bill = read_plan(rules, tl, entry)
        stats = [("Armor", str(plans.armor_of(rules, plan.grade)))]
        if plan.kind != "wall":
            weaker = plans.armor_of(rules, plans.fittings_grade(rules, plan.grade))
            stats += [("Fittings", str(weaker)), ("Stories", str(len(list(plan.numbered()))))]
            stats.append(("Power", str(power_of(rules, plan, tl))))
        return Build(
            label=f"Class {plans.NUMERALS[plan.grade - 1]} {plan.kind.capitalize()}",
            prices=tuple(bill.prices),
            faults=tuple(bill.faults),
            reports=bill.gear_reports(),
            stats=tuple(stats),
            plan=plan,
        )

    def draw(self, rng: Random, rules: Rules, tl: int) -> forces.Unit | None:
        grades = [n for n, row in enumerate(rules.building.armor_table, 1) if row.tl <= tl]
        kind, grade = rng.choice(list(_TYPES)), min(rng.choices(grades or [1], k=2))
        if kind == "wall":
            size = {"length": rng.randint(2, 5), "height": rng.choice((3, 3, 6, 9))}
            return forces.Unit(kind, spec={"class": grade, **size})
        sold = [part.name for part in wares.parts(rules, kind) if part.group not in wares.OWN]
        gear = [forces.Gear(name) for name in rng.sample(sold, rng.randint(0, 2))]
        if kind == "emplacement":
            return forces.Unit(kind, gear=tuple(gear), spec={"class": grade})
        gear += [
            forces.Gear("door", spec={"x": 2, "open": rng.random() < 0.5}),
            forces.Gear("window", spec={"y": rng.choice((-2, 2))}),
            forces.Gear(rng.choice(("stairs", "ladder")), spec={"x": -1}),
        ]
        gear += [entry for each in FURNISHERS for entry in each.draw(rng, rules, tl)]
        if rng.random() < 0.3:
            gear += [forces.Gear("story"), forces.Gear("window", spec={"story": 2, "x": 2})]
        if rules.building.underground.enabled:
            gear += [forces.Gear("cellar"), forces.Gear("ladder", spec={"story": -1, "y": 1})]
        size = {"length": 4, "width": 4, "battlements": rng.choice((0, 2))}
        return forces.Unit(kind, gear=tuple(gear), spec={"class": grade, **size})

    def bring(self, battle: Battle, seat: int, tl: int, title: str, build: Build) -> str:
        plan = replace(build.plan, name=title)
        name = erect(battle, plan, (0, 0), seat=seat, tl=tl, cp=build.cp)
        battle.mark(name, Mark(BUILDING, amount=grade_of(battle, name), turns=1))
        return name

    def owns(self, battle: Battle, name: str) -> bool:
        """What a scenario gives to a player stays where the scenario has it."""
        mark = mark_of(battle.things[name], BUILDING)
        return bool(mark and mark.turns)

    def pieces(self, battle: Battle, name: str) -> Iterable[str]:
        return name, *pieces_of(battle, name)

    def outlines(self, battle: Battle, name: str) -> Outlines:
        corners = extent(battle, name)
        return lambda at, facing: Polygon(tuple(map(plans.Site(at, facing).spot, corners)))

    def put(self, battle: Battle, name: str, at: Point, facing: float, z: float) -> None:
        shift(battle, name, plans.Site(at, facing, z))

    def house(self, battle: Battle, name: str, unit: str) -> bool:
        if place := next(quarters(battle, name), None):
            battle.change(unit, at=place[0], z=place[1], facing=battle.things[name].facing)
        return place is not None
