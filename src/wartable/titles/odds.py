"""What a game provides for its odds: one attack asked for by keys, and a force against a force."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Self

import msgspec
from msgspec import Struct

from wartable.engine import BadInput
from wartable.engine.names import find, quote, series
from wartable.engine.tables import typed_value
from wartable.forces import Force
from wartable.tabletop.reading import EXAMPLES, read_length


class Spread(Struct, frozen=True):
    """Outcomes of which exactly one happens, each with its chance."""

    label: str
    chances: dict[str, float]

    @classmethod
    def counting(cls, label: str, chances: Iterable[float]) -> Self:
        """From the chances of 0, 1, 2 and so on."""
        return cls(label, {str(number): chance for number, chance in enumerate(chances)})


class Odds(Struct, frozen=True):
    figures: dict[str, float]
    """`hit` and `mean_damage`, then whatever else the game can say. Only `mean_…` is no chance."""
    damage: tuple[float, ...]
    """The chance of 0, 1, 2... damage. An endless tail is left off."""
    spreads: tuple[Spread, ...] = ()
    """What to chart, if not just `damage`."""
    notes: tuple[str, ...] = ()
    """What the figures count and leave out."""
    charted: tuple[str, ...] = ()
    """The figures that a spread shows, and so need no line of their own."""


class Matchups(NamedTuple):
    """Each attack of one force against each target in another. No cell is worked out yet."""

    attacks: Sequence[tuple[str, str]]
    """The attacker and its weapon."""
    targets: Sequence[str]
    figures: Callable[[int, int], dict[str, float]]
    """Of an attack and a target, by their places. BadInput if there can be no such attack."""
    note: str
    """What every cell supposes."""


class OddsQuery(Struct, frozen=True, rename="kebab"):
    """A game's subclass has a field for each key, with a `description` in its `msgspec.Meta`.

    A `title` there is its label on the page. The class variables name keys as they are typed.
    """

    example: ClassVar[Mapping[str, str]] = {}
    """The attack that the page opens with. Its first key is the one usually compared."""
    distances: ClassVar[tuple[str, ...]] = ()
    """The keys that may be typed as from a tape measure."""
    groups: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """The keys that the page folds away, under their headings."""

    def odds(self, rules: Any) -> Odds:
        raise NotImplementedError

    @classmethod
    def names(cls, rules: Any) -> Mapping[str, Mapping[str, Iterable[str]]]:
        """For each key that takes a name, those to offer, under their headings."""
        return {}

    @classmethod
    def matchups(cls, rules: Any, forces: Sequence[Force]) -> Matchups:
        """`forces` are the attackers' and the targets', or none in a game without forces."""
        raise BadInput("This game has no table of odds.")

    @classmethod
    def parse(cls, pairs: Mapping[str, Any]) -> Self:
        fields = {field.encode_name: field for field in msgspec.structs.fields(cls)}
        values = {}
        for typed, value in pairs.items():
            key = find("key", typed, fields)
            given = _inches(key, value) if key in cls.distances else value
            values[key] = typed_value(key, given, fields[key].type)
        if missing := [key for key in fields if fields[key].required and key not in values]:
            raise BadInput(f"Give {series(f'{key}=…' for key in missing)}.")
        return msgspec.convert(values, cls)


def _inches(key: str, value: object) -> object:
    if not isinstance(value, str):
        return value
    length = read_length(value)
    if length is None:
        raise BadInput(f"{key} cannot be {quote(value)}: type a distance, such as {EXAMPLES}.")
    if length < 0:
        raise BadInput(f"{key} cannot be {quote(value)}: a distance cannot be negative.")
    return length
