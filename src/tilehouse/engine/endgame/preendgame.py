"""The turn with one tile in the bag: each play, against every tile that it could draw."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from threading import Event

from tilehouse.engine.endgame.kernel.search import Memory
from tilehouse.engine.endgame.preendgame_judge import Judge, Option
from tilehouse.engine.endgame.searcher import (
    TO_THE_END,
    check_budget,
    run_searches,
)
from tilehouse.engine.endgame.solver import check_two_players
from tilehouse.engine.moves.search import Engine
from tilehouse.errors import InputError
from tilehouse.games.scrabble.board import Play
from tilehouse.games.scrabble.position import Position

# After a first look at every play: how many of the best go on, and to what depth.
_STAGES = ((32, 2), (12, 3), (6, 4), (3, TO_THE_END))
_FIRST_LOOK_SHARE = 0.35
_TABLE_BITS = 21
_merit = attrgetter("win", "value")


@dataclass(frozen=True, slots=True)
class PreEndgame:
    """The options, best first. If `exact`, the first one's draws are, and no other wins more."""

    options: tuple[Option, ...]
    exact: bool
    seconds: float


def solve(
    engine: Engine,
    position: Position,
    *,
    seconds: float | None = None,
    threads: int = 1,
    stop: Event | None = None,
    on_progress: Callable[[PreEndgame], None] | None = None,
) -> PreEndgame:
    """Ranks the moves by winning chance and then by spread. The opponent's rack is not read."""
    check_budget(seconds, threads)
    check_two_players(engine, position)
    if position.bag_size != 1:
        raise InputError(f"The pre-endgame needs one tile in the bag, not {position.bag_size}.")
    if len(position.rack) != (size := position.layout.rack_size):
        raise InputError(f"With a tile in the bag, the rack on turn needs all {size} tiles.")
    return _Contest(engine, position, seconds, threads, stop, on_progress).run()


class _Contest:
    """Gives ever fewer plays an ever deeper look, and then tries to prove the winner best."""

    def __init__(
        self,
        engine: Engine,
        position: Position,
        seconds: float | None,
        threads: int,
        stop: Event | None,
        on_progress: Callable[[PreEndgame], None] | None,
    ) -> None:
        self._start = time.monotonic()
        self._seconds = math.inf if seconds is None else seconds
        self._stop, self._on_progress = stop, on_progress
        self._memory = Memory(_TABLE_BITS)
        self._judges = [Judge(engine, position, self._memory) for _ in range(threads)]
        plays = [candidate.play for candidate in engine.plays(position)]
        self._moves = [*plays[:1], None, *plays[1:]]
        self._ranked: list[Option] = []

    def run(self) -> PreEndgame:
        first_look = partial(Judge.weigh, depth=1)
        self._rank(self._each(first_look, self._moves, _FIRST_LOOK_SHARE * self._seconds))
        for count, depth in _STAGES:
            moves = [option.play for option in self._ranked[:count]]
            self._rank(self._each(partial(Judge.weigh, depth=depth), moves, self._seconds))
        return self._result(exact=self._prove())

    def _prove(self) -> bool:
        best = self._ranked[0]
        if not all(draw.exact for draw in best.draws):
            return False
        if best.win == 1:
            return True
        known = {option.play: option for option in self._ranked}
        rivals = [*list(known)[1:], *(move for move in self._moves if move not in known)]

        def challenge(judge: Judge, move: Play | None) -> Option | None:
            nonlocal best
            option = judge.refute(known.get(move) or judge.weigh(move, 1), best.win)
            if option and option.win > best.win and all(draw.exact for draw in option.draws):
                best = option
            return option

        judged = self._each(challenge, rivals, self._seconds)
        known.update((option.play, option) for option in judged)
        known.pop(best.play, None)
        self._ranked = [best, *sorted(known.values(), key=_merit, reverse=True)]
        at_most = self._judges[0].win_at_most
        return len(judged) == len(rivals) and all(
            at_most(each.draws) <= best.win for each in judged
        )

    def _each(
        self,
        job: Callable[[Judge, Play | None], Option | None],
        moves: Sequence[Play | None],
        until: float,
    ) -> list[Option]:
        """The results for the moves before the first one that time cut off."""
        results: dict[int, Option] = {}
        turns = iter(range(len(moves)))

        def work(judge: Judge) -> None:
            for turn in turns:
                # The very first move is always weighed, so that there is an answer.
                if (turn or self._ranked) and self._memory.halted:
                    return
                if option := job(judge, moves[turn]):
                    results[turn] = option

        jobs = [partial(work, judge) for judge in self._judges]
        left = until - (time.monotonic() - self._start)
        run_searches(jobs, self._memory, left, self._stop, self._tick)
        done = next(turn for turn in range(len(moves) + 1) if turn not in results)
        return [results[turn] for turn in range(done)]

    def _rank(self, leaders: list[Option]) -> None:
        self._ranked[: len(leaders)] = sorted(leaders, key=_merit, reverse=True)

    def _tick(self) -> None:
        if self._ranked and self._on_progress:
            self._on_progress(self._result(exact=False))

    def _result(self, exact: bool) -> PreEndgame:
        return PreEndgame(tuple(self._ranked), exact, time.monotonic() - self._start)
