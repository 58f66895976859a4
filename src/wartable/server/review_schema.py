"""What the routes for hints and reviews take and return."""

from typing import Annotated

from msgspec import Meta, Struct

from wartable.bots.hints import Hint
from wartable.bots.review.findings import GameReview
from wartable.engine import Answer, Event
from wartable.scene import Scene, Shape
from wartable.server.schema import Preparation


class Advice(Struct):
    hint: Hint
    told: bool
    """Other people are playing, so the chat says that a hint was taken."""


class ReviewState(Struct):
    """Either the review, or how far the work on it is."""

    review: GameReview | None = None
    progress: Preparation | None = None
    solving: bool = False
    """The wait is for the solved game, which an estimate does not need."""


class PositionRequest(Struct, forbid_unknown_fields=True):
    move: int
    shape: Shape = "wide"
    draft: Answer | None = None
    """To draw in place of the answer that was given."""


class PastPosition(Struct):
    """A finished game after one of its moves, as the seat that moved next knew it."""

    move: int
    status: str
    scene: Scene
    seat: int | None
    played: str
    """That seat's answer. It is empty if the next move was no answer, or cannot be replayed."""
    events: list[Event]
    """What came of the next move and its dice."""


class PlayOn(Struct, forbid_unknown_fields=True):
    move: int
    seats: Annotated[list[str], Meta(min_length=1, max_length=64)]
