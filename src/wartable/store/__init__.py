"""Games on disk: one SQLite database, migrated when it is opened."""

from wartable.store.database import StorageFailed, default_folder
from wartable.store.games import Entry, Overtaken, Store

__all__ = ["Entry", "Overtaken", "StorageFailed", "Store", "default_folder"]
