"""One browser's wait for an opponent. It lasts as long as the browser's socket does."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress

from tilehouse.site.accounts.person import Person
from tilehouse.site.db.database import Database, Unavailable
from tilehouse.site.lobby import store as seeks
from tilehouse.site.lobby.pools import Language, Pool
from tilehouse.site.lobby.store import Seek, Seeker
from tilehouse.site.tables.changes import seating
from tilehouse.site.tables.service import Tables
from tilehouse.site.tables.table import AnyRecord, Seat, unchanged
from tilehouse.words.wordlist import WordList

_OFFER_POLL_SECONDS = 1.0


class Wait:
    def __init__(self, database: Database, tables: Tables, seeker: Seeker) -> None:
        self.seek = Seek("waiting")
        self.has_news = asyncio.Event()
        self._database, self._tables, self._seeker = database, tables, seeker
        self._accepted: str | None = None
        self._is_stopped = False

    def stop(self) -> None:
        self._is_stopped = True
        self.has_news.set()

    def accept(self, offer: str) -> None:
        if offer == self.seek.offer != self._accepted:
            self._accepted = offer
            self.has_news.set()

    async def stages(self) -> AsyncIterator[Seek]:
        """Each new one, up to the last."""
        await self._step(seeks.enter)
        yield self.seek
        while self.seek.stage in ("waiting", "offered", "accepted"):
            before = self.seek
            seconds = _OFFER_POLL_SECONDS if before.offer else seeks.REFRESH_SECONDS
            with suppress(TimeoutError):
                await asyncio.wait_for(self.has_news.wait(), seconds)
            if self._is_stopped:
                return
            self.has_news.clear()
            await self._step(seeks.advance, self._accepted)
            if self.seek != before:
                yield self.seek

    async def _step(self, step: Callable[..., Seek], *more: str | None) -> None:
        seek = await self._database.write(step, self._seeker, self._tables.clock.now(), *more)
        self._tables.notices.hurry()
        if seek.stage == "paired" and seek.offer:
            # Starts the game now, and not at the next sweep.
            await self._tables.change(seek.offer, unchanged)
        self.seek = seek


class Pairing:
    def __init__(self, database: Database, tables: Tables) -> None:
        self._database, self._tables = database, tables
        self._waits: defaultdict[str, set[Wait]] = defaultdict(set)

    def changed(self, user_id: str | None) -> None:
        """A notice's handler."""
        for waits in self._waits.values() if user_id is None else [self._waits.get(user_id, ())]:
            for wait in waits:
                wait.has_news.set()

    @asynccontextmanager
    async def wait(
        self, user_id: str, ticket: str, pool: Pool, language: Language, words: WordList
    ) -> AsyncIterator[Wait]:
        def table_for(people: Sequence[Person]) -> AnyRecord:
            seats, options = [Seat(person) for person in people], pool.options(language)
            return seating.new_record(
                pool.game, options, words, seats, host=None, listed=True, rated=True
            )

        await asyncio.to_thread(self._tables.shelf.keep, words)
        seeker = Seeker(user_id, ticket, pool.name(language), table_for)
        wait = Wait(self._database, self._tables, seeker)
        self._waits[user_id].add(wait)
        try:
            yield wait
        finally:
            self._waits[user_id].remove(wait)
            if not self._waits[user_id]:
                del self._waits[user_id]
            with suppress(Unavailable):  # A row that is left behind answers no offer.
                await self._database.write(seeks.leave, seeker)
