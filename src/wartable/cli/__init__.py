"""The `wartable` command. Each subcommand has a module; docs/commands.md describes them."""

import gc
import io
import os
import sys
from importlib.metadata import version
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from wartable.cli import (
    backup,
    balance,
    cards,
    check,
    compare,
    games,
    ladder,
    odds,
    optimize,
    play,
    replay,
    resume,
    review,
    rules,
    serve,
    simulate,
    solve,
    sweep,
)
from wartable.cli.output import complain
from wartable.engine import BadInput, IllegalAnswer

BAD_INPUT = 2
FAULT = 70
CLOSED_PIPE = 141


class _Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        """Typer would report a closed pipe as status 1, which here means a negative verdict."""
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            # Python flushes standard output as it exits, and would complain a second time.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise typer.Exit(CLOSED_PIPE) from None


app = typer.Typer(
    cls=_Commands,
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _command in (
    serve.serve,
    backup.backup,
    games.games,
    rules.rules,
    play.play,
    resume.resume,
    replay.replay,
    review.review,
    check.check,
    cards.cards,
    odds.odds,
    solve.solve,
    simulate.simulate,
    compare.compare,
    sweep.sweep,
    ladder.ladder,
    balance.balance,
    optimize.optimize,
):
    app.command()(_command)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"wartable {version('wartable')}")
        raise typer.Exit


@app.callback()
def _wartable(
    _: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Tabletop wargames with every rule enforced. Try: wartable play sirius"""


def tune() -> None:
    """Settings of the whole process, which a library must leave alone."""
    # The bots' matrices are small, and NumPy's spare threads would only spin on other jobs' cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(10_000)


def main() -> None:
    tune()
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="wartable")
    except (BadInput, IllegalAnswer) as error:
        complain(str(error))
        sys.exit(BAD_INPUT)
    except Exception as error:
        if os.environ.get("WARTABLE_DEBUG"):
            raise
        complain(
            f"wartable failed: {type(error).__name__}: {error}\nSet WARTABLE_DEBUG=1 to see where."
        )
        sys.exit(FAULT)
