"""Counts requests in the database, so that a limit holds across all processes."""

import hashlib
import math
import time

import sqlalchemy as sa

from tilehouse.errors import Refusal
from tilehouse.site.db.database import Database
from tilehouse.site.db.schema import rates
from tilehouse.site.limits import Rate

_COUNT = sa.text("""
    INSERT INTO rates (key, count, ends_at) VALUES (:key, 1, :end)
    ON CONFLICT (key) DO UPDATE SET
        count = CASE WHEN rates.ends_at <= :now THEN 1 ELSE rates.count + 1 END,
        ends_at = CASE WHEN rates.ends_at <= :now THEN :end ELSE rates.ends_at END
    RETURNING count, ends_at
""")
_OVER = sa.select(rates.c.key).where(rates.c.ends_at <= sa.bindparam("now")).limit(20)
_FORGET = rates.delete().where(rates.c.key.in_(_OVER.with_for_update(skip_locked=True)))


async def spend(database: Database, rate: Rate, who: str) -> None:
    """Counts one request, or refuses it. `who` is a person's id, an address or any other text."""
    key = hashlib.sha256(f"{rate.name} {who}".encode(errors="replace")).hexdigest()[:32]
    now = time.time()
    count, ends_at = await database.write(_count, key, now, rate.seconds)
    if count > rate.most:
        raise too_fast(ends_at - now)


def too_fast(wait: float) -> Refusal:
    seconds = math.ceil(wait)
    return Refusal("too_fast", f"Too many requests. Try again in {seconds} s.", seconds=seconds)


def _count(connection: sa.Connection, key: str, now: float, seconds: int) -> tuple[int, float]:
    values = {"key": key, "now": now, "end": now + seconds}
    count, ends_at = connection.execute(_COUNT, values).one()
    if count == 1:
        connection.execute(_FORGET, {"now": now})
    return count, ends_at
