"""Actions with a fixed meaning, for a game whose answers can all be listed.

An answer is spelled in words. The first is its action with the small parameters, such as
`both to=north turn=90`. Each member of a list is a further word, such as `pay=bow`, and `done`
ends a list that could go on. A word that is the only way on is taken unasked.
"""

from array import array
from collections.abc import Iterable, Iterator
from functools import lru_cache
from random import Random
from typing import Any, ClassVar

from wartable.encoding.encoder import Draft, Encoder, Offer, Sizes
from wartable.encoding.layout import Block, Field, Row, flags, one_hot
from wartable.engine import Action, Answer, BadInput, Decision, Game, Param, Subset
from wartable.engine.params import completions
from wartable.search.strategist import Bot

DONE = "done"
_MOST_REMEMBERED = 50_000

_Moves = dict[int, Answer | Draft]
_Offers = dict[int, tuple[Decision | Draft, Offer]]
"""By the id of what is asked, which is kept too, so that its id stays its own."""
_Openings = dict[tuple[str, Action], _Moves]


class Numbered(Encoder):
    """A game with no secrets that has one of these is also registered with OpenSpiel."""

    die: ClassVar[int]
    """The sides of its largest die."""
    topics: ClassVar[tuple[str, ...]]
    longest_list: ClassVar[int]
    apart: ClassVar[tuple[str, ...]] = ()
    """The parameters, besides lists, that get a word of their own. No other may hang on them."""
    reuses_decisions: ClassVar[bool] = False
    """The rules cache their decisions and `worded` needs no battlefield, so offers are kept."""

    def __init__(self, start: Game, heuristic: Bot, sizes: Sizes) -> None:
        super().__init__(start, heuristic, sizes)
        if sizes != Sizes():
            raise BadInput("This game numbers every action, so it takes no candidates or pieces.")
        self.words = tuple(self.vocabulary(start.rules))
        self.actions = len(self.words)
        self._numbers = {word: number for number, word in enumerate(self.words)}
        self._offers, self._openings = _memory(self.words)
        most = self.longest_list
        fields = (
            flags("topic", "What is asked", self.topics),
            Field("needed", "Members that the list in hand still needs", most),
            Field("room", "Members that it still has room for", most),
            Field("taken", "How often each action is in the answer so far", most, self.actions),
        )
        self.offer_blocks = (Block("question", "The seat's open question", fields),)
        self._untouched = {
            topic: array("f", self.offer_blocks[0].filled([{"topic": one_hot(topic, self.topics)}]))
            for topic in self.topics
        }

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
        if known := self._offers.get(id(asked)):
            return known[1]
        field, moves = game.battlefield, _Moves()
        if isinstance(asked, Draft):
            moves = self._moves(field, seat, self._further(field, seat, asked))
        else:
            for action in asked.actions:
                moves |= self._opening(field, seat, asked.topic, action)
        if len(moves) == 1 and isinstance(only := next(iter(moves.values())), Draft):
            offer = self.offer(game, seat, rng, only)
        elif draft:
            row = {"topic": one_hot(asked.topic, self.topics), **self._progress(draft)}
            offer = self.offering(moves, self.offer_blocks[0].filled([row]), draft)
        else:
            offer = self.offering(moves, self._untouched[asked.topic])
        if self.reuses_decisions:
            _keep(self._offers, id(asked), (asked, offer))
        return offer

    def _opening(self, field: Any, seat: int, topic: str, action: Action) -> _Moves:
        """The first words of one kind of answer, and where they lead."""
        if self.reuses_decisions and (known := self._openings.get((topic, action))):
            return known
        moves = self._moves(field, seat, self._first(field, seat, topic, action))
        if self.reuses_decisions:
            _keep(self._openings, (topic, action), moves)
        return moves

    def _progress(self, draft: Draft) -> Row:
        taken, param = [0] * self.actions, draft.todo[0]
        for action in draft.taken:
            taken[action] += 1
        if not isinstance(param, Subset):
            return {"taken": taken}
        held = len(draft.answer.get(param.name, ()))
        return {"taken": taken, "needed": max(0, param.least - held), "room": param.most - held}

    def _moves(self, field: Any, seat: int, ways: Iterable[Draft]) -> _Moves:
        return {way.taken[-1]: self._hurried(field, seat, way) for way in ways}

    def _hurried(self, field: Any, seat: int, draft: Draft) -> Answer | Draft:
        """Carried on to its next real choice, or to its end."""
        while draft.todo:
            ways = self._further(field, seat, draft)
            first = next(ways)
            if next(ways, None) and not _needs_all(draft):
                return draft
            draft = first
        return draft.answer

    def _first(self, field: Any, seat: int, topic: str, action: Action) -> Iterator[Draft]:
        later = tuple(filter(self._is_apart, action.params))
        small = tuple([each for each in action.params if not self._is_apart(each)])
        for given in completions(small, {}):
            parts = [self.worded(field, seat, *each) for each in given.items()]
            number = self._numbers[" ".join([action.name, *parts])]
            yield Draft(topic, {"action": action.name, **given}, later, (number,))

    def _further(self, field: Any, seat: int, draft: Draft) -> Iterator[Draft]:
        """It with each word that may come next."""

        def then(word: str, value: object, todo: tuple[Param, ...]) -> Draft:
            answer = {**draft.answer, key: value}
            return Draft(draft.topic, answer, todo, (*draft.taken, self._numbers[word]))

        param, rest, key = draft.todo[0], draft.todo[1:], draft.todo[0].name
        if not isinstance(param, Subset):
            for longer in param.extend(draft.answer):
                yield then(self.worded(field, seat, key, longer[key]), longer[key], rest)
            return
        held = draft.answer.get(key, [])
        for item in param.items:
            if len(held) < param.most and held.count(item.value) < item.copies:
                todo = draft.todo if len(held) + 1 < param.most else rest
                yield then(self.worded(field, seat, key, item.value), [*held, item.value], todo)
        if len(held) >= param.least:
            yield then(DONE, held, rest)

    def _is_apart(self, param: Param) -> bool:
        return isinstance(param, Subset) or param.name in self.apart


@lru_cache(maxsize=16)
def _memory(words: tuple[str, ...]) -> tuple[_Offers, _Openings]:
    """Shared by all the environments that number their actions alike."""
    return {}, {}


def _keep(memory: dict[Any, Any], key: object, value: object) -> None:
    if len(memory) >= _MOST_REMEMBERED:
        memory.clear()
    memory[key] = value


def _needs_all(draft: Draft) -> bool:
    """The list in hand must hold all that there is, so only their order is open."""
    param = draft.todo[0]
    return isinstance(param, Subset) and param.least == sum([each.copies for each in param.items])
