"""What a decision and its draft add to the table."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from wartable.engine import Answer, Decision, Option
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.state import Battle
from wartable.scene import Hotspot, Node, Shape
from wartable.scene.dock import Button
from wartable.scene.drafts import Draft, completed, tidied

TABLE, FACING, PIVOT, SIDE = "table", "facing", "pivot", "side"
"""Handles. A craft's is its id."""


class Note(NamedTuple):
    """A few words over a craft."""

    text: str
    style: str
    short: str = ""
    """What it says when many craft have such a note."""


@dataclass
class Sketch:
    """The dicts and sets are by craft id."""

    battle: Battle
    shape: Shape
    focus: str = ""
    """The craft that is being looked at."""
    below: list[Node] = field(default_factory=list)
    """Under the craft."""
    above: list[Node] = field(default_factory=list)
    ghosts: dict[str, Craft] = field(default_factory=dict)
    """Craft as the draft would leave them."""
    hotspots: dict[str, Hotspot] = field(default_factory=dict)
    handles: set[str] = field(default_factory=set)
    styles: dict[str, str] = field(default_factory=dict)
    notes: dict[str, list[Note]] = field(default_factory=lambda: defaultdict(list))
    parts: dict[tuple[str, int], Button] = field(default_factory=dict)
    """Buttons that stand in for those of a ship's parts."""
    buttons: dict[str, list[Button]] = field(default_factory=lambda: defaultdict(list))
    in_hand: str = ""
    """The craft that the draft is about."""
    gripped: str = ""
    """The craft that has a grip at its bow."""
    brief: bool = False
    """Its weapons are beside the point, so a small screen leaves them off its card."""
    hint: str = ""
    tap: str = ""


@dataclass(frozen=True)
class Asked:
    """An open decision, and the answer being composed."""

    decision: Decision
    draft: Draft

    @property
    def answer(self) -> Answer:
        return self.draft.answer

    @property
    def action(self) -> str:
        return self.draft.action

    def options(self, name: str, **keys: object) -> tuple[Option, ...]:
        """Those of the choice `name` in an answer that begins with `keys`, if one may."""
        draft = tidied(self.decision, keys)
        return draft.options(name) if keys.items() <= draft.answer.items() else ()

    def whole(self, **keys: object) -> Answer | None:
        return completed(self.decision, keys)


def proposal(label: str, draft: Answer | None) -> Hotspot:
    """Pointing at it starts an answer, and stops looking at anything else."""
    return Hotspot(label, draft, focus="")
