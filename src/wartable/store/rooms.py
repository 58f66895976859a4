"""What surrounds a game: its waiting room and chat, and which browsers hold its tokens."""

import time
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, insert, select, update
from sqlalchemy.dialects.sqlite import insert as upsert

from wartable.engine.record import Record
from wartable.store.database import Database
from wartable.store.games import Overtaken, Pass, header_of, insert_moves
from wartable.store.tables import games, rooms, tokens


class Kept(NamedTuple):
    room: str | None
    """As JSON. None for a game that was started at once, until its room is first changed."""
    moves: int
    updated: float
    due: float | None


class Rooms:
    """A game that is still in its waiting room is a row of `games` with no moves."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(
        self, game: str, room: str, *, owner: str, passes: Sequence[Pass], summary: str
    ) -> None:
        row = {"moves": 0, "seconds": 0, "bot_to_move": False, "header": "", "summary": summary}
        with self._database.writing() as connection:
            connection.execute(
                insert(games).values(id=game, owner=owner, updated=time.time(), **row)
            )
            connection.execute(insert(rooms).values(game=game, room=room))
            _grant(connection, game, passes)

    def save(
        self,
        game: str,
        room: str,
        *,
        stored: int,
        progress: Mapping[str, Any],
        granted: Sequence[Pass] = (),
        revoked: Sequence[Pass] = (),
        opening: Record | None = None,
    ) -> None:
        """One transaction, if the game has `stored` moves. With `opening`, play begins."""
        row = dict(progress)
        if opening:
            row |= {"header": header_of(opening), "moves": len(opening.moves)}
        unchanged = update(games).where(games.c.id == game, games.c.moves == stored)
        kept = upsert(rooms).values(game=game, room=room)
        with self._database.writing() as connection:
            if not connection.execute(unchanged.values(**row)).rowcount:
                raise Overtaken
            connection.execute(kept.on_conflict_do_update(["game"], set_={"room": room}))
            _revoke(connection, game, revoked)
            _grant(connection, game, granted)
            if opening:
                insert_moves(connection, game, opening, 0)

    def revoke(self, game: str, passes: Sequence[Pass]) -> None:
        with self._database.writing() as connection:
            _revoke(connection, game, passes)

    def kept(self, game: str) -> Kept | None:
        query = select(rooms.c.room, games.c.moves, games.c.updated, games.c.due).select_from(
            games.outerjoin(rooms)
        )
        with self._database.reading() as connection:
            row = connection.execute(query.where(games.c.id == game)).first()
        return Kept(*row) if row else None

    def passes(self, game: str) -> list[Pass]:
        query = select(*(tokens.c[name] for name in Pass._fields)).where(tokens.c.game == game)
        with self._database.reading() as connection:
            return [Pass(*row) for row in connection.execute(query)]

    def overdue(self) -> list[str]:
        """The games whose turn limit has run out."""
        with self._database.reading() as connection:
            return list(connection.scalars(select(games.c.id).where(games.c.due <= time.time())))


def _revoke(connection: Connection, game: str, passes: Sequence[Pass]) -> None:
    if passes:
        gone = tokens.c.hash.in_([each.hash for each in passes])
        connection.execute(delete(tokens).where(tokens.c.game == game, gone))


def _grant(connection: Connection, game: str, passes: Sequence[Pass]) -> None:
    if passes:
        rows = [{"game": game, **each._asdict()} for each in passes]
        connection.execute(upsert(tokens).on_conflict_do_nothing(), rows)
