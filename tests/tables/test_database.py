from contextlib import closing

import pytest
import sqlalchemy as sa

from tilehouse.tables.storage.database import Unavailable
from tilehouse.tables.storage.migrate import open_database
from tilehouse.tables.storage.schema.core import processes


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
        with one.writing(), pytest.raises(Unavailable), other.writing(patience=0.01):
            pass
        with other.writing(patience=0.01) as connection:
            add(connection, "in its turn")
            assert names(connection) == ["in its turn"]
