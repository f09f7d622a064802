# Reading a word graph: one array of 32-bit cells that holds a DAWG and a GADDAG.
#
# A node is an offset into the array. There lie the set of symbols that lead on to another node,
# the set of symbols that finish an entry, and the next node for each symbol of the first set.
# Letters are numbered from 1 and a set is a bit mask in two cells. Node 0 has two empty sets.
#
# With @ for TURN, the GADDAG holds CAT as C@AT, AC@T and TAC.

from cpython.memoryview cimport PyMemoryView_GET_BUFFER
from libc.stdint cimport uint32_t

from tilehouse.words.kernel.bits cimport Letters, count_bits, letter_bit, two_cells

cdef enum:
    TURN = 0
    SETS = 4  # the cells that a node's two sets take
    DAWG_ROOT = 4  # the cell that holds the root of the words spelled forwards
    GADDAG_ROOT = 5
    FIRST_NODE = 6

ctypedef const uint32_t* GraphIn


cdef inline const void* address_of(memoryview view) noexcept:
    return PyMemoryView_GET_BUFFER(view).buf


cdef inline Letters onward(GraphIn graph, uint32_t node) noexcept nogil:
    return two_cells(graph + node)


cdef inline Letters endings(GraphIn graph, uint32_t node) noexcept nogil:
    return two_cells(graph + node + 2)


cdef inline uint32_t child(GraphIn graph, uint32_t node, int symbol) noexcept nogil:
    """The symbol must be one of onward(node)."""
    return (graph + node + SETS)[count_bits(onward(graph, node) & (letter_bit(symbol) - 1))]


cdef inline uint32_t follow(GraphIn graph, uint32_t node, int symbol) noexcept nogil:
    """Like child, for any symbol: node 0 where nothing follows."""
    return child(graph, node, symbol) if onward(graph, node) & letter_bit(symbol) else 0
