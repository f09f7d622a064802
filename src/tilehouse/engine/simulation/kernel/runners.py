"""Turns the spots of a rack into the steps of a race."""

import cython
from cython.cimports.libc.stdint import uint32_t, uint64_t
from cython.cimports.libc.string import memset
from cython.cimports.tilehouse.engine.moves.kernel.arena import MOST_SPOTS, Spot, Spots
from cython.cimports.tilehouse.engine.moves.kernel.model import BoardIn, RackIn, RulesIn, span
from cython.cimports.tilehouse.engine.simulation.kernel.runners import Area, Runner, Step, join
from cython.cimports.tilehouse.words.kernel.bits import highest_bit, lowest_bit


def line_up(
    runner: cython.pointer[Runner],
    rules: RulesIn,
    board: BoardIn,
    rack: RackIn,
    spots: cython.pointer[cython.const[Spots]],
) -> cython.void:
    _list_hands(runner, rules, rack)
    for part in range(runner.whole + 1):
        count: cython.int = spots.counts[part]
        steps: cython.pointer[Step] = runner.steps[part]
        for index in range(count):
            steps[index].gain = spots.best[part][index].score + 2 * runner.values[part]
            steps[index].part = part
            _mark(steps + index, spots.best[part][index], board, rules.size)
        if count == MOST_SPOTS:
            # The last of a full list stands for all that were left out, so it cannot be blocked.
            memset(cython.address(steps[count - 1].needs), 0, cython.sizeof(Area))
        top: cython.int = steps[0].gain if count else 0
        rest: cython.int = part
        while rest:
            top = max(top, runner.top_gains[runner.hands[part ^ (rest & -rest)]])
            rest &= rest - 1
        runner.counts[part], runner.top_gains[part] = count, top


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _list_hands(runner: cython.pointer[Runner], rules: RulesIn, rack: RackIn) -> cython.void:
    runner.whole, runner.values[0], runner.hands[0] = (1 << rack.count) - 1, 0, 0
    first_alike: cython.int = 0
    for place in range(rack.count):
        half = 1 << place
        if not place or rack.tiles[place] != rack.tiles[place - 1]:
            first_alike = half
        for fewer in range(half):
            runner.values[half + fewer] = runner.values[fewer] + rules.values[rack.tiles[place]]
            # The sum carries into the first place of this tile that the hand lacks.
            runner.hands[half + fewer] = runner.hands[fewer] | (runner.hands[fewer] + first_alike)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _mark(step: cython.pointer[Step], spot: Spot, board: BoardIn, size: cython.int) -> cython.void:
    """A play needs its own squares, and those at both ends of each word that it could make."""
    tiles, needs = cython.address(step.tiles), cython.address(step.needs)
    memset(tiles, 0, cython.sizeof(Area))
    memset(needs, 0, cython.sizeof(Area))
    down: cython.bint = spot.lane >= size
    line: cython.int = spot.lane - down * size
    rest: uint32_t = spot.places
    while rest:
        at: cython.int = lowest_bit(rest)
        rest &= rest - 1
        _add(tiles, down, line, at)
        empty: uint32_t = ~board.lanes[at if down else size + at].filled
        if empty & span(0, line):
            _add(needs, down, highest_bit(empty & span(0, line)), at)
        if empty & span(line + 1, size):
            _add(needs, down, lowest_bit(empty & span(line + 1, size)), at)
    if spot.start:
        _add(needs, down, line, spot.start - 1)
    if spot.end < size:
        _add(needs, down, line, spot.end)
    join(needs, needs, tiles)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _add(
    area: cython.pointer[Area], down: cython.bint, line: cython.int, at: cython.int
) -> cython.void:
    row: cython.int = (at if down else line) & 15
    column: cython.int = (line if down else at) & 15
    area.bits[row >> 2] |= cython.cast(uint64_t, 1) << (16 * (row & 3) + column)
