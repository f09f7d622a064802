from tilehouse.engine.moves.kernel.model cimport Board, MoveList, Outlook, Rack, Rules

cdef void list_plays(
    const Rules* rules, const Board* board, const Rack* rack, const Outlook* outlook, MoveList* found
) noexcept nogil
