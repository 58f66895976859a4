"""From a Scenario to a file that reads back equal."""

import re
from typing import Any

import tomli_w

from wartable.engine.pieces import plain
from wartable.titles.scenario import Scenario

_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")


def scenario_toml(scenario: Scenario) -> str:
    """Each entry of a list in `[start]` is one line, where a TOML library gives each number one."""
    document = _given(plain(scenario))
    keys = "name", "blurb", "mode", "options", "guide"
    head = {key: document[key] for key in keys if document[key]}
    seats = [{key: each for key, each in seat.items() if each} for seat in document["seat"]]
    parts = [tomli_w.dumps(head)]
    parts += [f"[start]\n{_lines(document['start'])}"] * bool(document["start"])
    parts += [f"[[seat]]\n{_lines(seat)}" for seat in seats]
    return "\n".join(parts)


def _given(value: Any) -> Any:
    """Without its nulls, which TOML lacks."""
    if isinstance(value, dict):
        return {key: _given(each) for key, each in value.items() if each is not None}
    if isinstance(value, list):
        return [_given(each) for each in value if each is not None]
    return value


def _lines(table: dict[str, Any]) -> str:
    return "".join(f"{_key(key)} = {_spread(value)}\n" for key, value in table.items())


def _spread(value: Any) -> str:
    if isinstance(value, list) and any(isinstance(each, dict) for each in value):
        return "[\n" + "".join(f"  {_inline(each)},\n" for each in value) + "]"
    return _inline(value)


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(key)} = {_inline(each)}" for key, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
        value = int(value)
    return tomli_w.dumps({"v": value}).removeprefix("v = ").removesuffix("\n")


def _key(key: str) -> str:
    return key if _BARE_KEY.fullmatch(key) else _inline(key)
