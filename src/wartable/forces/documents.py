"""Reading the TOML and JSON files that people type: forces, scenarios and house rules."""

import json
import math
import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Any

from wartable.engine import BadInput
from wartable.engine.names import quote
from wartable.forces.fields import MOST_FAULTS, refusal

MOST_BYTES = 200_000
_MOST_PLACE = 200
"""Characters in the path to a value, in a message."""

_JSON_OPENING = re.compile(r"\s*(\{|\[\s*[{\]])")
_FENCE = re.compile(r"\A\s*```\w*(\n.*)```\s*\Z", re.DOTALL)
"""Round a file that was copied from a chat or a web page."""
_SURROGATE = re.compile("[\ud800-\udfff]")
_TYPOGRAPHY = (
    (re.compile("[“”„‟«»]"), '"'),
    # One between two letters is an apostrophe, and belongs to the name.
    (re.compile(r"(?<!\w)[‘’‚]|[‘’‚](?!\w)"), "'"),
    (re.compile("[\u00a0\u2009\u202f\u3000]"), " "),
)


def read_bytes(path: str | PathLike[str], most: int) -> bytes:
    """A file's content, cut one byte past `most` so that the caller can tell it is too large."""
    try:
        with Path(path).open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    except ValueError:
        raise BadInput(f"{quote(path)} cannot be the name of a file.") from None


def read_document(path: str | PathLike[str]) -> dict[str, Any]:
    return parse_document(read_bytes(path, MOST_BYTES), str(path))


def document_text(content: str | bytes, source: str) -> str:
    """What the parser is given. Its lines are those of the file."""
    if len(content) > MOST_BYTES:
        raise BadInput(f"{source} is larger than {MOST_BYTES // 1000} kB.")
    text = content if isinstance(content, str) else _decoded(content, source)
    text = text.lstrip("\ufeff").rstrip("\0\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text or text.startswith("{\\rtf"):
        raise BadInput(f"{source} is not plain text. Save it as TOML or JSON from a text editor.")
    return _FENCE.sub(r"\1", text)


def is_json(text: str) -> bool:
    return bool(_JSON_OPENING.match(text))


def parse_document(content: str | bytes, source: str) -> dict[str, Any]:
    """The table that a file holds. Its content, not its name, says whether it is JSON."""
    text = document_text(content, source)
    form = "JSON" if is_json(text) else "TOML"
    try:
        document = _parsed_as_typed(text, form)
    except RecursionError:
        raise BadInput(f"{source} is nested too deeply.") from None
    except ValueError as error:
        raise BadInput(f"{source} is not valid {form}: {error}.{_line_at(error, text)}") from None
    if not isinstance(document, dict):
        raise BadInput(f"{source} holds a list. It should hold one object, in braces.")
    if faults := list(islice(_unusable(document), MOST_FAULTS)):
        raise refusal(source, faults)
    return document


def _decoded(content: bytes, source: str) -> str:
    encoding = json.detect_encoding(content)
    try:
        return content.decode(encoding)
    except UnicodeDecodeError:
        if encoding == "utf-8":
            # What Windows editors call ANSI.
            with suppress(UnicodeDecodeError):
                return content.decode("cp1252")
    raise BadInput(f"{source} is not text in a known encoding. Save it as UTF-8.")


def _parsed_as_typed(text: str, form: str) -> object:
    """A word processor's quotes and spaces are straightened only if the file fails with them."""
    with suppress(ValueError):
        return _parsed(text, form)
    for typographic, straight in _TYPOGRAPHY:
        text = typographic.sub(straight, text)
    return _parsed(text, form)


def _parsed(text: str, form: str) -> object:
    if form == "TOML":
        return tomllib.loads(text)
    return json.loads(text, object_pairs_hook=_table)


def _unusable(document: dict[str, Any]) -> Iterator[str]:
    """A sentence for each NaN, infinity or half of a character, all of which JSON lets through.

    No recursion, as a file may be nested very deep.
    """
    waiting: list[tuple[str, object]] = [("", document)]
    while waiting:
        place, value = waiting.pop()
        place = place[-_MOST_PLACE:]
        if isinstance(value, dict):
            keys = ((key if key.isprintable() else quote(key), each) for key, each in value.items())
            waiting += reversed([(f"{place}, {key}", each) for key, each in keys])
            waiting += [(place, key) for key in value if _SURROGATE.search(key)]
        elif isinstance(value, list):
            waiting += reversed([(f"{place} {n}", each) for n, each in enumerate(value, 1)])
        elif isinstance(value, float) and not math.isfinite(value):
            yield f"{place.removeprefix(', ')}: {value} is not a finite number."
        elif isinstance(value, str) and (half := _SURROGATE.search(value)):
            cause = f"is not valid text. It has U+{ord(half[0]):04X}, which is half of a character"
            yield f"{place.removeprefix(', ') or 'A key'}: {quote(value)} {cause}."


def _table(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise ValueError(f"the key {quote(key)} is given twice")
        table[key] = value
    return table


def _line_at(error: ValueError, text: str) -> str:
    """The line that a parser's message points at, as a sentence."""
    place = re.search(r"line (\d+),? column \d+", str(error))
    lines = text.split("\n")[int(place[1]) - 1 :] if place else []
    return f" That line reads {quote(lines[0].strip())}." if lines and lines[0].strip() else ""
