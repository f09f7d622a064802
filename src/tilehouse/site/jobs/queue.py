"""The bounded queue for visitors' heavy work. A quick job never waits behind a long one."""

import asyncio
from collections import Counter
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterator
from contextlib import aclosing, asynccontextmanager, contextmanager
from threading import Event
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from tilehouse.errors import Refusal
from tilehouse.site import limits
from tilehouse.site.jobs.worker import Worker

Result = TypeVar("Result")


class JobQueue:
    """Runs jobs in the two workers. `Worker` says what a function and its arguments must be."""

    def __init__(self, quick_worker: Worker, long_worker: Worker) -> None:
        self._quick_worker, self._long_worker = quick_worker, long_worker
        self._quick, self._long = _Lane(), _Lane()
        self._places: Counter[str] = Counter()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @property
    def length(self) -> int:
        """How many jobs are running or waiting."""
        return self._quick.length + self._long.length

    def lock_for(self, work: str) -> asyncio.Lock:
        """Held to find or make a stored result, so that a crowd has it made only once."""
        return self._locks.setdefault(work, asyncio.Lock())

    @contextmanager
    def hold_place(self, who: str) -> Iterator[None]:
        """Held while a visitor waits or is served, so that no one visitor fills the queue."""
        if self._places[who] >= limits.ANALYSES_EACH:
            message = "You have several analyses running. Wait for one, or close its page."
            raise Refusal("too_many_analyses", message)
        self._places[who] += 1
        try:
            yield
        finally:
            self._places -= Counter([who])

    async def call(self, function: Callable[..., Result], *arguments: Any) -> Result:
        """For work of about a second, which cannot be stopped."""
        async with self._quick.turn():
            return await self._quick_worker.call(function, *arguments)

    async def call_long(self, function: Callable[..., Result], *arguments: Any) -> Result:
        """Runs `function(*arguments, stop=)`. Cancelling the call sets `stop`."""
        async with aclosing(self.stream(_without_reports, function, *arguments)) as values:
            result: Result = await anext(values)
            return result

    async def stream(
        self, function: Callable[..., Any], *arguments: Any
    ) -> AsyncGenerator[Any, None]:
        """As `Worker.stream`. Use it in `aclosing`, so that it stops when its viewer leaves."""
        running = self._long_worker.stream(function, *arguments)
        async with self._long.turn(), aclosing(running) as values:
            ends_at = asyncio.get_running_loop().time() + limits.ANALYSIS_SECONDS
            while True:
                try:
                    async with asyncio.timeout_at(ends_at):
                        value = await anext(values)
                except StopAsyncIteration:
                    return
                except TimeoutError:
                    most = limits.ANALYSIS_SECONDS
                    message = f"An analysis may take at most {most} s."
                    raise Refusal("analysis_too_long", message, seconds=most) from None
                yield value


def _without_reports(
    function: Callable[..., Any], *values: Any, stop: Event, report: object
) -> Any:
    return function(*values, stop=stop)


class _Lane:
    def __init__(self) -> None:
        self._running = asyncio.Semaphore(limits.ANALYSES_RUNNING)
        self.length = 0

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        if self.length >= limits.ANALYSES_RUNNING + limits.ANALYSES_WAITING:
            raise Refusal("analysis_busy", "The engine is busy. Try again in a minute.")
        self.length += 1
        try:
            async with self._running:
                yield
        finally:
            self.length -= 1
