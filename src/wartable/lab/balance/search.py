"""The best force against a field: bred, then picked in a play-off, then measured afresh."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from statistics import fmean
from typing import NamedTuple

from msgspec import Struct

from wartable.engine import BadInput
from wartable.forces import Force
from wartable.lab.balance.arena import Bout, Played, appraiser_for, fight, lost, seated
from wartable.lab.balance.breeding import Brood, Candidate
from wartable.lab.estimates import interval
from wartable.lab.match import Match
from wartable.lab.running import Runner, SavedRun

_NEW, _RETRIED, _PLAY_OFF = 10, 5, 8
"""How many candidates play in a generation, for the first time and again, and in the play-off."""
_MOST_GENERATIONS = 24
_PAIRS_IN_GENERATION = 60


class Score(Struct, frozen=True):
    """A draw counts half. The interval is Wilson's."""

    games: int
    score: float
    low: float
    high: float

    @classmethod
    def of(cls, *opponents: Sequence[float]) -> "Score":
        """Every opponent weighs the same, however many games against it were finished."""
        met = [scores for scores in opponents if scores]
        games, mean = sum(map(len, met)), fmean(map(fmean, met)) if met else 0.0
        return cls(games, *(round(each, 4) for each in (mean, *interval(mean * games, games))))


class Finalist(Struct, frozen=True):
    force: Force
    cost: int
    summary: str
    fresh: Score
    """In games that were played after it was chosen."""
    against: dict[str, Score]
    """The same games, by opponent."""
    in_search: Score
    """In the games that chose it, which flatter it."""


class Found(NamedTuple):
    finalists: list[Finalist]
    """In the order in which they were chosen, which the fresh games do not alter."""
    candidates: int
    played: Played


@dataclass(frozen=True)
class Trials:
    """A `Job`: from game `start` on, two games for each pair of forces, with sides swapped."""

    match: Match
    start: int
    pairs: Sequence[tuple[Force, Force]]

    def item(self, number: int) -> Bout:
        return fight(self.match, self.pairs[(number - self.start) // 2], number)

    def failed(self, number: int, error: str) -> Bout:
        return lost(self.match, self.pairs[(number - self.start) // 2], number, error)


class Plan(NamedTuple):
    """How a search spends its games, in pairs."""

    generations: int
    generation: int
    play_off: int
    finalists: int
    final: int
    """For each finalist: the same number against every opponent."""

    @classmethod
    def of(cls, games: int, opponents: int, top: int) -> "Plan":
        pairs = games // 2
        rounds = max(1, pairs // 4 // opponents)
        top = min(top, rounds)
        final, play_off = rounds // top * opponents, pairs // 6
        breeding = max(1, pairs - top * final - play_off)
        generations = min(max(1, breeding // _PAIRS_IN_GENERATION), _MOST_GENERATIONS)
        generation, spare = divmod(breeding, generations)
        return cls(generations, generation, play_off + spare, top, final)

    @property
    def games(self) -> int:
        return 2 * (
            self.generations * self.generation + self.play_off + self.finalists * self.final
        )


class Search:
    """`saved` must keep whole bouts. A resumed search makes its choices again from those."""

    def __init__(
        self,
        match: Match,
        field: Mapping[str, Force],
        budget: int | None,
        runner: Runner,
        saved: SavedRun,
        progress: Callable[[int], None] | None = None,
    ) -> None:
        self._match, self._names, self._field = match, list(field), list(field.values())
        self._runner, self._saved, self._progress = runner, saved, progress
        self._appraiser, self._rng = appraiser_for(match), Random(f"search:{match.seed}")
        self._brood = Brood(self._appraiser, self._field, budget, self._rng, self._playable)
        self._played = Played()

    def run(self, plan: Plan) -> Found:
        for opponent in self._field:
            seated(self._match, (opponent, opponent), 0).prepare()
        brood = self._brood
        self._try(brood.founders(min(_NEW + _RETRIED, plan.generation)), plan.generation)
        for _ in range(plan.generations - 1):
            self._try([*brood.ranked()[:_RETRIED], *brood.offspring(_NEW)], plan.generation)
        entrants = max(_PLAY_OFF, plan.finalists)
        self._try(brood.ranked()[:entrants], plan.play_off // 2)
        self._try(brood.ranked()[: max(entrants // 2, plan.finalists)], (plan.play_off + 1) // 2)
        chosen = brood.ranked()[: plan.finalists]
        fresh = [Candidate(each.force) for each in chosen]
        self._try(fresh, plan.final * len(fresh))
        finalists = list(map(self._finalist, chosen, fresh))
        return Found(finalists, len(brood.candidates), self._played)

    def _try(self, candidates: Sequence[Candidate], pairs: int) -> None:
        start, trials = self._played.games, list(islice(self._fixtures(candidates), pairs))
        if self._saved.done < start + 2 * pairs:
            job = Trials(self._match, start, [(it.force, self._field[n]) for it, n in trials])
            end, saved = start + 2 * pairs, self._saved
            self._runner.run(job, end, Played(), progress=self._progress, saved=saved)
        for bout in list(islice(self._saved.rows(Bout, start), 2 * pairs)):
            candidate, opponent = trials[(bout.number - start) // 2]
            if bout.forces[0] != candidate.force:
                raise BadInput("The saved search was made by other code. Add --fresh.")
            self._played.add(bout)
            if not bout.crash:
                candidate.games[opponent].append(bout.score)

    def _fixtures(self, candidates: Sequence[Candidate]) -> Iterator[tuple[Candidate, int]]:
        """The candidates in turn, each against an opponent that it has met least."""
        met = [Counter({n: len(it) for n, it in each.games.items()}) for each in candidates]
        order = self._rng.sample(range(len(self._field)), len(self._field))
        while True:
            for candidate, games in zip(candidates, met, strict=True):
                opponent = min(order, key=games.__getitem__)
                games[opponent] += 2
                yield candidate, opponent

    def _playable(self, force: Force) -> bool:
        try:
            for number in range(2):
                seated(self._match, (force, self._field[0]), number).prepare()
        except BadInput:
            return False
        return True

    def _finalist(self, chosen: Candidate, fresh: Candidate) -> Finalist:
        verdict = self._appraiser.catalogue.check(chosen.force, self._appraiser.rules)
        against = {name: Score.of(fresh.games[n]) for n, name in enumerate(self._names)}
        score, before = Score.of(*fresh.games.values()), Score.of(*chosen.games.values())
        return Finalist(chosen.force, verdict.cost, verdict.summary, score, against, before)
