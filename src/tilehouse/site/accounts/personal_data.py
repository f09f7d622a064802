"""All that is stored about a person: to hand it over, to move it to an account, or to erase it.

That is their seats, and every row that has a foreign key to `users`, in whichever table. Seats are
changed a few at a time, so that no game waits long, and work that is cut short can be done again.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import sqlalchemy as sa

from tilehouse.site.accounts import schema as accounts_schema
from tilehouse.site.accounts import store as users
from tilehouse.site.accounts.person import Person
from tilehouse.site.db import notices
from tilehouse.site.db.database import Database
from tilehouse.site.db.schema import metadata
from tilehouse.site.lobby import schema as lobby_schema
from tilehouse.site.ratings import schema as ratings_schema
from tilehouse.site.ratings import store as results
from tilehouse.site.tables.changes.handover import handed_over, is_deserted
from tilehouse.site.tables.schema import players, tables
from tilehouse.site.tables.store import rows
from tilehouse.site.tables.table import AnyRecord

_AT_ONCE = 100
_SECRETS = ("password_hash", "token_hash")
# An account has its own.
_NOT_MOVED = (
    accounts_schema.sessions,
    accounts_schema.accounts,
    ratings_schema.standings,
    lobby_schema.seeks,
)


def user_columns() -> list[sa.Column[Any]]:
    return [
        key.parent
        for table in metadata.sorted_tables
        for key in table.foreign_keys
        if key.references(accounts_schema.users)
    ]


def rows_of(
    connection: sa.Connection, column: sa.Column[Any], user_id: str, start: int
) -> list[dict[str, Any]]:
    """The next few."""
    shown = (each for each in column.table.c if each is not column and each.name not in _SECRETS)
    query = sa.select(column, *shown).where(column == user_id).order_by(*column.table.primary_key)
    return [row._asdict() for row in connection.execute(query.offset(start).limit(_AT_ONCE))]


def table_ids(connection: sa.Connection, user_id: str) -> Sequence[str]:
    query = sa.select(players.c.table_id).filter_by(user_id=user_id)
    return connection.scalars(query.order_by(players.c.changed)).all()


def count_games(connection: sa.Connection, user_id: str) -> int:
    query = sa.select(sa.func.count()).select_from(players).filter_by(user_id=user_id)
    return connection.scalar(query.where(players.c.status != "aborted")) or 0


def show_name(connection: sa.Connection, person: Person) -> None:
    """At the tables that are not over. A finished game keeps the name that it was played under."""
    query = sa.select(players.c.table_id).filter_by(user_id=person.id)
    query = query.where(players.c.status.in_(["waiting", "running"]))
    ids = connection.scalars(query.order_by(players.c.changed.desc()).limit(_AT_ONCE)).all()
    _rewrite(connection, ids, partial(handed_over, user_id=person.id, heir=person))


async def merge(database: Database, guest_id: str, account: Person) -> None:
    while not await database.write(_merge_some, guest_id, account):
        pass


async def erase(database: Database, user_id: str) -> None:
    """Opponents keep their games, against a former player. A game with nobody left is deleted."""
    while not await database.write(_erase_some, user_id):
        pass


def _merge_some(connection: sa.Connection, guest_id: str, account: Person) -> bool:
    if not _hand_over_some(connection, guest_id, account):
        return False
    results.hold_standings(connection)
    results.merge(connection, guest_id, account.id)
    for column in user_columns():
        if column.table not in _NOT_MOVED:
            _move(connection, column, guest_id, account.id)
    users.remove(connection, guest_id)
    return True


def _erase_some(connection: sa.Connection, user_id: str) -> bool:
    if not _hand_over_some(connection, user_id, None):
        return False
    results.hold_standings(connection)
    users.remove(connection, user_id)
    return True


def _hand_over_some(connection: sa.Connection, user_id: str, heir: Person | None) -> bool:
    """Whether these were the last."""
    query = sa.select(players.c.table_id).filter_by(user_id=user_id).limit(_AT_ONCE)
    ids = connection.scalars(query).all()

    def hand_over(record: AnyRecord) -> AnyRecord:
        record = record if heir else results.with_rating_kept(connection, record, user_id)
        return handed_over(record, user_id=user_id, heir=heir)

    changed = _rewrite(connection, ids, hand_over)
    if heir:
        _move(connection, players.c.user_id, user_id, heir.id, players.c.table_id.in_(ids))
    theirs = players.delete().filter_by(user_id=user_id)
    connection.execute(theirs.where(players.c.table_id.in_(ids)))
    closed = [record.id for record in changed if record.status == "aborted"]
    connection.execute(
        players.update().where(players.c.table_id.in_(closed)), {"status": "aborted"}
    )
    empty = [record.id for record in changed if is_deserted(record)]
    connection.execute(tables.delete().where(tables.c.id.in_(empty)))
    return len(ids) < _AT_ONCE


def _rewrite(
    connection: sa.Connection, ids: Sequence[str], change: Callable[[AnyRecord], AnyRecord]
) -> list[AnyRecord]:
    records = [change(rows.record_of(row)) for row in rows.lock(connection, ids)]
    for record in records:
        rows.rewrite(connection, replace(record, version=record.version + 1))
    if records:
        notices.send(connection, rows.TOPIC, " ".join(["-", *ids]))
    return records


def _move(
    connection: sa.Connection,
    column: sa.Column[Any],
    old_id: str,
    new_id: str,
    *conditions: sa.ColumnElement[bool],
) -> None:
    """Where both have a row that there can be only one of, the account's stands."""
    table = column.table
    twin = table.alias()
    keys: list[Any] = [table.primary_key, *(index for index in table.indexes if index.unique)]
    keys += [each for each in table.constraints if isinstance(each, sa.UniqueConstraint)]
    clashes = [
        sa.exists().where(
            *(twin.c[part.name] == (new_id if part is column else part) for part in key.columns)
        )
        for key in keys
        if column.name in key.columns
    ]
    free = (~clash.correlate(table) for clash in clashes)
    moved = table.update().where(column == old_id, *conditions, *free)
    connection.execute(moved.values({column.name: new_id}))
