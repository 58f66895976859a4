"""Which line of a file sets which key. Neither parser says."""

import re
from collections import defaultdict
from collections.abc import Iterator

from wartable.engine.names import fold
from wartable.forces.documents import is_json

_TOML_KEY = re.compile(r"\s*(?:\[+(?P<table>[^\[\],#=]+)\]|(?P<key>[^\[{#=]+)=)")
_JSON_TOKEN = re.compile(r'(?P<text>"(?:[^"\\]|\\.)*")(?P<colon>\s*:)?|[{}\n]')
_MOST_KEY = 200


class Lines:
    def __init__(self, text: str) -> None:
        """The text is known to parse."""
        self._of: dict[str, list[int]] = defaultdict(list)
        for key, line in _json_keys(text) if is_json(text) else _toml_keys(text):
            self._of[fold(key[:_MOST_KEY])].append(line)

    def take(self, key: str) -> int | None:
        """The next line that has this dotted key, or else the one with the table that holds it."""
        folded = fold(key[:_MOST_KEY])
        while folded and folded not in self._of:
            folded = folded.rpartition(".")[0]
        lines = self._of.get(folded)
        return (lines.pop(0) if len(lines) > 1 else lines[0]) if lines else None


def _toml_keys(text: str) -> Iterator[tuple[str, int]]:
    table = ""
    for number, line in enumerate(text.split("\n"), 1):
        if found := _TOML_KEY.match(line.strip()):
            if found["table"]:
                table = f"{found['table'][:_MOST_KEY]}."
            yield found["table"] or table + found["key"], number


def _json_keys(text: str) -> Iterator[tuple[str, int]]:
    prefixes, key, line = [""], "", 1
    for token in _JSON_TOKEN.finditer(text):
        if token["colon"]:
            key = (prefixes[-1] + token["text"])[:_MOST_KEY]
            yield key, line
        elif token[0] == "{":
            prefixes.append(key and f"{key}.")
        elif token[0] == "}" and len(prefixes) > 1:
            prefixes.pop()
        line += token[0].count("\n")
