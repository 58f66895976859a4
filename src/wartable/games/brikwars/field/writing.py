"""From a Start to the `[start]` that reads back equal."""

from typing import Any

from msgspec.structs import asdict

from wartable.engine.pieces import plain
from wartable.games.brikwars.field.layout import Bystander, Loose, Start, object_kinds


def start_data(start: Start) -> dict[str, Any]:
    """Defaults are left out."""
    data: dict[str, Any] = plain(start)
    if start.objects:
        data["objects"] = plain([_object(each) for each in start.objects])
    if start.civilians:
        data["civilians"] = [bystander_data(each) for each in start.civilians]
    return data


def bystander_data(person: Bystander) -> Any:
    """A Normal Person is only a point."""
    return plain(person.at if person == Bystander(person.at) else person)


def _object(loose: Loose) -> dict[str, Any]:
    usual = asdict(object_kinds()[loose.kind])
    changes = {key: value for key, value in asdict(loose).items() if value != usual[key]}
    return {"kind": loose.kind, "at": loose.at} | changes
