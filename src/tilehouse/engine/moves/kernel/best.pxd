from tilehouse.engine.moves.kernel.arena cimport Search, SlotBoard, Spots
from tilehouse.engine.moves.kernel.model cimport MoveList, Outlook, Rack

cdef void find_best(
    Search* search, SlotBoard* position, const Rack* rack, const Outlook* outlook
) noexcept nogil
cdef void find_few(
    Search* search,
    SlotBoard* position,
    const Rack* rack,
    const Outlook* outlook,
    int room,
    int margin,
) noexcept nogil
cdef void find_top(
    Search* search, SlotBoard* position, const Rack* rack, const Outlook* outlook, MoveList* found
) noexcept nogil
cdef void find_spots(
    Search* search, SlotBoard* position, const Rack* rack, Spots* spots, bint whole
) noexcept nogil
