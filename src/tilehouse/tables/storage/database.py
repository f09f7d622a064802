"""Connections and transactions, and the few ways in which the two databases differ."""

import asyncio
import math
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy as sa

from tilehouse.errors import InputError, Refusal
from tilehouse.folders import data_folder, expanded
from tilehouse.tables.storage.file_turns import FileTurns, NoTurn

Result = TypeVar("Result")

FOR_EVER = math.inf

_READERS, _WRITERS = 3, 2
_LOCK_SECONDS = 5
_SQLITE_SETTINGS = (
    "PRAGMA synchronous = FULL",
    # On macOS a plain sync stops at the drive's cache.
    "PRAGMA fullfsync = ON",
    "PRAGMA foreign_keys = ON",
    "PRAGMA journal_size_limit = 16777216",
)
# A process that hangs while it holds a lock must not hang the others.
_POSTGRES_SETTINGS = (
    "SET statement_timeout = '10s'",
    "SET lock_timeout = '5s'",
    "SET idle_in_transaction_session_timeout = '15s'",
    # Whatever the server's defaults, a commit is on the disk, and a lock gives the latest row.
    "SELECT set_config('synchronous_commit', 'on', false)"
    " WHERE current_setting('synchronous_commit') = 'off'",
    "SET default_transaction_isolation = 'read committed'",
)
# Without these, a connection to a host that has vanished waits for many minutes.
_POSTGRES_CONNECTION = {
    "application_name": "tilehouse",
    "client_encoding": "utf8",
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
_FAILURES = (sa.exc.OperationalError, sa.exc.InterfaceError, sa.exc.TimeoutError)
_POSTGRES_READ_ONLY = "25006"


class Unavailable(Refusal):
    """The database is away, busy or full. A write may or may not have been stored."""

    def __init__(self) -> None:
        super().__init__("try_again", "The server cannot reach its database just now. Try again.")


class Database:
    def __init__(self, url: str | None) -> None:
        self.url = _parse(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self.engine = _sqlite_engine(self.url) if self.is_sqlite else _postgres_engine(self.url)
        self._turns = FileTurns(self.file) if self.file else None
        self._readers = ThreadPoolExecutor(_READERS, "read")
        self._writers = ThreadPoolExecutor(_WRITERS, "write")

    @property
    def name(self) -> str:
        """For people and logs: without the password."""
        if self.is_sqlite:
            return str(self.url.database)
        return self.url.set(drivername="postgresql", query={}).render_as_string()

    @property
    def file(self) -> Path | None:
        return Path(self.name) if self.is_sqlite else None

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """Each statement sees all that was committed before it."""
        with _failures_refused(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[sa.Connection]:
        """Every statement sees the same moment, for as long as it takes. Writers go on."""
        with self.reading() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.exec_driver_sql("BEGIN ISOLATION LEVEL REPEATABLE READ")
                lift_time_limits(connection)
            yield connection

    @contextmanager
    def writing(self, patience: float = _LOCK_SECONDS) -> Iterator[sa.Connection]:
        """A transaction, which is on the disk when the block ends."""
        with _failures_refused(), self._turn(patience), self.engine.begin() as connection:
            # In SQLite, one that began as a read could fail at its first write, without waiting.
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
            yield connection

    async def read(self, work: Callable[..., Result], *arguments: Any) -> Result:
        """`work(connection, *arguments)`, off the event loop."""
        try:
            return await _run(self._readers, self.reading, work, arguments)
        except Unavailable as error:
            if not getattr(error.__cause__, "connection_invalidated", False):
                raise
        # The connection was closed while it lay in the pool, as by a restart that is now over.
        return await _run(self._readers, self.reading, work, arguments)

    async def write(self, work: Callable[..., Result], *arguments: Any) -> Result:
        """`work(connection, *arguments)` in one transaction, off the event loop."""
        return await _run(self._writers, self.writing, work, arguments)

    def use_write_ahead_log(self) -> None:
        if not self.is_sqlite:
            return
        with self.reading() as connection:
            if connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal":
                return
            # SQLite does not wait for the lock that this needs when another process wants it too.
            with self._turn(FOR_EVER):
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")

    def close(self) -> None:
        self._readers.shutdown()
        self._writers.shutdown()
        self.engine.dispose()
        if self._turns:
            self._turns.close()

    def _turn(self, patience: float) -> AbstractContextManager[None]:
        return self._turns.take(patience) if self._turns else nullcontext()


def lift_time_limits(connection: sa.Connection) -> None:
    """For the rest of this PostgreSQL transaction."""
    for limit in ("statement", "lock", "idle_in_transaction_session"):
        connection.exec_driver_sql(f"SET LOCAL {limit}_timeout = 0")


def upsert(connection: sa.Connection, table: sa.Table) -> Any:
    """An insert with `on_conflict_do_nothing` and `on_conflict_do_update`, on either database."""
    if connection.dialect.name == "sqlite":
        from sqlalchemy.dialects import sqlite

        return sqlite.insert(table)
    from sqlalchemy.dialects import postgresql

    return postgresql.insert(table)


async def _run(
    threads: ThreadPoolExecutor,
    connect: Callable[[], AbstractContextManager[sa.Connection]],
    work: Callable[..., Result],
    arguments: tuple[Any, ...],
) -> Result:
    def run() -> Result:
        with connect() as connection:
            return work(connection, *arguments)

    return await asyncio.get_running_loop().run_in_executor(threads, run)


def is_failure(error: BaseException) -> bool:
    """Whether the fault lies with the database, so that the same work may succeed later."""
    state = getattr(getattr(error, "orig", None), "sqlstate", None)
    lost = getattr(error, "connection_invalidated", False)
    return isinstance(error, _FAILURES) or lost or state == _POSTGRES_READ_ONLY


@contextmanager
def _failures_refused() -> Iterator[None]:
    try:
        yield
    except NoTurn as error:
        raise Unavailable from error
    except sa.exc.SQLAlchemyError as error:
        if is_failure(error):
            raise Unavailable from error
        raise


def _parse(text: str | None) -> sa.URL:
    if text is None or "://" not in text:
        path = expanded(Path(text)) if text else data_folder() / "tilehouse.db"
        return sa.URL.create("sqlite", database=str(path))
    advice = "Give a file, sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME."
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError) as error:
        raise InputError(f"Cannot read the database's URL. {advice}") from error
    match url.get_backend_name():
        case "postgres" | "postgresql":
            return url.set(drivername="postgresql+psycopg")
        case "sqlite" if url.database not in (None, "", ":memory:"):
            return sa.URL.create("sqlite", database=url.database)
    raise InputError(f"The database must be a SQLite file or PostgreSQL. {advice}")


def _sqlite_engine(url: sa.URL) -> sa.Engine:
    # With no isolation level the driver opens no transactions of its own.
    engine = _engine(url, _SQLITE_SETTINGS, {"isolation_level": None, "timeout": _LOCK_SECONDS})

    @sa.event.listens_for(engine, "do_connect")
    def make_private(*_arguments: Any) -> None:
        # It will hold racks and hashed passwords. SQLite's other files copy its permissions.
        with suppress(OSError):
            Path(str(url.database)).touch(0o600, exist_ok=False)

    return engine


def _postgres_engine(url: sa.URL) -> sa.Engine:
    defaults = {key: value for key, value in _POSTGRES_CONNECTION.items() if key not in url.query}
    try:
        # As on SQLite, only a write opens a transaction. That spares a read two round trips.
        return _engine(url, _POSTGRES_SETTINGS, {**defaults, "autocommit": True})
    except ImportError as error:
        raise InputError(
            'PostgreSQL needs its driver: install "tilehouse[postgres]", '
            "or in a clone run `uv sync --extra postgres`."
        ) from error


def _engine(url: sa.URL, settings: tuple[str, ...], arguments: dict[str, Any]) -> sa.Engine:
    # One connection for each thread here, one for the tables' writer and one for notices.
    engine = sa.create_engine(
        url,
        connect_args=arguments,
        pool_size=_READERS + _WRITERS + 2,
        pool_timeout=5,
        hide_parameters=True,
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _record: Any) -> None:
        for setting in settings:
            connection.execute(setting)

    return engine
