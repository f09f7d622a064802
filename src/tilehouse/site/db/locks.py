"""Taking turns at work that has no one row to lock."""

import zlib

import sqlalchemy as sa

_HOLD = sa.select(sa.func.pg_advisory_xact_lock(sa.cast(sa.bindparam("key"), sa.BigInteger)))


def hold(connection: sa.Connection, name: str) -> None:
    """Takes the lock of this name until the transaction ends. SQLite needs none."""
    if connection.dialect.name != "sqlite":
        connection.execute(_HOLD, {"key": zlib.crc32(name.encode())})
