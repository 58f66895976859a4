"""What a review finds. Every figure is an expected score: 1 for a win and 0.5 for a draw."""

from msgspec import Struct

from wartable.engine import Answer


class Slip(Struct, frozen=True):
    """A decision that gave away more than the review's noise."""

    seat: int
    played: str
    better: str
    answer: Answer | None
    """The better one, ready to send. None if the slip was to concede."""
    reason: str
    cost: float


class ReviewPoint(Struct, frozen=True):
    """One position, and what came of it before the next."""

    move: int
    """It is the position after the record's move with this number."""
    round: int
    chances: list[float]
    """By side, like `luck`."""
    luck: list[float] | None = None
    """What the dice then gave, beyond what the decision could expect. None if none counted."""
    slip: Slip | None = None


class SideAccount(Struct, frozen=True):
    """A seat or a team. `start` and the four changes add up to `end`."""

    name: str
    seats: list[int]
    start: float
    judgement: float
    """What its own slips cost, as a negative figure."""
    gifts: float
    """What it gained from the slips of others."""
    luck: float
    other: float
    """Rulings, decisions that were not weighed, and an estimate's changes of mind."""
    end: float


class GameReview(Struct, frozen=True):
    exact: bool
    """The chances are those of perfect play. Otherwise they are estimates."""
    noise: float
    """No smaller loss counts as a slip."""
    decisions: int
    weighed: int
    """Fewer than `decisions` if the game was too long, or today's rules play it differently."""
    sides: list[SideAccount]
    points: list[ReviewPoint]
    costliest: list[int]
    """The moves of the points that have each side's worst slips, the worst first."""
    notes: list[str]
    """What a reader should know about these figures."""
