"""Each person's attempts at the daily rack."""

from dataclasses import dataclass, fields
from typing import Any

import sqlalchemy as sa
from pydantic import TypeAdapter

from tilehouse.games.dabble.records import EMPTY_ROWS, Row
from tilehouse.games.dabble.rows import Tiles
from tilehouse.games.tiles import join_tiles, split_tiles
from tilehouse.site.accounts.store import lock_person
from tilehouse.site.db.database import upsert
from tilehouse.site.puzzles.day_store import Key
from tilehouse.site.puzzles.schema import dabble_daily as attempts

_ROWS = TypeAdapter(tuple[Row, ...])
_HINTED_WORDS = 50


@dataclass(frozen=True, slots=True)
class Attempt:
    """It keeps its own rack, which a new word list or tile set cannot then change."""

    rack: Tiles
    rows: tuple[Row, ...]
    draft_number: int
    hints: int
    started_at: float
    finished_at: float | None
    solved: bool


def find(connection: sa.Connection, key: Key) -> Attempt | None:
    columns = (attempts.c[field.name] for field in fields(Attempt))
    if (row := connection.execute(sa.select(*columns).filter_by(**key)).first()) is None:
        return None
    rack, rows, *rest = row
    return Attempt(split_tiles(rack), _ROWS.validate_json(rows), *rest)


def begin(connection: sa.Connection, key: Key, rack: Tiles, now: float) -> None:
    """Starts an attempt, unless there is one."""
    lock_person(connection, key["user_id"])
    row = key | _draft(EMPTY_ROWS, 0) | {"rack": join_tiles(rack), "hints": 0, "started_at": now}
    connection.execute(upsert(connection, attempts).on_conflict_do_nothing(), row)


def save_rows(
    connection: sa.Connection, key: Key, rows: tuple[Row, ...], number: int, solved_at: float | None
) -> None:
    """Rows older than those stored are ignored."""
    newer = _while_open(key).where(attempts.c.draft_number < number)
    connection.execute(newer.values(_draft(rows, number, solved_at)))


def _draft(rows: tuple[Row, ...], number: int, solved_at: float | None = None) -> dict[str, Any]:
    text, solved = _ROWS.dump_json(rows).decode(), solved_at is not None
    return {"rows": text, "draft_number": number, "finished_at": solved_at, "solved": solved}


def count_hint(connection: sa.Connection, key: Key, word: str) -> None:
    """A hint for the same word again tells nothing new, and is not counted."""
    lock_person(connection, key["user_id"])
    stored = connection.scalar(sa.select(attempts.c.hinted).filter_by(**key))
    hinted = (stored or "").split()
    if word not in hinted:
        latest = " ".join([*hinted, word][-_HINTED_WORDS:])
        connection.execute(_while_open(key).values(hints=attempts.c.hints + 1, hinted=latest))


def give_up(connection: sa.Connection, key: Key, now: float) -> None:
    connection.execute(_while_open(key).values(finished_at=now))


def _while_open(key: Key) -> sa.Update:
    return attempts.update().filter_by(**key, finished_at=None)
