"""Fills Dabble's rows from a rack: a weighted exact cover, by branch and bound.

A *purse* packs a rack into 64 bits: a field for each kind of tile held, and one for each open row.
A spare bit above each field shows a borrow, so one subtraction tests a whole word. The search
always places the most awkward tile left, so it only looks at the words filed under that tile.
The top field counts vowels: a shortage of them is what makes a rack slow to refute.
`engine.dabble.solver` checks all input.
"""

import cython
from cython.cimports.libc.stdint import int64_t, uint64_t
from cython.cimports.libc.stdlib import calloc, free, malloc
from cython.cimports.tilehouse.words.kernel.bits import letter_bit

BLANK = cython.declare(cython.int, 0)
APOSTROPHE = cython.declare(cython.int, 1)
ROWS = cython.declare(cython.int, 5)
SHORTEST = cython.declare(cython.int, 2)
# A rack of 20 has 60,439 subsets of two to six tiles.
MOST_OPTIONS = cython.declare(cython.int, 60439)
OPTION_BITS = cython.declare(cython.int, 17)
SEEN_BITS = cython.declare(cython.int, 15)
VOWEL_SHIFT = cython.declare(cython.int, 56)
# The weights put the aims in order: unused value, the goal, kept words, everyday words.
UNUSED_WEIGHT = cython.declare(int64_t, 1 << 32)
GOAL_WEIGHT = cython.declare(int64_t, 1 << 8)
KEPT_WEIGHT = cython.declare(int64_t, 1 << 4)
IMPOSSIBLE = cython.declare(int64_t, -(1 << 56))
# The marks on a spelling, and the goals, as `engine.dabble.solver` numbers them.
EVERYDAY = cython.declare(cython.int, 1)
KEPT = cython.declare(cython.int, 2)
SUBJECT = cython.declare(cython.int, 4)
FIRST_FOUND = cython.declare(cython.int, 0)
MOST_VALUABLE = cython.declare(cython.int, 2)
MOST_BONUS = cython.declare(cython.int, 3)

# `kinds` only rules words out, so of the 65 kinds of tile the last shares the blank's bit.
Spelling = cython.struct(kinds=uint64_t, tiles=cython.uchar[6], length=cython.uchar)
# One way to fill a row. Bit i of `blanked` puts a blank at tile i of the spelling. `value` is what
# it scores towards the goal, which the plain search leaves out of `gain` to keep its bounds tight.
Option = cython.struct(
    cost=uint64_t,
    gain=cython.int,
    value=cython.int,
    spelling=cython.int,
    blanked=cython.uchar,
    row=cython.uchar,
    group=cython.uchar,
)
Visit = cython.struct(purse=uint64_t, ceiling=int64_t)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _slot(purse: uint64_t, bits: cython.int) -> cython.int:
    golden: uint64_t = 0x9E3779B97F4A7C15
    return cython.cast(cython.int, (purse * golden) >> (64 - bits))


@cython.final
@cython.cclass
class Spellings:
    """Every way to spell a word in two to six tiles. Never changed, so threads can share it."""

    entries: cython.pointer[Spelling]
    count: cython.int
    values: cython.int[65]
    penalties: cython.int[65]
    vowels: uint64_t[65]

    def __init__(
        self, spellings: list[bytes], values: bytes, penalties: bytes, vowels: bytes
    ) -> None:
        self.entries = cython.cast(
            cython.pointer[Spelling], calloc(len(spellings) + 1, cython.sizeof(Spelling))
        )
        if not self.entries:
            raise MemoryError
        tile: cython.uchar
        for spelling in spellings:
            entry: cython.pointer[Spelling] = self.entries + self.count
            for tile in spelling:
                entry.tiles[entry.length] = tile
                entry.kinds |= letter_bit(tile % 64)
                entry.length += 1
            self.count += 1
        for kind in range(len(values)):
            self.values[kind] = values[kind]
            self.penalties[kind] = penalties[kind]
        for tile in vowels:
            self.vowels[tile] = 1

    def __dealloc__(self) -> None:
        free(self.entries)


