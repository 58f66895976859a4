"""Parameters that a phone can fill in."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from random import Random
from typing import Any

from msgspec.structs import replace

from wartable.companion import Tape
from wartable.engine import (
    Action,
    Answer,
    Choice,
    IllegalAnswer,
    Menu,
    Number,
    Option,
    Param,
    Refusal,
    Subset,
)
from wartable.engine.phrase import Phrase
from wartable.games.brikwars.state import Battle

NONE = "none"


def one_of(
    battle: Battle, name: str, label: str, rule: str, pieces: Iterable[str], none: str = ""
) -> Choice:
    """With a label for `none`, that is the default."""
    options = [Option(NONE, none)] * bool(none) + [Option(it, battle.label(it)) for it in pieces]
    return Choice(name, label, rule, tuple(options), NONE if none else None)


def menu_action(name: str, label: str, menu: Menu, hint: str = "") -> Action | None:
    return Action(name, label, menu.rule, (menu,), hint) if menu.is_open() else None


class Ticks(Subset, frozen=True, kw_only=True):
    """The last parameter of an answer, with which the whole of it is judged. It may be left out."""

    fault: Callable[[Answer], Refusal | None]
    usual: Callable[[Answer], Answer]
    """The values that make legal an answer that has come this far."""

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        super().check({self.name: [], **given}, clean)
        if refusal := self.fault(clean):
            raise IllegalAnswer(refusal.rule, refusal.reason)

    def sample(self, rng: Random, answer: Answer) -> None:
        super().sample(rng, tried := dict(answer))
        answer.update(next(self.extend(answer)) if self.fault(tried) else tried)

    def extend(self, answer: Answer) -> Iterator[Answer]:
        yield {**answer, self.name: [], **self.usual(answer)}

    def settle(self, answer: Answer) -> bool:
        return False

    def spelled(self, draft: Mapping[str, Any]) -> Param:
        return Subset(self.name, self.label, self.rule, self.items, self.least, self.most, True)


def placeless_actions(actions: Iterable[Action]) -> tuple[Action, ...]:
    """Less every answer that names a place or a direction."""
    kept = ((each, placeless(each.params)) for each in actions)
    return tuple([replace(each, params=params) for each, params in kept if params is not None])


def placeless(params: tuple[Param, ...]) -> tuple[Param, ...] | None:
    """None if nothing is left."""
    kept = []
    for param in params:
        if (narrowed := _narrowed(param)) is None:
            return None
        kept.append(narrowed)
    return tuple(kept)


def _narrowed(param: Param) -> Param | None:
    if isinstance(param, Menu):
        menu = replace(param, unfold=partial(_unfolded, param), _unfolded={})
        return menu if menu.is_open() else None
    if isinstance(param, Choice):
        options = tuple(filter(None, map(_option, param.options)))
        return replace(param, options=options) if options else None
    if isinstance(param, Subset):
        kept = ((each, placeless(each.params)) for each in param.items)
        items = tuple([replace(each, params=params) for each, params in kept if params is not None])
        enough = sum([each.copies for each in items]) >= param.least
        return replace(param, items=items) if enough else None
    return param if isinstance(param, Number | Phrase | Tape) else None


def _option(option: Option) -> Option | None:
    params = placeless(option.params)
    return None if params is None else replace(option, params=params)


def _unfolded(menu: Menu, value: str | int) -> Option | Refusal | None:
    option = menu.option(value)
    return _option(option) if isinstance(option, Option) else option
