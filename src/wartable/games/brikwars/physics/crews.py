"""Units that put their Power together (`brikwars.object.team-up`)."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from random import Random
from typing import Any

from wartable.engine import Answer, IllegalAnswer, Item, Param, Refusal, Subset
from wartable.games.brikwars.orders import Order, hindrance
from wartable.games.brikwars.physics.strength import power_of
from wartable.games.brikwars.state import Battle

RULE = "brikwars.object.team-up"
HELPERS = "helpers"
_TRIES = 6
_SUGGESTIONS = 16

Fault = Callable[[Sequence[str]], Refusal | None]


class Crew(Subset, frozen=True, kw_only=True):
    """A Subset for which `fault` finds nothing. `default` is one, and is taken if none is given."""

    fault: Fault = lambda _: None
    default: tuple[str, ...]

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        super().check({self.name: self.default, **given}, clean)
        if refusal := self.fault(clean[self.name]):
            raise IllegalAnswer(refusal.rule, f"{refusal.reason} Give {self.legal()}.")

    def sample(self, rng: Random, answer: Answer) -> None:
        for _ in range(_TRIES):
            super().sample(rng, answer)
            if not self.fault(answer[self.name]):
                return
        answer[self.name] = list(self.default)

    def extend(self, answer: Answer) -> Iterator[Answer]:
        yield {**answer, self.name: list(self.default)}
        for each in islice(super().extend(answer), _SUGGESTIONS):
            if set(each[self.name]) != set(self.default) and not self.fault(each[self.name]):
                yield each

    def spelled(self, draft: Mapping[str, Any]) -> Param:
        return Subset(self.name, self.label, self.rule, self.items, self.least, self.most)


def may_help(battle: Battle, unit: str, helper: str, order: Order) -> bool:
    """Whether it could be given the same order as the unit now."""
    return (
        helper != unit
        and battle.units[helper].seat == battle.units[unit].seat
        and battle.conscious(helper)
        and helper not in battle.gone
        and not hindrance(battle, helper, order)
    )


def helpers_param(
    battle: Battle, willing: Sequence[str], fault: Fault
) -> tuple[Param, ...] | Refusal:
    """The choice of helpers, if there is any. The strongest are suggested, as few as will do."""
    ranked, refusal = sorted(willing, key=lambda each: -power_of(battle, (each,))), None
    for count in range(len(ranked) + 1):
        if not (refusal := fault(ranked[:count])):
            items = tuple([Item(each, battle.label(each)) for each in willing])
            usual = (*ranked[:count],)
            crew = Crew(
                HELPERS, "Helpers", RULE, items, count, len(items), fault=fault, default=usual
            )
            return (crew,) if items else ()
    assert refusal
    return refusal


def crew_in(unit: str, answer: Answer) -> tuple[str, ...]:
    return (unit, *answer.get(HELPERS, ()))
