"""Finds a play's blanks in a file that is all in one letter case."""

from collections.abc import Sequence
from itertools import combinations
from math import prod

from tilehouse.errors import Refusal
from tilehouse.games.scrabble.board import Board, Play
from tilehouse.games.scrabble.placing import holds
from tilehouse.games.tiles import BLANK, TileSet


def with_blanks_restored(
    play: Play, rack: tuple[str, ...], points: int, board: Board, tile_set: TileSet, in_set: int
) -> Play:
    """The one choice of blanks that fits the rack and the written score."""
    if not (most := min(in_set, rack.count(BLANK)) if rack else in_set):
        return play
    worth, lost = _worth_of_tiles(play, board, tile_set), board.score(play, tile_set) - points
    choices = (chosen for count in range(most + 1) for chosen in combinations(worth, count))
    readings = (_with_blanks(play, c) for c in choices if sum(map(worth.__getitem__, c)) == lost)
    fitting = [each for each in readings if not rack or holds(rack, each.new_tiles)]
    if len(fitting) == 1:
        return fitting[0]
    raise Refusal(
        "gcg_one_case",
        "The file is all in one letter case, so it does not show which tile is a blank. "
        "Write tiles in capitals and blanks in lower case.",
    )


def _worth_of_tiles(play: Play, board: Board, tile_set: TileSet) -> dict[int, int]:
    """What each new tile adds to the score, by its offset in the play."""
    layout = board.layout
    main = prod(layout.word_premiums[r * layout.size + c] for r, c, _ in play.new_squares())
    worth = {}
    for row, column, tile in play.new_squares():
        index, offset = row * layout.size + column, row - play.row + column - play.column
        times = main + layout.word_premiums[index] * any(board.around(row, column, not play.down))
        worth[offset] = tile_set.value(tile) * layout.letter_premiums[index] * times
    return worth


def _with_blanks(play: Play, offsets: Sequence[int]) -> Play:
    tiles = [tile.lower() if offset in offsets else tile for offset, tile in enumerate(play.tiles)]
    return Play(play.row, play.column, play.down, tuple(tiles))
