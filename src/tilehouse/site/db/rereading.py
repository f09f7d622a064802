"""Reads again what notices say has changed."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from typing import Generic, TypeVar

from tilehouse.site.db.database import Unavailable

Key = TypeVar("Key")

_MOST_AT_ONCE = 100
_RETRY_SECONDS = 0.5


class Rereader(Generic[Key]):
    """Calls `read` with the keys that are stale, a few at a time, until the database has answered.

    A key that is marked twice before its turn is read once.
    """

    def __init__(self, read: Callable[[list[Key]], Awaitable[None]]) -> None:
        self._read = read
        self._stale: set[Key] = set()
        self._task: asyncio.Task[None] | None = None

    def mark_stale(self, keys: Iterable[Key]) -> None:
        self._stale.update(keys)
        if self._stale and (self._task is None or self._task.done()):
            self._task = asyncio.create_task(self._run())

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()

    async def _run(self) -> None:
        while keys := [self._stale.pop() for _ in range(min(len(self._stale), _MOST_AT_ONCE))]:
            try:
                await self._read(keys)
            except Unavailable:
                self._stale.update(keys)
                await asyncio.sleep(_RETRY_SECONDS)
