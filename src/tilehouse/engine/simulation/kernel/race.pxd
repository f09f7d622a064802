cimport cython
from libc.stdint cimport uint64_t

from tilehouse.engine.moves.kernel.arena cimport SlotBoard, Spots
from tilehouse.engine.moves.kernel.model cimport Rack
from tilehouse.engine.moves.kernel.player cimport Player
from tilehouse.engine.simulation.kernel.runners cimport Area, AreaIn, Runner, RunnerIn, StepIn
from tilehouse.engine.simulation.kernel.seats cimport Game

cdef enum:
    MEMORY_BITS = 13
    MOST_TRIED = 10

ctypedef struct Memo:
    uint64_t key
    int value

# A turn of the race.
ctypedef struct Turn:
    RunnerIn mover
    RunnerIn other
    int hand
    int other_hand
    int ply
    bint after_a_pass
    Area taken

# The steps that are worth a search, most hopeful first. The last entry is spare.
ctypedef struct Hopefuls:
    int count
    StepIn steps[MOST_TRIED + 1]
    int hopes[MOST_TRIED + 1]


@cython.final
cdef class Race:
    cdef Player player
    cdef Spots spots[2]
    cdef Runner runners[2]
    cdef Memo memory[1 << MEMORY_BITS]

    cdef bint finish(self, Game* game, SlotBoard* position) noexcept nogil
    cdef int run(self, SlotBoard* position, const Rack* rack, const Rack* other) noexcept nogil
