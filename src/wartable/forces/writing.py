"""From a Force to a file that reads back equal."""

from typing import Any

import tomli_w

from wartable.engine.pieces import plain
from wartable.forces.force import Force


def force_toml(force: Force) -> str:
    """Defaults are left out, and gear that has only a name is written as that name."""
    document = plain(force)
    _shorten_gear(document.get("unit", []))
    return tomli_w.dumps(document, indent=2)


def _shorten_gear(units: list[dict[str, Any]]) -> None:
    for unit in units:
        if "gear" in unit:
            unit["gear"] = [gear["name"] if len(gear) == 1 else gear for gear in unit["gear"]]
        _shorten_gear(unit.get("carries", []))
