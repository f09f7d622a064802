"""The transposition table, which all threads of a search share without locks.

A bucket is a cache line of four entries. An entry is its data, and its key and tag XOR that data,
so one that two threads wrote at once matches no key.
"""

import cython
from cython.cimports.libc.stdint import int16_t, uint16_t, uint32_t, uint64_t
from cython.cimports.libc.stdlib import calloc
from cython.cimports.tilehouse.engine.endgame.kernel.model import INFINITE, Finding
from cython.cimports.tilehouse.engine.endgame.kernel.table import Table, peek, poke
from cython.cimports.tilehouse.words.kernel.bits import highest_bit

# Values are stored in 16 bits, where this stands for no bound.
LIMIT = cython.declare(cython.int, 32767)


def open_table(table: cython.pointer[Table], bits: cython.int) -> cython.bint:
    """Makes room for 2**bits entries. The owner frees `memory`."""
    table.bucket_mask = (cython.cast(uint64_t, 1) << (bits - 2)) - 1
    table.memory = calloc(table.bucket_mask + 2, 64)
    aligned: cython.size_t = (cython.cast(cython.size_t, table.memory) + 63) // 64 * 64
    table.words = cython.cast(cython.pointer[uint64_t], aligned)
    return table.memory != cython.NULL


def recall(
    table: cython.pointer[Table], key: uint64_t, finding: cython.pointer[Finding]
) -> cython.bint:
    bucket: cython.pointer[uint64_t] = table.words + 8 * (key & table.bucket_mask)
    for at in range(0, 8, 2):
        data: uint64_t = peek(bucket + at)
        check: uint64_t = peek(bucket + at + 1) ^ data
        if (check ^ key) >> 16 == 0 and data:
            floor: cython.int = cython.cast(int16_t, data >> 16)
            ceiling: cython.int = cython.cast(int16_t, data >> 32)
            finding.value = cython.cast(int16_t, data)
            finding.floor = -INFINITE if floor == -LIMIT else floor
            finding.ceiling = INFINITE if ceiling == LIMIT else ceiling
            finding.depth, finding.bound = data >> 48 & 63, data >> 54 & 3
            finding.tag = check & 0xFFFF
            return True
    return False


def remember(
    table: cython.pointer[Table], key: uint64_t, finding: cython.pointer[Finding], nodes: uint64_t
) -> cython.void:
    """Replaces the same position, or else the entry that took the fewest nodes to find."""
    if not -LIMIT < finding.value < LIMIT:
        return
    bucket: cython.pointer[uint64_t] = table.words + 8 * (key & table.bucket_mask)
    work: uint64_t = highest_bit(cython.cast(uint32_t, nodes) | 1) + 1
    entry: cython.pointer[uint64_t] = bucket
    for at in range(0, 8, 2):
        data: uint64_t = peek(bucket + at)
        if (peek(bucket + at + 1) ^ data ^ key) >> 16 == 0:
            entry, work = bucket + at, max(work, data >> 56)
            break
        if data >> 56 < peek(entry) >> 56:
            entry = bucket + at
    data = (
        _field(finding.value)
        | _field(finding.floor) << 16
        | _field(finding.ceiling) << 32
        | _field(finding.depth | finding.bound << 6) << 48
        | work << 56
    )
    poke(entry, data)
    poke(entry + 1, (key >> 16 << 16 | finding.tag) ^ data)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _field(value: cython.int) -> uint64_t:
    return cython.cast(uint16_t, max(-LIMIT, min(value, LIMIT)))
