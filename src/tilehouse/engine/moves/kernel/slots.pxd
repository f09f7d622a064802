from tilehouse.engine.moves.kernel.arena cimport SlotBoard
from tilehouse.engine.moves.kernel.lookup cimport WordMap
from tilehouse.engine.moves.kernel.model cimport Rules

cdef void list_slots(const Rules* rules, const WordMap* words, SlotBoard* position) noexcept nogil
cdef void copy_position(const Rules* rules, SlotBoard* position, SlotBoard* source) noexcept nogil
