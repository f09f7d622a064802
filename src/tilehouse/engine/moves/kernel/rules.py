# cython: boundscheck=False, wraparound=False, cdivision=True, infer_types=True
# mypy: disable-error-code=attr-defined
# The attributes of the classes are declared in the .pxd file, which mypy does not read.
"""A layout, a tile set, a word graph and a position, as the searches read them."""

from collections.abc import Sequence

import cython
from cython.cimports.libc.stdint import int16_t, uint32_t
from cython.cimports.tilehouse.engine.moves.kernel.model import (
    RACK,
    SYMBOLS,
    Ranking,
    add_to_rack,
    address_of,
)


@cython.cclass
class CompiledRules:
    """Read-only once made, so threads share it."""

    def __init__(
        self,
        graph: memoryview,
        values: Sequence[int],
        vowels: int,
        size: int,
        star: Sequence[int],
        premiums: Sequence[tuple[int, int]],
    ) -> None:
        """`values` is by symbol. `premiums` has a letter and a word multiplier, row by row."""
        self.graph = graph
        self.rules.graph = cython.cast(cython.pointer[uint32_t], address_of(graph))
        self.rules.letters = cython.cast(uint32_t, -1) >> (SYMBOLS - len(values)) & ~1
        self.rules.vowels = vowels
        self.rules.size = size
        self.rules.star_row, self.rules.star_column = star
        for symbol, value in enumerate(values):
            self.rules.values[symbol] = value
        for square, (letter, word) in enumerate(premiums):
            row, column = divmod(square, size)
            for lane, at in ((row, column), (size + column, row)):
                self.rules.letter_premiums[lane][at] = letter
                self.rules.word_premiums[lane][at] = word
        fill_ranking(cython.address(self.rules.ranking), len(values))


@cython.cclass
class Question:
    """A board and the rack on turn, with all that decides what a move there is worth."""

    def __init__(
        self,
        rules: CompiledRules,
        leaves: memoryview,
        squares: bytes,
        rack: bytes,
        bag: int,
        others_hold: int,
    ) -> None:
        self.owners = (rules, leaves, squares)
        self.rules = cython.address(rules.rules)
        self.squares = squares
        for symbol in rack:
            add_to_rack(cython.address(self.rack), symbol)
        self.outlook.leaves = cython.cast(cython.pointer[int16_t], address_of(leaves))
        self.outlook.bag = bag
        self.outlook.others_hold = others_hold


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def fill_ranking(ranking: cython.pointer[Ranking], alphabet: cython.int) -> cython.void:
    ranking.below[0] = 0
    for size in range(RACK + 1):
        ranking.below[size + 1] = ranking.below[size] + _multisets(alphabet, size)
    for index in range(RACK):
        for symbol in range(SYMBOLS):
            shorter = _multisets(alphabet, index)
            ranking.steps[index][symbol] = shorter + _multisets(symbol, index + 1)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _multisets(alphabet: cython.int, size: cython.int) -> uint32_t:
    count: cython.longlong = 1
    for taken in range(size):
        count = count * (alphabet + taken) // (taken + 1)
    return count
