"""Whether tiles are well placed, which needs no word list."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from tilehouse.errors import Refusal
from tilehouse.games.scrabble.board import THROUGH, Board, Placement, Play
from tilehouse.games.tiles import TileSet, as_held, join_tiles


def square_name(row: int, column: int) -> str:
    return f"{chr(ord('A') + column)}{row + 1}"


def play_from(board: Board, placements: Sequence[Placement], tile_set: TileSet) -> Play:
    """The play that these tiles make. A lone tile reads across if it makes a word that way."""
    _check_squares(board, placements, tile_set)
    play = _line_of(board, placements)
    if board.is_empty:
        if all((new.row, new.column) != board.layout.star for new in placements):
            raise Refusal("must_cover_star", "The first play must cover the centre star.")
        if len(placements) < 2:
            raise Refusal("too_short", "The first play needs two letters or more.")
    elif THROUGH not in play.tiles and len(board.lines(play)) < 2:
        raise Refusal("must_touch", "The play must touch a tile on the board.")
    _check_split_tiles(board, play, tile_set)
    return play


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


def _check_squares(board: Board, placements: Sequence[Placement], tile_set: TileSet) -> None:
    if not placements:
        raise Refusal("no_tiles", "Lay at least one tile.")
    if len(placements) > (most := board.layout.rack_size):
        raise Refusal("too_many_tiles", f"A play lays at most {most} tiles.", most=most)
    counts = Counter((new.row, new.column) for new in placements)
    for new in placements:
        letter = new.tile.upper()
        if letter not in tile_set.letters or new.tile not in (letter, letter.lower()):
            raise Refusal("not_a_letter", f"This game has no letter {new.tile!r}.", tile=new.tile)
        if not board.has_square(new.row, new.column):
            raise Refusal("off_board", "The play runs off the board.")
        if board.at(new.row, new.column) or counts[new.row, new.column] > 1:
            square = square_name(new.row, new.column)
            raise Refusal("square_taken", f"{square} already holds a tile.", square=square)


def _line_of(board: Board, placements: Sequence[Placement]) -> Play:
    first = min(placements, key=lambda new: (new.row, new.column))
    if len(placements) == 1:
        across = board.run_through(first, down=False)
        return across if len(across.tiles) > 1 else board.run_through(first, down=True)
    down = all(new.column == first.column for new in placements)
    if not down and any(new.row != first.row for new in placements):
        raise Refusal("not_in_line", "The tiles must lie in one row or one column.")
    start = board.run_through(first, down)
    waiting = {(new.row, new.column): new.tile for new in placements}
    tiles: list[str] = []
    while (square := start.square(len(tiles))) in waiting or board.at(*square):
        tiles.append(waiting.pop(square, THROUGH))
    if waiting:
        raise Refusal("gap", "The tiles must not leave a gap.")
    return Play(start.row, start.column, down, tuple(tiles))


def _check_split_tiles(board: Board, play: Play, tile_set: TileSet) -> None:
    """Where the set has a tile such as CH, two single tiles may not spell it."""
    if all(len(letter) == 1 for letter in tile_set.letters):
        return
    for line in board.lines(play):
        for left, right in pairwise(board.spell(line)):
            if (pair := (left + right).upper()) in tile_set.letters:
                message = f"{pair} is one tile, and two single tiles may not spell it."
                raise Refusal("split_tile", message, tile=pair)
