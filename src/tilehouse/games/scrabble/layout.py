"""A board's premium squares, with the rack size and the bonus that are played on it."""

from dataclasses import dataclass
from functools import cached_property

from tilehouse.errors import InputError

STAR = "*"
LARGEST_SIZE = 26  # A column is named by one letter.
LARGEST_RACK = 7
LARGEST_BONUS = 200

LETTER_PREMIUMS = {"d": 2, "t": 3, "q": 4}
WORD_PREMIUMS = {"D": 2, "T": 3, "Q": 4, STAR: 2}


@dataclass(frozen=True)
class Layout:
    """The part of a variant that is the same in every language. `name` is the variant's.

    `rows` has a character for each square. `.` is plain; `d`, `t` and `q` double, triple and
    quadruple a letter; `D`, `T` and `Q` do so to a word; `*` is the star, which doubles a word.
    A play of `rack_size` tiles is a bingo, and earns the `bonus`.
    """

    name: str
    rows: tuple[str, ...]
    # The games that release 0.1.0 stored lack these two, and were played with the defaults.
    rack_size: int = 7
    bonus: int = 50

    def __post_init__(self) -> None:
        size, marks = len(self.rows), "".join(self.rows)
        if not 2 <= size <= LARGEST_SIZE or any(len(row) != size for row in self.rows):
            raise InputError(f"A layout must be square, with 2 to {LARGEST_SIZE} rows.")
        if marks.count(STAR) != 1 or set(marks) - {".", *LETTER_PREMIUMS, *WORD_PREMIUMS}:
            raise InputError("A layout needs one star (*), and otherwise only . d t q D T and Q.")
        if not 2 <= self.rack_size <= LARGEST_RACK:
            raise InputError(f"The rack size must be from 2 to {LARGEST_RACK}.")
        if not 0 <= self.bonus <= LARGEST_BONUS:
            raise InputError(f"The bonus must be from 0 to {LARGEST_BONUS}.")

    @cached_property
    def size(self) -> int:
        return len(self.rows)

    @cached_property
    def star(self) -> tuple[int, int]:
        return divmod("".join(self.rows).index(STAR), self.size)

    @cached_property
    def letter_premiums(self) -> tuple[int, ...]:
        """The multiplier of each square, row by row."""
        return tuple(LETTER_PREMIUMS.get(mark, 1) for mark in "".join(self.rows))

    @cached_property
    def word_premiums(self) -> tuple[int, ...]:
        """The multiplier of each square, row by row."""
        return tuple(WORD_PREMIUMS.get(mark, 1) for mark in "".join(self.rows))
