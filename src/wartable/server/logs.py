"""The server's log: one JSON object to a line, or plain text at a terminal."""

import json
import logging
import re
import sys
from datetime import UTC, datetime

QUIET_FOR = 60.0
"""Seconds for which a warning is not repeated. A full disk would log four a second for a game."""

_MOST_REMEMBERED = 1000
_SECRET = re.compile(r"[0-9a-f]{32,}")
"""Tokens, browser keys and seeds all look like this, and a game's id is shorter."""


def configure(level: str) -> None:
    """To standard error. Libraries log only warnings, since uvicorn's other lines hold paths."""
    handler = logging.StreamHandler()
    handler.setFormatter(Lines(as_json=not sys.stderr.isatty()))
    handler.addFilter(Unrepeated())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("wartable").setLevel(level.upper())


class Lines(logging.Formatter):
    """A record's `facts` become keys of its line."""

    def __init__(self, *, as_json: bool) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        if not self._as_json:
            return without_secrets(super().format(record))
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "source": record.name,
            "message": without_secrets(record.getMessage()),
            **getattr(record, "facts", {}),
        }
        if record.exc_info:
            line["traceback"] = without_secrets(self.formatException(record.exc_info))
        return json.dumps(line)


class Unrepeated(logging.Filter):
    def __init__(self) -> None:
        super().__init__()
        self._logged: dict[tuple[str, str], float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        said = record.getMessage(), repr(record.exc_info[1]) if record.exc_info else ""
        if record.created - self._logged.get(said, 0) < QUIET_FOR:
            return False
        if len(self._logged) >= _MOST_REMEMBERED:
            self._logged.clear()
        self._logged[said] = record.created
        return True


def without_secrets(text: str) -> str:
    return _SECRET.sub("[secret]", text)
