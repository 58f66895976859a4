"""The evaluation: what each fleet has left, and what it can do to the other in the next two rounds.

Every feature is seat 0's share less seat 1's, so the seats' chances add up to 1.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from wartable.games.swarm.strategy.chart import Array, Chart, Positions

_MIGHT_OF_A_POINT = 1.5
_ROUNDS_OF_A_FIGHT = 2.0
"""With this many rounds left, the score counts for as much as the strength to fight on."""
_CERTAIN = 40.0
"""The logarithm of the odds of a game that is won."""


class Outlook(NamedTuple):
    features: dict[str, Array]
    over: Array
    result: Array
    """Where the game is over: 1 if seat 0 has won, -1 if seat 1 has, and 0 for a draw."""
    lag: Array
    """By ship: the inches by which its next turn will fall short of any shot."""

    def lead(self, weights: Mapping[str, float]) -> Array:
        """The logarithm of the odds on seat 0."""
        scale = np.array([weights[name] for name in self.features])
        guess = scale @ np.array(list(self.features.values()))
        return np.where(self.over, _CERTAIN * self.result, guess.clip(-_CERTAIN / 2, _CERTAIN / 2))


class _Volley(NamedTuple):
    """What one attack by each of some ships could destroy.

    A fleet can do no more than its guns allow, nor more than there is to shoot at.
    """

    aimed: Array
    """By attacker: what its best shot is worth."""
    exposed: Array
    """By target: what it would lose if every ship that can shot at it."""
    dealt: Array
    """By seat: a little under the lesser of the two sums."""
    doom: Array
    """By target: the share of it that is likely to be lost."""


def outlook(chart: Chart, positions: Positions, due: int | None) -> Outlook:
    """`due` moves next if it has a ship ready. It is None if the initiative is still to roll."""
    margin, _, aground, hull, ready, braced, held = positions
    sign, sides, rows = chart.sign, chart.sides, np.arange(len(hull))[:, None]
    might, bare, stiff, frailty = np.moveaxis(chart.conditions[rows, hull], -1, 0)
    alive = hull > 0
    new_round = ~(ready & alive).any(0)
    ready = (ready | new_round) & alive
    ships, waiting = sides @ alive, sides @ ready
    rounds_after = (chart.rounds_after - new_round).astype(np.float32)
    left = np.maximum(rounds_after + waiting.sum(0) / ships.sum(0), 0)
    fight = left**2 / (left**2 + _ROUNDS_OF_A_FIGHT**2)
    value = fight * might + (1 - fight) * _MIGHT_OF_A_POINT * chart.points * alive
    bases = chart.rules.end.objectives * held.sum(0)
    points = chart.ships_lead + bases - sign @ (chart.points * ~alive)

    # A target that has yet to move may come into reach or leave it.
    blur = np.float32(0.4) + np.float32(2.1) * ready
    chance = ((margin - ready) / blur + 1).clip(0, 1)
    fire = chance * (chart.firepower * ready)[:, None]
    now = _volley(chart, fire, value, np.where(braced, stiff, bare))
    finishing = _most_by_side(chart, fire.max(0) * frailty * (value + now.aimed))[::-1]
    first = 0 if due is None else (1 - 2 * due) * np.where(waiting[due] > 0, 1, -1) * ~new_round

    guns = chart.firepower * alive * (1 - now.doom) * (rounds_after > 0)
    fire = ((margin + 3) / 5).clip(0, 1) * guns[:, None]
    toughness = np.where(braced & ~ready, (bare + stiff) / 2, bare)
    soon = _volley(chart, fire, value * (1 - now.doom), toughness)

    lag = (-np.where(alive, margin, -np.inf).max(1)).clip(0, chart.rules.table.size) * alive
    apart = lag.sum(0) / ships.sum(0)
    whole = chart.conditions[rows, chart.whole, 0]
    # It is capped so that, whatever the house rules, no fleet gains by losing a ship.
    armed = np.minimum(chart.firepower, chart.conditions[:, 1, :1])
    turns_left = np.maximum(rounds_after, 0) + ready
    features = {
        "might": fight * (sign @ might),
        "hull": fight * (sign @ (whole * hull / chart.whole)),
        "guns": fight * (sign @ (armed * alive)),
        "score": (1 - fight) * points,
        "wounds": (1 - fight) * np.minimum(left, 1) * (sign @ (chart.points * frailty)),
        "bases": fight * bases,
        "claims": _claims(chart, positions, turns_left * alive) * (1.2 - fight),
        "stalling": np.tanh(points) * apart / (left + 2) * np.minimum(left, 1),
        "aimed_now": sign @ now.aimed,
        "exposed_now": sign @ now.exposed,
        "dealt_now": now.dealt[0] - now.dealt[1],
        "forestalled": sign @ (now.aimed * now.doom),
        "finishing": finishing[0] - finishing[1],
        "first_blow": first * finishing.sum(0) + abs(first) * (finishing[0] - finishing[1]),
        "aimed_soon": sign @ (soon.aimed * ~ready),
        "aimed_again": sign @ (soon.aimed * ready),
        "exposed_soon": sign @ soon.exposed,
        "dealt_soon": soon.dealt[0] - soon.dealt[1],
        "waiting": fight * (waiting[0] - waiting[1] - first / 2) * (waiting.sum(0) > 0),
        "lag": fight * (sign @ (chart.firepower * lag / chart.speed)),
        "aground": sign @ (aground * value / bare * (turns_left > 0)),
    }
    # The more that is left to shoot and to be shot, the more a lead can still change.
    doubt = np.sqrt(might.sum(0) * left / (left + 1) + 1) / 4
    wiped_out = ships.min(0) == 0
    return Outlook(
        {name: each / doubt for name, each in features.items()},
        wiped_out | (rounds_after < 0),
        np.sign(np.where(wiped_out, ships[0] - ships[1], points)),
        lag,
    )


def _volley(chart: Chart, fire: Array, value: Array, toughness: Array) -> _Volley:
    aimed = (fire * (value / toughness)).max(1)
    load = fire.sum(0) / toughness
    peril = load / np.hypot(1, load)
    exposed = value * peril
    guns, targets = chart.sides @ aimed, chart.sides[::-1] @ exposed
    share = guns / (np.hypot(guns, targets) + 1e-6)
    return _Volley(aimed, exposed, share * targets, peril * share[1 - chart.seats])


def _claims(chart: Chart, positions: Positions, turns_left: Array) -> Array:
    """The points that ships are near enough to take in the turns that they have left."""
    if not chart.bases:
        return np.zeros(turns_left.shape[1])
    turns = np.maximum(positions.to_base - chart.primary[:, None] / 2, 0) / chart.speed[:, None]
    in_time = (turns_left[:, None] - turns).clip(0, 1) * chart.may_claim[:, None]
    south, north = _most_by_side(chart, in_time / (1 + turns))
    swing = south * (1 - positions.held) - north * (1 + positions.held)
    points: Array = chart.rules.end.objectives * swing.sum(0)
    return points


def _most_by_side(chart: Chart, by_ship: Array) -> Array:
    return np.array([by_ship[chart.seats == seat].max(0) for seat in (0, 1)])
