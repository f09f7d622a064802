"""Finds a play's blanks in a file that is all in one letter case."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from tilehouse.errors import Refusal
from tilehouse.games.scrabble.board import THROUGH, Board, Play
from tilehouse.games.tiles import BLANK, TileSet, as_held


def with_blanks_restored(
    play: Play, rack: tuple[str, ...], points: int, board: Board, tile_set: TileSet, in_set: int
) -> Play:
    """The one choice of blanks that fits the rack and the written score."""
    most = min(in_set, rack.count(BLANK)) if rack else in_set
    if not most:
        return play
    worth, lost = _worth_of_tiles(play, board, tile_set), board.score(play, tile_set) - points
    choices = (chosen for count in range(most + 1) for chosen in combinations(worth, count))
    readings = (_with_blanks(play, c) for c in choices if sum(map(worth.__getitem__, c)) == lost)
    fitting = [
        reading
        for reading in readings
        if not rack or Counter(map(as_held, reading.new_tiles)) <= Counter(rack)
    ]
    if len(fitting) == 1:
        return fitting[0]
    raise Refusal(
        "gcg_one_case",
        "The file is all in one letter case, so it does not show which tile is a blank. "
        "Write tiles in capitals and blanks in lower case.",
    )


def _worth_of_tiles(play: Play, board: Board, tile_set: TileSet) -> dict[int, int]:
    """What each new tile adds to the score, by its offset in the play."""
    layout, (step_row, step_column) = board.layout, (0, 1) if play.down else (1, 0)
    squares = {n: play.square(n) for n, tile in enumerate(play.tiles) if tile != THROUGH}
    main = 1
    for row, column in squares.values():
        main *= layout.word_premiums[row * layout.size + column]
    worth = {}
    for offset, (row, column) in squares.items():
        index = row * layout.size + column
        before = board.at(row - step_row, column - step_column)
        crosses = before or board.at(row + step_row, column + step_column)
        times = main + (layout.word_premiums[index] if crosses else 0)
        worth[offset] = tile_set.value(play.tiles[offset]) * layout.letter_premiums[index] * times
    return worth


def _with_blanks(play: Play, offsets: Sequence[int]) -> Play:
    tiles = (tile.lower() if offset in offsets else tile for offset, tile in enumerate(play.tiles))
    return replace(play, tiles=tuple(tiles))
