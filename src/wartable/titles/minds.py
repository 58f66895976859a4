"""What a title may bring beyond `greedy`: bots of its own, and an exact solution."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol

from msgspec import Struct

from wartable.engine import Answer, Game
from wartable.search.strategist import Bot

Progress = Callable[[float], None]
"""Told what share of a long job is done, from 0 to 1. It may raise, to stop the job."""


class Study(Protocol):
    """Long work that a bot needs done once for each set of rules, such as solving the game."""

    label: str
    """What a waiting player is told: "Solving Sirius"."""

    def vet(self, rules: Any) -> None:
        """Raise BadInput, at once, if it cannot be done for these rules."""

    def is_done(self, rules: Any) -> bool:
        """Quick enough to ask before every move."""

    def do(self, rules: Any, progress: Progress) -> None:
        """Any thread may call it. If there is no long wait, `progress` is never told."""


@dataclass(frozen=True)
class OwnBot:
    name: str
    answer: Bot
    study: Study | None = None
    """Hosts see to it beforehand. If none has, `answer` must."""
    blurb: str = ""


class Play(Struct, frozen=True):
    """One choice or roll in a best line."""

    text: str
    value: float
    """After it, to the player whose position it is."""


class Solved(Struct, frozen=True):
    position: str
    value: float
    """The expected score of the player to move: 1 for a win, 0.5 for a draw, 0 for a loss."""
    layout: str
    """How the position is set out, in the words that `line` uses."""
    line: tuple[Play, ...]


class Solver(Study, Protocol):
    def solved(self, rules: Any, positions: Sequence[str], progress: Progress) -> list[Solved]:
        """Each written position, or else the start. A bad one is refused before any work."""

    def is_at_hand(self, rules: Any) -> bool:
        """Whether these rules were solved earlier, by any process. It never solves them."""

    def best(self, game: Game, seat: int, rng: Random) -> Answer:
        """One of the best answers to the seat's decision."""

    def chance(self, game: Game, seat: int) -> float:
        """`Strategist.chance`, exactly, if everyone plays perfectly from here on."""

    def worth(self, game: Game, seat: int, answer: Answer) -> float:
        """Likewise `Strategist.worth`."""
