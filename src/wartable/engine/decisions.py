"""A question put to one seat, with a description of every legal answer."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest
from math import floor
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from wartable.engine.agenda import Agenda
from wartable.engine.errors import IllegalAnswer
from wartable.engine.names import quote, series
from wartable.engine.params import Answer, Param, completions, settled, spelled

MOST_CANDIDATES = 100


class Action(Struct, frozen=True):
    """One kind of answer: `{"action": name}` plus a key for each of `params`."""

    name: str
    label: str
    rule: str
    params: tuple[Param, ...] = ()
    hint: str = ""

    def answers(self) -> Iterator[Answer]:
        return completions(self.params, {"action": self.name})

    def spelled(self, draft: Answer) -> "Action":
        taken = draft.get("action") == self.name
        return replace(self, params=spelled(self.params, draft if taken else {}))


class Decision(Struct, frozen=True):
    """What `seat` is asked now.

    `topic` names the kind of question, for presenters, bots, guides and standing orders.
    """

    seat: int
    topic: str
    prompt: str
    rule: str
    actions: Sequence[Action]
    """A tuple, or an Agenda."""

    def action_named(self, name: object) -> Action | None:
        if type(self.actions) is Agenda:
            return self.actions.named(name)
        for action in self.actions:
            if action.name == name:
                return action
        return None

    def check(self, answer: object) -> Answer:
        """A clean copy of a legal answer; otherwise IllegalAnswer."""
        if isinstance(answer, dict) and (action := self.action_named(answer.get("action"))):
            clean: Answer = {"action": action.name}
            for param in action.params:
                param.check(answer, clean)
            for key in answer:
                if key not in clean:
                    raise IllegalAnswer(action.rule, f"{action.name!r} takes no {quote(key)}.")
            return clean
        legal = series((repr(action.name) for action in self.actions), "or")
        raise IllegalAnswer(
            self.rule,
            f"{quote(answer)} is no answer here: give an object whose 'action' is {legal}.",
        )

    def sample(self, rng: Random) -> Answer:
        """A random legal answer: uniform among the actions, then among their parameters."""
        actions = self.actions
        if type(actions) is Agenda:
            action = actions.draw(rng)
        else:
            action = actions[floor(rng.random() * len(actions))]
        answer: Answer = {"action": action.name}
        for param in action.params:
            param.sample(rng, answer)
        return answer

    def answers(self) -> Iterator[Answer]:
        """Every legal answer, lazily. A measured parameter offers only a few of its values."""
        return chain.from_iterable(action.answers() for action in self.actions)

    @property
    def candidates(self) -> list[Answer]:
        """Legal answers ready to send: all of them if they are few, else some of each action."""
        in_turn = chain.from_iterable(zip_longest(*(action.answers() for action in self.actions)))
        return list(islice(filter(None, in_turn), MOST_CANDIDATES))

    def spelled(self, draft: Answer | None = None) -> "Decision":
        """As plain data, with its menus opened only along `draft`. That may hold anything."""
        return replace(self, actions=tuple([each.spelled(draft or {}) for each in self.actions]))

    def only_answer(self) -> Answer | None:
        """The answer, if there is exactly one."""
        actions = self.actions
        if actions.has_several() if type(actions) is Agenda else len(actions) > 1:
            return None
        action = actions[0]
        answer: Answer = {"action": action.name}
        return answer if settled(action.params, answer) else None


class Barred(Struct, frozen=True):
    """Something that a player might expect to do and cannot now, with the rule that forbids it.

    It explains every refused answer that has all the keys and values of `match`.
    """

    match: Answer
    label: str
    rule: str
    reason: str

    def covers(self, answer: object) -> bool:
        return isinstance(answer, dict) and all(
            answer.get(key) == value for key, value in self.match.items()
        )


class Fact(Struct, frozen=True, omit_defaults=True):
    """One line of a preview, such as "Cost: 2 Power from the bow".

    A line about luck gives its `chance`, from 0 to 1. If that is the chance that the answer logs
    a certain rule before the turn ends or anyone is next asked, `event` names the rule, and the
    conformance suite compares the figure with play.
    """

    label: str
    value: str
    rule: str
    chance: float | None = None
    event: str = ""
    warning: bool = False


Preview = tuple[Fact, ...]
