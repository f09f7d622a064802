"""The counts behind the rate limits."""

import sqlalchemy as sa

from tilehouse.site.db.schema import rates

_COUNT = sa.text("""
    INSERT INTO rates (key, count, ends_at) VALUES (:key, 1, :end)
    ON CONFLICT (key) DO UPDATE SET
        count = CASE WHEN rates.ends_at <= :now THEN 1 ELSE rates.count + 1 END,
        ends_at = CASE WHEN rates.ends_at <= :now THEN :end ELSE rates.ends_at END
    RETURNING count, ends_at
""")
_OVER = sa.select(rates.c.key).where(rates.c.ends_at <= sa.bindparam("now")).limit(20)
_FORGET = rates.delete().where(rates.c.key.in_(_OVER.with_for_update(skip_locked=True)))


def count_one(connection: sa.Connection, key: str, now: float, seconds: int) -> tuple[int, float]:
    """Adds one to a key's count. Gives the count, and when its period ends."""
    values = {"key": key, "now": now, "end": now + seconds}
    count, ends_at = connection.execute(_COUNT, values).one()
    if count == 1:
        connection.execute(_FORGET, {"now": now})
    return count, ends_at
