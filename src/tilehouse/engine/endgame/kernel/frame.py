"""One position on the search's way down. Frames lie in an array, the root first."""

import cython
from cython.cimports.libc.stdint import uint32_t, uint64_t
from cython.cimports.libc.string import memset
from cython.cimports.tilehouse.engine.endgame.kernel.board import play_key
from cython.cimports.tilehouse.engine.endgame.kernel.model import (
    INFINITE,
    LANES,
    MOVER,
    OTHER,
    Board,
    Choice,
    Frame,
    Play,
    Plays,
    Side,
    crossing,
    tag_of,
)
from cython.cimports.tilehouse.engine.endgame.kernel.plays import update_plays
from cython.cimports.tilehouse.words.kernel.bits import bit, scramble


def descend(frame: cython.pointer[Frame], play: cython.pointer[Play]) -> cython.void:
    """Sets the next frame to the position after the play, but lays no tile yet."""
    below: cython.pointer[Frame] = frame + 1
    below.play, below.passed = play[0], play.places == 0
    below.spare = frame.spare + frame.choices.count  # A choice is no larger than a play.
    below.board_key = frame.board_key ^ play_key(play)
    below.sides[MOVER], below.sides[OTHER] = frame.sides[OTHER], frame.sides[MOVER]
    if play.places:
        side: cython.pointer[Side] = below.sides + OTHER
        side.hand = side.rack.without[side.hand][play.hand]
        below.sides[MOVER].plays = below.sides[OTHER].plays = cython.NULL


def position_key(frame: cython.pointer[Frame]) -> uint64_t:
    mover: cython.pointer[Side] = frame.sides + MOVER
    other: cython.pointer[Side] = frame.sides + OTHER
    hands: uint64_t = scramble(mover.rack.keys[mover.hand]) + other.rack.keys[other.hand]
    return scramble(frame.board_key + hands + frame.passed)


def list_plays(
    board: cython.pointer[Board],
    frame: cython.pointer[Frame],
    side: cython.int,
    anchors: cython.pointer[uint32_t],
) -> cython.bint:
    """From the `anchors` at the root, or else from the frame above. False without room."""
    own: cython.pointer[Side] = frame.sides + side
    if own.plays:
        return True
    own.plays = frame.lists + side
    own.plays.items, own.plays.count = frame.spare, 0
    old: cython.pointer[Plays] = own.plays
    changed = cython.declare(uint32_t[LANES])
    if not anchors:
        anchors, old = changed, (frame - 1).sides[side ^ 1].plays
        memset(changed, 0, cython.sizeof(changed))
        for at in range(frame.undo.zone.count):
            square: cython.int = frame.undo.zone.squares[at]
            changed[square >> 5] |= bit(square & 31)
            changed[crossing(square) >> 5] |= bit(crossing(square) & 31)
    if not update_plays(board, own.rack, own.hand, anchors, old, own.plays):
        return False
    frame.spare += own.plays.count + 1
    return True


def prefer(
    frame: cython.pointer[Frame], play: cython.pointer[Play], value: cython.int
) -> cython.void:
    frame.found.value, frame.found.tag = value, tag_of(play)
    frame.line[0], frame.line_length = play[0], 1


def end_at_once(frame: cython.pointer[Frame]) -> cython.void:
    """Finds the best way to end the game now: by going out, or by answering a pass with a pass."""
    mover: cython.pointer[Side] = frame.sides + MOVER
    collected: cython.int = frame.sides[OTHER].rack.worth[frame.sides[OTHER].hand]
    frame.found.value = -INFINITE
    for at in range(mover.plays.count):
        play: cython.pointer[Play] = mover.plays.items + at
        if play.hand == mover.hand and play.score + 2 * collected > frame.found.value:
            prefer(frame, play, play.score + 2 * collected)
    passing: cython.int = collected - mover.rack.worth[mover.hand]
    if frame.passed and passing > frame.found.value:
        prefer(frame, mover.plays.items + mover.plays.count, passing)
    frame.found.floor = frame.found.ceiling = frame.found.value


def trust_guesses(frame: cython.pointer[Frame]) -> cython.void:
    """At the horizon, the best guess is the value."""
    for at in range(frame.choices.count):
        choice: cython.pointer[Choice] = frame.choices.items + at
        frame.found.ceiling = max(frame.found.ceiling, choice.ceiling)
        if choice.guess > frame.found.value:
            prefer(frame, frame.sides[MOVER].plays.items + choice.index, choice.guess)
