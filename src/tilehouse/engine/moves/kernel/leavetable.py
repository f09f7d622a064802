"""Tables of leave values: a 16-bit count of hundredths for each multiset of under 7 symbols."""

from __future__ import annotations

from collections.abc import Iterable

import cython
from cython.cimports.libc.stdint import int16_t, uint8_t
from cython.cimports.tilehouse.engine.moves.kernel.model import (
    RACK,
    Rack,
    Ranking,
    add_to_rack,
    next_multiset,
    rank_of,
)
from cython.cimports.tilehouse.engine.moves.kernel.rules import fill_ranking
from cython.cimports.tilehouse.words.kernel.nodes import address_of


@cython.cclass
class LeaveIndex:
    """Finds leaves in the tables of one alphabet, the blank included."""

    ranking: Ranking
    alphabet: cython.int

    def __init__(self, alphabet: int) -> None:
        self.alphabet = alphabet
        fill_ranking(cython.address(self.ranking), alphabet, alphabet)

    def __len__(self) -> int:
        return self.ranking.below[RACK]

    def rank(self, leave: bytes) -> int:
        rack = cython.declare(Rack)
        rack.count = 0
        for symbol in leave:
            add_to_rack(cython.address(rack), symbol)
        return rank_of(cython.address(self.ranking), rack.tiles, rack.count)

    def table_of(self, values: Iterable[tuple[bytes, int]]) -> bytes:
        """Leaves that are not given are worth 0."""
        table = memoryview(bytearray(2 * len(self))).cast("h")
        for leave, value in values:
            table[self.rank(leave)] = value
        return bytes(table)

    def translated(self, source: LeaveIndex, table: memoryview, symbols: bytes) -> bytes:
        """Another alphabet's table in this one.

        `symbols` gives the source's symbol for each of ours, or 255 for one that adds nothing.
        """
        result = bytearray(2 * len(self))
        new = cython.cast(cython.pointer[int16_t], cython.cast(cython.p_char, result))
        old = cython.cast(cython.pointer[int16_t], address_of(table))
        leave = cython.declare(uint8_t[RACK], [0] * 7)
        rack = cython.declare(Rack)
        size: cython.int
        for size in range(1, RACK):
            more: cython.bint = True
            while more:
                rack.count = 0
                for index in range(size):
                    if symbols[leave[index]] != 255:
                        add_to_rack(cython.address(rack), symbols[leave[index]])
                new += 1
                new[0] = old[rank_of(cython.address(source.ranking), rack.tiles, rack.count)]
                more = next_multiset(leave, size, self.alphabet)
        return bytes(result)
