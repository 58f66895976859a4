"""A choice that is too large to spell out, such as every order for every unit of an army."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from msgspec import field
from msgspec.structs import replace

from wartable.engine.errors import IllegalAnswer
from wartable.engine.params import Answer, Choice, Option, Param, Value, completions, spelled


class Refusal(NamedTuple):
    """Why something cannot be done, in a player's words."""

    rule: str
    reason: str


class Menu(Choice, frozen=True, kw_only=True):
    """A Choice whose options are worked out only when they are looked at.

    `unfold` turns any value into its Option, or says why it is not one now (None if that goes
    without saying). It must read a copy of the battlefield, since a decision outlives the moment.
    `values` holds every legal value and perhaps others. One must be legal: see `is_open`.
    """

    options: tuple[Option, ...] = ()
    values: Sequence[Value]
    unfold: Callable[[Any], Option | Refusal | None]
    _unfolded: dict[Value, Option | Refusal | None] = field(default_factory=dict)

    def option(self, value: Value) -> Option | Refusal | None:
        unfolded = self._unfolded
        if value not in unfolded:
            unfolded[value] = self.unfold(value)
        return unfolded[value]

    def is_open(self) -> bool:
        return Option in map(type, map(self.option, self.values))

    def listed(self) -> Choice:
        return Choice(self.name, self.label, self.rule, tuple(self._options()), self.default)

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        value = given.get(self.name, self.default)
        option = self.option(value) if type(value) in (str, int) else None
        if isinstance(option, Option):
            clean[self.name] = value
            for param in option.params:
                param.check(given, clean)
        elif option:
            raise IllegalAnswer(option.rule, f"{option.reason} Give {self.legal()}.")
        else:
            self.listed().check(given, clean)

    def sample(self, rng: Random, answer: Answer) -> None:
        """Drawing until one unfolds is uniform among those that do."""
        left, option = list(self.values), None
        while not isinstance(option, Option):
            option = self.option(left.pop(int(rng.random() * len(left))))
        answer[self.name] = option.value
        for param in option.params:
            param.sample(rng, answer)

    def extend(self, answer: Answer) -> Iterator[Answer]:
        for option in self._options():
            yield from completions(option.params, {**answer, self.name: option.value})

    def settle(self, answer: Answer) -> bool:
        return len(list(islice(self._options(), 2))) == 1 and self.listed().settle(answer)

    def legal(self) -> str:
        return self.listed().legal()

    def spelled(self, draft: Mapping[str, Any]) -> Param:
        choice = self.listed()
        chosen = draft.get(self.name, self.default)
        options = (
            replace(option, params=spelled(option.params, draft))
            if option.value == chosen or len(choice.options) == 1
            else replace(option, params=(), folded=bool(option.params))
            for option in choice.options
        )
        return replace(choice, options=tuple(options))

    def _options(self) -> Iterator[Option]:
        return (each for each in map(self.option, self.values) if isinstance(each, Option))
