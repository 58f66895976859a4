"""The pieces of a battle. They are frozen, and refer to each other by id."""

from typing import Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from wartable.games.brikspace.interiors.deck import Minifig

Kind = Literal["ship", "torpedo", "pod", "wreck"]
PartKind = Literal["gun", "special", "missile", "torpedo", "contact", "ability"]
Recovery = Literal["", "start", "end"]
"""Which end of its controller's next turn a condition lasts to; empty if it does not apply."""

# These limits are checked only when a record is read. No house rule can reach them.
Amount = Annotated[int, Meta(ge=0, le=2000)]
Offset = Annotated[int, Meta(ge=-2000, le=2000)]
Serial = Annotated[int, Meta(ge=0, le=10**9)]
Measure = Annotated[float, Meta(ge=-1e12, le=1e12)]

NOBODY = -1
"""The side of a wreck."""
ENGINES = -1
"""The engines, where a component is otherwise named by its place among a ship's parts."""
FIXED = "fixed"
DIRECTIONS = {"front": 0, "right": 90, "rear": 180, "left": 270}
TURRETS = {"360": (0, 360), **{f"180 {name}": (turn, 180) for name, turn in DIRECTIONS.items()}}
"""The middle and the width of each turret's arc (`brikspace.gunnery.turret`)."""


class Part(Struct, frozen=True, omit_defaults=True):
    """A weapon or special ability as it is fitted to one ship."""

    name: str
    """Its row in the tables, such as "heavy-laser"."""
    kind: PartKind
    label: str
    """Numbered if the ship has several."""
    hit_points: Amount
    mount: str = ""
    """FIXED, one of TURRETS, or for a missile launcher one of DIRECTIONS."""
    ammo: Serial | None = None
    """None if it needs none."""
    magazine: Serial | None = None
    seized: bool = False
    """Boarders deny it to the controller (`brikspace.boarding.seize`)."""
    unmanned: bool = False
    """The controller has given it up for want of crew (`brikspace.interior.unmanned`)."""

    @property
    def usable(self) -> bool:
        return self.hit_points > 0 and not (self.seized or self.unmanned) and self.ammo != 0

    @property
    def exposed(self) -> bool:
        """Whether it is a component, on a ship that has them (`brikspace.component.list`)."""
        return self.kind != "contact" and self.mount != FIXED


class Party(Struct, frozen=True, omit_defaults=True):
    """A boarding party (`brikspace.boarding.parties`)."""

    id: Serial
    owner: int
    capturing: bool = False
    minifigs: tuple[Minifig, ...] = ()
    """Those that it left a deck with. It is a fresh squad if there are none."""


class Craft(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A ship, torpedo, pod or wreck (`brikspace.table.craft`). Perks and flaws are counted in."""

    id: str
    serial: Serial = 0
    """Craft are numbered in the order that they are made."""
    name: str
    kind: Kind
    type: str
    """A class, a torpedo's row in the tables, or "boarding-pod"."""
    owner: int
    """The seat whose fleet it came with."""
    controller: int
    """The seat that commands it now, or that last commanded a wreck."""
    side: int

    radius: Annotated[float, Meta(gt=0, le=5)]
    class_number: Annotated[int, Meta(ge=0, le=9)] = 0
    acceleration: Amount
    silhouette: Offset
    armor: Annotated[int, Meta(ge=1, le=2000)]
    full_hit_points: Amount
    traits: tuple[str, ...] = ()
    pivot: Offset = 0
    easy_turn: Offset = 0
    hard_turn: Offset = 0
    """Added to Acceleration in a move that turns further than `easy_turn`."""
    capacity: Serial = 0
    """Of its landing bay."""
    reach: Measure = 0
    """The range of its longest weapon, which spares looking at each one."""
    passives: tuple[int, ...] = ()
    """Which of its parts are passive abilities."""

    at: tuple[Measure, Measure] = (0.0, 0.0)
    facing: Measure = 0.0
    velocity: tuple[Measure, Measure] = (0.0, 0.0)
    hit_points: Amount
    engines: Amount = 1
    """Their hit points."""
    unpiloted: bool = False
    """They have been given up for want of crew, so it can neither thrust nor turn."""
    parts: tuple[Part, ...] = ()
    parties: tuple[Party, ...] = ()
    disabled: Recovery = ""
    dimmed: Recovery = ""
    ignores: tuple[str, ...] = ()
    """What it passes through in its next move (`brikspace.ram.separation`)."""
    carrier: str = ""
    """The ship that it is docked in, or that launched a torpedo."""
    armed: bool = False

    fired: tuple[int, ...] = ()
    """The part that made each attack in its controller's latest turn."""
    responded: tuple[int, ...] = ()
    activated: tuple[int, ...] = ()
    """The abilities switched on in its controller's latest turn."""
    cooling: tuple[int, ...] = ()
    """Those switched on in the turn before that."""
    gun_shots: Annotated[int, Meta(ge=1, le=9)] = 1
    """How often each gun may fire this turn."""

    def opposes(self, other: "Craft") -> bool:
        """Whether they are not friends. A wreck is nobody's (`brikspace.wreck.inert`)."""
        return self.side != other.side or self.side == NOBODY

    def components(self) -> list[int]:
        """Those still there to be shot at (`brikspace.component.list`)."""
        if self.kind != "ship" or self.type == "fighter":
            return []
        parts = [n for n, part in enumerate(self.parts) if part.hit_points and part.exposed]
        return [ENGINES, *parts] if self.engines else parts

    def component_label(self, component: int) -> str:
        return "Engines" if component == ENGINES else self.parts[component].label

    def hit_points_of(self, component: int | None) -> int:
        if component is None:
            return self.hit_points
        return self.engines if component == ENGINES else self.parts[component].hit_points

    def parties_of(self, seat: int) -> list[Party]:
        return [party for party in self.parties if party.owner == seat]

    def with_part(self, number: int, **changes: object) -> Self:
        parts = list(self.parts)
        parts[number] = replace(parts[number], **changes)
        return replace(self, parts=tuple(parts))


class Attack(Struct, frozen=True, omit_defaults=True):
    """One use of one weapon. `seat` is a boarder's if the weapon was seized."""

    seat: int
    ship: str
    part: int
    target: str
    component: int | None = None
    snap: bool = False


class Missile(Struct, frozen=True):
    """An incoming-missile marker (`brikspace.missile-use.declare`)."""

    attack: Attack
    name: str
    """Its row in the tables."""
    crew: int
    """Who controlled the launching ship then, which tells if it has since been captured."""


class Running(Struct, frozen=True, omit_defaults=True):
    """A special ability at work for `seat`, which is a boarder's if it was seized."""

    name: str
    ship: str
    part: int
    seat: int
    target: str = ""


class Collision(Struct, frozen=True):
    mover: str
    struck: str
    """Empty for an obstacle."""


class Modifier(Struct, frozen=True):
    source: str
    amount: int
