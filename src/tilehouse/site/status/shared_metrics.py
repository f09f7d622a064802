"""The metrics of several server processes, which each write theirs into one folder."""

import os
from pathlib import Path

import prometheus_client as prometheus
from filelock import lock_descriptor, unlock_descriptor
from prometheus_client import multiprocess

FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"


def join() -> None:
    """Holds a lock for as long as this process lives, by which the others know that it does."""
    path = Path(os.environ[FOLDER_VARIABLE], f"{os.getpid()}.lock")
    lock_descriptor(os.open(path, os.O_RDWR | os.O_CREAT))
    path.with_suffix(".joined").touch()


def registry() -> prometheus.CollectorRegistry:
    """Of all processes. A dead one's counters stay in the totals, and its gauges do not."""
    if FOLDER_VARIABLE not in os.environ:
        return prometheus.REGISTRY
    for joined in Path(os.environ[FOLDER_VARIABLE]).glob("*.joined"):
        with joined.with_suffix(".lock").open("r+b") as lock:
            if lock_descriptor(lock.fileno(), blocking=False):
                multiprocess.mark_process_dead(joined.stem)  # type: ignore[no-untyped-call]
                joined.unlink(missing_ok=True)
                unlock_descriptor(lock.fileno())
    shared = prometheus.CollectorRegistry()
    multiprocess.MultiProcessCollector(shared)  # type: ignore[no-untyped-call]
    return shared
