"""Every limit of the server. docs/hosting.md explains them to the host."""

from collections.abc import Iterable
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from wartable.engine import BadInput, record
from wartable.engine.names import find, quote
from wartable.forces import documents
from wartable.server.room import CHAT_LINES_KEPT
from wartable.server.room_schema import MOST_CHAT_LENGTH
from wartable.server.screens import MOST_FRAMES
from wartable.store.forces import MOST_SAVED
from wartable.titles.drawing import MOST_FIGURES

BURST_SECONDS = 10
"""An address may send this many seconds' worth of requests at once."""
REMARK_WINDOW = 10
"""Seconds."""
MOST_BROWSERS = 100
"""That may hold the tokens of one game. As many again may come with a seat or an invitation."""
MOST_SOCKET_MESSAGE_BYTES = 1024

_Count = Annotated[int, Meta(ge=1, le=10**9)]


class Limits(Struct, frozen=True, kw_only=True):
    """Those that the host can change, with `--limit NAME=VALUE`."""

    body_bytes: _Count = 2_000_000
    record_bytes: Annotated[int, Meta(ge=1, le=record.MOST_BYTES)] = record.MOST_BYTES
    nesting: Annotated[int, Meta(ge=1, le=100)] = 32
    open_games: _Count = 1000
    """In memory at once."""
    stored_games: _Count = 100_000
    sockets: _Count = 4000
    chat_messages: _Count = 10
    """From one seat, or from all spectators together, in REMARK_WINDOW seconds."""
    bot_seconds: Annotated[float, Meta(gt=0, le=3600)] = 10.0

    lab_jobs: Annotated[int, Meta(ge=0, le=1000)] = 2
    """Running at once. With 0 the lab is off."""
    lab_jobs_per_browser: _Count = 1
    lab_processes: Annotated[int, Meta(ge=1, le=1000)] = 2
    """For each job."""
    lab_games: Annotated[int, Meta(ge=1, le=10**7)] = 10_000
    """In one job, under each set of rules."""
    lab_seconds: _Count = 900
    lab_results: _Count = 40
    """Jobs in memory. The oldest that has stopped makes way."""
    lab_results_per_browser: _Count = 8

    # The rate limits, each for one client address.
    requests_per_second: _Count = 100
    new_games_per_hour: _Count = 120
    sockets_per_address: _Count = 100

    @property
    def changes_a_rate(self) -> bool:
        rates = "requests_per_second", "new_games_per_hour", "sockets_per_address"
        return any(getattr(self, name) != getattr(DEFAULTS, name) for name in rates)


DEFAULTS = Limits()

FIXED = {
    "file_bytes": documents.MOST_BYTES,
    "saved_forces": MOST_SAVED,
    "figures": MOST_FIGURES,
    "frames": MOST_FRAMES,
    "browsers": MOST_BROWSERS,
    "chat_length": MOST_CHAT_LENGTH,
    "chat_lines": CHAT_LINES_KEPT,
    "socket_message_bytes": MOST_SOCKET_MESSAGE_BYTES,
}
"""Those that file formats and clients rely on."""


def limits_from(settings: Iterable[str]) -> Limits:
    """The defaults, with the changes that these NAME=VALUE settings make."""
    limits = DEFAULTS
    for setting in settings:
        typed, equals, value = setting.partition("=")
        if not equals:
            raise BadInput(f"{quote(setting)} is not a limit: write it like open_games=500.")
        if typed in FIXED:
            raise BadInput(f"The limit {typed} is fixed at {FIXED[typed]}.")
        name = find("limit", typed.replace("-", "_"), asdict(limits))
        try:
            limits = msgspec.convert(asdict(limits) | {name: value}, Limits, strict=False)
        except msgspec.ValidationError as error:
            cause = str(error).partition(" - at ")[0]
            raise BadInput(f"The limit {name} cannot be {quote(value)}: {cause}.") from None
    return limits
