"""Rope bridges, which are free (§ 9.4.1)."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from wartable import forces
from wartable.forces import SpecField, UnitType
from wartable.games.brikwars.army.bills import Bill
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.buildings.erecting import erect
from wartable.games.brikwars.buildings.holdings import Buildings
from wartable.games.brikwars.buildings.masonry import PLATE, STAIRWELL
from wartable.games.brikwars.buildings.plans import Plan, rectangle
from wartable.games.brikwars.buildings.structure import (
    BUILDING,
    part,
)
from wartable.games.brikwars.pieces import STORY, Feature, Mark, Role
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import Polygon

RULE = "brikwars.civ-aennri.hidden-base"
BRIDGE = "rope bridge"

_SPAN = (
    SpecField("length", "Length", RULE, "number", 6, 3, 24, measure="″"),
    SpecField("stories", "Stories up", RULE, "number", 1, 1, 4),
)
_PLANKS = 1.5
"""Inches across."""


class RopeBridges(Buildings):
    """A building that is nothing but a walkway, with a ladder at each end."""

    noun = BRIDGE
    rank = 31
    rarity = 3
    crewed = False

    def types(self, rules: Rules) -> Iterator[UnitType]:
        words = BRIDGE, "Rope Bridge", "A free walkway in the treetops, with ladders", RULE
        starter, group = forces.Unit(BRIDGE), "Traps and lairs"
        yield UnitType(*words, "brikwars-rope-bridge", starter, settings=_SPAN, group=group)

    def read(self, rules: Rules, tl: int, entry: forces.Unit) -> Build:
        bill = Bill()
        chosen = bill.settings(entry.spec, _SPAN)
        bill.lines(entry.gear, ())
        span, faults = (chosen.number("length"), chosen.number("stories")), tuple(bill.faults)
        return Build(label="Rope Bridge", prices=(("Rope Bridge", 0),), faults=faults, plan=span)

    def draw(self, rng: Random, rules: Rules, tl: int) -> forces.Unit:
        return forces.Unit(BRIDGE, spec={"length": rng.randint(3, 6), "stories": rng.randint(1, 2)})

    def bring(self, battle: Battle, seat: int, tl: int, title: str, build: Build) -> str:
        name = erect(battle, Plan(title, ()), (0, 0), seat=seat, tl=tl)
        battle.mark(name, Mark(BUILDING, amount=1, turns=1))
        (length, stories), armor = build.plan, battle.rules.civ_aennri.hidden_base.bridge_armor
        top, end = stories * STORY, (length - _PLANKS) / 2
        pieces: list[tuple[Role, Polygon]] = [("floor", Polygon(rectangle(length, _PLANKS)))]
        pieces += [("ladder", Polygon(rectangle(STAIRWELL, STAIRWELL, x))) for x in (-end, end)]
        for number, (role, outline) in enumerate(pieces, 1):
            base, story = (top - PLATE, stories + 1) if role == "floor" else (0, 1)
            piece = Feature(f"{title} {role} {number}", outline, top, rating(armor))
            piece = replace(piece, flags=("nailed", "flammable"), base=base, role=role)
            battle.add(replace(piece, marks=(part(name, story),)), f"{name}-{battle.next_number()}")
        return name

    def house(self, battle: Battle, name: str, unit: str) -> bool:
        return False
