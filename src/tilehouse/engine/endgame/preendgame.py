"""A turn with one to six tiles in the bag: each move, against the ways that the tiles can lie.

A move's value for one deal is that of the best play by both sides from then on, with every tile
known. That is the true value if the move empties the bag. If it does not, real players would know
less. As in the endgame, two passes in a row stand for all that end the game.
"""

import math
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from threading import Event
from typing import TypeVar

from tilehouse.engine.endgame.contender import Contender, Option
from tilehouse.engine.endgame.deals import Deals, Sample
from tilehouse.engine.endgame.kernel.search import Memory
from tilehouse.engine.endgame.preendgame_judge import Judge
from tilehouse.engine.endgame.searcher import check_budget, run_searches
from tilehouse.engine.endgame.solver import check_two_players
from tilehouse.engine.moves.candidates import Candidate
from tilehouse.engine.moves.search import Engine
from tilehouse.engine.workers import Workers
from tilehouse.errors import InputError, check_positive
from tilehouse.games.scrabble.board import Play
from tilehouse.games.scrabble.position import Position

Task = TypeVar("Task")

MOST_IN_BAG = 6
_TABLE_BITS = 21
# Each rung doubles a move's nodes. Its deals double too up to a point, and then grow more slowly.
_FIRST_DEALS = 4
_FIRST_NODES = 44
_DOUBLING_RUNGS = 6
_MOST_DEALS = 8000
_TOP_RUNG = 40
_PLAYS_BEFORE_THE_PASS = 7
_LEAST_PROOF_NODES = 20_000


@dataclass(frozen=True, slots=True)
class PreEndgame:
    """The options, best first. If `exact`, the first one is, and no other wins more."""

    options: tuple[Option, ...]
    exact: bool
    seconds: float
    nodes: int


def most_in_bag(position: Position) -> int:
    """A bag that holds a whole rack would allow swaps, which are not searched."""
    return min(MOST_IN_BAG, position.layout.rack_size - 1)


def solve(
    engine: Engine,
    position: Position,
    *,
    seconds: float | None = None,
    threads: int = 1,
    nodes: int | None = None,
    top: int = 1,
    include: Iterable[Play | None] = (),
    among: Sequence[Candidate] = (),
    kept: Iterable[tuple[Iterable[str], float]] = (),
    stop: Event | None = None,
    on_progress: Callable[[PreEndgame], None] | None = None,
) -> PreEndgame:
    """Ranks the moves by winning chance and then by spread, until the best is proven.

    Most real positions need a limit. With `nodes` and one thread, the answer is always the same.
    After a proof, the first `top` options are solved too, where that is quick. The moves in
    `include` get as close a look as the best. `among` gives moves to rank in place of all. The
    opponent's rack is not read, but `kept` may give leaves that they are thought to have kept, with
    their chances.
    """
    check_budget(seconds, threads)
    check_positive("number of nodes", nodes)
    check_two_players(engine, position)
    most = most_in_bag(position)
    if not 1 <= position.bag_size <= most:
        raise InputError(
            f"A pre-endgame has 1 to {most} tiles in the bag, not {position.bag_size}."
        )
    if len(position.rack) != (size := position.layout.rack_size):
        raise InputError(f"With tiles in the bag, the rack on turn needs all {size} tiles.")
    start = time.monotonic()
    leaves = {engine.alphabet.rack(leave): chance for leave, chance in kept}
    deals = Deals(engine.alphabet.rack(position.unseen), position.bag_size, leaves)
    memory = Memory(_TABLE_BITS)
    included = [engine.judge(position, play) for play in dict.fromkeys(include)]
    moves = among or _every_move(engine, position)
    contest = _Contest(engine, position, deals, memory, moves, included, threads, nodes or math.inf)

    def so_far() -> PreEndgame:
        options = tuple(option for _, option in contest.standings)
        return PreEndgame(options, contest.exact, time.monotonic() - start, contest.nodes)

    def tick() -> None:
        if on_progress and contest.standings:
            on_progress(so_far())

    left = None if seconds is None else seconds - (time.monotonic() - start)
    run_searches([lambda: contest.run(top)], memory, left, stop, tick)
    return so_far()


def _every_move(engine: Engine, position: Position) -> Iterable[Candidate]:
    plays = iter(engine.ranked_plays(position))
    yield from islice(plays, _PLAYS_BEFORE_THE_PASS)
    yield engine.judge(position)
    yield from plays


