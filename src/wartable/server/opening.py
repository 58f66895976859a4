"""Where a served game comes from: a request, a record file or the store."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from wartable.bots import player_named, studies_for
from wartable.engine import BadInput, Battlefield, Game
from wartable.engine.dice import Asked
from wartable.engine.machine import Machine
from wartable.engine.record import Record, parse_record
from wartable.engine.setup import HUMAN, PROGRAM, Luck, Seat
from wartable.forces.reading import vet_seats
from wartable.library import title_for, title_of
from wartable.server.errors import blaming_the_record
from wartable.server.judging import vet
from wartable.server.schema import FileText, NewGame, ScreenRequest
from wartable.server.screens import screen
from wartable.titles import Title
from wartable.titles.preparing import prepare
from wartable.titles.scenario import Scenario, parse_scenario


def started(wanted: NewGame) -> Game:
    title = title_of(wanted.game)
    players = [player_named(name, title) for name in wanted.seats]
    if wanted.real_dice and HUMAN not in players:
        raise BadInput("Real dice need a human seat to roll them.")
    luck = Luck("asked") if wanted.real_dice else Luck.secret()
    scenario = wanted.scenario
    setup = prepare(
        title,
        uploaded_scenario(title, scenario) if isinstance(scenario, FileText) else scenario,
        luck,
        players=players,
        forces=wanted.forces,
        options=wanted.options,
        house_rules=wanted.house_rules,
    )
    studies_for(setup)  # It refuses rules that a seated bot cannot play.
    return Game.start(title, setup, title.begin(setup))


def uploaded_scenario(title: Title, file: FileText) -> Scenario:
    source = file.name or "Scenario"
    scenario = parse_scenario(file.text, source)
    if title.catalogue:
        ready_made = title.catalogue.ready_made(title.tables.resolve())
        vet_seats((seat.force for seat in scenario.seats), source, partial(vet, title), ready_made)
    return scenario


def imported(content: bytes) -> Game:
    record = parse_record(content)
    title = title_for(record.setup)
    if len(record.setup.seats) not in title.seats:
        raise BadInput(f"The record is damaged: {title.name} does not have that many seats.")
    seats = tuple(_taken(title, seat) for seat in record.setup.seats)
    record.setup = replace(record.setup, seats=seats)
    studies_for(record.setup)
    with blaming_the_record():
        if _last_position(record).winners is None and record.setup.luck.kind != "asked":
            # Whoever has the file may have its seed, and so know the rolls to come.
            record.setup = replace(record.setup, luck=Luck.secret(since=record.rolls_made))
        game = reopened(record)
        # What cannot be shown is refused now, not when someone opens it.
        for seat in (None, *range(len(record.setup.seats))):
            screen(game, seat, ScreenRequest(log=False), orders={}, clock=None)
    return game


def reopened(record: Record) -> Game:
    """The game at the end of a record. One that can only be watched asks nobody anything."""
    title, field = title_for(record.setup), _last_position(record)
    if record.watch_only or field.winners is not None:
        return Game(title, Machine(record.setup, field, Asked()), record)
    return Game.resume(title, record)


def _last_position(record: Record) -> Battlefield[Any]:
    return title_for(record.setup).restore(record.setup, record.pieces(len(record.moves) - 1))


def _taken(title: Title, seat: Seat) -> Seat:
    try:
        player = HUMAN if seat.player == PROGRAM else player_named(seat.player, title)
        return replace(seat, player=player)
    except BadInput as error:
        raise BadInput(f"This server cannot fill one of the record's seats. {error}") from None
