"""Actions with a fixed meaning, for a game whose answers can all be listed.

An answer is spelled in words. The first is its action with the small parameters, such as
`both to=north turn=90`. Each member of a list is a further word, such as `pay=bow`, and `done`
ends a list that could go on. A word that is the only way on is taken unasked.
"""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Any, ClassVar

from wartable.encoding.encoder import Draft, Encoder, Offer, Sizes
from wartable.encoding.layout import Block, Field, Row, flags, one_hot
from wartable.engine import Answer, BadInput, Decision, Game, Param, Subset
from wartable.engine.params import completions
from wartable.search.strategist import Bot

DONE = "done"
_MOST_REMEMBERED = 50_000

_Moves = dict[int, Answer | Draft]
_Words = Iterator[tuple[str, Answer, tuple[Param, ...]]]
"""Each with the answer as it then stands, and the parameters that are left."""


class Numbered(Encoder):
    """A game with no secrets that has one of these is also registered with OpenSpiel."""

    die: ClassVar[int]
    """The sides of its largest die."""
    topics: ClassVar[tuple[str, ...]]
    longest_list: ClassVar[int]
    apart: ClassVar[tuple[str, ...]] = ()
    """The parameters, besides lists, that get a word of their own."""
    reuses_decisions: ClassVar[bool] = False
    """The rules cache their decisions and `worded` needs no battlefield, so offers are kept."""

    def __init__(self, start: Game, heuristic: Bot, sizes: Sizes) -> None:
        super().__init__(start, heuristic, sizes)
        if sizes != Sizes():
            raise BadInput("This game numbers every action, so it takes no candidates or pieces.")
        self.words = tuple(self.vocabulary(start.rules))
        self.actions = len(self.words)
        self._numbers = {word: number for number, word in enumerate(self.words)}
        self._remembered: dict[int, tuple[object, Offer]] = {}
        """By the id of a decision or a draft, which is kept so that its id stays its own."""
        most = self.longest_list
        fields = (
            flags("topic", "What is asked", self.topics),
            Field("needed", "Members that the list in hand still needs", most),
            Field("room", "Members that it still has room for", most),
            Field("taken", "How often each action is in the answer so far", most, self.actions),
        )
        self.offer_blocks = (Block("question", "The seat's open question", fields),)

    def vocabulary(self, rules: Any, /) -> Iterable[str]:
        """Every word, in the order of their numbers."""
        raise NotImplementedError

    def worded(self, field: Any, seat: int, key: str, value: Any, /) -> str:
        """One parameter's part of a word. A game may make it relative to the seat."""
        return f"{key}={value}"

    def name(self, offer: Offer, action: int) -> str:
        return self.words[action]

    def offer(self, game: Game, seat: int, rng: Random, draft: Draft | None = None) -> Offer:
        asked = draft or game.decision_for(seat)
        assert asked
        if known := self._remembered.get(id(asked)):
            return known[1]
        offer = self._worked_out(game.battlefield, seat, asked)
        if self.reuses_decisions:
            if len(self._remembered) >= _MOST_REMEMBERED:
                self._remembered.clear()
            self._remembered[id(asked)] = asked, offer
        return offer

    def _worked_out(self, field: Any, seat: int, asked: Decision | Draft) -> Offer:
        draft = asked if isinstance(asked, Draft) else None
        moves = self._moves(field, seat, asked)
        if len(moves) == 1 and isinstance(only := next(iter(moves.values())), Draft):
            draft, moves = only, self._moves(field, seat, only)
        row = {"topic": one_hot(asked.topic, self.topics), **self._progress(draft)}
        return self.offering(moves, self.offer_blocks[0].filled([row]), draft)

    def _progress(self, draft: Draft | None) -> Row:
        if draft is None:
            return {}
        taken, param = [0] * self.actions, draft.todo[0]
        for action in draft.taken:
            taken[action] += 1
        if not isinstance(param, Subset):
            return {"taken": taken}
        held = len(draft.answer.get(param.name, ()))
        return {"taken": taken, "needed": max(0, param.least - held), "room": param.most - held}

    def _moves(self, field: Any, seat: int, asked: Decision | Draft) -> _Moves:
        ways = self._ways(field, seat, asked)
        return {way.taken[-1]: self._hurried(field, seat, way) for way in ways}

    def _hurried(self, field: Any, seat: int, draft: Draft) -> Answer | Draft:
        """Carried on to its next real choice, or to its end."""
        while draft.todo:
            ways = self._ways(field, seat, draft)
            first = next(ways)
            if next(ways, None) and not _needs_all(draft):
                return draft
            draft = first
        return draft.answer

    def _ways(self, field: Any, seat: int, asked: Decision | Draft) -> Iterator[Draft]:
        """It with each word that may come next."""
        if isinstance(asked, Draft):
            taken, words = asked.taken, self._further(field, seat, asked)
        else:
            taken, words = (), self._first(field, seat, asked)
        for word, answer, todo in words:
            yield Draft(asked.topic, answer, todo, (*taken, self._numbers[word]))

    def _first(self, field: Any, seat: int, decision: Decision) -> _Words:
        for action in decision.actions:
            later = tuple(filter(self._is_apart, action.params))
            small = tuple([each for each in action.params if not self._is_apart(each)])
            for given in completions(small, {}):
                parts = [self.worded(field, seat, *each) for each in given.items()]
                yield " ".join([action.name, *parts]), {"action": action.name, **given}, later

    def _further(self, field: Any, seat: int, draft: Draft) -> _Words:
        answer, param, rest = draft.answer, draft.todo[0], draft.todo[1:]
        key = param.name
        if not isinstance(param, Subset):
            for longer in param.extend(answer):
                yield self.worded(field, seat, key, longer[key]), longer, rest
            return
        held = answer.get(key, [])
        for item in param.items:
            if len(held) < param.most and held.count(item.value) < item.copies:
                todo = draft.todo if len(held) + 1 < param.most else rest
                word = self.worded(field, seat, key, item.value)
                yield word, {**answer, key: [*held, item.value]}, todo
        if len(held) >= param.least:
            yield DONE, {**answer, key: held}, rest

    def _is_apart(self, param: Param) -> bool:
        return isinstance(param, Subset) or param.name in self.apart


def _needs_all(draft: Draft) -> bool:
    """The list in hand must hold all that there is, so only their order is open."""
    param = draft.todo[0]
    return isinstance(param, Subset) and param.least == sum([each.copies for each in param.items])
