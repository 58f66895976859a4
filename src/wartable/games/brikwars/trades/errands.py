"""What the trades share: getting to a job, and spending a turn on it."""

from collections.abc import Callable, Iterator, Sequence

from wartable.engine import Fact, Option, Refusal, Steps
from wartable.games.brikwars.crew.boarding import one_of, way_in
from wartable.games.brikwars.movement.moving import move_fact, risks
from wartable.games.brikwars.movement.routes import ALLOWANCE, Route
from wartable.games.brikwars.movement.walking import TRAVEL, set_off
from wartable.games.brikwars.orders import Offer, hindrance
from wartable.games.brikwars.pieces import TOUCH
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import within


def within_a_move(battle: Battle, unit: str, pieces: Sequence[str]) -> list[str]:
    """Those that it might get to, the nearest first. Skis double a Move."""
    reach = 2 * battle.move_left(unit) + TOUCH
    gaps = {name: battle.gap(unit, name) for name in pieces}
    return sorted([name for name in gaps if within(gaps[name], reach)], key=gaps.__getitem__)


def way_to(battle: Battle, unit: str, thing: str) -> Route | Refusal | None:
    """None if it is there already."""
    if battle.touching(unit, thing):
        return None
    return hindrance(battle, unit, TRAVEL) or way_in(battle, unit, thing)


def out_of_reach(battle: Battle, unit: str, thing: str, then: float = 0) -> Refusal | None:
    """`then` is the Move that it must have left on arriving."""
    way = way_to(battle, unit, thing)
    if isinstance(way, Refusal):
        return Refusal(way.rule, f"It cannot get to {battle.label(thing)}. {way.reason}")
    cost, left = (way.end.cost if way else 0) + then, battle.move_left(unit)
    if not within(cost, left):
        return Refusal(ALLOWANCE, f"That costs {inches(cost)}, of {inches(left)} left.")
    return None


def walk_up(battle: Battle, unit: str, thing: str) -> Steps:
    """Whatever follows must check that it has `arrived`."""
    way = way_to(battle, unit, thing)
    return set_off(battle, unit, way) if isinstance(way, Route) else ()


def arrived(battle: Battle, unit: str, thing: str) -> bool:
    return battle.conscious(unit) and thing in battle.things and battle.touching(unit, thing)


def walk_facts(battle: Battle, unit: str, thing: str) -> Iterator[Fact]:
    if isinstance(way := way_to(battle, unit, thing), Route):
        yield move_fact(battle, unit, way.end.cost)
        yield from risks(battle, unit, way)


def job_at_hand(
    battle: Battle,
    unit: str,
    name: str,
    rule: str,
    pieces: Sequence[str],
    unfold: Callable[[str], Option | Refusal],
) -> Offer:
    """A choice among the pieces that it touches, for work that leaves no time to walk."""

    def option(piece: str) -> Option | Refusal:
        if battle.touching(unit, piece):
            return unfold(piece)
        return Refusal(rule, f"It must start its turn touching {battle.label(piece)}.")

    return one_of(name, name.capitalize(), rule, within_a_move(battle, unit, pieces), option)
