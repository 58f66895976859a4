"""How much an influenced unit minds a command (§ SP.2.11)."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from wartable.engine import Answer
from wartable.games.brikwars.combat.attack import damage_of
from wartable.games.brikwars.combat.targeting import Attack
from wartable.games.brikwars.crew.alighting import Alight, Exit, drop_at, exit_to
from wartable.games.brikwars.crew.boarding import Board, way_in
from wartable.games.brikwars.crew.jumping import pace_of, too_fast
from wartable.games.brikwars.driving.ground import ground_mass
from wartable.games.brikwars.driving.handling import driven_by, handling
from wartable.games.brikwars.driving.order import Drive, course_in
from wartable.games.brikwars.driving.steering import declared_speed
from wartable.games.brikwars.hazards.bursts import strike_plan
from wartable.games.brikwars.hazards.heat import route_heat
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.marvels.commands import staged
from wartable.games.brikwars.movement.moving import Move
from wartable.games.brikwars.movement.routes import Route
from wartable.games.brikwars.physics.collisions import crash, multiplier
from wartable.games.brikwars.physics.falling import full_stories
from wartable.games.brikwars.physics.motion import Motion
from wartable.games.brikwars.pieces import NOBODY
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Part

DANGER = "brikwars.sp.influence-danger"
_D6 = Rating((6,)).points
_UPSETS = ("derail", "trip", "fall", "flooded")
"""The ends of a drive that put the driver in danger."""


def danger_of(battle: Battle, unit: str, answer: Answer) -> int:
    """The bonus to its resistance."""
    battle, table = staged(battle, unit), battle.rules.sp.influence_danger
    team, bonuses = battle.team(battle.units[unit].seat), [0]
    for piece, damage in _at_risk(battle, unit, answer):
        owner, armor = (
            battle.units.get(piece) or battle.things.get(piece),
            battle.profile(piece).armor,
        )
        sure = armor is not None and damage >= table.sure * armor.points
        if piece == unit:
            bonuses.append(table.death if sure else table.itself)
        elif owner and team != NOBODY and battle.team(owner.seat) == team:
            bonuses.append(table.itself if sure else table.friends)
        elif armor is not None:
            bonuses.append(table.strangers)
    return max(bonuses)


def _average(parts: Iterable[Part]) -> float:
    """Stun Damage kills nobody."""
    return sum([it.rating.points * it.times + it.extra for it in parts if it.kind != "stun"])


def _at_risk(battle: Battle, unit: str, answer: Answer) -> Iterator[tuple[str, float]]:
    """Each piece that a command may hurt, with the average damage of one roll."""
    order = battle.profile(unit).orders.get(answer.get("do", ""))
    if isinstance(order, Attack):
        for strike in order.strikes(battle, unit, answer):
            if isinstance(strike.target, str):
                yield strike.target, _average(damage_of(battle, strike))
            if planned := strike_plan(battle, strike):
                yield from ((it.piece, _average(it.parts)) for it in planned.victims)
    elif isinstance(order, Move):
        yield from _on_foot(battle, unit, order.route(battle, unit, answer))
    elif isinstance(order, Drive):
        yield from _on_the_road(battle, unit, answer)
    elif isinstance(order, Board):
        if isinstance(route := way_in(battle, unit, answer["vehicle"]), Route):
            yield from _on_foot(battle, unit, route)
    elif isinstance(order, Alight):
        yield from _getting_out(battle, unit, answer)


def _on_foot(battle: Battle, unit: str, route: Route) -> Iterator[tuple[str, float]]:
    profile = battle.profile(unit)
    dice = [trait.peril(battle, unit, route) for trait in profile.traits[Trait.peril]]
    drops = [a.z - b.z for a, b in pairwise(route.points) if b.feat == "fall"]
    harms = [_D6 * it for it in (*dice, route_heat(battle, unit, route)[0])]
    harms += [profile.mass * full_stories(drop) for drop in drops]
    yield from ((unit, harm) for harm in harms if harm)


def _getting_out(battle: Battle, unit: str, answer: Answer) -> Iterator[tuple[str, float]]:
    machine, profile = battle.carrier(unit), battle.profile(unit)
    way, pace = exit_to(battle, unit, tuple(answer["to"])), pace_of(battle, machine)
    assert isinstance(way, Exit)
    if pace and driven_by(battle, unit):
        yield machine, 0
    if too_fast(battle, unit, machine):
        yield unit, ground_mass(battle, way.door) * multiplier(battle, pace)
    if not profile.flies and (stories := full_stories(drop_at(battle, unit, way.door))):
        yield unit, profile.mass * stories
    if way.route:
        yield from _on_foot(battle, unit, way.route)


def _on_the_road(battle: Battle, unit: str, answer: Answer) -> Iterator[tuple[str, float]]:
    machine = battle.carrier(unit)
    seen = course_in(battle, machine, answer)
    why, other = seen.halt
    if why in _UPSETS or any(each.rolls for each in seen.gambles):
        yield unit, 0
    if why == "collision":
        speed = declared_speed(battle, handling(battle, machine, answer), answer)
        met = crash(battle, seen.run.striker, other, Motion(seen.run.heading, abs(speed)))
        yield from ((harm.target, _average(harm.parts)) for harm in met.harms if harm.parts)
