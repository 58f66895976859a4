"""Bringing people to a game and seating them.

Each browser gets tokens of its own, derived from its key. So the host never holds a friend's seat.
"""

import secrets
from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from wartable.engine import BadInput
from wartable.engine.pieces import plain
from wartable.engine.setup import Seat
from wartable.library import title_for
from wartable.server import absence, listing
from wartable.server.errors import Conflict, Forbidden, Missing
from wartable.server.host import Host
from wartable.server.keys import BrowserKey, hashed
from wartable.server.limits import MOST_BROWSERS
from wartable.server.match import Match
from wartable.server.opening import started
from wartable.server.room import Chair, Invitation, Room, tidied
from wartable.server.room_schema import NewRoom, Readiness
from wartable.store import Entry, Pass
from wartable.titles.scenario import RANDOM


def open_room(host: Host, wanted: NewRoom, key: BrowserKey) -> str:
    """The id of the new game. A trial of the set-up refuses a plan that could never begin."""
    trial = started(wanted.plan)
    if wanted.turn_limit:
        absence.check_bots_can_play(trial)
    setup = trial.setup
    title, drawn = title_for(setup), setup.scenario == RANDOM
    people = [number for number, seat in enumerate(setup.seats) if not seat.is_bot]
    if strays := [seat for seat in wanted.open if seat not in people]:
        raise BadInput(f"Seat {strays[0]} cannot be left open: it is not a human seat.")
    plan, defaults = replace(wanted.plan, game=title.id), plain(title.tables.merge())
    values = plain(title.tables.merge(plan.house_rules, plan.options)) if drawn else setup.rules
    # A force lends its name to its seat, and the host's is as secret as any other.
    brought = [number for number, force in enumerate(plan.forces) if force is not None]
    seats = tuple(
        Seat(
            f"Seat {number + 1}" if drawn or number in brought else seat.name,
            seat.player,
            None if drawn and number not in brought else seat.force,
        )
        for number, seat in enumerate(setup.seats)
    )
    changes = {id: value for id, value in values.items() if value != defaults.get(id)}
    blurb = "" if drawn else setup.briefing.blurb
    chairs = {
        seat: Chair(taken=False) if seat in wanted.open else Chair(tidied(wanted.name))
        for seat in people
    }
    invitation = Invitation(plan, setup.briefing.name, blurb, seats, changes, drawn)
    room = Room(invitation, chairs, wanted.turn_limit)
    return _add(host, room, key, [seat for seat in people if seat not in wanted.open])


def join(host: Host, match: Match, shown: Pass, key: BrowserKey, *, move: bool) -> None:
    """Give a browser what the token of its link opens."""
    with match.rearranging() as room:
        passes = _passes_still_with(host, match, shown)
        seats = [] if shown.seat is None else [shown.seat]
        granted = _admission(host, match, key, seats, invites=bool(seats) or shown.invites)
        others = [each for each in passes if each.seat in seats and each.holder != key.owner]
        if move and seats and room.chair(seats[0]).kept_from:
            # Or a device that has the seat in the game before could claim it again.
            room = room.with_chair(seats[0], kept_from="")
        match.keep(room, granted=granted, revoked=others if move else [])


def sit(host: Host, match: Match, shown: Pass, seat: int, name: str, key: BrowserKey) -> None:
    if not shown.invites:
        raise Forbidden("Only an invitation lets you take a seat.")
    with match.rearranging() as room:
        if _waiting_chair(match, seat).taken:
            raise Conflict("Someone has already taken that seat.")
        room = room.with_chair(seat, taken=True, name=tidied(name))
        match.keep(room, granted=_admission(host, match, key, [seat], invites=True))


def unseat(host: Host, match: Match, entry: Entry, seat: int, key: BrowserKey | None) -> None:
    assert entry.shown
    if entry.shown.seat != seat and not (key and key.owner == entry.owner):
        raise Forbidden("Only its player or the host can free a seat.")
    with match.rearranging() as room:
        _waiting_chair(match, seat)
        revoked = [each for each in host.rooms.passes(match.id) if each.seat == seat]
        match.keep(_emptied(room, [seat]), revoked=revoked)


def get_ready(host: Host, match: Match, shown: Pass, wanted: Readiness) -> None:
    """The last seat to be ready begins the game."""
    seat = shown.seat
    assert seat is not None
    with match.rearranging() as room:
        _passes_still_with(host, match, shown)
        _waiting_chair(match, seat)
        room = room.with_chair(seat, ready=wanted.ready, force=wanted.force)
        # Alone first, so that a refusal can tell nothing of another seat's force.
        started(room.plan_with(seat))
        match.keep(room, opening=None if room.unready else started(room.plan_with(*room.chairs)))


def seats_proven(host: Host, id: str, shown: Pass, key: BrowserKey | None) -> list[int]:
    """A token is passed on in links, so only the key speaks for its browser's other seats."""
    if key and key.owner == shown.holder:
        return host.seats_held(id, shown)
    return [] if shown.seat is None else [shown.seat]


