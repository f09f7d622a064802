"""The daily puzzles, each person's missed plays, and how far they have got with each."""

import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa

from tilehouse.review.scrabble.model import TurnReview
from tilehouse.site import limits
from tilehouse.site.accounts.store import lock_person
from tilehouse.site.db.database import upsert
from tilehouse.site.puzzles.day_store import Key
from tilehouse.site.puzzles.days import Day
from tilehouse.site.puzzles.schema import daily_puzzles, daily_tries, missed_plays
from tilehouse.site.puzzles.wire import PuzzleStatus
from tilehouse.site.reviews.schema import uploads
from tilehouse.site.reviews.store import TURN

Step = Literal["miss", "solve", "hint", "show"]

HINTS = 3
_DAILIES_KEPT = timedelta(days=7)
_FRESH = {"status": "open", "tries": 0, "hints": 0}
# An upload's plays leave the queue with it.
_IS_WAITING = sa.and_(
    missed_plays.c.status != "solved",
    sa.or_(
        ~missed_plays.c.game.startswith("u-"),
        sa.exists().where(uploads.c.id == sa.func.substr(missed_plays.c.game, 3)),
    ),
)


class Progress(NamedTuple):
    status: PuzzleStatus = "open"
    tries: int = 0
    hints: int = 0


def find(connection: sa.Connection, key: Key) -> tuple[TurnReview, str] | None:
    """A day's puzzle, or one of a person's missed plays, with the digest of its word list."""
    table = daily_puzzles if "day" in key else missed_plays
    row = connection.execute(sa.select(table).filter_by(**key)).first()
    return (TURN.validate_json(row.turn), row.words_digest) if row else None


def add_daily(connection: sa.Connection, day: Day, turn: TurnReview, words_digest: str) -> None:
    """The first one stands, so that an upgrade or a new word list cannot change the day's."""
    row = day.key() | _columns(turn, words_digest)
    connection.execute(upsert(connection, daily_puzzles).on_conflict_do_nothing(), row)
    old = (day.date - _DAILIES_KEPT).isoformat()
    connection.execute(daily_puzzles.delete().where(daily_puzzles.c.day < old))


def progress(connection: sa.Connection, key: Key) -> Progress:
    table = _progress_table(key)
    query = sa.select(table.c.status, table.c.tries, table.c.hints).filter_by(**key)
    return Progress(*connection.execute(query).first() or ())


def take_step(connection: sa.Connection, key: Key, step: Step, seen: int | None) -> None:
    """Changes nothing once the puzzle is over, nor for a miss or a hint that was counted already.

    `seen` is how many of those the sender knew of.
    """
    lock_person(connection, key["user_id"])
    if (table := _progress_table(key)) is daily_tries:
        connection.execute(upsert(connection, table).on_conflict_do_nothing(), key | _FRESH)
    now = progress(connection, key)
    if seen is not None and seen < {"miss": now.tries, "hint": now.hints}.get(step, 0):
        return
    changes: dict[Step, dict[str, Any]] = {
        "miss": {"tries": now.tries + 1},
        "solve": {"tries": now.tries + 1, "status": "solved"},
        "hint": {"hints": min(now.hints + 1, HINTS)},
        "show": {"status": "shown"},
    }
    connection.execute(table.update().filter_by(**key, status="open").values(changes[step]))


def count_missed(connection: sa.Connection, user_id: str) -> tuple[int, int]:
    """How many are waiting, and how many have been solved."""
    count = sa.select(sa.func.count()).where(missed_plays.c.user_id == user_id)
    waiting, solved = count.where(_IS_WAITING), count.where(missed_plays.c.status == "solved")
    return connection.execute(waiting).scalar_one(), connection.execute(solved).scalar_one()


def next_missed(connection: sa.Connection, user_id: str, game: str) -> tuple[str, int] | None:
    """Its game and number, the newest first. `game` goes to the front, those shown to the back."""
    lock_person(connection, user_id)
    own, now = missed_plays.update().filter_by(user_id=user_id), time.time()
    connection.execute(own.filter_by(status="shown").values(_FRESH | {"queued_at": -now}))
    connection.execute(own.filter_by(game=game).values(queued_at=now))
    query = sa.select(missed_plays).filter_by(user_id=user_id).where(_IS_WAITING)
    row = connection.execute(query.order_by(sa.desc("queued_at"), "number").limit(1)).first()
    return (row.game, row.number) if row else None


def set_missed(
    connection: sa.Connection, user_id: str, game: str, turns: Sequence[TurnReview], digest: str
) -> tuple[int, ...]:
    """These become the game's missed plays, but one that has been started on is left as it is.

    `digest` is the word list's. Gives the numbers of those that are waiting.
    """
    lock_person(connection, user_id)
    key = {"user_id": user_id, "game": game}
    gone = missed_plays.c.number.not_in([turn.number for turn in turns])
    connection.execute(missed_plays.delete().filter_by(**key, **_FRESH).where(gone))
    is_fresh = sa.and_(*(missed_plays.c[name] == value for name, value in _FRESH.items()))
    for turn in turns:
        columns = _columns(replace(turn, note=""), digest)
        connection.execute(
            upsert(connection, missed_plays)
            .values(**key, **columns, **_FRESH, number=turn.number, queued_at=time.time())
            .on_conflict_do_update(index_elements=[*key, "number"], set_=columns, where=is_fresh)
        )
    _drop_oldest(connection, user_id)
    waiting = sa.select(missed_plays.c.number).filter_by(**key).where(_IS_WAITING)
    return tuple(connection.scalars(waiting.order_by("number")))


def drop_missed(connection: sa.Connection, user_id: str, game: str) -> None:
    """Takes a game's plays out of the queue. Those that were solved stay to the person's credit."""
    own = missed_plays.delete().filter_by(user_id=user_id, game=game)
    connection.execute(own.where(missed_plays.c.status != "solved"))


def _drop_oldest(connection: sa.Connection, user_id: str) -> None:
    """Keeps the queue within its limit. Solved plays go first."""
    play = missed_plays.c.game, missed_plays.c.number
    order = missed_plays.c.status == "solved", missed_plays.c.queued_at.desc()
    own = sa.select(*play).filter_by(user_id=user_id).order_by(*order)
    for row in connection.execute(own.offset(limits.MISSED_PLAYS_KEPT)).mappings().all():
        connection.execute(missed_plays.delete().filter_by(user_id=user_id, **row))


def _progress_table(key: Key) -> sa.Table:
    return daily_tries if "day" in key else missed_plays


def _columns(turn: TurnReview, words_digest: str) -> dict[str, str]:
    return {"turn": TURN.dump_json(turn).decode(), "words_digest": words_digest}
