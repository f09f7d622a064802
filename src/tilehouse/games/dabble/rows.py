"""Checking, judging and laying out one player's five rows."""

from collections.abc import Collection, Iterable, Sequence

from tilehouse.errors import Refusal
from tilehouse.games.dabble.options import DabbleOptions
from tilehouse.games.dabble.records import (
    EMPTY_ROWS,
    ROW_LENGTHS,
    Category,
    Placed,
    Row,
    RowStatus,
    Word,
)
from tilehouse.games.tiles import APOSTROPHE, BLANK, TileSet, as_held, join_tiles
from tilehouse.words.categories import categories
from tilehouse.words.wordlist import WordList

Tiles = tuple[str, ...]

UNUSED_APOSTROPHE = 5


def spelled(tiles: Iterable[str]) -> str:
    return "".join(tiles).upper()


def word_value(tiles: Iterable[str], tile_set: TileSet) -> int:
    values = tile_set.values
    return sum([values.get(tile, 0) for tile in tiles if tile != BLANK and tile != APOSTROPHE])


def unused_value(tiles: Sequence[str], tile_set: TileSet) -> int:
    return word_value(tiles, tile_set) + UNUSED_APOSTROPHE * tiles.count(APOSTROPHE)


def _full_tiles(row: Row) -> Tiles | None:
    """The row's tiles, unless it has a gap or a blank without a letter."""
    return row.tiles if all(row.slots) and BLANK not in row.tiles else None


def check_rows(rows: Sequence[Row], rack: Sequence[str], tile_set: TileSet) -> None:
    """Raises `Refusal` unless these are five rows of tiles from the rack."""
    if tuple(len(row.slots) for row in rows) != ROW_LENGTHS:
        raise Refusal("dabble_row_lengths", "There are five rows, of 2, 3, 4, 5 and 6 tiles.")
    free = dict(enumerate(rack))
    for slot in (slot for row in rows for slot in row.slots if slot):
        held = free.pop(slot.index, None)
        if held != as_held(slot.tile):
            raise _not_held(slot.tile)
        if slot.tile != held and slot.tile not in map(str.lower, tile_set.letters):
            raise Refusal("dabble_blank_letter", "A blank can only stand for a letter of the set.")


def _not_held(tile: str) -> Refusal:
    tile = as_held(tile)[:4]
    return Refusal("dabble_tile_not_held", f"You have no {tile} tile left for that.", tile=tile)


def lay(rack: Sequence[str], words: Iterable[Sequence[str]]) -> tuple[Row, ...]:
    """Puts each word, given as tiles, in the row of its length."""
    free: list[str | None] = list(rack)
    rows = dict(zip(ROW_LENGTHS, EMPTY_ROWS, strict=True))
    for tiles in words:
        if len(tiles) not in rows or any(rows[len(tiles)].slots):
            raise Refusal(
                "dabble_row_lengths",
                f"There is no free row for {join_tiles(tiles)}: the rows take 2, 3, 4, 5 and 6 "
                "tiles.",
            )
        slots = []
        for tile in tiles:
            if as_held(tile) not in free:
                raise _not_held(tile)
            index = free.index(as_held(tile))
            free[index] = None
            slots.append(Placed(index, tile))
        rows[len(tiles)] = Row(tuple(slots))
    return tuple(rows.values())


def leftover(rack: Iterable[str], words: Iterable[Sequence[str]]) -> list[str]:
    """The tiles of the rack that are in none of the words."""
    left = list(rack)
    for word in words:
        for tile in word:
            left.remove(as_held(tile))
    return left


def loose_indexes(
    rack: Sequence[str], rows: Sequence[Row], tiles: Iterable[str]
) -> tuple[int, ...]:
    """Where these tiles are in the rack. Of two alike, one outside the full rows is taken."""
    in_words = {slot.index for row in rows if _full_tiles(row) for slot in row.slots if slot}
    free = sorted(range(len(rack)), key=in_words.__contains__)
    found = []
    for tile in tiles:
        index = next((index for index in free if rack[index] == tile), None)
        if index is None:
            raise _not_held(tile)
        free.remove(index)
        found.append(index)
    return tuple(sorted(found))


def members(category: Category | None, language: str) -> Collection[str]:
    if category is None:
        return ()
    shipped = (found.words for found in categories(language) if found.key == category.key)
    return next(shipped, category.words)


def judge(
    rows: Sequence[Row],
    options: DabbleOptions,
    tile_set: TileSet,
    words: WordList,
    category: Category | None = None,
    struck: Collection[str] = (),
) -> tuple[Word, ...]:
    """The full rows, and how each stands. A word that was `struck` before stays set aside."""
    subject = members(category, options.language)
    judged = []
    for number, row in enumerate(rows):
        if tiles := _full_tiles(row):
            text = spelled(tiles)
            status = "struck" if text in struck else _status(text, row, options, words)
            fits = status in ("valid", "unchecked") and text in subject and text in words
            judged.append(Word(number, tiles, text, word_value(tiles, tile_set), status, fits))
    return tuple(judged)


def _status(text: str, row: Row, options: DabbleOptions, words: WordList) -> RowStatus:
    if options.family_filter and words.is_slur(text):
        return "banned"
    if row.marked:
        return "marked"
    if options.validation == "challenge":
        return "unchecked"
    return "valid" if text in words else "invalid"
