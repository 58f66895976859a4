"""Where a terminal game is saved. No write can damage a save, or replace someone else's."""

import os
import shutil
import tempfile
from itertools import count
from pathlib import Path
from typing import Self

from platformdirs import user_data_path

from wartable.engine import BadInput, Game


class SaveSlot:
    """The file of one game. If it has no path when first written, it gets one."""

    def __init__(self, path: Path | None = None, displaced: Path | None = None) -> None:
        self.path = path
        self.displaced = displaced
        """Where the file that had this name was moved."""

    @classmethod
    def reopen(cls, path: Path) -> Self:
        """The slot of a game that was read from `path`, or BadInput if it cannot be written."""
        try:
            if path.exists() and not path.is_file():
                raise BadInput(f"Cannot save to {path}: it is not an ordinary file.")
            if path.exists():
                path.open("ab").close()
            tempfile.TemporaryFile(dir=path.resolve().parent).close()
        except OSError as error:
            raise _unwritable(path, error) from None
        return cls(path)

    @classmethod
    def claim(cls, path: Path) -> Self:
        """A slot for a game that is new to `path`. Whatever is there is kept beside it."""
        cls.reopen(path)
        if not path.exists() or not path.stat().st_size:
            return cls(path)
        try:
            spare = _new_file(path.with_stem(f"{path.stem}-old"))
            shutil.copy2(path, spare)
        except OSError as error:
            raise _unwritable(path, error) from None
        return cls(path, spare)

    def write(self, game: Game, folder: Path | None = None) -> Path:
        """`folder` is where a slot with no path gets one, if not the user's data folder."""
        folder = folder or user_data_path("wartable", appauthor=False) / "saves"
        try:
            if self.path is None:
                folder.mkdir(parents=True, exist_ok=True)
                self.path = _new_file(folder / f"{game.setup.game}.json")
            _replace(self.path.resolve(), game.dumps())
        except OSError as error:
            raise _unwritable(self.path or folder, error) from None
        return self.path


def _new_file(wanted: Path) -> Path:
    """Create `wanted`, or else the first of `wanted-2`, `wanted-3`... that is free."""
    numbers, path = count(2), wanted
    while True:
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            path = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
        else:
            return path


def _replace(path: Path, content: str) -> None:
    """A crash at any moment leaves either the old content or the new."""
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".wartable-")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content.encode())
            file.flush()
            os.fsync(handle)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def _unwritable(path: Path, error: OSError) -> BadInput:
    return BadInput(f"Cannot save to {path}: {error.strerror}.")
