"""What an environment needs to know of one game."""

from array import array
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar, NamedTuple

from msgspec import Struct

from wartable.encoding.layout import Block
from wartable.engine import Answer, Game, Param
from wartable.search.strategist import Bot


class Sizes(NamedTuple):
    """What the user asked for. None leaves it to the game."""

    candidates: int | None = None
    pieces: int | None = None


class Draft(Struct, frozen=True):
    """Part of an answer that takes several actions to give."""

    topic: str
    answer: Answer
    todo: tuple[Param, ...]
    """The parameters still to settle, the one that is being asked first."""
    taken: tuple[int, ...]
    """The actions so far, with those that were the only way on."""


class Offer(Struct, frozen=True):
    """The actions that are legal now. It may be shared, so nobody changes it."""

    moves: Mapping[int, Answer | Draft]
    """Where each leads."""
    mask: bytes
    values: "array[float]"
    """Its part of the observation."""
    draft: Draft | None = None


class Encoder:
    """Observations and action numbers for the games that begin like `start`.

    Shapes are settled here, once. Everything else is read from the game in play, whose options
    differ from those of `start` if its scenario is `random`.
    """

    version: ClassVar[int] = 0
    """Raise it when an observation or an action changes its meaning."""
    needs_clipping: ClassVar[bool] = True
    """False if no value can pass the scale of its field, whatever the house rules."""
    actions: int
    board_blocks: tuple[Block, ...]
    offer_blocks: tuple[Block, ...]
    """They follow the board's, and are all 0 for a seat that is not to act."""

    def __init__(self, start: Game, heuristic: Bot, sizes: Sizes) -> None:
        self.heuristic = heuristic

    def board(self, field: Any, seat: int, /) -> Sequence[float]:
        """The values of `board_blocks`, for a battlefield that holds only what the seat knows."""
        raise NotImplementedError

    def offer(self, game: Game, seat: int, rng: Random, draft: Draft | None = None) -> Offer:
        """What the seat may do about its open decision, having got as far as `draft`."""
        raise NotImplementedError

    def name(self, offer: Offer, action: int) -> str:
        """What an action means, in words."""
        raise NotImplementedError

    def offering(
        self,
        moves: Mapping[int, Answer | Draft],
        values: Sequence[float],
        draft: Draft | None = None,
    ) -> Offer:
        mask = bytearray(self.actions)
        for action in moves:
            mask[action] = 1
        return Offer(moves, bytes(mask), array("f", values), draft)

    def idle(self) -> Offer:
        """For a seat that is not to act."""
        return self.offering({}, [0.0] * sum([block.size for block in self.offer_blocks]))
