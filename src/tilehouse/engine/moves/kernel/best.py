"""The best move, by a search of the slots in the order of their upper bounds."""

import cython
from cython.cimports.libc.stdint import uint32_t, uint64_t
from cython.cimports.libc.string import memset
from cython.cimports.tilehouse.engine.moves.kernel.arena import (
    BUCKETS,
    EDGES,
    Search,
    SlotBoard,
    SlotIn,
    Spots,
    weight_in,
)
from cython.cimports.tilehouse.engine.moves.kernel.equity import (
    make_swap,
    rank_subsets,
    weigh_subsets,
)
from cython.cimports.tilehouse.engine.moves.kernel.filling import (
    fill_slot,
    raise_to_top,
    take_probes,
)
from cython.cimports.tilehouse.engine.moves.kernel.lookup import MOST_RANKED, map_knows
from cython.cimports.tilehouse.engine.moves.kernel.model import (
    HOPELESS,
    POINT,
    RACK,
    MoveList,
    Outlook,
    OutlookIn,
    RackIn,
)
from cython.cimports.tilehouse.engine.moves.kernel.movegen import list_plays
from cython.cimports.tilehouse.engine.moves.kernel.parts import list_parts
from cython.cimports.tilehouse.engine.moves.kernel.slots import list_slots
from cython.cimports.tilehouse.words.kernel.bits import Letters, lowest_bit, prefetch

# The bound, in points, that the first bucket stands for.
LOWEST_BUCKET = cython.declare(cython.int, -40)


def find_best(
    search: cython.pointer[Search],
    position: cython.pointer[SlotBoard],
    rack: RackIn,
    outlook: OutlookIn,
) -> cython.void:
    """Sets `search.best` to a play or a swap, or to a skip if there is neither."""
    find_few(search, position, rack, outlook, 1, 0)


def find_few(
    search: cython.pointer[Search],
    position: cython.pointer[SlotBoard],
    rack: RackIn,
    outlook: OutlookIn,
    room: cython.int,
    margin: cython.int,
) -> cython.void:
    """Sets `search.best`, and lists in `search.few` it and those less than `margin` behind it.

    Only the best swap can be among them. A rack with too many blanks for the map gets one move.
    """
    weigh_subsets(search.rules, rack, outlook, cython.address(search.subsets))
    _start_from_a_swap(search, rack, outlook)
    search.room, search.margin, search.listed = room, margin, 1
    search.few[0] = search.best
    search.to_beat = search.best.equity - (margin if room > 1 else 0)
    found: MoveList = MoveList(cython.address(search.best), 1, 1, False)
    _search_plays(search, position, rack, outlook, cython.address(found))
    if not search.best.count:
        search.best.equity = search.subsets.worth[0]
    search.few[0] = search.best
    while search.listed > 1 and search.few[search.listed - 1].equity <= search.best.equity - margin:
        search.listed -= 1


def find_top(
    search: cython.pointer[Search],
    position: cython.pointer[SlotBoard],
    rack: RackIn,
    outlook: OutlookIn,
    found: cython.pointer[MoveList],
) -> cython.void:
    """Keeps the very plays that `list_plays` would, but counts only those that it meets.

    The list must be by equity, and may hold moves already.
    """
    weigh_subsets(search.rules, rack, outlook, cython.address(search.subsets))
    search.top = found
    raise_to_top(search)
    _search_plays(search, position, rack, outlook, found)
    search.top = cython.NULL


