"""A game's WebSocket: the client sends its token, and is then told when to look again."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import anyio
from anyio import to_thread
from litestar import WebSocket, websocket
from litestar.di import NamedDependency
from litestar.exceptions import WebSocketDisconnect
from litestar.params import FromPath

from wartable.engine import BadInput
from wartable.server.errors import NoSuchGame, Refused, explained
from wartable.server.host import Host
from wartable.server.match import Listener, Match
from wartable.server.schema import Update
from wartable.store import Pass, StorageFailed

TOKEN_WITHIN = 10.0
"""Seconds."""
SILENCE = 150.0
"""Seconds after which a client that sends pings is taken to be gone. Hidden tabs send few."""

Socket = WebSocket[Any, Any, Any]


@dataclass
class _Client:
    """What it has asked for. One that only sends its token gets nothing but updates."""

    socket: Socket
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    wants_room: bool = False
    wants_pong: bool = False
    gone: bool = False


@websocket("/games/{id:str}/live")
async def live(socket: Socket, host: NamedDependency[Host], id: FromPath[str]) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        token, client = await _first_message(socket), _Client(socket)
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(_listen, client)
            refusal = await _serve(client, host, id, token)
            tasks.cancel_scope.cancel()
        if refusal:
            await socket.close(4000 + explained(refusal)[0])


async def _first_message(socket: Socket) -> str | None:
    with anyio.move_on_after(TOKEN_WITHIN):
        return (await socket.receive_text()).strip()
    return None


async def _serve(client: _Client, host: Host, id: str, token: str | None) -> Exception | None:
    """Until the client goes or is refused. Its token is checked again when any is revoked."""
    try:
        while not client.gone:
            await _follow(client, *await to_thread.run_sync(_admitted, host, id, token))
    except WebSocketDisconnect:
        pass
    except (Refused, BadInput, StorageFailed) as error:
        return error
    return None


def _admitted(host: Host, id: str, token: str | None) -> tuple[Match, Pass, list[int]]:
    entry = host.admit(id, token)
    assert entry.shown
    return host.match(id, entry.moves), entry.shown, host.seats_held(id, entry.shown)


async def _follow(client: _Client, match: Match, shown: Pass, held: list[int]) -> None:
    loop = asyncio.get_running_loop()

    def notify() -> None:
        loop.call_soon_threadsafe(client.changed.set)

    listener = Listener(shown.seat, notify, held, shown.holder)
    try:
        await to_thread.run_sync(match.join, listener)
        await _send_updates(client, match, shown.seat)
    finally:
        with anyio.CancelScope(shield=True):
            await to_thread.run_sync(match.leave, listener)
    if match.deleted:
        raise NoSuchGame


async def _send_updates(client: _Client, match: Match, seat: int | None) -> None:
    """Moves that come faster than the socket takes them share one Update."""
    game = sent = stirrings = None
    revision, revocations = 0, match.revocations
    while not (client.gone or match.deleted) and match.revocations == revocations:
        client.changed.clear()
        if match.begun:
            if game is not match.game:
                game = match.game
                revision = game.revision(seat)
            clock, waiting = match.clock(), [each.seat for each in game.pending]
            seen = revision, waiting, clock and clock.running, match.preparing
            if seen != sent:
                sent = seen
                await client.socket.send_json(Update(revision))
        if client.wants_room and stirrings != match.stirrings:
            stirrings = match.stirrings
            await client.socket.send_text("room")
        if client.wants_pong:
            client.wants_pong = False
            await client.socket.send_text("pong")
        await client.changed.wait()


async def _listen(client: _Client) -> None:
    with suppress(WebSocketDisconnect), anyio.CancelScope() as patience:
        while True:
            match await client.socket.receive_text():
                case "room":
                    client.wants_room = True
                case "ping":
                    client.wants_pong = True
                    patience.deadline = anyio.current_time() + SILENCE
            client.changed.set()
    client.gone = True
    client.changed.set()
