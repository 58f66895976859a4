"""What the people at a game see of each other, and what they say and ask."""

import time

import segno

from wartable.engine import BadInput
from wartable.server import absence
from wartable.server.errors import Conflict, Forbidden, Missing, TooFast
from wartable.server.limits import REMARK_WINDOW
from wartable.server.match import Match
from wartable.server.room import Room, tidied
from wartable.server.room_schema import ChairInfo, Link, Remark, RoomInfo, Terms


def room_info(match: Match, seat: int | None, held: list[int]) -> RoomInfo:
    game = match.game if match.begun else None
    room, present, waited = match.room, match.present, time.time() - match.since
    if game:
        title, seats = game.setup.game, game.setup.seats
    else:
        assert room.invitation
        title, seats = room.invitation.plan.game, room.invitation.seats
    chairs = [
        ChairInfo(
            side=each.name,
            player=each.player,
            name=(chair := room.chair(number)).name,
            taken=chair.taken,
            ready=chair.ready or each.is_bot,
            present=number in present,
            stand_in=chair.stand_in,
            votes=absence.votes(game, room, number) if game else [],
            absent_in=absence.absent_in(game, room, number, present, waited) if game else None,
        )
        for number, each in enumerate(seats)
    ]
    timed = game and absence.on_the_clock(game, room)
    return RoomInfo(
        game=title,
        begun=game is not None,
        seat=seat,
        held=held,
        invited=room.invitation is not None,
        chairs=chairs,
        spectators=len({each.browser for each in match.listeners if each.seat is None}),
        chat=list(room.chat),
        terms=None if game else _terms(room, seat),
        turn_limit=room.turn_limit,
        seconds_left=max(0.0, room.turn_limit - waited) if room.turn_limit and timed else None,
        seed_hash=game.setup.luck.published if game else None,
        rematch=room.rematch is not None,
    )


def say(match: Match, seat: int | None, remark: Remark) -> None:
    if not (text := tidied(remark.text)):
        raise BadInput("There is nothing to say: the message is empty.")
    with match.rearranging() as room:
        lately, most = time.time() - REMARK_WINDOW, match.limits.chat_messages
        if sum(each.seat == seat and each.time > lately for each in room.chat) >= most:
            raise TooFast(f"At most {most} messages go in {REMARK_WINDOW} seconds.")
        if seat is None:
            match.keep(room.saying(text, "spectator", None, tidied(remark.name)))
        else:
            match.keep(room.saying(text, "player", seat, room.chair(seat).name))


def rename(match: Match, seat: int, name: str) -> None:
    with match.rearranging() as room:
        match.keep(room.with_chair(seat, name=tidied(name)))


def hand_over(match: Match, seat: int, held: list[int], *, stand_in: bool) -> None:
    """At once for a seat of one's own. For another's it is a vote."""
    with match.rearranging() as room:
        game = match.game
        if seat not in range(len(game.setup.seats)) or game.setup.seats[seat].is_bot:
            raise Missing(f"There is no human seat {seat}.")
        absence.check_bots_can_play(game)
        if game.over:
            raise Conflict("The game is over.")
        if stand_in == room.chair(seat).stand_in:
            return
        if seat not in held and not stand_in:
            raise Forbidden("Only its own player can take a seat back from the bot.")
        if not stand_in:
            match.keep(absence.taken_back(game, room, seat), afresh=True)
        elif seat in held:
            match.keep(absence.handed_over(game, room, seat, "who has stepped away"))
        else:
            waited = time.time() - match.since
            match.keep(absence.voted(game, room, seat, held, match.present, waited))


def link(page: str, id: str, token: str) -> Link:
    """The token is in the fragment, which a browser sends to no server."""
    return with_code(f"{page}#/join/{id}/{token}")


def with_code(address: str) -> Link:
    rows = [list(row) for row in segno.make_qr(address).matrix_iter(border=4)]
    dark = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, on in enumerate(row) if on)
    return Link(address, len(rows), "".join(dark))


def _terms(room: Room, seat: int | None) -> Terms:
    invitation = room.invitation
    assert invitation
    return Terms(
        scenario=invitation.scenario,
        blurb=invitation.blurb,
        changes=invitation.changes,
        drawn=invitation.drawn,
        real_dice=invitation.plan.real_dice,
        force=None if seat is None else room.chair(seat).force,
        planned=None if seat is None else invitation.seats[seat].force,
    )
