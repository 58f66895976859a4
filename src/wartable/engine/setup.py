"""Everything that is settled before a game's first roll."""

import hashlib
import secrets
from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self

from msgspec import UNSET, Meta, Struct, UnsetType, field
from msgspec.structs import replace

from wartable.engine.dice import Asked, DiceSource, RollMade, Seeded

HUMAN = "human"
PROGRAM = "program"
"""The player of a seat that is answered through the Python interface."""


class Seat(Struct, frozen=True):
    name: str
    player: str = PROGRAM
    """HUMAN, PROGRAM or the name of a bot."""
    force: Any = None
    """The force that the seat brought, in the JSON form of a force file."""
    began_as: str | UnsetType = UNSET
    """The player that the game was set up for, if another has played on from one of its moves."""

    @property
    def is_bot(self) -> bool:
        return self.player not in (HUMAN, PROGRAM)


class Luck(Struct, frozen=True):
    """Where a game's dice come from."""

    kind: Literal["seeded", "secret", "asked"]
    seed: str | None = None
    """None for real dice, and in a download of a game whose seed is still secret."""
    since: Annotated[int, Meta(ge=0)] = 0
    """How many rolls had been made when this seed took over from one that was withheld."""
    seed_hash: str | None = None
    """In a download that lacks its secret seed: what was `published` of it."""

    @property
    def published(self) -> str | None:
        """The SHA-256 of a secret seed. It binds the host to the dice and foretells none."""
        if self.kind != "secret" or self.seed is None:
            return self.seed_hash
        return hashlib.sha256(self.seed.encode()).hexdigest()

    @classmethod
    def secret(cls, since: int = 0) -> Self:
        return cls("secret", secrets.token_hex(16), since)

    def source(self, made: Sequence[RollMade] = ()) -> DiceSource:
        """The dice that follow these rolls."""
        return self.source_after(len(made), sum([roll.aside for roll in made]))

    def source_after(self, rolls: int, asides: int) -> DiceSource:
        """The dice that follow so many rolls, of which so many were made aside."""
        return Asked() if self.kind == "asked" else Seeded(self.seed or "", rolls - asides, asides)


class Briefing(Struct, frozen=True):
    """What the scenario tells the players. It is kept, since a scenario's file may not be."""

    name: str = ""
    blurb: str = ""
    guide: dict[str, str] = {}


class Setup(Struct, frozen=True):
    game: str
    scenario: str
    seats: Annotated[tuple[Seat, ...], Meta(min_length=1)]
    rules: dict[str, Any]
    """Every table value and option in force, by id."""
    start: dict[str, Any]
    """The scenario's opening position, in the game's own terms."""
    luck: Luck
    briefing: Briefing = field(default_factory=Briefing)
    mode: str = ""
    """Another way to play the game, such as a campaign, which has a battlefield of its own."""

    def as_begun(self) -> Self:
        """With the first players in their seats, since the opening may depend on who they were."""
        seats = [replace(seat, player=seat.began_as or seat.player) for seat in self.seats]
        return replace(self, seats=tuple(seats))

    def roller_for(self, seat: int, gone: tuple[int, ...] = ()) -> int:
        """Who throws a seat's real dice: the first person at the table does it for a bot.

        The people in `gone` have left it, and are asked only if there is nobody else.
        """
        if not self.seats[seat].is_bot and seat not in gone:
            return seat
        people = [n for n, other in enumerate(self.seats) if not other.is_bot]
        return min(people, key=gone.__contains__, default=seat)

    def known_to(self, seat: int | None, *, secret_forces: bool) -> Self:
        """The setup without its seed and, if they are secret, the other seats' forces."""
        known = replace(self, luck=replace(self.luck, seed=None, seed_hash=self.luck.published))
        if not secret_forces:
            return known
        seats = (
            each if n == seat else replace(each, force=None) for n, each in enumerate(self.seats)
        )
        return replace(known, seats=tuple(seats), start={})
