"""A salt for each token, so that one which was withdrawn is never issued again."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("tokens", Column("salt", Text, nullable=False, server_default=""))
