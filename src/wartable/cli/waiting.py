"""Long work that comes before play, shown on standard error."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from rich import progress as bars

from wartable.bots import studies_for
from wartable.cli.output import console, text
from wartable.engine import Setup
from wartable.titles.minds import Progress


@contextmanager
def progress_bar(label: str, *, once: bool = True) -> Iterator[Progress]:
    """Nothing is shown unless there turns out to be a wait."""
    errors = console(stderr=True)
    bar = bars.Progress(
        bars.BarColumn(),
        bars.TaskProgressColumn(),
        bars.TimeElapsedColumn(),
        console=errors,
        transient=True,
        disable=not errors.is_terminal,
    )
    with ExitStack() as showing:

        def advance(share: float) -> None:
            if not bar.tasks:
                if once:
                    errors.print(text(f"{label}. This is done once for these rules."))
                showing.enter_context(bar).add_task(label, total=1)
            bar.update(bar.task_ids[0], completed=share)

        yield advance


def ready_bots(setup: Setup) -> None:
    """Do whatever the seated bots need done before they can play."""
    for study, rules in studies_for(setup):
        with progress_bar(study.label) as progress:
            study.do(rules, progress)
