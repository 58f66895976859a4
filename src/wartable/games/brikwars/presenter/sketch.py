"""What a decision and its draft add to the table."""

from collections import defaultdict
from dataclasses import dataclass, field

from wartable.games.brikwars.pieces import Unit
from wartable.games.brikwars.presenter.figures import figure, livery
from wartable.games.brikwars.state import Battle
from wartable.scene import Group, Hotspot, Node, Shape, Shelf
from wartable.scene.dock import Button
from wartable.tabletop import Point

TABLE, BOX, ALL, FACING, AHEAD, PICK = "table", "box", "all", "facing", "ahead", "pick "
"""Handles. A unit is dragged by its id, and a piece is tapped by PICK and its id."""

SQUAD, DRAG = "squad ", "drag "
"""A squad is tapped by SQUAD and a member's id, and dragged by DRAG and that."""


@dataclass
class Sketch:
    """The dicts and sets are by piece id."""

    battle: Battle
    shape: Shape
    focus: str = ""
    """The piece that is being looked at."""

    below: list[Node] = field(default_factory=list)
    """On the ground, under the minifigs."""

    above: list[Node] = field(default_factory=list)
    hotspots: dict[str, Hotspot] = field(default_factory=dict)
    handles: set[str] = field(default_factory=set)
    styles: dict[str, str] = field(default_factory=dict)
    notes: dict[str, list[tuple[str, str]]] = field(default_factory=lambda: defaultdict(list))
    """A few words over a piece, and their style."""

    turned: dict[str, Unit] = field(default_factory=dict)
    """Units that the draft changes where they stand."""

    in_hand: str = ""
    """The piece that the draft is about."""

    buttons: list[Button] = field(default_factory=list)
    """For the card of the unit in hand."""

    barred: list[str] = field(default_factory=list)
    """What the unit in hand cannot do now, and why."""

    led: set[str] = field(default_factory=set)
    """The units that may be given an order."""

    shortcuts: list[Button] = field(default_factory=list)
    """Beside the hint, whatever is in hand."""

    release: Hotspot | None = None
    """Lets go of what is in hand."""

    shelf: Shelf | None = None
    spotlight: list[Point] = field(default_factory=list)
    hint: str = ""
    tap: str = ""
    box: str = ""

    def ghost(self, unit: Unit, handle: str = "", hotspot: Hotspot | None = None) -> None:
        """A unit as the draft would leave it."""
        shown = (figure(self.battle.rules, unit, self.shape),)
        style = f"fig ghost {livery(unit)}" + " idle" * (not handle)
        self.above.append(Group(shown, *unit.at, handle=handle, hotspot=hotspot, style=style))
