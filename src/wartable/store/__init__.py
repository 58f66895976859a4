"""Games and saved forces on disk: one SQLite database, migrated when it is opened."""

from wartable.store.database import StorageFailed, default_folder
from wartable.store.forces import Shelf
from wartable.store.games import Entry, Overtaken, Store

__all__ = ["Entry", "Overtaken", "Shelf", "StorageFailed", "Store", "default_folder"]
