"""One question to a player, and how typed words pick from its menu."""

import re
from collections import deque
from dataclasses import dataclass
from itertools import islice

from wartable.engine import BadInput, Barred, IllegalAnswer
from wartable.engine.names import find, fold, quote, series
from wartable.engine.params import Value

Words = deque[str]

_LONGEST_NAME = 8
"""In words."""


@dataclass(frozen=True)
class Entry:
    value: Value
    label: str
    hint: str = ""

    @property
    def names(self) -> set[str]:
        """A value that is a number is an internal id, and would clash with the menu's numbers."""
        named = isinstance(self.value, str) and not self.value.isdecimal()
        return {fold(self.label), fold(str(self.value) if named else self.label)}


@dataclass(frozen=True)
class Question:
    label: str
    rule: str
    entries: tuple[Entry, ...] = ()
    barred: tuple[Barred, ...] = ()
    advice: str = ""
    """What to type, if the menu does not make it plain."""

    @property
    def keys(self) -> list[str]:
        """The number of each entry. Entries that are themselves numbers keep those."""
        labels = [entry.label for entry in self.entries]
        if all(label.isdecimal() for label in labels):
            return labels
        return [str(number) for number in range(1, len(labels) + 1)]

    def pick(self, words: Words) -> Entry:
        """Take the entry that `words` begin with: by number, by name or by a name's beginning."""
        if not words:
            raise BadInput(f"Type {self._numbers()}, a name, or help.")
        if words[0] in self.keys:
            return self.entries[self.keys.index(words.popleft())]
        for size, typed in _openings(words):
            if found := [entry for entry in self.entries if typed in entry.names]:
                return _only(found, words, size)
            if size > 1 and (found := [each for each in self.entries if typed in _heads(each)]):
                return _only(found, words, size)
            for bar in self.barred:
                if typed in (fold(bar.label), fold(str([*bar.match.values()][-1]))):
                    raise IllegalAnswer(bar.rule, bar.reason)
        for size, typed in _openings(words):
            found = [each for each in self.entries if _begins(each.names, typed)]
            if found := found or [each for each in self.entries if _begins(_tails(each), typed)]:
                return _only(found, words, size)
        if words[0].isdecimal():
            raise IllegalAnswer(
                self.rule, f"{quote(words[0])} is not on offer: type {self._numbers()}."
            )
        by_label = {entry.label: entry for entry in self.entries}
        return by_label[find("choice", words.popleft(), by_label)]

    def skip_name(self, words: Words) -> None:
        """A sole entry is not asked for, but a whole answer may name it all the same."""
        for size, typed in _openings(words):
            if typed in self.entries[0].names and not typed.isdecimal():
                _drop(words, size)
                return

    def _numbers(self) -> str:
        keys = self.keys
        return series(keys, "or") if len(keys) < 5 else f"{keys[0]} to {keys[-1]}"


def _openings(words: Words) -> list[tuple[int, str]]:
    """The first few words run together, longest first, each with how many it took."""
    first = list(islice(words, _LONGEST_NAME))
    runs = ((size, fold("".join(first[:size]))) for size in range(len(first), 0, -1))
    return [(size, typed) for size, typed in runs if typed]


def _heads(entry: Entry) -> set[str]:
    """The label up to each word, so that `rotate and` is not read as `rotate`, then `and`."""
    parts = re.findall(r"\w+", entry.label)
    return {fold("".join(parts[:end])) for end in range(1, len(parts))}


def _tails(entry: Entry) -> set[str]:
    """The label from each later word on, so that `anti` finds `90° anticlockwise`."""
    parts = re.findall(r"\w+", entry.label)
    return {fold("".join(parts[start:])) for start in range(1, len(parts))}


def _begins(names: set[str], typed: str) -> bool:
    """A number must be there whole: 1 is not the beginning of 180."""
    pattern = re.escape(typed) + (r"(?!\d)" if typed.isdecimal() else "")
    return any(re.match(pattern, name) for name in names)


def _only(found: list[Entry], words: Words, size: int) -> Entry:
    typed = _drop(words, size)
    if len(found) > 1:
        raise BadInput(f"{quote(typed)} could be {series((e.label for e in found), 'or')}.")
    return found[0]


def _drop(words: Words, size: int) -> str:
    return " ".join(words.popleft() for _ in range(size))
