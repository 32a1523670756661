"""Alembic runs this on the connection that tilenook.database.opening has locked."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
