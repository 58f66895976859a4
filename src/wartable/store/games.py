"""Saving and finding games. Moves are only ever appended."""

import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select, update

from wartable.engine import BadInput
from wartable.engine.record import Move, Record, parse_record
from wartable.store.database import Database
from wartable.store.tables import games, moves, orders, tokens


class Overtaken(Exception):
    """Another writer has added to the game, or deleted it, since it was read."""


class Pass(NamedTuple):
    """What one token opens."""

    hash: str
    holder: str
    """The hash of the key that it was derived from."""
    seat: int | None
    invites: bool = False
    salt: str = ""
    """It went into the token with the key, so the same seat can be given a new one."""


class Entry(NamedTuple):
    """What is known of a game without reading its moves."""

    owner: str
    moves: int
    shown: Pass | None
    """That of the token that was asked about, if it is one of this game's."""


class Listed(NamedTuple):
    id: str
    owner: str
    summary: str
    updated: float
    shared: bool
    """Another browser holds one of its seats."""
    passes: list[Pass]


_PASS = [tokens.c[name] for name in Pass._fields]
# Built once, since every request or move runs them.
_ENTRY = (
    select(games.c.owner, games.c.moves, *_PASS)
    .outerjoin(tokens, (tokens.c.game == games.c.id) & (tokens.c.hash == bindparam("token")))
    .where(games.c.id == bindparam("id"))
)
_ADVANCE = update(games).where(
    games.c.id == bindparam("game"), games.c.moves == bindparam("stored")
)
_INSERT_MOVE = insert(moves)
_SOME_MOVES = (
    select(moves.c.move)
    .where(moves.c.game == bindparam("game"))
    .where(moves.c.number >= bindparam("start"), moves.c.number < bindparam("stop"))
    .order_by(moves.c.number)
)
_MOVE = msgspec.json.Decoder(Move)


