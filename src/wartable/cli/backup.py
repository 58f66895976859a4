"""`wartable backup`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from wartable.cli.output import console, print_json, text


def backup(
    file: Annotated[Path, Argument(help="The copy to write. It must not exist yet.")],
    data: Annotated[
        Path | None,
        Option(metavar="DIR", help="Where games are kept.", show_default="your data folder"),
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON.")] = False,
) -> None:
    """Copy the server's games and saved forces. It is safe while serving."""
    # Imported here because the store takes longer to load than most commands take to run.
    from wartable.store import default_folder
    from wartable.store.backup import back_up

    games = back_up((data or default_folder()).expanduser(), file.expanduser())
    if as_json:
        print_json({"file": str(file), "games": games})
    else:
        console().print(text(f"Saved {games} game{'' if games == 1 else 's'} in {file}."))