def leave(host: Host, id: str, entry: Entry, key: BrowserKey | None) -> None:
    """Take the game off one browser's list. It is deleted when nobody is left."""
    assert entry.shown
    if not key or key.owner != entry.shown.holder:
        raise Forbidden("Only the browser that a token was made for can leave with it.")
    try:
        match = host.match(id, entry.moves)
    except BadInput:  # The game is damaged, so nobody is playing it.
        host.rooms.revoke(id, [each for each in host.rooms.passes(id) if each.holder == key.owner])
    else:
        _get_up(host, match, key)
    if not host.rooms.passes(id):
        host.discard(id)


def _get_up(host: Host, match: Match, key: BrowserKey) -> None:
    with match.rearranging() as room:
        passes = host.rooms.passes(match.id)
        own = [each for each in passes if each.holder == key.owner]
        kept = {each.seat for each in passes if each not in own}
        emptied = [each.seat for each in own if each.seat is not None and each.seat not in kept]
        if not match.begun:
            room = _emptied(room, emptied)
        elif not match.game.over and any(
            match.game.battlefield.playing(seat) and not room.chair(seat).stand_in
            for seat in emptied
        ):
            raise Conflict("You are still playing. Concede, or hand your seat to a bot, first.")
        match.keep(room, revoked=own)


def rematch(host: Host, match: Match, shown: Pass, key: BrowserKey) -> str:
    """The id of the next game, in which the browser now has the seats that it had in this one."""
    with match.rearranging() as room:
        if not (match.game.over and room.invitation):
            raise Conflict("A rematch follows a finished game that had a waiting room.")
        held = seats_proven(host, match.id, shown, key)
        if room.rematch is None or host.rooms.kept(room.rematch) is None:
            if not held:
                raise Forbidden("Only a player can offer a rematch.")
            chairs = {
                seat: Chair(each.name, force=each.force, kept_from=match.id)
                for seat, each in room.chairs.items()
            }
            id = _add(host, Room(room.invitation, chairs, room.turn_limit), key, held)
            name = room.chair(held[0]).name or match.game.setup.seats[held[0]].name
            match.keep(replace(room, rematch=id).saying(f"{name} offers a rematch.", seat=held[0]))
            return id
    following = host.match(room.rematch)
    with following.rearranging() as next_room:
        # A seat that the host has freed since may now be a stranger's.
        seats = [seat for seat in held if next_room.chair(seat).kept_from == match.id]
        granted = _admission(host, following, key, seats, invites=bool(held))
        following.keep(next_room, granted=granted)
    return following.id


def _add(host: Host, room: Room, key: BrowserKey, seats: list[int]) -> str:
    host.check_room_for_another()
    id = secrets.token_hex(8)
    host.rooms.add(
        id,
        msgspec.json.encode(room).decode(),
        owner=key.owner,
        passes=_passes(key, id, seats, invites=True),
        summary=listing.waiting_room(room),
    )
    return id


def _admission(
    host: Host, match: Match, key: BrowserKey, seats: list[int], *, invites: bool
) -> list[Pass]:
    """Spectators have the lower limit, so that they cannot crowd a player out."""
    passes = host.rooms.passes(match.id)
    browsers = {each.holder for each in passes}
    most = 2 * MOST_BROWSERS if invites else MOST_BROWSERS
    if key.owner not in browsers and len(browsers) >= most:
        raise Conflict(f"This table is full: {MOST_BROWSERS} browsers have joined it.")
    held = {(each.seat, each.invites) for each in passes if each.holder == key.owner}
    # Without a new salt, a link that was withdrawn would work again when its seat came back.
    fresh = _passes(key, match.id, seats, invites=invites, salt=secrets.token_hex(8))
    return [each for each in fresh if (each.seat, each.invites) not in held]


def _passes(
    key: BrowserKey, id: str, seats: Iterable[int], *, invites: bool, salt: str = ""
) -> list[Pass]:
    tokens = {(seat, False): key.token(id, seat, salt) for seat in (None, *seats)}
    if invites:
        tokens[None, True] = key.invitation(id, salt)
    return [Pass(hashed(token), key.owner, *opens, salt) for opens, token in tokens.items()]


def _passes_still_with(host: Host, match: Match, shown: Pass) -> list[Pass]:
    """A token may have been revoked while its request waited for the lock."""
    passes = host.rooms.passes(match.id)
    if shown not in passes:
        raise Forbidden("That token no longer opens this game.")
    return passes


def _waiting_chair(match: Match, seat: int) -> Chair:
    if match.begun:
        raise Conflict("The game has already begun.")
    if seat not in match.room.chairs:
        raise Missing(f"There is no human seat {seat}.")
    return match.room.chairs[seat]


def _emptied(room: Room, seats: Iterable[int]) -> Room:
    return replace(room, chairs=room.chairs | dict.fromkeys(seats, Chair(taken=False)))
