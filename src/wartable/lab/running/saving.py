"""The state of a run, in a file from which it goes on after Ctrl-C or a crash."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from typing import Any, TypeVar, get_origin

import msgspec
from msgspec import msgpack

from wartable.engine import BadInput
from wartable.lab.running.job import fingerprint

SAVE_SECONDS = 1.0
_MARK = 0x77744C62
"""SQLite's `application_id`, which tells these files from any other database."""

T = TypeVar("T")


class InUse(BadInput):
    """Another run has the file."""


class SavedRun:
    """An SQLite file, so that a total and its rows are saved together or not at all.

    `job` is the job, with anything else on which the total depends; the state of another is
    refused. `row` picks what to keep of every item, on disk, for `rows`. `note` is any text that
    the first run wants later ones to have, such as a seed that it drew. With no path the file is
    temporary. With `fresh`, whatever run it held is forgotten once this one has saved something.
    """

    def __init__(
        self,
        path: Path | None,
        job: object,
        *,
        row: Callable[[Any], Any] | None = None,
        note: str = "",
        fresh: bool = False,
    ) -> None:
        self.path, self._row, self._saved_at = path, row, monotonic()
        self.note, self.done = note, 0
        """`done` is how many items are safe in the file."""
        with self._explained():
            self._file = sqlite3.connect(path or "", timeout=0.2, check_same_thread=False)
            try:
                self._open(fingerprint(job), fresh)
            except BaseException:
                self._file.close()
                raise

    def restore(self, empty: T, count: int) -> tuple[int, T]:
        if not self.done:
            return 0, empty
        if self.done > count:
            raise BadInput(
                f"{self.path} already holds {self.done:,}, more than the {count:,} asked."
            )
        with self._explained():
            (total,) = self._file.execute("SELECT total FROM run").fetchone()
            return self.done, msgpack.decode(total, type=type(empty), dec_hook=_counter)

    def keep(self, number: int, item: object) -> None:
        if self._row:
            with self._explained():
                row = msgpack.encode(self._row(item))
                self._file.execute("INSERT OR REPLACE INTO rows VALUES (?, ?)", (number, row))

    def save(self, done: int, total: object, *, now: bool = False) -> None:
        if done > self.done and (now or monotonic() - self._saved_at >= SAVE_SECONDS):
            with self._explained(), self._file:
                content = msgpack.encode(total)
                self._file.execute("UPDATE run SET done = ?, total = ?", (done, content))
            self.done, self._saved_at = done, monotonic()

    def rows(self, kind: type[T], first: int = 0) -> Iterator[T]:
        """What `row` picked of each item from `first` on, in order, read one at a time."""
        query = "SELECT row FROM rows WHERE number >= ? ORDER BY number"
        decoder = msgpack.Decoder(kind, dec_hook=_counter)
        with self._explained():
            for (row,) in self._file.execute(query, (first,)):
                yield decoder.decode(row)

    def close(self) -> None:
        self._file.close()

    def discard(self) -> None:
        self.close()
        if self.path:
            self.path.unlink(missing_ok=True)

    def _open(self, job: str, fresh: bool) -> None:
        ask = self._file.execute
        ask("PRAGMA locking_mode = EXCLUSIVE")
        ask("PRAGMA cache_size = -256")
        with self._file:
            ask("BEGIN EXCLUSIVE")
            if not ask("SELECT 1 FROM sqlite_master").fetchone():
                ask(f"PRAGMA application_id = {_MARK}")
                ask("CREATE TABLE run (job TEXT, note TEXT, done INTEGER, total BLOB)")
                ask("CREATE TABLE rows (number INTEGER PRIMARY KEY, row BLOB)")
            elif ask("PRAGMA application_id").fetchone() != (_MARK,):
                raise BadInput(f"{self.path} is not the saved state of a run.")
        found = ask("SELECT job, note, done FROM run WHERE done > 0").fetchone()
        if fresh or not found:
            # The first save commits this, so a run that is refused loses nothing.
            ask("DELETE FROM run")
            ask("DELETE FROM rows")
            ask("INSERT INTO run VALUES (?, ?, 0, NULL)", (job, self.note))
        elif found[0] == job:
            _, self.note, self.done = found
        else:
            raise BadInput(
                f"{self.path} holds a different run: its settings or its version of wartable "
                "are not these. Name another file, or start afresh."
            )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InUse(f"{self.path} is in use by another run.") from None
            raise BadInput(f"Cannot save the run to {self.path}: {error}.") from None
        except (sqlite3.DatabaseError, msgspec.DecodeError):
            raise BadInput(f"{self.path} is damaged, or not the saved state of a run.") from None


def _counter(kind: Any, value: Any) -> Any:
    if (get_origin(kind) or kind) is Counter:
        return Counter(value)
    raise NotImplementedError(f"a saved total cannot hold a {kind}")
