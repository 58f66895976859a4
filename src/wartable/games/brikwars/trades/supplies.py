"""Buying prefabricated structures and plain Blox, which start as cargo (§ 7.2.8)."""

import math
from collections.abc import Iterable, Iterator
from random import Random
from typing import TYPE_CHECKING

from msgspec.structs import replace

from wartable import forces
from wartable.forces import Part, Problem, UnitType
from wartable.games.brikwars.army.bills import Bill
from wartable.games.brikwars.army.kinds import Build, Kind
from wartable.games.brikwars.buildings import plans, pricing, wares
from wartable.games.brikwars.buildings.guns import Guns
from wartable.games.brikwars.buildings.holdings import Buildings
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.trades import brix, prefabs
from wartable.games.brikwars.trades.masons import PREFAB
from wartable.games.brikwars.trades.prefabs import RULE

if TYPE_CHECKING:
    from wartable.games.brikwars.army.roster import Roster

_PREFIX = "prefab "
_GROUP = "Supplies"


def _sold(rules: Rules, parts: Iterable[Part]) -> tuple[Part, ...]:
    """Masonry above the ground, and weapons."""
    guns = {part.name for part in Guns().wares(rules)}
    own = [part for part in parts if part.group in wares.OWN or part.name in guns]
    return tuple([part for part in own if part.name != "cellar"])


class Supplies(Kind):
    noun = "load"
    rank = 30
    rarity = 0.25

    def types(self, rules: Rules) -> Iterator[UnitType]:
        price, cargo = rules.specialty.prefab.blok, {"carried": True, "fielded": False}
        blurb = f"{price} CP each, as cargo. Anyone can pile them."
        starter, names = forces.Unit(brix.BLOK), ("blox", "block", "brik", "brix", "brick")
        blok = UnitType(brix.BLOK, "Blok", blurb, RULE, "brikwars-blok", starter, aliases=names)
        yield replace(blok, group=_GROUP, **cargo)
        for each in Buildings().types(rules):
            yield replace(
                each,
                name=_PREFIX + each.name,
                label=f"Prefab {each.label}",
                blurb="Half price, as cargo. A Technik and a Laborer put it up.",
                rule=RULE,
                starter=replace(each.starter, type=_PREFIX + each.name),
                gear=_sold(rules, each.gear),
                aliases=(f"prefabricated {each.name}",),
                group=_GROUP,
                designed=False,
                holds=False,
                **cargo,
            )

    def read(self, rules: Rules, tl: int, entry: forces.Unit) -> Build:
        bill = Bill()
        if entry.carries:
            bill.fault(RULE, "Nothing can start in it: list those units apart.")
        if entry.type == brix.BLOK:
            bill.settings(entry.spec, ())
            bill.lines(entry.gear, ())
            prices = (("Blok", rules.specialty.prefab.blok),)
            return Build(label="Blok", prices=prices, faults=tuple(bill.faults), cargo=True)
        kind = entry.type.removeprefix(_PREFIX)
        build = Buildings().read(rules, tl, replace(entry, type=kind))
        plan: plans.Plan = build.plan
        sold = {part.name for part in _sold(rules, wares.parts(rules, plan.kind))}
        extras = [it.entry.name for it in plan.fixtures] + ["cellar"] * bool(plan.cellars)
        for name in [each for each in extras if each not in sold]:
            bill.fault(RULE, f"Only masonry and weapons are prefabricated: leave out the {name}.")
        whole = sum([price.cp for price in pricing.prices(rules, plan)])
        saving = whole - math.ceil(whole * rules.specialty.prefab.share)
        return replace(
            build,
            label=f"Prefab {build.label}",
            prices=(*build.prices, ("Prefabricated", -saving)),
            faults=(*build.faults, *bill.faults),
            cargo=True,
        )

    def draw(self, rng: Random, rules: Rules, tl: int) -> forces.Unit | None:
        """A truck, with its load and those who can put that up."""
        blox = forces.Unit(brix.BLOK, count=rng.randint(1, 3))
        wall = forces.Unit(_PREFIX + "wall", spec={"length": rng.randint(2, 4)})
        nest = forces.Unit(_PREFIX + "emplacement")
        technik = forces.Unit("technik", gear=(forces.Gear("spraycan"),))
        load = rng.choice((blox, wall, nest)), technik, forces.Unit("laborer")
        places = (forces.Gear("place", 3),)
        return forces.Unit("ground", gear=places, carries=load, spec={"length": 8, "width": 5})

    def bring(self, battle: Battle, seat: int, tl: int, title: str, build: Build) -> str:
        if build.plan is None:
            return battle.add(replace(brix.loose_blok((0, 0), 0), army=seat, tl=tl, cp=build.cp))
        name = title.removeprefix("Prefab ")
        return prefabs.pack(battle, replace(build.plan, name=name), seat, tl, build.cp)

    def pieces(self, battle: Battle, name: str) -> Iterable[str]:
        sites = battle.bonds(name, PREFAB)
        return prefabs.parts_for(battle, sites[0]) if sites else (name,)


class Freight(Trait):
    name = "freight"
    rule = RULE

    def judge_army(self, roster: "Roster") -> Iterator[Problem]:
        for place, entry in enumerate(roster.entries):
            if isinstance(entry.kind, Supplies):
                advice = "list it under what a vehicle carries"
                yield Problem(RULE, f"{entry.title} must start as cargo: {advice}.", place)
