"""A battle whose craft stand on a real table. The players answer its spatial questions."""

from dataclasses import dataclass, field
from typing import NamedTuple, Self

from msgspec.structs import replace

from wartable.games.brikspace.craft import DIRECTIONS, Craft
from wartable.games.brikspace.turn import BrikSpace
from wartable.games.brikspace.words import inches
from wartable.tabletop import Point, within

ARC = "brikspace.table.arc"
_WAYS = {turn: name for name, turn in DIRECTIONS.items()}


class Doubt(NamedTuple):
    """Nobody has said whether `craft` is in a `place`, such as "within 2″ of Kestrel"."""

    key: str
    craft: str
    place: str
    rule: str


class _Trial:
    """What only a copy made by `trial` has, and so is never saved."""

    doubts: list[Doubt] | None = None
    assumed: bool | None = None


@dataclass(kw_only=True)
class TapedBattle(_Trial, BrikSpace):
    """What nobody has reported hinders no shot, and lies in no area.

    All craft are kept at one point, so that whatever might meet on the real table can meet here.
    """

    deployed: bool = False
    lost: dict[str, Craft] = field(default_factory=dict)
    """Ships and pods as they were when they last left play."""
    gaps: dict[str, float] = field(default_factory=dict)
    """What the tape showed, by `pair`."""
    sightings: dict[str, bool] = field(default_factory=dict)
    """What the players saw, by the key of a Doubt."""

    def forget(self) -> None:
        """Reports hold for one order, since the models may move before the next."""
        self.gaps, self.sightings = {}, {}

    def trial(self, assumed: bool | None = None) -> Self:
        """A copy that notes its doubts, or that takes every area to hold all or nothing."""
        twin = self.copy()
        twin.doubts, twin.assumed = [], assumed
        return twin

    def gap(self, piece: str, other: str) -> float:
        return self.gaps.get(pair(piece, other), 0.0)

    def is_within(self, piece: str, radius: float, other: str) -> bool:
        if piece == other:
            return True
        if self.assumed is not None:
            return self.assumed
        if (both := pair(piece, other)) in self.gaps:
            return within(self.gaps[both], radius)
        place = f"within {inches(radius)} of {self.craft[piece].name}"
        return self._seen(Doubt(f"{both} {radius:g}", other, place, "brikspace.table.distance"))

    def near(self, piece: str, radius: float) -> list[str]:
        return [each for each in self._others(piece) if self.is_within(piece, radius, each)]

    def in_arc(self, piece: str, middle: float, width: float, other: str) -> bool:
        if width >= 360:
            return True
        place = f"in the {width:g}° {_WAYS[round(middle)]} arc of {self.craft[piece].name}"
        return self._seen(Doubt(f"{piece} {middle:g} {width:g} {other}", other, place, ARC), True)

    def in_sight(self, piece: str, other: str) -> bool:
        return True

    def dead_ahead(self, piece: str, other: str) -> bool:
        return True

    def in_cone(self, piece: str, middle: float, length: float) -> list[str]:
        source, rule = self.craft[piece], "brikspace.blast.cone"
        aimed = "straight ahead" if source.kind == "torpedo" else "centred on its target"
        place = (
            f"in sight of {source.name} and in its {self.rules.blast.cone:g}° cone, "
            f"{inches(length)} long and {aimed}"
        )
        others = self._others(piece)
        return [it for it in others if self._seen(Doubt(cone(piece, it), it, place, rule))]

    @property
    def middle(self) -> Point:
        return self.table.right / 2, self.table.bottom / 2

    def put(self, craft: Craft) -> None:
        super().put(replace(craft, at=self.middle))

    def remove(self, craft: str) -> None:
        if self.craft[craft].kind != "torpedo":
            self.lost[craft] = self.craft[craft]
        super().remove(craft)

    def empty_bay(self, carrier: str, rule: str) -> None:
        self.lost |= {each.id: each for each in self.aboard(carrier)}
        super().empty_bay(carrier, rule)

    def everything(self) -> dict[str, Craft]:
        """Every craft that has a card."""
        return self.lost | self.docked | self.craft

    def _others(self, piece: str) -> list[str]:
        return [each for each in self.craft if each != piece and each not in self.exploding]

    def _seen(self, doubt: Doubt, otherwise: bool = False) -> bool:
        if self.doubts is not None and doubt.key not in self.sightings:
            self.doubts.append(doubt)
        return self.sightings.get(doubt.key, otherwise)


def pair(piece: str, other: str) -> str:
    return " ".join(sorted((piece, other)))


def cone(piece: str, other: str) -> str:
    return f"{piece} cone {other}"
