"""Collects garbage by the clock, so that no pause is long.

Python collects when objects have grown in number. On a busy site each move frees as many as it
makes, so the young ones of every game pile up, and every game waits while they are looked through.
docs/performance.md has the pauses with and without this.
"""

import gc
import sys
import threading
import time
from collections.abc import Sized

_YOUNG_SECONDS = 0.1
_YOUNG_FOR_EACH_LOOK = 100
# A full collection stops all for 0.25 s for each 1,000 open tables, and play leaves it nothing to
# find. So it waits for growth that open tables do not explain. One takes about 800 blocks.
_GROWTH = 1.5
_BLOCKS_A_TABLE = 2000
_NEVER = 2**31 - 1


def start(open_tables: Sized) -> None:
    gc.freeze()
    gc.set_threshold(5000, 1, _NEVER)
    threading.Thread(target=_run, args=(open_tables,), name="collector", daemon=True).start()


def _run(open_tables: Sized) -> None:
    kept = sys.getallocatedblocks()
    while True:
        for _ in range(_YOUNG_FOR_EACH_LOOK):
            time.sleep(_YOUNG_SECONDS)
            gc.collect(1)
        if sys.getallocatedblocks() > _GROWTH * kept + _BLOCKS_A_TABLE * len(open_tables):
            gc.collect()
            kept = sys.getallocatedblocks()
