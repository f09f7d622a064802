"""Brings a database up to this version's schema, all at once or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa

from tilehouse.errors import InputError
from tilehouse.site.db.database import (
    FOR_EVER,
    Database,
    Unavailable,
    cause_of,
    lift_time_limits,
)

_SCRIPTS = Path(__file__).with_name("migrations")
REVISIONS = sorted(path.name[:4] for path in (_SCRIPTS / "versions").glob("[0-9]*.py"))
_ADVISORY_LOCK = 0x7469_6C65


def open_database(url: str | None) -> Database:
    """The database, ready for use. None is the SQLite file in the data folder."""
    database = Database(url)
    try:
        with faults_explained(database):
            _migrate(database)
    except InputError:
        database.close()
        raise
    return database


@contextmanager
def faults_explained(database: Database) -> Iterator[None]:
    """Turns a database's error into one that names its cause, which a host can act on."""
    try:
        yield
    except (Unavailable, sa.exc.DBAPIError) as error:
        reason = cause_of(error)
        raise InputError(f"Cannot use the database {database.name}: {reason}") from error


@contextmanager
def changing_schema(database: Database) -> Iterator[sa.Connection]:
    """A transaction that may take long, and for which processes take turns."""
    with database.writing(FOR_EVER) as connection:
        if not database.is_sqlite:
            lift_time_limits(connection)
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
        yield connection


def revision_of(connection: sa.Connection, name: str) -> str | None:
    """Its schema's revision, or None if it is empty. Refuses a newer or a foreign database."""
    found = sa.inspect(connection).get_table_names()
    if not found:
        return None
    if not {"alembic_version", "notices", "site"} <= set(found):
        raise InputError(f"The database {name} holds another program's tables. Use an empty one.")
    revision = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if revision not in REVISIONS:
        raise InputError(
            f"The database {name} was written by a newer Tilehouse, and has been left as it is. "
            "Upgrade Tilehouse to open it."
        )
    return str(revision)


def upgrade(connection: sa.Connection, revision: str = "head") -> None:
    # Alembic is slow to load, and most starts have no need of it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_SCRIPTS).replace("%", "%%"))
    command.upgrade(config, revision)


def _migrate(database: Database) -> None:
    with database.reading() as connection:
        revision = revision_of(connection, database.name)
    database.use_write_ahead_log()
    if revision != REVISIONS[-1]:
        with changing_schema(database) as connection:
            # Of processes that start together, the later ones find nothing to do.
            if revision_of(connection, database.name) != REVISIONS[-1]:
                upgrade(connection)
