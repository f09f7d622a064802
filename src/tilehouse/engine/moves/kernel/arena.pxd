# The state of the pruned search. All of it is laid out in advance, so a search never allocates.

from libc.stdint cimport int16_t, int32_t, uint8_t, uint16_t, uint32_t, uint64_t

from tilehouse.engine.moves.kernel.lookup cimport Anagrams, WordMap
from tilehouse.engine.moves.kernel.model cimport (
    LANES, RACK, SIDE, SUBSETS, Board, Lane, Move, MoveList, Rules, Subsets
)
from tilehouse.words.kernel.bits cimport Letters

cdef enum:
    EDGES = SIDE + 1
    LANE_SLOTS = SIDE * RACK
    MOST_PARTS = 36  # subsets of one size, rounded up to whole vectors
    BUCKETS = 256
    MOST_PROBES = 32
    MOST_SIFTED = 2 * MOST_PARTS
    MOST_FEW = 32
    MOST_SPOTS = 3
    # A slot's group is its number of new tiles, plus one of these for the tiles it goes through.
    THROUGH_NONE = 0
    THROUGH_ONE = 8
    THROUGH_MORE = 16
    GROUPS = 24

# The squares from start to end of a lane, where some word might lie. It holds for any rack.
ctypedef struct Slot:
    uint64_t key  # of the tiles that it goes through
    uint32_t empty
    uint32_t needs  # the bit that a rack's completions must have; 0 where they cannot tell
    int32_t base  # the score if every new tile were a blank
    uint16_t multiplier
    uint8_t start
    uint8_t end
    uint8_t group

ctypedef struct LaneSlots:
    int count
    uint32_t narrow  # the empty squares that do not take every letter
    uint32_t heavy  # the empty squares that have a weight
    # How often a tile on each square counts: in the low half, beyond once in its word, and in the
    # high half, in its cross word.
    uint64_t weights[SIDE]
    Letters takes[SIDE]  # the letters for each square, given all the tiles beside it
    Slot slots[LANE_SLOTS + 1]

# Tiles that lie side by side in a lane.
ctypedef struct Run:
    uint64_t key
    uint64_t shapes
    int value
    int end

# What is known of a lane while its slots are listed.
ctypedef struct Survey:
    const Lane* lane
    const uint8_t* premiums
    uint32_t anchors
    uint32_t closed  # the squares that take no letter, and the one past the edge
    uint32_t no_single
    int rack_size
    int bonus
    Run runs[SIDE]  # each by its first square

# A board with its slots. A copy shares the lists of its source until it changes their lanes.
ctypedef struct SlotBoard:
    Board board
    const LaneSlots* lists[LANES]
    LaneSlots own[LANES]

# Some of the tiles of a rack.
ctypedef struct Part:
    uint64_t key
    Letters letters  # every letter, if it has a blank
    uint32_t completions
    int32_t worth
    int16_t value
    uint8_t highest  # the two highest values
    uint8_t second
    uint8_t used
    uint8_t blanks
    uint8_t size

# What bounds the parts of one size, laid out so that the compiler can test several at once. Values
# are in hundredths, and floats because every CPU multiplies vectors of those.
ctypedef struct PartColumns:
    float value[MOST_PARTS]
    float highest[MOST_PARTS]
    float second[MOST_PARTS]
    float worth[MOST_PARTS]
    uint32_t letters[MOST_PARTS]  # narrowed
    uint32_t completions[MOST_PARTS]

# What a slot asks of a part.
ctypedef struct PartTest:
    float multiplier
    float heaviest
    float others
    float extra
    float to_beat
    uint32_t needs
    uint32_t first
    uint32_t last

ctypedef struct Parts:
    int counts[RACK + 1]
    Part by_size[RACK + 1][MOST_PARTS]
    PartColumns columns[RACK + 1]
    Letters letters
    uint32_t lacking[RACK + 1]  # the completions that no part of a size has
    int32_t ceilings[GROUPS]  # the highest value plus worth
    int32_t values[GROUPS]  # the highest value
    # The three highest tile values, and the letters that have each.
    int tiers[3]
    Letters tier_letters[3]

ctypedef struct Waiting:
    const Slot* slot
    int32_t bound
    int32_t extra  # the most that premiums and cross words can add to the tiles' value
    uint16_t following  # until it is linked, its bucket
    uint8_t lane

# A look into the word map that has been asked of memory, and is taken a little later.
ctypedef struct Probe:
    uint64_t key
    const Waiting* waiting
    const Part* part
    const Anagrams* anagrams
    int blanks  # the letter of each blank, one a byte

# Where a play lies, and what it scores.
ctypedef struct Spot:
    uint32_t places  # of its new tiles
    int32_t score
    uint8_t lane
    uint8_t start
    uint8_t end

# For each part of a rack, by the places that it takes, its best plays in different spots.
ctypedef struct Spots:
    uint8_t counts[SUBSETS]
    Spot best[SUBSETS][MOST_SPOTS]

ctypedef struct Search:
    const Rules* rules
    const WordMap* words
    const SlotBoard* position
    bint opening
    Move best
    int32_t to_beat  # a play of this equity or less is not wanted
    # The best few moves, best first: up to `room`, within `margin` of the best.
    int room
    int margin
    int listed
    Move few[MOST_FEW]
    MoveList* top  # NULL, or a list that takes the plays in place of `best` and `few`
    Spots* spots  # the same
    Subsets subsets
    Parts parts
    # The slots by upper bound, a linked list for each 1.28 points. Entry 0 ends a list.
    int queued
    uint16_t buckets[BUCKETS]
    int sifting
    Probe sifted[MOST_SIFTED]  # these wait for the sieve or a gap, which may rule them out
    int spelling
    Probe spelled[MOST_PROBES]  # these wait for their words
    int probing
    Probe probes[MOST_PROBES]
    Waiting queue[1 + LANES * LANE_SLOTS]

ctypedef const Slot* SlotIn
ctypedef const Part* PartIn
ctypedef const Waiting* WaitingIn
ctypedef const Probe* ProbeIn


cdef inline int weight_in(SlotIn slot, uint64_t halves) noexcept nogil:
    """A weight's two halves as one number, since the slot's word premiums multiply the first."""
    return slot.multiplier * <uint32_t>halves + <uint32_t>(halves >> 32)