class Store:
    """Any thread may call any method. Each raises StorageFailed if the disk does."""

    def __init__(self, folder: Path) -> None:
        self.database = Database(folder)

    def close(self) -> None:
        self.database.close()

    def add(
        self,
        game: str,
        record: Record,
        *,
        owner: str,
        seats: Mapping[str, int | None],
        summary: str,
        bot_to_move: bool,
        due: float | None = None,
    ) -> None:
        row = _progress(record, record.seconds, summary, bot_to_move, due)
        header = header_of(record)
        with self.database.writing() as connection:
            connection.execute(insert(games).values(id=game, owner=owner, header=header, **row))
            connection.execute(
                insert(tokens),
                [
                    {"game": game, "hash": hashed, "seat": seat, "holder": owner}
                    for hashed, seat in seats.items()
                ],
            )
            insert_moves(connection, game, record, 0)

    def append(
        self,
        game: str,
        record: Record,
        *,
        stored: int,
        seconds: float,
        summary: str,
        bot_to_move: bool,
        due: float | None = None,
        reseeded: bool = False,
    ) -> None:
        """Write the moves after the first `stored`, unless that is not how many there are."""
        row = _progress(record, seconds, summary, bot_to_move, due)
        if reseeded:
            row["header"] = header_of(record)
        with self.database.writing() as connection:
            if not connection.execute(_ADVANCE, row | {"game": game, "stored": stored}).rowcount:
                raise Overtaken
            insert_moves(connection, game, record, stored)

    def set_seconds(self, game: str, seconds: float) -> None:
        with self.database.writing() as connection:
            connection.execute(update(games).where(games.c.id == game).values(seconds=seconds))

    def set_orders(self, game: str, seat: int, chosen: Mapping[str, str]) -> None:
        with self.database.writing() as connection:
            connection.execute(delete(orders).where(orders.c.game == game, orders.c.seat == seat))
            for topic, choice in chosen.items():
                row = {"game": game, "seat": seat, "topic": topic, "choice": choice}
                connection.execute(insert(orders), row)

    def delete(self, game: str) -> None:
        with self.database.writing() as connection:
            connection.execute(delete(games).where(games.c.id == game))

    def entry(self, game: str, token_hash: str = "") -> Entry | None:
        with self.database.glancing() as connection:
            row = connection.execute(_ENTRY, {"id": game, "token": token_hash}).first()
        if row is None:
            return None
        return Entry(row.owner, row.moves, Pass(*row[2:]) if row.hash else None)

    def record(self, game: str) -> Record | None:
        """The game's whole record. BadInput says what is wrong with a damaged one."""
        in_order = select(moves.c.move).where(moves.c.game == game).order_by(moves.c.number)
        with self.database.reading() as connection:
            row = connection.execute(select(games).where(games.c.id == game)).first()
            texts = connection.scalars(in_order).all()
        if row is None:
            return None
        if len(texts) != row.moves:
            raise BadInput(f"The record is damaged: it has {len(texts)} of its {row.moves} moves.")
        whole = msgspec.json.decode(row.header)
        whole.update(seconds=row.seconds, moves=[msgspec.Raw(text) for text in texts])
        return parse_record(msgspec.json.encode(whole))

    def moves(self, game: str, start: int, stop: int) -> list[Move]:
        """Those from `start` up to `stop`. BadInput if they are no longer there as written."""
        wanted = {"game": game, "start": start, "stop": stop}
        with self.database.glancing() as connection:
            texts = connection.scalars(_SOME_MOVES, wanted).all()
        if len(texts) != stop - start:
            raise BadInput("The record is damaged or was just deleted: some of its moves are gone.")
        try:
            return [_MOVE.decode(text) for text in texts]
        except msgspec.DecodeError as error:
            raise BadInput(f"The record is damaged: {error}.") from None

    def orders(self, game: str) -> dict[int, dict[str, str]]:
        """Standing orders by seat, then by topic."""
        found: dict[int, dict[str, str]] = {}
        with self.database.reading() as connection:
            for row in connection.execute(select(orders).where(orders.c.game == game)):
                found.setdefault(row.seat, {})[row.topic] = row.choice
        return found

    def held_by(self, holder: str, game: str | None = None) -> list[Listed]:
        """The games that a browser has tokens of, or just one, the most recently played first."""
        other = tokens.alias()
        shared = exists().where(
            other.c.game == games.c.id, other.c.holder != holder, other.c.seat.is_not(None)
        )
        query = (
            select(games.c.id, games.c.owner, games.c.summary, games.c.updated, shared, *_PASS)
            .join(tokens)
            .where(tokens.c.holder == holder, *([tokens.c.game == game] if game else []))
            .order_by(games.c.updated.desc())
        )
        found: dict[str, Listed] = {}
        with self.database.reading() as connection:
            for id, owner, summary, updated, is_shared, *held in connection.execute(query):
                listed = found.setdefault(id, Listed(id, owner, summary, updated, is_shared, []))
                listed.passes.append(Pass(*held))
        return list(found.values())

    def count(self) -> int:
        with self.database.reading() as connection:
            return connection.execute(select(func.count()).select_from(games)).scalar_one()

    def waiting_for_bots(self) -> list[str]:
        with self.database.reading() as connection:
            return list(connection.scalars(select(games.c.id).where(games.c.bot_to_move)))


def header_of(record: Record) -> str:
    return replace(record, moves=[]).dumps()


def _progress(
    record: Record, seconds: float, summary: str, bot_to_move: bool, due: float | None
) -> dict[str, Any]:
    return {
        "moves": len(record.moves),
        "seconds": seconds,
        "updated": time.time(),
        "summary": summary,
        "bot_to_move": bot_to_move,
        "due": due,
    }


def insert_moves(connection: Connection, game: str, record: Record, first: int) -> None:
    rows = [
        {"game": game, "number": number, "move": msgspec.json.encode(move).decode()}
        for number, move in enumerate(record.moves[first:], first)
    ]
    connection.execute(_INSERT_MOVE, rows)
