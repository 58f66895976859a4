"""Damages sound files a little, so that they get past a parser's first checks and into the rest."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from copy import deepcopy
from random import Random
from typing import Any

import tomli_w

NUMBERS = [0, 1, -1, 2, 3, 7, 99, 1000, 10**6, 2**31, 2**63, -(2**63), 10**30]
NUMBERS += [0.0, 0.5, -0.5, 1e-9, 1e-320, 1e18, 1e308, float("inf"), float("nan")]
DICE = ["0", "999", "d1", "0d6", "99d99", "99d99+999", "1d6-999", "2D6−1", "1d0", "٣d6", "1d6+"]
TEXTS = ["", " ", "\0", "a/b", "../x", "{0}%s", "<b>", "\ud800", "İ", "😀", "x" * 5000, *DICE]
OTHERS = [None, True, False, [], {}, [[]], [None], {"": {}}, [0, 0], [[0, 0], [0, 0], [0, 0]]]
_SHARDS = [b"[", b"]", b"{", b'"', b"\\", b"\n", b"=", b"\xff", b"\0", b"[" * 3000, b"9" * 5000]

Place = tuple[Any, Any]
"""A list or a dict, and an index or a key in it."""


def places(value: Any) -> Iterator[Place]:
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


class Mutator:
    def __init__(self, documents: Iterable[Any], rng: Random) -> None:
        self.documents, self._rng = list(documents), rng
        self._seen: dict[str, list[Any]] = defaultdict(list)
        for holder, key in places(self.documents):
            if isinstance(key, str):
                self._seen[key].append(holder[key])

    def document(self) -> Any:
        document = deepcopy(self._rng.choice(self.documents))
        for _ in range(self._rng.choice([1, 1, 1, 2, 4])):
            # By key first, or the thousands of coordinates would get all the attention.
            by_key = defaultdict(list)
            for holder, key in places(document):
                by_key[key if isinstance(key, str) else min(key, 2)].append((holder, key))
            if by_key:
                self._change(*self._rng.choice(self._rng.choice(list(by_key.values()))))
        return document

    def file(self, *, toml: bool = True) -> bytes:
        rng, document = self._rng, self.document()
        try:
            text = tomli_w.dumps(document) if toml and rng.random() < 0.5 else None
        except TypeError:  # TOML has no null.
            text = None
        content = (text or json.dumps(document, separators=(",", ":"))).encode(errors="replace")
        if rng.random() < 0.1:
            at = rng.randrange(len(content))
            content = content[:at] + rng.choice(_SHARDS) + content[at + rng.choice([0, 1, 10**9]) :]
        return content

    def _change(self, holder: Any, key: Any) -> None:
        rng, old = self._rng, holder[key]
        match rng.randrange(8):
            case 0:
                del holder[key]
            case 1 if isinstance(old, list):
                holder[key] = old * rng.choice([2, 30])
            case 2 | 3 if key in self._seen:
                holder[key] = deepcopy(rng.choice(self._seen[key]))
            case 4 if isinstance(holder, dict):
                other = rng.choice(list(self._seen))
                holder[other] = deepcopy(rng.choice(self._seen[other]))
            case 5:
                holder[key] = deepcopy(rng.choice(OTHERS + NUMBERS + TEXTS))
            case _:
                alike = {int: NUMBERS, float: NUMBERS, str: TEXTS}.get(type(old), OTHERS)
                holder[key] = deepcopy(rng.choice(alike))
