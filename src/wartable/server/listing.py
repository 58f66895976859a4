"""What is stored beside a game's moves, so that lists and start-up load no game."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec.structs import asdict

from wartable.engine import Game
from wartable.server import absence, automatic
from wartable.server.keys import BrowserKey
from wartable.server.room import Room
from wartable.server.schema import GameSummary, SeatInfo
from wartable.server.screens import Overview, overview
from wartable.store import Listed


class Listing(Overview):
    begun: bool = True
    names: list[str] = msgspec.field(default_factory=list)
    consenting: list[int] = msgspec.field(default_factory=list)


def progress(
    game: Game, room: Room, orders: Mapping[int, automatic.Orders], since: float
) -> dict[str, Any]:
    """`since` is when the game began to wait for the decision that is open."""
    listing = Listing(
        **asdict(overview(game)),
        names=_names(room, len(game.setup.seats)),
        consenting=list(game.proposal.waiting) if game.proposal else [],
    )
    timed = absence.on_the_clock(game, room)
    return {
        "summary": msgspec.json.encode(listing).decode(),
        "bot_to_move": bool(automatic.seats_due(game, orders) or absence.stand_ins_due(game, room)),
        "due": since + room.turn_limit if room.turn_limit and timed else None,
    }


def waiting_room(room: Room) -> str:
    """The summary of a game that has not begun."""
    assert room.invitation
    seats = [SeatInfo(seat.name, seat.player, True) for seat in room.invitation.seats]
    listing = Listing(
        game=room.invitation.plan.game,
        scenario=room.invitation.scenario,
        status="In the waiting room",
        seats=seats,
        waiting=room.unready,
        over=False,
        winners=[],
        begun=False,
        names=_names(room, len(seats)),
    )
    return msgspec.json.encode(listing).decode()


def summary(listed: Listed, key: BrowserKey) -> GameSummary:
    """With the tokens that this browser holds, worked out afresh from its key."""
    public, id = msgspec.json.decode(listed.summary, type=Listing), listed.id
    held = {
        each.seat: key.token(id, each.seat, each.salt) for each in listed.passes if not each.invites
    }
    invitation = next((key.invitation(id, it.salt) for it in listed.passes if it.invites), None)
    hosting = listed.owner == key.owner
    alone = not listed.shared and (hosting or held.keys() != {None})
    return GameSummary(
        id,
        tokens=[held.get(seat) for seat in range(len(public.seats))],
        watch_token=held[None],
        updated=listed.updated,
        invitation=None if public.begun else invitation,
        hosting=hosting,
        deletable=alone if public.begun else hosting,
        **asdict(public),
    )


def _names(room: Room, seats: int) -> list[str]:
    return [room.chair(seat).name for seat in range(seats)] if room.chairs else []
