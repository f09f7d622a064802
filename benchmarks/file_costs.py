"""Compares what a reader spends on the worst files with what it spends on an ordinary one."""

import contextlib
import time
from collections.abc import Callable, Mapping

from tilehouse.errors import InputError

MOST_TIMES = 3


def cost(read: Callable[[bytes], object], data: bytes, runs: int = 3) -> tuple[float, str]:
    """The least CPU seconds of some runs, and "read" or "refused"."""
    times, outcome = [], "refused"
    for _ in range(runs):
        start = time.process_time()
        with contextlib.suppress(InputError):
            read(data)
            outcome = "read"
        times.append(time.process_time() - start)
    return min(times), outcome


def compare(
    kind: str, read: Callable[[bytes], object], ordinary: bytes, worst: Mapping[str, bytes]
) -> bool:
    """Prints each file's cost for a byte, against the ordinary one's. True if none is too dear.

    The files should be of about one size, so that what any read costs weighs the same in each.
    """
    usual, outcome = cost(read, ordinary)
    if outcome != "read":
        raise ValueError(f"The ordinary {kind} was refused.")
    print(f"{kind}\n  {'ordinary':<34}{len(ordinary):>12,} B{usual * 1000:>10.1f} ms")
    highest = 0.0
    for name, data in worst.items():
        seconds, outcome = cost(read, data)
        times = seconds / len(data) / (usual / len(ordinary))
        highest = max(highest, times)
        print(f"  {name:<34}{len(data):>12,} B{seconds * 1000:>10.1f} ms{times:>7.2f}×  {outcome}")
    return highest <= MOST_TIMES
