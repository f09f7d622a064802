"""The reviewed turns of each game, and which of them still wait for a search."""

import time
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa
from pydantic import TypeAdapter

from tilehouse.review.scrabble.deepening import can_deepen
from tilehouse.review.scrabble.model import TurnReview
from tilehouse.site import limits
from tilehouse.site.db.database import upsert
from tilehouse.site.reviews.schema import review_turns, reviews, uploads

TURN = TypeAdapter(TurnReview)


def turns_of(connection: sa.Connection, review_id: str) -> list[TurnReview]:
    query = sa.select(review_turns.c.turn).filter_by(review_id=review_id)
    return [*map(TURN.validate_json, connection.scalars(query.order_by(review_turns.c.number)))]


def mark_seen(connection: sa.Connection, review_id: str) -> None:
    connection.execute(reviews.update().filter_by(id=review_id).values(seen_at=time.time()))


def add_review(
    connection: sa.Connection, review_id: str, upload_id: str | None, turns: Sequence[TurnReview]
) -> None:
    """Does nothing the second time. Beyond the limit, the reviews seen longest ago are dropped."""
    upload = sa.select(uploads.c.id).filter_by(id=upload_id).with_for_update(read=True)
    if not turns or (upload_id and connection.scalar(upload) is None):
        return
    new = upsert(connection, reviews).values(id=review_id, upload_id=upload_id, seen_at=time.time())
    if connection.scalar(new.on_conflict_do_nothing().returning(reviews.c.id)) is None:
        return
    rows = [{"review_id": review_id, "number": turn.number} | _columns(turn) for turn in turns]
    connection.execute(review_turns.insert(), rows)
    newest_first = sa.select(reviews.c.id).order_by(reviews.c.seen_at.desc())
    oldest = newest_first.offset(limits.REVIEWS_KEPT).limit(20)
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
