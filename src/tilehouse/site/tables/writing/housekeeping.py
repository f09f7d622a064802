"""Clears away what nobody uses. Every process does this, and only reads unless it finds some."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from tilehouse.errors import Refusal
from tilehouse.site.db.database import Database, Unavailable
from tilehouse.site.tables.changes import play
from tilehouse.site.tables.clock import SiteClock
from tilehouse.site.tables.store import expired
from tilehouse.site.tables.table import Change, Table

log = logging.getLogger(__name__)

# The first comes this long after a start, so that a site that was off for long can be played on.
_SWEEP_SECONDS = 600.0
_MOST_TABLES = 1000


class Housekeeping:
    def __init__(
        self,
        database: Database,
        clock: SiteClock,
        change: Callable[[str, Change], Awaitable[Table]],
    ) -> None:
        self._database, self._clock, self._change = database, clock, change

    def start(self) -> None:
        self._task = asyncio.create_task(self._run())

    async def stop(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    async def sweep(self) -> None:
        wall, database = self._clock.now(lost=0), self._database
        for table_id in await database.read(expired.open_tables, wall, _MOST_TABLES):
            with suppress(Refusal):  # One that is gone or damaged must not hold up the rest.
                await self._change(table_id, play.expire)
        while ids := await database.read(expired.closed_tables, wall):
            await database.write(expired.delete_tables, ids)
        while ids := await database.read(expired.users_to_check, wall):
            await database.write(expired.check_users, ids, wall)

    async def _run(self) -> None:
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            try:
                await self.sweep()
            except Unavailable:
                continue
            except Exception:
                log.exception("Expired tables and guests could not be cleared")
