"""A battle: who is playing, where the turn stands, and the ways in which a piece may change."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from wartable.engine import Step, Steps
from wartable.engine.events import Audience
from wartable.games.brikwars.civilizations.heritage import Heritage
from wartable.games.brikwars.designs import Shelter
from wartable.games.brikwars.field.survey import Surveyed
from wartable.games.brikwars.hooks import Trait, Traits, trait_named, universal_traits
from wartable.games.brikwars.mercenaries.contract import Contract
from wartable.games.brikwars.missions.absentees import unbound
from wartable.games.brikwars.missions.records import Briefing, Party
from wartable.games.brikwars.pieces import (
    ABOARD,
    NOBODY,
    UNCONSCIOUS,
    Activation,
    Feature,
    Mark,
    Note,
    Piece,
    Seat,
    Spot,
    Target,
    Thing,
    lender_of,
    mark_of,
    without,
)
from wartable.games.brikwars.profiles import Profile, object_profile, unit_profile
from wartable.games.brikwars.strikes import Harm
from wartable.games.brikwars.unseen import strike_out, unknown_to
from wartable.tabletop import Point
from wartable.tabletop.solids import Body

Phase = Literal[
    "order",
    "deployment",
    "round",
    "opening",
    "orders",
    "movement",
    "combat",
    "closing",
    "handover",
    "neutrals",
]
"""`orders` is a turn that is not split into `movement` and `combat`."""

IDLE = Activation()
_OUTLINE = frozenset(("facing", "design", "aloft"))
_STANCE = frozenset(("at", "z", "facing", "posture", "still"))
"""No Profile depends on these."""


class _Watched:
    """What `hiding/secrecy.py` keeps from one step to the next. It is neither saved nor copied."""

    subjects: tuple[str, ...] = ()
    """The hidden pieces that the running step names."""
    covert: bool = False
    """What is being mustered is hidden."""
    settled: bool = False
    """What the running step logs is told to those who could see its pieces when it began."""
    looked: object = None
    """The position that `hidden` was worked out from."""


@dataclass(kw_only=True)
class Battle(Surveyed, _Watched):
    shared = Surveyed.shared | {"deferred", "_profiles"}

    names: tuple[str, ...]
    teams: tuple[int, ...]
    """Of each seat (`brikwars.setup.players`)."""
    serial: int = 0
    """The last number given to an item or a thing."""
    secretive: bool = False
    """Some army brought something that others may not look into, such as a Container."""
    hidden: dict[str, Audience] = field(default_factory=dict)
    """Each piece that is hiding, with those who know of it. See `hiding/detection.py`."""
    lurking: tuple[Seat, ...] = ()
    """In what one player knows of a battle: the armies that have units besides those shown."""
    covert_serial: int = 0
    """`serial` for what hidden pieces have and make. It counts down."""
    packed_cp: dict[int, int] = field(default_factory=dict)
    """By seat, what its Containers hide. An army declares it only when budgets are matched."""
    themes: tuple[str, ...] = ()
    """The parts of the game that something on the table has brought in. See `Trait.theme`."""
    contracts: dict[str, Contract] = field(default_factory=dict)
    """Of each group of Mercenaries, with those of its pieces that wait off the table."""
    heritages: dict[int, Heritage] = field(default_factory=dict)
    """By seat, of each army that is not generic."""
    briefings: dict[int, Briefing] = field(default_factory=dict)
    """Of each seat that has a part in a mission."""
    away: tuple[Party, ...] = ()
    """What has left the table alive, or has yet to come on."""
    aggressions: tuple[tuple[Seat, Seat], ...] = ()
    """Each team that has attacked another, or with NOBODY a civilian: `combat/aggression.py`."""
    next_mode: Literal["", "marauders", "squads", "battalions"] = ""
    """The players have agreed to organize their armies so from the next round."""
    phase: Phase = "order"
    round: Annotated[int, Meta(ge=0)] = 0
    order: tuple[Seat, ...] = ()
    mover: Seat = 0
    acting: tuple[Seat, ...] = ()
    """Whose turn it is: the mover's, or everyone's when units alternate."""
    passed: tuple[Seat, ...] = ()
    active: str = ""
    """When units alternate: the one whose go is under way."""
    gone: tuple[str, ...] = ()
    """When units alternate: those that have had their go."""
    interlude: bool = False
    """The mover is running the neutrals that were dealt to them, and nothing else."""
    lender: Seat = NOBODY
    """The mover is running the pieces that this seat has `LENT`, and nothing else."""
    suspended: tuple[Seat, ...] = ()
    """Whose turn goes on after that."""
    activations: dict[str, Activation] = field(default_factory=dict)
    notes: tuple[Note, ...] = ()
    declared: tuple[Spot, ...] = ()
    """The route of a move, while others decide what to do about it."""

    pool: tuple[Harm, ...] = ()
    """The hits so far of a group that deals Cumulative Damage."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.deferred: tuple[Step, ...] = ()
        """What waits for the `pool` to be rolled. Like the stack, it is no part of a record."""
        self._profiles: dict[str, tuple[Piece, Profile]] = {}
        """The latest of each piece. Copies share it, since an entry names what it is of."""

    def in_view_of(self, seat: int | None) -> Self:
        """Without what is hidden from a player, or with None from anybody.

        It may be this very battle, so only read it.
        """
        if seat == NOBODY or not (unknown := unknown_to(self, seat)):
            return self
        twin = self.copy()
        strike_out(twin, unknown)
        return twin

    def is_public(self, piece: str) -> bool:
        """Every player knows of it."""
        return None in self.hidden.get(piece, (None,))

    def is_taken(self, name: str) -> bool:
        """Some piece has this id, on the table or off it."""
        return self.has(name) or any(name in party.names for party in self.away)

    def as_it_binds(self, unit: str) -> Self:
        """What a rule that compels a unit goes by: nothing that its deeds would give away."""
        return self.in_view_of(None if self.is_public(unit) else self.units[unit].seat)

    def team(self, seat: int) -> int:
        return NOBODY if seat == NOBODY else self.teams[seat]

    def hostile(self, unit: str, other: str) -> bool:
        """Whether two units take orders from different teams. Bystanders are nobody's enemies."""
        if self.interlude:  # Whoever runs them, they are on nobody's side.
            return (self.units[unit].army == NOBODY) != (self.units[other].army == NOBODY)
        seats = self.units[unit].seat, self.units[other].seat
        return NOBODY not in seats and self.teams[seats[0]] != self.teams[seats[1]]

    def led_by(self, seat: int) -> list[str]:
        return [name for name, unit in self.units.items() if unit.seat == seat]

    def is_acting(self, piece: str) -> bool:
        """Whether it is the turn of a unit or a machine."""
        it = self.units.get(piece) or self.things[piece]
        return it.seat in self.acting and lender_of(it) == self.lender

    def conscious(self, piece: Target) -> bool:
        """False too for what is no longer a unit, so it is the usual check of a delayed step."""
        unit = self.units.get(piece) if isinstance(piece, str) else None
        return unit is not None and unit.stun < UNCONSCIOUS

    def handy(self, piece: str) -> bool:
        """It is a conscious unit of a type that has hands."""
        line = self.profile(piece).line if self.conscious(piece) else None
        return bool(line and line.hands)

    def roller(self, piece: str) -> int:
        """Who throws the dice for a piece."""
        owner = self.units.get(piece) or self.things.get(piece)
        return owner.seat if owner and owner.seat != NOBODY else self.mover

    def profile(self, piece: str) -> Profile:
        now = self.units.get(piece) or self.things.get(piece) or self.terrain[piece]
        known = self._profiles.get(piece)
        if known is None or known[0] is not now:
            known = self._profiles[piece] = now, self._worked_out(piece)
        return known[1]

    def _worked_out(self, piece: str) -> Profile:
        rules, themes = self.rules, self.themes
        if unit := self.units.get(piece):
            state = unit.gear, unit.marks, unit.stun, themes, unit.posts
            return unit_profile(rules, unit.type, unit.tl, *state, unit.training)
        if it := self.things.get(piece):
            figures = (it.item,) if it.item else it.gear, it.marks, it.armor, it.stated_mass, themes
            return object_profile(
                rules,
                *figures,
                flammable=it.flammable,
                design=it.design,
                tl=it.tl,
                civilian=it.army == NOBODY,
            )
        feature = self.terrain[piece]
        figures = (), feature.marks, feature.armor, None, themes
        return object_profile(rules, *figures, flammable="flammable" in feature.flags, nailed=True)

    @property
    def traits(self) -> Traits:
        """Those that every piece has."""
        return universal_traits(self.rules, self.themes)

    def bring_in(self, theme: str) -> None:
        """From now on the universal traits of this theme are in force."""
        if theme not in self.themes:
            self.themes, self._profiles = tuple(sorted((*self.themes, theme))), {}

    def leave_out(self, *themes: str) -> None:
        self.themes, self._profiles = tuple([it for it in self.themes if it not in themes]), {}

    def shelter(self, piece: Target | Body) -> tuple[str, Shelter]:
        mark = mark_of(self.piece(piece), ABOARD) if isinstance(piece, str) else None
        if mark is None or mark.of not in self.things:
            return "", "open"
        if mark.turns < 0:
            return mark.of, "enclosed" if piece in self.units else "open"
        return mark.of, self.profile(mark.of).berths[mark.turns].shelter

    def machines(self) -> list[str]:
        return [name for name, thing in self.things.items() if thing.design or thing.gear]

    def activation(self, unit: str) -> Activation:
        return self.activations.get(unit, IDLE)

    def latest_travel(self, piece: str) -> float:
        """The inches of its latest turn. When units alternate, its go may be still to come."""
        done = self.activation(piece)
        if not done.earlier or done.distance or done.orders or self.phase == "combat":
            return done.distance
        return 0 if self.roller(piece) in self.passed else done.earlier

    def move_left(self, unit: str) -> float:
        """In its current or latest turn."""
        done = self.activations.get(unit, IDLE)
        left = 0 if done.halted else self.profile(unit).allowance - done.spent
        return left if left > 0 else 0

    def noted(self, kind: str, piece: str) -> list[Note]:
        return [note for note in self.notes if note.piece == piece and note.kind == kind]

    def note(self, kind: str, piece: str, other: str = "", amount: float = 0) -> None:
        self.notes += (Note(kind, piece, other, amount),)

    def tally(self, unit: str, **changes: Any) -> None:
        """Change a unit's activation."""
        self.activations[unit] = replace(self.activations.get(unit, IDLE), **changes)

    def use(self, piece: str, *deeds: str) -> None:
        """Add to what a unit or a machine has `used` in this turn."""
        self.tally(piece, used=(*self.activation(piece).used, *deeds))

    def change(self, piece: str, **changes: Any) -> None:
        """For anything but its place, which is for `relocate`."""
        pool = self._pool_of(piece)
        old = pool[piece]
        new = pool[piece] = replace(old, **changes)
        if pool is self.units:
            if new.solid:
                self.reshaped()
        elif pool is self.things and not _OUTLINE.isdisjoint(changes):
            self.reshaped()
        known = self._profiles.get(piece)
        if known and known[0] is old and _STANCE.issuperset(changes):
            self._profiles[piece] = new, known[1]

    def bonds(self, piece: str, trait: str) -> list[str]:
        """The pieces that its marks of this trait name."""
        return [mark.of for mark in self.piece(piece).marks if mark.trait == trait]

    def mark(self, piece: str, mark: Mark) -> None:
        """It replaces one of the same trait that names the same piece."""
        self.change(piece, marks=(*without(self.piece(piece).marks, mark.trait, mark.of), mark))

    def unmark(self, piece: str, trait: str, of: str | None = None) -> None:
        self.change(piece, marks=without(self.piece(piece).marks, trait, of))

    def relocate(self, piece: str, at: Point, z: float) -> Steps:
        """Put a unit or a thing somewhere else. Whether it may be there is the caller's affair."""
        if piece in self.units:
            self.change(piece, at=at, z=z, still=False)
            self.tally(piece, displaced=True)
        else:
            self.change(piece, at=at, z=z)
            if self.things[piece].blocks:
                self.reshaped()
        steps: list[Step] = []
        for trait in self.profile(piece).traits[Trait.moved]:
            steps += trait.moved(self, piece)
        return steps

    def next_number(self) -> int:
        if self.subjects or self.covert:
            return self.covert_number()
        self.serial += 1
        return self.serial

    def covert_number(self) -> int:
        """An id that leaves no gap in those that everyone sees."""
        self.covert_serial -= 1
        return self.covert_serial

    def add(self, piece: Thing | Feature, name: str = "") -> str:
        """Put something on the table, and return its id."""
        name = name or f"t{self.next_number()}"
        if isinstance(piece, Thing):
            self.things[name] = piece
            if piece.design or piece.gear:
                self.bring_in("machines")
        else:
            self.terrain[name] = piece
        if isinstance(piece, Feature) or piece.blocks:
            self.reshaped()
        return name

    def remove(self, piece: str, remains: Thing | None = None) -> Steps:
        """Take a piece off the table. What `remains` of it keeps its id."""
        gone = self._pool_of(piece).pop(piece)
        self.activations.pop(piece, None)
        if isinstance(gone, Feature) or (gone.blocks if isinstance(gone, Thing) else gone.solid):
            self.reshaped()
        if remains:
            self.add(remains, piece)
        if self.contracts or self.away:
            self.contracts = {key: unbound(it, piece) for key, it in self.contracts.items()}
            self.away = tuple([unbound(party, piece) for party in self.away])
        bonds = [
            (name, mark)
            for pool in (self.units, self.things, self.terrain)
            for name, other in pool.items()
            for mark in other.marks
            if mark.of == piece
        ]
        steps: list[Step] = []
        for name, mark in bonds:
            if self.has(name):
                steps += trait_named(mark.trait).bereft(self, name, mark)
        return steps

    def _pool_of(self, piece: str) -> dict[str, Any]:
        return (
            self.units
            if piece in self.units
            else self.things
            if piece in self.things
            else self.terrain
        )
