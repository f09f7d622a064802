"""Collects garbage by the clock, so that no pause is long.

Python collects when objects have grown in number. On a busy site each move frees as many as it
makes, so the young ones of every game pile up, and to look through them stops all for 50 to 200 ms.
"""

import gc
import sys
import threading
import time

_YOUNG_SECONDS = 0.1
_YOUNG_FOR_EACH_LOOK = 100
# A full collection takes 0.1 s for each 1,000 sockets, so it waits until it may be worth that.
_GROWTH = 1.5
_NEVER = 2**31 - 1


def start() -> None:
    gc.freeze()
    gc.set_threshold(5000, 1, _NEVER)
    threading.Thread(target=_run, name="collector", daemon=True).start()


def _run() -> None:
    kept = sys.getallocatedblocks()
    while True:
        for _ in range(_YOUNG_FOR_EACH_LOOK):
            time.sleep(_YOUNG_SECONDS)
            gc.collect(1)
        if sys.getallocatedblocks() > _GROWTH * kept:
            gc.collect()
            kept = sys.getallocatedblocks()
