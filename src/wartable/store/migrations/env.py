"""Alembic runs this, inside the transaction that `Database` has opened."""

from alembic import context

from wartable.store.tables import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata)
context.run_migrations()
