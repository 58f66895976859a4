"""The value of a position (`sirius.notation.value`), estimated by searching to the end of the turn.

Every value here is the mover's expected score. The search takes its moves from the steps' own
decisions. A `floor` is a value that the mover is already sure of by another line: once the defender
can hold a line to the floor, the rest of it is not searched and the result is only an upper bound.
"""

from operator import sub

from wartable.engine import Answer
from wartable.games.sirius.lock import Lock, locked_by
from wartable.games.sirius.maneuver import maneuver
from wartable.games.sirius.reaction import Reaction, react
from wartable.games.sirius.shots import hit_chance
from wartable.games.sirius.state import Duel, Power
from wartable.games.sirius.strength import SPAN, harms, outlays, strength

WIN, DRAW, LOSS = 1.0, 0.5, 0.0

_PER_STRENGTH = 0.49 / SPAN
"""Keeps every estimate short of a certain win or loss."""


def handed_over(value: float) -> float:
    """What a position of this value to one player is worth to the other."""
    return WIN - value


def estimate(mover: Power, other: Power) -> float:
    """A guess at a position's value. It is linear, so a volley can be judged by its mean result."""
    return DRAW + _PER_STRENGTH * (strength(mover) - strength(other))


def after_maneuver(duel: Duel, answer: Answer, floor: float = LOSS) -> float:
    after = duel.copy()
    maneuver(after, answer)
    for lock in Lock().question(after).answers():
        floor = max(floor, after_lock(after, lock, floor))
    return floor


def after_lock(duel: Duel, answer: Answer, floor: float = LOSS) -> float:
    after = duel.copy()
    after.locks = locked_by(answer)
    value = WIN
    for reaction in Reaction().question(after).answers():
        value = min(value, after_reaction(after, reaction))
        if value <= floor:
            break
    return value


def after_reaction(duel: Duel, answer: Answer) -> float:
    after = duel.copy()
    return _under_sentry_fire(after, react(after, answer))


def after_fire(duel: Duel, answer: Answer) -> float:
    if answer["action"] == "hold":
        return _holding(duel)
    rest = duel.copy()
    rest.locks, rest.shot = tuple(lane for lane in duel.locks if lane != answer["lane"]), True
    weapons: int = answer["weapons"]
    return _firing(rest) + _PER_STRENGTH * _gains(duel, answer["lane"])[weapons - 1]


def after_repair(duel: Duel, answer: Answer) -> float:
    after = duel.copy()
    after.restore(duel.mover, answer["sides"])
    return _firing(after)


def _under_sentry_fire(duel: Duel, lanes: tuple[str, ...]) -> float:
    if not lanes:
        return _firing(duel)
    side = duel.lanes()[lanes[0]].mover_side
    shield = duel.ships[duel.mover].power[side]
    if not shield:
        return LOSS
    hit, chance = duel.copy(), hit_chance(1, shield)
    hit.add_power(duel.mover, side, -1)
    struck, missed = (_under_sentry_fire(each, lanes[1:]) for each in (hit, duel))
    return chance * struck + (1 - chance) * missed


def _firing(duel: Duel) -> float:
    """The two lanes are judged apart, as if neither volley could help to pay for the other."""
    lanes, theirs = duel.lanes(), duel.ships[duel.defender].power
    if not all(theirs[lanes[lane].defender_side] for lane in duel.locks):
        return WIN
    gains = [max(gains) for lane in duel.locks if (gains := _gains(duel, lane))]
    firing = _standing(duel) + _PER_STRENGTH * sum(gain for gain in gains if gain > 0)
    return max(firing, _holding(duel)) if gains else _holding(duel)


def _gains(duel: Duel, lane: str) -> list[float]:
    """The mean strength that each affordable volley wins on balance."""
    (source, target), costs = duel.lanes()[lane], duel.rules.fire.cost
    harm = harms(duel.ships[duel.defender].power, target, len(costs))
    outlay = outlays(duel.ships[duel.mover].power, source, costs, duel.rules.ship.power)
    return list(map(sub, harm, outlay))


def _holding(duel: Duel) -> float:
    return DRAW if not duel.shot and duel.quiet + 1 >= duel.rules.end.draw else _standing(duel)


def _standing(duel: Duel) -> float:
    """The value of ending the turn with the ships as they are."""
    return handed_over(estimate(duel.ships[duel.defender].power, duel.ships[duel.mover].power))
