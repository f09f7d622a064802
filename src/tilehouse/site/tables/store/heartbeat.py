"""Finds outages and dead server processes, by a time that each process keeps writing.

A process beats before it commits, if it has not done so lately. So a long gap between two beats was
a time when no move could be stored anywhere. The gap is added to `site.lost`, which is taken off
site time, so that every game's clock gets it back at once.
"""

from dataclasses import dataclass

import sqlalchemy as sa

from tilehouse.site.db.database import upsert
from tilehouse.site.db.schema import site
from tilehouse.site.tables.clock import SiteClock
from tilehouse.site.tables.schema import processes, tables
from tilehouse.site.tables.store import rows

BEAT_SECONDS = 0.3
_OUTAGE_SECONDS = 1.0
_DEAD_SECONDS = 5.0

_LOCK_SITE = sa.select(site.c.beat_at, site.c.lost).with_for_update()
_SET_SITE = site.update()
_PROCESSES = processes.select()
_SEEN = processes.update().where(processes.c.id == sa.bindparam("process"))


@dataclass(frozen=True, slots=True)
class Beat:
    """What a beat found. `at` is its wall time, and `dead` has the ids of dead processes."""

    at: float
    lost: float
    has_peers: bool = False
    dead: frozenset[str] = frozenset()


def beat(connection: sa.Connection, clock: SiteClock, process: str) -> Beat:
    beat_at, lost = connection.execute(_LOCK_SITE).one()
    wall = clock.wall()
    # A gap can be negative: the wall clock was set back, or another machine's runs ahead.
    if abs(wall - beat_at) > _OUTAGE_SECONDS:
        lost += wall - beat_at
    connection.execute(_SET_SITE, {"beat_at": wall, "lost": lost})
    now = wall - lost
    seen = {row.id: row.seen_at for row in connection.execute(_PROCESSES)}
    if seen.pop(process, None) is None:
        insert = upsert(connection, processes).on_conflict_do_nothing()
        connection.execute(insert, {"id": process, "seen_at": now})
    else:
        connection.execute(_SEEN, {"process": process, "seen_at": now})
    dead = frozenset(other for other, at in seen.items() if at < now - _DEAD_SECONDS)
    remaining = frozenset(other for other in dead if not _forget(connection, other))
    return Beat(wall, lost, has_peers=len(seen) > len(dead), dead=remaining)


def _forget(connection: sa.Connection, process: str) -> bool:
    """Forgets a dead process, once no table counts anyone as connected through it."""
    if connection.scalar(sa.select(tables.c.id).where(rows.visited_by(process)).limit(1)):
        return False
    connection.execute(processes.delete().where(processes.c.id == process))
    return True
