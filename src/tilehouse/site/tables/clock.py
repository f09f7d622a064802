"""Site time, by which games' clocks do not run while the server is down.

It is the wall clock less `lost`: all the seconds during which no server could store a move.
"""

import time


class SiteClock:
    def __init__(self) -> None:
        self.lost = 0.0

    def wall(self) -> float:
        return time.time()

    def now(self, lost: float | None = None) -> float:
        """`lost` is for a transaction that has just found an outage, and has yet to commit it."""
        return self.wall() - (self.lost if lost is None else lost)
