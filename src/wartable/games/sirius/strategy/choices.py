"""What can follow each moment of a turn, for many positions at once, under any house rules."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from wartable.games.sirius.shots import hit_chance, outcomes
from wartable.games.sirius.strategy.nodes import (
    ALL_SIDES,
    BOTH_LANES,
    ENDED,
    FIRE,
    LOST,
    MIRRORED,
    ONE_LANE,
    PLACES,
    POWER,
    REACTION,
    SQUARE,
    TURNED,
    Ints,
    Numbers,
    Values,
    node,
    paid,
    parts,
)
from wartable.games.sirius.tables import DIE, Rules


class Choices(NamedTuple):
    """Both are by position, then choice, then roll. A choice that is not legal has no chances."""

    nodes: Ints
    chances: Values


def maneuvers(rules: Rules, ended: Ints) -> Choices:
    """Each maneuver and lock of the next turn, in which the ships have changed roles."""
    moment, theirs, own, quiet, _ = parts(ended)
    own_turns, their_turns, corner, pays, after = _moves(rules.maneuver.both)
    now = (moment - ENDED)[:, None]
    # Going round the enemy turns both ships alike. Anything else is a rotation as well.
    free = (own_turns == their_turns) | ((their_turns == 0) & (corner == now))
    poorer, able = paid(ALL_SIDES, rules.maneuver.both)
    ships = np.column_stack([own, poorer[own]])[:, pays]
    legal = np.where(pays, ~free & able[own][:, pays - 1], free)
    own, theirs = TURNED[ships, own_turns], TURNED[theirs][:, their_turns]
    lane_b = after == _LANE_B
    own, theirs = (np.where(lane_b, MIRRORED[each], each) for each in (own, theirs))
    nodes = node(REACTION + np.where(lane_b, ONE_LANE, after), own, theirs, quiet[:, None] + 1)
    return Choices(nodes[..., None], legal[..., None].astype(float))


def reactions(rules: Rules, locked: Ints) -> Choices:
    moment, own, theirs, quiet, _ = parts(locked)
    lock, reaction, sentry = moment - REACTION, rules.reaction, rules.sentry
    rotated, legal = [theirs[:, None]], [np.ones((len(own), 1), bool)]
    for cost, turns in (
        (reaction.quarter_turn, 1),
        (reaction.half_turn, 2),
        (reaction.quarter_turn, 3),
    ):
        poorer, able = paid(ALL_SIDES, cost)
        rotated.append(TURNED[poorer[theirs], turns])
        legal.append(able[theirs])
    unshot = node(FIRE + lock[:, None], own[:, None], np.hstack(rotated), quiet[:, None])
    ways = [Choices(unshot[..., None], np.hstack(legal)[..., None].astype(float))]
    for offered, targets, cost in (
        (lock == SQUARE, (0,), sentry.square),
        (lock != SQUARE, (0,), 0),
        (lock == BOTH_LANES, (1,), 0),
        (lock == BOTH_LANES, (0, 1), sentry.corner_double),
    ):
        if offered.any():
            poorer, able = paid(targets, cost)
            struck, chances = _under_sentry_fire(own, targets)
            moments = np.where(POWER[own][:, targets].all(axis=1), FIRE + lock, LOST)
            nodes = node(moments[:, None, None], struck[:, None], poorer[theirs][..., None])
            allowed = offered[:, None] & able[theirs]
            ways.append(Choices(nodes, allowed[..., None] * chances[:, None]))
    return _joined(ways)


def volleys(rules: Rules, firing: Ints) -> Choices:
    """Holding fire, and each volley. The repair points that it earns are left to place."""
    moment, own, theirs, quiet, _ = parts(firing)
    lock = moment - FIRE
    held = node(ENDED + (lock != SQUARE), own, theirs, quiet)[:, None, None]
    ways = [Choices(held, np.ones(held.shape)), _down_lane_a(rules, lock, own, theirs)]
    if (both := lock == BOTH_LANES).any():
        nodes, chances = _down_lane_a(rules, lock, MIRRORED[own], MIRRORED[theirs])
        ways.append(Choices(nodes, chances * both[:, None, None]))
    return _joined(ways)


def _down_lane_a(rules: Rules, lock: Ints, own: Ints, theirs: Ints) -> Choices:
    costs, target = np.array(rules.fire.cost), (lock != SQUARE).astype(int)
    lost, points, chances = (each[POWER[theirs, target]] for each in _rolls(len(costs)))
    able = costs <= POWER[own, :1]
    own = (own[:, None] - able * costs * PLACES[0])[..., None]
    theirs = theirs[:, None, None] - lost * PLACES[target][:, None, None]
    again = (lock == BOTH_LANES)[:, None, None]
    own, theirs = (np.where(again, MIRRORED[each], each) for each in (own, theirs))
    moments = np.where(again, FIRE + ONE_LANE, ENDED + target[:, None, None])
    return Choices(node(moments, own, theirs, 0, points), chances * able[..., None])


def _under_sentry_fire(own: Ints, sides: tuple[int, ...]) -> tuple[Ints, Values]:
    """By position, then roll: the mover's ship, and its chance."""
    shields = POWER[own][:, None, sides]
    hits = np.array(list(product((0, 1), repeat=len(sides))))
    hit = np.array([0.0, *(hit_chance(1, shield) for shield in range(1, DIE + 1))])[shields]
    struck = own[:, None] - np.minimum(hits, shields) @ PLACES[list(sides)]
    return struck, np.where(hits, hit, 1 - hit).prod(axis=2)


def _joined(ways: list[Choices]) -> Choices:
    sizes = [way.nodes.shape for way in ways]
    shape = sizes[0][0], sum(size[1] for size in sizes), max(size[2] for size in sizes)
    joined, start = Choices(np.zeros(shape, np.int64), np.zeros(shape)), 0
    for way, (_, choices, rolls) in zip(ways, sizes, strict=True):
        joined.nodes[:, start : start + choices, :rolls] = way.nodes
        joined.chances[:, start : start + choices, :rolls] = way.chances
        start += choices
    return joined


_LANE_B = 3


@lru_cache(maxsize=8)
def _moves(cost: int) -> Numbers:
    """Columns: the turns of each ship, corner or not, the way to pay (0 if free), and the lock."""
    payments = range(1 + paid(ALL_SIDES, cost)[0].shape[1])
    locks = (SQUARE, ONE_LANE, BOTH_LANES, _LANE_B)
    moves = product(range(4), range(4), payments, locks)
    return np.array([(a, b, lock != SQUARE, pay, lock) for a, b, pay, lock in moves]).T


@lru_cache(maxsize=8)
def _rolls(most_weapons: int) -> tuple[Ints, Ints, Values]:
    """By Shield, then weapons, then roll: the Power removed, the repair points and the chance."""
    volleys = product(range(1, DIE + 1), range(1, most_weapons + 1))
    rolls = {(shield, weapons): outcomes(weapons, shield) for shield, weapons in volleys}
    table = np.zeros((DIE + 1, most_weapons, max(map(len, rolls.values())), 3))
    for (shield, weapons), each in rolls.items():
        table[shield, weapons - 1, : len(each)] = each
    return table[..., 0].astype(np.int64), table[..., 1].astype(np.int64), table[..., 2]
