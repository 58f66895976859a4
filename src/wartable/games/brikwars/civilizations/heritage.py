"""What a battle remembers of an army's civilization."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

GENERIC, CUSTOM = "generic", "custom"
Color = Literal[
    "yellow", "red", "blue", "green", "white", "black", "orange", "grey", "purple", "pink"
]


class Heritage(Struct, frozen=True):
    key: str
    """That of one of the eight, or `CUSTOM`."""
    name: Annotated[str, Meta(max_length=200)]
    color: Color
    ways: tuple[str, ...]
    """The names of the Ways that the army follows."""
