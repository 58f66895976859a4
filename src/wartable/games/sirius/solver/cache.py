"""Solved tables on disk: one file for each set of rules, holding the planes and their CRC-32."""

import logging
import os
import shutil
import tempfile
import threading
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from wartable.engine import BadInput
from wartable.games.sirius.solver.layers import solve
from wartable.games.sirius.solver.table import Solution, bytes_of, shape_of, vet
from wartable.games.sirius.tables import Rules

logger = logging.getLogger(__name__)

EDITION = 1
"""Raise it when a rule's code or the table's layout changes, so that older files go unused."""
MOST_TABLES = 4
"""Beyond this many, the files that were opened longest ago are deleted."""

_CHECKSUM_BYTES = 4
_ABANDONED_AFTER = 600.0
"""Seconds after which a half-written file cannot be another process's work in hand."""

_open: dict[Path, Solution] = {}
_solving = threading.Lock()


def path_for(rules: Rules) -> Path:
    """The starting Power is not in the key: one table has every start."""
    of_play = msgspec.to_builtins(rules) | {"setup": None, "edition": EDITION}
    key = sha256(msgspec.json.encode(of_play, order="sorted")).hexdigest()[:16]
    folder = os.environ.get("WARTABLE_CACHE") or user_cache_path("wartable", appauthor=False)
    return Path(folder, f"sirius-{key}.table")


def is_open(rules: Rules) -> bool:
    """`table_for` would return at once."""
    return path_for(rules) in _open


def is_kept(rules: Rules) -> bool:
    """`table_for` would have nothing to solve."""
    return is_open(rules) or _mapped(path_for(rules), rules) is not None


def table_for(rules: Rules, progress: Callable[[float], None] = lambda share: None) -> Solution:
    """The table for these rules. If no sound one is on disk it is solved, and `progress` told."""
    vet(rules)
    path = path_for(rules)
    if table := _open.get(path):
        return table
    if (planes := _mapped(path, rules)) is None:
        with _solving:
            if (planes := _mapped(path, rules)) is None:
                planes = _solved(path, rules, progress)
    table = _open[path] = Solution(rules, planes)
    for oldest in list(_open)[:-MOST_TABLES]:
        _open.pop(oldest, None)
    return table


def _mapped(path: Path, rules: Rules) -> NDArray[np.float32] | None:
    try:
        content = np.asarray(np.memmap(path, np.uint8, "r"))
    except (OSError, ValueError):  # An empty file cannot be mapped.
        return None
    body, checksum = content[:-_CHECKSUM_BYTES], content[-_CHECKSUM_BYTES:]
    if len(body) != bytes_of(rules) or _checksum(path, body.data) != checksum.tobytes():
        return None
    with suppress(OSError):
        os.utime(path)
    return body.view(np.float32).reshape(shape_of(rules))


def _solved(path: Path, rules: Rules, progress: Callable[[float], None]) -> NDArray[np.float32]:
    if os.path.lexists(path):
        logger.warning("The table %s is damaged, so it is being solved again.", path)
    try:
        _make_room(path, bytes_of(rules))
        progress(0.0)
        planes = solve(rules, progress)
        _write(path, planes.data.cast("B"))
    except OSError as error:
        raise BadInput(
            f"The solved table cannot be kept in {path.parent}: {error.strerror or error}. "
            "Set WARTABLE_CACHE to another folder."
        ) from None
    mapped = _mapped(path, rules)
    return planes if mapped is None else mapped


def _make_room(path: Path, size: int) -> None:
    """Tidy the folder, and fail now instead of after the work if it cannot take the file."""
    folder = path.parent
    folder.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=folder).close()
    with suppress(OSError):  # Another process may be tidying too.
        for part in folder.glob("sirius-*.part"):
            if time.time() - part.stat().st_mtime > _ABANDONED_AFTER:
                part.unlink()
        others = set(folder.glob("sirius-*.table")) - {path}
        for old in sorted(others, key=os.path.getmtime, reverse=True)[MOST_TABLES - 1 :]:
            old.unlink()
    if shutil.disk_usage(folder).free < size:
        raise OSError(f"it needs {size / 1e6:.0f} MB of free space")


def _write(path: Path, body: memoryview) -> None:
    handle, part = tempfile.mkstemp(".part", f"{path.stem}-", path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(body)
            file.write(_checksum(path, body))
        Path(part).replace(path)
    finally:
        Path(part).unlink(missing_ok=True)


def _checksum(path: Path, body: memoryview) -> bytes:
    """It covers the name too, so a table for other rules cannot pass for this one."""
    return zlib.crc32(body, zlib.crc32(path.name.encode())).to_bytes(_CHECKSUM_BYTES)
