"""Several units moving with one order. `to` is where the middle of the group is to go."""

import math
from collections.abc import Iterator, Sequence

from wartable.engine import Action, Answer, Effect, Fact, Item, Place, Preview, Steps, Subset
from wartable.games.brikwars.movement.moving import LEAST_MOVE, risks
from wartable.games.brikwars.movement.reach import toward
from wartable.games.brikwars.movement.routes import ALLOWANCE, Route, arithmetic
from wartable.games.brikwars.movement.walking import TRAVEL, set_off
from wartable.games.brikwars.orders import hindrance
from wartable.games.brikwars.pieces import RADIUS
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, Region, shifted, vector
from wartable.tabletop.measuring import rounded

_HINT = "Several units keep their formation, each going as far as it can."


def advance_action(battle: Battle, units: Sequence[str]) -> Action | None:
    if len(units) < 2 or battle.phase == "combat":
        return None
    able = tuple([Item(unit, battle.units[unit].name) for unit in units if _can_move(battle, unit)])
    if len(able) < 2:
        return None
    table = battle.table
    middle = rounded((table.right / 2, table.bottom / 2))
    members = Subset("units", "Units", ALLOWANCE, able, 2, len(able))
    to = Place("to", "To", ALLOWANCE, Region((table,)), RADIUS, middle)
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
        if _can_move(battle, name) and (route := toward(battle, name, self.goal)):
            return set_off(battle, name, route)
        battle.log(ALLOWANCE, f"{battle.label(name)} can get no closer.", self.seat)
        return ()


def planned(battle: Battle, answer: Answer) -> dict[str, Route | None]:
    """Each member's route, in the order of marching, if nobody is stopped on the way."""
    return {unit: route for _, unit, route in _rehearsal(battle, answer)}


def advance_preview(battle: Battle, answer: Answer) -> Preview:
    facts: list[Fact] = []
    for scene, unit, route in _rehearsal(battle, answer):
        name = scene.label(unit)
        if route is None:
            facts.append(Fact(name, "can get no closer", ALLOWANCE, warning=True))
            continue
        cost = f"{inches(route.end.cost)} of {inches(scene.move_left(unit))}"
        facts.append(
            Fact(name, f"{cost} ({arithmetic(route)})" if route.charges else cost, ALLOWANCE)
        )
        facts += [
            Fact(f"{name}: {each.label}", each.value, each.rule, warning=each.warning)
            for each in risks(scene, unit, route)
        ]
    return tuple(facts)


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
    xs, ys = zip(*places.values(), strict=True)
    dx, dy = way = vector((math.fsum(xs) / len(xs), math.fsum(ys) / len(ys)), answer["to"])
    order = sorted(places, key=lambda unit: (-places[unit][0] * dx - places[unit][1] * dy, unit))
    return [(unit, shifted(places[unit], way)) for unit in order]


def _can_move(battle: Battle, unit: str) -> bool:
    return battle.move_left(unit) >= LEAST_MOVE and not hindrance(battle, unit, TRAVEL)
