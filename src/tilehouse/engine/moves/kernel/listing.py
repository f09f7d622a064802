"""The lists of plays and of swaps, best first, as packed `Move`s."""

import cython
from cython.cimports.libc.stdint import uint32_t
from cython.cimports.libc.stdlib import free, malloc, qsort
from cython.cimports.libc.string import memcpy, memset
from cython.cimports.tilehouse.engine.moves.kernel.board import load_board
from cython.cimports.tilehouse.engine.moves.kernel.equity import (
    make_swap,
    opening_cost,
    weigh_subsets,
)
from cython.cimports.tilehouse.engine.moves.kernel.model import (
    POINT,
    SUBSETS,
    Board,
    Move,
    MoveIn,
    MoveList,
    Rules,
    Subsets,
)
from cython.cimports.tilehouse.engine.moves.kernel.movegen import compare_moves, list_plays
from cython.cimports.tilehouse.engine.moves.kernel.rules import CompiledPosition
from cython.cimports.tilehouse.words.kernel.nodes import GraphIn


def best_plays(
    compiled: CompiledPosition, by_score: cython.bint, barred: bytes | None, room: cython.Py_ssize_t
) -> tuple[bytes, int]:
    """The best `room` plays, and the count of all. None makes a word of the graph `barred`."""
    board = cython.declare(Board)
    rules: Rules = compiled.rules[0]
    if barred:
        rules.barred = cython.cast(GraphIn, cython.cast(cython.p_char, barred))
    # The second half is for the sort.
    moves = cython.cast(cython.pointer[Move], malloc(2 * room * cython.sizeof(Move)))
    if not moves:
        raise MemoryError
    found: MoveList = MoveList(moves, 0, room, by_score)
    rack, outlook = cython.address(compiled.rack), cython.address(compiled.outlook)
    with cython.nogil:
        load_board(cython.address(rules), cython.address(board), compiled.squares)
        list_plays(
            cython.address(rules), cython.address(board), rack, outlook, cython.address(found)
        )
        room = min(room, found.count)
        if room:
            _sort(moves, room, by_score)
    try:
        return _packed(moves, room), found.count
    finally:
        free(moves)


def all_swaps(compiled: CompiledPosition) -> bytes:
    subsets = cython.declare(Subsets)
    swaps = cython.declare(Move[SUBSETS])
    rack = cython.address(compiled.rack)
    weigh_subsets(compiled.rules, rack, cython.address(compiled.outlook), cython.address(subsets))
    count: cython.int = 0
    repeats: cython.int = 0
    for place in range(1, rack.count):
        repeats |= (rack.tiles[place] == rack.tiles[place - 1]) << place
    used: cython.int
    for used in range(1, 1 << rack.count):
        # Of the subsets with the same symbols, one takes the earliest places.
        if not used & repeats & ~(used << 1):
            make_swap(rack, cython.address(subsets), used, swaps + count)
            count += 1
    qsort(swaps, count, cython.sizeof(Move), _by_equity)
    return _packed(swaps, count)


def weighed(compiled: CompiledPosition, packed: bytes) -> bytes:
    """The same move with its equity filled in."""
    move = cython.declare(Move)
    memcpy(cython.address(move), cython.cast(cython.p_char, packed), cython.sizeof(Move))
    subsets = cython.declare(Subsets)
    rack, outlook = cython.address(compiled.rack), cython.address(compiled.outlook)
    weigh_subsets(compiled.rules, rack, outlook, cython.address(subsets))
    move.equity = move.score * POINT + subsets.worth[move.used]
    if move.length and not any(compiled.squares[: compiled.rules.size * compiled.rules.size]):
        move.equity -= opening_cost(compiled.rules, cython.address(move))
    return _packed(cython.address(move), 1)


@cython.cfunc
def _packed(moves: cython.pointer[Move], count: cython.Py_ssize_t) -> bytes:
    return cython.cast(cython.p_char, moves)[: count * cython.sizeof(Move)]


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _sort(moves: cython.pointer[Move], count: cython.size_t, by_score: cython.bint) -> cython.void:
    """Only the moves with the same figure are compared, which is far quicker than all of them."""
    _sort_by_digits(moves, count, by_score)
    first: cython.size_t = 0
    while first < count:
        end: cython.size_t = first + 1
        while end < count and _figure(moves + end, by_score) == _figure(moves + first, by_score):
            end += 1
        if end > first + 1:
            # With the same figure, the order by equity is also that by score.
            qsort(moves + first, end - first, cython.sizeof(Move), _by_equity)
        first = end


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _figure(move: MoveIn, by_score: cython.bint) -> cython.int:
    return move.score if by_score else move.equity


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _sort_by_digits(
    moves: cython.pointer[Move], count: cython.size_t, by_score: cython.bint
) -> cython.void:
    """A radix sort on how far each lies below the best, a byte at a time."""
    spare = moves + count
    lowest = highest = _figure(moves, by_score)
    for index in range(count):
        lowest = min(lowest, _figure(moves + index, by_score))
        highest = max(highest, _figure(moves + index, by_score))
    starts = cython.declare(uint32_t[257])
    shift: cython.int = 0
    while shift < 32 and (highest - lowest) >> shift:
        memset(starts, 0, cython.sizeof(starts))
        memcpy(spare, moves, count * cython.sizeof(Move))
        for index in range(count):
            starts[1 + ((highest - _figure(spare + index, by_score)) >> shift & 255)] += 1
        for digit in range(256):
            starts[digit + 1] += starts[digit]
        for index in range(count):
            start = starts + ((highest - _figure(spare + index, by_score)) >> shift & 255)
            moves[start[0]] = spare[index]
            start[0] += 1
        shift += 8


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _by_equity(left: cython.p_const_void, right: cython.p_const_void) -> cython.int:
    return compare_moves(cython.cast(MoveIn, left), cython.cast(MoveIn, right), False)
