"""Several units moving with one order. `to` is where the middle of the group is to go."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from wartable.engine import Action, Answer, Effect, Fact, Item, Place, Preview, Steps, Subset
from wartable.engine.names import counted, series
from wartable.games.brikwars.movement.moving import LEAST_MOVE, risks
from wartable.games.brikwars.movement.reach import toward
from wartable.games.brikwars.movement.routes import ALLOWANCE, Route
from wartable.games.brikwars.movement.walking import TRAVEL, set_off
from wartable.games.brikwars.orders import hindrance
from wartable.games.brikwars.pieces import RADIUS
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, Region, shifted, vector
from wartable.tabletop.measuring import rounded

_HINT = "Several units keep their formation, each going as far as it can."
_NEAR = 0.01
_MOST_DETAILED = 4
_MOST_PAIRS = 100
"""Of a member and an enemy, whose Opportunity Fire a preview works out. More would lag."""


def advance_action(battle: Battle, units: Sequence[str]) -> Action | None:
    if len(units) < 2 or battle.phase == "combat":
        return None
    able = tuple([Item(unit, battle.units[unit].name) for unit in units if can_move(battle, unit)])
    if len(able) < 2:
        return None
    table = battle.table
    centre = rounded((table.right / 2, table.bottom / 2))
    members = Subset("units", "Units", ALLOWANCE, able, 2, len(able))
    to = Place("to", "To", ALLOWANCE, Region((table,)), RADIUS, centre)
    return Action("advance", "Advance", ALLOWANCE, (members, to), _HINT)


def advance(battle: Battle, answer: Answer) -> Steps:
    return [Advance(unit, goal, battle.mover) for unit, goal in _goals(battle, answer)]


class Advance(Effect[Battle], frozen=True):
    """One member's part. Its way is found only now, after those ahead of it have moved."""

    unit: str
    goal: Point
    seat: int

    def apply(self, battle: Battle) -> Steps:
        name = self.unit
        if not battle.conscious(name) or battle.units[name].seat != self.seat:
            return ()
        if can_move(battle, name) and (route := toward(battle, name, self.goal)):
            return set_off(battle, name, route)
        battle.log(ALLOWANCE, f"{battle.label(name)} can get no closer.", self.seat)
        return ()


def planned(battle: Battle, answer: Answer) -> dict[str, Route | None]:
    """Each member's route, in the order of marching, if nobody is stopped on the way."""
    return {unit: route for _, unit, route in _rehearsal(battle, answer)}


def middle(battle: Battle, units: Sequence[str]) -> Point:
    xs, ys = zip(*(battle.units[unit].at for unit in units), strict=True)
    return math.fsum(xs) / len(xs), math.fsum(ys) / len(ys)


def stands_still(battle: Battle, answer: Answer) -> bool:
    return math.dist(middle(battle, answer["units"]), answer["to"]) < _NEAR


def advance_preview(battle: Battle, answer: Answer) -> Preview:
    """The group as a whole, and the risks of its foremost members."""
    if stands_still(battle, answer):
        return (Fact("Move", "nowhere yet: say where to", ALLOWANCE),)
    foes = sum([battle.hostile(answer["units"][0], other) for other in battle.units])
    shown = max(1, min(_MOST_DETAILED, _MOST_PAIRS // max(1, foes)))
    routes: dict[str, Route | None] = {}
    details: list[Fact] = []
    for scene, unit, route in _rehearsal(battle, answer):
        routes[unit] = route
        if route and (len(routes) <= shown or route.falls):
            details += [
                Fact(f"{scene.label(unit)}: {it.label}", it.value, it.rule, warning=it.warning)
                for it in risks(scene, unit, route)
            ]
    if len(routes) > shown:
        details.append(Fact("Risks", f"shown only for the foremost {shown}", ALLOWANCE))
    return (*_summary(battle, routes), *details)


def _summary(battle: Battle, routes: dict[str, Route | None]) -> Iterator[Fact]:
    moves = [route for route in routes.values() if route]
    if lengths := sorted(route.end.inches for route in moves):
        span = " to ".join(dict.fromkeys((inches(lengths[0]), inches(lengths[-1]))))
        yield Fact("Move", f"{counted(len(moves), 'unit')}, {span}", ALLOWANCE)
    charged = Counter((each.label, each.rule) for route in moves for each in route.charges)
    for (label, rule), count in charged.items():
        yield Fact(label, counted(count, "unit"), rule)
    if stuck := [battle.label(unit) for unit, route in routes.items() if route is None]:
        who = series(stuck) if len(stuck) <= _MOST_DETAILED else counted(len(stuck), "unit")
        yield Fact("Can get no closer", who, ALLOWANCE, warning=True)


def _rehearsal(battle: Battle, answer: Answer) -> Iterator[tuple[Battle, str, Route | None]]:
    """Each member's route, with the battle as that member will find it."""
    scene = battle.copy()
    for unit, goal in _goals(battle, answer):
        route = toward(scene, unit, goal)
        yield scene, unit, route
        if route:
            scene.change(unit, at=route.end.at, z=route.end.z)


def _goals(battle: Battle, answer: Answer) -> list[tuple[str, Point]]:
    """The foremost go first, to make room for those behind."""
    places = {unit: battle.units[unit].at for unit in answer["units"]}
    dx, dy = way = vector(middle(battle, answer["units"]), answer["to"])
    order = sorted(places, key=lambda unit: (-places[unit][0] * dx - places[unit][1] * dy, unit))
    return [(unit, shifted(places[unit], way)) for unit in order]


def can_move(battle: Battle, unit: str) -> bool:
    return battle.move_left(unit) >= LEAST_MOVE and not hindrance(battle, unit, TRAVEL)
