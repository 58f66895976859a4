"""Moving ships and pods."""

from msgspec.structs import replace

from wartable.engine import Answer, Decision
from wartable.engine.dice_notation import Dice
from wartable.games.brikspace.combat.firing import blows_of
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.forecast.attacks import Harm, combined, harm
from wartable.games.brikspace.forecast.moves import forecast_move
from wartable.games.brikspace.heuristic import piloting
from wartable.games.brikspace.heuristic.offers import offered, values
from wartable.games.brikspace.heuristic.outlook import Outlook
from wartable.games.brikspace.heuristic.worth import boarding_gain, gain, mean_damage
from wartable.games.brikspace.movement import impact
from wartable.games.brikspace.movement.course import (
    Contact,
    Course,
    contact_on,
    final_facing,
    passes_on,
)
from wartable.games.brikspace.state import Battle
from wartable.tabletop import along, bearing, turn

_SCRAPE = 0.5
"""What any collision costs besides its damage, so that none is had for nothing."""


def starting_speed(battle: Battle, decision: Decision) -> Answer:
    """No faster than every ship can shed in one move."""
    brakes = min(ship.acceleration + ship.hard_turn for ship in battle.ships_of(decision.seat))
    return {"action": "fleet", "speed": max(0, min(brakes, battle.rules.setup.starting_speed))}


def move(battle: Battle, decision: Decision) -> Answer:
    """The largest goes first, so that fighters know where their carrier will be."""
    waiting = [battle.craft[each] for each in values(offered(decision, "move"))]
    if not waiting:
        return {"action": "coast"}
    craft = max(waiting, key=lambda each: each.class_number)
    outlook = Outlook(battle, craft)
    tried = [pivoted(outlook, each) for each in piloting.courses(battle, craft, outlook.marks())]
    return piloting.order(battle, "move", max(tried, key=lambda each: score(outlook, each)))


def pivoted(outlook: Outlook, course: Course) -> Course:
    most, quarry = outlook.craft.pivot, outlook.quarry
    if most <= 0 or quarry is None:
        return course
    wanted = round(turn(course.facing, bearing(course.end, quarry.at)))
    return replace(course, pivot=max(-most, min(most, wanted)))


def score(outlook: Outlook, course: Course) -> float:
    battle, craft = outlook.battle, outlook.craft
    at, velocity = course.end, course.velocity
    contact = contact_on(battle, craft, course.end)
    swept = grid_damage(battle, craft, course, contact) if outlook.grids else 0.0
    value, shoots = -swept * outlook.point, 1.0
    if contact:
        at = along(craft.at, course.end, contact.fraction)
        struck = battle.craft.get(contact.struck)
        if struck and craft.kind == "pod" and struck.kind == "ship":
            return max(0, 1 - swept) * boarding_gain(battle, craft.controller, struck)
        velocity = velocity if struck else (0.0, 0.0)
        outcome, shoots = _collision(battle, craft, struck, course)
        value += outcome - _SCRAPE
    return (
        value
        + shoots * outlook.attack(at, final_facing(course))
        - outlook.danger(at)
        + outlook.progress(at, velocity)
        - outlook.stake * piloting.peril(battle, craft, at, velocity)
    )


def grid_damage(battle: Battle, craft: Craft, course: Course, contact: Contact | None) -> float:
    dice = Dice.parse(battle.rules.ability.point_defense_grid.damage)
    shots = sum(each.target == craft.id for each in passes_on(battle, craft, course.end, contact))
    return shots * mean_damage(dice, craft.armor, craft.hit_points)


def _collision(
    battle: Battle, craft: Craft, struck: Craft | None, course: Course
) -> tuple[float, float]:
    """What it gains, and the chance that the craft goes on to attack."""
    seat = craft.controller
    if struck and struck.kind == "pod" and craft.kind == "ship":
        return -boarding_gain(battle, struck.controller, craft), 1.0
    after, harms = collision_harms(battle, course, struck)
    value, dies = gain(after, seat, harms), {each.target: each.destroyed for each in harms}
    if struck and struck.kind == "ship" and battle.parties_on(craft, seat):
        # It will neither shoot at its prize nor have parties left to teleport.
        return value + (1 - dies.get(struck.id, 0)) * boarding_gain(battle, seat, struck), 0.0
    return value, 1 - dies.get(craft.id, 0)


def collision_harms(
    battle: Battle, course: Course, struck: Craft | None
) -> tuple[Battle, list[Harm]]:
    """The battle at the moment of impact, and the harm to each party, counterstrikes included."""
    forecast = forecast_move(battle, course)
    after, harms = forecast.after, list(forecast.harms)
    if struck:
        rams = impact.counterstrikes(after, after.craft[course.craft], struck)
        harms += [harm(after, blows_of(after, ram)[0]) for ram in rams]
    return after, combined(harms)
