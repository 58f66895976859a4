"""A table's value, and what may take its place, in a designer's words."""

import json
from typing import Any

from msgspec import inspect

from wartable.engine.names import series


def written(value: object) -> str:
    """As TOML, on one line."""
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{key} = {written(each)}' for key, each in value.items())} }}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(written, value))}]"
    return json.dumps(value, ensure_ascii=False)


def allowed(kind: Any, usual: object) -> str:
    """`a whole number from 1 to 6`."""
    return _allowed(inspect.type_info(kind), usual)


def _allowed(kind: inspect.Type, usual: object) -> str:
    match kind:
        case inspect.Metadata():
            return _allowed(kind.type, usual)
        case inspect.BoolType():
            return "true or false"
        case inspect.IntType():
            return f"a whole number{_bounds(kind)}"
        case inspect.FloatType():
            return f"a number{_bounds(kind)}"
        case inspect.LiteralType():
            return series(map(written, kind.values), "or")
        case inspect.StrType(pattern=str()):
            return f"text in the form of {written(usual)}"
        case inspect.StrType(max_length=int(most)):
            return f"text of up to {most} characters"
        case inspect.StructType():
            return f"a table of {series(field.encode_name for field in kind.fields)}"
        case inspect.CollectionType():
            return f"a list{_length(kind)}, each {_allowed(kind.item_type, usual)}"
    return f"a value like {written(usual)}"


def _bounds(kind: inspect.IntType | inspect.FloatType) -> str:
    if kind.ge is not None and kind.le is not None:
        return f" from {kind.ge} to {kind.le}"
    ends = {"at least": kind.ge, "above": kind.gt, "at most": kind.le, "below": kind.lt}
    stated = [f"{words} {end}" for words, end in ends.items() if end is not None]
    return f" that is {series(stated)}" if stated else ""


def _length(kind: inspect.CollectionType) -> str:
    least, most = kind.min_length, kind.max_length
    if most is None:
        return f" of at least {least}" if least else ""
    return f" of {most}" if least == most else f" of {least or 'up'} to {most}"