class _Contest:
    """A ladder: at each rung, half as many moves get twice the work.

    It is climbed again and again, each time with twice the moves and one more rung. No work is
    done twice, and there is a fair answer at any moment.
    """

    def __init__(
        self,
        engine: Engine,
        position: Position,
        deals: Deals,
        memory: Memory,
        moves: Iterable[Candidate],
        included: Sequence[Candidate],
        threads: int,
        most_nodes: float,
    ) -> None:
        self._deals, self._memory, self._most_nodes = deals, memory, most_nodes
        self._judges: list[Judge] = []
        self._finalists = max(2, threads)

        def new_judge() -> Judge:
            self._judges.append(judge := Judge(engine, position, deals, memory))
            return judge

        self._workers = Workers(threads, new_judge)
        self._included = [Contender(move, position, engine.alphabet) for move in included]
        taken = {move.play for move in included}
        others = (move for move in moves if move.play not in taken)
        self._waiting = (Contender(move, position, engine.alphabet) for move in others)
        self._entered = list(self._included)
        self._all_entered = False
        self.standings: list[tuple[Contender, Option]] = []
        self.exact = False

    @property
    def nodes(self) -> int:
        return sum(judge.nodes for judge in self._judges)

    def run(self, top: int) -> None:
        with self._workers:
            for height in range(_TOP_RUNG):
                self._enter(self._finalists << height)
                for rung in range(height + 1):
                    self._climb(rung, self._finalists << (height - rung))
                    if self._stopped():
                        return
                if self._all_entered:
                    self._prove(height)
                    if self.exact:
                        self._solve_the_first(top)
                    if self.exact:
                        return

    def _stopped(self) -> bool:
        """Never before there is an answer."""
        return bool(self.standings) and (self._memory.halted or self.nodes >= self._most_nodes)

    def _each(self, job: Callable[[Judge, Task], object], tasks: Iterable[Task]) -> None:
        for _ in self._workers.run(job, tasks, self._stopped):
            pass

    def _enter(self, count: int) -> None:
        count += len(self._included)
        self._entered += islice(self._waiting, count - len(self._entered))
        self._all_entered = len(self._entered) < count

    def _climb(self, rung: int, width: int) -> None:
        """Brings the best `width` moves of the rung below to this one."""
        field = self._entered
        if rung:
            field = [each for each in field if len(each.merits) >= rung]
            field = sorted(field, key=lambda each: -each.merits[rung - 1])[:width]
        climbers = [
            each for each in dict.fromkeys(field + self._included) if len(each.merits) == rung
        ]
        size = _FIRST_DEALS * 2 ** min(rung, (rung + _DOUBLING_RUNGS) / 2)
        samples = {each: self._sample(each, int(min(size, _MOST_DEALS))) for each in climbers}
        self._look(samples)

        def climb(judge: Judge, contender: Contender) -> None:
            contender.sample = samples[contender]
            judge.deepen(contender, _FIRST_NODES << rung)
            merit = contender.sum_up()
            if not (rung and self._memory.halted):
                contender.merits.append(merit)

        if climbers and not self._stopped():
            self._each(climb, climbers)
            self._rank()

    def _sample(self, contender: Contender, size: int) -> Sample:
        if contender.sample.complete:
            return contender.sample
        return self._deals.sample(contender.drawn, size)

    def _look(self, samples: dict[Contender, Sample]) -> None:
        """Gives each new deal an outcome, in the order that lists the fewest racks' plays."""
        by_bag = defaultdict(list)
        for contender, sample in samples.items():
            for deal in sample.counts:
                if deal not in contender.outcomes:
                    by_bag[bytes(sorted(deal))].append((contender, deal))

        def look(judge: Judge, pairs: list[tuple[Contender, bytes]]) -> None:
            for contender, deal in sorted(pairs, key=lambda pair: pair[0].rack_after(pair[1])):
                if self._stopped():
                    return
                judge.look(contender, deal)

        self._each(look, by_bag.values())

    def _prove(self, height: int) -> None:
        """Solves the leader, and then refutes the others, for as long again as the ladder took."""
        leader = self.standings[0][0]
        if leader.option.sampled:
            return
        self._solve([leader], _FIRST_NODES << height)
        leader, best = self.standings[0]
        if not best.proven:
            return
        last_node = self.nodes + max(_LEAST_PROOF_NODES, self.nodes)

        def refute(judge: Judge, rival: Contender) -> None:
            if self.nodes >= last_node or not everything[rival.drawn].complete:
                return
            judge.refute(rival, everything[rival.drawn], best.win, last_node - self.nodes)
            merit = rival.sum_up()
            if rival.option.least > best.win:
                _promote(rival, merit, len(leader.merits))

        rivals = [each for each, _ in self.standings if each.most > best.win]
        everything = {
            drawn: self._deals.sample(drawn, _MOST_DEALS) for drawn in {r.drawn for r in rivals}
        }
        self._each(refute, rivals)
        self._rank()

    def _solve_the_first(self, count: int) -> None:
        tried: set[Contender] = set()
        allowance = max(_LEAST_PROOF_NODES, self.nodes // count)
        while not self._stopped():
            first = [each for each, _ in self.standings[:count]]
            if not (untried := [each for each in first + self._included if each not in tried]):
                return
            tried.update(untried)
            self._solve(list(dict.fromkeys(untried)), allowance)

    def _solve(self, contenders: Sequence[Contender], allowance: int) -> None:
        """Searches every deal of these moves, with so many more nodes for each move."""
        samples = {each: self._sample(each, _MOST_DEALS) for each in contenders}
        height = max(len(each.merits) for each in self._entered)
        self._look(samples)

        def search(judge: Judge, contender: Contender) -> None:
            contender.sample = samples[contender]
            judge.deepen(contender, contender.nodes + allowance)
            merit = contender.sum_up()
            if contender.option.proven:
                _promote(contender, merit, height)

        if not self._stopped():
            self._each(search, contenders)
            self._rank()

    def _rank(self) -> None:
        """A move's estimate is held down to those of the moves that climbed past it."""
        judged = (each for each in self._entered if each.merits)
        standings, limit = [], 1.0
        for each in sorted(judged, key=lambda each: (-len(each.merits), -each.merits[-1])):
            option = each.option
            if option.win > limit:
                option = replace(option, win=max(option.least, limit))
            if each not in self._included:
                limit = min(limit, option.win)
            standings.append((each, option))
        standings.sort(key=lambda standing: -standing[1].win)
        best = standings[0][1]
        others_may_win = max(option.most for _, option in standings)
        all_judged = self._all_entered and len(standings) == len(self._entered)
        self.exact = best.exact and best.win >= (others_may_win if all_judged else 1)
        self.standings = standings


def _promote(contender: Contender, merit: float, height: int) -> None:
    """A move whose result is proven needs no more climbing."""
    contender.merits[-1:] = [merit] * max(1, height - len(contender.merits) + 1)
