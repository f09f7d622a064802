"""`tilehouse`, telling of each long pause for garbage. `load --pauses` starts its server so.

The first argument says who times the collections: the site's `collector`, or `python` itself
after a `gc.freeze`. A pause is in CPU time, so other work on the machine does not add to it.
"""

import gc
import runpy
import sys
import time

from tilehouse.site import collector

_LONG_SECONDS = 0.02
_began = [0.0]


def _report(phase: str, info: dict[str, int]) -> None:
    if phase == "start":
        _began[0] = time.thread_time()
    elif (seconds := time.thread_time() - _began[0]) > _LONG_SECONDS:
        print(
            f"A pause of {seconds * 1000:.0f} ms, generation {info['generation']}", file=sys.stderr
        )


if __name__ == "__main__":
    if sys.argv.pop(1) == "python":
        collector.start = lambda _open_tables: gc.freeze()
    gc.callbacks.append(_report)
    runpy.run_module("tilehouse", run_name="__main__")
