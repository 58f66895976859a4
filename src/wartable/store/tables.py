"""The database's tables. A change here needs a new file in `migrations/versions`."""

from sqlalchemy import (
    Boolean,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
)

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("owner", Text, nullable=False),  # the hash of the key of the browser that started it
    Column("moves", Integer, nullable=False),
    Column("seconds", Float, nullable=False),
    Column("updated", Float, nullable=False),
    Column("bot_to_move", Boolean, nullable=False, index=True),
    Column("summary", Text, nullable=False),  # what a list of games shows, as JSON
    Column("header", Text, nullable=False),  # the record without its moves, as JSON
    Column("due", Float, index=True),  # when its turn limit runs out
    Index("ix_games_owner_updated", "owner", "updated"),
)

moves = Table(
    "moves",
    metadata,
    Column("game", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("move", Text, nullable=False),
)

tokens = Table(
    "tokens",
    metadata,
    Column("game", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("hash", Text, primary_key=True),
    Column("seat", Integer),  # null for a spectator
    Column("holder", Text, nullable=False, server_default=""),  # the hash of its browser's key
    Column("invites", Boolean, nullable=False, server_default=false()),  # it may take a seat
    Column("salt", Text, nullable=False, server_default=""),  # it was derived with this too
    Index("ix_tokens_holder_game", "holder", "game"),
)

rooms = Table(
    "rooms",
    metadata,
    Column("game", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("room", Text, nullable=False),  # the people and their chat, as JSON
)

orders = Table(
    "orders",
    metadata,
    Column("game", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("topic", Text, primary_key=True),
    Column("choice", Text, nullable=False),
)

forces = Table(
    "forces",
    metadata,
    Column("owner", Text, primary_key=True),  # the hash of the key of the browser that saved it
    Column("game", Text, primary_key=True),  # the id of a title
    Column("id", Text, primary_key=True),
    Column("updated", Float, nullable=False),
    Column("force", Text, nullable=False),  # as JSON
)
