"""Runs a sitting, and sees to it that the game is saved however the sitting ends."""

import shlex
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from wartable.bots.plugins import is_import
from wartable.cli.output import complain, console, print_json, text
from wartable.cli.terminal.display import Display
from wartable.cli.terminal.prompting import Keyboard
from wartable.cli.terminal.saving import SaveSlot
from wartable.cli.terminal.sitting import Sitting
from wartable.engine import BadInput, Battlefield, Game
from wartable.engine.record import Record
from wartable.search import Budget

_STOP_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


def host(game: Game, slot: SaveSlot, *, as_json: bool, budget: Budget | None = None) -> None:
    """Play until the end, or until the player leaves. With `as_json`, play is on standard error."""
    out = console(stderr=as_json)
    sitting = Sitting(game, Display(out, game.setup), Keyboard(out).read, slot, budget=budget)
    if slot.displaced:
        _note(f"The file that was at {slot.path} is now {slot.displaced}.")
    try:
        with _on_stop_signals(signal.default_int_handler):
            sitting.run()
    except (KeyboardInterrupt, EOFError):
        _put_away(game, slot)
    except Exception:
        if sitting.people:
            _put_away(game, slot)
        raise
    if as_json:
        print_json(outcome(game.record, game.battlefield) | {"saved": slot.path and str(slot.path)})


def outcome(record: Record, field: Battlefield[Any]) -> dict[str, Any]:
    return {
        "winners": list(field.winners or ()),
        "decisions": record.decisions,
        "over": field.winners is not None,
    }


def _put_away(game: Game, slot: SaveSlot) -> None:
    with _on_stop_signals(signal.SIG_IGN):
        path = _written_somewhere(game, slot)
    own = dict.fromkeys(seat.player for seat in game.setup.seats if is_import(seat.player))
    words = [str(path), *(word for bot in own for word in ("--bot", bot))]
    _note(f"\nThe game is saved. To go on: wartable resume {shlex.join(words)}")


def _written_somewhere(game: Game, slot: SaveSlot) -> Path:
    """Its own file if possible, else the data folder, else the current folder."""
    for path in dict.fromkeys([slot.path, None]):
        slot.path = path
        try:
            return slot.write(game)
        except BadInput as error:
            complain(str(error))
    slot.path = None
    return slot.write(game, Path())


def _note(message: str) -> None:
    errors = console(stderr=True)
    for line in message.split("\n"):
        errors.print(text(line), soft_wrap=True)


@contextmanager
def _on_stop_signals(handler: Any) -> Iterator[None]:
    """Treat a closed terminal and a polite kill alike with Ctrl-C."""
    before = {each: signal.signal(each, handler) for each in _STOP_SIGNALS}
    try:
        yield
    finally:
        for each, previous in before.items():
            signal.signal(each, previous)
