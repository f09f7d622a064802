"""A whole site in one file, which either kind of database can take.

The file is a ZIP archive. `manifest.json` names the format, the schema's revision and each table's
columns and number of rows; `tables/NAME.jsonl` has a row a line, with bytes in Base64; `words/` has
the host's imported word lists. Tables are read from the database itself, and not from the features,
so that an older site is saved without an upgrade, and is upgraded as it is restored.
"""

import base64
import errno
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from types import GenericAlias
from typing import Annotated, Any

import sqlalchemy as sa
from pydantic import Base64Bytes, FailFast, Field, TypeAdapter

from tilehouse import __version__
from tilehouse.errors import InputError
from tilehouse.folders import replacing, write_whole
from tilehouse.site.app import FEATURES
from tilehouse.site.db import migrate
from tilehouse.site.db.database import Database
from tilehouse.words.store import imported_folder

_FORMAT = 1
# What the host is told a backup holds, by the name of the table whose rows are counted.
_COUNTED = {table.name: name for each in FEATURES for name, table in each.backup_counts.items()}
_MANIFEST = "manifest.json"
_WORD_LIST = re.compile(r"[a-z0-9][a-z0-9_-]*\.words")
_ROWS_AT_ONCE = 1000
_BYTES_AT_ONCE = 1 << 16
_CACHE_KILOBYTES = 64_000
_LARGEST_MANIFEST = 1 << 20
# At the level that `back_up` uses, even a run of zeros shrinks less than this.
_MOST_TIMES_PACKED = 250
# A row costs about the same however short it is. Only notices, which are few, are shorter.
_FEWEST_BYTES_A_ROW = 40
_SHORT_ROWS = 20_000
# So does a word list, which is a file to be synced.
_FEWEST_BYTES_A_LIST = 4000
_SHORT_LISTS = 500
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, TypeError),
    *(RuntimeError, OverflowError),
)


@dataclass(frozen=True, slots=True)
class Saved:
    columns: list[str]
    rows: int


@dataclass(frozen=True, slots=True)
class Manifest:
    format: int
    tilehouse: str
    revision: str
    tables: dict[str, Saved]
    word_lists: list[str]

    def __str__(self) -> str:
        counts = (f"{_COUNTED[t]}: {self.tables[t].rows}" for t in _COUNTED if t in self.tables)
        return ", ".join([*counts, f"imported word lists: {len(self.word_lists)}"])


_MANIFEST_CODEC = TypeAdapter(Manifest)
_Value = Annotated[str | int | float | bool | None, Field(union_mode="left_to_right")]
_Row = Annotated[tuple[_Value, ...], FailFast()]
_ROWS_CODEC: TypeAdapter[list[_Row]] = TypeAdapter(Annotated[list[_Row], FailFast()])
_SAVED_AS: dict[type, object] = {bytes: Base64Bytes | None, bool: bool | None}


def back_up(url: str | None, path: Path) -> Manifest:
    """Saves the site as it stood at one moment. Takes no lock that a game would wait for."""
    if path.exists() and not _is_backup(path):
        raise InputError(f"{path} exists and is not a backup, so it has been left as it is.")
    with _opened(url) as database, _new_archive(path) as archive:
        if database.file and not database.file.exists():
            raise InputError(f"There is no database at {database.name}.")
        with database.snapshot() as connection:
            revision = migrate.revision_of(connection, database.name)
            if revision is None:
                raise InputError(f"The database {database.name} holds no site.")
            saved = {t.name: _save(connection, t, archive) for t in _tables_in(connection)}
        lists = [file for file in imported_folder().glob("*") if _WORD_LIST.fullmatch(file.name)]
        for file in lists:
            archive.writestr(f"words/{file.name}", file.read_bytes())
        manifest = Manifest(_FORMAT, __version__, revision, saved, [file.name for file in lists])
        archive.writestr(_MANIFEST, _MANIFEST_CODEC.dump_json(manifest, indent=1))
    return manifest


