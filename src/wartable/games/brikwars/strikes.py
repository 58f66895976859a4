"""The values that an attack is described with, from the weapon to the wound."""

from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from wartable.engine import Refusal, Rolled
from wartable.games.brikwars.pieces import Post, Target
from wartable.games.brikwars.rating import Luck, Rating
from wartable.tabletop import Point

if TYPE_CHECKING:
    from wartable.games.brikwars.armory import Gear
    from wartable.games.brikwars.hooks import Traits

BLAST_DICE = (10, 20)

Kind = Literal["normal", "stun", "fire", "blast", "concussion"]
"""`concussion` is a blast that lights nothing."""
Result = Literal["unharmed", "stunned", "penetrated", "destroyed"]
"""What would destroy anything else only penetrates a machine."""
TableName = Literal["vehicle", "subsystem", "limb"]


class Blanket(Refusal):
    """It would be given whatever the target, so a search for one may stop."""

    __slots__ = ()


class Modifier(NamedTuple):
    value: int
    source: str
    rule: str


class Location(NamedTuple):
    """Where a machine is hit, and the table that a penetration there is rolled on."""

    item: int = 0
    """The id of a component; 0 for the hull."""
    table: TableName = "vehicle"


class Part(Struct, frozen=True, omit_defaults=True):
    """One weapon's share of a Damage Roll: `rating` times `times`, plus `extra`, at most `cap`."""

    rating: Rating
    kind: Kind = "normal"
    stuns: Literal["living", "flesh", "machines", "both"] = "living"
    """Whom Stun Damage affects. `flesh` is the living without body armor."""
    otherwise_normal: bool = False
    """Stun Damage is normal damage to a target that it does not affect."""
    times: float = 1
    extra: int = 0
    cap: int = 0
    fails: int = 0
    """As in the Profile of the machine whose weapon it is."""
    by: str = ""
    item: int = 0
    """The unit and the item that dealt it, if any did."""
    close: bool = False
    """It is that of a blow or a throw."""
    numbs: bool = False
    """It is a blast that does only Stun Damage."""
    widened: float = 0
    """Inches by which the zone of a blast's full damage is larger than usual."""

    def uncapped(self, rolled: int) -> int:
        return max(0, int(rolled * self.times) + self.extra)

    def total(self, rolled: int) -> int:
        """What a roll of the rating comes to."""
        return min(self.uncapped(rolled), self.cap) if self.cap else self.uncapped(rolled)


def parts_of(damage: Rating) -> tuple[Part, ...]:
    """Weapon damage in d10s or d20s is an explosion (`brikwars.blast.source`)."""
    return (Part(damage, "blast" if set(damage.dice) & set(BLAST_DICE) else "normal"),)


def stunning(parts: tuple[Part, ...], **fields: Any) -> tuple[Part, ...]:
    """As Stun Damage, with these fields of Part. Fire and explosions stay what they are."""
    blunt = ("normal", "stun")
    return tuple([replace(it, kind="stun", **fields) if it.kind in blunt else it for it in parts])


class Mode(Struct, frozen=True, kw_only=True):
    """One way to attack with one weapon. `item` and `style` tell it from the unit's others."""

    gear: "Gear"
    item: int = 0
    """0 for what is not an item, such as fists."""
    style: str = ""
    """Such as "auto" or "thrown". It is empty for the weapon's usual use."""
    delivery: Literal["shot", "blow", "throw"]
    rule: str
    ur: int
    reach: float
    """The longest range. For a throw, that of the best roll."""
    parts: tuple[Part, ...]
    hands: int
    shots: int = 1
    mount: Literal["hand", "siege", "off-table"] = "hand"
    """What a shot is fired from, which sets how far it can stray."""
    arcs: bool = False
    """It flies over cover."""
    spreads: bool = False
    """It acts on all that is round its landing, though it does not explode."""
    expends: bool = False
    """It uses the weapon up or lets go of it, so it is never the suggested one."""
    consumed: bool = False
    """Nothing is left of the weapon where it lands."""
    uses: tuple[str, ...] = ()
    """The names of traits that act on its attacks, besides those of its gear and its wielder."""
    post: Post | None = None
    """Of a mounted weapon, whose strikes start from its mount. `item` is then the machine's."""
    skill: Rating | None = None
    """It is made with this Skill, whatever its attacker's."""
    surgical: bool = False
    """Against a machine it rolls only on the Subsystem table."""
    traits: "Traits"

    @property
    def label(self) -> str:
        return f"{self.gear.name}, {self.style}" if self.style else self.gear.name


class Salvo(Struct, frozen=True, dict=True):
    """All that a unit does as one attack, such as three shots or a blow with each hand."""

    key: str
    """Its name in an answer."""
    label: str
    modes: tuple[Mode, ...]
    pooled: bool = False
    """Its hits are Cumulative Damage."""

    @cached_property
    def reach(self) -> float:
        return min([mode.reach for mode in self.modes])


class Strike(Struct, frozen=True):
    """One shot, blow or throw on its way. A near miss goes on as a Strike at where it lands."""

    attacker: str
    seat: int
    mode: Mode
    target: Target
    at_unit: bool = False
    """It was meant for a unit, and is not made if that is a corpse by then."""
    occasion: Literal["turn", "opportunity", "counter", "parting"] = "turn"
    pooled: bool = False
    target_travel: float | None = None
    """What counts as the target's latest move, if not what it has travelled so far."""
    missed_by: float = 0
    """Of a near miss (`brikwars.ranged.missed-by`); 0 for a strike that is on its way as aimed."""
    modifiers: tuple[Modifier, ...] = ()
    layers: tuple[str, ...] = ()
    """The cover that it must go through, nearest first."""
    spot: Location | None = None
    """On a machine, once that is known."""
    later: bool = False
    """It is not the first strike of its salvo."""
    bonus: Rating | None = None
    """More dice for its Attack Roll."""
    sure_of: str = ""
    """A piece that it hits with no Attack Roll."""

    @property
    def sure(self) -> bool:
        return bool(self.sure_of) and self.sure_of == self.target

    def rolls(self, skill: Rating) -> Rating:
        """The Attack Roll of an attacker with this Skill."""
        skill = self.mode.skill or skill
        return skill + self.bonus if self.bonus else skill


class SkillResult(NamedTuple):
    total: int
    luck: Luck
    success: bool


class Harm(Struct, frozen=True):
    """A Damage Roll that is about to be made against a piece, by `seat`."""

    target: str
    parts: tuple[Part, ...]
    source: str
    """What does it, for the log: "The blast"."""
    rule: str
    seat: int
    attack: bool = False
    """It is the hit or the pooled hits of an attack on this very target."""
    layers: tuple[str, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    at: Point | None = None
    """Where it comes from, if that is not the unit that dealt it."""
    spot: Location | None = None


class Jolt(NamedTuple):
    """Damage that is dealt to the surface at a place, by `seat`."""

    at: Point
    z: float
    parts: tuple[Part, ...]
    source: str
    seat: int


class Wound(Struct, frozen=True):
    """How a Harm turned out. `harm` has only the parts that can affect its target."""

    harm: Harm
    faces: tuple[Rolled, ...]
    """Of each part."""
    fresh: int
    """The damage that got through any cover, without what traits added."""
    luck: Luck
    armor: int
    result: Result
    margin: int = 0
    """By how much the normal damage beat the Armor Roll: at least 1, if it did."""
    armor_faces: Rolled = ()
