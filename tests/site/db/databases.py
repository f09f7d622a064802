"""An empty database of either kind.

PostgreSQL is tested when TILEHOUSE_TEST_POSTGRES holds the URL of a server on which the tests may
create databases.
"""

import os
import secrets
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg
import sqlalchemy as sa

import tilehouse.site.app  # noqa: F401 (it adds every feature's tables to `metadata`)
from tilehouse.site.db.database import Database
from tilehouse.site.db.schema import metadata

POSTGRES = os.environ.get("TILEHOUSE_TEST_POSTGRES")
KINDS = ("sqlite", "postgres") if POSTGRES else ("sqlite",)


@contextmanager
def empty_database(kind, server=POSTGRES):
    """Gives its URL."""
    if kind == "sqlite":
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            yield f"sqlite:///{Path(folder) / 'site.db'}"
        return
    name = f"tilehouse_test_{secrets.token_hex(6)}"
    url = sa.make_url(server).set(drivername="postgresql")
    _command(url, f"CREATE DATABASE {name}")
    try:
        yield url.set(database=name).render_as_string(hide_password=False)
    finally:
        _command(url, f"DROP DATABASE {name} WITH (FORCE)")


def query(url, text, **values):
    """Runs one statement beside a running server, and gives its rows."""
    engine = sa.create_engine(
        url.replace("postgresql:", "postgresql+psycopg:"), poolclass=sa.NullPool
    )
    with engine.begin() as connection:
        result = connection.execute(sa.text(text), values)
        return result.all() if result.returns_rows else None


def every_row(url):
    """By table, in a form that is the same for both kinds of database."""
    with closing(Database(url)) as database, database.reading() as connection:
        tables = metadata.sorted_tables
        return {t.name: sorted(connection.execute(t.select()).all(), key=repr) for t in tables}


def _command(url, text):
    with psycopg.connect(url.render_as_string(hide_password=False), autocommit=True) as connection:
        connection.execute(text)