def restore(url: str | None, path: Path) -> Manifest:
    """Fills a database that nobody has played on. It all happens, or none of it does."""
    with path.open("rb") as file, _damage_refused(path), zipfile.ZipFile(file) as archive:
        _check_sizes(archive, path)
        manifest = _checked_manifest(archive, path)
        lists = _missing_word_lists(archive, manifest)
        with ExitStack() as undo, _opened(url) as database:
            if database.file and not database.file.exists():
                for made in (database.file, Path(f"{database.file}-lock")):
                    undo.callback(made.unlink, missing_ok=True)
            with migrate.changing_schema(database) as connection:
                if database.is_sqlite:  # Keys come in no order, so inserts touch pages all over.
                    connection.exec_driver_sql(f"PRAGMA cache_size = -{_CACHE_KILOBYTES}")
                _clear(connection, database.name)
                migrate.upgrade(connection, manifest.revision)
                for table in _tables_in(connection):
                    _load(connection, table, archive, manifest.tables[table.name])
                migrate.upgrade(connection)
                for target, data in lists.items():
                    undo.callback(target.unlink, missing_ok=True)
                    write_whole(target, data, durable=True)
            undo.pop_all()
    return manifest


@contextmanager
def _opened(url: str | None) -> Iterator[Database]:
    with closing(Database(url)) as database, migrate.faults_explained(database):
        yield database


def _tables_in(connection: sa.Connection) -> list[sa.Table]:
    """The database's tables. Each comes after those that it refers to."""
    found = sa.MetaData()
    found.reflect(connection)
    return [table for table in found.sorted_tables if table.name != "alembic_version"]


def _save(connection: sa.Connection, table: sa.Table, archive: zipfile.ZipFile) -> Saved:
    count = 0
    rows = connection.execute(table.select().execution_options(yield_per=_ROWS_AT_ONCE))
    encode = json.JSONEncoder(default=lambda data: base64.b64encode(data).decode()).encode
    with archive.open(f"tables/{table.name}.jsonl", "w", force_zip64=True) as member:
        for some in rows.partitions():
            member.write("".join(f"{encode(tuple(row))}\n" for row in some).encode())
            count += len(some)
    return Saved(table.columns.keys(), count)


def _load(
    connection: sa.Connection, table: sa.Table, archive: zipfile.ZipFile, saved: Saved
) -> None:
    if sorted(saved.columns) != sorted(table.columns.keys()):
        raise ValueError(f"the columns of {table.name} differ")
    kinds = tuple(_SAVED_AS.get(table.c[name].type.python_type, Any) for name in saved.columns)
    row: Any = GenericAlias(tuple, kinds)
    convert = TypeAdapter(Annotated[list[row], FailFast()]).validate_python
    # The driver's own SQL, because SQLAlchemy's work on a short row costs more than storing it.
    is_sqlite = connection.dialect.name == "sqlite"
    quote = connection.dialect.identifier_preparer.quote
    names, marks = ", ".join(map(quote, saved.columns)), ["?" if is_sqlite else "%s"] * len(kinds)
    insert = f"INSERT INTO {quote(table.name)} ({names}) VALUES ({', '.join(marks)})"

    connection.execute(table.delete())  # A migration may have put in a first row.
    count = 0
    with archive.open(f"tables/{table.name}.jsonl") as member:
        while lines := member.read(_BYTES_AT_ONCE) + member.readline():
            array = b"[%b]" % lines.rstrip().replace(b"\n", b",")
            some = convert(_ROWS_CODEC.validate_json(array, strict=True))
            count += len(some)
            if count > saved.rows:
                break
            try:
                connection.exec_driver_sql(insert, some)
            except sa.exc.StatementError as error:
                if isinstance(error, sa.exc.OperationalError | sa.exc.InternalError):
                    raise  # The database is at fault, and not the file.
                raise ValueError(f"the rows of {table.name} do not fit") from error
    if count != saved.rows:
        raise ValueError(f"rows of {table.name} are missing")
    # PostgreSQL counts for itself, and does not notice the numbers that it is given.
    if not is_sqlite and (serial := table.autoincrement_column) is not None:
        sequence = sa.func.pg_get_serial_sequence(table.name, serial.name)
        connection.execute(sa.select(sa.func.setval(sequence, sa.func.max(serial))))


