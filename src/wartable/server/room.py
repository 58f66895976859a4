"""The people around one game: who sits where, what they brought and what they have said."""

import time
import unicodedata
from typing import Any, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from wartable.engine import Game
from wartable.engine.setup import Seat
from wartable.server.room_schema import ChatLine, ForceChoice
from wartable.server.schema import NewGame

CHAT_LINES_KEPT = 100

_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def tidied(text: str) -> str:
    """One line, without the characters that control a terminal or reorder the text beside it."""
    kept = (
        " " if unicodedata.category(each) in ("Cc", "Cs") else each
        for each in text
        if unicodedata.bidirectional(each) not in _REORDERING
    )
    return " ".join("".join(kept).split())


class Chair(Struct, frozen=True, omit_defaults=True):
    name: str = ""
    taken: bool = True
    ready: bool = False
    force: ForceChoice = None
    stand_in: bool = False
    votes: tuple[int, ...] = ()
    voted_at: int = 0
    """How many moves the game had. The votes lapse with the next."""
    kept_from: str = ""
    """In a rematch: the id of the game whose player has a claim to it."""


class Invitation(Struct, frozen=True):
    """What the host planned, and how it looked in a trial of the set-up."""

    plan: NewGame
    scenario: str
    blurb: str
    seats: tuple[Seat, ...]
    changes: dict[str, Any]
    drawn: bool = False


class Room(Struct, frozen=True, omit_defaults=True):
    """It is stored as JSON, so a new field needs a default."""

    invitation: Invitation | None = None
    """None for a game that was started at once."""
    chairs: dict[int, Chair] = {}
    turn_limit: int | None = None
    chat: tuple[ChatLine, ...] = ()
    rematch: str | None = None
    """The id of its game."""

    def chair(self, seat: int) -> Chair:
        return self.chairs.get(seat) or Chair()

    def with_chair(self, seat: int, **changes: Any) -> Self:
        return replace(self, chairs=self.chairs | {seat: replace(self.chair(seat), **changes)})

    def saying(
        self,
        text: str,
        by: Literal["player", "spectator", "table"] = "table",
        seat: int | None = None,
        name: str = "",
    ) -> Self:
        number = self.chat[-1].number + 1 if self.chat else 1
        line = ChatLine(number, by, seat, name, text, time.time())
        return replace(self, chat=(*self.chat, line)[-CHAT_LINES_KEPT:])

    @property
    def unready(self) -> list[int]:
        """In a waiting room, every human seat has a chair."""
        return [seat for seat, chair in sorted(self.chairs.items()) if not chair.ready]

    def plan_with(self, *seats: int) -> NewGame:
        """The host's plan, with the forces that these seats have brought."""
        assert self.invitation
        plan = self.invitation.plan
        forces = [*plan.forces, *[None] * (len(plan.seats) - len(plan.forces))]
        for seat in seats:
            if (brought := self.chair(seat).force) is not None:
                forces[seat] = brought
        return replace(plan, forces=forces)


def awaited(game: Game) -> list[int]:
    """The seats that play is waiting for. Nobody need move while a proposal is open."""
    return list(game.proposal.waiting) if game.proposal else [each.seat for each in game.pending]
