"""An effect as it is declared, and as its SP have been assigned so far (§ SP.2)."""

from typing import Literal

from msgspec import Struct

from wartable.engine import Answer
from wartable.games.brikwars.pieces import TOUCH, Target
from wartable.games.brikwars.powers.bearers import Bearer
from wartable.games.brikwars.powers.pools import Pool
from wartable.games.brikwars.state import Battle
from wartable.tabletop import within

COMMIT = "brikwars.sp.commit"
RANGE = "brikwars.sp.range"
AREA = "brikwars.sp.area"
DURATION = "brikwars.sp.duration"
WANDS = "wands"
"""The group of the gear whose touch is its bearer's."""


class Spell(Struct, frozen=True):
    """What is declared. One that is still being composed has only its first few fields."""

    caster: str
    occasion: Literal["turn", "move", "attack"] = "turn"
    """In its own turn, or else what it is a reaction to."""
    foe: str = ""
    """The piece that it reacts to."""
    travel: float | None = None
    """The inches that the foe's move will have come to."""
    kinds: tuple[str, ...] = ()
    """The names of what it does, the main one first."""
    target: Target = ""
    item: int = 0
    """It is cast on this item of the target's."""
    given: Answer = {}
    """The whole answer, in which a kind finds the values of its own parameters."""
    area: int = 0
    duration: int = 0
    """The dice that are planned for each. With any, at least one is bought."""
    unblocked: bool = False
    sp: int = 0
    by_hand: bool = False
    """Its player assigns each SP."""
    secret: str = ""
    """Of a kind with a `cover`: the id of a hidden piece, which makes all its steps covert."""

    @property
    def enduring(self) -> bool:
        return self.duration > 0


class Casting(Struct, frozen=True):
    """A spell that has been paid for."""

    spell: Spell
    seat: int
    pools: tuple[Pool, ...]
    """Those that paid."""
    left: int
    """The SP that are still to be assigned."""
    gaps: tuple[float, ...]
    """The inches of Range that it needs: to its target, and then to each of `Kind.ends`."""
    reach: tuple[float, ...]
    """The inches that have been rolled for each."""
    bought: tuple[int, ...]
    """For each kind: dice if the effect is instant, and points if it endures."""
    area_dice: int = 0
    radius: int = 0
    duration_dice: int = 0
    lasts: int = 0
    """Its pips; or its turns, where Duration is rolled."""
    number: int = 0
    """Once it takes place: what tells its marks from those of other effects."""

    def units(self, kind: str) -> int:
        """What has been bought of a kind."""
        kinds = self.spell.kinds
        return self.bought[kinds.index(kind)] if kind in kinds else 0

    def reaches(self, end: int = 0) -> bool:
        return within(self.gaps[end], self.reach[end])

    def bearer(self, piece: str) -> Bearer:
        """What it acts on, of a piece that it has reached."""
        return Bearer(piece, self.spell.item if piece == self.spell.target else 0)


def target_of(battle: Battle, spell: Spell) -> str:
    """In words."""
    if spell.item:
        return Bearer(str(spell.target), spell.item).label(battle)
    return "itself" if spell.target == spell.caster else battle.label(spell.target)


def touches(battle: Battle, caster: str, target: Target) -> bool:
    """`brikwars.sp.wands`: what one touches, so does its bearer."""
    if target == caster:
        return True
    profile, gap = battle.profile(caster), battle.gap(caster, target)
    wands = [it.range for _, it in profile.held if it.group == WANDS and profile.understands(it)]
    return within(gap, max([TOUCH, *wands]))


def range_needed(battle: Battle, caster: str, target: Target) -> float:
    return 0 if touches(battle, caster, target) else battle.gap(caster, target)


def is_obstructed(battle: Battle, caster: str, target: Target) -> bool:
    return target != caster and not battle.in_sight(caster, target)
