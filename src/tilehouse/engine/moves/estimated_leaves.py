"""What the tiles kept on a rack are worth, by rules of thumb that need no training.

A blank is worth much. Dear letters, repeated ones, and too many vowels or consonants all cost.
"""

import math
from array import array
from collections import Counter
from collections.abc import Iterable
from itertools import product

from tilehouse.engine.moves.candidates import POINT, Alphabet
from tilehouse.games.scrabble.layout import LARGEST_RACK
from tilehouse.games.tiles import BLANK, TileSet
from tilehouse.words.graph import MAX_LETTERS

# In points, near to what the trained tables show.
_BLANK, _SECOND_BLANK, _REPEAT, _EACH_POINT_OF_VALUE, _IMBALANCE = 24, -8, -4, -0.7, -2
_NEUTRAL_VALUE = 3
_BEST_VOWEL_SHARE = 0.4


class EstimatedLeaves:
    """Stands in for `Leaves`. Its `table` is the `Estimates` of kernel/model.pxd."""

    def __init__(self, tile_set: TileSet) -> None:
        self._alphabet, self._vowels = Alphabet(tile_set.letters), tile_set.vowels
        values = [tile_set.values[letter] for letter in tile_set.letters]
        values += [0] * (MAX_LETTERS - len(values))
        singles = [_BLANK, *(_EACH_POINT_OF_VALUE * (value - _NEUTRAL_VALUE) for value in values)]
        repeats = [_SECOND_BLANK, *[_REPEAT] * MAX_LETTERS]
        balance = [self._balance(*counts) for counts in product(range(LARGEST_RACK + 1), repeat=2)]
        terms = [round(term * POINT) for term in (*singles, *repeats, *balance)]
        self.table = memoryview(array("h", terms))

    def value(self, tiles: Iterable[str]) -> float:
        """In points. Keeping nothing, or a whole rack, is worth 0."""
        kept = list(tiles)
        total = sum(
            self.table[symbol] * count + self.table[MAX_LETTERS + 1 + symbol] * math.comb(count, 2)
            for symbol, count in Counter(self._alphabet.rack(kept)).items()
        )
        vowels = sum(tile in self._vowels for tile in kept)
        total += round(self._balance(vowels, len(kept) - vowels - kept.count(BLANK)) * POINT)
        return total / POINT if len(kept) < LARGEST_RACK else 0.0

    def _balance(self, vowels: int, others: int) -> float:
        # A script may have no vowels, or none that its language names.
        share = _BEST_VOWEL_SHARE if self._vowels & {*self._alphabet.letters} else 0
        return _IMBALANCE * (vowels - share * (vowels + others)) ** 2
