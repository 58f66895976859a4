"""The forces that a browser has saved."""

import time

from sqlalchemy import delete, func, insert, select

from wartable.engine import BadInput
from wartable.store.database import Database
from wartable.store.tables import forces

MOST_SAVED = 100
"""For one browser and one game."""


class Shelf:
    """One owner's forces for one game. Each method raises StorageFailed if the disk does."""

    def __init__(self, database: Database, owner: str, game: str) -> None:
        self._database = database
        self._place = {"owner": owner, "game": game}
        self._here = (forces.c.owner == owner) & (forces.c.game == game)

    def all(self) -> dict[str, str]:
        """Each force's JSON by id, the last saved first."""
        query = select(forces.c.id, forces.c.force).where(self._here)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(forces.c.updated.desc()))
            return {row.id: row.force for row in rows}

    def save(self, id: str, force: str) -> None:
        """Add a force, or replace the one with this id."""
        with self._database.writing() as connection:
            connection.execute(delete(forces).where(self._here, forces.c.id == id))
            others = connection.execute(select(func.count()).where(self._here)).scalar_one()
            if others >= MOST_SAVED:
                raise BadInput(
                    f"The library holds at most {MOST_SAVED} forces for a game. "
                    "Delete one, or export this one as a file."
                )
            connection.execute(
                insert(forces).values(id=id, force=force, updated=time.time(), **self._place)
            )

    def delete(self, id: str) -> bool:
        """Whether there was such a force."""
        with self._database.writing() as connection:
            done = connection.execute(delete(forces).where(self._here, forces.c.id == id))
            return done.rowcount > 0
