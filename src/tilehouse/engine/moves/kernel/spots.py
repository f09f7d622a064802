"""Keeps the best plays of each part of a rack, one for each of a few places on the board."""

import cython
from cython.cimports.tilehouse.engine.moves.kernel.arena import (
    MOST_SPOTS,
    Part,
    PartIn,
    Search,
    Spot,
    WaitingIn,
)
from cython.cimports.tilehouse.engine.moves.kernel.model import POINT


def keep_spot(
    search: cython.pointer[Search], waiting: WaitingIn, part: PartIn, score: cython.int
) -> cython.void:
    slot, spots = waiting.slot, search.spots
    new: Spot = Spot(slot.empty, score, waiting.lane, slot.start, slot.end)
    listed: cython.pointer[Spot] = spots.best[part.used]
    count: cython.int = spots.counts[part.used]
    # It takes the place of the best one that it overlaps, or else of the worst.
    at: cython.int = 0
    while at < count and not _overlap(listed + at, cython.address(new), search.rules.size):
        at += 1
    at = min(at, MOST_SPOTS - 1)
    if at == count:
        count += 1
    elif listed[at].score >= score:
        return
    while at and listed[at - 1].score < score:
        listed[at] = listed[at - 1]
        at -= 1
    listed[at], spots.counts[part.used] = new, count
    if count == MOST_SPOTS:
        _ask_for_more(search, part, listed[count - 1].score)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _overlap(
    one: cython.pointer[Spot], other: cython.pointer[Spot], size: cython.int
) -> cython.bint:
    if one.lane == other.lane:
        return one.places & other.places != 0
    if (one.lane < size) == (other.lane < size):
        return False
    line: cython.int = one.lane - size * (one.lane >= size)
    other_line: cython.int = other.lane - size * (other.lane >= size)
    return one.places >> other_line & other.places >> line & 1


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _ask_for_more(search: cython.pointer[Search], part: PartIn, score: cython.int) -> cython.void:
    """With this worth, the search passes over every play of the part that scores no more."""
    first: cython.pointer[Part] = search.parts.by_size[part.size]
    index = part - first
    first[index].worth = -POINT * (score + 1)
    search.parts.columns[part.size].worth[index] = first[index].worth