@cython.final
@cython.cclass
class Rack:
    """A rack as a purse, and the words that it can spell."""

    words: Spellings
    counts: cython.int[65]
    units: uint64_t[65]
    fields: uint64_t[65]
    held: uint64_t
    tiles: uint64_t
    guards: uint64_t
    size: cython.int

    def __init__(self, words: Spellings, tiles: bytes) -> None:
        self.words = words
        self.size = len(tiles)
        kind: cython.int
        for kind in tiles:
            self.counts[kind] += 1
        for row in range(ROWS):
            self.guards |= _row_unit(row) << 1
        unit: uint64_t = _row_unit(ROWS)
        for kind in range(65):
            if self.counts[kind]:
                guard: uint64_t = unit
                while guard <= unit * self.counts[kind]:
                    guard <<= 1
                self.units[kind] = unit + (words.vowels[kind] << VOWEL_SHIFT)
                self.fields[kind] = guard - unit
                self.held |= letter_bit(kind % 64)
                self.tiles += self.units[kind] * self.counts[kind]
                self.guards |= guard
                unit = guard << 1

    def spellable(self, length: cython.int) -> list[tuple[int, int]]:
        """(spelling, blanked) for each spelling of this length that the rack can make."""
        found = []
        for index in range(self.words.count):
            if self.words.entries[index].length == length:
                blanked: cython.int = self.blanks_needed(self.words.entries + index)
                if blanked >= 0:
                    found.append((index, blanked))
        return found

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def blanks_needed(self, word: cython.pointer[Spelling]) -> cython.int:
        """The places that need a blank, as bits, or -1 if the rack cannot make the word."""
        blanks: cython.int = self.counts[BLANK]
        missing: uint64_t = word.kinds & ~self.held
        for place in range(min(blanks, word.length)):  # noqa: B007
            missing &= missing - 1
        if missing:
            return -1
        purse: uint64_t = self.tiles
        blanked: cython.int = 0
        for place in range(word.length):
            kind: cython.int = word.tiles[place]
            if purse & self.fields[kind]:
                purse -= self.units[kind]
            elif blanks == 0 or kind == APOSTROPHE:
                return -1
            else:
                blanks -= 1
                blanked |= 1 << place
        return blanked


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _row_unit(row: cython.int) -> uint64_t:
    return cython.cast(uint64_t, 1) << (2 * row)


