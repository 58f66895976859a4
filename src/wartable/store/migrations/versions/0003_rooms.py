"""Waiting rooms, turn limits, and tokens that belong to other browsers than a game's first."""

from alembic import op
from sqlalchemy import Boolean, Column, Float, ForeignKey, Text, false

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("games", Column("due", Float))
    op.create_index("ix_games_due", "games", ["due"])
    op.add_column("tokens", Column("holder", Text, nullable=False, server_default=""))
    op.add_column("tokens", Column("invites", Boolean, nullable=False, server_default=false()))
    op.execute("UPDATE tokens SET holder = (SELECT owner FROM games WHERE id = tokens.game)")
    op.create_index("ix_tokens_holder_game", "tokens", ["holder", "game"])
    op.create_table(
        "rooms",
        Column("game", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        Column("room", Text, nullable=False),
    )
