"""Guesses an endgame's value as a race to go out, where each side uses the plays it has now."""

import cython
from cython.cimports.libc.stdint import uint32_t
from cython.cimports.libc.string import memset
from cython.cimports.tilehouse.engine.endgame.kernel.guess import Prospects
from cython.cimports.tilehouse.engine.endgame.kernel.model import DOWN, HANDS, INFINITE, Play, Side

NONE = cython.declare(cython.int, -INFINITE // 4)
# What each further turn is taken to cost.
TEMPO = cython.declare(cython.int, 3)


def survey(prospects: cython.pointer[Prospects], side: cython.pointer[Side]) -> cython.void:
    prospects.rack, prospects.hand = side.rack, side.hand
    memset(prospects.best, 0, (side.hand + 1) * cython.sizeof(cython.p_void))
    memset(prospects.elsewhere, 0, (side.hand + 1) * cython.sizeof(cython.p_void))
    memset(prospects.known, 0, HANDS)
    for at in range(side.plays.count):
        play: cython.pointer[Play] = side.plays.items + at
        best: cython.pointer[Play] = prospects.best[play.hand]
        second: cython.pointer[Play] = prospects.elsewhere[play.hand]
        if not best or play.score > best.score:
            prospects.best[play.hand] = play
            if best and not _close(play, best):
                prospects.elsewhere[play.hand] = best
        elif (not second or play.score > second.score) and not _close(play, best):
            prospects.elsewhere[play.hand] = play


def guess_after(
    mine: cython.pointer[Prospects],
    theirs: cython.pointer[Prospects],
    play: cython.pointer[Play],
    best_reply: cython.int,
    open_reply: cython.int,
) -> cython.int:
    """The mover's gain after this play, if the opponent cannot go out at once.

    The play leaves a reply that gains `open_reply`, where there was one of `best_reply`.
    """
    leave: cython.int = mine.rack.without[mine.hand][play.hand]
    their_worth: cython.int = 2 * theirs.rack.worth[theirs.hand]
    out: cython.int = _out_after(mine, leave, play)
    if out > NONE:
        return out + their_worth - open_reply
    _look_ahead(mine, leave)
    _look_ahead(theirs, theirs.hand)
    my_worth: cython.int = 2 * mine.rack.worth[leave]
    spoiled: cython.int = best_reply - open_reply
    if theirs.out_in_two[theirs.hand] > NONE:
        return spoiled + mine.gain_in_one[leave] - my_worth - theirs.out_in_two[theirs.hand]
    left_to_them: cython.int = their_worth - theirs.gain_in_all[theirs.hand]
    if mine.out_in_two[leave] > NONE:
        return spoiled + mine.out_in_two[leave] + left_to_them
    return spoiled + mine.gain_in_all[leave] - my_worth + left_to_them


def ways_out_after(mine: cython.pointer[Prospects], play: cython.pointer[Play]) -> cython.int:
    """In how many places, up to two, the mover could go out next turn."""
    leave: cython.int = mine.rack.without[mine.hand][play.hand]
    if _out_after(mine, leave, play) == NONE:
        return 0
    return 2 if mine.elsewhere[leave] else 1


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _look_ahead(prospects: cython.pointer[Prospects], hand: cython.int) -> cython.void:
    if prospects.known[hand]:
        return
    prospects.known[hand] = True
    in_one: cython.int = 0
    in_all: cython.int = 0
    out_in_two: cython.int = NONE
    part: cython.int = hand
    while part:
        play: cython.pointer[Play] = prospects.best[part]
        if play:
            leave: cython.int = prospects.rack.without[hand][part]
            gain: cython.int = play.score + 2 * prospects.rack.worth[part]
            _look_ahead(prospects, leave)
            in_one = max(in_one, gain)
            in_all = max(in_all, gain + prospects.gain_in_all[leave] - TEMPO)
            out: cython.int = _out_after(prospects, leave, play)
            if out > NONE:
                out_in_two = max(out_in_two, play.score + out)
        part = (part - 1) & hand
    prospects.gain_in_one[hand], prospects.gain_in_all[hand] = in_one, in_all
    prospects.out_in_two[hand] = out_in_two


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _out_after(
    prospects: cython.pointer[Prospects], hand: cython.int, first: cython.pointer[Play]
) -> cython.int:
    """The best score for going out with this hand, away from the first play."""
    play: cython.pointer[Play] = prospects.best[hand]
    if play and _close(play, first):
        play = prospects.elsewhere[hand]
        if play and _close(play, first):
            return NONE
    return play.score if play else NONE


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _close(play: cython.pointer[Play], other: cython.pointer[Play]) -> cython.bint:
    """Whether two plays overlap or lie side by side: a quick stand-in for comparing zones."""
    around: uint32_t = play.places | play.places << 1 | play.places >> 1
    if (play.lane ^ other.lane) & DOWN:
        beside: uint32_t = other.places << 1 | other.places | other.places >> 1
        return around >> (other.lane & 31) & beside >> (play.lane & 31) & 1
    return -1 <= play.lane - other.lane <= 1 and around & other.places != 0
