"""The bodies of the Lab page's requests."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from wartable.server.schema import FileText

JobState = Literal["running", "finished", "cancelled", "out of time", "failed"]


class LabOrder(Struct, forbid_unknown_fields=True):
    game: str
    seats: Annotated[list[str], Meta(min_length=1, max_length=64)]
    """Bots. They move round one seat every game, while the forces stay."""
    scenario: str | FileText | None = None
    forces: list[str | dict[str, Any] | None] = []
    options: dict[str, Any] = {}
    house_rules: dict[str, Any] = {}
    games: Annotated[int, Meta(ge=1)] | None = None
    """Under each set of rules. It is 100 if there is no `precision` either."""
    precision: Annotated[float, Meta(ge=0.0005, le=0.25)] | None = None
    """Stop once every win rate is known to within this."""
    seed: Annotated[int, Meta(ge=0, le=2**53 - 1)] | None = None
    compare: bool = False
    """Play every seed under the usual rules too."""


class LabEstimate(Struct):
    """A dot on a plot, with its 95% interval."""

    label: str
    value: float
    low: float
    high: float
    words: str
    """The value, as it is written."""
    detail: str
    seat: int | None = None


class LabPlot(Struct):
    label: str
    estimates: list[LabEstimate]
    mark: float
    """Where nothing would be amiss: an even share, or no change."""
    least: float = 0.0
    most: float = 1.0


class LabJob(Struct):
    id: str
    game: str
    heading: str
    state: JobState
    note: str
    """Why it stopped short, or how precise it is."""
    done: int
    """Games under each set of rules."""
    expected: int
    seconds: float
    seed: int
    rates: list[LabPlot]
    """The win rates so far, under each set of rules."""


class LabSheet(Struct):
    head: list[str]
    rows: list[list[str]]
    bars: dict[str, list[float]] = {}
    """By the head of a column: how much of each of its cells to fill."""


class LabFindings(Struct):
    """Under one set of rules."""

    label: str
    crashes: LabSheet
    crash_note: str
    wins: LabPlot
    advantage: str
    length: str
    lengths: list[tuple[int, int]]
    """Rounds, and how many games took so many."""
    endings: LabSheet
    damage: str
    """What a point of it is."""
    units: LabSheet
    weapons: LabSheet
    outliers: LabSheet
    """Each row starts with the game's number."""


class LabComparison(Struct):
    verdict: str
    changes: LabPlot
    measures: LabSheet
    note: str


class LabResults(Struct):
    findings: list[LabFindings]
    comparison: LabComparison | None
