"""What was said at each table. A line shows its author's present name, and goes with them."""

import time
from collections import defaultdict
from collections.abc import Collection

import sqlalchemy as sa

from tilehouse.site.accounts.schema import users
from tilehouse.site.accounts.store import lock_person
from tilehouse.site.chat.schema import chat
from tilehouse.site.chat.wire import ChatLine
from tilehouse.site.db import locks, notices

# Its notices name a table.
TOPIC = "chat"

_LINES = (
    sa.select(
        chat.c.table_id, chat.c.number, chat.c.user_id, users.c.name, chat.c.text, chat.c.aside
    )
    .join(users)
    .where(chat.c.table_id.in_(sa.bindparam("ids", expanding=True)))
    .order_by(chat.c.table_id, chat.c.number)
)


def say(
    connection: sa.Connection, table_id: str, user_id: str, text: str, aside: bool, kept: int
) -> None:
    """Adds a line, and keeps the last `kept`. Asides count apart, and push out no other line."""
    lock_person(connection, user_id)
    locks.hold(connection, f"chat {table_id}")
    last = connection.scalar(sa.select(sa.func.max(chat.c.number)).filter_by(table_id=table_id))
    line = {"user_id": user_id, "text": text, "aside": aside, "sent": time.time()}
    connection.execute(chat.insert(), line | {"table_id": table_id, "number": (last or 0) + 1})
    alike = sa.select(chat.c.number).filter_by(table_id=table_id, aside=aside)
    old = alike.order_by(chat.c.number.desc()).offset(kept)
    connection.execute(chat.delete().filter_by(table_id=table_id).where(chat.c.number.in_(old)))
    notices.send(connection, TOPIC, table_id)


def lines_at(connection: sa.Connection, ids: Collection[str]) -> defaultdict[str, list[ChatLine]]:
    """The lines at each of these tables, the oldest first."""
    found = defaultdict(list)
    for table_id, *line in connection.execute(_LINES, {"ids": list(ids)}):
        found[table_id].append(ChatLine(*line))
    return found
