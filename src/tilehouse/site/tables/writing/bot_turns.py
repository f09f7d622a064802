"""Thinks for the bots of each table that this process has the lease of."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

from tilehouse.errors import Refusal
from tilehouse.site import metrics
from tilehouse.site.jobs import worker
from tilehouse.site.tables.changes import bot_plans
from tilehouse.site.tables.clock import SiteClock
from tilehouse.site.tables.table import BotPlan, Change, Randomness, Table

log = logging.getLogger(__name__)

_RENEW_SECONDS = bot_plans.LEASE_SECONDS / 3
# The games and levels that search for seconds. Every other thought takes milliseconds.
_SEARCHERS = {("scrabble", "champion")}


class BotTurns:
    def __init__(
        self,
        change: Callable[[str, Change], Awaitable[Table]],
        process: str,
        clock: SiteClock,
        randomness: Randomness,
    ) -> None:
        # Visitors' work shares these, so that a quick job goes before anyone's long one.
        self.worker = worker.Worker(worker.QUICK_NICENESS)
        self.long_worker = worker.Worker(worker.LONG_NICENESS)
        self.searches = 0
        self._change, self._process = change, process
        self._clock, self._randomness = clock, randomness
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._latest: dict[str, Table] = {}

    def notice(self, table: Table) -> None:
        if table.id in self._tasks:
            self._latest[table.id] = table
        elif bot_plans.is_leased_to(table, self._process):
            self._latest[table.id] = table
            self._tasks[table.id] = asyncio.create_task(self._serve(table.id))

    async def close(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self.worker.close()
        self.long_worker.close()

    async def _serve(self, table_id: str) -> None:
        """Thinks while the lease is ours. After a failure it runs out, and is given out again."""
        try:
            while bot_plans.is_leased_to(table := self._latest[table_id], self._process):
                with metrics.BOT_SECONDS.time():
                    found = await self._think_under_lease(table)
                self.notice(await self._change(table_id, partial(bot_plans.adopt, plans=found)))
        except Exception as error:
            # A table can be deleted, with its owner, while its bot thinks.
            if not (isinstance(error, Refusal) and error.code in ("try_again", "unknown_table")):
                log.exception("A bot failed to think", extra={"table": table_id})
        finally:
            del self._tasks[table_id], self._latest[table_id]

    async def _think_under_lease(self, table: Table) -> list[BotPlan[Any]]:
        renewing = asyncio.create_task(self._keep_lease(table.id))
        try:
            return [await self._think(table, seat) for seat in bot_plans.undecided(table)]
        finally:
            renewing.cancel()

    async def _keep_lease(self, table_id: str) -> None:
        while True:
            await asyncio.sleep(_RENEW_SECONDS)
            with suppress(Refusal):
                await self._change(table_id, bot_plans.renew)

    async def _think(self, table: Table, seat: int) -> BotPlan[Any]:
        level, now = table.seats[seat].level, table.game_time(self._clock.now())
        rng = Random(self._randomness(f"bot {seat} {table.log_length}").getrandbits(128))
        view = table.view(seat)
        is_search = (table.game, level) in _SEARCHERS
        thinker = self.long_worker if is_search else self.worker
        self.searches += is_search
        try:
            intent = await thinker.call(table.adapter.think, level, view, now, rng, table.words)
        finally:
            self.searches -= is_search
        action, at = (intent.action, intent.at) if intent else (None, now)
        return BotPlan(seat, table.decision, table.log_length, action, at)
