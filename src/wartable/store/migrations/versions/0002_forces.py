"""The library of saved forces."""

from alembic import op
from sqlalchemy import Column, Float, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "forces",
        Column("owner", Text, primary_key=True),
        Column("game", Text, primary_key=True),
        Column("id", Text, primary_key=True),
        Column("updated", Float, nullable=False),
        Column("force", Text, nullable=False),
    )
