# cython: boundscheck=False, wraparound=False, cdivision=True, infer_types=True
"""The full lists of plays and of swaps, best first, as packed `Move`s."""

import cython
from cython.cimports.libc.stdint import uint32_t
from cython.cimports.libc.stdlib import free, malloc, qsort
from cython.cimports.libc.string import memcmp, memcpy, memset
from cython.cimports.tilehouse.engine.moves.kernel.board import load_board
from cython.cimports.tilehouse.engine.moves.kernel.equity import (
    is_first_of_its_kind,
    make_swap,
    opening_cost,
    repeats_of,
    weigh_subsets,
)
from cython.cimports.tilehouse.engine.moves.kernel.model import (
    POINT,
    RACK,
    SUBSETS,
    Board,
    Move,
    MoveIn,
    MoveList,
    Subsets,
)
from cython.cimports.tilehouse.engine.moves.kernel.movegen import list_plays
from cython.cimports.tilehouse.engine.moves.kernel.rules import Question


def all_plays(question: Question, by_score: cython.bint) -> bytes:
    board = cython.declare(Board)
    found: MoveList = MoveList(cython.NULL, 0, 0, False, False)
    with cython.nogil:
        load_board(question.rules, cython.address(board), question.squares)
        list_plays(
            question.rules,
            cython.address(board),
            cython.address(question.rack),
            cython.address(question.outlook),
            cython.address(found),
        )
        if found.count:
            _sort(found.moves, found.count, by_score)
    try:
        if found.out_of_memory:
            raise MemoryError
        return _packed(found.moves, found.count)
    finally:
        free(found.moves)


def all_swaps(question: Question) -> bytes:
    subsets = cython.declare(Subsets)
    swaps = cython.declare(Move[SUBSETS])
    rack = cython.address(question.rack)
    weigh_subsets(question.rules, rack, cython.address(question.outlook), cython.address(subsets))
    count: cython.int = 0
    used: cython.int
    for used in range(1, 1 << rack.count):
        if is_first_of_its_kind(used, repeats_of(rack)):
            make_swap(rack, cython.address(subsets), used, swaps + count)
            count += 1
    qsort(swaps, count, cython.sizeof(Move), _by_equity)
    return _packed(swaps, count)


def weighed(question: Question, packed: bytes) -> bytes:
    """The same move with its equity filled in."""
    move = cython.declare(Move)
    memcpy(cython.address(move), cython.cast(cython.p_char, packed), cython.sizeof(Move))
    subsets = cython.declare(Subsets)
    rack, outlook = cython.address(question.rack), cython.address(question.outlook)
    weigh_subsets(question.rules, rack, outlook, cython.address(subsets))
    move.equity = move.score * POINT + subsets.worth[move.used]
    if move.length and not any(question.squares[: question.rules.size * question.rules.size]):
        move.equity -= opening_cost(question.rules, cython.address(move))
    return _packed(cython.address(move), 1)


@cython.cfunc
def _packed(moves: cython.pointer[Move], count: cython.Py_ssize_t) -> bytes:
    return cython.cast(cython.p_char, moves)[: count * cython.sizeof(Move)] if count else b""


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _sort(moves: cython.pointer[Move], count: cython.size_t, by_score: cython.bint) -> cython.void:
    """Only the moves with the same figure are compared, which is far quicker than all of them."""
    spare = cython.cast(cython.pointer[Move], malloc(count * cython.sizeof(Move)))
    if spare:
        _sort_by_digits(moves, spare, count, by_score)
    first: cython.size_t = 0
    while first < count:
        end: cython.size_t = first + 1 if spare else count
        while end < count and _figure(moves + end, by_score) == _figure(moves + first, by_score):
            end += 1
        if end > first + 1:
            qsort(
                moves + first,
                end - first,
                cython.sizeof(Move),
                _by_score if by_score else _by_equity,
            )
        first = end
    free(spare)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _figure(move: MoveIn, by_score: cython.bint) -> cython.int:
    return move.score if by_score else move.equity


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _sort_by_digits(
    moves: cython.pointer[Move],
    spare: cython.pointer[Move],
    count: cython.size_t,
    by_score: cython.bint,
) -> cython.void:
    """A radix sort on how far each lies below the best, a byte at a time."""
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
    """No two moves tie, so every C library sorts them alike."""
    one, other = cython.cast(MoveIn, left), cython.cast(MoveIn, right)
    if one.equity != other.equity:
        return -1 if one.equity > other.equity else 1
    if one.score != other.score:
        return other.score - one.score
    return memcmp(cython.address(one.lane), cython.address(other.lane), 5 + RACK)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _by_score(left: cython.p_const_void, right: cython.p_const_void) -> cython.int:
    gap = cython.cast(MoveIn, right).score - cython.cast(MoveIn, left).score
    return gap if gap else _by_equity(left, right)
