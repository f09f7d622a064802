"""Ranks moves by how often they win when the game is played on with random tiles."""

import random
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from tilehouse.engine.judge.judge import Judge
from tilehouse.engine.moves.candidates import Candidate
from tilehouse.engine.moves.search import Engine
from tilehouse.engine.simulation.kept import WeightedLeave
from tilehouse.engine.simulation.kernel.playouts import Playouts
from tilehouse.engine.simulation.playing_on import playouts_maker
from tilehouse.engine.simulation.standings import Batch, Standings
from tilehouse.engine.workers import Workers
from tilehouse.errors import InputError, check_positive
from tilehouse.games.scrabble.position import Position

DEFAULT_ITERATIONS = 20_000
MOST_PLIES = 100
_MOST_SWAPS = 3
_PLAYOUTS_A_BATCH = 128
_FEWEST_DEALS = 8
_FEWEST_BATCHES_A_ROUND = 8
_SECONDS_BETWEEN_REPORTS = 0.2
_NO_LIMIT = 1 << 62


@dataclass(frozen=True, slots=True)
class Estimate:
    candidate: Candidate
    win: float
    """From 0 to 1. A draw is half a win."""
    equity: float
    """The mean change in spread, with the leaves at the end of each playout."""
    iterations: int


@dataclass(frozen=True, slots=True)
class Simulation:
    plays: tuple[Estimate, ...]
    """Best first."""
    iterations: int
    """One is a candidate and the replies to it."""
    seconds: float


def simulate(
    engine: Engine,
    position: Position,
    *,
    seconds: float | None = None,
    iterations: int | None = None,
    plies: int = 2,
    threads: int = 1,
    seed: int | None = None,
    stop: threading.Event | None = None,
    on_progress: Callable[[Simulation], object] | None = None,
    width: int = 15,
    include: Iterable[Candidate] = (),
    among: Sequence[Candidate] = (),
    settle: bool = False,
    prune: bool = True,
    kept: Iterable[WeightedLeave] = (),
    judge: Judge | None = None,
) -> Simulation:
    """Tries the `width` moves of highest equity, and those in `include`, until a limit is reached.

    `among` gives moves to try in place of those of highest equity.
    Moves that are clearly beaten drop out, unless they were included or `prune` is off. With
    `settle` the run ends when only one is left. Known tiles on the other racks stay there. In
    each deal the player who moved last holds one of the leaves in `kept`, drawn by their weights.
    With a `judge`, which is for two players, it says who is winning where each playout stops.
    The same seed and iterations give the same result on any number of threads.
    """
    _check_limits(seconds, iterations, plies, width)
    new_playouts = playouts_maker(engine, position, plies, kept, judge)
    if seconds is None and iterations is None:
        iterations = DEFAULT_ITERATIONS
    engine.prepare(position.layout.size)
    started = reported = time.monotonic()
    given, included = (
        [engine.judge(position, move.play, move.swapped) for move in each]
        for each in (among, include)
    )
    tried = (given or _best_by_equity(engine, position, width))[:iterations]
    moves = list(dict.fromkeys([*tried, *included]))
    rack = engine.alphabet.rack(position.rack)
    packed = [engine.alphabet.pack(move, position.board, rack) for move in moves]
    staying = moves if not prune else included
    standings = Standings(len(moves), {moves.index(move) for move in staying}, 1 if settle else 2)
    budget = max(min(iterations or _NO_LIMIT, _NO_LIMIT), len(moves))

    def result() -> Simulation:
        estimates = (
            Estimate(moves[row.move], row.win, row.spread - position.spread, row.deals)
            for row in standings.results()
        )
        return Simulation(tuple(estimates), standings.playouts, time.monotonic() - started)

    def stopped() -> bool:
        late = seconds is not None and time.monotonic() - started >= seconds
        return standings.playouts > 0 and (late or bool(stop and stop.is_set()))

    def play(playouts: Playouts, batch: Batch) -> tuple[Batch, list[tuple[float, float]]]:
        chosen = [packed[move] for move in batch.moves]
        return batch, playouts.run(chosen, batch.seed, batch.deals)

    rng = random.Random(seed)
    with Workers(threads, new_playouts) as workers:
        while standings.playouts < budget and not stopped():
            for batch, sums in workers.run(play, _round(standings, budget, rng), stopped):
                standings.add(batch, sums)
                if on_progress and time.monotonic() - reported >= _SECONDS_BETWEEN_REPORTS:
                    on_progress(result())
                    reported = time.monotonic()
            standings.drop_the_beaten()
            if settle and len(standings.active) == 1:
                break
    return result()


def _check_limits(seconds: float | None, iterations: int | None, plies: int, width: int) -> None:
    if seconds is not None and not seconds >= 0:
        raise InputError(f"The time must be a number of seconds from 0 up, not {seconds}.")
    check_positive("number of iterations", iterations)
    if not 0 <= plies <= MOST_PLIES:
        raise InputError(f"The number of plies must be from 0 to {MOST_PLIES}, not {plies}.")
    check_positive("number of candidates", width)


def _best_by_equity(engine: Engine, position: Position, width: int) -> list[Candidate]:
    moves = [*engine.plays(position, width), *engine.swaps(position)[:_MOST_SWAPS]]
    return sorted(moves, key=lambda move: -move.equity)[:width] or [engine.judge(position)]


def _round(standings: Standings, budget: int, rng: random.Random) -> Iterator[Batch]:
    """The batches up to the next look at the standings. Rounds grow, so threads seldom wait."""
    moves, left = tuple(standings.active), budget - standings.playouts
    usual = max(_FEWEST_DEALS, _PLAYOUTS_A_BATCH // len(moves))
    for _ in range(max(_FEWEST_BATCHES_A_ROUND, standings.batches // 3)):
        if left < 1:
            return
        moves = moves[:left]
        deals = min(usual, left // len(moves))
        left -= deals * len(moves)
        yield Batch(moves, rng.getrandbits(64), deals)
