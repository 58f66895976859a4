"""The `wartable` command. Each subcommand has a module; docs/commands.md describes them."""

import sys

import typer

from wartable.cli.serve import serve
from wartable.engine import BadInput

app = typer.Typer(add_completion=False)
app.command()(serve)


@app.callback()
def _wartable() -> None:
    """Tabletop wargames with every rule enforced."""


def main() -> None:
    try:
        app(prog_name="wartable")
    except BadInput as error:
        print(error, file=sys.stderr)
        sys.exit(2)
