"""Where a move would end, and what would happen on the way."""

import math

from msgspec import Struct

from wartable.games.brikspace.combat.firing import blows_of, missile_fails
from wartable.games.brikspace.craft import Craft, Missile
from wartable.games.brikspace.forecast.attacks import Harm, combined, forecast_detonation, harm
from wartable.games.brikspace.movement import impact
from wartable.games.brikspace.movement.course import (
    Contact,
    Course,
    Pass,
    contact_on,
    final_facing,
    lost_at,
    passes_on,
)
from wartable.games.brikspace.state import Battle
from wartable.tabletop import Point, along


class MoveForecast(Struct, frozen=True):
    """It supposes that point defense destroys nothing, and that a rammed ship holds its rams."""

    after: Battle
    """A copy of the battle with the craft moved, in which to try shots."""
    at: Point
    velocity: Point
    contact: Contact | None
    harms: tuple[Harm, ...]
    """From the collision."""
    grids: tuple[Pass, ...]
    lost: bool
    """It ends off the table."""
    cannot_brake: bool
    """Even braking straight and hard from its next move, it would leave the table."""
    incoming: tuple[tuple[Missile, bool], ...]
    """Each missile aimed at it, and whether it evades that as the launcher stands now."""
    locks: tuple[tuple[Missile, bool], ...]
    """Each missile in flight from its own launchers, and whether the lock holds."""


def forecast_move(battle: Battle, course: Course) -> MoveForecast:
    mover = battle.craft[course.craft]
    contact = contact_on(battle, mover, course.end)
    at = along(mover.at, course.end, contact.fraction) if contact else course.end
    velocity = (0.0, 0.0) if contact and not contact.struck else course.velocity
    after = battle.copy()
    after.change(mover.id, at=at, facing=final_facing(course), velocity=velocity)
    moved, lost = after.craft[mover.id], lost_at(battle, at)
    missiles = [
        each for each in battle.missiles if mover.id in (each.attack.ship, each.attack.target)
    ]
    holds = [(each, not missile_fails(after, each)) for each in missiles]
    return MoveForecast(
        after,
        at,
        velocity,
        contact,
        tuple(_collision(after, moved, contact)) if contact and not lost else (),
        tuple(passes_on(battle, mover, course.end, contact)),
        lost,
        not lost and cannot_brake(battle, moved),
        tuple((each, not held) for each, held in holds if each.attack.target == mover.id),
        tuple((each, held) for each, held in holds if each.attack.ship == mover.id),
    )


def cannot_brake(battle: Battle, craft: Craft) -> bool:
    speed = math.hypot(*craft.velocity)
    brakes = craft.acceleration + craft.hard_turn if craft.engines else 0
    if not speed or battle.rules.table.leaving == "open":
        return False
    if brakes <= 0:
        return True
    moves = speed // brakes
    scale = moves - brakes * moves * (moves + 1) / 2 / speed
    (x, y), (dx, dy) = craft.at, craft.velocity
    return lost_at(battle, (x + dx * scale, y + dy * scale))


def _collision(battle: Battle, mover: Craft, contact: Contact) -> list[Harm]:
    struck = battle.craft.get(contact.struck)
    if struck is None:
        return [harm(battle, impact.crash(battle, mover))]
    if impact.delivery(mover, struck):
        return []
    if torpedo := impact.fused(battle, mover, struck):
        return forecast_detonation(battle, torpedo.id)
    dealt = harm(battle, impact.ramming_blow(battle, mover, struck, mover.hit_points))
    rams = combined(harm(battle, blows_of(battle, ram)[0]) for ram in impact.strikes(mover, struck))
    taken = [0.0] * (max(1, mover.hit_points) + 1)
    for lost, chance in enumerate(rams[0].chances if rams else (1.0,)):
        answer = impact.ramming_blow(battle, struck, mover, struck.hit_points - lost)
        for points, then in enumerate(harm(battle, answer).chances):
            taken[points] += chance * then
    return [*combined([*rams, dealt]), Harm(mover.id, None, tuple(taken))]
