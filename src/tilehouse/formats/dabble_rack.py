"""A Dabble rack in writing: read from text, and drawn as text or SVG."""

from collections.abc import Sequence

from tilehouse.errors import InputError
from tilehouse.formats.drawing import SIDE, picture, square_svg, tile_svg
from tilehouse.formats.notation import bounded, quoted
from tilehouse.games.dabble.records import RACK_SIZE, ROW_LENGTHS
from tilehouse.games.dabble.rows import Tiles, leftover, word_value
from tilehouse.games.tiles import TileSet, join_tiles, split_tiles
from tilehouse.words.language import DEFAULT_LANGUAGE, language_for

# In characters, with room for brackets, accents and spaces.
_LONGEST_RACK = 200
_PADDING = 8
_TRAY_WIDTH = 10


def read_tiles(text: str, language: str = DEFAULT_LANGUAGE) -> Tiles:
    """Tiles as people type them, in any case and with or without accents."""
    fold = language_for(language).fold
    return tuple(fold(tile) or tile for tile in split_tiles(bounded(text, _LONGEST_RACK)))


def check_rack(tiles: Tiles, tile_set: TileSet) -> None:
    for tile in tiles:
        if tile not in tile_set.values:
            raise InputError(
                f"{quoted(tile)} is not a tile of {tile_set.name}. Write ? for a blank, ' for an "
                "apostrophe and [RR] for a two-letter tile."
            )
    if len(tiles) != RACK_SIZE:
        raise InputError(f"A Dabble rack has {RACK_SIZE} tiles, and this one has {len(tiles)}.")


def rack_text(tiles: Tiles, words: Sequence[Tiles], tile_set: TileSet) -> str:
    """The five rows with their values, then the unused tiles."""
    cell = max(len(tile) for tile in (*tiles, *(tile for word in words for tile in word)))
    lines = []
    for length, word in _rows(words):
        row = " ".join(tile.ljust(cell) for tile in word or "·" * length)
        value = f"{word_value(word, tile_set):>4}" if word else ""
        lines.append((row.ljust((cell + 1) * ROW_LENGTHS[-1]) + value).rstrip())
    if unused := leftover(tiles, words):
        lines.append(f"Unused: {join_tiles(unused)}")
    return "\n".join(lines)


def rack_svg(tiles: Tiles, words: Sequence[Tiles], tile_set: TileSet) -> str:
    """Five stepped rows over a tray of the unused tiles."""
    width = SIDE * _TRAY_WIDTH + 2 * _PADDING
    parts = []
    for number, (length, word) in enumerate(_rows(words)):
        left, y = (width - SIDE * length) // 2, _PADDING + SIDE * number
        for place in range(length):
            x = left + SIDE * place
            parts.append(tile_svg(x, y, word[place], tile_set) if word else square_svg(x, y, "."))
    height = 2 * _PADDING + SIDE * len(ROW_LENGTHS)
    unused = leftover(tiles, words)
    for start in range(0, len(unused), _TRAY_WIDTH):
        line = unused[start : start + _TRAY_WIDTH]
        left = (width - SIDE * len(line)) // 2
        parts += (tile_svg(left + SIDE * n, height, tile, tile_set) for n, tile in enumerate(line))
        height += SIDE
    return picture("Dabble rack", width, height + (_PADDING if unused else 0), parts)


def _rows(words: Sequence[Tiles]) -> list[tuple[int, Tiles]]:
    by_length = {len(word): word for word in words}
    return [(length, by_length.get(length, ())) for length in ROW_LENGTHS]
