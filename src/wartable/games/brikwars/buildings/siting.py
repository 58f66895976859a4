"""The buildings of a scenario's `[start]`."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from wartable import forces
from wartable.engine import BadInput
from wartable.engine.names import counted
from wartable.games.brikwars.buildings.erecting import erect
from wartable.games.brikwars.buildings.inspection import MOST_PIECES
from wartable.games.brikwars.buildings.masonry import Mason
from wartable.games.brikwars.buildings.plans import Plan, Site
from wartable.games.brikwars.buildings.reading import read_plan
from wartable.games.brikwars.field.land import HEADROOM
from wartable.games.brikwars.field.layout import Premises, Start
from wartable.games.brikwars.field.soundness import overlapping
from wartable.games.brikwars.pieces import RADIUS, STORY, Feature
from wartable.games.brikwars.rows import MOST_TEKLEVEL
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import Polygon, Rectangle

MOST_IN_ALL = 2 * MOST_PIECES


def erect_all(battle: Battle, start: Start) -> None:
    for each in start.buildings:
        tl = _teklevel(battle.rules, each)
        plan, _ = read_plan(battle.rules, tl, _entry(each))
        erect(battle, plan, each.at, each.facing, seat=each.owner - 1, tl=tl)


def site_faults(
    rules: Rules, start: Start, table: Rectangle, seats: int, unread: Collection[str]
) -> Iterator[tuple[str, str]]:
    """Each is a place and a sentence. The entries at the places in `unread` are passed over."""
    built: dict[str, list[Feature]] = {}
    for number, each in enumerate(start.buildings, 1):
        if (place := f"building {number}") in unread:
            continue
        if each.owner > seats:
            yield place, f"Its owner is player {each.owner}, of {counted(seats, 'player')}."
        try:
            plan, bill = read_plan(rules, _teklevel(rules, each), _entry(each))
        except BadInput as error:
            yield place, str(error)
            continue
        yield from ((place, f"{fault.reason} [{fault.rule}]") for fault in bill.faults)
        if bill.faults:
            continue
        mason = Mason(rules, plan, Site(each.at, each.facing), MOST_TEKLEVEL, military=False)
        features = [laid.feature for laid in mason.features()]
        if sum(map(len, built.values())) + len(features) > MOST_IN_ALL:
            yield "buildings", f"They have more than {MOST_IN_ALL} segments and squares in all."
            return
        yield from ((place, fault) for fault in _on_site(start, table, plan, features, built))
        built[place] = features
    yield from _occupants(start, built, unread)


def _on_site(
    start: Start,
    table: Rectangle,
    plan: Plan,
    features: list[Feature],
    built: dict[str, list[Feature]],
) -> Iterator[str]:
    if not all(table.holds(at) for each in features for at in each.outline.corners):
        yield f"It is not wholly on the table, which is {table.right:g}″ by {table.bottom:g}″."
    rooms = [each.outline for each in features if each.role == "room"]
    for place, others in built.items():
        if any(overlapping(a, b.outline) for b in others if b.role == "room" for a in rooms):
            yield f"It overlaps {place}."
    for number, area in enumerate(start.terrain if plan.cellars else (), 1):
        with suppress(ValueError):
            if (area.height or area.depth) and len(area.corners) > 2:
                ground = Polygon(area.corners)
                if any(overlapping(room, ground) for room in rooms):
                    yield f"A cellar needs level, dry ground, and this is on terrain {number}."


def _occupants(
    start: Start, built: dict[str, list[Feature]], unread: Collection[str]
) -> Iterator[tuple[str, str]]:
    places = {f"civilian {n}": (it.at, 0) for n, it in enumerate(start.civilians, 1)}
    for side, each in enumerate(start.sides, 1):
        for n, it in enumerate(each.places, 1):
            places[f"side {side}, place {n}"] = it.at, it.level
    for place, (at, level) in places.items():
        z = level * STORY
        for name, features in built.items() if place not in unread else ():
            walls = [it for it in features if "wall" in it.flags and it.role != "doorway"]
            near = [it for it in walls if it.base < z + HEADROOM < it.height]
            if any(wall.outline.overlaps(at, RADIUS - 0.001) for wall in near):
                yield place, f"A minifig at [{at[0]:g}, {at[1]:g}] is in a wall of {name}."


def _teklevel(rules: Rules, premises: Premises) -> int:
    return rules.setup.teklevel if premises.teklevel is None else premises.teklevel


def _entry(premises: Premises) -> forces.Unit:
    return forces.Unit(premises.type, premises.name, gear=premises.gear, spec=premises.spec)
