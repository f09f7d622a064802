from tilehouse.engine.moves.kernel.arena cimport Part, Search, Waiting

cdef void keep_spot(
    Search* search, const Waiting* waiting, const Part* part, int score
) noexcept nogil
