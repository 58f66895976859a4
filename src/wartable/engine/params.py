"""The parameters that choose or count, and the ways in which parameters nest."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product
from math import floor
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wartable.engine.base_param import Answer as Answer
from wartable.engine.base_param import BaseParam
from wartable.engine.errors import IllegalAnswer
from wartable.engine.measured_params import Deployment, Distance, Heading, Place
from wartable.engine.names import counted, quote, series
from wartable.engine.phrase import Phrase
from wartable.engine.tape import Tape

Value = str | int


class Option(Struct, frozen=True):
    """One alternative of a Choice. Taking it calls for its own `params` as well."""

    value: Value
    label: str
    params: "tuple[Param, ...]" = ()
    hint: str = ""
    folded: bool = False
    """It has parameters, which are spelled out only for a draft that takes it."""


class Choice(BaseParam, frozen=True):
    """Exactly one of `options`. It may be left out if there is only one, or a `default`."""

    options: tuple[Option, ...]
    default: Value | None = None

    def listed(self) -> "Choice":
        """With its `options` filled in, which a Menu's are not."""
        return self

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        value = given.get(self.name, self.default)
        if value is None and len(self.options) == 1:
            value = self.options[0].value
        for option in self.options:
            if option.value == value and type(option.value) is type(value):
                clean[self.name] = value
                for param in option.params:
                    param.check(given, clean)
                return
        self.refuse(value)

    def sample(self, rng: Random, answer: Answer) -> None:
        option = self.options[floor(rng.random() * len(self.options))]
        answer[self.name] = option.value
        for param in option.params:
            param.sample(rng, answer)

    def extend(self, answer: Answer) -> Iterator[Answer]:
        for option in self.options:
            yield from completions(option.params, {**answer, self.name: option.value})

    def settle(self, answer: Answer) -> bool:
        if len(self.options) > 1:
            return False
        answer[self.name] = self.options[0].value
        return settled(self.options[0].params, answer)

    def legal(self) -> str:
        return series((repr(option.value) for option in self.options), "or")

    def spelled(self, draft: Mapping[str, Any]) -> "Param":
        options = (replace(each, params=spelled(each.params, draft)) for each in self.options)
        return replace(self, options=tuple(options))


class Number(BaseParam, frozen=True):
    """A whole number from `low` to `high`. It may be left out when those are equal."""

    low: int
    high: int
    default: int | None = None
    """Where a form starts; `low` if None."""

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        value = given.get(self.name)
        if value is None and self.low == self.high:
            value = self.low
        if type(value) is not int or not self.low <= value <= self.high:
            self.refuse(value)
        clean[self.name] = value

    def sample(self, rng: Random, answer: Answer) -> None:
        answer[self.name] = self.low + int(rng.random() * (self.high - self.low + 1))

    def extend(self, answer: Answer) -> Iterator[Answer]:
        return ({**answer, self.name: value} for value in range(self.low, self.high + 1))

    def legal(self) -> str:
        if self.low == self.high:
            return str(self.low)
        return f"a whole number from {self.low} to {self.high}"


class Item(Struct, frozen=True):
    """Something that a Subset may hold, up to `copies` times. Holding it calls for `params`."""

    value: Value
    label: str
    copies: int = 1
    params: "tuple[Param, ...]" = ()


class Subset(BaseParam, frozen=True, dict=True):
    """A list of `least` to `most` of `items`, in any order. There must be `least` to be had."""

    items: tuple[Item, ...]
    least: int
    most: int
    checklist: bool = False
    """Its items are circumstances and not a quantity, so nobody wants a count, or all at once."""

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        values = given.get(self.name)
        if not isinstance(values, (list, tuple)) or not self.least <= len(values) <= self.most:
            self.refuse(values)
        bag = self._bag.copy()
        for value in values:
            if type(value) not in (str, int) or value not in bag:
                self.refuse(values)
            bag.remove(value)
        clean[self.name] = list(values)
        for param in self.called_for(values) if self._nests else ():
            param.check(given, clean)

    def sample(self, rng: Random, answer: Answer) -> None:
        bag = self._bag.copy()
        size = self.least + floor(rng.random() * (self._largest - self.least + 1))
        values: list[Value] = []
        while len(values) < size:
            values.append(bag.pop(floor(rng.random() * len(bag))))
        answer[self.name] = values
        for param in self.called_for(values) if self._nests else ():
            param.sample(rng, answer)

    def extend(self, answer: Answer) -> Iterator[Answer]:
        for size in range(self.least, self.most + 1):
            for values in _selections(self.items, size):
                yield from completions(self.called_for(values), {**answer, self.name: values})

    def settle(self, answer: Answer) -> bool:
        bag, size = self._bag, self._largest
        answer[self.name] = bag[:size]
        only = size == self.least and (size in (0, len(bag)) or len(self.items) == 1)
        return only and settled(self.called_for(bag[:size]), answer)

    def spelled(self, draft: Mapping[str, Any]) -> "Param":
        items = (replace(each, params=spelled(each.params, draft)) for each in self.items)
        return replace(self, items=tuple(items))

    def called_for(self, values: Sequence[Value]) -> "tuple[Param, ...]":
        """The parameters of the items that are held."""
        params: tuple[Param, ...] = ()
        for item in self.items:
            if item.params and item.value in values:
                params += item.params
        return params

    @cached_property
    def _bag(self) -> list[Value]:
        return [item.value for item in self.items for _ in range(item.copies)]

    @cached_property
    def _largest(self) -> int:
        return min(self.most, len(self._bag))

    @cached_property
    def _nests(self) -> bool:
        return any(item.params for item in self.items)

    def legal(self) -> str:
        items = (
            f"{item.value!r} (up to {item.copies} times)" if item.copies > 1 else repr(item.value)
            for item in self.items
        )
        return f"a list of {_span(self.least, self.most)} from {series(items)}"


