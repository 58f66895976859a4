"""The `greedy` bot. It weighs one ship's turn at a time, and counts everything in points."""

from collections.abc import Iterator
from math import cos, dist, radians
from random import Random

from msgspec.structs import replace

from wartable.engine import Answer, Game
from wartable.games.swarm.attack import attack_forecast, collision_forecast, targets
from wartable.games.swarm.dice import Forecast
from wartable.games.swarm.movement import secondary_course
from wartable.games.swarm.placing import berth, sites
from wartable.games.swarm.plans import plan_for
from wartable.games.swarm.special import claimable
from wartable.games.swarm.state import Battle, facing_the_enemy, scenery_area
from wartable.games.swarm.tables import turns
from wartable.tabletop import Point, bearing, within

_FINISHING = 0.6
"""The share of a ship's points that its last point of Hull is worth, over its share of the rest."""
_CAUTION = 0.3
"""How much of the fire that could reach a ship is expected to: enemies have other targets."""
_HASTE = 0.06
"""Points for each inch nearer to a place from which the ship can act."""
_WARINESS = 5
"""How much more a collision counts than a shot: it is sure to come, and is easily avoided."""
_SHIPS_WEIGHED = 2


def greedy(game: Game, seat: int, rng: Random) -> Answer:
    decision, battle = game.decision_for(seat), game.battlefield
    assert decision
    match decision.topic:
        case "deploy":
            return _deployment(battle, rng)
        case "scenery":
            return _scenery(battle, rng)
        case "move":
            return _move(battle, rng)
        case "turn":
            turn = _best_turn(battle, battle.active)[1]
            return (
                {"action": "keep"}
                if turn == battle.planned_turn
                else {"action": "turn", "turn": turn}
            )
        case "action":
            return max(decision.answers(), key=lambda answer: _action_worth(battle, answer))
    return decision.sample(rng)


def _deployment(battle: Battle, rng: Random) -> Answer:
    """A line abreast, as far forward as the rules allow."""
    place = berth(battle)
    assert place
    x, y = place.default
    at = place.region.nearest((x + rng.uniform(-0.3, 0.3), y), place.radius) or place.default
    return {"action": "deploy", "at": list(at), "heading": facing_the_enemy(battle.mover)}


def _scenery(battle: Battle, rng: Random) -> Answer:
    """A base on its own flank, or an asteroid field across the enemy's way."""
    places, area = sites(battle), scenery_area(battle.rules)
    own_side = battle.rules.end.objectives > 0 and rng.random() < 0.6
    kind = "objective-base" if own_side else "asteroid-field"
    kind = kind if kind in places else next(iter(places))
    across = (
        rng.choice((0.1, 0.9)) + rng.uniform(-0.05, 0.05) if own_side else rng.uniform(0.3, 0.7)
    )
    depth = rng.uniform(0.2, 0.4)
    down = depth if own_side == (battle.mover == 1) else 1 - depth
    wanted = across * area.right, area.top + down * (area.bottom - area.top)
    at = places[kind].region.nearest(wanted, places[kind].radius) or places[kind].default
    return {"action": "place", "kind": kind, "at": list(at)}


def _move(battle: Battle, rng: Random) -> Answer:
    """The ships with the best action in reach go first; if none has one, the smallest does."""
    ready = battle.fleet(battle.mover, "ready")
    rng.shuffle(ready)
    ready.sort(key=lambda piece: (-_urgency(battle, piece), battle.profile(piece).points))
    weighed = [_best_move(battle, piece) for piece in ready[:_SHIPS_WEIGHED]]
    return max(weighed, key=lambda each: each[0])[1]


def _urgency(battle: Battle, piece: str) -> float:
    full = {"action": "advance", "ship": piece, "distance": battle.profile(piece).primary}
    return max(_best_action(each, piece) for each in (battle, plan_for(battle, full).battle))


def _best_move(battle: Battle, piece: str) -> tuple[float, Answer]:
    """The ship's best answer, with what it gains over the ship's present standing."""
    weighed = []
    for order in _primary_moves(battle, piece):
        plan = plan_for(battle, order)
        assert plan.primary
        worth, turn = _best_turn(plan.battle, piece)
        worth += _best_action(plan.battle, piece) - _risk(
            plan.battle, piece, len(plan.primary.collisions)
        )
        weighed.append((worth, {**order, "turn": turn}))
    worth, answer = max(weighed, key=lambda each: each[0])
    return worth - _standing(battle, piece), answer


def _primary_moves(battle: Battle, piece: str) -> Iterator[Answer]:
    figures, heading = battle.profile(piece), battle.ships[piece].heading
    if figures.primary:
        for share in (1, 0.7, 0.35):
            yield {"action": "advance", "ship": piece, "distance": figures.primary * share}
    yield {"action": "hold", "ship": piece}
    if figures.shunt:
        for aside in (90, 180, 270):
            direction = (heading + aside) % 360
            yield {
                "action": "shunt",
                "ship": piece,
                "direction": direction,
                "distance": figures.shunt,
            }


