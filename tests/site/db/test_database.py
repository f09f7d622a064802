import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa

from tilehouse.errors import InputError
from tilehouse.site.db.database import Unavailable
from tilehouse.site.db.migrate import open_database
from tilehouse.site.tables.schema import processes


def add(connection, name):
    connection.execute(processes.insert(), {"id": name, "seen_at": 0})


def names(connection):
    return connection.scalars(sa.select(processes.c.id)).all()


def test_a_write_is_seen_whole_or_not_at_all(url):
    def abandon(database):
        with database.writing() as connection, database.reading() as outside:
            add(connection, "undone")
            assert names(outside) == []
            raise LookupError

    with closing(open_database(url)) as database:
        with pytest.raises(LookupError):
            abandon(database)
        with database.writing() as connection:
            add(connection, "kept")
        with database.reading() as connection:
            assert names(connection) == ["kept"]


def test_a_snapshot_sees_no_later_write(url):
    with closing(open_database(url)) as database, database.snapshot() as snapshot:
        assert names(snapshot) == []
        with database.writing() as connection:
            add(connection, "later")
        assert names(snapshot) == []


def test_a_writer_gives_up_on_a_file_that_another_holds(tmp_path):
    file = str(tmp_path / "site.db")
    with closing(open_database(file)) as one, closing(open_database(file)) as other:
        with one.writing(), pytest.raises(Unavailable), other.writing(wait_seconds=0.01):
            pass
        with other.writing(wait_seconds=0.01) as connection:
            add(connection, "in its turn")
            assert names(connection) == ["in its turn"]


@pytest.mark.parametrize(
    "mistake", ["SELEC 1", "SELECT nothing_such FROM processes", "SELECT * FROM nothing_such"]
)
def test_a_mistake_in_a_statement_is_not_taken_for_an_outage(url, mistake):
    with (
        closing(open_database(url)) as database,
        pytest.raises(sa.exc.DBAPIError),
        database.writing() as connection,
    ):
        connection.exec_driver_sql(mistake)


def test_too_many_values_for_a_statement_are_not_taken_for_an_outage(url):
    mark = "?" if url.startswith("sqlite") else "%s"
    with (
        closing(open_database(url)) as database,
        pytest.raises(sa.exc.OperationalError),
        database.reading() as connection,
    ):
        connection.exec_driver_sql(f"SELECT 1 IN ({','.join([mark] * 260_000)})", (1,) * 260_000)


def test_an_old_sqlite_is_refused_by_name_before_a_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(InputError, match=r"SQLite 3\.34\.1.*needs 3\.35"):
        open_database(str(tmp_path / "site.db"))
    assert not list(tmp_path.iterdir())
