"""The candidates of a search, and which to try next."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from wartable.engine import BadInput
from wartable.forces import Force
from wartable.forces.appraiser import Appraiser
from wartable.forces.tinkering import likeness
from wartable.lab.balance.fitting import Design, Meeting, fit
from wartable.lab.balance.model import Model

_PARENTS = 6
_LITTER = 6
"""Of so many changes to a parent, the one that the fitted worths favour gets to play."""
_DOUBT = 16
"""A candidate starts with so many games at the rate of its peers, so that luck counts for less."""
_DRAWS = 20


@dataclass(eq=False)
class Candidate:
    force: Force
    games: defaultdict[int, list[float]] = field(default_factory=lambda: defaultdict(list))
    """Its scores against each opponent, by that one's place in the field."""

    @property
    def scores(self) -> list[float]:
        return [score for scores in self.games.values() for score in scores]


class Brood:
    """`playable` says whether a legal force can also be set out in the scenario."""

    def __init__(
        self,
        appraiser: Appraiser[Any],
        opponents: Sequence[Force],
        budget: int | None,
        rng: Random,
        playable: Callable[[Force], bool],
    ) -> None:
        self._appraiser, self._budget, self._rng, self._playable = appraiser, budget, rng, playable
        self._opponents = opponents
        self.candidates: dict[str, Candidate] = {}

    def founders(self, count: int) -> list[Candidate]:
        """Some of the field itself, and random forces, all cut down to the budget."""
        rng, appraiser, found = self._rng, self._appraiser, []
        known = rng.sample(self._opponents, min(len(self._opponents), count // 2))
        for _ in range(count + _DRAWS):
            drawn = appraiser.tidied(known.pop() if known else appraiser.draw(rng))
            force = appraiser.trimmed(rng, drawn, self._budget)
            if force and (candidate := self._admitted(force)):
                found.append(candidate)
            if len(found) == count:
                break
        if not found:
            within = "" if self._budget is None else f" within a budget of {self._budget}"
            raise BadInput(f"No legal force that suits this scenario was found{within}.")
        return found

    def offspring(self, count: int) -> list[Candidate]:
        """Up to so many new candidates, each a change to one of the best."""
        rng, appraiser, model, found = self._rng, self._appraiser, self._model(), []
        parents = self.ranked()[:_PARENTS]
        for _ in range(count):
            parent = parents[min(rng.choices(range(len(parents)), k=2))].force
            spares = rng.choice(parents).force.units + appraiser.tidied(appraiser.draw(rng)).units
            litter = [appraiser.changed(rng, parent, spares, self._budget) for _ in range(_LITTER)]
            # The worths know nothing of how parts combine, so a third of the picks ignore them.
            if rng.random() < 2 / 3:
                litter.sort(key=lambda force: -model.rating(appraiser.holdings(force)))
            if candidate := next(filter(None, map(self._admitted, litter)), None):
                found.append(candidate)
        return found

    def ranked(self) -> list[Candidate]:
        """From the best, allowing for how few games each has had and for whom it has met."""
        everyone = list(self.candidates.values())
        met = defaultdict[int, list[float]](list)
        for each in everyone:
            for opponent, scores in each.games.items():
                met[opponent] += scores
        usual = {opponent: sum(scores) / len(scores) for opponent, scores in met.items()}

        def merit(each: Candidate) -> tuple[bool, float]:
            above = sum(sum(it) - len(it) * usual[opponent] for opponent, it in each.games.items())
            return bool(each.games), above / (len(each.scores) + _DOUBT)

        return sorted(everyone, key=merit, reverse=True)

    def _admitted(self, force: Force) -> Candidate | None:
        if (key := likeness(force)) in self.candidates or not self._playable(force):
            return None
        return self.candidates.setdefault(key, Candidate(force))

    def _model(self) -> Model:
        holdings, numbers_count = self._appraiser.holdings, self._appraiser.numbers_count
        theirs, meetings = [holdings(each) for each in self._opponents], []
        for each in self.candidates.values():
            ours = holdings(each.force)
            for opponent, scores in each.games.items():
                meetings.append(Meeting(ours, theirs[opponent], [(it, 0) for it in scores]))
        if not meetings:
            return Model.untaught(numbers_count)
        return fit(Design(meetings), numbers_count=numbers_count, two_bots=True).model
