from tilehouse.engine.moves.kernel.arena cimport Search, SlotBoard
from tilehouse.engine.moves.kernel.model cimport Outlook, Rack

cdef void find_best(
    Search* search, SlotBoard* position, const Rack* rack, const Outlook* outlook
) noexcept nogil
