"""The parameters of an effect that may be left out, and the one that judges them all."""

from collections.abc import Callable, Iterator, Mapping
from random import Random
from typing import Any

from wartable.engine import Answer, Choice, IllegalAnswer, Number, Param, Refusal, Subset


class Extras(Subset, frozen=True):
    """It is empty if it is left out, and it mostly is when it is sampled."""

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        super().check({self.name: [], **given}, clean)

    def sample(self, rng: Random, answer: Answer) -> None:
        answer[self.name] = [
            each.value for each in self.items if rng.random() < 1 / (self.most + 2)
        ]

    def extend(self, answer: Answer) -> Iterator[Answer]:
        yield {**answer, self.name: []}

    def spelled(self, draft: Mapping[str, Any]) -> Param:
        return Subset(self.name, self.label, self.rule, self.items, self.least, self.most)


class Total(Number, frozen=True, kw_only=True):
    """The last parameter, which is legal if `fault` finds nothing in the whole answer."""

    fault: Callable[[Answer], Refusal | None]
    usual: Answer
    """Legal values for itself and for those `before` it that have no default."""
    before: tuple[Param, ...]

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        sp = given.get(self.name, self.default)
        if type(sp) is not int or sp < 1:
            self.refuse(sp)
        # An Area or a Duration that is not on offer is judged too, for the sake of its reason.
        asked = {key: 1 for key in ("area", "duration") if given.get(key)}
        if refusal := self.fault({**asked, **clean, self.name: sp}):
            raise IllegalAnswer(*refusal)
        super().check({self.name: sp}, clean)

    def sample(self, rng: Random, answer: Answer) -> None:
        super().sample(rng, answer)
        if self.fault(answer):
            answer[self.name] = self.high
        if self.fault(answer):
            for name in _names(self.before):
                answer.pop(name, None)
            answer |= self.usual
            for param in self.before:
                param.check(self.usual, answer)

    def extend(self, answer: Answer) -> Iterator[Answer]:
        totals = dict.fromkeys((self.default, *range(self.high, self.low - 1, -1)))
        return (it for sp in totals if not self.fault(it := {**answer, self.name: sp}))

    def spelled(self, draft: Mapping[str, Any]) -> Param:
        return Number(self.name, self.label, self.rule, self.low, self.high, self.default)


def _names(params: tuple[Param, ...]) -> Iterator[str]:
    for param in params:
        yield param.name
        for option in param.listed().options if isinstance(param, Choice) else ():
            yield from _names(option.params)
