"""A battle whose pieces stand on a real table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from wartable.engine import Steps
from wartable.games.brikwars.combat.targeting import SPOT
from wartable.games.brikwars.pieces import Feature, Target, Thing, Unit
from wartable.games.brikwars.turn import BrikWars
from wartable.tabletop import Rectangle, sight
from wartable.tabletop.solids import Body

PLOT = 320
"""Inches across. A piece in the middle of one is out of everything's reach from the next."""
PLOTS_ABREAST = 30


class Spread(NamedTuple):
    """What the players report of a blast: each piece's distance from it, and its cover."""

    gaps: Mapping[str, float]
    cover: Mapping[str, str]


class _Listening:
    spread: Spread | None = None
    """It is set only while one step runs, so it is neither saved nor copied."""


@dataclass(kw_only=True)
class TapedBattle(BrikWars, _Listening):
    taped = True

    screened: str = ""
    screen: str = ""
    """The target of the attack in hand, and what the players say that it is hidden by."""
    lost_units: dict[str, Unit] = field(default_factory=dict)
    lost_things: dict[str, Thing] = field(default_factory=dict)
    lost_terrain: dict[str, Feature] = field(default_factory=dict)
    """Each as it last was, so that a mistake can be mended."""

    @property
    def table(self) -> Rectangle:
        return Rectangle(0, 0, PLOT * PLOTS_ABREAST, PLOT * PLOTS_ABREAST)

    @property
    def has_secrets(self) -> bool:
        return False

    @property
    def veil(self) -> None:
        return None

    def known_to(self, seat: int | None) -> Self:
        return self.copy()

    def label(self, target: Target) -> str:
        return super().label(target) if isinstance(target, str) else "the ground"

    def cover(self, piece: Target | Body, other: Target) -> tuple[str, ...]:
        """Of the staged table, only the hulls that the two are in count."""
        own, theirs = self.carrier(piece), self.carrier(other)
        hulls = super().cover(piece, other) if own or theirs else ()
        meant = self.screened == (other if isinstance(other, str) else SPOT)
        screen = [self.screen] * (meant and self.has(self.screen))
        layers = *[own] * (own in hulls), *screen, *[theirs] * (theirs in hulls)
        return tuple(dict.fromkeys(layers))

    def sight(self, piece: Target, other: Target) -> sight.Sight:
        layers = self.cover(piece, other)
        return sight.Sight(sight.LINES if layers else 0, layers)

    def reported_gaps(self) -> Mapping[str, float] | None:
        return self.spread and self.spread.gaps

    def shields(self, centre: Body, piece: str, body: Body) -> tuple[str, ...]:
        return (self.spread.cover[piece],) if self.spread and piece in self.spread.cover else ()

    def remove(self, piece: str, remains: Thing | None = None) -> Steps:
        gone = self.piece(piece)
        if isinstance(gone, Unit):
            self.lost_units[piece] = gone
        elif isinstance(gone, Thing) and (gone.design or gone.gear):
            self.lost_things[piece] = gone
        elif isinstance(gone, Feature) and gone.role:
            self.lost_terrain[piece] = gone
        return super().remove(piece, remains)
