"""Exact odds for one attack, asked for with `KEY=VALUE` pairs."""

from collections.abc import Mapping
from typing import Any, Self

import msgspec
from msgspec import Struct

from wartable.engine import BadInput
from wartable.engine.names import find, series
from wartable.engine.tables import typed_value


class Odds(Struct, frozen=True):
    figures: dict[str, float]
    """`hit` and `mean_damage`, then whatever else the game can say."""
    damage: tuple[float, ...]
    """The chance of 0, 1, 2... damage. An endless tail is left off."""


class OddsQuery(Struct, frozen=True, rename="kebab"):
    """A game's subclass has a field for each key, with a `description` in its `msgspec.Meta`."""

    def odds(self, rules: Any) -> Odds:
        raise NotImplementedError

    @classmethod
    def parse(cls, pairs: Mapping[str, Any]) -> Self:
        fields = {field.encode_name: field for field in msgspec.structs.fields(cls)}
        values = {}
        for typed, value in pairs.items():
            key = find("key", typed, fields)
            values[key] = typed_value(key, value, fields[key].type)
        if missing := [key for key in fields if fields[key].required and key not in values]:
            raise BadInput(f"Give {series(f'{key}=…' for key in missing)}.")
        return msgspec.convert(values, cls)
