"""Saving and finding games. Moves are only ever appended."""

import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, delete, insert, select, update

from wartable.engine import BadInput
from wartable.engine.record import Record, parse_record
from wartable.store.database import Database
from wartable.store.tables import games, moves, orders, tokens


class Overtaken(Exception):
    """Another writer has added to the game, or deleted it, since it was read."""


class Entry(NamedTuple):
    """What is known of a game without reading its moves."""

    owner: str
    moves: int
    seats: dict[str, int | None]
    """By the hash of its token: a seat, or None for a spectator."""


class Listed(NamedTuple):
    id: str
    summary: str
    updated: float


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
    ) -> None:
        row = _progress(record, record.seconds, summary, bot_to_move)
        header = replace(record, moves=[]).dumps()
        with self.database.writing() as connection:
            connection.execute(insert(games).values(id=game, owner=owner, header=header, **row))
            connection.execute(
                insert(tokens),
                [{"game": game, "hash": hashed, "seat": seat} for hashed, seat in seats.items()],
            )
            _insert_moves(connection, game, record, 0)

    def append(
        self,
        game: str,
        record: Record,
        *,
        stored: int,
        seconds: float,
        summary: str,
        bot_to_move: bool,
    ) -> None:
        """Write the moves after the first `stored`, unless that is not how many there are."""
        row = _progress(record, seconds, summary, bot_to_move)
        unchanged = update(games).where(games.c.id == game, games.c.moves == stored)
        with self.database.writing() as connection:
            if not connection.execute(unchanged.values(**row)).rowcount:
                raise Overtaken
            _insert_moves(connection, game, record, stored)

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

    def entry(self, game: str) -> Entry | None:
        query = select(games.c.owner, games.c.moves, tokens.c.hash, tokens.c.seat).join(tokens)
        with self.database.reading() as connection:
            rows = connection.execute(query.where(games.c.id == game)).all()
        if not rows:
            return None
        return Entry(rows[0].owner, rows[0].moves, {row.hash: row.seat for row in rows})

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

    def orders(self, game: str) -> dict[int, dict[str, str]]:
        """Standing orders by seat, then by topic."""
        found: dict[int, dict[str, str]] = {}
        with self.database.reading() as connection:
            for row in connection.execute(select(orders).where(orders.c.game == game)):
                found.setdefault(row.seat, {})[row.topic] = row.choice
        return found

    def owned_by(self, owner: str) -> list[Listed]:
        """The most recently played first."""
        query = select(games.c.id, games.c.summary, games.c.updated).where(games.c.owner == owner)
        with self.database.reading() as connection:
            rows = connection.execute(query.order_by(games.c.updated.desc()))
            return [Listed(*row) for row in rows]

    def waiting_for_bots(self) -> list[str]:
        with self.database.reading() as connection:
            return list(connection.scalars(select(games.c.id).where(games.c.bot_to_move)))


def _progress(record: Record, seconds: float, summary: str, bot_to_move: bool) -> dict[str, Any]:
    return {
        "moves": len(record.moves),
        "seconds": seconds,
        "updated": time.time(),
        "summary": summary,
        "bot_to_move": bot_to_move,
    }


def _insert_moves(connection: Connection, game: str, record: Record, first: int) -> None:
    rows = [
        {"game": game, "number": number, "move": msgspec.json.encode(move).decode()}
        for number, move in enumerate(record.moves[first:], first)
    ]
    connection.execute(insert(moves), rows)
