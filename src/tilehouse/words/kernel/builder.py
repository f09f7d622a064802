"""Builds the minimal word graph that nodes.pxd describes.

An entry is only a place in the text, read leftwards and then rightwards, so no string is copied.
Entries are split by their next symbol, as in a radix sort, and equal nodes are stored once.
"""

import cython
from cython.cimports.libc.stdint import uint8_t, uint32_t, uint64_t
from cython.cimports.libc.stdlib import calloc, free, malloc, realloc
from cython.cimports.libc.string import memcmp, memcpy
from cython.cimports.tilehouse.words.kernel.bits import (
    Letters,
    count_bits,
    letter_bit,
    lowest_bit,
    scramble,
)
from cython.cimports.tilehouse.words.kernel.nodes import (
    DAWG_ROOT,
    FIRST_NODE,
    GADDAG_ROOT,
    SETS,
    TURN,
    endings,
    onward,
)


def build_graph(text: bytes) -> bytes:
    """The graph of `text`: words of letters 1 to 63, each with a zero byte before and after."""
    builder: Builder = Builder(text)  # type: ignore[call-arg]  # It goes to __cinit__.
    with cython.nogil:
        builder.build()
    if builder.out_of_memory:
        raise MemoryError
    return cython.cast(cython.p_char, builder.cells)[: 4 * builder.used]


@cython.final
@cython.cclass
class Builder:
    text: cython.p_const_uchar
    length: uint32_t
    entries: cython.pointer[uint32_t]
    spare: cython.pointer[uint32_t]
    cells: cython.pointer[uint32_t]
    used: cython.size_t
    room: cython.size_t
    known: cython.pointer[uint32_t]  # a hash set of the nodes, with `room` slots
    out_of_memory: cython.bint

    def __cinit__(self, text: bytes) -> None:
        self.text = text
        self.length = len(text)
        self.used = FIRST_NODE
        self.room = 1024
        self.entries = cython.cast(cython.pointer[uint32_t], malloc(4 * len(text)))
        self.spare = cython.cast(cython.pointer[uint32_t], malloc(4 * len(text)))
        self.cells = cython.cast(cython.pointer[uint32_t], calloc(self.room, 4))
        self.known = cython.cast(cython.pointer[uint32_t], calloc(self.room, 4))
        if not (self.entries and self.spare and self.cells and self.known):
            raise MemoryError

    def __dealloc__(self) -> None:
        free(self.entries)
        free(self.spare)
        free(self.cells)
        free(self.known)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def build(self) -> cython.void:
        dawg: uint32_t = self.node_for(0, self.gather(False), 1)
        gaddag: uint32_t = self.node_for(0, self.gather(True), 0)
        self.cells[DAWG_ROOT] = dawg
        self.cells[GADDAG_ROOT] = gaddag

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def gather(self, letters: cython.bint) -> uint32_t:
        """Makes an entry of each letter, or of the gap before each word."""
        count: uint32_t = 0
        at: uint32_t
        for at in range(self.length - 1):
            if (self.text[at] != 0) == letters:
                self.entries[count] = at
                count += 1
        return count

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def node_for(self, first: uint32_t, end: uint32_t, offset: cython.int) -> uint32_t:
        """The node for entries whose next symbol lies `offset` from their place."""
        node = cython.declare(uint32_t[68])
        sets = cython.declare(Letters[2])
        ends = cython.declare(uint32_t[64])
        self.split(first, end, offset, sets, ends)
        memcpy(node, sets, cython.sizeof(sets))
        size: cython.int = SETS
        rest: Letters = sets[0]
        while rest:
            symbol: cython.int = lowest_bit(rest)
            rest &= rest - 1
            beyond: cython.int = 1 if symbol == TURN else offset + 1 if offset > 0 else offset - 1
            node[size] = self.node_for(first, ends[symbol], beyond)
            first = ends[symbol]
            size += 1
        return self.store(node, size)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def split(
        self,
        first: uint32_t,
        end: uint32_t,
        offset: cython.int,
        sets: cython.pointer[Letters],
        ends: cython.pointer[uint32_t],
    ) -> cython.void:
        """Fills the node's two sets, and groups by symbol the entries that go on."""
        sets[0] = sets[1] = 0
        kept: uint32_t = 0
        at: uint32_t
        symbol: uint8_t
        for at in range(first, end):
            place: cython.p_const_uchar = self.text + self.entries[at]
            symbol = place[offset]
            if _finishes(place, offset):
                sets[1] |= letter_bit(symbol)
                continue
            ends[symbol] = ends[symbol] + 1 if sets[0] & letter_bit(symbol) else 1
            sets[0] |= letter_bit(symbol)
            self.spare[kept] = self.entries[at]
            kept += 1
        rest: Letters = sets[0]
        while rest:
            symbol = lowest_bit(rest)
            rest &= rest - 1
            ends[symbol], first = first, first + ends[symbol]
        for at in range(kept):
            symbol = (self.text + self.spare[at])[offset]
            self.entries[ends[symbol]] = self.spare[at]
            ends[symbol] += 1

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def store(self, node: cython.pointer[uint32_t], size: cython.int) -> uint32_t:
        if self.used + size > self.room and not self.grow():
            self.out_of_memory = True
            return 0
        slot: cython.size_t = self.slot_of(node, size)
        if not self.known[slot]:
            self.known[slot] = self.used
            memcpy(self.cells + self.used, node, 4 * size)
            self.used += size
        return self.known[slot]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def slot_of(self, node: cython.pointer[uint32_t], size: cython.int) -> cython.size_t:
        key: uint64_t = scramble(scramble(onward(node, 0)) + endings(node, 0))
        for at in range(SETS, size):
            key = scramble(key + node[at] + 1)
        slot: cython.size_t = key & (self.room - 1)
        while self.known[slot]:
            other: cython.pointer[uint32_t] = self.cells + self.known[slot]
            if onward(other, 0) == onward(node, 0) and memcmp(other, node, 4 * size) == 0:
                break
            slot = (slot + 1) & (self.room - 1)
        return slot

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def grow(self) -> cython.bint:
        cells: cython.p_void = realloc(self.cells, 8 * self.room)
        if not cells:
            return False
        self.cells = cython.cast(cython.pointer[uint32_t], cells)
        known: cython.p_void = calloc(2 * self.room, 4)
        if not known:
            return False
        free(self.known)
        self.known = cython.cast(cython.pointer[uint32_t], known)
        self.room *= 2
        node: uint32_t = FIRST_NODE
        while node < self.used:
            size: cython.int = SETS + count_bits(onward(self.cells, node))
            self.known[self.slot_of(self.cells + node, size)] = node
            node += size
        return True


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _finishes(place: cython.p_const_uchar, offset: cython.int) -> cython.bint:
    if offset > 0:
        return place[offset + 1] == 0
    return place[offset] != TURN and place[offset - 1] == 0 and place[1] == 0
