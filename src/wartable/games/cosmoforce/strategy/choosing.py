"""Picks an answer, by the search of a duel and by the heuristic's opinion."""

from collections.abc import Callable, Iterator, Sequence
from math import exp, log

from wartable.engine import Answer, Game
from wartable.games.cosmoforce.heuristic import outlook
from wartable.games.cosmoforce.state import Battle
from wartable.games.cosmoforce.strategy.duel import Duel

MARGINS: tuple[float, ...] = (0.25,)
"""Before each deeper look, answers whose merit trails the best by more than this are dropped."""
_MOST_KEPT = 3
TRUST_ALONE, TRUST_AMONG_MANY = 0.01, 0.15
"""The merit of one of the heuristic's points. In a duel it only settles near ties. Among more
ships it stands for the fights to come, which a duel does not save anything for."""
_SURE = 0.002
"""The network cannot tell chances apart that are nearer than this to 0 or 1."""


class Choice:
    """An answer's merit is the logarithm of its odds in the duel, plus the heuristic's opinion."""

    def __init__(
        self,
        game: Game,
        seat: int,
        usual: Answer,
        spend: Callable[[float], None] = lambda nodes: None,
    ) -> None:
        """`usual` is the heuristic's answer."""
        self._battle: Battle = game.battlefield
        self._seat, self._usual = seat, usual
        self._alone = len(self._battle.survivors()) == 2
        self._duel = Duel(game, seat, _foe(self._battle, seat, usual), spend)

    def best(self) -> Iterator[Answer]:
        """After each deeper look."""
        answers = self._duel.answers()
        if self._usual not in answers:
            answers.append(self._usual)
        for depth, margin in enumerate((*MARGINS, 0.0)):
            merits = self._merits(answers, depth)
            ranked = sorted(range(len(answers)), key=lambda n: -merits[n])[:_MOST_KEPT]
            answers = [answers[n] for n in ranked if merits[n] >= max(merits) - margin]
            yield answers[0]
            if len(answers) == 1 or not self._alone:
                return

    def worth(self, answer: Answer, chance: float) -> float:
        """Among many ships it is `chance`, less what the answer gives away."""
        if self._alone:
            return self._duel.worths([answer], len(MARGINS))[0]
        own, best = self._merits([answer, next(self.best())], 0)
        kept = chance * exp(max(-30, min(0, own - best)) / 3)
        return kept / (kept + 1 - chance)

    def _merits(self, answers: Sequence[Answer], depth: int) -> list[float]:
        trust = TRUST_ALONE if self._alone else TRUST_AMONG_MANY
        return [
            log((worth + _SURE) / (1 - worth + _SURE))
            + trust * outlook(self._battle, self._seat, answer)
            for answer, worth in zip(answers, self._duel.worths(answers, depth), strict=True)
        ]


def _foe(battle: Battle, seat: int, usual: Answer) -> int:
    """The heuristic's target, or the ship that is attacking, or else the fastest enemy."""
    enemies = [enemy for enemy, _ in battle.enemies(seat)]
    foe: int | None = usual.get("target", battle.active)
    if foe is not None and foe in enemies:
        return foe
    return max(enemies, key=lambda enemy: battle.ships[enemy].speed)
