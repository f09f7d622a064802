"""The board, the plays that are laid on it, and their scores. Rows and columns count from 0."""

from dataclasses import dataclass, replace
from itertools import starmap

from tilehouse.games.scrabble.layout import Layout
from tilehouse.games.scrabble.variant import load_layout
from tilehouse.games.tiles import TileSet

EMPTY = ""
THROUGH = "."


@dataclass(frozen=True, slots=True)
class Placement:
    """One new tile on one square. A blank is its letter in lower case."""

    row: int
    column: int
    tile: str


@dataclass(frozen=True, slots=True)
class Play:
    """A whole main word from its first square, with THROUGH for each tile that lay there."""

    row: int
    column: int
    down: bool
    tiles: tuple[str, ...]

    @property
    def new_tiles(self) -> tuple[str, ...]:
        return tuple(filter(THROUGH.__ne__, self.tiles))

    def square(self, offset: int) -> tuple[int, int]:
        return (self.row + offset, self.column) if self.down else (self.row, self.column + offset)

    def new_squares(self) -> list[tuple[int, int, str]]:
        """The row, the column and the tile of each new tile."""
        row, column, tiles = self.row, self.column, enumerate(self.tiles)
        if self.down:
            return [(row + offset, column, tile) for offset, tile in tiles if tile != THROUGH]
        return [(row, column + offset, tile) for offset, tile in tiles if tile != THROUGH]

    @property
    def placements(self) -> tuple[Placement, ...]:
        return tuple(starmap(Placement, self.new_squares()))


@dataclass(frozen=True, slots=True)
class Board:
    """`squares` runs row by row, and holds a tile or EMPTY."""

    layout: Layout
    squares: tuple[str, ...]

    @classmethod
    def empty(cls, layout: Layout | None = None) -> "Board":
        """A board with no tiles: the standard one, unless a layout is given."""
        layout = layout or load_layout()
        return cls(layout, (EMPTY,) * layout.size**2)

    @property
    def size(self) -> int:
        return self.layout.size

    @property
    def is_empty(self) -> bool:
        return not any(self.squares)

    @property
    def tiles(self) -> tuple[str, ...]:
        return tuple(filter(None, self.squares))

    @property
    def rows(self) -> tuple[tuple[str, ...], ...]:
        size = self.size
        return tuple(self.squares[start : start + size] for start in range(0, size * size, size))

    def has_square(self, row: int, column: int) -> bool:
        return 0 <= row < self.layout.size and 0 <= column < self.layout.size

    def at(self, row: int, column: int) -> str:
        """The tile there. Everywhere off the board is EMPTY."""
        size = self.layout.size
        return self.squares[row * size + column] if 0 <= row < size > column >= 0 else EMPTY

    def under(self, line: Play) -> tuple[str, ...]:
        """What lies on each of the line's squares, as far as they are on the board."""
        if not self.has_square(line.row, line.column):
            return ()
        size = self.layout.size
        start = line.row * size + line.column
        rest = (
            self.squares[start::size] if line.down else self.squares[start : (line.row + 1) * size]
        )
        return rest[: len(line.tiles)]

    def around(self, row: int, column: int, down: bool) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The unbroken runs of tiles before and after a square, in its column or in its row."""
        size = self.layout.size
        lane = self.squares[column::size] if down else self.squares[row * size : (row + 1) * size]
        start = here = end = row if down else column
        while start and lane[start - 1]:
            start -= 1
        while end + 1 < size and lane[end + 1]:
            end += 1
        return lane[start:here], lane[here + 1 : end + 1]

    def with_play(self, play: Play) -> "Board":
        """Lays the tiles without checking them; `placing.play_from` does that."""
        squares, size = list(self.squares), self.layout.size
        for row, column, tile in play.new_squares():
            squares[row * size + column] = tile
        return Board(self.layout, tuple(squares))

    def without_play(self, play: Play) -> "Board":
        lifted = tuple(THROUGH if tile == THROUGH else EMPTY for tile in play.tiles)
        return self.with_play(replace(play, tiles=lifted))

    def extended(self, line: Play) -> Play:
        """The line with the tiles that touch its two ends, which make it a whole word."""
        before = len(self.around(line.row, line.column, line.down)[0])
        after = len(self.around(*line.square(len(line.tiles) - 1), line.down)[1])
        tiles = (THROUGH,) * before + line.tiles + (THROUGH,) * after
        return Play(*line.square(-before), line.down, tiles) if before or after else line

    def lines(self, play: Play) -> tuple[Play, ...]:
        """The main word and then the cross words, on the board as it is before the play."""
        lines = [play] if len(play.tiles) > 1 else []
        for row, column, tile in play.new_squares():
            if any(self.around(row, column, not play.down)):
                lines.append(self.extended(Play(row, column, not play.down, (tile,))))
        return tuple(lines)

    def spell(self, line: Play) -> tuple[str, ...]:
        """The line's tiles, with those that it plays through filled in."""
        pairs = zip(line.tiles, self.under(line), strict=True)
        return tuple([lying if tile == THROUGH else tile for tile, lying in pairs])

    def words(self, play: Play) -> tuple[str, ...]:
        """The words that the play would form, as a word list has them, the main word first."""
        return tuple("".join(self.spell(line)).upper() for line in self.lines(play))

    def is_bingo(self, play: Play) -> bool:
        """Whether the play lays a whole rack."""
        return len(play.tiles) - play.tiles.count(THROUGH) == self.layout.rack_size

    def score(self, play: Play, tile_set: TileSet) -> int:
        """Premiums count only under new tiles. The board is as it is before the play."""
        layout, multiplier, crosses = self.layout, 1, 0
        main = tile_set.total(filter(None, self.under(play))) if THROUGH in play.tiles else 0
        for row, column, tile in play.new_squares():
            index = row * layout.size + column
            points = tile_set.value(tile) * layout.letter_premiums[index]
            main += points
            multiplier *= layout.word_premiums[index]
            before, after = self.around(row, column, not play.down)
            if before or after:
                crosses += (points + tile_set.total(before + after)) * layout.word_premiums[index]
        return main * multiplier + crosses + layout.bonus * self.is_bingo(play)
