"""Finds tables and guests whose time is up. Each search walks the start of an index, and stops."""

from collections.abc import Sequence

import sqlalchemy as sa

from tilehouse.site.accounts import personal_data
from tilehouse.site.accounts import schema as accounts_schema
from tilehouse.site.accounts import store as users
from tilehouse.site.ratings import schema as ratings_schema
from tilehouse.site.tables import schema as tables_schema
from tilehouse.site.tables.changes.expiry import DAY
from tilehouse.site.tables.schema import tables

GUEST_SECONDS = 30 * DAY
_AT_ONCE = 100

_TABLES = sa.select(tables.c.id).where(tables.c.expires_at <= sa.bindparam("wall"))
_TABLES = _TABLES.order_by(tables.c.expires_at)
_IS_OPEN = tables.c.status.in_(("waiting", "running"))
_USER = accounts_schema.users.c
_USERS = sa.select(_USER.id).where(_USER.checked_at <= sa.bindparam("before"))
_USERS = _USERS.order_by(_USER.checked_at).limit(_AT_ONCE)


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


def users_to_check(connection: sa.Connection, wall: float) -> Sequence[str]:
    return connection.scalars(_USERS, {"before": wall - GUEST_SECONDS}).all()


def check_users(connection: sa.Connection, ids: Sequence[str], wall: float) -> None:
    """Deletes those who have nothing but a name. Whoever has something lasting is left in peace."""
    these = sa.select(_USER.id).where(_USER.id.in_(ids)).order_by(_USER.id)
    # First, so that nothing can be stored for them between the look and the deletion.
    connection.execute(these.with_for_update())
    columns = [tables_schema.players.c.user_id, *personal_data.user_columns()]
    stored = (_has(column) for column in columns if column.table is not accounts_schema.sessions)
    for user_id in connection.scalars(these.where(~sa.or_(*stored))).all():
        users.remove(connection, user_id)
    is_lasting = _has(accounts_schema.accounts.c.user_id) | _has(ratings_schema.standings.c.user_id)
    checked_at = sa.case((is_lasting, sa.null()), else_=sa.cast(wall, sa.Double))
    connection.execute(
        accounts_schema.users.update().where(_USER.id.in_(ids)).values(checked_at=checked_at)
    )


def _has(column: sa.Column[str]) -> sa.Exists:
    return sa.exists().where(column == _USER.id).correlate(accounts_schema.users)
