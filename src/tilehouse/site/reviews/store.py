"""Uploaded records, and the reviewed turns of each game."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from pydantic import TypeAdapter

from tilehouse.errors import Refusal
from tilehouse.review.scrabble.deepening import can_deepen
from tilehouse.review.scrabble.model import TurnReview
from tilehouse.site.accounts.store import lock_person
from tilehouse.site.db.database import upsert
from tilehouse.site.puzzles.schema import missed_plays
from tilehouse.site.reviews.schema import review_turns, reviews, uploads

TURN = TypeAdapter(TurnReview)


@dataclass(frozen=True, slots=True)
class RecordHeading:
    title: str
    names: tuple[str, ...]
    totals: tuple[int, ...]


_HEADING = TypeAdapter(RecordHeading)


def add_upload(
    connection: sa.Connection, row: dict[str, Any], heading: RecordHeading, most: int
) -> str:
    """Its id. The same record with the same words is the same upload."""
    lock_person(connection, row["user_id"])
    same = {name: row[name] for name in ("user_id", "gcg", "words_digest")}
    if known := connection.scalar(sa.select(uploads.c.id).filter_by(**same)):
        return str(known)
    count = sa.select(sa.func.count()).where(uploads.c.user_id == row["user_id"])
    if connection.execute(count).scalar_one() >= most:
        message = f"You may keep {most} uploaded games. Delete one first."
        raise Refusal("too_many_uploads", message, most=most)
    new = {"id": secrets.token_hex(8), "heading": _HEADING.dump_json(heading).decode()}
    connection.execute(uploads.insert(), row | new | {"created": time.time()})
    return new["id"]


def find_upload(connection: sa.Connection, upload_id: str) -> sa.Row[Any] | None:
    return connection.execute(sa.select(uploads).filter_by(id=upload_id)).first()


def uploads_of(connection: sa.Connection, user_id: str) -> list[tuple[str, float, RecordHeading]]:
    """Each one's id, time and heading, the newest first."""
    query = sa.select(uploads.c.id, uploads.c.created, uploads.c.heading).filter_by(user_id=user_id)
    found = connection.execute(query.order_by(uploads.c.created.desc()))
    return [(row.id, row.created, _HEADING.validate_json(row.heading)) for row in found]


def set_player(connection: sa.Connection, upload_id: str, player: int | None) -> None:
    changed = uploads.update().filter_by(id=upload_id).values(player=player)
    changed = changed.where(uploads.c.player.is_distinct_from(player))
    if owner := connection.scalar(changed.returning(uploads.c.user_id)):
        _drop_missed(connection, upload_id, owner)


def delete_upload(connection: sa.Connection, upload_id: str, user_id: str) -> None:
    connection.execute(uploads.delete().filter_by(id=upload_id, user_id=user_id))
    _drop_missed(connection, upload_id, user_id)


def _drop_missed(connection: sa.Connection, upload_id: str, user_id: str) -> None:
    """Those that were solved stay to the person's credit."""
    own = missed_plays.delete().filter_by(user_id=user_id, game=f"u-{upload_id}")
    connection.execute(own.where(missed_plays.c.status != "solved"))


def turns_of(connection: sa.Connection, review_id: str) -> list[TurnReview]:
    query = sa.select(review_turns.c.turn).filter_by(review_id=review_id)
    return [*map(TURN.validate_json, connection.scalars(query.order_by(review_turns.c.number)))]


def mark_seen(connection: sa.Connection, review_id: str) -> None:
    connection.execute(reviews.update().filter_by(id=review_id).values(seen_at=time.time()))


def add_review(
    connection: sa.Connection,
    review_id: str,
    upload_id: str | None,
    turns: Sequence[TurnReview],
    most: int,
) -> None:
    """Does nothing the second time. Beyond `most`, the reviews seen longest ago are dropped."""
    upload = sa.select(uploads.c.id).filter_by(id=upload_id).with_for_update(read=True)
    if not turns or (upload_id and connection.scalar(upload) is None):
        return
    new = upsert(connection, reviews).values(id=review_id, upload_id=upload_id, seen_at=time.time())
    if connection.scalar(new.on_conflict_do_nothing().returning(reviews.c.id)) is None:
        return
    rows = [{"review_id": review_id, "number": turn.number} | _columns(turn) for turn in turns]
    connection.execute(review_turns.insert(), rows)
    oldest = sa.select(reviews.c.id).order_by(reviews.c.seen_at.desc()).offset(most).limit(20)
    connection.execute(reviews.delete().where(reviews.c.id.in_(oldest)))


def begin_turn(connection: sa.Connection, review_id: str) -> TurnReview | None:
    """The turn that has waited longest for a search, so that two viewers share the work."""
    waiting = sa.select(review_turns).filter_by(review_id=review_id).where(_IS_WAITING)
    connection.execute(sa.select(reviews.c.id).filter_by(id=review_id).with_for_update())
    row = connection.execute(waiting.order_by("begun_at", "number").limit(1)).first()
    if row is None:
        return None
    connection.execute(_while_waiting(review_id, row.number).values(begun_at=time.time()))
    return TURN.validate_json(row.turn)


def finish_turn(connection: sa.Connection, review_id: str, turn: TurnReview) -> None:
    """The first result stands, so that everyone sees the same review."""
    connection.execute(_while_waiting(review_id, turn.number).values(_columns(turn)))


_IS_WAITING = review_turns.c.begun_at.is_not(None)


def _while_waiting(review_id: str, number: int) -> sa.Update:
    return review_turns.update().filter_by(review_id=review_id, number=number).where(_IS_WAITING)


def _columns(turn: TurnReview) -> dict[str, Any]:
    return {"turn": TURN.dump_json(turn).decode(), "begun_at": 0 if can_deepen(turn) else None}
