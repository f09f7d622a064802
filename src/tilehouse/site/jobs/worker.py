"""Heavy work, in a process of its own and at a lower priority, so that no request waits for it.

A thread would not do: Python code on it holds the interpreter's lock. The process starts at the
first call, and again if it has died. A function must be importable, and its arguments and results
must pickle. A word list crosses over only once.
"""

import asyncio
import copyreg
import io
import itertools
import logging
import pickle
import subprocess
import sys
import threading
from collections.abc import AsyncGenerator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, suppress
from typing import Any, TypeVar

from tilehouse.errors import Refusal
from tilehouse.site.jobs import worker_process
from tilehouse.words.wordlist import WordList

log = logging.getLogger(__name__)

# For work of about a second, and for searches that use all the time they are given. A thread of the
# first gets as much of a busy core as eighteen of the second.
QUICK_NICENESS = 2
LONG_NICENESS = 15

Result = TypeVar("Result")
_Replies = asyncio.Queue[tuple[str, Any]]


class Worker:
    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._process: _Process | None = None
        self._numbers = itertools.count()
        self._is_wanted = False

    @property
    def is_down(self) -> bool:
        """It has been given work, and has since died or could not be started."""
        return self._is_wanted and (self._process is None or self._process.has_ended)

    async def call(self, function: Callable[..., Result], *arguments: Any) -> Result:
        async with aclosing(self._run("call", function, arguments)) as values:
            result: Result = await anext(values)
            return result

    def stream(self, function: Callable[..., Any], *arguments: Any) -> AsyncGenerator[Any, None]:
        """Runs `function(*arguments, stop=, report=)`, and yields its reports, then its result.

        Closing the generator sets `stop`, which is a `threading.Event`.
        """
        return self._run("stream", function, arguments)

    def close(self) -> None:
        if self._process:
            self._process.close()

    async def _run(
        self, how: str, function: Callable[..., Any], arguments: tuple[Any, ...]
    ) -> AsyncGenerator[Any, None]:
        self._is_wanted = True
        if self._process is None or self._process.has_ended:
            self.close()
            self._process = _Process(self._niceness)
        process, number = self._process, next(self._numbers)
        replies = process.begin(how, number, (function, arguments))
        try:
            while (reply := await replies.get())[0] == "value":
                yield reply[1]
            if reply[0] == "ended":
                log.warning("A worker process ended during a job")
                raise Refusal("engine_stopped", "The engine stopped before it was done. Try again.")
            if reply[0] == "error":
                raise reply[1]
        finally:
            process.end(number)


class _Process:
    def __init__(self, niceness: int) -> None:
        self.has_ended = False
        self._loop = asyncio.get_running_loop()
        self._waiting: dict[int, _Replies] = {}
        self._sent_digests: set[str] = set()
        self._sender = ThreadPoolExecutor(1, "worker-out")
        priority = 0
        if sys.platform == "win32":
            priority = subprocess.BELOW_NORMAL_PRIORITY_CLASS
            if niceness >= LONG_NICENESS:
                priority = subprocess.IDLE_PRIORITY_CLASS
        # Not `-m`, under which a pickle would import the module a second time.
        start = f"from {worker_process.__name__} import main; main()"
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-c", start, str(niceness)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            creationflags=priority,
        )
        self._reader = threading.Thread(target=self._read, name="worker-in", daemon=True)
        self._reader.start()

    def begin(self, how: str, number: int, call: object) -> _Replies:
        pickler = pickle.Pickler(data := io.BytesIO())
        pickler.dispatch_table = {**copyreg.dispatch_table, WordList: self._by_digest}
        pickler.dump(call)
        self._sender.submit(self._send, (how, number, data.getvalue()))
        return self._waiting.setdefault(number, asyncio.Queue())

    def end(self, number: int) -> None:
        del self._waiting[number]
        if not self.has_ended:
            self._sender.submit(self._send, ("stop", number))

    def close(self) -> None:
        self.has_ended = True
        self._child.kill()
        self._sender.shutdown()
        self._reader.join()
        with suppress(OSError), self._child:
            pass

    def _by_digest(self, words: WordList) -> tuple[Any, ...]:
        """Pickles a word list as its digest. The list itself is sent ahead, the first time."""
        if words.digest not in self._sent_digests:
            self._sent_digests.add(words.digest)
            self._sender.submit(lambda: self._send(("words", words.to_bytes())))
        return worker_process.received_words, (words.digest,)

    def _send(self, message: tuple[Any, ...]) -> None:
        assert self._child.stdin
        with suppress(OSError):  # The reader reports a process that has gone.
            pickle.dump(message, self._child.stdin)
            self._child.stdin.flush()

    def _read(self) -> None:
        assert self._child.stdout
        try:
            with suppress(EOFError, pickle.UnpicklingError):
                while True:
                    self._loop.call_soon_threadsafe(self._deliver, *pickle.load(self._child.stdout))
        finally:
            self._loop.call_soon_threadsafe(self._fail_all)

    def _deliver(self, number: int, kind: str, value: object) -> None:
        if number in self._waiting:
            self._waiting[number].put_nowait((kind, value))

    def _fail_all(self) -> None:
        self.has_ended = True
        for number in self._waiting:
            self._deliver(number, "ended", None)
