"""Ways to find out, before a player does, that the database can no longer store a move."""

import os
import secrets
import shutil
from pathlib import Path

import sqlalchemy as sa

from tilehouse.site.db.database import Database
from tilehouse.site.db.schema import metadata
from tilehouse.site.tables.schema import processes

_LEAST_FREE_BYTES = 1024 * 1024


def file_fault(database: Database) -> str | None:
    """SQLite goes on writing to a file that it has open, and so notices these late or never."""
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
    """An update to the same value would not do: SQLite leaves such a page unwritten."""
    name = secrets.token_hex(6)
    connection.execute(processes.insert(), {"id": name, "seen_at": 0})
    connection.execute(processes.delete().where(processes.c.id == name))
