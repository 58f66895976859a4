"""Weapons and devices on a building (`brikwars.building.emplacement`)."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from wartable.forces import Part
from wartable.games.brikwars.buildings.cutting import area_of
from wartable.games.brikwars.buildings.fixtures import Erected, Fault, Furnisher, Price, power_of
from wartable.games.brikwars.buildings.plans import (
    Fixture,
    Plan,
    armor_of,
    fittings_grade,
)
from wartable.games.brikwars.pieces import DOT, HEIGHTS, Item, Thing
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.siege import fitting, stock
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles.armament import weapon_parts
from wartable.tabletop import Point

KIND = "gun"
_ON_A_HULL = ("forward", "right")


class Guns(Furnisher):
    """All that a plan puts at one place is one fixture, so a Cannon has its Cannonballs to hand."""

    rank = 10

    def wares(self, rules: Rules) -> Iterator[Part]:
        for key, part in weapon_parts(rules).items():
            if key != stock.VEHICLE_CLOAK and fitting.mountable(rules)[key].group != stock.BOMB:
                settings = [each for each in part.settings if each.name not in _ON_A_HULL]
                yield replace(part, settings=tuple(settings))

    def bill(self, rules: Rules, plan: Plan, tl: int) -> Iterable[Price | Fault]:
        """A story's diagonal is its length, and Movement Penalties are ignored."""
        stories: dict[int, list[Item]] = {}
        spots: dict[int, list[Point]] = {}
        for fixture, item in _items(rules, plan):
            stories.setdefault(fixture.story, []).append(item)
            spots.setdefault(fixture.story, []).append(fixture.at)
        power = power_of(rules, plan, tl)
        for number, items in stories.items():
            if story := plan.story(number):
                size = story.diagonal / DOT, area_of(story.corners) / DOT**2
                carrier = fitting.Carrier("base", tl, power, *size)
                found = fitting.appraise(rules, carrier, items, spots[number])
                for (label, cp), count in Counter(found.prices).items():
                    yield Price(label + f" ×{count}" * (count > 1), cp * count, fitting.ARC)
                yield from (Fault(each.rule, each.reason) for each in found.faults)

    def install(self, battle: Battle, erected: Erected) -> None:
        rules, places = battle.rules, dict[tuple[int, Point], list[tuple[Fixture, Item]]]()
        for fixture, item in _items(rules, erected.plan):
            numbered = replace(item, id=battle.next_number())
            places.setdefault((fixture.story, fixture.at), []).append((fixture, numbered))
        armor = armor_of(rules, fittings_grade(rules, erected.plan.grade))
        for (first, item), *others in places.values():
            name = f"{erected.plan.name} {gear_of(rules, item).name}"
            gear = (item, *[each for _, each in others])
            gun = Thing(KIND, name, (0, 0), height=HEIGHTS["standing"], armor=armor, gear=gear)
            piece = erected.fix(battle, first, gun)
            erected.fixed.extend([(each, piece) for each, _ in others if each is not first])


def _items(rules: Rules, plan: Plan) -> Iterator[tuple[Fixture, Item]]:
    for fixture in plan.fixtures:
        if gear := fitting.mountable_named(rules, fixture.entry.name):
            keys = {each.name for each in fitting.settings(rules, gear.key)}
            spec = {key: value for key, value in fixture.entry.spec.items() if key in keys}
            item, _ = fitting.fitted(rules, gear, spec)
            yield from [(fixture, item)] * fixture.entry.count