class Faces(BaseParam, frozen=True):
    """What real dice showed: one face for each of `dice`, which gives their numbers of sides."""

    dice: tuple[int, ...]

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        faces = given.get(self.name)
        if not isinstance(faces, list | tuple) or len(faces) != len(self.dice):
            self.refuse(faces)
        for face, sides in zip(faces, self.dice, strict=True):
            if type(face) is not int or not 1 <= face <= sides:
                self.refuse(faces)
        clean[self.name] = list(faces)

    def sample(self, rng: Random, answer: Answer) -> None:
        answer[self.name] = [rng.randint(1, sides) for sides in self.dice]

    def extend(self, answer: Answer) -> Iterator[Answer]:
        # Highest first, so that the first candidate of a roll that cascades on 1 ends it.
        for faces in product(*(range(sides, 0, -1) for sides in self.dice)):
            yield {**answer, self.name: list(faces)}

    def legal(self) -> str:
        return series(
            f"{counted(self.dice.count(sides), 'face')} from 1 to {sides}"
            for sides in dict.fromkeys(self.dice)
        )


class Records(BaseParam, frozen=True):
    """A list of `least` to `most` objects, each with its own values for `params`."""

    params: "tuple[Param, ...]"
    least: int
    most: int

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        rows = given.get(self.name)
        if not isinstance(rows, list | tuple) or not self.least <= len(rows) <= self.most:
            self.refuse(rows)
        clean[self.name] = [checked(self.params, row, self.rule) for row in rows]

    def sample(self, rng: Random, answer: Answer) -> None:
        answer[self.name] = rows = [Answer() for _ in range(rng.randint(self.least, self.most))]
        for row, param in product(rows, self.params):
            param.sample(rng, row)

    def extend(self, answer: Answer) -> Iterator[Answer]:
        for size in range(self.least, self.most + 1):
            for rows in product(completions(self.params, {}), repeat=size):
                yield {**answer, self.name: list(rows)}

    def legal(self) -> str:
        keys = series(repr(param.name) for param in self.params)
        return f"a list of {_span(self.least, self.most)} objects with {keys}"


Param = (
    Choice | Number | Subset | Faces | Records | Distance | Heading | Place | Deployment | Phrase
) | Tape


def checked(params: tuple[Param, ...], given: object, rule: str) -> Answer:
    """A clean copy of `given`, which must be an object with legal values and no other keys."""
    if not isinstance(given, dict):
        keys = series(repr(param.name) for param in params)
        raise IllegalAnswer(rule, f"Expected an object with {keys}, not {quote(given)}.")
    clean: Answer = {}
    for param in params:
        param.check(given, clean)
    for key in given:
        if key not in clean:
            keys = series(map(repr, clean))
            raise IllegalAnswer(rule, f"{quote(key)} does not belong here: give only {keys}.")
    return clean


def completions(params: tuple[Param, ...], answer: Answer) -> Iterator[Answer]:
    """Every way to add values for `params` to `answer`, lazily."""
    if not params:
        yield answer
        return
    for extended in params[0].extend(answer):
        yield from completions(params[1:], extended)


def settled(params: tuple[Param, ...], answer: Answer) -> bool:
    """Complete `answer` if there is only one way to. If there is not, it is left unusable."""
    for param in params:  # noqa: SIM110 - a generator costs a tenth of a whole decision
        if not param.settle(answer):
            return False
    return True


def spelled(params: tuple[Param, ...], draft: Mapping[str, Any]) -> tuple[Param, ...]:
    return tuple([param.spelled(draft) for param in params])


def _selections(items: tuple[Item, ...], size: int) -> Iterator[list[Value]]:
    if size == 0:
        yield []
    elif size <= sum(item.copies for item in items):
        for copies in range(min(size, items[0].copies), -1, -1):
            for rest in _selections(items[1:], size - copies):
                yield [items[0].value] * copies + rest


def _span(least: int, most: int) -> str:
    return str(least) if least == most else f"{least} to {most}"
