"""A battlefield as a flat map from paths to values, so that a move can store only what changed."""

import sys
from collections.abc import Mapping
from math import inf
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from wartable.engine.battlefield import Battlefield
from wartable.engine.errors import BadInput

Pieces = dict[str, Any]
"""`{"round": 3, "ships/0": ...}`. Ids must not contain a slash."""

B = TypeVar("B", bound=Battlefield[Any])


def _number(text: str) -> float:
    """A rule may leave 90 where a loaded game has 90.0, and both must be saved alike."""
    number = float(text)
    return int(number) if text.endswith(".0") else number


_STORED = msgspec.json.Decoder(float_hook=_number)


class Changes(Struct, frozen=True, omit_defaults=True):
    put: dict[str, Any] = {}
    removed: tuple[str, ...] = ()

    @classmethod
    def between(cls, before: Pieces, after: Pieces) -> "Changes":
        """What turns one into the other, with the pieces of each dict in the same order."""
        moved = _out_of_order(before, after)
        put = {
            path: _STORED.decode(msgspec.json.encode(value))
            for path, value in after.items()
            if path not in before
            or (before[path] is not value and before[path] != value)
            or path in moved
        }
        return cls(put, tuple(path for path in before if path not in after or path in moved))

    def packed(self) -> "Changes":
        """With each piece as its JSON, which `nest` reads. It saves alike, in far less memory."""
        put = {
            sys.intern(path): msgspec.Raw(msgspec.json.encode(value).decode())
            if value and isinstance(value, dict | list)
            else value
            for path, value in self.put.items()
        }
        return Changes(put, self.removed)

    def apply_to(self, pieces: Pieces) -> None:
        for path in self.removed:
            pieces.pop(path, None)
        pieces.update(self.put)


def _out_of_order(before: Pieces, after: Pieces) -> set[str]:
    """The pieces that must be taken out and put back, since what is put lands last in its dict."""
    if list(before) == list(after):
        return set()
    places = {path: place for place, path in enumerate(before)}
    reached: dict[str, float] = {}
    moved = set()
    for path in after:
        parent = path.rpartition("/")[0]
        place = places.get(path, inf)
        if parent and place < reached.get(parent, 0):
            moved.add(path)
            place = inf
        reached[parent] = place
    return moved


def plain(value: object) -> Any:
    """`value` as it would come back from JSON: only dicts, lists, strings and numbers."""
    return msgspec.json.decode(msgspec.json.encode(value))


def flatten(field: Battlefield[Any], prefix: str = "") -> Pieces:
    pieces: Pieces = {}
    for name in field.__dataclass_fields__:
        value = getattr(field, name)
        if type(value) is not dict:
            pieces[prefix + name] = value
        elif not value:
            pieces[prefix + name] = {}
        else:
            for key, piece in value.items():
                path = f"{prefix}{name}/{key}"
                if isinstance(piece, Battlefield):
                    pieces |= flatten(piece, path + "/")
                else:
                    pieces[path] = piece
    return pieces


def nest(pieces: Mapping[str, Any]) -> dict[str, Any]:
    tree: dict[str, Any] = {}
    for path, value in pieces.items():
        *parents, leaf = path.split("/")
        branch = tree
        for parent in parents:
            branch = branch.setdefault(parent, {})
        branch[leaf] = msgspec.json.decode(value) if type(value) is msgspec.Raw else value
    return tree


def restore(kind: type[B], pieces: Pieces, rules: object) -> B:
    """The battlefield whose stored pieces these are."""
    try:
        field: B = msgspec.convert(nest(pieces), kind, str_keys=True)
    except (msgspec.ValidationError, TypeError, AttributeError) as error:
        raise BadInput(f"The record is damaged: its pieces cannot be read ({error}).") from None
    field.rules = rules
    return field
