"""The bookkeeping of a simulation: who leads, and who can no longer catch up.

All moves face the same deals, so two are compared by their differences, batch by batch. Those
vary far less than either's own results.
"""

import math
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

# A move drops out when it trails the leader by this many standard errors.
_CLEAR_GAP = 2.6
_FEWEST_BATCHES = 8
# What a point of spread is worth beside a win. It decides where the game is all but over.
_POINT_WORTH = 0.00005
_WIN_DIGITS = 4


class Batch(NamedTuple):
    """Some deals, for each of some moves. A move is its index among the candidates."""

    moves: tuple[int, ...]
    seed: int
    deals: int


class Result(NamedTuple):
    move: int
    win: float
    spread: float
    deals: int


class _Sums(NamedTuple):
    """A move's results from the start to the end of some batch."""

    deals: int
    wins: float
    spreads: float

    @property
    def merit(self) -> float:
        return self.wins + _POINT_WORTH * self.spreads


class Standings:
    def __init__(self, moves: int, staying: Collection[int], fewest_active: int) -> None:
        self.active = list(range(moves))
        self.playouts = 0
        self.batches = 0
        self._staying = staying
        self._fewest_active = fewest_active
        self._history = [[_Sums(0, 0.0, 0.0)] for _ in range(moves)]

    def add(self, batch: Batch, sums: Sequence[tuple[float, float]]) -> None:
        self.playouts += batch.deals * len(batch.moves)
        self.batches += 1
        for move, (wins, spreads) in zip(batch.moves, sums, strict=True):
            deals, wins_before, spreads_before = self._history[move][-1]
            total = _Sums(deals + batch.deals, wins_before + wins, spreads_before + spreads)
            self._history[move].append(total)

    def drop_the_beaten(self) -> None:
        if self.batches < _FEWEST_BATCHES:
            return
        ranked = self._ranked()
        kept = set(ranked[: self._fewest_active]).union(self._staying)
        self.active = [
            move for move in self.active if move in kept or not self._is_beaten(move, ranked[0])
        ]

    def results(self) -> list[Result]:
        """Best first. One that dropped out keeps its gap to the leader over their shared deals."""
        leader = self._history[self._ranked()[0]]
        best_win, best_spread = (total / leader[-1].deals for total in leader[-1][1:])
        rows = []
        for move, history in enumerate(self._history):
            shared = min(len(history), len(leader)) - 1
            own, theirs = history[shared], leader[shared]
            win = best_win + (own.wins - theirs.wins) / own.deals
            spread = best_spread + (own.spreads - theirs.spreads) / own.deals
            win = round(max(0.0, min(win, 1.0 if move in self.active else best_win)), _WIN_DIGITS)
            rows.append(Result(move, win, spread, history[-1].deals))
        return sorted(rows, key=lambda row: (-row.win, row.move not in self.active, -row.spread))

    def _ranked(self) -> list[int]:
        shared = min(len(self._history[move]) for move in self.active) - 1
        return sorted(self.active, key=lambda move: -self._history[move][shared].merit)

    def _is_beaten(self, move: int, leader: int) -> bool:
        pairs = zip(self._history[leader], self._history[move], strict=False)
        gaps = [(ahead.deals, ahead.merit - behind.merit) for ahead, behind in pairs]
        deals, total = gaps[-1]
        mean = total / deals
        squares = sum(
            (gap - gap_before - mean * (count - count_before)) ** 2 / (count - count_before)
            for (count_before, gap_before), (count, gap) in pairwise(gaps)
        )
        return mean >= _CLEAR_GAP * math.sqrt(squares / (len(gaps) - 2) / deals)
