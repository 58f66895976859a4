"""Games, their moves, their tokens and standing orders."""

from alembic import op
from sqlalchemy import Boolean, Column, Float, ForeignKey, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        Column("id", Text, primary_key=True),
        Column("owner", Text, nullable=False),
        Column("moves", Integer, nullable=False),
        Column("seconds", Float, nullable=False),
        Column("updated", Float, nullable=False),
        Column("bot_to_move", Boolean, nullable=False, index=True),
        Column("summary", Text, nullable=False),
        Column("header", Text, nullable=False),
    )
    op.create_index("ix_games_owner_updated", "games", ["owner", "updated"])
    op.create_table(
        "moves",
        _game(),
        Column("number", Integer, primary_key=True),
        Column("move", Text, nullable=False),
    )
    op.create_table(
        "tokens", _game(), Column("hash", Text, primary_key=True), Column("seat", Integer)
    )
    op.create_table(
        "orders",
        _game(),
        Column("seat", Integer, primary_key=True),
        Column("topic", Text, primary_key=True),
        Column("choice", Text, nullable=False),
    )


def _game() -> Column[str]:
    return Column("game", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True)
