"""The records that people have uploaded."""

import secrets
import time
from collections.abc import Callable
from typing import Any

import sqlalchemy as sa
from pydantic import TypeAdapter

from tilehouse.errors import Refusal
from tilehouse.site import limits
from tilehouse.site.accounts.store import lock_person
from tilehouse.site.reviews.schema import uploads
from tilehouse.site.reviews.wire import RecordHeading, Upload

# Is given an upload's owner and its review's id, in the transaction that disowns its turns.
DisownHook = Callable[[sa.Connection, str, str], None]
StoredUpload = sa.Row[Any]

HEADING = TypeAdapter(RecordHeading)


def add(connection: sa.Connection, row: dict[str, Any], heading: RecordHeading) -> str:
    """Stores an upload and gives its id. The same record and words are the same upload."""
    lock_person(connection, row["user_id"])
    same = {name: row[name] for name in ("user_id", "gcg", "words_digest")}
    if known := connection.scalar(sa.select(uploads.c.id).filter_by(**same)):
        return str(known)
    count = sa.select(sa.func.count()).where(uploads.c.user_id == row["user_id"])
    if connection.execute(count).scalar_one() >= (most := limits.UPLOADS_KEPT):
        message = f"You may keep {most} uploaded games. Delete one first."
        raise Refusal("too_many_uploads", message, most=most)
    new = {"id": secrets.token_hex(8), "heading": HEADING.dump_json(heading).decode()}
    connection.execute(uploads.insert(), row | new | {"created": time.time()})
    return new["id"]


def find(connection: sa.Connection, upload_id: str) -> StoredUpload | None:
    return connection.execute(sa.select(uploads).filter_by(id=upload_id)).first()


def uploads_of(connection: sa.Connection, user_id: str) -> tuple[Upload, ...]:
    """The newest first."""
    query = sa.select(uploads.c.id, uploads.c.created, uploads.c.heading).filter_by(user_id=user_id)
    found = connection.execute(query.order_by(uploads.c.created.desc()))
    return tuple(Upload(row.id, row.created, HEADING.validate_json(row.heading)) for row in found)


def set_player(
    connection: sa.Connection, upload_id: str, player: int | None, on_disown: DisownHook
) -> None:
    changed = uploads.update().filter_by(id=upload_id).values(player=player)
    changed = changed.where(uploads.c.player.is_distinct_from(player))
    if owner := connection.scalar(changed.returning(uploads.c.user_id)):
        on_disown(connection, owner, f"u-{upload_id}")


def delete(connection: sa.Connection, upload_id: str, user_id: str, on_disown: DisownHook) -> None:
    connection.execute(uploads.delete().filter_by(id=upload_id, user_id=user_id))
    on_disown(connection, user_id, f"u-{upload_id}")
