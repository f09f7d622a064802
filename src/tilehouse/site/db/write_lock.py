"""One writer to a SQLite file at a time, for its commit and the checkpoint that follows.

SQLite's own lock is slow and unfair to those who wait. It also leaves out the checkpoint, which
before SQLite 3.51.3 can lose a commit that another connection makes meanwhile.
"""

import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import lock_descriptor, unlock_descriptor

_POLL_SECONDS = 0.001


class LockFailed(Exception):
    """Another process keeps the lock, or its file cannot be used."""


class WriteLock:
    def __init__(self, database: Path) -> None:
        self._path = f"{database}-lock"
        self._threads = threading.Lock()
        # Kept open, because `filelock.FileLock` opens it each time, which costs more than a move.
        self._descriptor: int | None = None

    @contextmanager
    def held(self, wait_seconds: float) -> Iterator[None]:
        with self._threads:
            descriptor = self._locked(time.monotonic() + wait_seconds)
            try:
                yield
            finally:
                unlock_descriptor(descriptor)

    def close(self) -> None:
        with self._threads:
            if self._descriptor is not None:
                os.close(self._descriptor)
                self._descriptor = None

    def _locked(self, deadline: float) -> int:
        try:
            if self._descriptor is None:
                self._descriptor = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o600)
            while not lock_descriptor(self._descriptor, blocking=False):
                if time.monotonic() > deadline:
                    raise LockFailed("another process has been writing to it for too long")
                time.sleep(_POLL_SECONDS)
        except OSError as error:
            raise LockFailed(error) from error
        return self._descriptor
