from libc.stdint cimport int16_t

from tilehouse.engine.moves.kernel.arena cimport Search, SlotBoard
from tilehouse.engine.moves.kernel.model cimport Move, Rack, Rules
from tilehouse.engine.moves.kernel.seats cimport Game


cdef class Player:
    cdef Search search
    cdef const int16_t* leaves
    cdef tuple owners


cdef void deal(Game* game, const unsigned char* tiles, int count, int first) noexcept nogil
cdef const Move* choose_move(Player player, const Game* game, SlotBoard* position) noexcept nogil
cdef void take_turn(const Rules* rules, Game* game, const Move* move) noexcept nogil
