"""The Features that a plan is made of."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from wartable.games.brikwars.buildings.cutting import Run, runs_of, slab, squares
from wartable.games.brikwars.buildings.plans import (
    STORY_BRIX,
    Fitting,
    Plan,
    Site,
    Story,
    above,
    armor_of,
    fittings_grade,
    rectangle,
)
from wartable.games.brikwars.kerpow.flimsy import glass_is_strong
from wartable.games.brikwars.pieces import BRIK, Feature, Ground, Role
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import Point, Polygon

PLATE = BRIK / 3
"""The thickness of a floor, which hangs below the level of its story."""
SILL = 2
"""Brix. A minifig sees over it, and can step over it once the glass is out."""
STAIRWELL = 1
"""Inches across."""
FLIMSY = Rating(bonus=1)

_NAMES: dict[Role, str] = {"partition": "interior wall", "doorway": "door"}
_UPRIGHT = ("wall", "lintel", "partition", "battlement", "door", "window", "earth")


class Laid(NamedTuple):
    feature: Feature
    story: int
    fitting: Fitting | None = None


class Mason:
    """`military` and `tl` decide whether its windows are strong (`brikwars.ker-pow.glass`)."""

    def __init__(self, rules: Rules, plan: Plan, site: Site, tl: int, *, military: bool) -> None:
        self.rules, self.plan, self.site = rules, plan, site
        self.strong_glass = glass_is_strong(tl, military=military)

    def features(self) -> Iterator[Laid]:
        plan = self.plan
        for number, story in plan.numbered():
            if plan.kind != "wall":
                yield self._laid("room", story.corners, number, 0, story.height, None)
                yield from self._floor(above(number), story)
            for run in runs_of(plan, number):
                yield from self._wall(run, number, story.height)
        if plan.story(plan.roof):
            for run in runs_of(plan, plan.roof):
                yield from self._wall(run, plan.roof, plan.battlements)
        for each in plan.fittings:
            if each.kind == "stairs" or each.kind == "ladder":
                corners = rectangle(STAIRWELL, STAIRWELL, *each.at)
                height = (plan.story(each.story) or Story(())).height
                yield self._laid(each.kind, corners, each.story, 0, height, self._armor(each), each)
            elif each.kind in ("landing pad", "runway"):
                yield self._paving(each)

    def _floor(self, number: int, below: Story) -> Iterator[Laid]:
        upper = self.plan.story(number)
        if upper is None:
            return
        armor = self._armor(next(iter(self.plan.fitted(number, "floor")), None))
        for corners in squares(below.corners, upper.corners):
            yield self._laid("floor", corners, number, -PLATE / BRIK, 0, armor)

    def _wall(self, run: Run, number: int, height: int) -> Iterator[Laid]:
        if run.interior:
            height = STORY_BRIX if number == self.plan.roof else height
        elif number < 0:
            yield self._laid("earth", slab(run.a, run.b), number, 0, height, None)
            return
        outer = not run.interior and number != self.plan.roof
        role: Role = "wall" if outer else "partition" if run.interior else "battlement"
        armor = armor_of(self.rules, self.plan.grade) if outer else self._armor(run.interior)
        for a, b, opening in run.cut():
            corners, done = slab(a, b), 0
            if opening:
                done = min(height, opening.height)
                yield from self._opening(opening, corners, done, role, armor)
            while done < height:
                top = min(height, (done // STORY_BRIX + 1) * STORY_BRIX)
                part: Role = "lintel" if opening and outer else role
                yield self._laid(part, corners, number, done, top, armor)
                done = top

    def _opening(
        self, fitting: Fitting, corners: tuple[Point, ...], top: int, wall: Role, armor: Rating
    ) -> Iterator[Laid]:
        number, own = fitting.story, self._armor(fitting)
        if fitting.kind == "door":
            role: Role = "doorway" if fitting.open else "door"
            yield self._laid(role, corners, number, 0, top, own, fitting)
        else:
            bought = fitting.grade > fittings_grade(self.rules, self.plan.grade)
            glass = own if self.strong_glass or bought else FLIMSY
            yield self._laid(wall, corners, number, 0, SILL, armor)
            yield self._laid("window", corners, number, SILL, top, glass, fitting)

    def _paving(self, fitting: Fitting) -> Laid:
        at, to, width = fitting.at, fitting.to, fitting.width
        corners = slab(at, to, width) if fitting.kind == "runway" else rectangle(width, width, *at)
        laid = self._laid("paving", corners, fitting.story, 0, 0, None, fitting)
        name = f"{self.plan.name} {fitting.kind}"
        return laid._replace(feature=replace(laid.feature, name=name))

    def _armor(self, fitting: Fitting | None) -> Rating:
        free = fittings_grade(self.rules, self.plan.grade)
        return armor_of(self.rules, max(free, fitting.grade if fitting else 0))

    def _laid(
        self,
        role: Role,
        corners: Iterable[Point],
        number: int,
        bottom: float,
        top: float,
        armor: Rating | None,
        fitting: Fitting | None = None,
    ) -> Laid:
        plan = self.plan
        level = self.site.z + plan.level(number)
        base, height = level + bottom * BRIK, level + top * BRIK
        if role in _UPRIGHT and plan.cellars and not base:
            base = -PLATE  # A base of 0 would go down through the cellar.
        flags: tuple[Ground, ...] = ("wall", "nailed") if role in _UPRIGHT else ("nailed",)
        flags += ("flammable",) if plan.flammable and armor and role != "window" else ()
        noun = "roof" if role == "floor" and number == plan.roof else _NAMES.get(role, role)
        name = plan.name if plan.kind == role else f"{plan.name} {noun}"
        outline = Polygon(tuple(map(self.site.spot, corners)))
        feature = Feature(name, outline, height, armor, flags, base=base, role=role)
        return Laid(feature, number, fitting)
