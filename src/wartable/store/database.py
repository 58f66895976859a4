"""Opening the SQLite file, bringing it up to date, and transactions on it."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DBAPIError

from wartable.engine import BadInput
from wartable.engine.names import quote

FILE_NAME = "games.sqlite3"
MIGRATIONS = Path(__file__).with_name("migrations")
_TROUBLED_FOR = 60.0
"""Seconds. A small write may succeed on a disk that is all but full, so it proves nothing."""


class StorageFailed(Exception):
    """The database could not be read or written. The transaction changed nothing."""


def default_folder() -> Path:
    return platformdirs.user_data_path("wartable", appauthor=False)


class Database:
    def __init__(self, folder: Path) -> None:
        """Open or create the database in `folder`. BadInput says why it cannot be used."""
        self.path = folder / FILE_NAME
        try:
            # Private, because the database holds the seeds of unfinished games.
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
            raise BadInput(f"Cannot use {folder} as the data folder: {cause}.") from None
        self._engine = create_engine(
            URL.create("sqlite", database=str(self.path)), max_overflow=-1, hide_parameters=True
        )
        event.listen(self._engine, "connect", _configure)
        # SQLite makes a second writer poll for its turn, which is far slower than queueing here.
        self._writer = threading.Lock()
        self._failed: tuple[float, str] | None = None
        try:
            self._migrate()
        except StorageFailed as error:
            self.close()
            raise BadInput(f"Cannot keep games in {self.path}: {error}.") from None

    def close(self) -> None:
        self._engine.dispose()

    def trouble(self) -> str | None:
        """Why a write has lately failed, if one has. StorageFailed if it cannot even be read."""
        with self.reading() as connection:
            connection.exec_driver_sql("SELECT 1 FROM games LIMIT 1").all()
        failed = self._failed
        return failed[1] if failed and time.monotonic() - failed[0] < _TROUBLED_FOR else None

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """A transaction that sees one moment of the database."""
        with self._connected("BEGIN") as connection:
            yield connection

    @contextmanager
    def glancing(self) -> Iterator[Connection]:
        """For a single query, which needs no transaction."""
        with self._connected(None) as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction that is on disk when the block ends."""
        try:
            with self._writer, self._connected("BEGIN IMMEDIATE") as connection:
                yield connection
        except StorageFailed as error:
            self._failed = time.monotonic(), str(error)
            raise

    @contextmanager
    def _connected(self, opening: str | None) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                if opening:
                    connection.exec_driver_sql(opening)
                yield connection
        except DBAPIError as error:
            raise StorageFailed(str(error.orig)) from error

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        known = {each.revision for each in ScriptDirectory.from_config(config).walk_revisions()}
        with self.writing() as connection:
            version = MigrationContext.configure(connection).get_current_revision()
            if version is not None and version not in known:
                raise StorageFailed(
                    f"it was written by a later wartable (schema {quote(version)}). "
                    "Upgrade wartable, or choose another data folder"
                )
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
        # The mode is stored in the file, so it is set only once the file is known to be ours.
        with self._connected("PRAGMA journal_mode = WAL"):
            pass


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    # Transactions are opened by hand: the driver's own would leave out reads and schema changes.
    connection.isolation_level = None
    connection.execute("PRAGMA synchronous = FULL")
    # In kB. Each connection has its own, which any other's write empties, so 2 MB would buy little.
    connection.execute("PRAGMA cache_size = -512")
    connection.execute("PRAGMA foreign_keys = ON")
