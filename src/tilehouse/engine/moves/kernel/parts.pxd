from tilehouse.engine.moves.kernel.arena cimport Search
from tilehouse.engine.moves.kernel.model cimport Rack

cdef void list_parts(Search* search, const Rack* rack) noexcept nogil