@cython.final
@cython.cclass
class Search:
    """One search of one rack."""

    rack: Rack
    words: Spellings
    goal: cython.int
    found: cython.pointer[Option]
    options: cython.pointer[Option]
    option_count: cython.int
    option_at: cython.pointer[cython.ushort]
    seen: cython.pointer[Visit]
    kind_count: cython.int
    by_awkwardness: cython.int[20]
    by_penalty: cython.int[20]
    # A group holds the options for one row whose most awkward tile is the same.
    group_starts: cython.int[101]
    # The best gain, and the fewest vowels, in a group or in a later one of the same row.
    group_tops: int64_t[105]
    group_vowels: uint64_t[105]
    # The options with a bonus, the dearest first, and each row's best without an apostrophe.
    by_bonus: cython.pointer[cython.ushort]
    bonus_count: cython.int
    subject_tops: cython.int[5]
    chosen: cython.int[5]
    best: cython.int[5]
    best_gain: int64_t

    def __init__(self, rack: Rack, goal: cython.int) -> None:
        self.rack, self.words, self.goal = rack, rack.words, goal
        self.best_gain = IMPOSSIBLE // 2
        self.found = cython.cast(
            cython.pointer[Option], malloc(2 * MOST_OPTIONS * cython.sizeof(Option))
        )
        self.option_at = cython.cast(
            cython.pointer[cython.ushort], calloc(1 << OPTION_BITS, cython.sizeof(cython.ushort))
        )
        self.seen = cython.cast(cython.pointer[Visit], calloc(1 << SEEN_BITS, cython.sizeof(Visit)))
        self.by_bonus = cython.cast(
            cython.pointer[cython.ushort], malloc(MOST_OPTIONS * cython.sizeof(cython.ushort))
        )
        if not self.found or not self.option_at or not self.seen or not self.by_bonus:
            raise MemoryError
        self.options = self.found + MOST_OPTIONS
        for row in range(ROWS):
            self.chosen[row] = self.best[row] = -1

    def __dealloc__(self) -> None:
        free(self.found)
        free(self.option_at)
        free(self.seen)
        free(self.by_bonus)

    def prepare(self, marks: cython.p_const_uchar, open_rows: cython.int) -> None:
        """Lists the options for the open rows. `marks` has a byte for each spelling."""
        with cython.nogil:
            for index in range(self.words.count):
                word: cython.pointer[Spelling] = self.words.entries + index
                blanked: cython.int = self.rack.blanks_needed(word)
                if blanked >= 0 and open_rows >> (word.length - SHORTEST) & 1:
                    self.add_options(index, marks[index], blanked, 0)
            self.order_kinds()
            self.group_options()
            if self.goal == MOST_BONUS:
                self.order_bonuses()

    def fill(self, rows: cython.int) -> bool:
        """Tries to fill exactly these rows, given as bits. Says whether any try has succeeded."""
        purse: uint64_t = self.rack.tiles
        spare: cython.int = self.rack.size
        for row in range(ROWS):
            if rows >> row & 1:
                purse += _row_unit(row)
                spare -= row + SHORTEST
        if spare >= 0:
            with cython.nogil:
                if self.goal == MOST_VALUABLE and rows:
                    self.place_most_valuable(purse, spare)
                else:
                    self.place_bonuses(purse, 0, spare, 0)
        return self.best_gain > IMPOSSIBLE // 2

    def best_rows(self) -> list[tuple[int, int]]:
        """(spelling, blanked) for each row of the best try, shortest first."""
        return [
            (self.options[self.best[row]].spelling, self.options[self.best[row]].blanked)
            for row in range(ROWS)
            if self.best[row] >= 0
        ]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def add_options(
        self, index: cython.int, marks: cython.int, blanked: cython.int, start: cython.int
    ) -> cython.void:
        """Adds a spelling, and its variants with more blanks from the place `start` on."""
        word: cython.pointer[Spelling] = self.words.entries + index
        option = cython.declare(Option)
        option.spelling, option.blanked, option.row = index, blanked, word.length - SHORTEST
        option.cost, option.value = _row_unit(option.row), 0
        blanks: cython.int = self.rack.counts[BLANK]
        for place in range(word.length):
            kind: cython.int = BLANK if blanked >> place & 1 else word.tiles[place]
            option.cost += self.rack.units[kind]
            option.value += self.words.values[kind]
            blanks -= kind == BLANK
        option.gain = (marks & EVERYDAY) + (KEPT_WEIGHT if marks & KEPT else 0)
        if self.goal == MOST_BONUS:
            option.value *= 2 * (word.kinds >> APOSTROPHE & 1) + (marks & SUBJECT != 0)
        self.keep_better(cython.address(option))
        if blanks:
            for place in range(start, word.length):
                if not blanked >> place & 1 and word.tiles[place] != APOSTROPHE:
                    self.add_options(index, marks, blanked | 1 << place, place + 1)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def keep_better(self, option: cython.pointer[Option]) -> cython.void:
        """Of the options that take the same tiles, only the first of the best matters."""
        slot: cython.int = _slot(option.cost, OPTION_BITS)
        while self.option_at[slot]:
            rival: cython.pointer[Option] = self.found + (self.option_at[slot] - 1)
            if rival.cost == option.cost:
                if (option.value - rival.value) * GOAL_WEIGHT + option.gain > rival.gain:
                    rival[0] = option[0]
                return
            slot = (slot + 1) & ((1 << OPTION_BITS) - 1)
        self.found[self.option_count] = option[0]
        self.option_count += 1
        self.option_at[slot] = self.option_count

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def order_kinds(self) -> cython.void:
        awkwardness = cython.declare(cython.int[65])
        for kind in range(65):
            if self.rack.counts[kind]:
                uses: cython.int = 0
                for index in range(self.option_count):
                    uses += self.found[index].cost & self.rack.fields[kind] != 0
                awkwardness[kind] = uses // self.rack.counts[kind]
                _insert(self.by_awkwardness, self.kind_count, kind, awkwardness)
                _insert(self.by_penalty, self.kind_count, kind, self.words.penalties)
                self.kind_count += 1

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def group_options(self) -> cython.void:
        """A counting sort, which keeps the more familiar words first in each group."""
        groups: cython.int = self.kind_count * ROWS
        group: cython.int
        for group in range(groups + ROWS):
            self.group_tops[group], self.group_vowels[group] = IMPOSSIBLE, 99
        for index in range(self.option_count):
            option: cython.pointer[Option] = self.found + index
            option.group = group = self.most_awkward(option.cost, 0) * ROWS + option.row
            self.group_starts[group] += 1
            self.group_tops[group] = max(self.group_tops[group], option.gain)
            self.group_vowels[group] = min(self.group_vowels[group], option.cost >> VOWEL_SHIFT)
        for group in range(groups):
            self.group_starts[group + 1] += self.group_starts[group]
        for group in range(groups - 1, -1, -1):
            self.group_tops[group] = max(self.group_tops[group], self.group_tops[group + ROWS])
            self.group_vowels[group] = min(
                self.group_vowels[group], self.group_vowels[group + ROWS]
            )
        for index in range(self.option_count - 1, -1, -1):
            group = self.found[index].group
            self.group_starts[group] -= 1
            self.options[self.group_starts[group]] = self.found[index]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def order_bonuses(self) -> cython.void:
        value: cython.int = 1 << 16
        while value > 0:
            next_value: cython.int = 0
            for index in range(self.option_count):
                option: cython.pointer[Option] = self.options + index
                if option.value < value:
                    next_value = max(next_value, option.value)
                elif option.value == value:
                    self.by_bonus[self.bonus_count] = index
                    self.bonus_count += 1
                    if not option.cost & self.rack.fields[APOSTROPHE]:
                        self.subject_tops[option.row] = max(self.subject_tops[option.row], value)
            value = next_value

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def most_awkward(self, purse: uint64_t, rank: cython.int) -> cython.int:
        while rank < self.kind_count and not purse & self.rack.fields[self.by_awkwardness[rank]]:
            rank += 1
        return rank

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def affords(self, purse: uint64_t, cost: uint64_t) -> cython.bint:
        return ((purse | self.rack.guards) - cost) & self.rack.guards == self.rack.guards

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def ceiling(self, purse: uint64_t, rank: cython.int, spare: cython.int) -> int64_t:
        """No filling gains more than the best word for each row, less the cheapest spare tiles."""
        total: int64_t = 0
        vowels: uint64_t = 0
        for row in range(ROWS):
            if purse & _row_unit(row):
                total += self.group_tops[rank * ROWS + row]
                vowels += self.group_vowels[rank * ROWS + row]
        if vowels > purse >> VOWEL_SHIFT:
            return IMPOSSIBLE
        cheapest: cython.int = 0
        while spare:
            kind: cython.int = self.by_penalty[cheapest]
            if purse & self.rack.fields[kind]:
                purse -= self.rack.units[kind]
                total -= self.words.penalties[kind] * UNUSED_WEIGHT
                spare -= 1
            else:
                cheapest += 1
        return total

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def place_most_valuable(self, purse: uint64_t, spare: cython.int) -> cython.void:
        """Tries each option as the most valuable word, the dearest first."""
        value: cython.int = 1 << 16
        while value >= 0:
            next_value: cython.int = -1
            for index in range(self.option_count):
                option: cython.pointer[Option] = self.options + index
                if option.value < value:
                    next_value = max(next_value, option.value)
                elif option.value == value and self.affords(purse, option.cost):
                    self.chosen[option.row] = index
                    self.place(purse - option.cost, 0, spare, option.gain + value * GOAL_WEIGHT)
                    self.chosen[option.row] = -1
            value = next_value

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def place_bonuses(
        self, purse: uint64_t, first: cython.int, spare: cython.int, gain: int64_t
    ) -> cython.void:
        """Fills the rows with no more bonuses, and then with each further one from `first` on."""
        plain: int64_t = gain + self.place(purse, 0, spare, gain)
        for rank in range(first, self.bonus_count):
            option: cython.pointer[Option] = self.options + self.by_bonus[rank]
            if not self.affords(purse, option.cost):
                continue
            if plain + self.bonus_ceiling(purse, option.value) * GOAL_WEIGHT <= self.best_gain:
                return
            self.chosen[option.row] = self.by_bonus[rank]
            earned: int64_t = option.gain + option.value * GOAL_WEIGHT
            self.place_bonuses(purse - option.cost, rank + 1, spare, gain + earned)
            self.chosen[option.row] = -1

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def bonus_ceiling(self, purse: uint64_t, dearest: cython.int) -> int64_t:
        """Each open row can hold a subject word, and each apostrophe can be in a word."""
        total: int64_t = 0
        for row in range(ROWS):
            if purse & _row_unit(row):
                total += min(dearest, self.subject_tops[row])
        while purse & self.rack.fields[APOSTROPHE]:
            purse -= self.rack.units[APOSTROPHE]
            total += dearest
        return total

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def place(self, purse: uint64_t, rank: cython.int, spare: cython.int, gain: int64_t) -> int64_t:
        """Tries to beat the best filling. Returns a ceiling on what this purse can add."""
        rank = self.most_awkward(purse, rank)
        ceiling: int64_t = self.ceiling(purse, rank, spare)
        if gain + ceiling <= self.best_gain:
            return ceiling
        if purse & (_row_unit(ROWS) - 1) == 0:
            self.best_gain = -IMPOSSIBLE if self.goal == FIRST_FOUND else gain + ceiling
            for row in range(ROWS):
                self.best[row] = self.chosen[row]
            return ceiling
        visit: cython.pointer[Visit] = self.seen + _slot(purse, SEEN_BITS)
        if visit.purse == purse and gain + visit.ceiling <= self.best_gain:
            return visit.ceiling
        ceiling = self.branch(purse, rank, spare, gain, ceiling)
        visit.purse, visit.ceiling = purse, ceiling
        return ceiling

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def branch(
        self, purse: uint64_t, rank: cython.int, spare: cython.int, gain: int64_t, ceiling: int64_t
    ) -> int64_t:
        """Puts the most awkward tile left in each word that can take it, or leaves it unused."""
        most: int64_t = IMPOSSIBLE
        rest: int64_t
        for row in range(ROWS - 1, -1, -1):
            if not purse & _row_unit(row):
                continue
            group: cython.int = rank * ROWS + row
            for index in range(self.group_starts[group], self.group_starts[group + 1]):
                option: cython.pointer[Option] = self.options + index
                if not self.affords(purse, option.cost):
                    continue
                rest = ceiling - self.group_tops[group]
                if gain + option.gain + rest > self.best_gain:
                    self.chosen[row] = index
                    rest = self.place(purse - option.cost, rank, spare, gain + option.gain)
                    self.chosen[row] = -1
                    if gain + ceiling <= self.best_gain:
                        return ceiling
                most = max(most, option.gain + rest)
        if spare:
            kind: cython.int = self.by_awkwardness[rank]
            loss: int64_t = self.words.penalties[kind] * UNUSED_WEIGHT
            rest = self.place(purse - self.rack.units[kind], rank, spare - 1, gain - loss)
            most = max(most, rest - loss)
        return most


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _insert(
    kinds: cython.p_int, count: cython.int, kind: cython.int, keys: cython.p_int
) -> cython.void:
    while count and keys[kinds[count - 1]] > keys[kind]:
        kinds[count] = kinds[count - 1]
        count -= 1
    kinds[count] = kind
