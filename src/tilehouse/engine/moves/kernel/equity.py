"""What a move is worth beyond its score: the tiles kept, the opening, and the end of the bag."""

import cython
from cython.cimports.libc.stdint import uint8_t, uint32_t
from cython.cimports.libc.string import memset
from cython.cimports.tilehouse.engine.moves.kernel.model import (
    BLANK,
    LETTER,
    POINT,
    SUBSETS,
    Estimates,
    Move,
    MoveIn,
    OutlookIn,
    RackIn,
    Ranking,
    RulesIn,
    Subsets,
)
from cython.cimports.tilehouse.words.kernel.bits import count_bits

# In points, the cost of not going out when the bag is empty, beyond the tiles that are left.
ANOTHER_TURN = cython.declare(cython.int, 10)
# In hundredths, the cost of an opening vowel that lets a heavy tile score twice on a premium.
EXPOSED_VOWEL = cython.declare(cython.int, 35)


def rank_subsets(
    ranking: cython.pointer[cython.const[Ranking]], rack: RackIn, ranks: cython.pointer[uint32_t]
) -> cython.void:
    sizes = cython.declare(uint8_t[SUBSETS])
    ranks[0] = sizes[0] = 0
    for place in range(rack.count):
        half = 1 << place
        for subset in range(half):
            ranks[half + subset] = ranks[subset] + ranking.steps[sizes[subset]][rack.tiles[place]]
            sizes[half + subset] = sizes[subset] + 1


def weigh_subsets(
    rules: RulesIn, rack: RackIn, outlook: OutlookIn, subsets: cython.pointer[Subsets]
) -> cython.void:
    rank_subsets(cython.address(rules.ranking), rack, subsets.ranks)
    whole = (1 << rack.count) - 1
    if not outlook.leaves:
        memset(subsets.worth, 0, cython.sizeof(subsets.worth))
    elif outlook.bag:
        if rules.estimates_leaves:
            _estimate(rules, rack, cython.cast(cython.pointer[Estimates], outlook.leaves), subsets)
        else:
            for used in range(1, whole + 1):
                subsets.worth[used] = outlook.leaves[subsets.ranks[whole - used]]
        subsets.worth[0] = 0
    else:
        _weigh_last_tiles(rules, rack, outlook, subsets)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _estimate(
    rules: RulesIn, rack: RackIn, terms: cython.pointer[Estimates], subsets: cython.pointer[Subsets]
) -> cython.void:
    whole = (1 << rack.count) - 1
    vowels: cython.int = 0
    others: cython.int = 0
    same: cython.int = 0  # the earlier places that hold this symbol
    subsets.worth[whole] = 0
    for place in range(rack.count):
        half, symbol = 1 << place, rack.tiles[place]
        same = same | half >> 1 if place and symbol == rack.tiles[place - 1] else 0
        for kept in range(half):
            gain = terms.singles[symbol] + terms.repeats[symbol] * count_bits(kept & same)
            subsets.worth[whole - half - kept] = subsets.worth[whole - kept] + gain
        vowels |= half if rules.vowels >> symbol & 1 else 0
        others |= half & ~vowels if symbol != BLANK else 0
    for kept in range(whole):
        balance = terms.balance[count_bits(kept & vowels)][count_bits(kept & others)]
        subsets.worth[whole - kept] += balance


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
