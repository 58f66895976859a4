"""A robot in a force file (Supplement RV)."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from wartable import forces
from wartable.forces import UnitType
from wartable.games.brikwars.army.bills import Bill
from wartable.games.brikwars.army.kinds import Build, Kind
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.robots import catalogue, purchases
from wartable.games.brikwars.robots.catalogue import ROWER, SIZE
from wartable.games.brikwars.robots.limbs import LIMB
from wartable.games.brikwars.robots.muscle import man_the_oars
from wartable.games.brikwars.robots.purchases import lines_of
from wartable.games.brikwars.robots.random_robot import draw_robot
from wartable.games.brikwars.robots.shapes import SHAPE
from wartable.games.brikwars.robots.torso import MUSCLE
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles import cabin, limits, parts
from wartable.games.brikwars.vehicles.fitters import draw_fittings, fit_out

_STARTER_TEKLEVEL = 2
_STARTER = forces.Unit(
    "robot",
    gear=(forces.Gear(LIMB, 2, spec={"end": "foot", "height": 4}),),
    carries=(forces.Unit("pilot"),),
)


class Robots(Kind):
    noun = "robot"
    rank = 1
    rarity = 0.5

    def types(self, rules: Rules) -> Iterator[UnitType]:
        yield UnitType(
            "robot",
            "Robot",
            "Any Size, Armor and Power, with any propulsion and any number of Limbs",
            SIZE,
            "brikwars-robot",
            _STARTER,
            catalogue.robot_parts(rules),
            carried=True,
            aliases=("robotic vehicle", "mek", "mech"),
            settings=catalogue.SETTINGS,
            group="Robots",
            least={"teklevel": _STARTER_TEKLEVEL},
            designed=True,
            holds=True,
        )

    def read(self, rules: Rules, tl: int, entry: forces.Unit) -> Build:
        bill = Bill()
        settings = bill.settings(entry.spec, catalogue.SETTINGS)
        lines = bill.lines(entry.gear, catalogue.robot_parts(rules))
        hull = purchases.buy_torso(rules, tl, settings, lines, bill)
        torso = hull.design.torso
        assert torso
        purchases.buy_propulsion(rules, hull, lines, bill)
        fit_out(rules, hull, [it for it in lines if it.part.name != parts.CONTROLS], bill)
        purchases.buy_controls(rules, hull, lines_of(lines, parts.CONTROLS), bill)
        purchases.list_shapes(lines_of(lines, SHAPE), bill)
        rowers = purchases.buy_rowers(rules, hull, lines_of(lines, ROWER), bill)
        seats = [
            replace(it, part=replace(it.part, name=cabin.PLACE)) for it in lines_of(lines, ROWER)
        ]
        berths = cabin.berths(rules, hull, [*lines, *seats], bill, torso.size, settings)
        limits.settle(rules, bill, powered=True)
        design = replace(hull.design, wheel_height=purchases.stride(bill.items))
        muscle = len(rowers) * rules.robot.galley.power or torso.power
        crew = len(berths) - len(rowers)
        return Build(
            label="Galley" if rowers else "Robot",
            prices=tuple(bill.prices),
            faults=tuple(bill.faults),
            reports=bill.gear_reports(),
            stats=(("Size", f"{torso.size} dots"),),
            design=replace(design, berths=berths[:crew]),
            gear=tuple(bill.items),
            marks=() if hull.powered else (Mark(MUSCLE, amount=muscle),),
            plan=tuple(zip(berths[crew:], rowers, strict=True)),
        )

    def draw(self, rng: Random, rules: Rules, tl: int) -> forces.Unit:
        entry, bill = draw_robot(rng, rules, tl), Bill()
        lines = bill.lines(entry.gear, catalogue.robot_parts(rules))
        hull = purchases.buy_torso(
            rules, tl, bill.settings(entry.spec, catalogue.SETTINGS), lines, bill
        )
        gear = list(draw_fittings(rng, rules, hull))
        armed = any(each.name == LIMB for each in gear)
        seatable = {
            it.name
            for it in catalogue.robot_parts(rules)
            if any(f.name == "held" for f in it.settings)
        }
        for place, each in enumerate(gear):
            if armed and each.name in seatable and rng.random() < 0.3:
                gear[place] = replace(each, spec=each.spec | {"on": "Arm"})
        return replace(entry, gear=(*entry.gear, *gear))

    def bring(self, battle: Battle, seat: int, tl: int, title: str, build: Build) -> str:
        """Its rowers' places are added now, so that no crew is counted into them."""
        assert build.design
        crew = build.design.berths
        design = replace(build.design, berths=(*crew, *(berth for berth, _ in build.plan)))
        name = super().bring(battle, seat, tl, title, replace(build, design=design))
        for number, (_, chained) in enumerate(build.plan):
            man_the_oars(battle, name, len(crew) + number, chained=chained)
        return name
