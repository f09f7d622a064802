"""Writes that meet a change to their person, made by another request."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date

import pytest
import sqlalchemy as sa

from tests.site.db.databases import query
from tests.site.hosting import wait_for
from tilehouse.errors import Refusal
from tilehouse.site.accounts import store as users
from tilehouse.site.chat import store as chat
from tilehouse.site.db.database import Database
from tilehouse.site.db.migrate import open_database, upgrade
from tilehouse.site.puzzles import dabble_store as dabble_daily
from tilehouse.site.puzzles.days import Day

WAITING = """
    SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'
"""


@pytest.mark.parametrize(
    "write",
    [
        lambda connection, who: chat.say(connection, "table", who, "Hello", False, 10),
        lambda connection, who: dabble_daily.begin(
            connection, Day(date(2027, 3, 1), "en").key(user_id=who), ("A",), 0
        ),
    ],
    ids=["chat", "daily rack"],
)
def test_someone_who_was_just_deleted_is_refused(url, write):
    with (
        closing(open_database(url)) as database,
        pytest.raises(Refusal, match="Pick a name"),
        database.writing() as connection,
    ):
        write(connection, "0" * 16)


def test_a_guest_who_is_making_an_account_cannot_take_anothers_name(url):
    if url.startswith("sqlite"):
        pytest.skip("SQLite has one writer at a time")

    def rename():
        with database.writing() as connection:
            users.rename(connection, guest.id, "Ann")

    with closing(open_database(url)) as database, ThreadPoolExecutor() as threads:
        with database.writing() as connection:
            owner, guest = (users.add_user(connection, "Guest")[0] for _ in range(2))
            users.add_account(connection, owner.id, "Ann", "hash")
        with database.writing() as connection:
            users.add_account(connection, guest.id, "Bo", "hash")
            renaming = threads.submit(rename)
            wait_for(lambda: query(url, WAITING), "the renaming to wait")
        with pytest.raises(Refusal, match="An account has that name"):
            renaming.result()


def test_accounts_of_0_1_0_whose_names_are_now_alike_each_keep_theirs(url):
    # Each name, with the key under which that release stored it.
    old = {"Ann": "ann", "Ann\ufe0f": "ann\ufe0f", "Ann\u3164": "ann\u1160", "\u0410nn": "\u0430nn"}
    old |= {"\u3164": "\u1160", "\u2800": "\u2800", "Guest": "guest", "Bo\u200db": "bob"}
    ids = {name: f"{number:016x}" for number, name in enumerate(old)}
    with closing(Database(url)) as database, database.writing() as connection:
        upgrade(connection, "0001")
        for name, key in old.items():
            row = {"id": ids[name], "name": name, "key": key}
            connection.execute(sa.text("INSERT INTO users VALUES (:id, :name, 0)"), row)
            connection.execute(sa.text("INSERT INTO accounts VALUES (:id, :key, 'hash')"), row)
    with closing(open_database(url)) as database, database.writing() as connection:
        assert {name: users.account_named(connection, name.upper()).id for name in old} == ids
        users.rename(connection, ids["Ann"], "ANN")
        users.check_free_for_guest(connection, "Guest")
        with pytest.raises(Refusal, match="looks like it"):
            users.check_free_for_guest(connection, "B\u043eb")
        with pytest.raises(Refusal, match="looks like it"):
            users.rename(connection, ids["Ann\ufe0f"], "Ann")
