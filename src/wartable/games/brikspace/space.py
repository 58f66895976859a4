"""The table and what stands on it: the only source of spatial facts for attacks."""

from dataclasses import dataclass, field

from wartable.engine import Battlefield
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.tables import Rules
from wartable.tabletop import (
    Circle,
    Obstacle,
    Rectangle,
    bearing,
    gap,
    in_arc,
    ray_meets,
    turn,
    within,
)


@dataclass(kw_only=True)
class Space(Battlefield[Rules]):
    """A `tabletop.Survey`, with a few more questions that BrikSpace asks."""

    table: Rectangle
    obstacles: tuple[Obstacle, ...] = ()
    craft: dict[str, Craft] = field(default_factory=dict)
    """Everything on the table, wrecks included."""
    wrecks: tuple[str, ...] = ()
    """Oldest first."""

    def gap(self, piece: str, other: str) -> float:
        """`brikspace.table.distance`."""
        a, b = self.craft[piece], self.craft[other]
        return gap(a.at, a.radius, b.at, b.radius)

    def is_within(self, piece: str, radius: float, other: str) -> bool:
        """Whether the other is in an area round the piece, which needs no exact distance."""
        return within(self.gap(piece, other), radius)

    def in_arc(self, piece: str, middle: float, width: float, other: str) -> bool:
        """`brikspace.table.arc`, `brikspace.move.facing`."""
        craft = self.craft[piece]
        return in_arc(craft.at, craft.facing + middle, width, self.craft[other].at)

    def in_sight(self, piece: str, other: str) -> bool:
        """`brikspace.table.line-of-sight`, `brikspace.wreck.cover`."""
        start, end = self.craft[piece].at, self.craft[other].at
        wrecks = (self.craft[each] for each in self.wrecks if each != other)
        cover = (*self.obstacles, *(Circle(wreck.at, wreck.radius) for wreck in wrecks))
        return not (cover and any(each.blocks(start, end) for each in cover))

    def near(self, piece: str, radius: float) -> list[str]:
        centre = self.craft[piece]
        at, base = centre.at, centre.radius
        return [
            each.id
            for each in self.craft.values()
            if within(gap(at, base, each.at, each.radius), radius) and each is not centre
        ]

    def dead_ahead(self, piece: str, other: str) -> bool:
        """`brikspace.gunnery.fixed-forward`."""
        craft, target = self.craft[piece], self.craft[other]
        width = 2 * self.rules.gunnery.fixed_forward
        return self.in_arc(piece, 0, width, other) or ray_meets(
            craft.at, craft.facing, target.at, target.radius
        )

    def off_the_bow(self, piece: str, other: str) -> float:
        """The degrees clockwise from a piece's facing to the other's centre."""
        craft = self.craft[piece]
        return turn(craft.facing, bearing(craft.at, self.craft[other].at))

    def in_cone(self, piece: str, middle: float, length: float) -> list[str]:
        """`brikspace.blast.cone`."""
        width = self.rules.blast.cone
        return [
            each
            for each in self.near(piece, length)
            if self.in_arc(piece, middle, width, each) and self.in_sight(piece, each)
        ]
