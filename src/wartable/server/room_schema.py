"""What the routes for playing with friends take and return. See docs/online.md."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from wartable.server.schema import NewGame

MOST_NAME_LENGTH = 30
MOST_CHAT_LENGTH = 500

Name = Annotated[str, Meta(max_length=MOST_NAME_LENGTH)]
ForceChoice = str | dict[str, Any] | None


class NewRoom(Struct, forbid_unknown_fields=True):
    plan: NewGame
    open: Annotated[list[int], Meta(min_length=1, max_length=64)]
    """The human seats that are left for others. The caller takes the rest."""
    name: Name = ""
    turn_limit: Annotated[int, Meta(ge=60, le=30 * 24 * 60 * 60)] | None = None
    """Seconds for each decision, after which a bot stands in."""


class Joining(Struct, forbid_unknown_fields=True):
    move: bool = False
    """Take the link's seat away from every other device."""


class Sitter(Struct, forbid_unknown_fields=True):
    name: Name = ""


class Readiness(Struct, forbid_unknown_fields=True):
    ready: bool
    force: ForceChoice = None
    """The id of a ready-made force, a force, or null for the one that the host planned."""


class Handover(Struct, forbid_unknown_fields=True):
    stand_in: bool


class Remark(Struct, forbid_unknown_fields=True):
    text: Annotated[str, Meta(max_length=MOST_CHAT_LENGTH)]
    name: Name = ""
    """A spectator's. A player speaks under the name of their seat."""


class LinkRequest(Struct, forbid_unknown_fields=True):
    page: Annotated[str, Meta(max_length=300, pattern=r"^https?://[!-\"$-~]+$")]
    """The address of the tabletop, as the person who gets the link would reach it."""


class Link(Struct):
    address: str
    size: int
    """The side of its QR code in modules, with the margin."""
    path: str
    """The dark modules, as SVG path data."""


class ChatLine(Struct, frozen=True):
    number: int
    by: Literal["player", "spectator", "table"]
    seat: int | None
    name: str
    text: str
    time: float
    """Seconds since 1970."""


class ChairInfo(Struct):
    side: str
    """The seat's name in the game."""
    player: str
    """`human` or the name of a bot."""
    name: str
    """The person's own; empty if they gave none."""
    taken: bool
    ready: bool
    present: bool
    stand_in: bool
    """A bot is playing for the person."""
    votes: list[int]
    """The seats that have asked for a bot to stand in."""
    absent_in: float | None
    """Seconds until the others may ask for that. Null unless the game waits for one who is away."""


class Terms(Struct):
    """What a player accepts by being ready."""

    scenario: str
    blurb: str
    changes: dict[str, Any]
    """By id: every value that differs from the game's default."""
    drawn: bool
    """The scenario is `random`, which draws the other options when play begins."""
    real_dice: bool
    force: ForceChoice
    """The one that this seat has brought. No other seat's is shown."""
    planned: dict[str, Any] | None
    """The force that this seat plays if it brings none. Null if it is yet to be drawn."""


class RoomInfo(Struct):
    game: str
    begun: bool
    seat: int | None
    """That of the token."""
    held: list[int]
    """Every seat of the browser that the token was made for."""
    invited: bool
    """The game had a waiting room, so it can have a rematch."""
    chairs: list[ChairInfo]
    spectators: int
    chat: list[ChatLine]
    terms: Terms | None
    """Null once play has begun."""
    turn_limit: int | None
    seconds_left: float | None
    """Of the turn limit, if it is running."""
    seed_hash: str | None
    rematch: bool
    """One has been offered."""


class DiceTally(Struct):
    """One seat's dice of one size. Fair dice average from `low` to `high` 19 times in 20."""

    seat: int
    sides: int
    count: int
    mean: float
    low: float
    high: float


class LuckReport(Struct):
    real_dice: bool
    seed_hash: str | None
    """The SHA-256 of the seed, in hex."""
    seed: str | None
    """Null until the game ends."""
    since: int
    """How many rolls were made before this seed took over, as in an imported game."""
    tallies: list[DiceTally]
