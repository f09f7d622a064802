"""The board, the plays that are laid on it, and their scores. Rows and columns count from 0."""

from collections.abc import Iterable
from dataclasses import dataclass

from tilehouse.games.scrabble.layout import Layout
from tilehouse.games.scrabble.variant import load_layout
from tilehouse.games.tiles import TileSet

RACK_SIZE = 7
BINGO_BONUS = 50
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
        return tuple(tile for tile in self.tiles if tile != THROUGH)

    @property
    def is_bingo(self) -> bool:
        return len(self.tiles) - self.tiles.count(THROUGH) == RACK_SIZE

    def square(self, offset: int) -> tuple[int, int]:
        return (self.row + offset, self.column) if self.down else (self.row, self.column + offset)

    @property
    def placements(self) -> tuple[Placement, ...]:
        return tuple(
            Placement(*self.square(offset), tile)
            for offset, tile in enumerate(self.tiles)
            if tile != THROUGH
        )


@dataclass(frozen=True, slots=True)
class Board:
    """`squares` runs row by row, and holds a tile or EMPTY."""

    layout: Layout
    squares: tuple[str, ...]

    @classmethod
    def empty(cls, layout: Layout | None = None) -> "Board":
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

    def with_play(self, play: Play) -> "Board":
        """Lays the tiles without checking them; `placing.play_from` does that."""
        return self._with(play.placements)

    def without_play(self, play: Play) -> "Board":
        return self._with(Placement(new.row, new.column, EMPTY) for new in play.placements)

    def _with(self, placements: Iterable[Placement]) -> "Board":
        squares = list(self.squares)
        for new in placements:
            squares[new.row * self.layout.size + new.column] = new.tile
        return Board(self.layout, tuple(squares))

    def run_through(self, new: Placement, down: bool) -> Play:
        """The unbroken line of tiles that one new tile would be part of."""
        step_row, step_column = (1, 0) if down else (0, 1)
        row, column, before, after = new.row, new.column, 0, 0
        while self.at(row - step_row, column - step_column):
            row, column, before = row - step_row, column - step_column, before + 1
        while self.at(new.row + (after + 1) * step_row, new.column + (after + 1) * step_column):
            after += 1
        return Play(row, column, down, (THROUGH,) * before + (new.tile,) + (THROUGH,) * after)

    def lines(self, play: Play) -> tuple[Play, ...]:
        """The main word and then the cross words, on the board as it is before the play."""
        lines = [play] if len(play.tiles) > 1 else []
        step_row, step_column = (0, 1) if play.down else (1, 0)
        for offset, tile in enumerate(play.tiles):
            if tile == THROUGH:
                continue
            row, column = play.square(offset)
            # Most tiles have no neighbour, and to build a line for each would slow every move.
            before = self.at(row - step_row, column - step_column)
            if before or self.at(row + step_row, column + step_column):
                lines.append(self.run_through(Placement(row, column, tile), not play.down))
        return tuple(lines)

    def spell(self, line: Play) -> tuple[str, ...]:
        """The line's tiles, with those that it plays through filled in."""
        return tuple(
            self.at(*line.square(offset)) if tile == THROUGH else tile
            for offset, tile in enumerate(line.tiles)
        )

    def words(self, play: Play) -> tuple[str, ...]:
        """The words that the play would form, as a word list has them, the main word first."""
        return tuple("".join(self.spell(line)).upper() for line in self.lines(play))

    def score(self, play: Play, tile_set: TileSet) -> int:
        words = sum(self.line_score(line, tile_set) for line in self.lines(play))
        return words + self.layout.bonus * self.is_bingo(play)

    def is_bingo(self, play: Play) -> bool:
        """Whether the play lays a whole rack."""
        return len(play.tiles) - play.tiles.count(THROUGH) == self.layout.rack_size

    def line_score(self, line: Play, tile_set: TileSet) -> int:
        total, multiplier = 0, 1
        for offset, tile in enumerate(line.tiles):
            row, column = line.square(offset)
            index = row * self.layout.size + column
            if tile == THROUGH:
                total += tile_set.value(self.squares[index])
            else:
                total += tile_set.value(tile) * self.layout.letter_premiums[index]
                multiplier *= self.layout.word_premiums[index]
        return total * multiplier