def _clear(connection: sa.Connection, name: str) -> None:
    """Drops the tables of a site that was only ever started, and refuses any other site."""
    if migrate.revision_of(connection, name) is None:
        return
    found = sa.MetaData()
    found.reflect(connection)
    counted = (table for table in found.tables.values() if table.name in _COUNTED)
    if any(connection.execute(table.select().limit(1)).all() for table in counted):
        raise InputError(
            f"The database {name} already holds a site, and has been left as it is. "
            "Move it away, or name an empty one with --database."
        )
    found.drop_all(connection)


def _check_sizes(archive: zipfile.ZipFile, path: Path) -> None:
    """Refuses an archive that would unpack into too much, before any of it is unpacked."""
    members = archive.infolist()
    if {member.compress_type for member in members} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
        raise zipfile.BadZipFile
    if (
        sum(member.file_size for member in members) > _MOST_TIMES_PACKED * path.stat().st_size
        or archive.getinfo(_MANIFEST).file_size > _LARGEST_MANIFEST
    ):
        raise InputError(f"{path} unpacks into far more than a backup of its size holds.")


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    """Unpacks no more than the size that was checked, which `ZipFile.read` does not promise."""
    with archive.open(name) as member:
        return member.read(archive.getinfo(name).file_size)


def _checked_manifest(archive: zipfile.ZipFile, path: Path) -> Manifest:
    head = json.loads(_member(archive, _MANIFEST))
    if head["format"] > _FORMAT or head["revision"] > migrate.REVISIONS[-1]:
        raise InputError(f"{path} was written by a newer Tilehouse. Upgrade to restore it.")
    manifest = _MANIFEST_CODEC.validate_python(head)
    unpacked = sum(member.file_size for member in archive.infolist())
    rows = sum(abs(saved.rows) for saved in manifest.tables.values())
    if rows > _SHORT_ROWS + unpacked // _FEWEST_BYTES_A_ROW:
        raise InputError(f"{path} has far more rows than a backup of its size holds.")
    if len(manifest.word_lists) > _SHORT_LISTS + unpacked // _FEWEST_BYTES_A_LIST:
        raise InputError(f"{path} has far more word lists than a backup of its size holds.")
    names_are_sound = all(map(_WORD_LIST.fullmatch, manifest.word_lists))
    if archive.testzip() or not names_are_sound or manifest.revision not in migrate.REVISIONS:
        raise zipfile.BadZipFile
    return manifest


def _missing_word_lists(archive: zipfile.ZipFile, manifest: Manifest) -> dict[Path, bytes]:
    folder, names = imported_folder(), set(manifest.word_lists)
    lists = {folder / name: _member(archive, f"words/{name}") for name in names}
    for target, data in lists.items():
        if target.exists() and target.read_bytes() != data:
            raise InputError(
                f"Another word list is already named {target.stem!r}, so nothing was restored. "
                f"Remove it first: tilehouse words remove {target.stem}"
            )
    return {target: data for target, data in lists.items() if not target.exists()}


def _is_backup(path: Path) -> bool:
    with suppress(*_DAMAGE, OSError), zipfile.ZipFile(path) as archive:
        return "tilehouse" in json.loads(archive.read(_MANIFEST))
    return False


@contextmanager
def _damage_refused(path: Path) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except (*_DAMAGE, OSError) as error:
        # A damaged offset makes for a bad seek, which unlike a full disk names no cause.
        if isinstance(error, OSError) and error.errno not in (None, errno.EINVAL):
            raise
        raise InputError(f"{path} is damaged, or is not a backup. Nothing was changed.") from error


@contextmanager
def _new_archive(path: Path) -> Iterator[zipfile.ZipFile]:
    """The last backup stays until the new one is whole and on the disk. Only its owner reads it."""
    if not path.parent.is_dir():
        raise InputError(f"There is no folder {path.parent}.")
    with (
        replacing(path, durable=True, mode=0o600) as file,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive,
    ):
        yield archive
