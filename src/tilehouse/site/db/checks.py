"""Ways to find out, before a player does, that the database can no longer store a move."""

import os
import secrets
import shutil
from pathlib import Path

import sqlalchemy as sa

from tilehouse.site.db.database import Database
from tilehouse.site.db.schema import metadata, rates

_LEAST_FREE_BYTES = 1024 * 1024


def quick_fault(connection: sa.Connection, database: Database) -> str | None:
    """Asks whether the database answers, and says what is wrong with its file, if anything is.

    SQLite goes on writing to a file that it has open, and so notices such faults late or never.
    """
    connection.execute(sa.select(1))
    if not (file := database.file):
        return None
    if not database.is_in_place():
        return f"{file} has been deleted or replaced"
    for path in (file, Path(f"{file.resolve()}-wal")):
        if not os.access(path, os.W_OK):
            return f"{path} is read-only" if path.exists() else f"{path} has been deleted"
    disk = shutil.disk_usage(file.resolve().parent)
    return f"the disk of {file} is full" if disk.free < _LEAST_FREE_BYTES < disk.total else None


def read_every_table(connection: sa.Connection) -> None:
    for table in metadata.tables.values():
        connection.execute(table.select().limit(1)).all()


def write_and_undo(connection: sa.Connection) -> None:
    """Adds a row and deletes it. SQLite would not write an update that changes nothing."""
    key = secrets.token_hex(6)
    connection.execute(rates.insert(), {"key": key, "count": 0, "ends_at": 0})
    connection.execute(rates.delete().filter_by(key=key))
