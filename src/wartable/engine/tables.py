"""A game's numbers and options: the shipped TOML, with overrides laid on top.

Each value has the id of the rule that states it, plus a dotted subkey if the rule has several.
So `[cosmoforce.time] minutes = 10` is `cosmoforce.time.minutes` to a user, and
`rules.time.minutes` to the code.
"""

from collections.abc import Iterator, Mapping
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, Generic, TypeVar, get_args

import msgspec
import msgspec.inspect
from msgspec import Struct

from wartable.engine.errors import BadInput
from wartable.engine.names import find, fold, quote, series

R = TypeVar("R", bound=Struct)


class Table(Struct, frozen=True, rename="kebab", forbid_unknown_fields=True):
    """The base of a game's rules and of each table in them.

    Bound every number with `msgspec.Meta`, and give each option a `title` there. A table's
    `__post_init__` may raise ValueError for values that do not go together. Declare the outermost
    table with `eq=False`: equal rules are one object, so caches can key on it at no cost.
    """


class Tables(Generic[R]):
    def __init__(self, game: str, kind: type[R], *paths: Path) -> None:
        """Several files may share a table, but not a value."""
        self._game = game
        self._kind = kind
        self._paths = paths
        self._build = lru_cache(maxsize=256)(self._build_from_json)

    @cached_property
    def types(self) -> dict[str, Any]:
        """The type of each value, by id."""
        return {key: kind for key, kind, _ in self._leaves}

    @cached_property
    def defaults(self) -> dict[str, Any]:
        """The shipped value of each id, as JSON data."""
        return {key: value for key, _, value in self._leaves}

    def merge(self, *layers: Mapping[str, Any] | None) -> dict[str, Any]:
        """Every value by id, with later layers winning. A layer's keys are dotted or nested."""
        values = dict(self.defaults)
        for layer in layers:
            for key, value in dotted(layer or {}):
                known = key if key in values else find(f"{self._game} option", key, values)
                values[known] = typed_value(known, value, self.types[known])
        return values

    def resolve(self, values: Mapping[str, Any] | None = None) -> R:
        """The immutable rules for these values; any that are missing take their default."""
        return self._build(msgspec.json.encode(values or {}))

    def altered(self, rules: R, values: Mapping[str, Any]) -> R:
        """These rules with some values changed, as for an inner battlefield. Cache the result."""
        return self.resolve(self.merge({self._game: msgspec.to_builtins(rules)}, values))

    def _build_from_json(self, overrides: bytes) -> R:
        tree: dict[str, Any] = {}
        for key, value in self.merge(msgspec.json.decode(overrides)).items():
            _, *parents, leaf = key.split(".")
            branch = tree
            for parent in parents:
                branch = branch.setdefault(parent, {})
            branch[leaf] = value
        try:
            return msgspec.convert(tree, self._kind)
        except msgspec.ValidationError as error:
            raise BadInput(f"These options do not go together: {error}") from None

    @cached_property
    def _leaves(self) -> list[tuple[str, Any, Any]]:
        shipped: dict[str, Any] = {}
        for path in self._paths:
            _graft(shipped, msgspec.toml.decode(path.read_bytes())[self._game])
        return list(_leaves(self._game, self._kind, shipped))


def typed_value(name: str, value: object, kind: Any) -> Any:
    """A value as a person typed it (`"10"`, `"Rounds"`, `"1,1,2"`), as JSON data of type `kind`."""
    described = _described(kind)
    try:
        typed = msgspec.convert(_tidied(value, described), kind, strict=False)
    except msgspec.ValidationError as error:
        raise BadInput(f"{name} cannot be {quote(value)}: {_wanted(described, error)}.") from None
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from None
    return list(typed) if isinstance(typed, tuple) else typed


@cache
def _described(kind: Any) -> msgspec.inspect.Type:
    return _bare(msgspec.inspect.type_info(kind))


def _bare(described: msgspec.inspect.Type) -> msgspec.inspect.Type:
    return described.type if isinstance(described, msgspec.inspect.Metadata) else described


def _tidied(value: object, described: msgspec.inspect.Type) -> object:
    if isinstance(described, msgspec.inspect.VarTupleType):
        if isinstance(value, str):
            listed = "" if fold(value) in ("off", "none") else value.strip("[] ")
            value = [part.strip("\"' ") for part in listed.split(",") if part.strip()]
        if isinstance(value, list | tuple):
            return [_tidied(item, _bare(described.item_type)) for item in value]
    if not isinstance(value, str):
        return value
    if isinstance(described, msgspec.inspect.LiteralType):
        return find("choice", value, map(str, described.values))
    if isinstance(described, msgspec.inspect.BoolType):
        return {"on": True, "yes": True, "off": False, "no": False}.get(fold(value), value)
    if _is_number(described):  # As the books print them: +2, -5, 6".
        return value.strip().removeprefix("+").rstrip('"″').replace("−", "-")
    return value.strip()


def _is_number(described: msgspec.inspect.Type) -> bool:
    if isinstance(described, msgspec.inspect.UnionType):
        return any(_is_number(_bare(each)) for each in described.types)
    return isinstance(described, msgspec.inspect.IntType | msgspec.inspect.FloatType)


def _wanted(described: msgspec.inspect.Type, error: Exception) -> str:
    if isinstance(described, msgspec.inspect.IntType) and None not in (described.ge, described.le):
        return f"give a whole number from {described.ge} to {described.le}"
    if isinstance(described, msgspec.inspect.LiteralType):
        return f"give {series(described.values, 'or')}"
    return str(error)


def _graft(tree: dict[str, Any], more: dict[str, Any]) -> None:
    for key, value in more.items():
        if key in tree:
            _graft(tree[key], value)
        else:
            tree[key] = value


def _leaves(key: str, kind: Any, shipped: Any) -> Iterator[tuple[str, Any, Any]]:
    if not isinstance(shipped, dict):
        yield key, kind, shipped
    elif isinstance(kind, type) and issubclass(kind, Struct):
        for field in msgspec.structs.fields(kind):
            name = field.encode_name
            yield from _leaves(f"{key}.{name}", field.type, shipped.get(name, field.default))
    else:
        for name, row in shipped.items():
            yield from _leaves(f"{key}.{name}", get_args(kind)[1], row)


def dotted(layer: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Each value of nested tables, under its whole key."""
    for key, value in layer.items():
        if isinstance(value, Mapping) and prefix.count(".") < 8:
            yield from dotted(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value
