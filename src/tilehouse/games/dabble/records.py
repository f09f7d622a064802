"""The nouns that actions, events and views share. Events store them, so they may only grow."""

from dataclasses import dataclass
from typing import Literal

ROW_LENGTHS = (2, 3, 4, 5, 6)
RACK_SIZE = sum(ROW_LENGTHS)

Phase = Literal["ready", "choose", "countdown", "arrange", "challenge", "swap", "result", "over"]

# valid and invalid are the word list's verdicts. Under the challenge rule a full row is unchecked
# until a challenge makes it upheld or struck, and a struck word stays so for the rest of the deal.
# Its owner set a marked row aside as "not a word", and the family filter bans a banned one. An open
# row has a gap, or a blank without a letter.
RowStatus = Literal["open", "valid", "invalid", "unchecked", "upheld", "struck", "marked", "banned"]
COUNTING: frozenset[RowStatus] = frozenset({"valid", "unchecked", "upheld"})

Reason = Literal["unused", "best_word", "best_word_apostrophe", "apostrophe", "subject", "struck"]


@dataclass(frozen=True, slots=True)
class Placed:
    """The tile at `index` of the rack. For a blank, `tile` is its letter in lower case, or "?"."""

    index: int
    tile: str


@dataclass(frozen=True, slots=True)
class Row:
    """As many slots as the row is long. `marked` says "not a word"."""

    slots: tuple[Placed | None, ...]
    marked: bool = False

    @property
    def tiles(self) -> tuple[str, ...]:
        return tuple(slot.tile for slot in self.slots if slot)


@dataclass(frozen=True, slots=True)
class Category:
    """A shipped category has a `key`. Any other has just its `words`; a table's own has none."""

    key: str | None
    name: str
    words: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Word:
    """A full row at the end of a round. `row` counts from 0, and `fits` is about the category."""

    row: int
    tiles: tuple[str, ...]
    text: str
    value: int
    status: RowStatus
    fits: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Award:
    """Why a seat gained or lost points: for a `word`, or for the unused `tiles` of `source`.

    `value` is the word's face value, which an apostrophe doubles into `points`.
    """

    seat: int
    reason: Reason
    points: int
    word: str | None = None
    value: int | None = None
    source: int | None = None
    tiles: tuple[str, ...] = ()


EMPTY_ROWS = tuple(Row((None,) * length) for length in ROW_LENGTHS)
