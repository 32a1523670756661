"""A budget of disk, counted from a table whose rows have a `maker`, `made` and `stored`."""

from shutil import disk_usage
from time import time
from typing import Any

from sqlalchemy import Connection, case, func, select
from sqlalchemy.sql import TableClause

from tilenook.database.budget import ESTABLISHED_SECONDS


def established_before() -> int:
    return int(time()) - ESTABLISHED_SECONDS


def measure(
    connection: Connection, table: TableClause, own_name: Any, most: int, spare: int
) -> tuple[int, dict[int | str, int]]:
    """Give the budget's size, and what each holder has of it.

    An established row counts under its `own_name`, unless that is NULL. The budget is smaller
    than `most` where it would leave less than `spare` of the disk.
    """
    name = case((table.c.made < established_before(), own_name)).label("holder")
    rows = select(name, table.c.maker, table.c.stored).subquery()
    sums = select(rows.c.holder, rows.c.maker, func.sum(rows.c.stored))
    held: dict[int | str, int] = {}
    for own, maker, size in connection.execute(sums.group_by(rows.c.holder, rows.c.maker)):
        held[own or maker] = held.get(own or maker, 0) + int(size)
    # PostgreSQL's disk cannot be seen from here.
    if connection.dialect.name == "sqlite":
        unused = "SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size"
        free = disk_usage(str(connection.engine.url.database)).free - spare
        free += connection.exec_driver_sql(unused).scalar_one()
        most = min(most, sum(held.values()) + max(free, 0))
    return most, held
