"""A game's keys for odds, described for a form."""

from typing import Any, Literal

import msgspec
from msgspec import Struct, inspect

from wartable.titles.odds import OddsQuery


class OddsKey(Struct):
    """Every value travels as the text that would follow `KEY=` in the terminal."""

    key: str
    label: str
    help: str
    kind: Literal["number", "distance", "text", "choice", "list", "flag"]
    """`text` may be one of its choices or something typed; a `list` is of choices."""
    required: bool
    default: str
    group: str
    """Empty for the keys that are always shown."""
    choices: dict[str, list[str]]
    """Under their headings."""
    low: float | None = None
    high: float | None = None


class OddsForm(Struct):
    keys: list[OddsKey]
    example: dict[str, str]
    """An attack to start from. Its first key is the one usually compared."""


def form_of(query: type[OddsQuery], rules: Any) -> OddsForm:
    names = query.names(rules)
    group_of = {key: group for group, keys in query.groups.items() for key in keys}
    keys = []
    for field in msgspec.structs.fields(query):
        key, described = field.encode_name, inspect.type_info(field.type)
        words = getattr(described, "extra_json_schema", None) or {}
        each = OddsKey(
            key,
            words.get("title") or key.replace("-", " ").capitalize(),
            words.get("description", ""),
            "text",
            field.required,
            "" if field.required else _typed(field.default),
            group_of.get(key, ""),
            {heading: list(listed) for heading, listed in names.get(key, {}).items()},
        )
        _classify(each, _bare(described))
        each.kind = "distance" if key in query.distances else each.kind
        keys.append(each)
    order = ["", *query.groups]
    return OddsForm(sorted(keys, key=lambda each: order.index(each.group)), dict(query.example))


def _classify(key: OddsKey, described: inspect.Type) -> None:
    match described:
        case inspect.BoolType():
            key.kind = "flag"
        case inspect.LiteralType(values):
            key.kind, key.choices = "choice", {"": [str(each) for each in values]}
        case inspect.StrType() if key.choices:
            key.kind = "choice"
        case inspect.VarTupleType():
            key.kind = "list"
        case inspect.IntType():
            key.kind, key.low, key.high = "number", described.ge, described.le
        case inspect.UnionType(types=(kind, inspect.NoneType())):
            _classify(key, _bare(kind))


def _bare(described: inspect.Type) -> inspect.Type:
    return described.type if isinstance(described, inspect.Metadata) else described


def _typed(default: object) -> str:
    if isinstance(default, bool):
        return "yes" if default else "no"
    if isinstance(default, tuple):
        return ",".join(default)
    return "" if default is None else str(default)
