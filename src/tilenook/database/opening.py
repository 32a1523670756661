"""Opens a database, with its tables in place."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, OperationalError, SQLAlchemyError

from tilenook.core.errors import TilenookError

REVISION = "0009"
# Without keepalives, a connection that only listens never learns that its line has died.
POSTGRES_OPTIONS: dict[str, Any] = {
    "connect_timeout": 5,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    # Behind a pooler, the next transaction may get a session that has not prepared the statement.
    "prepare_threshold": None,
}
_MIGRATION_LOCK = 0x7411E00C


def open_database(address: str | None) -> Engine:
    """Connect and migrate. Raises TilenookError."""
    engine = engine_for(address)
    with explaining(engine), engine.connect() as connection:
        migrate(connection)
        connection.commit()
        if engine.name == "sqlite":
            # This does not wait for a lock, and whoever holds one is about to set it too.
            with suppress(OperationalError):
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    return engine


@contextmanager
def explaining(engine: Engine) -> Iterator[None]:
    """Turn the database's errors into a TilenookError, which never repeats a password."""
    try:
        yield
    except SQLAlchemyError as error:
        cause = str(getattr(error, "orig", error)).splitlines()[0].rstrip(".")
        # A URL prints stars for the password before its host, but not for one in its query.
        url = engine.url.difference_update_query(["password", "sslpassword"])
        raise TilenookError(f"The database {url} cannot be used: {cause}.") from None


def engine_for(address: str | Path | None) -> Engine:
    """A path names a SQLite file. Nothing is opened yet."""
    if address is None:
        address = user_data_path("tilenook", False, ensure_exists=True) / "rooms.db"
    try:
        is_file = isinstance(address, Path)
        url = URL.create("sqlite", database=str(address)) if is_file else make_url(str(address))
    except (ArgumentError, ValueError):
        url = make_url("unknown://")
    if url.get_backend_name() in ("postgresql", "postgres"):
        try:
            return create_engine(
                url.set(drivername="postgresql+psycopg"), connect_args=POSTGRES_OPTIONS
            )
        except ImportError:
            raise TilenookError("PostgreSQL needs tilenook's postgres extra (psycopg).") from None
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise TilenookError("--database takes sqlite:///FILE or postgresql://USER@HOST/NAME.")
    engine = create_engine(url, connect_args={"timeout": 3})

    @event.listens_for(engine, "connect")
    def be_durable(connection: Any, record: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")
        # The names in a deleted room must not stay in the file.
        connection.execute("PRAGMA secure_delete = ON")

    return engine


def revision_of(connection: Connection) -> str:
    """It is empty for a new database. Raises TilenookError if it is beyond this version's."""
    known = inspect(connection).has_table("alembic_version")
    found = connection.scalar(text("SELECT version_num FROM alembic_version")) if known else ""
    if (found or "") > REVISION:
        raise TilenookError("The database was last used by a newer version of tilenook.")
    return found or ""


def migrate(connection: Connection, revision: str = REVISION) -> None:
    """Begin a transaction that brings the tables to a revision. The caller commits it."""
    # Servers that start together take turns, and the later ones find nothing left to do.
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(text(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"))
    if revision_of(connection) != revision:
        # Imported here: Alembic is slow to load, and seldom needed.
        from alembic.command import upgrade
        from alembic.config import Config

        config = Config(attributes={"connection": connection})
        folder = str(Path(__file__).with_name("upgrades"))
        config.set_main_option("script_location", folder.replace("%", "%%"))
        upgrade(config, revision)
