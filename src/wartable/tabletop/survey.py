"""The spatial facts that resolving an attack needs."""

from typing import Protocol


class Survey(Protocol):
    """Answers by piece id. Attacks, previews, odds and bots ask this and never read coordinates,
    so that a person with a tape measure can stand in for the geometry.
    """

    def gap(self, piece: str, other: str) -> float:
        """The inches between two bases."""

    def in_arc(self, piece: str, middle: float, width: float, other: str) -> bool:
        """Whether `other` is in an arc; its `middle` is degrees clockwise of the facing."""

    def in_sight(self, piece: str, other: str) -> bool: ...

    def near(self, piece: str, radius: float) -> list[str]:
        """The other pieces within `radius` of a base, in a fixed order."""
