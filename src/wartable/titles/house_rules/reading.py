"""From a house-rules file to values by id, or to one refusal that lists all that is wrong."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from msgspec import to_builtins

from wartable.engine import BadInput
from wartable.engine.names import find, fold, quote, series
from wartable.engine.tables import dotted, typed_value
from wartable.forces.documents import document_text, parse_document
from wartable.forces.fields import MOST_FAULTS, refusal
from wartable.titles.house_rules.lines import Lines
from wartable.titles.house_rules.wording import allowed, written
from wartable.titles.title import Title

_OTHER_FILES = {"unit": "a force", "seat": "a scenario", "moves": "a saved game"}
"""By a key that gives each away."""
_MOST_NAMED = 6
_ROUND_THE_CAUSE = re.compile(r"^These options do not go together: |\.?( - at `.*`)?$")


def parse_house_rules(
    title: Title,
    content: str | bytes,
    source: str,
    games: Iterable[Title] = (),
    *,
    alone: bool = False,
    warn: Callable[[str], object] | None = None,
) -> dict[str, Any]:
    """The values that the file sets. `games` are those that it might be meant for instead.

    It is not refused for a value that is given twice, since the later wins. Nor is it for values
    that clash, which a scenario or an option may yet mend, unless it must hold together `alone`.
    `warn` is told of both.
    """
    document = parse_document(content, source)
    reader = _Reader(title, Lines(document_text(content, source)), games)
    reader.read(document)
    found = sorted([*reader.faults, *reader.clashes, *reader.repeats], key=lambda each: each[0])
    messages = [message for _, message in found[:MOST_FAULTS]]
    if reader.faults or (alone and reader.clashes):
        raise refusal(source, messages)
    if warn and messages:
        warn(str(refusal(source, messages)))
    return reader.values


class _Reader:
    def __init__(self, title: Title, lines: Lines, games: Iterable[Title]) -> None:
        self.values: dict[str, Any] = {}
        self.faults: list[tuple[int, str]] = []
        """Each after its line, as are the clashes and the repeats."""
        self.clashes: list[tuple[int, str]] = []
        self.repeats: list[tuple[int, str]] = []
        self._title, self._tables, self._lines = title, title.tables, lines
        self._games = {fold(name): it for it in (*games, title) for name in (it.id, it.name)}
        self._line_of: dict[str, int | None] = {}

    def read(self, document: Mapping[str, Any]) -> None:
        if mistaken := self._mistaken_for(document):
            self.faults.append(_placed(mistaken))
            return
        for key, value in dotted(document):
            line = self._lines.take(key)
            try:
                self._set(key, value, line)
            except BadInput as error:
                self.faults.append(_placed(str(error), line))
            if len(self.faults) == MOST_FAULTS:
                return
        self._find_clashes()

    def _mistaken_for(self, document: Mapping[str, Any]) -> str | None:
        """Why the whole file is the wrong one."""
        for key, kind in _OTHER_FILES.items():
            if key in document and not isinstance(document[key], int | float):
                unknown = f"There is no {self._title.id} option {key!r}."
                return f"{unknown} This looks like {kind}, not like house rules."
        games = {self._game_of(str(it) if key == "game" else key) for key, it in document.items()}
        others = sorted(game.name for game in games if game)
        if others and self._title not in games:
            return f"These house rules are for {series(others)}, not for {self._title.name}."
        return None

    def _game_of(self, key: str) -> Title | None:
        return self._games.get(fold(key.partition(".")[0][:100]))

    def _set(self, key: str, value: object, line: int | None) -> None:
        game = self._game_of(str(value) if key == "game" else key)
        if game and game is not self._title:
            raise BadInput(f"{quote(key)} is for {game.name}, not for {self._title.name}.")
        if game and key == "game":
            return
        id = self._id(key)
        if id in self._line_of:
            first = f", here and on line {self._line_of[id]}" * (self._line_of[id] != line)
            self.repeats.append(_placed(f"{id} is given twice{first}. The later wins.", line))
        self._line_of[id] = line
        self.values[id] = self._value(id, value)

    def _id(self, key: str) -> str:
        known, game = self._tables.defaults, self._title.id
        if key in known:
            return key
        unknown = f"There is no {game} option {quote(key)}."
        if inside := [id for id in known if id.startswith(f"{key}.")]:
            more = ["others"] * (len(inside) > _MOST_NAMED)
            held = series([*inside[:_MOST_NAMED], *more])
            raise BadInput(f"{unknown} It is a table, which holds {held}.")
        if len(endings := [id for id in known if id.endswith(f".{key}")]) == 1:
            raise BadInput(f"{unknown} Did you mean {endings[0]!r}?")
        try:
            return find(f"{game} option", key, known)
        except BadInput as error:
            lists = f" `wartable rules {game} --template` lists them all."
            raise BadInput(str(error) + lists * (str(error) == unknown)) from None

    def _value(self, id: str, value: object) -> Any:
        kind, usual = self._tables.types[id], self._tables.defaults[id]
        try:
            return to_builtins(typed_value(id, value, kind))
        except BadInput as error:
            # A misspelt choice has its suggestion, and a bad row says which it is.
            if "Did you mean" in str(error) or _has_rows(usual):
                raise
            wanted = f"give {allowed(kind, usual)}. It is usually {written(usual)}"
            raise BadInput(f"{id} cannot be {quote(value)}: {wanted}.") from None

    def _find_clashes(self) -> None:
        """Values that are each within their limits, and that the tables refuse all the same."""
        defaults = self._tables.defaults
        left = [id for id, value in self.values.items() if value != defaults[id]]
        while len(self.clashes) < MOST_FAULTS and (clash := self._clash(left)):
            blamed = self._least_that_clash(left, clash)
            left = [id for id in left if id not in blamed]
            given = series(f"{id} = {written(self.values[id])}" for id in blamed)
            usual = series(written(defaults[id]) for id in blamed)
            verdict, back = ("do not go together", "them") if blamed[1:] else ("will not do", "it")
            cause = _ROUND_THE_CAUSE.sub("", clash)
            message = f"{given} {verdict}: {cause}. Change that, or put {back} back to {usual}."
            self.clashes.append(_placed(message, *(self._line_of[id] for id in blamed)))

    def _clash(self, ids: Iterable[str]) -> str | None:
        try:
            self._tables.resolve({id: self.values[id] for id in ids})
        except BadInput as error:
            return str(error)
        return None

    def _least_that_clash(self, ids: list[str], clash: str) -> list[str]:
        """Drops ever smaller runs of ids for as long as the refusal stays the same."""
        size = len(ids)
        while size > 1:
            size, start = -(-size // 2), 0
            while start < len(ids):
                fewer = ids[:start] + ids[start + size :]
                if self._clash(fewer) == clash:
                    ids = fewer
                else:
                    start += size
        return ids


def _placed(message: str, *lines: int | None) -> tuple[int, str]:
    known = sorted({line for line in lines if line})
    place = f" ({'lines' if known[1:] else 'line'} {series(known)})" if known else ""
    return known[0] if known else 0, message + place


def _has_rows(value: object) -> bool:
    return isinstance(value, list) and any(isinstance(each, dict) for each in value)
