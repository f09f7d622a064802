from libc.stdint cimport uint32_t

from tilehouse.engine.moves.kernel.model cimport Move, Outlook, Rack, Ranking, Rules, Subsets

cdef void rank_subsets(const Ranking* ranking, const Rack* rack, uint32_t* ranks) noexcept nogil
cdef void weigh_subsets(
    const Rules* rules, const Rack* rack, const Outlook* outlook, Subsets* subsets
) noexcept nogil
cdef int opening_cost(const Rules* rules, const Move* play) noexcept nogil
cdef void make_swap(const Rack* rack, const Subsets* subsets, int used, Move* swap) noexcept nogil
