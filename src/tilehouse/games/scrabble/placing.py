"""Whether tiles are well placed, which needs no word list."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import filterfalse, pairwise, product

from tilehouse.errors import Refusal
from tilehouse.games.scrabble.board import THROUGH, Board, Placement, Play
from tilehouse.games.tiles import TileSet, as_held, join_tiles


def square_name(row: int, column: int) -> str:
    return f"{chr(ord('A') + column)}{row + 1}"


def play_from(board: Board, placements: Sequence[Placement], tile_set: TileSet) -> Play:
    """The play that these tiles make. Raises `Refusal` unless it is well placed."""
    _check_tiles([new.tile for new in placements], board, tile_set)
    laid: dict[tuple[int, int], str] = {}
    for new in placements:
        if not board.has_square(new.row, new.column):
            raise Refusal("off_board", "The play runs off the board.")
        if board.at(new.row, new.column) or (new.row, new.column) in laid:
            square = square_name(new.row, new.column)
            raise Refusal("square_taken", f"{square} already holds a tile.", square=square)
        laid[new.row, new.column] = new.tile
    rows, columns = map(sorted, zip(*laid, strict=True))
    if rows[0] != rows[-1] and columns[0] != columns[-1]:
        raise Refusal("not_in_line", "The tiles must lie in one row or one column.")
    span = list(product(range(rows[0], rows[-1] + 1), range(columns[0], columns[-1] + 1)))
    if not all(square in laid or board.at(*square) for square in span):
        raise Refusal("gap", "The tiles must not leave a gap.")
    tiles = tuple(laid.get(square, THROUGH) for square in span)
    return play_along(board, Play(*span[0], rows[0] != rows[-1], tiles), tile_set)


def play_along(board: Board, line: Play, tile_set: TileSet) -> Play:
    """As `play_from`, for a line on the board that has THROUGH wherever a tile lies."""
    _check_tiles(new_tiles := line.new_tiles, board, tile_set)
    if len(new_tiles) == 1:
        # A lone tile reads across if it makes a word that way.
        row, column, _ = line.new_squares()[0]
        line = Play(row, column, not any(board.around(row, column, down=False)), new_tiles)
    play = board.extended(line)
    if board.is_empty:
        if board.layout.star not in map(play.square, range(len(play.tiles))):
            raise Refusal("must_cover_star", "The first play must cover the centre star.")
        if len(new_tiles) < 2:
            raise Refusal("too_short", "The first play needs two letters or more.")
    elif THROUGH not in play.tiles and not _touches(board, play):
        raise Refusal("must_touch", "The play must touch a tile on the board.")
    _check_split_tiles(board, play, tile_set)
    return play


@cache
def playable_tiles(letters: tuple[str, ...]) -> frozenset[str]:
    """What may lie on a board: each letter, and a blank that stands for it."""
    return frozenset([*letters, *map(str.lower, letters)])


def holds(rack: Sequence[str], tiles: Iterable[str]) -> bool:
    """Whether the rack has all of these tiles. Played blanks count as blanks."""
    needed = list(map(as_held, tiles))
    return all(needed.count(tile) <= rack.count(tile) for tile in needed)


def without_tiles(rack: Iterable[str], tiles: Iterable[str]) -> tuple[str, ...]:
    """What is left of the rack, in its order. Played blanks count as blanks."""
    left, missing = list(rack), []
    for tile in map(as_held, tiles):
        if tile in left:
            left.remove(tile)
        else:
            missing.append(tile)
    if missing:
        raise Refusal("not_on_rack", f"The rack lacks {join_tiles(missing)}.", tiles=missing)
    return tuple(left)


def _check_tiles(tiles: Sequence[str], board: Board, tile_set: TileSet) -> None:
    if not tiles:
        raise Refusal("no_tiles", "Lay at least one tile.")
    if len(tiles) > (most := board.layout.rack_size):
        raise Refusal("too_many_tiles", f"A play lays at most {most} tiles.", most=most)
    for tile in filterfalse(playable_tiles(tile_set.letters).__contains__, tiles):
        raise Refusal("not_a_letter", f"This game has no letter {tile!r}.", tile=tile)


def _touches(board: Board, play: Play) -> bool:
    """Whether a tile lies along either side of the play."""
    squares = map(play.square, range(len(play.tiles)))
    return any(any(board.around(row, column, not play.down)) for row, column in squares)


def _check_split_tiles(board: Board, play: Play, tile_set: TileSet) -> None:
    """Where the set has a tile such as CH, two single tiles may not spell it."""
    if max(map(len, tile_set.letters)) == 1:
        return
    for line in board.lines(play):
        for left, right in pairwise(board.spell(line)):
            if (pair := (left + right).upper()) in tile_set.letters:
                message = f"{pair} is one tile, and two single tiles may not spell it."
                raise Refusal("split_tile", message, tile=pair)
