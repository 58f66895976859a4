"""What the commands that play many games share: options, progress, resuming and output files.

running.vet_outputs(csv, html)
with running.resumable(job, state, fresh) as saved, running.counting(n, saved) as progress:
    total = running.runner(jobs, scheduler).run(job, n, Sum(), progress=progress, saved=saved)
"""

import secrets
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from time import monotonic
from typing import Annotated, Any, TextIO

from platformdirs import user_data_path
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from typer import Option

from wartable.cli.output import complain, console, text
from wartable.cli.terminal.saving import SaveSlot
from wartable.engine import BadInput
from wartable.lab import Runner, SavedRun
from wartable.lab.running import fingerprint

Jobs = Annotated[
    int | None,
    Option(min=1, max=256, metavar="N", help="How many processes.", show_default="all cores"),
]
Scheduler = Annotated[
    str | None, Option(metavar="ADDRESS", help="Run on the Dask cluster with this scheduler.")
]
StateFile = Annotated[
    Path | None,
    Option("--state", metavar="FILE", help="Keep the run's progress here, to resume or extend it."),
]
Fresh = Annotated[bool, Option("--fresh", help="Start again instead of resuming.")]
CsvFile = Annotated[Path | None, Option("--csv", metavar="FILE", help="Write the results as CSV.")]
HtmlFile = Annotated[
    Path | None, Option("--html", metavar="FILE", help="Write a report with plots, as one page.")
]

_LINE_SECONDS = 10
"""Between lines of progress, where there is no terminal for a bar."""


def runner(jobs: int | None, scheduler: str | None) -> Runner:
    if scheduler is not None and not scheduler.strip():
        raise BadInput("--scheduler needs an address, such as tcp://host:8786.")
    return Runner(jobs, scheduler)


def seed_or_any(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else seed


def say(words: str) -> None:
    console(stderr=True).print(text(words), soft_wrap=True)


@contextmanager
def counting(
    count: int, saved: SavedRun | None = None, noun: str = "games"
) -> Iterator[Callable[[int], None]]:
    """A progress bar on standard error. It yields the `progress` of `Runner.run`."""
    errors, done, said = console(stderr=True), saved.done if saved else 0, monotonic()
    # Refreshed by hand: a thread that is drawing while the pool forks could hang a worker.
    bar = Progress(
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        console=errors,
        auto_refresh=False,
        transient=True,
        disable=not errors.is_terminal,
    )
    task = bar.add_task("", total=count, completed=done)

    def advance(now: int) -> None:
        nonlocal done, said
        done = now
        bar.update(task, completed=done, refresh=True)
        if bar.disable and monotonic() - said >= _LINE_SECONDS:
            say(f"{done:,} of {count:,} {noun}")
            said = monotonic()

    if 0 < done <= count:
        say(f"Resuming after {done:,} {noun}. Add --fresh to start again.")
    try:
        with bar:
            yield advance
    except KeyboardInterrupt:
        again = " The same command goes on from there." if saved and saved.path and done else ""
        complain(f"Stopped after {done} of {count} {noun}.{again}")
        raise


@contextmanager
def resumable(job: object, state: Path | None, fresh: bool, **more: Any) -> Iterator[SavedRun]:
    """The state in `--state`, or else in a file that the same command finds again.

    That one is in the user's data folder, and goes when the block ends well. `job` and `more` are
    for SavedRun. To resume a command that has no `--seed`, leave the drawn seed out of `job`,
    give it as `note`, and then use the `note` of the result.
    """
    if state:
        with closing(SavedRun(state, job, fresh=fresh, **more)) as saved:
            yield saved
        return
    with closing(_unnamed_run(job, fresh, more)) as saved:
        try:
            yield saved
        except BaseException:
            if not saved.done:
                saved.discard()
            raise
        saved.discard()


@contextmanager
def seeded_run(
    job: object, extent: object, seed: int | None, state: Path | None, fresh: bool, **more: Any
) -> Iterator[tuple[SavedRun, int]]:
    """A `resumable` run with its seed: that of the state, or else `seed`, or else a drawn one.

    `extent` is how far to go. A named state may be taken further, with or without its seed, but
    any other belongs to one exact command.
    """
    key = job if state else (job, extent, seed)
    with resumable(key, state, fresh, note=str(seed_or_any(seed)), **more) as saved:
        if seed not in (None, settled := int(saved.note)):
            raise BadInput(f"{state} holds a run from seed {settled}, not {seed}.")
        yield saved, settled


def _unnamed_run(job: object, fresh: bool, more: dict[str, Any]) -> SavedRun:
    """Nobody asked for this file, so trouble with it must not stop the run."""
    folder = user_data_path("wartable", appauthor=False) / "runs"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return SavedRun(folder / f"{fingerprint(job)[:20]}.run", job, fresh=fresh, **more)
    except (OSError, BadInput) as error:
        say(f"This run cannot be resumed if it stops. {error}")
        return SavedRun(None, job, **more)


def vet_outputs(*paths: Path | None) -> None:
    """Refuse, before the games are played, a file that could not be written after them."""
    wanted = [path for path in paths if path]
    for number, path in enumerate(wanted):
        SaveSlot.reopen(path)
        if path.resolve() in [other.resolve() for other in wanted[:number]]:
            raise BadInput(f"{path} is named for two different outputs.")


@contextmanager
def writing(path: Path) -> Iterator[TextIO]:
    """A text file that takes the place of `path` only once it is whole."""
    target = path.resolve()
    draft = target.with_name(f".wartable-{secrets.token_hex(4)}")
    try:
        with draft.open("x", encoding="utf-8", errors="replace", newline="") as file:
            yield file
        draft.replace(target)
    except OSError as error:
        raise BadInput(f"Cannot save to {path}: {error.strerror}.") from None
    finally:
        draft.unlink(missing_ok=True)
