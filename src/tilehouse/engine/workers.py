"""Threads that each own a kernel's working space, and whose results come back in order."""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Generic, Self, TypeVar

from tilehouse.errors import check_positive

Space = TypeVar("Space")
Task = TypeVar("Task")
Result = TypeVar("Result")

_TASKS_AHEAD_A_THREAD = 3


class Workers(Generic[Space]):
    def __init__(self, threads: int, new_space: Callable[[], Space]) -> None:
        check_positive("number of threads", threads)
        self._ahead = threads * _TASKS_AHEAD_A_THREAD
        self._pool = ThreadPoolExecutor(threads, "engine") if threads > 1 else None
        self._new_space = new_space
        self._local = threading.local()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def run(
        self,
        work: Callable[[Space, Task], Result],
        tasks: Iterable[Task],
        stopped: Callable[[], bool],
    ) -> Iterator[Result]:
        """Takes tasks as they are needed, a few ahead of the results, until it is stopped."""

        def do(task: Task) -> Result:
            if not hasattr(self._local, "space"):
                self._local.space = self._new_space()
            return work(self._local.space, task)

        running: deque[Future[Result]] = deque()
        for task in tasks:
            if stopped():
                break
            if not self._pool:
                yield do(task)
                continue
            running.append(self._pool.submit(do, task))
            if len(running) >= self._ahead:
                yield running.popleft().result()
        while running and not stopped():
            yield running.popleft().result()