def _best_turn(battle: Battle, piece: str) -> tuple[float, int]:
    gentlest_first = sorted(turns(battle.rules), key=abs)
    weighed = ((_outcome(battle, piece, turn), turn) for turn in gentlest_first)
    return max(weighed, key=lambda each: each[0])


def _outcome(battle: Battle, piece: str, turn: int = 0) -> float:
    """What the secondary move costs, and how the ship stands after it."""
    ship, course = battle.ships[piece], secondary_course(battle, piece, turn)
    after = battle.copy()
    after.ships[piece] = replace(ship, at=course.end, heading=ship.heading + turn)
    return _standing(after, piece) - _risk(battle, piece, len(course.collisions))


def _action_worth(battle: Battle, answer: Answer) -> float:
    piece = battle.active
    worth = _outcome(plan_for(battle, answer).battle, piece)
    if answer["action"] == "attack":
        return worth + _attack_worth(battle, piece, answer["target"])
    if answer["action"] == "claim":
        return worth + _claim_worth(battle, answer["base"])
    return worth


def _best_action(battle: Battle, piece: str) -> float:
    attacks = (_attack_worth(battle, piece, each) for each in targets(battle, battle, piece))
    claims = (_claim_worth(battle, each) for each in claimable(battle, battle, piece))
    return max((0, *attacks, *claims))


def _attack_worth(battle: Battle, piece: str, target: str) -> float:
    """A kill is worth more if the target has yet to take its turn."""
    odds = attack_forecast(battle, piece, target)
    return _loss(battle, target, odds) + 0.2 * odds.kill * (battle.ships[target].status == "ready")


def _claim_worth(battle: Battle, base: str) -> float:
    """Taking the enemy's base counts twice, but little if an enemy is there to take it back."""
    end, short = battle.rules.end, battle.rules.range.short
    swing = end.objectives * (1 if battle.scenery[base].holder is None else 2)
    contested = any(
        within(battle.gap(other, base), short + battle.profile(other).primary)
        for other, ship in battle.on_table().items()
        if ship.seat != battle.mover and battle.profile(other).may_claim
    )
    lasting = 0.1 if contested else 0.5
    return swing * max(lasting, 0.4 ** (end.round_limit - battle.round))


def _loss(battle: Battle, piece: str, odds: Forecast) -> float:
    """Each point of Hull is worth more as fewer are left, so fire is concentrated."""
    figures, hull = battle.profile(piece), battle.ships[piece].hull
    wear = odds.mean * 2 / (figures.hull + hull)
    return figures.points * ((1 - _FINISHING) * wear + _FINISHING * odds.kill)


def _risk(battle: Battle, piece: str, collisions: int) -> float:
    if not collisions:
        return 0
    return _WARINESS * _loss(battle, piece, collision_forecast(battle, piece, collisions))


def _standing(battle: Battle, piece: str) -> float:
    """How good the ship's place is: out of the enemy's fire, and heading for something to do.

    On scenery, it will collide again on its way out.
    """
    ship, figures = battle.ships[piece], battle.profile(piece)
    enemies = {other: each for other, each in battle.on_table().items() if each.seat != ship.seat}
    goals = [(battle.gap(piece, other) - figures.reach, each.at) for other, each in enemies.items()]
    goals += (
        (battle.gap(piece, base) - battle.rules.range.short, each.shape.centre)
        for base, each in battle.scenery.items()
        if figures.may_claim and each.kind == "objective-base" and each.holder != ship.seat
    )
    way = min(_way_to_go(ship.at, ship.heading, figures.primary, *goal) for goal in goals)
    fire = sum(_threat(battle, other, piece) for other in enemies)
    # However many could shoot at it, a ship can be lost only once.
    danger = figures.points * fire / (figures.points + fire)
    aground = sum(each.shape.overlaps(ship.at, ship.radius) for each in battle.scenery.values())
    return -_CAUTION * danger - _HASTE * way - _risk(battle, piece, aground)


def _threat(battle: Battle, enemy: str, piece: str) -> float:
    """An enemy's attack, less likely if it must first close in or find a line of sight."""
    apart, figures = battle.gap(enemy, piece), battle.profile(enemy)
    if not within(apart, figures.reach + figures.primary):
        return 0
    exposure = 1 if within(apart, figures.reach) else 0.6
    exposure *= 1 if battle.in_sight(enemy, piece) else 0.25
    return exposure * _loss(battle, piece, attack_forecast(battle, enemy, piece))


def _way_to_go(at: Point, heading: float, primary: float, short_by: float, goal: Point) -> float:
    """The inches by which a goal is out of reach, and more if the ship is heading away from it."""
    askew = 1 - cos(radians(bearing(at, goal) - heading)) if dist(at, goal) else 0
    return max(0, short_by) + askew * primary * (0.5 if short_by > 0 else 0.15)
