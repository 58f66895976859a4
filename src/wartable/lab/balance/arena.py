"""Games between any two forces, under one set-up."""

from dataclasses import dataclass, field, replace
from typing import Any

from msgspec import Struct

from wartable.engine import BadInput
from wartable.forces import Force
from wartable.forces.appraiser import Appraiser
from wartable.lab.match import Match
from wartable.lab.outcome import Outcome
from wartable.library import title_of
from wartable.titles import Scenario


class Bout(Struct, frozen=True):
    """One game, from the side of the first of two forces."""

    number: int
    seed: int
    forces: tuple[Force, ...]
    """Empty if it crashed before they were drawn."""
    score: float = 0.5
    """1 for a win, 0 for a loss, and a half for a draw."""
    first: int = 0
    """1 if it moved first, -1 if the other did, and 0 if the game does not say."""
    crash: str | None = None

    @property
    def seat(self) -> int:
        return self.number % 2


@dataclass
class Played:
    """The `Total` of bouts that are kept as the rows of a saved run."""

    games: int = 0
    crashes: list[Bout] = field(default_factory=list)

    def add(self, bout: Bout) -> None:
        self.games += 1
        if bout.crash:
            self.crashes.append(bout)


def appraiser_for(match: Match) -> Appraiser[Any]:
    title = title_of(match.game)
    if title.catalogue is None:
        raise BadInput(
            f"{title.name} is played without forces, so it has no parts to weigh or choose. "
            "`wartable simulate` shows how its sides fare."
        )
    return title.catalogue.appraiser(title.tables.resolve(values_in(match)))


def values_in(match: Match) -> dict[str, Any]:
    options = match.scenario.options if isinstance(match.scenario, Scenario) else None
    return title_of(match.game).tables.merge(match.house_rules, options, match.options)


def seated(match: Match, forces: tuple[Force, ...], number: int) -> Match:
    """The forces change seats every game, as the bots do, so each keeps its bot."""
    return replace(match, forces=forces[::-1] if number % 2 else forces)


def fight(match: Match, forces: tuple[Force, ...], number: int) -> Bout:
    return _bout(seated(match, forces, number).item(number), forces)


def lost(match: Match, forces: tuple[Force, ...], number: int, error: str) -> Bout:
    return _bout(match.failed(number, error), forces)


def _bout(game: Outcome, forces: tuple[Force, ...]) -> Bout:
    seat = game.number % 2
    score = game.score(seat) if len(game.winners) == 1 else 0.5
    first = 0 if game.first is None else 1 if game.first == seat else -1
    return Bout(game.number, game.seed, forces, score, first, game.crash)
