"""Finds the best play in one slot: one probe of the word map for each part that could win."""

import cython
from cython.cimports.libc.stdint import uint8_t, uint32_t, uint64_t
from cython.cimports.libc.string import memset
from cython.cimports.tilehouse.engine.moves.kernel.arena import (
    MOST_PROBES,
    PartColumns,
    PartIn,
    PartTest,
    ProbeIn,
    Search,
    SlotIn,
    WaitingIn,
    weight_in,
)
from cython.cimports.tilehouse.engine.moves.kernel.equity import opening_cost
from cython.cimports.tilehouse.engine.moves.kernel.lookup import (
    anagrams_of,
    gap_of,
    home_of,
    may_be_word,
    narrowed,
    widened,
)
from cython.cimports.tilehouse.engine.moves.kernel.model import (
    BLANKED,
    HOPELESS,
    LETTER,
    POINT,
    RACK,
    Move,
    MoveIn,
)
from cython.cimports.tilehouse.engine.moves.kernel.movegen import keep_move
from cython.cimports.tilehouse.engine.moves.kernel.spots import keep_spot
from cython.cimports.tilehouse.words.kernel.bits import (
    Letters,
    highest_bit,
    letter_bit,
    lowest_bit,
    prefetch,
)

# With more, memory has longer to answer, but a better move prunes later.
SIFTED_AT_ONCE = cython.declare(cython.int, 8)
PROBES_AT_ONCE = cython.declare(cython.int, 6)
BITS = cython.declare(uint32_t[32])
for _at in range(32):
    BITS[_at] = 1 << _at


def fill_slot(search: cython.pointer[Search], waiting: WaitingIn) -> cython.void:
    """The best move may not show until `take_probes`."""
    words, slot = search.words, waiting.slot
    parts: PartIn = search.parts.by_size[slot.group & RACK]
    hopeful: uint64_t = _hopeful_parts(search, waiting)
    # Each step takes what an earlier call asked of memory.
    if search.sifting >= SIFTED_AT_ONCE:
        if search.probing + search.spelling >= PROBES_AT_ONCE:
            _look_up(search)
        _sift(search)
    sifted = search.sifted + search.sifting
    while hopeful:
        part: PartIn = parts + lowest_bit(hopeful)
        hopeful &= hopeful - 1
        key: uint64_t = slot.key + part.key
        sifted.key, sifted.waiting, sifted.part = key, waiting, part
        sifted += 1
        if part.blanks:
            prefetch(words.gaps + home_of(key, words.sizes.gaps))
        elif slot.needs:
            prefetch(words.anagrams + home_of(key, words.sizes.anagrams))
        else:
            prefetch(words.sieve + home_of(key, words.sizes.sieve))
    search.sifting = cython.cast(cython.int, sifted - search.sifted)


def take_probes(search: cython.pointer[Search]) -> cython.void:
    _sift(search)
    _look_up(search)
    _look_up(search)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _sift(search: cython.pointer[Search]) -> cython.void:
    """Probes for the parts that may make a word, with each letter that their blanks could be."""
    for index in range(search.sifting):
        sifted: ProbeIn = search.sifted + index
        waiting, part, key = sifted.waiting, sifted.part, sifted.key
        if part.blanks == 1:
            _try_a_blank(search, waiting, part, key, 0)
        elif part.blanks:
            _try_two_blanks(search, waiting, part, key)
        elif waiting.slot.needs or may_be_word(search.words, key):
            _probe(search, waiting, part, key, 0)
    search.sifting = 0


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _look_up(search: cython.pointer[Search]) -> cython.void:
    """Tries the words that the last call found, and finds those of the probes."""
    for index in range(search.spelling):
        _try_words(search, search.spelled + index)
    for index in range(search.probing):
        anagrams = anagrams_of(search.words, search.probes[index].key)
        prefetch(search.words.spellings + anagrams.first)
        search.spelled[index] = search.probes[index]
        search.spelled[index].anagrams = anagrams
    search.spelling, search.probing = search.probing, 0


