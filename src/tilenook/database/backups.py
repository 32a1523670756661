"""A backup is a SQLite file with the tables of the database that it was made from.

Tables are found by looking, so one that a later migration adds is never left out.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from sqlalchemy import Connection, MetaData, Table, delete, func, insert, select
from sqlalchemy.exc import DatabaseError

from tilenook.core.errors import TilenookError
from tilenook.database.opening import REVISION, engine_for, explaining, migrate, revision_of

_APPLICATION_ID = b"tlnk"
_BATCH_BYTES = 2_000_000
# One row may hold megabytes, so few are fetched at a time.
_FETCHED_ROWS = 16


class Contents(NamedTuple):
    rooms: int
    classes: int
    copies: int


def back_up(address: str | None, file: Path) -> Contents:
    """Copy one moment of a database. It is not upgraded, since an older server may be using it."""
    if file.exists() and not _is_unused_backup(file):
        raise TilenookError(f"{file} is there already, and is not a backup.")
    if not file.parent.is_dir():
        raise TilenookError(f"There is no folder {file.parent}.")
    with _connected(address, must_exist=True) as source:
        if source.dialect.name == "postgresql":
            source.execution_options(isolation_level="REPEATABLE READ")
        if not (revision := revision_of(source)):
            raise TilenookError("That database has never been used by tilenook.")
        # An earlier backup is replaced only by a whole one.
        with TemporaryDirectory(prefix=".tilenook-", dir=file.parent) as folder:
            draft = Path(folder, "backup")
            draft.touch(0o600)
            if source.dialect.name == "sqlite":
                source.exec_driver_sql("VACUUM INTO ?", (str(draft),))
            with _connected(draft) as target:
                if source.dialect.name == "postgresql":
                    migrate(target, revision)
                    _copy_rows(source, target)
                target.exec_driver_sql(f"PRAGMA application_id = {int.from_bytes(_APPLICATION_ID)}")
                contents = _contents_of(target)
                target.commit()
            draft.replace(file)
    return contents


def restore(address: str | None, file: Path) -> Contents:
    """Fill an empty database, wholly or not at all. The file is left as it is."""
    with _reading(file) as source, _connected(address) as target:
        migrate(target)
        if any(_contents_of(target)):
            raise TilenookError("That database is not empty. Restore into a new one.")
        _copy_rows(source, target)
        contents = _contents_of(target)
        target.commit()
    return contents


@contextmanager
def _connected(address: str | Path | None, must_exist: bool = False) -> Iterator[Connection]:
    engine = engine_for(address)
    if must_exist and engine.name == "sqlite" and not Path(engine.url.database or "").is_file():
        raise TilenookError(f"There is no database at {engine.url.database}.")
    try:
        with explaining(engine), engine.connect() as connection:
            yield connection
    finally:
        engine.dispose()


@contextmanager
def _reading(file: Path) -> Iterator[Connection]:
    """Give a checked backup in today's form. An older one is upgraded in a scratch copy."""
    unusable = TilenookError(f"{file} is not a backup of tilenook's database, or is damaged.")
    if not _header_of(file).startswith(b"SQLite format 3"):
        raise unusable
    with ExitStack() as stack:
        try:
            backup = stack.enter_context(_connected(file))
            backup.exec_driver_sql("BEGIN")
            is_whole = backup.exec_driver_sql("PRAGMA integrity_check(1)").scalar() == "ok"
        except (DatabaseError, TilenookError):
            is_whole = False
        if not is_whole or not (revision := revision_of(backup)):
            raise unusable
        if revision != REVISION:
            scratch = Path(stack.enter_context(TemporaryDirectory()), "backup")
            backup.rollback()
            backup.exec_driver_sql("VACUUM INTO ?", (str(scratch),))
            backup = stack.enter_context(_connected(scratch))
            migrate(backup)
        yield backup


def _header_of(file: Path) -> bytes:
    with file.open("rb") as opened:
        return opened.read(100)


def _is_unused_backup(file: Path) -> bool:
    """A server that is started on a backup turns its write-ahead log on, which byte 18 shows."""
    header = _header_of(file)
    return header[68:72] == _APPLICATION_ID and header[18] == 1


def _tables_of(connection: Connection) -> dict[str, Table]:
    """A table comes after those that it refers to."""
    found = MetaData()
    found.reflect(connection)
    return {table.name: table for table in found.sorted_tables if table.name != "alembic_version"}


def _contents_of(connection: Connection) -> Contents:
    tables = _tables_of(connection)

    def count(name: str, *which: Any) -> int:
        if name not in tables:
            return 0
        return connection.scalar(select(func.count()).select_from(tables[name]).where(*which)) or 0

    rooms = tables["rooms"].c
    is_kept, is_class = rooms.touched != 0, rooms.code.startswith("class:")
    return Contents(
        count("rooms", is_kept, ~is_class), count("rooms", is_kept, is_class), count("copies")
    )


def _copy_rows(source: Connection, target: Connection) -> None:
    """PostgreSQL may hold another program's tables too, so only those that both have count."""
    read = _tables_of(source)
    tables = [table for name, table in _tables_of(target).items() if name in read]
    for table in reversed(tables):
        target.execute(delete(table))
    for table in tables:
        for batch in _batches_of(source, read[table.name]):
            target.execute(insert(table), batch)


def _batches_of(source: Connection, table: Table) -> Iterator[list[dict[str, Any]]]:
    batch, size = [], 0
    with source.execute(select(table).execution_options(yield_per=_FETCHED_ROWS)) as rows:
        for row in rows.mappings():
            batch.append(dict(row))
            size += sum(len(one) if isinstance(one, str | bytes) else 100 for one in row.values())
            if size > _BATCH_BYTES:
                yield batch
                batch, size = [], 0
    if batch:
        yield batch
