from libc.stdint cimport uint8_t, uint32_t

from tilehouse.engine.moves.kernel.model cimport Board, Move, Rules
from tilehouse.words.kernel.bits cimport bit

cdef void clear_board(const Rules* rules, Board* board) noexcept nogil
cdef void load_board(const Rules* rules, Board* board, const uint8_t* squares) noexcept nogil
cdef void copy_board(const Rules* rules, Board* board, const Board* source) noexcept nogil
cdef void lay_play(const Rules* rules, Board* board, const Move* play) noexcept nogil


cdef inline uint32_t anchors_of(const Rules* rules, const Board* board, int lane) noexcept nogil:
    """The empty squares of which a play must cover one. The first play goes across."""
    cdef uint32_t filled = board.lanes[lane].filled
    if board.is_empty:
        return bit(rules.star_column) if lane == rules.star_row else 0
    return (board.lanes[lane].crossed | filled << 1 | filled >> 1) & ~filled & (bit(rules.size) - 1)
