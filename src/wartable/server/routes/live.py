"""A game's WebSocket: the client sends its token, and is then told when to look again."""

import asyncio
from contextlib import suppress
from typing import Any

import anyio
from anyio import to_thread
from litestar import WebSocket, websocket
from litestar.di import NamedDependency
from litestar.exceptions import WebSocketDisconnect
from litestar.params import FromPath

from wartable.engine import BadInput
from wartable.server.errors import NoSuchGame, Refused, explained
from wartable.server.host import Host, Visit
from wartable.server.match import Listener
from wartable.server.schema import Update
from wartable.store import StorageFailed

TOKEN_WITHIN = 10.0
"""Seconds."""

Socket = WebSocket[Any, Any, Any]


@websocket("/games/{id:str}/live")
async def live(socket: Socket, host: NamedDependency[Host], id: FromPath[str]) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            token = await _first_message(socket)
            await _follow(socket, await to_thread.run_sync(host.visit, id, token))
        except (Refused, BadInput, StorageFailed) as error:
            status, _ = explained(error)
            await socket.close(4000 + status)


async def _first_message(socket: Socket) -> str | None:
    with anyio.move_on_after(TOKEN_WITHIN):
        return (await socket.receive_text()).strip()
    return None


async def _follow(socket: Socket, visit: Visit) -> None:
    loop, changed = asyncio.get_running_loop(), asyncio.Event()

    def notify() -> None:
        loop.call_soon_threadsafe(changed.set)

    listener = Listener(visit.seat, notify)
    try:
        await to_thread.run_sync(visit.match.join, listener)
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(_cancel_on_disconnect, socket, tasks.cancel_scope)
            with suppress(WebSocketDisconnect):
                await _send_updates(socket, visit, changed)
            tasks.cancel_scope.cancel()
    finally:
        with anyio.CancelScope(shield=True):
            await to_thread.run_sync(visit.match.leave, listener)
    if visit.match.deleted:
        raise NoSuchGame


async def _send_updates(socket: Socket, visit: Visit, changed: asyncio.Event) -> None:
    """Moves that come faster than the socket takes them share one Update."""
    match, seat = visit
    sent = None
    while not match.deleted:
        changed.clear()
        game, clock = match.game, match.clock()
        revision = game.revision(seat)
        waiting = [each.seat for each in game.pending]
        seen = revision, waiting, clock and clock.running, match.preparing
        if seen != sent:
            sent = seen
            await socket.send_json(Update(revision))
        await changed.wait()


async def _cancel_on_disconnect(socket: Socket, scope: anyio.CancelScope) -> None:
    with suppress(WebSocketDisconnect):
        while True:
            await socket.receive_text()
    scope.cancel()
