"""Copying the database while a server writes to it."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from wartable.engine import BadInput
from wartable.store.database import FILE_NAME


def back_up(folder: Path, copy: Path) -> int:
    """Write one moment of the folder's database to a new file, and say how many games it has."""
    source = folder / FILE_NAME
    if not source.is_file():
        raise BadInput(f"There are no games in {folder}: it has no {FILE_NAME}.")
    if copy.exists():
        raise BadInput(f"{copy} already exists. Choose a new name.")
    try:
        # Beside its final place, so that a copy which fails half way never bears the name.
        with tempfile.TemporaryDirectory(dir=copy.parent, prefix=".wartable-") as scratch:
            partial = Path(scratch) / FILE_NAME
            partial.touch(0o600)  # It holds the seeds of unfinished games.
            games = _copied(source, partial)
            with partial.open("r+b") as file:
                os.fsync(file.fileno())
            partial.rename(copy)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise BadInput(f"Cannot back up {source} to {copy}: {cause}.") from None
    return games


def _copied(source: Path, copy: Path) -> int:
    # Not through Database, which would migrate the file under a server that is older.
    with closing(sqlite3.connect(source)) as live:
        live.execute("VACUUM INTO ?", [str(copy)])
    with closing(sqlite3.connect(copy)) as written:
        (verdict,) = written.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(verdict)
        return int(written.execute("SELECT count(*) FROM games").fetchone()[0])
