from libc.stdint cimport uint8_t

from tilehouse.engine.endgame.kernel.model cimport HANDS, Play, Rack, Side

# What a side's plays promise for each part of its hand. A play's gain is its score plus twice its
# tiles' worth, which the other side no longer collects for going out.
ctypedef struct Prospects:
    Rack* rack
    int hand
    Play* best[HANDS]  # that uses just these tiles
    Play* elsewhere[HANDS]  # the best away from that one
    int gain_in_one[HANDS]
    int gain_in_all[HANDS]
    int out_in_two[HANDS]
    uint8_t known[HANDS]

cdef void survey(Prospects* prospects, Side* side) noexcept nogil
cdef int guess_after(
    Prospects* mine, Prospects* theirs, Play* play, int best_reply, int open_reply
) noexcept nogil
cdef int ways_out_after(Prospects* mine, Play* play) noexcept nogil
