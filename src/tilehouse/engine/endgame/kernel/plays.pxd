from libc.stdint cimport uint32_t

from tilehouse.engine.endgame.kernel.model cimport Board, Plays, Rack

cdef bint update_plays(
    Board* board, Rack* rack, int hand, uint32_t* changed, Plays* old, Plays* plays
) noexcept nogil
