"""Reading the TOML and JSON files that people type: forces, scenarios and house rules."""

import json
import tomllib
from os import PathLike
from pathlib import Path
from typing import Any

from wartable.engine import BadInput

MOST_BYTES = 200_000


def read_document(path: str | PathLike[str]) -> dict[str, Any]:
    try:
        with Path(path).open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    return parse_document(content, str(path))


def parse_document(content: str | bytes, source: str) -> dict[str, Any]:
    """The table that a file holds. Its content, not its name, says whether it is JSON."""
    if len(content) > MOST_BYTES:
        raise BadInput(f"{source} is larger than {MOST_BYTES // 1000} kB.")
    text = content if isinstance(content, str) else _decoded(content)
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    is_json = text.lstrip().startswith("{")
    try:
        document: dict[str, Any] = json.loads(text) if is_json else tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{source} is not valid {'JSON' if is_json else 'TOML'}: {error}.") from None
    return document


def _decoded(content: bytes) -> str:
    if content.startswith((b"\xff\xfe", b"\xfe\xff")):
        return content.decode("utf-16", errors="replace")
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace")
