"""Guesses an endgame's value as a race to go out, where each side uses the plays it has now."""

import cython
from cython.cimports.libc.stdint import uint32_t
from cython.cimports.libc.string import memset
from cython.cimports.tilehouse.engine.endgame.kernel.model import DOWN, HANDS, INFINITE, Play, Side
from cython.cimports.tilehouse.engine.endgame.kernel.race import Outlook

NONE = cython.declare(cython.int, -INFINITE // 4)
# What each further turn is taken to cost.
TEMPO = cython.declare(cython.int, 3)


def survey(outlook: cython.pointer[Outlook], side: cython.pointer[Side]) -> cython.void:
    outlook.rack, outlook.hand = side.rack, side.hand
    memset(outlook.best, 0, (side.hand + 1) * cython.sizeof(cython.p_void))
    memset(outlook.elsewhere, 0, (side.hand + 1) * cython.sizeof(cython.p_void))
    memset(outlook.known, 0, HANDS)
    at: cython.int
    for at in range(side.plays.count):
        play: cython.pointer[Play] = side.plays.items + at
        best: cython.pointer[Play] = outlook.best[play.hand]
        second: cython.pointer[Play] = outlook.elsewhere[play.hand]
        if not best or play.score > best.score:
            outlook.best[play.hand] = play
            if best and not _close(play, best):
                outlook.elsewhere[play.hand] = best
        elif (not second or play.score > second.score) and not _close(play, best):
            outlook.elsewhere[play.hand] = play


def race_after(
    mine: cython.pointer[Outlook],
    theirs: cython.pointer[Outlook],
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


def ways_out_after(mine: cython.pointer[Outlook], play: cython.pointer[Play]) -> cython.int:
    """In how many places, up to two, the mover could go out next turn."""
    leave: cython.int = mine.rack.without[mine.hand][play.hand]
    if _out_after(mine, leave, play) == NONE:
        return 0
    return 2 if mine.elsewhere[leave] else 1


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _look_ahead(outlook: cython.pointer[Outlook], hand: cython.int) -> cython.void:
    if outlook.known[hand]:
        return
    outlook.known[hand] = True
    in_one: cython.int = 0
    in_all: cython.int = 0
    out_in_two: cython.int = NONE
    part: cython.int = hand
    while part:
        play: cython.pointer[Play] = outlook.best[part]
        if play:
            leave: cython.int = outlook.rack.without[hand][part]
            gain: cython.int = play.score + 2 * outlook.rack.worth[part]
            _look_ahead(outlook, leave)
            in_one = max(in_one, gain)
            in_all = max(in_all, gain + outlook.gain_in_all[leave] - TEMPO)
            out: cython.int = _out_after(outlook, leave, play)
            if out > NONE:
                out_in_two = max(out_in_two, play.score + out)
        part = (part - 1) & hand
    outlook.gain_in_one[hand], outlook.gain_in_all[hand] = in_one, in_all
    outlook.out_in_two[hand] = out_in_two


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _out_after(
    outlook: cython.pointer[Outlook], hand: cython.int, first: cython.pointer[Play]
) -> cython.int:
    """The best score for going out with this hand, away from the first play."""
    play: cython.pointer[Play] = outlook.best[hand]
    if play and _close(play, first):
        play = outlook.elsewhere[hand]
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
