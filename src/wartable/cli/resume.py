"""`wartable resume`."""

from typing import Annotated

from typer import Option

from wartable.bots import player_named
from wartable.bots.plugins import is_import
from wartable.cli.arguments import AsJson, RecordFile, SaveFile, read_record
from wartable.cli.terminal import SaveSlot, host
from wartable.cli.waiting import ready_bots
from wartable.engine import BadInput, Game
from wartable.engine.names import quote
from wartable.library import title_for

_OwnBots = Annotated[
    list[str] | None,
    Option("--bot", metavar="MODULE:CLASS", help="Let the game load this bot of your own."),
]


def resume(
    file: RecordFile, save: SaveFile = None, bot: _OwnBots = None, as_json: AsJson = False
) -> None:
    """Go on with a saved game. It is saved to the same file unless you name another."""
    record = read_record(file)
    try:
        title = title_for(record.setup)
        for seat in record.setup.seats:
            if is_import(seat.player) and seat.player not in (bot or ()):
                raise BadInput(f"It runs the bot {quote(seat.player)}. To allow that, add --bot.")
            if seat.is_bot:
                player_named(seat.player, title, human=False, typed=True)
        game = Game.resume(title, record)
        if not game.over:
            ready_bots(game.setup)
    except BadInput as error:
        raise BadInput(f"{file}: {error}") from None
    if save and save.resolve() != file.resolve():
        slot = SaveSlot.claim(save)
    else:
        slot = SaveSlot() if game.over else SaveSlot.reopen(file)
    host(game, slot, as_json=as_json)
