"""Each person's attempts at the daily rack."""

from dataclasses import dataclass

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


@dataclass(frozen=True, slots=True, kw_only=True)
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
    row = connection.execute(sa.select(attempts).filter_by(**key)).first()
    if row is None:
        return None
    return Attempt(
        rack=split_tiles(row.rack),
        rows=_ROWS.validate_json(row.rows),
        draft_number=row.draft_number,
        hints=row.hints,
        started_at=row.started_at,
        finished_at=row.finished_at,
        solved=row.solved,
    )


def begin(connection: sa.Connection, key: Key, rack: Tiles, now: float) -> None:
    """Does nothing the second time."""
    lock_person(connection, key["user_id"])
    fresh = upsert(connection, attempts).values(
        **key,
        rack=join_tiles(rack),
        rows=_ROWS.dump_json(EMPTY_ROWS).decode(),
        draft_number=0,
        hints=0,
        started_at=now,
        solved=False,
    )
    connection.execute(fresh.on_conflict_do_nothing())


def save_rows(
    connection: sa.Connection, key: Key, rows: tuple[Row, ...], number: int, solved_at: float | None
) -> None:
    """Rows older than those stored are ignored."""
    connection.execute(
        _while_open(key)
        .where(attempts.c.draft_number < number)
        .values(
            rows=_ROWS.dump_json(rows).decode(),
            draft_number=number,
            finished_at=solved_at,
            solved=solved_at is not None,
        )
    )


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
