"""A few varied and sensible answers to a decision that has too many to list."""

from collections.abc import Iterable, Iterator
from itertools import chain, cycle, islice
from random import Random

from msgspec.structs import replace

from wartable.engine import Answer, Choice, Decision, IllegalAnswer, Menu, Option, Param, Subset

_MOST_REPEATS = 12
"""After so many random draws that add nothing, there is taken to be little left to find."""


def candidates(
    decision: Decision, suggestions: Iterable[Answer], count: int, rng: Random
) -> list[Answer]:
    """Up to `count` different legal answers: all that there are, if they fit.

    Otherwise the first suggestion, one of each action, further suggestions (up to a third in
    all), variations on those (a quarter), and random answers to each action in turn. They are
    shuffled, so that a number says nothing of where its answer came from.
    """
    advised = list(islice(_distinct(_legal(decision, suggestions)), max(1, count // 3)))
    listed = list(islice(decision.answers(), count + 1))
    found = chain(
        advised[:1],
        listed if len(listed) <= count else (),
        (next(action.answers()) for action in decision.actions),
        advised[1:],
        (_varied(decision, answer, rng) for answer in islice(cycle(advised), count // 4)),
        _drawn(decision, rng),
    )
    chosen = list(islice(_distinct(_legal(decision, found)), count))
    rng.shuffle(chosen)
    return chosen


def params_of(decision: Decision, answer: Answer) -> Iterator[Param]:
    """The parameters that a legal answer gives values for."""
    action = decision.action_named(answer["action"])
    assert action
    return _along(action.params, answer)


def _along(params: tuple[Param, ...], answer: Answer) -> Iterator[Param]:
    for param in params:
        yield param
        if param.name in answer:
            yield from _along(_called_for(param, answer), answer)


def _called_for(param: Param, answer: Answer) -> tuple[Param, ...]:
    value = answer[param.name]
    if isinstance(param, Menu):
        option = param.option(value)
        return option.params if isinstance(option, Option) else ()
    if isinstance(param, Choice):
        return next((option.params for option in param.options if option.value == value), ())
    return param.called_for(value) if isinstance(param, Subset) else ()


def _varied(decision: Decision, answer: Answer, rng: Random) -> Answer:
    """The same, but for one parameter on which no other hangs. It may not be legal."""
    params = [each for each in params_of(decision, answer) if each.name in answer]
    loose = [each for each in params if not _called_for(each, answer)]
    varied = dict(answer)
    if loose:
        rng.choice(loose).sample(rng, varied)
    return varied


def _drawn(decision: Decision, rng: Random) -> Iterator[Answer]:
    """Random answers to each action in turn, until every action has run dry."""
    left = [replace(decision, actions=(action,)) for action in decision.actions if action.params]
    repeats, seen = [0] * len(left), set()
    while live := [number for number, count in enumerate(repeats) if count < _MOST_REPEATS]:
        for number in live:
            answer = left[number].sample(rng)
            repeats[number] += (key := _key(answer)) in seen
            seen.add(key)
            yield answer


def _legal(decision: Decision, answers: Iterable[Answer]) -> Iterator[Answer]:
    for answer in answers:
        try:
            yield decision.check(answer)
        except IllegalAnswer:
            continue


def _distinct(answers: Iterable[Answer]) -> Iterator[Answer]:
    seen = set()
    for answer in answers:
        if (key := _key(answer)) not in seen:
            seen.add(key)
            yield answer


def _key(answer: Answer) -> str:
    """A list of names or whole numbers is the same choice in any order."""
    return repr(
        [sorted(value, key=str) if _is_names(value) else value for value in answer.values()]
    )


def _is_names(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, str | int) for each in value)
