"""Putting a base's computers and features on the table (§ 5.1.1, 5.1.3)."""

from msgspec.structs import replace

from wartable.games.brikwars.bases import decks, layout, wares
from wartable.games.brikwars.bases.capture import THEME
from wartable.games.brikwars.bases.wares import FEATURE_KEYS, listed, number
from wartable.games.brikwars.buildings.cutting import middle_line
from wartable.games.brikwars.buildings.doors import is_open
from wartable.games.brikwars.buildings.fixtures import Erected
from wartable.games.brikwars.buildings.plans import (
    Fitting,
    Fixture,
    armor_of,
    fittings_grade,
)
from wartable.games.brikwars.buildings.structure import pieces_of, story_of
from wartable.games.brikwars.designs import Mount
from wartable.games.brikwars.pieces import BRIK, DOT, HEIGHTS, Item, Mark, Thing
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, Polygon, ahead, along, bearing, direction

_CABINET = 3 * BRIK
"""The height of a computer or a winch."""


def fix(battle: Battle, erected: Erected, fixture: Fixture, item: Item) -> str:
    rules, plan = battle.rules, erected.plan
    item = replace(item, id=battle.next_number(), mount=Mount())
    alike = sum([battle.things[name].kind == item.kind for _, name in erected.fixed])
    name = f"{plan.name} {gear_of(rules, item).name}" + (f" {alike + 1}" if alike else "")
    armor = armor_of(rules, fittings_grade(rules, plan.grade))
    thing = Thing(item.kind, name, (0, 0), radius=DOT, height=_CABINET, armor=armor, gear=(item,))
    return erected.fix(battle, fixture, thing)


def _feature(
    battle: Battle, erected: Erected, fixture: Fixture, *more: tuple[str, int], **deck: float
) -> str:
    changes = (*((key, round(inches * decks.FINE)) for key, inches in deck.items()), *more)
    called = str(fixture.entry.spec.get("called", ""))
    battle.bring_in(THEME)
    return fix(
        battle,
        erected,
        fixture,
        Item(0, FEATURE_KEYS[fixture.entry.name], name=called, changes=changes),
    )


def install_features(battle: Battle, erected: Erected) -> None:
    plan = erected.plan
    for winch, door in layout.gates(plan):
        assert door
        _install_gate(battle, erected, winch, door)
    for each in listed(plan, "trapdoor", "elevator"):
        _install_floor(battle, erected, each)
    for each in listed(plan, "walkway"):
        size = {key: number(each, key) for key in ("length", "width")}
        name = _feature(battle, erected, each, **size)
        battle.change(name, facing=(erected.site.facing + number(each, "bearing")) % 360)
    for each in listed(plan, "crane"):
        _feature(battle, erected, each, length=number(each, "length"))
    for each in listed(plan, wares.FEATURE):
        _feature(battle, erected, each)


def _install_gate(battle: Battle, erected: Erected, winch: Fixture, fitting: Fitting) -> None:
    door = next(name for each, name in erected.fittings if each is fitting)
    story, site = erected.plan.story(winch.story), erected.site
    assert story
    ends = middle_line(battle.terrain[door].outline)
    sill, outward = along(*ends, 0.5), bearing(*ends) + 90
    if len(story.corners) > 2 and Polygon(tuple(map(site.spot, story.corners))).holds(
        ahead(sill, outward, DOT)
    ):
        outward += 180
    deck = {
        "ahead": _along(site.spot(winch.at), sill, outward),
        "aside": _along(site.spot(winch.at), sill, outward + 90),
    }
    length = int(winch.entry.spec.get("length", 0))
    name = _feature(battle, erected, winch, **deck, length=length, width=fitting.width)
    battle.change(name, facing=outward % 360)
    battle.mark(door, Mark(decks.GATE, name))
    if length and is_open(battle, door):
        decks.extend(battle, name)


def _along(start: Point, end: Point, heading: float) -> float:
    x, y = direction(heading)
    return (end[0] - start[0]) * x + (end[1] - start[1]) * y


def _install_floor(battle: Battle, erected: Erected, fixture: Fixture) -> None:
    """Its deck takes the place of a square of floor, and an elevator's shaft of those above."""
    plan, stories = erected.plan, layout.openings(erected.plan, fixture)
    square = layout.floor_square(plan, stories[0], fixture.at)
    assert square
    spot = erected.site.spot(fixture.at)
    for story in dict.fromkeys((fixture.story, *stories)):
        floor = [
            it
            for it in pieces_of(battle, erected.building, "floor")
            if story_of(battle.terrain[it]) == story
        ]
        for name in [it for it in floor if battle.terrain[it].outline.holds(spot)][:1]:
            battle.remove(name)
    (left, right), (top, bottom) = ((min(each), max(each)) for each in zip(*square, strict=True))
    length, width = right - left, bottom - top
    rises = [plan.level(story) - plan.level(fixture.story) for story in stories]
    stops = [("stop", round(rise / BRIK)) for rise in rises if rise]
    middle = replace(fixture, at=(left + length / 2, top + width / 2))
    name = _feature(battle, erected, middle, *stops, ahead=-length / 2, length=length, width=width)
    height = rises[-1] + HEIGHTS["standing"] if stops else BRIK
    battle.change(name, radius=min(length, width) / 2, height=height)
    decks.extend(battle, name)
