"""Launching torpedoes and mines, flying them, and choosing the moment to detonate."""

import math

from wartable.engine import Answer, Decision
from wartable.games.brikspace.combat.damage import explosive
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.forecast.attacks import forecast_detonation
from wartable.games.brikspace.forecast.moves import forecast_move
from wartable.games.brikspace.heuristic import piloting
from wartable.games.brikspace.heuristic.firepower import enemy_ships, nearest
from wartable.games.brikspace.heuristic.offers import offered, options, side_towards, values
from wartable.games.brikspace.heuristic.worth import gain, mean_damage
from wartable.games.brikspace.movement.course import Course, contact_on, drifted, lost_at
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.traits.weapons import armory
from wartable.tabletop import along, bearing, gap, shifted

_WORTH_A_BLAST = 0.25
_MOVES_OUT = 2.5
"""A torpedo is launched at an enemy within this many times its Acceleration."""
_MINEFIELD = 3
"""A mine is laid when an enemy is within this many times its blast."""
_WASTED = -10.0
_ASTRAY = 0.02
"""What it costs to be an inch out of position for next turn's run."""


def launch(battle: Battle, decision: Decision) -> Answer | None:
    """A dimmed ship launches nothing, since it would explode alongside."""
    for option in offered(decision, "torpedo"):
        ship = battle.craft[str(option.value)]
        enemies = [] if ship.dimmed else nearest(ship, enemy_ships(battle, decision.seat), 3)
        for launcher in options(option):
            name = ship.parts[int(launcher.value)].name
            weapon, thrust = armory(battle.rules)[name], battle.rules.torpedo[name].acceleration
            reach = _MOVES_OUT * thrust or _MINEFIELD * weapon.blast
            for enemy in enemies:
                hurts = mean_damage(weapon.damage, enemy.armor, enemy.hit_points)
                if hurts and math.dist(ship.at, drifted(enemy)) <= reach:
                    side = side_towards(option, bearing(ship.at, enemy.at))
                    keys = {"ship": ship.id, "weapon": launcher.value, "side": side}
                    return {"action": "torpedo", **keys}
    return None


def guide(battle: Battle, decision: Decision) -> Answer | None:
    """The next order for a torpedo on the table, if any needs one."""
    blasts = {each: _blast(battle, each) for each in values(offered(decision, "detonate"))}
    for name in values(offered(decision, "steer")):
        value, course = _best_course(battle, battle.craft[name])
        if blasts.get(name, 0) >= max(value, _WORTH_A_BLAST):
            return {"action": "detonate", "craft": name}
        return piloting.order(battle, "steer", course)
    for name, value in blasts.items():
        if value >= _WORTH_A_BLAST:
            return {"action": "detonate", "craft": name}
    return None


def _blast(battle: Battle, torpedo: str) -> float:
    return gain(battle, battle.craft[torpedo].controller, forecast_detonation(battle, torpedo))


def _best_course(battle: Battle, torpedo: Craft) -> tuple[float, Course]:
    enemies = nearest(torpedo, enemy_ships(battle, torpedo.controller), 4)
    blast = armory(battle.rules)[torpedo.type].blast
    marks = [(each.at, each.radius + torpedo.radius + 0.8 * blast) for each in enemies]
    # This move is drifted again next turn, so it need only cover half of the way.
    run = _run(battle, torpedo)
    lining_up = [(along(torpedo.at, drifted(each), 0.5), run / 2) for each in enemies[:2]]
    tried = piloting.courses(battle, torpedo, marks * torpedo.armed + lining_up)
    scored = [(_score(battle, torpedo, enemies, each), each) for each in tried]
    return max(scored, key=lambda each: each[0])


def _score(battle: Battle, torpedo: Craft, enemies: list[Craft], course: Course) -> float:
    if contact_on(battle, torpedo, course.end):
        fused = torpedo.armed and battle.rules.torpedo_use.impact_fuse
        if not fused:
            return _WASTED
        move = forecast_move(battle, course)
        return gain(move.after, torpedo.controller, move.harms)
    if lost_at(battle, course.end):
        return _WASTED
    blast = armory(battle.rules)[torpedo.type].blast

    def catches(craft: Craft) -> bool:
        return gap(course.end, torpedo.radius, craft.at, craft.radius) <= blast

    if torpedo.armed and any(map(catches, enemies)):
        value = _blast(forecast_move(battle, course).after, torpedo.id)
        if value >= _WORTH_A_BLAST:
            return value
    friends = battle.ships_of(torpedo.controller) if explosive(battle, torpedo) else []
    start = shifted(course.end, course.velocity)
    run = _run(battle, torpedo)
    astray = min((abs(math.dist(start, drifted(each)) - run) for each in enemies), default=0)
    peril = piloting.peril(battle, torpedo, course.end, course.velocity)
    return -_ASTRAY * astray - sum(map(catches, friends)) - peril / 10


def _run(battle: Battle, torpedo: Craft) -> float:
    """How far from its target a torpedo should end next turn's drift: one burn, and a little."""
    return torpedo.acceleration + armory(battle.rules)[torpedo.type].blast / 2
