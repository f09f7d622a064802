# The word map: hash tables that answer what the pruned search asks, each in one probe.
#
# The key of a multiset of letters is the sum of a random number for each, so the key of a word is
# that of its rack tiles plus that of the board tiles that it goes through.
#
# The answers that only narrow the search are kept small by letting letters stand for one another.
# Their sets have 32 bits, each of which stands for two or three letters, and racks are ranked as if
# the alphabet had MOST_RANKED symbols at most. Neither loses anything for English or Spanish.

from libc.stdint cimport uint8_t, uint32_t, uint64_t

from tilehouse.engine.moves.kernel.model cimport BLANK, LETTER, SYMBOLS, Rack, Ranking
from tilehouse.words.kernel.bits cimport Letters, bit, scramble

cdef enum:
    ALONE = 0  # in a set of completing letters, the bit that says that none is needed
    MOST_BLANKS = 2  # the map knows racks with up to this many
    MOST_RANKED = 29
    FAR = 7  # in a block's shapes, this many letters or more

# The words that one multiset spells. They lie one after another in `spellings`.
ctypedef struct Anagrams:
    uint64_t key
    uint32_t first
    uint32_t count

# The letters of which any one makes a word of a multiset. Two keys may share an entry, which
# only costs a probe.
ctypedef struct Gap:
    uint32_t check
    uint32_t letters

# How a word or a single letter lies within longer words.
ctypedef struct Block:
    uint64_t key
    uint64_t shapes  # bit 8 * a + b: some word has a letters before it and b after it
    uint32_t before
    uint32_t after
    uint32_t front_hooks  # the letters that make a word with it alone
    uint32_t back_hooks

ctypedef struct MapSizes:
    uint64_t sieve
    uint64_t anagrams
    uint64_t gaps
    uint64_t blocks
    uint64_t racks
    uint64_t spellings
    uint64_t alphabet
    uint64_t padding  # to a cache line, which no entry after it then straddles

ctypedef struct WordMap:
    MapSizes sizes
    Ranking ranking
    uint64_t keys[SYMBOLS]
    Block singles[SYMBOLS]  # copies of the blocks of one letter
    uint64_t* sieve  # a Bloom filter of the anagrams' keys, small enough to stay in the cache
    Anagrams* anagrams
    Gap* gaps
    Block* blocks
    uint32_t* completions  # by the rank of a rack, blanks too: the letters that make it a word
    uint8_t* spellings

ctypedef const WordMap* MapIn


cdef inline bint map_knows(const Rack* rack) noexcept nogil:
    return rack.count <= MOST_BLANKS or rack.tiles[MOST_BLANKS] != BLANK


cdef inline uint32_t completion_bit(int letter) noexcept nogil:
    """The letter in a set of completions, where it must not be taken for ALONE."""
    return bit(letter & 31 | (letter == 32))


cdef inline Letters widened(uint32_t letters) noexcept nogil:
    """All that a gap's or a block's set may stand for. There, a letter is bit `letter % 32`."""
    return <Letters>letters << 32 | letters


cdef inline uint32_t narrowed(Letters letters) noexcept nogil:
    """Two sets that share a letter still do when both are narrowed."""
    return <uint32_t>(letters | letters >> 32)


cdef inline size_t home_of(uint64_t key, uint64_t size) noexcept nogil:
    return (key >> 32) * size >> 32


cdef inline uint64_t sieve_bits(uint64_t key) noexcept nogil:
    return 1ULL << (key & 63) | 1ULL << (key >> 6 & 63)


cdef inline bint may_be_word(MapIn words, uint64_t key) noexcept nogil:
    return words.sieve[home_of(key, words.sizes.sieve)] & sieve_bits(key) == sieve_bits(key)


# Each of these gives the entry for the key, or else the empty entry where it would go.

cdef inline Anagrams* anagrams_of(MapIn words, uint64_t key) noexcept nogil:
    cdef size_t at = home_of(key, words.sizes.anagrams)
    while words.anagrams[at].key != key and words.anagrams[at].key:
        at = at + 1 if at + 1 < words.sizes.anagrams else 0
    return words.anagrams + at


cdef inline Gap* gap_of(MapIn words, uint64_t key) noexcept nogil:
    cdef size_t at = home_of(key, words.sizes.gaps)
    while words.gaps[at].check != <uint32_t>key and words.gaps[at].letters:
        at = at + 1 if at + 1 < words.sizes.gaps else 0
    return words.gaps + at


cdef inline Block* block_of(MapIn words, uint64_t key) noexcept nogil:
    cdef size_t at = home_of(key, words.sizes.blocks)
    while words.blocks[at].key != key and words.blocks[at].key:
        at = at + 1 if at + 1 < words.sizes.blocks else 0
    return words.blocks + at


cdef inline uint64_t block_key(const uint8_t* tiles, int length) noexcept nogil:
    cdef uint64_t key = 0
    cdef int at
    for at in range(length):
        key = key * 0x9E3779B97F4A7C15ULL + (tiles[at] & LETTER)
    return scramble(key)


cdef inline const Block* block_for(MapIn words, const uint8_t* tiles, int length) noexcept nogil:
    """It has no key if the tiles are no word."""
    if length == 1:
        return words.singles + (tiles[0] & LETTER)
    return block_of(words, block_key(tiles, length))
