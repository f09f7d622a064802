from libc.stdint cimport uint32_t, uint64_t

# A set of up to 63 letters, which are numbered from 1.
ctypedef uint64_t Letters

# This path holds from every kernel folder.
cdef extern from "tilehouse/words/kernel/bits.h" nogil:
    int count_bits "th_count_bits"(uint64_t x)
    int lowest_bit "th_lowest_bit"(uint64_t x)
    int highest_bit "th_highest_bit"(uint32_t x)
    uint64_t two_cells "th_two_cells"(const uint32_t* cells)
    void prefetch "th_prefetch"(const void* address)


cdef inline uint32_t bit(int at) noexcept nogil:
    return (<uint32_t>1) << at


cdef inline Letters letter_bit(int letter) noexcept nogil:
    return (<Letters>1) << letter


cdef inline uint64_t scramble(uint64_t x) noexcept nogil:
    """The SplitMix64 finaliser: every bit of the result depends on every bit of x."""
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9ULL
    x = (x ^ (x >> 27)) * 0x94D049BB133111EBULL
    return x ^ (x >> 31)
