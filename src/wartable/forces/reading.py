"""From a force file to a Force."""

from os import PathLike
from typing import Any

import msgspec

from wartable.engine import BadInput
from wartable.forces.documents import parse_document, read_document
from wartable.forces.force import Force


def read_force(path: str | PathLike[str]) -> Force:
    return force_from_data(read_document(path), str(path))


def parse_force(content: str | bytes, source: str = "The force") -> Force:
    return force_from_data(parse_document(content, source), source)


def force_from_data(data: Any, source: str = "The force") -> Force:
    data = msgspec.json.decode(msgspec.json.encode(data))
    for unit in data.get("unit", ()):
        unit["gear"] = [{"name": g} if isinstance(g, str) else g for g in unit.get("gear", ())]
    try:
        return msgspec.convert(data, Force, strict=False)
    except msgspec.ValidationError as error:
        raise BadInput(f"{source}: {error}.") from None
