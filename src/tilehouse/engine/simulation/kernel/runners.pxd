# A rack's plays in an endgame, with the squares that tell which of them spoil one another.

from libc.stdint cimport uint8_t, uint64_t

from tilehouse.engine.moves.kernel.arena cimport MOST_SPOTS, Spots
from tilehouse.engine.moves.kernel.model cimport SUBSETS, Board, Rack, Rules

cdef enum:
    AREA_WORDS = 4

# Some squares, 16 to a row. On a larger board, squares that lie 16 apart share a bit.
ctypedef struct Area:
    uint64_t bits[AREA_WORDS]

ctypedef struct Step:
    Area tiles
    Area needs  # the squares that must stay empty for it
    int gain  # its score, and twice the value of its tiles, which then count for nobody else
    int part

# A part or a hand is a set of the rack's places. Of tiles that are alike, it has the earliest.
ctypedef struct Runner:
    int whole
    uint8_t hands[SUBSETS]  # for any set of places, the hand with the same tiles
    int values[SUBSETS]
    int top_gains[SUBSETS]  # of any step within the hand
    uint8_t counts[SUBSETS]
    Step steps[SUBSETS][MOST_SPOTS]  # by part, best first

ctypedef const Area* AreaIn
ctypedef const Step* StepIn
ctypedef const Runner* RunnerIn

cdef void line_up(
    Runner* runner, const Rules* rules, const Board* board, const Rack* rack, const Spots* spots
) noexcept nogil


cdef inline void join(Area* both, AreaIn one, AreaIn other) noexcept nogil:
    cdef int word
    for word in range(AREA_WORDS):
        both.bits[word] = one.bits[word] | other.bits[word]


cdef inline bint is_spoiled(StepIn step, AreaIn taken) noexcept nogil:
    cdef uint64_t shared = 0
    cdef int word
    for word in range(AREA_WORDS):
        shared |= step.needs.bits[word] & taken.bits[word]
    return shared != 0


cdef inline StepIn best_step(RunnerIn runner, int part, AreaIn taken) noexcept nogil:
    """With all the tiles of the part, or NULL."""
    cdef int index
    for index in range(runner.counts[part]):
        if not is_spoiled(&runner.steps[part][index], taken):
            return &runner.steps[part][index]
    return NULL


cdef inline StepIn best_within(RunnerIn runner, int hand, AreaIn taken) noexcept nogil:
    """With any tiles of the hand, or NULL."""
    cdef StepIn best = NULL, step
    cdef int gain = -1, part = hand
    while part:
        if runner.top_gains[part] > gain:
            step = best_step(runner, part, taken)
            if step and step.gain > gain:
                best, gain = step, step.gain
        part = (part - 1) & hand
    return best
