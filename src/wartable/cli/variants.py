"""What `compare` and `sweep` share: playing one match under several sets of rules."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

from msgspec import to_builtins
from typer import Exit, Option

from wartable import lab
from wartable.cli import running
from wartable.cli.matches import crash_report
from wartable.cli.output import complain
from wartable.cli.waiting import ready_bots
from wartable.engine import BadInput
from wartable.engine.names import counted
from wartable.lab import variant_pages
from wartable.lab.report import write_csv
from wartable.lab.variants import Contrast, Measure, Variants, measures_of
from wartable.library import title_of

Seats = Annotated[
    str | None, Option(metavar="A,B", help="A bot for each seat.", show_default="greedy,greedy")
]
Games = Annotated[int, Option(min=1, max=10**7, metavar="N", help="Under each set of rules.")]


@dataclass(frozen=True)
class Findings:
    variants: Variants
    games: int
    contrast: Contrast
    measures: list[Measure]

    @property
    def heading(self) -> str:
        match = self.variants.matches[0]
        where = f"{title_of(match.game).name}, {match.setup(0).scenario}"
        return f"{where}: {counted(self.games, 'game')} of each, from seed {match.seed}"

    def as_data(self) -> dict[str, Any]:
        labels = self.variants.labels
        crashes = [{"rules": labels[n], **each._asdict()} for n, each in self.contrast.crashes]
        return {
            "games": self.games,
            "seed": self.variants.matches[0].seed,
            "rules": labels,
            "measures": to_builtins(self.measures),
            "crashes": crashes,
        }

    def write_csv(self, path: Path) -> None:
        with running.writing(path) as file:
            rows = variant_pages.csv_rows(self.variants.labels, self.measures)
            write_csv(file, variant_pages.CSV_HEAD, rows)

    def exit(self) -> Exit:
        crashes, labels = self.contrast.crashes, self.variants.labels
        status = crash_report([crash for _, crash in crashes], [labels[n] for n, _ in crashes])
        if crashes:
            complain(f"{counted(len(crashes), 'game')} crashed. Their seeds count for nothing.")
        return status


def play(
    matches: Mapping[str, lab.Match],
    games: int,
    seed: int | None,
    runner: lab.Runner,
    state: Path | None,
    fresh: bool,
) -> Findings:
    job = "variants", list(matches.items())
    with running.seeded_run(job, games, seed, state, fresh) as (saved, settled):
        seeded = tuple(replace(match, seed=settled) for match in matches.values())
        variants = Variants(tuple(matches), seeded)
        for label, match in zip(matches, seeded, strict=True):
            try:
                ready_bots(match.setup(0))
                match.prepare()
            except BadInput as error:
                raise BadInput(f"Under {label}: {error}") from None
        with running.counting(games, saved, "seeds") as progress:
            contrast = runner.run(variants, games, Contrast(), progress=progress, saved=saved)
    return Findings(variants, games, contrast, measures_of(contrast))
