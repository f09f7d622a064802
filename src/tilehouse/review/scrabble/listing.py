"""Lists the best moves of one position."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import groupby

from tilehouse.games.scrabble.board import Board
from tilehouse.games.scrabble.decide import invalid_words
from tilehouse.games.scrabble.position import Position
from tilehouse.review.scrabble.model import ReviewedMove
from tilehouse.review.scrabble.ranking import suggesting_engine, valued_statically
from tilehouse.review.scrabble.searching import can_solve
from tilehouse.review.scrabble.verdicts import describe_move
from tilehouse.words.wordlist import WordList

_MOVES_LISTED = 100
_SWAPS_LISTED = 3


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


def list_moves(
    position: Position, words: WordList, by_score: bool = False, withheld: Collection[str] = ()
) -> MoveList:
    """Plays that make a `withheld` word are neither listed nor counted."""
    engine = suggesting_engine(position, words)
    plays, count = engine.top_plays(position, _MOVES_LISTED, by_score=by_score, without=withheld)
    moves = list(plays)
    if position.rack and not by_score:
        moves += engine.swaps(position)[:_SWAPS_LISTED]
        moves.sort(key=lambda move: -move.equity)
    valued = (valued_statically(position, move) for move in moves[:_MOVES_LISTED])
    return MoveList(
        moves=tuple(describe_move(each, position.board, words) for each in valued),
        plays=count,
        bag_size=position.bag_size,
        unseen=position.unseen,
        can_solve=can_solve(position),
        invalid=tuple(invalid_words(words_on(position.board), words)),
    )


def words_on(board: Board) -> tuple[str, ...]:
    lines = (*board.rows, *zip(*board.rows, strict=True))
    runs = (tuple(run) for line in lines for filled, run in groupby(line, key=bool) if filled)
    return tuple(dict.fromkeys("".join(run).upper() for run in runs if len(run) > 1))
