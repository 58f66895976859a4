"""The parameters of an effect that may be left out, and the one that judges them all."""

from collections.abc import Callable, Iterator, Mapping
from random import Random
from typing import Any

from wartable.engine import Answer, Choice, IllegalAnswer, Number, Param, Refusal, Subset


class Total(Number, frozen=True):
    """Its bounds are for a form. The Judge gives the reason why a total is outside them."""

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        sp = given.get(self.name, self.default)
        if type(sp) is not int or not 0 < sp < 10_000:
            self.refuse(sp)
        clean[self.name] = sp

    def extend(self, answer: Answer) -> Iterator[Answer]:
        return ({**answer, self.name: sp} for sp in dict.fromkeys((self.default, self.high)))

    def settle(self, answer: Answer) -> bool:
        answer[self.name] = self.default
        return self.low == self.high

    def spelled(self, draft: Mapping[str, Any]) -> Param:
        return Number(self.name, self.label, self.rule, self.low, self.high, self.default)


class Extras(Subset, frozen=True):
    """It is empty if it is left out, and it mostly is when it is sampled."""

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        super().check({self.name: [], **given}, clean)

    def sample(self, rng: Random, answer: Answer) -> None:
        share = 1 / (self.most + 2)
        answer[self.name] = [each.value for each in self.items if rng.random() < share]

    def extend(self, answer: Answer) -> Iterator[Answer]:
        yield {**answer, self.name: []}

    def spelled(self, draft: Mapping[str, Any]) -> Param:
        return Subset(self.name, self.label, self.rule, self.items, self.least, self.most)


class Judge(Choice, frozen=True, kw_only=True):
    """The last parameter, which is legal if `fault` finds nothing in the whole answer."""

    fault: Callable[[Answer], Refusal | None]
    before: tuple[Param, ...]
    usual: Answer
    """Legal values for those `before` it, where their defaults will not do."""

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        super().check(given, clean)
        # An Area or a Duration that is not on offer is judged too, for the sake of its reason.
        asked = {key: 1 for key in ("area", "duration") if given.get(key)}
        if refusal := self.fault(asked | clean):
            raise IllegalAnswer(*refusal)

    def sample(self, rng: Random, answer: Answer) -> None:
        """A draw that is illegal gets all the SP, and failing that the usual values."""
        super().sample(rng, answer)
        if self.fault(answer):
            answer |= {it.name: it.high for it in self.before if isinstance(it, Total)}
        if self.fault(answer):
            for name in _names(self.before):
                answer.pop(name, None)
            answer |= self.usual
            for param in self.before:
                param.check(self.usual, answer)

    def extend(self, answer: Answer) -> Iterator[Answer]:
        return (each for each in super().extend(answer) if not self.fault(each))

    def spelled(self, draft: Mapping[str, Any]) -> Param:
        return Choice(self.name, self.label, self.rule, self.options, self.default)


def _names(params: tuple[Param, ...]) -> Iterator[str]:
    for param in params:
        yield param.name
        for option in param.listed().options if isinstance(param, Choice) else ():
            yield from _names(option.params)