def find_spots(
    search: cython.pointer[Search],
    position: cython.pointer[SlotBoard],
    rack: RackIn,
    spots: cython.pointer[Spots],
    whole: cython.bint,
) -> cython.void:
    """Adds to `spots` the plays of the whole rack, or else all the others.

    The rack must be one that the word map knows.
    """
    by_score: Outlook = Outlook(cython.NULL, 0, 0)
    weigh_subsets(search.rules, rack, cython.address(by_score), cython.address(search.subsets))
    for used in range(1 << rack.count):
        if (used + 1 == 1 << rack.count) != whole:
            search.subsets.worth[used] = HOPELESS
    search.spots, search.to_beat = spots, -1
    _search_plays(search, position, rack, cython.address(by_score), cython.NULL)
    search.spots = cython.NULL


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _search_plays(
    search: cython.pointer[Search],
    position: cython.pointer[SlotBoard],
    rack: RackIn,
    outlook: OutlookIn,
    found: cython.pointer[MoveList],
) -> cython.void:
    """`found` takes the plays of a rack with more blanks than the word map knows."""
    if not map_knows(rack):
        list_plays(search.rules, cython.address(position.board), rack, outlook, found)
        return
    if search.words.sizes.alphabet > MOST_RANKED:
        rank_subsets(cython.address(search.words.ranking), rack, search.subsets.ranks)
    # These come from memory while the slots are listed.
    for used in range(1 << rack.count):
        prefetch(search.words.completions + search.subsets.ranks[used])
    list_slots(search.rules, search.words, position)
    search.position = position
    search.opening = position.board.is_empty and outlook.leaves != cython.NULL
    list_parts(search, rack)
    _search_slots(search)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _start_from_a_swap(
    search: cython.pointer[Search], rack: RackIn, outlook: OutlookIn
) -> cython.void:
    best = 0
    if outlook.bag >= search.rules.rack_size:
        best = (1 << rack.count) - 1
        for used in range(1, 1 << rack.count):
            if search.subsets.worth[used] > search.subsets.worth[best]:
                best = used
    make_swap(rack, cython.address(search.subsets), best, cython.address(search.best))
    if not best:
        search.best.equity = HOPELESS // 2


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _search_slots(search: cython.pointer[Search]) -> cython.void:
    memset(search.buckets, 0, cython.sizeof(search.buckets))
    search.queued = 1
    for lane in range(2 * search.rules.size):
        if search.position.lists[lane].count:
            _queue_lane(search, lane)
    # Apart from the bounds, since a store whose address comes late holds up the loads after it.
    bucket: cython.int
    for queued in range(1, search.queued):
        bucket = search.queue[queued].following
        search.queue[queued].following = search.buckets[bucket]
        search.buckets[bucket] = queued
    bucket = BUCKETS - 1
    while bucket >= _bucket_of(search.to_beat):
        entry = search.buckets[bucket]
        while entry:
            if search.queue[entry].bound > search.to_beat:
                fill_slot(search, search.queue + entry)
            entry = search.queue[entry].following
        bucket -= 1
    take_probes(search)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _bucket_of(equity: cython.int) -> cython.int:
    return max(0, min(BUCKETS - 1, (equity - LOWEST_BUCKET * POINT) >> 7))


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _queue_lane(search: cython.pointer[Search], lane: cython.int) -> cython.void:
    """Bounds each slot as if every square had the highest tile that it can take."""
    sums = cython.declare(uint64_t[EDGES])
    barred: uint32_t = _sum_extras(search, lane, sums)
    parts = cython.address(search.parts)
    listed = search.position.lists[lane]
    queued = search.queued
    for index in range(listed.count):
        slot: SlotIn = listed.slots + index
        if slot.empty & barred | slot.needs & parts.lacking[slot.group & RACK]:
            continue
        extra: cython.int = weight_in(slot, sums[slot.end] - sums[slot.start])
        bound = (slot.base + extra) * POINT + parts.ceilings[slot.group]
        bound += (slot.multiplier - 1) * parts.values[slot.group]
        waiting = search.queue + queued
        waiting.slot = slot
        waiting.bound, waiting.extra, waiting.lane = bound, extra, lane
        waiting.following = _bucket_of(bound)
        queued += 1
    search.queued = queued


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _sum_extras(
    search: cython.pointer[Search], lane: cython.int, sums: cython.pointer[uint64_t]
) -> uint32_t:
    """Running sums of what letter premiums and cross words can add, in two halves as weights are.

    Returns the squares that take no tile of this rack.
    """
    parts, listed = cython.address(search.parts), search.position.lists[lane]
    values = cython.declare(uint32_t[EDGES])
    for at in range(EDGES):
        values[at] = parts.tiers[0]
    barred: uint32_t = 0
    rest: uint32_t = listed.narrow
    while rest:
        at = lowest_bit(rest)
        rest &= rest - 1
        letters: Letters = listed.takes[at] & parts.letters
        value: cython.int = parts.tiers[2]
        value = max(value, parts.tiers[1] * (letters & parts.tier_letters[1] != 0))
        values[at] = max(value, parts.tiers[0] * (letters & parts.tier_letters[0] != 0))
        barred |= cython.cast(uint32_t, letters == 0) << at
    total: uint64_t = 0
    sums[0] = 0
    for at in range(search.rules.size):
        total += values[at] * listed.weights[at]
        sums[at + 1] = total
    return barred
