"""Running the server until Ctrl-C."""

import errno
import gc
import ipaddress
import os
import socket
import threading
import webbrowser
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import uvicorn

from wartable.engine import BadInput
from wartable.engine.names import quote
from wartable.server.app import create_app
from wartable.server.host import Host
from wartable.server.lan import announce, lan_host
from wartable.server.limits import DEFAULTS, MOST_SOCKET_MESSAGE_BYTES, Limits
from wartable.server.routes.titles import described_titles
from wartable.server.sites import is_loopback
from wartable.server.webhook import Webhook
from wartable.store import Store, default_folder


def serve(
    host: str = "127.0.0.1",
    port: int = 8000,
    data: Path | None = None,
    open_browser: bool = True,
    turn_webhook: str | None = None,
    *,
    lan: bool = False,
    public_urls: Sequence[str] = (),
    limits: Limits = DEFAULTS,
    rate_limits: bool | None = None,
) -> None:
    """BadInput says in one line why the address or the data folder cannot be used."""
    folder = (data or default_folder()).expanduser()
    webhook = Webhook(turn_webhook) if turn_webhook else None
    with (
        suppress(KeyboardInterrupt),
        ThreadPoolExecutor(1, "titles") as ahead,
        _listen(host, port) as listener,
        closing(Host(Store(folder), webhook=webhook, limits=limits)) as games,
    ):
        bound, port = listener.getsockname()[:2]
        app = create_app(
            games, loopback=is_loopback(bound), public_urls=public_urls, rate_limits=rate_limits
        )
        app.state.lan_address = _address(lan_host(bound), port) if lan else None
        config = uvicorn.Config(
            app,
            log_config=None,
            log_level="warning",
            access_log=False,
            server_header=False,
            ws="websockets-sansio",
            ws_max_size=MOST_SOCKET_MESSAGE_BYTES,
            ws_per_message_deflate=False,  # it would keep 300 kB a socket, for messages of 15 bytes
            timeout_graceful_shutdown=3,
        )
        address = _address(bound, port)
        print(f"wartable is at {address}", flush=True)
        print(f"Games are kept in {folder}. Ctrl-C stops the server.", flush=True)
        if lan:
            announce(app.state.lan_address)
        ahead.submit(_warm_up)
        if open_browser:
            # The socket is listening, so an early request waits in its queue.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise BadInput(f"There is no port {port}: choose one from 0 to 65535.")
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        listener = socket.create_server(address, family=family)
    except (socket.gaierror, UnicodeError):
        raise BadInput(f"Cannot listen on {quote(host)}: there is no such host.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BadInput(f"Port {port} is already in use. Choose another port.") from None
        cause = os.strerror(error.errno) if error.errno else error
        raise BadInput(f"Cannot listen on {quote(host)}, port {port}: {cause}.") from None
    # asyncio sets this only on sockets that it made. Without it each response waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _address(bound: str, port: int) -> str:
    address = ipaddress.ip_address(bound)
    if address.is_unspecified:
        return f"http://localhost:{port}/"
    return f"http://[{bound}]:{port}/" if address.version == 6 else f"http://{bound}:{port}/"


def _warm_up() -> None:
    """Pricing every scenario's forces takes over a second, which no visitor should wait for."""
    described_titles()
    gc.collect()
    gc.freeze()  # The catalogues last, so no later collection need look through them.
