"""Studies one position: lists its moves, simulates them, or solves it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from threading import Event
from typing import Any

from tilehouse.engine.endgame import preendgame
from tilehouse.engine.endgame import solver as endgame
from tilehouse.engine.moves.search import Engine, engine_for
from tilehouse.engine.simulation.simulate import Simulation, simulate
from tilehouse.errors import Refusal
from tilehouse.games.scrabble.board import Board
from tilehouse.games.scrabble.decide import invalid_words
from tilehouse.games.scrabble.position import Position
from tilehouse.review.scrabble.model import ReviewedMove
from tilehouse.review.scrabble.ranking import Valued, valued_by_search, valued_statically
from tilehouse.review.scrabble.verdicts import described
from tilehouse.words.wordlist import WordList

_MOVES_LISTED = 100
_SWAPS_LISTED = 3
_OPTIONS_SHOWN = 15
_ITERATIONS = 60_000


@dataclass(frozen=True, slots=True, kw_only=True)
class MoveList:
    moves: tuple[ReviewedMove, ...]
    # Of all the plays that there are.
    plays: int
    bag_size: int
    unseen: tuple[str, ...]
    can_solve: bool
    # Words on the board that the list lacks.
    invalid: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Findings:
    """What a search has found so far, best first."""

    moves: tuple[ReviewedMove, ...]
    # From 0 to 1.
    progress: float
    iterations: int = 0
    exact: bool = False
    # How an endgame goes on, starting with its best move.
    line: tuple[ReviewedMove, ...] = ()


Report = Callable[[Findings], object]


def list_moves(
    position: Position, words: WordList, by_score: bool = False, withheld: Collection[str] = ()
) -> MoveList:
    """Plays that make a `withheld` word are neither listed nor counted."""
    engine = engine_for(words.polite(), position.tile_set)
    plays = engine.plays(position, by_score=by_score) if position.rack else ()
    if withheld:
        secret, formed = frozenset(withheld), position.board.words
        plays = tuple(move for move in plays if move.play and secret.isdisjoint(formed(move.play)))
    moves = [*plays[:_MOVES_LISTED]]
    if position.rack and not by_score:
        moves += engine.swaps(position)[:_SWAPS_LISTED]
        moves.sort(key=lambda move: -move.equity)
    valued = (valued_statically(position, move) for move in moves[:_MOVES_LISTED])
    return MoveList(
        moves=tuple(described(each, position.board, words) for each in valued),
        plays=len(plays),
        bag_size=position.bag_size,
        unseen=position.unseen,
        can_solve=can_solve(position),
        invalid=tuple(invalid_words(words_on(position.board), words)),
    )


def words_on(board: Board) -> tuple[str, ...]:
    lines = (*board.rows, *zip(*board.rows, strict=True))
    runs = (tuple(run) for line in lines for filled, run in groupby(line, key=bool) if filled)
    return tuple(dict.fromkeys("".join(run).upper() for run in runs if len(run) > 1))


def can_solve(position: Position) -> bool:
    if len(position.racks) != 2 or not position.rack or not position.unseen:
        return False
    return not position.undrawn or position.bag_size == position.undrawn == 1


def simulate_moves(
    position: Position, words: WordList, seconds: float, *, stop: Event, report: Report
) -> Findings:
    if not position.rack:
        raise Refusal("rack_needed", "Give the player on turn some tiles first.")

    def findings(found: Simulation) -> Findings:
        valued = (Valued.rounded(each.candidate, each.equity, each.win) for each in found.plays)
        return Findings(
            moves=tuple(described(each, position.board, words) for each in valued),
            progress=min(1, max(found.iterations / _ITERATIONS, found.seconds / seconds)),
            iterations=found.iterations,
        )

    found = simulate(
        engine_for(words.polite(), position.tile_set),
        position,
        seconds=seconds,
        iterations=_ITERATIONS,
        seed=0,
        stop=stop,
        on_progress=lambda so_far: report(findings(so_far)),
    )
    return findings(found)


def solve_position(
    position: Position, words: WordList, seconds: float, *, stop: Event, report: Report
) -> Findings:
    if not can_solve(position):
        message = "Solving needs two players with tiles, and at most one tile in the bag."
        raise Refusal("cannot_solve", message)
    engine = engine_for(words.polite(), position.tile_set)
    solve: Callable[..., Any] = preendgame.solve if position.bag_size else endgame.solve
    findings = partial(_solution, engine, position, words, seconds)
    return findings(
        solve(
            engine,
            position,
            seconds=seconds,
            stop=stop,
            on_progress=lambda so_far: report(findings(so_far)),
        )
    )


def _solution(
    engine: Engine,
    position: Position,
    words: WordList,
    seconds: float,
    found: endgame.Endgame | preendgame.PreEndgame,
) -> Findings:
    line: Sequence[ReviewedMove] = ()
    if isinstance(found, endgame.Endgame):
        valued = [valued_by_search(position, engine.judge(position, found.line[0]), found)]
        line = [*_line(engine, position, words, found)]
    else:
        valued = [
            Valued.rounded(engine.judge(position, option.play), option.value, option.win)
            for option in found.options[:_OPTIONS_SHOWN]
        ]
    return Findings(
        moves=tuple(described(each, position.board, words) for each in valued),
        progress=min(1, found.seconds / seconds),
        exact=found.exact,
        line=tuple(line),
    )


def _line(
    engine: Engine, position: Position, words: WordList, found: endgame.Endgame
) -> Iterator[ReviewedMove]:
    position = position.with_deduced_rack()
    for play in found.line:
        move = engine.judge(position, play)
        yield described(valued_statically(position, move), position.board, words)
        position = position.after_play(play) if play else position.after_swap(())
