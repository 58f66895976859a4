"""Games and saved forces on disk: one SQLite database, migrated when it is opened."""

from wartable.store.database import StorageFailed, default_folder
from wartable.store.forces import Shelf
from wartable.store.games import Entry, Listed, Overtaken, Pass, Store
from wartable.store.rooms import Rooms

__all__ = [
    "Entry",
    "Listed",
    "Overtaken",
    "Pass",
    "Rooms",
    "Shelf",
    "StorageFailed",
    "Store",
    "default_folder",
]
