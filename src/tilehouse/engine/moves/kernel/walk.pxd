# The state of the move generator as it walks the word graph.

from libc.stdint cimport uint8_t, uint32_t

from tilehouse.engine.moves.kernel.model cimport (
    RACK, SIDE, SUBSETS, SYMBOLS, Lane, Move, MoveList, Rules, Subsets
)
from tilehouse.words.kernel.bits cimport Letters

# A hand is the places of the rack whose tiles are not yet laid, a bit for each.
ctypedef struct Walk:
    const Rules* rules
    const uint32_t* graph
    const Lane* lane
    MoveList* found
    bint opening
    int lane_number
    int origin  # the square at which the walk starts leftwards, and after which it goes right
    uint32_t anchors
    uint32_t whole_hand
    uint32_t places[SYMBOLS]  # for each symbol, the places that hold it
    Letters letters[SUBSETS]  # what each hand can lay: every letter, if it has a blank
    uint8_t laid[SIDE]
    Subsets subsets
    # The word that was last found, with the letter of each new tile and how often it counts.
    Move play
    uint8_t new_letters[RACK]
    int weights[RACK]
