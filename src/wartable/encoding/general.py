"""An encoder for any game at all: candidate answers, and a hashed battlefield."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import copysign, log1p
from random import Random
from typing import Any, ClassVar

from wartable.encoding.candidates import candidates
from wartable.encoding.describing import Named, candidate_fields, described
from wartable.encoding.encoder import Draft, Encoder, Offer, Sizes
from wartable.encoding.layout import Block, Field, Row, code, coded, digest, one_hot
from wartable.engine import Answer, Game
from wartable.engine.pieces import flatten, plain
from wartable.search.strategist import Bot

CANDIDATES = 32
_BUCKETS = 512


class Choosing(Encoder):
    """Action n is the nth of the candidates that the observation describes."""

    verbs: ClassVar[tuple[str, ...]] = ("action",)
    """The keys that say what kind of thing an answer does."""
    candidate_extras: ClassVar[tuple[Field, ...]] = ()
    """The fields that `foreseen` adds."""

    def __init__(
        self, start: Game, heuristic: Bot, sizes: Sizes, span: float = 100, pieces: int = 1
    ) -> None:
        super().__init__(start, heuristic, sizes)
        self.actions = sizes.candidates or CANDIDATES
        fields = (*candidate_fields(span, pieces), *self.candidate_extras)
        self.offer_blocks = (
            Block("question", "The seat's open question", (coded("topic", "What is asked"),)),
            Block("candidates", "A row for each action", fields, self.actions),
        )

    def suggestions(self, game: Game, seat: int, rng: Random) -> Iterable[Answer]:
        """Good answers in a game that holds what the seat knows. Illegal ones are dropped."""
        yield self.heuristic(game, seat, rng)

    def foreseen(self, field: Any, topic: str, answer: Answer, /) -> Row:
        """What an answer would lead to, where its parameters do not say."""
        return {}

    def named(self, field: Any, seat: int) -> Mapping[str, Named]:
        return {}

    def offer(self, game: Game, seat: int, rng: Random, draft: Draft | None = None) -> Offer:
        decision, known = game.decision_for(seat), game.known_to(seat, rng.getrandbits(64))
        assert decision
        answers = candidates(decision, self.suggestions(known, seat, rng), self.actions, rng)
        field, topic = known.battlefield, decision.topic
        pieces, (question, table) = self.named(field, seat), self.offer_blocks
        rows = [
            {
                **described(decision, answer, pieces, self.verbs),
                **self.foreseen(field, topic, answer),
            }
            for answer in answers
        ]
        values = question.filled([{"topic": code(topic)}]) + table.filled(rows)
        return self.offering(dict(enumerate(answers)), values)

    def name(self, offer: Offer, action: int) -> str:
        return json.dumps(offer.moves.get(action), ensure_ascii=False)


class General(Choosing):
    """What a game gets if it brings no encoder of its own."""

    def __init__(self, start: Game, heuristic: Bot, sizes: Sizes) -> None:
        super().__init__(start, heuristic, sizes)
        self._seats = range(len(start.setup.seats))
        meaning = (
            "Each number in the battlefield adds log(1 + its size), with its sign, to a place "
            "that its path picks. Any other value adds 1 to a place that its path and it pick"
        )
        fields = (
            Field("seat", "A flag for each seat, set for the observer's", width=len(self._seats)),
            Field("state", meaning, 16, _BUCKETS, signed=True),
        )
        self.board_blocks = (Block("game", "All that the seat knows", fields),)

    def board(self, field: Any, seat: int) -> Sequence[float]:
        state = [0.0] * _BUCKETS
        for word, amount in _features("", plain(flatten(field))):
            state[digest(word) % _BUCKETS] += amount
        return [*one_hot(seat, self._seats), *state]


def _features(path: str, value: object) -> Iterator[tuple[str, float]]:
    if isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _features(f"{path}/{key}", each)
    elif isinstance(value, int | float):
        yield path, copysign(log1p(abs(value)), value)
    else:
        yield f"{path}={value}", 1
