"""Finds tables whose time is up. Each search walks the start of an index, and stops."""

from collections.abc import Sequence

import sqlalchemy as sa

from tilehouse.site.tables.schema import tables

_AT_ONCE = 100

_TABLES = sa.select(tables.c.id).where(tables.c.expires_at <= sa.bindparam("wall"))
_TABLES = _TABLES.order_by(tables.c.expires_at)
_IS_OPEN = tables.c.status.in_(("waiting", "running"))


def open_tables(connection: sa.Connection, wall: float, most: int) -> Sequence[str]:
    query = _TABLES.where(_IS_OPEN).limit(most)
    return connection.scalars(query, {"wall": wall}).all()


def closed_tables(connection: sa.Connection, wall: float) -> Sequence[str]:
    """No game began at these: a game that was called off never expires."""
    query = _TABLES.where(~_IS_OPEN).limit(_AT_ONCE)
    return connection.scalars(query, {"wall": wall}).all()


def delete_tables(connection: sa.Connection, ids: Sequence[str]) -> None:
    locked = sa.select(tables.c.id).where(tables.c.id.in_(ids)).order_by(tables.c.id)
    connection.execute(tables.delete().where(tables.c.id.in_(locked.with_for_update())))
