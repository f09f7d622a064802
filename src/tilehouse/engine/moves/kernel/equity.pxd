from libc.stdint cimport uint32_t

from tilehouse.engine.moves.kernel.model cimport Move, Outlook, Rack, Ranking, Rules, Subsets

cdef void rank_subsets(const Ranking* ranking, const Rack* rack, uint32_t* ranks) noexcept nogil
cdef void weigh_subsets(
    const Rules* rules, const Rack* rack, const Outlook* outlook, Subsets* subsets
) noexcept nogil
cdef int opening_cost(const Rules* rules, const Move* play) noexcept nogil
cdef void make_swap(const Rack* rack, const Subsets* subsets, int used, Move* swap) noexcept nogil


cdef inline uint32_t repeats_of(const Rack* rack) noexcept nogil:
    """The places of the rack that hold the same symbol as the place before."""
    cdef uint32_t repeats = 0
    cdef int at
    for at in range(1, rack.count):
        repeats |= (rack.tiles[at] == rack.tiles[at - 1]) << at
    return repeats


cdef inline bint is_first_of_its_kind(uint32_t used, uint32_t repeats) noexcept nogil:
    """Of the subsets with the same symbols, one takes the earliest places."""
    return not used & repeats & ~(used << 1)
