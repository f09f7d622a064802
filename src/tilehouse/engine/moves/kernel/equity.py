# cython: boundscheck=False, wraparound=False, cdivision=True, infer_types=True
"""What a move is worth beyond its score: the tiles kept, the opening, and the end of the bag."""

import cython
from cython.cimports.libc.stdint import uint8_t
from cython.cimports.libc.string import memset
from cython.cimports.tilehouse.engine.moves.kernel.model import (
    LETTER,
    POINT,
    SUBSETS,
    Move,
    MoveIn,
    OutlookIn,
    RackIn,
    RulesIn,
    Subsets,
)

# In points, the cost of not going out when the bag is empty, beyond the tiles that are left.
ANOTHER_TURN = cython.declare(cython.int, 10)
# In hundredths, the cost of an opening vowel that lets a heavy tile score twice on a premium.
EXPOSED_VOWEL = cython.declare(cython.int, 35)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def weigh_subsets(
    rules: RulesIn, rack: RackIn, outlook: OutlookIn, subsets: cython.pointer[Subsets]
) -> cython.void:
    sizes = cython.declare(uint8_t[SUBSETS])
    subsets.ranks[0] = sizes[0] = 0
    for place in range(rack.count):
        half = 1 << place
        for subset in range(half):
            step = rules.ranking.steps[sizes[subset]][rack.tiles[place]]
            subsets.ranks[half + subset] = subsets.ranks[subset] + step
            sizes[half + subset] = sizes[subset] + 1
    whole = (1 << rack.count) - 1
    if not outlook.leaves:
        memset(subsets.worth, 0, cython.sizeof(subsets.worth))
    elif outlook.bag:
        subsets.worth[0] = 0
        for used in range(1, whole + 1):
            subsets.worth[used] = outlook.leaves[subsets.ranks[whole - used]]
    else:
        _weigh_last_tiles(rules, rack, outlook, subsets)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _weigh_last_tiles(
    rules: RulesIn, rack: RackIn, outlook: OutlookIn, subsets: cython.pointer[Subsets]
) -> cython.void:
    """Tiles that are left count twice: once off one score and once on to the other."""
    whole = (1 << rack.count) - 1
    subsets.worth[whole] = -ANOTHER_TURN * POINT
    for place in range(rack.count):
        half = 1 << place
        loss = 2 * POINT * rules.values[rack.tiles[place]]
        for kept in range(half):
            subsets.worth[whole - half - kept] = subsets.worth[whole - kept] - loss
    subsets.worth[whole] = 2 * POINT * outlook.others_hold


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def opening_cost(rules: RulesIn, play: MoveIn) -> cython.int:
    """Never negative, so that the upper bounds can leave it out."""
    cost = 0
    down: cython.int = play.lane >= rules.size
    line = play.lane - down * rules.size
    for index in range(play.count):
        if rules.vowels >> (play.tiles[index] & LETTER) & 1:
            crossing = (1 - down) * rules.size + play.start + index
            premiums: cython.p_const_uchar = rules.letter_premiums[crossing]
            if line > 0 and premiums[line - 1] > 1:
                cost += EXPOSED_VOWEL
            if line + 1 < rules.size and premiums[line + 1] > 1:
                cost += EXPOSED_VOWEL
    return cost


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def make_swap(
    rack: RackIn,
    subsets: cython.pointer[cython.const[Subsets]],
    used: cython.int,
    swap: cython.pointer[Move],
) -> cython.void:
    memset(swap, 0, cython.sizeof(Move))
    swap.equity = subsets.worth[used]
    swap.used = used
    for place in range(rack.count):
        if used >> place & 1:
            swap.tiles[swap.count] = rack.tiles[place]
            swap.count += 1
