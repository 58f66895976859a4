"""Expectimax over one ship's turn: its route, its action, and every fall of the dice."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from wartable.games.swarm.state import Battle
from wartable.games.swarm.strategy.chart import Array, Chart, Positions
from wartable.games.swarm.strategy.might import damage_odds
from wartable.games.swarm.strategy.outlook import Outlook, outlook
from wartable.games.swarm.strategy.routes import BRACE, PASS, Deed, Route, Turn

_FINALISTS = 4
_HASTE = 0.004
"""What an inch short of a shot costs the ship that moves, so that even fleets do not stand off."""


class Scales:
    """Weighs the turns that the mover's ships might take in one position."""

    def __init__(self, battle: Battle, weights: Mapping[str, float]) -> None:
        self.battle, self.weights, self.chart = battle, weights, Chart(battle)

    def outlook(self) -> Outlook:
        """Of the position as it is, between two ships' turns."""
        due = self.battle.mover if self.battle.phase == "turns" else None
        return outlook(self.chart, self.chart.now, due)

    def chance(self) -> float:
        """The mover's expected score."""
        lead = self.outlook().lead(self.weights)
        return float(_expected_score(lead * (1 - 2 * self.battle.mover))[0])

    def lag(self, piece: str) -> float:
        """The inches by which the ship's next turn will fall short of any shot."""
        return max(0.0, -float(self.chart.now.margin[self.chart.rows[piece]].max()))

    def best(self, piece: str, routes: Sequence[Route]) -> Turn:
        places = self._places(piece, routes)
        finalists = self._finalists(piece, routes, places)
        plans = [(n, deed) for n in finalists for deed in routes[n].deeds]
        worths = self._worths(piece, routes, places, plans)
        n, deed = plans[worths.argmax()]
        return Turn(float(worths.max()), routes[n], deed)

    def worth(self, piece: str, route: Route, deed: Deed) -> float:
        return float(self._worths(piece, [route], self._places(piece, [route]), [(0, deed)])[0])

    def _places(self, piece: str, routes: Sequence[Route]) -> Positions:
        ends, headings = [each.end for each in routes], [each.heading for each in routes]
        return self.chart.moved(piece, ends, headings)

    def _finalists(self, piece: str, routes: Sequence[Route], places: Positions) -> Sequence[int]:
        """The best routes, if an action gains as much on any of them as on the first."""
        if len(routes) <= _FINALISTS:
            return range(len(routes))
        deeds = list(dict.fromkeys(deed for route in routes for deed in route.deeds))
        plans = [(n, PASS) for n in range(len(routes))] + [(0, deed) for deed in deeds]
        worths = self._worths(piece, routes, places, plans).tolist()
        gains = dict(zip(deeds, worths[len(routes) :], strict=True))
        guesses = [worths[n] + max(map(gains.__getitem__, r.deeds)) for n, r in enumerate(routes)]
        return sorted(range(len(routes)), key=lambda n: -guesses[n])[:_FINALISTS]

    def _worths(
        self, piece: str, routes: Sequence[Route], places: Positions, plans: list[tuple[int, Deed]]
    ) -> Array:
        chart, mover, own = self.chart, self.battle.mover, self.chart.rows[piece]
        falls = [
            (plan, n, *fall)
            for plan, (n, deed) in enumerate(plans)
            for fall in self._falls(piece, routes[n], deed)
        ]
        owners, columns, chances, hulls, deeds, damage = zip(*falls, strict=True)
        after = places.pick(list(columns))
        after.hull[own] = hulls
        for column, deed in enumerate(deeds):
            if deed.action == "attack":
                after.hull[chart.rows[deed.aim], column] -= damage[column]
            elif deed.action == "claim":
                after.held[chart.bases[deed.aim], column] = 1 - 2 * mover
            elif deed.action == "brace":
                after.braced[own, column] = True
        # The game ends with the enemy's last ship, before the secondary move can do any harm.
        after.hull[own, ~after.hull[chart.seats != mover].any(0)] = 1
        view = outlook(chart, after, 1 - mover)
        hurry = _HASTE * (view.lag[own] - min(self.lag(piece), chart.rules.table.size)) * ~view.over
        lead = view.lead(self.weights) * (1 - 2 * mover) - hurry
        return np.bincount(owners, _expected_score(lead) * chances)

    def _falls(
        self, piece: str, route: Route, deed: Deed
    ) -> Iterator[tuple[float, int, Deed, int]]:
        """How the dice may fall: the chance, the ship's Hull, what it does, and the damage."""
        battle, figures = self.battle, self.battle.profile(piece)
        rules, hull = battle.rules, battle.ships[piece].hull
        results, rocks = rules.attack.results, rules.collision.scenery
        shot: Sequence[float] = (1.0,)
        if deed.action == "attack":
            odds = damage_odds(results, figures.attack, battle.defense(deed.aim), 1)
            shot = _at_most(odds, battle.ships[deed.aim].hull)
        if not route.collisions_before and not route.collisions_after:
            yield from ((chance, hull, deed, damage) for damage, chance in enumerate(shot))
            return
        defense = figures.defense + rules.special.brace.dice * (deed == BRACE)
        before = damage_odds(results, rocks, figures.defense, route.collisions_before)
        after = damage_odds(results, rocks, defense, route.collisions_after)
        survives = [0.0] * (hull + 1)
        for first, chance in enumerate(before[:hull]):
            for second, then in enumerate(after):
                survives[max(0, hull - first - second)] += chance * then
        if wrecked := sum(before[hull:]):
            yield wrecked, 0, PASS, 0
        for left, chance in enumerate(survives):
            if chance:
                yield from ((chance * then, left, deed, damage) for damage, then in enumerate(shot))


def _at_most(odds: Sequence[float], most: int) -> Sequence[float]:
    return odds if len(odds) <= most + 1 else (*odds[:most], sum(odds[most:]))


def _expected_score(lead: Array) -> Array:
    score: Array = 1 / (1 + np.exp(-lead))
    return score
