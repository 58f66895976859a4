"""The review of a finished game: who was winning, and why. See docs/review.md."""

from typing import Any

from wartable.bots.review.accounts import report
from wartable.bots.review.assessors import Assessor, Estimated, Exact
from wartable.bots.review.findings import GameReview
from wartable.bots.review.reading import moments, sides_of
from wartable.engine import BadInput
from wartable.engine.record import Record
from wartable.library import title_for
from wartable.titles.minds import Progress, Solver

MOST_SECONDS = 60.0
"""Of processor time. A game that would take longer is reviewed in part."""


def check_reviewable(record: Record) -> None:
    """Until the end, the chances would tell of the other seats' secrets."""
    if record.watch_only:
        raise BadInput("This record was saved without its secrets, so it cannot be reviewed.")
    end = title_for(record.setup).restore(record.setup, record.pieces(len(record.moves) - 1))
    if end.on_trust:
        raise BadInput("A game at a real table has no review: its record has no positions.")
    if end.winners is None:
        raise BadInput("Only a finished game can be reviewed.")


def solver_for(record: Record) -> tuple[Solver, Any] | None:
    """The title's solver and the record's rules, if they can be solved."""
    title = title_for(record.setup)
    if title.solver is None:
        return None
    rules = title.tables.resolve(record.setup.rules)
    try:
        title.solver.vet(rules)
    except BadInput:
        return None
    return title.solver, rules


def review(
    record: Record,
    progress: Progress = lambda share: None,
    *,
    exact: bool = True,
    seconds: float = MOST_SECONDS,
) -> GameReview:
    """If it can be `exact`, the rules are solved first, unless the caller has seen to that."""
    check_reviewable(record)
    title = title_for(record.setup)
    assessor: Assessor = Estimated(title)
    if exact and (solvable := solver_for(record)):
        solver, rules = solvable
        solver.do(rules, lambda share: None)
        assessor = Exact(title, solver)
    sides = sides_of(title, record)
    return report(
        record, sides, moments(title, record, sides, assessor, progress, seconds), assessor
    )
