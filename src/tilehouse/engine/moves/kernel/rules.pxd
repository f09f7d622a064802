from libc.stdint cimport uint8_t

from tilehouse.engine.moves.kernel.model cimport Outlook, Rack, Ranking, Rules


cdef class CompiledRules:
    cdef Rules rules
    cdef memoryview graph


cdef class CompiledPosition:
    cdef const Rules* rules
    cdef const uint8_t* squares
    cdef Rack rack
    cdef Outlook outlook
    cdef tuple owners


cdef void fill_ranking(Ranking* ranking, int alphabet, int ranked) noexcept nogil
