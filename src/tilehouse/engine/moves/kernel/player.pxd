from libc.stdint cimport int16_t

from tilehouse.engine.moves.kernel.arena cimport Search, SlotBoard


cdef class Player:
    cdef Search search
    cdef SlotBoard position
    cdef const int16_t* leaves
    cdef tuple owners