def raise_to_top(search: cython.pointer[Search]) -> cython.void:
    """Once `search.top` is full, a play must at least tie with the worst move in it."""
    top = search.top
    search.to_beat = top.moves[0].equity - 1 if top.count >= top.room else HOPELESS // 2


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _weight(search: cython.pointer[Search], waiting: WaitingIn, at: cython.int) -> cython.int:
    """How many times the value of a tile on this square counts."""
    return waiting.slot.multiplier + weight_in(
        waiting.slot, search.position.lists[waiting.lane].weights[at]
    )


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _hopeful_parts(search: cython.pointer[Search], waiting: WaitingIn) -> uint64_t:
    """A bit for each that could beat the best move, and that has letters for the narrow squares."""
    slot: SlotIn = waiting.slot
    listed = search.position.lists[waiting.lane]
    narrow: uint32_t = slot.empty & listed.narrow
    heaviest: cython.int = 0
    others: cython.int = 0
    rest: uint32_t = slot.empty & listed.heavy
    while rest:
        weight: cython.int = weight_in(slot, listed.weights[lowest_bit(rest)])
        heaviest, others = max(heaviest, weight), others + min(heaviest, weight)
        rest &= rest - 1
    to_beat: cython.int = search.to_beat - slot.base * POINT
    test: PartTest = PartTest(
        multiplier=slot.multiplier,
        heaviest=heaviest,
        others=others,
        extra=waiting.extra * POINT,
        # Floats round huge scores, which must not rule a part out.
        to_beat=to_beat - (max(to_beat, -to_beat) >> 20),
        needs=slot.needs,
        first=narrowed(listed.takes[lowest_bit(narrow)]),
        last=narrowed(listed.takes[highest_bit(narrow)]),
    )
    columns = search.parts.columns + (slot.group & RACK)
    count: cython.int = search.parts.counts[slot.group & RACK]
    passed: uint64_t = _test_parts(columns, test, 0, (min(count, 32) + 3) // 4)
    if count > 32:
        passed |= cython.cast(uint64_t, _test_parts(columns, test, 32, 1)) << 32
    return passed & (letter_bit(count) - 1)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _test_parts(
    columns: cython.pointer[PartColumns], test: PartTest, start: cython.size_t, fours: cython.size_t
) -> uint32_t:
    """It has no branch, so that the compiler makes vector code of it."""
    passed: uint32_t = 0
    for index in range(4 * fours):
        at: cython.size_t = start + index
        extra: cython.float = columns.highest[at] * test.heaviest + columns.second[at] * test.others
        most: cython.float = columns.value[at] * test.multiplier + columns.worth[at]
        passed |= BITS[index] & -cython.cast(
            uint32_t,
            (most + extra > test.to_beat)
            & (most + test.extra > test.to_beat)
            & (test.needs & ~columns.completions[at] == 0)
            & (columns.letters[at] & test.first != 0)
            & (columns.letters[at] & test.last != 0),
        )
    return passed


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _try_two_blanks(
    search: cython.pointer[Search], waiting: WaitingIn, part: PartIn, key: uint64_t
) -> cython.void:
    words = search.words
    end: cython.int = words.sizes.alphabet
    for letter in range(1, end):
        prefetch(words.gaps + home_of(key + words.keys[letter], words.sizes.gaps))
    for letter in range(1, end):
        _try_a_blank(search, waiting, part, key + words.keys[letter], letter)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _try_a_blank(
    search: cython.pointer[Search],
    waiting: WaitingIn,
    part: PartIn,
    key: uint64_t,
    other: cython.int,
) -> cython.void:
    """`other` is the letter of the other blank, or 0. Each pair is tried once."""
    letters: Letters = widened(gap_of(search.words, key).letters) & search.rules.letters
    letters &= -letter_bit(other)
    while letters:
        letter = lowest_bit(letters)
        letters &= letters - 1
        _probe(search, waiting, part, key + search.words.keys[letter], other << 8 | letter)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _probe(
    search: cython.pointer[Search],
    waiting: WaitingIn,
    part: PartIn,
    key: uint64_t,
    blanks: cython.int,
) -> cython.void:
    prefetch(search.words.anagrams + home_of(key, search.words.sizes.anagrams))
    probe = search.probes + search.probing
    probe.key, probe.waiting, probe.part, probe.blanks = key, waiting, part, blanks
    search.probing += 1
    if search.probing == MOST_PROBES:
        _look_up(search)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _try_words(search: cython.pointer[Search], probe: ProbeIn) -> cython.void:
    waiting, anagrams = probe.waiting, probe.anagrams
    length = waiting.slot.end - waiting.slot.start
    listed = search.position.lists[waiting.lane]
    for number in range(anagrams.count):
        word: cython.p_const_uchar = search.words.spellings + anagrams.first + number * length
        fits: uint32_t = 1
        for at in range(length):
            fits &= listed.takes[waiting.slot.start + at] >> word[at]
        if fits:
            _score_word(search, waiting, probe.part, word, probe.blanks)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _score_word(
    search: cython.pointer[Search],
    waiting: WaitingIn,
    part: PartIn,
    word: cython.p_const_uchar,
    blanks: cython.int,
) -> cython.void:
    slot: SlotIn = waiting.slot
    play = cython.declare(Move)
    weights = cython.declare(cython.int[RACK])
    rest: uint32_t = slot.empty
    for index in range(part.size):
        play.tiles[index] = word[lowest_bit(rest) - slot.start]
        weights[index] = _weight(search, waiting, lowest_bit(rest))
        rest &= rest - 1
    play.lane, play.start, play.length = waiting.lane, slot.start, slot.end - slot.start
    play.count, play.used = part.size, part.used
    if search.top:
        memset(play.tiles + part.size, 0, RACK - part.size)
        _keep_each_way(search, slot, part, cython.address(play), weights, blanks, 0)
        return
    while blanks:
        _place_blank(play.tiles, weights, part.size, blanks & LETTER)
        blanks >>= 8
    _weigh_play(search, slot, part, cython.address(play), weights)
    if play.equity <= search.to_beat:
        return
    if search.spots:
        keep_spot(search, waiting, part, play.score)
    else:
        _keep(search, cython.address(play))


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _weigh_play(
    search: cython.pointer[Search],
    slot: SlotIn,
    part: PartIn,
    play: cython.pointer[Move],
    weights: cython.p_int,
) -> cython.void:
    play.score = slot.base
    for index in range(part.size):
        play.score += weights[index] * search.rules.values[play.tiles[index]]
    play.equity = play.score * POINT + part.worth
    if search.opening:
        play.equity -= opening_cost(search.rules, play)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _keep_each_way(
    search: cython.pointer[Search],
    slot: SlotIn,
    part: PartIn,
    play: cython.pointer[Move],
    weights: cython.p_int,
    blanks: cython.int,
    first: cython.int,
) -> cython.void:
    """Offers `search.top` a play for each choice of the tiles, from `first` on, that are blanks."""
    if not blanks:
        _weigh_play(search, slot, part, play, weights)
        if play.equity > search.to_beat:
            keep_move(search.top, play)
            raise_to_top(search)
        return
    letter, other = blanks & LETTER, blanks >> 8
    for index in range(first, part.size):
        if play.tiles[index] == letter:
            play.tiles[index] = letter | BLANKED
            # Two blanks for one letter are placed in order, so that no play comes twice.
            after: cython.int = index + 1 if other == letter else 0
            _keep_each_way(search, slot, part, play, weights, other, after)
            play.tiles[index] = letter


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _keep(search: cython.pointer[Search], play: MoveIn) -> cython.void:
    search.listed = min(search.listed + 1, search.room)
    at = search.listed - 1
    while at and search.few[at - 1].equity < play.equity:
        search.few[at] = search.few[at - 1]
        at -= 1
    search.few[at] = play[0]
    search.best = search.few[0]
    search.to_beat = search.best.equity - search.margin
    if search.listed == search.room:
        search.to_beat = max(search.to_beat, search.few[search.room - 1].equity)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _place_blank(
    tiles: cython.pointer[uint8_t], weights: cython.p_int, count: cython.int, letter: cython.int
) -> cython.void:
    """Of the new tiles with this letter, makes a blank of the one that counts least."""
    lightest = 0
    for index in range(count):
        if tiles[index] == letter and (
            tiles[lightest] != letter or weights[index] < weights[lightest]
        ):
            lightest = index
    tiles[lightest] |= BLANKED
