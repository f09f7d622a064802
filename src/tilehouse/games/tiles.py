"""Tiles and tile sets.

A tile is a string: "A", "Ñ", "RR", "'" or "?" for a blank. A played blank is the letter that it
stands for, in lower case. In text, a tile of several letters is written in brackets: "PE[RR]O".
"""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from tilehouse.errors import InputError
from tilehouse.folders import read_bounded
from tilehouse.words.text import decode_text, normalized

BLANK = "?"
APOSTROPHE = "'"
VOWELS = frozenset("AEIOU")

_SHIPPED = Path(__file__).with_name("data") / "tiles"
_WRITTEN_TILE = re.compile(r"\[([^\[\]\s]+)\]|(\S)")
LARGEST_FILE = 1 << 16
# TOML takes quadratic time over a key of many parts, a.b.c, and a tile set needs two at most.
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DEEP_KEY = re.compile(rf"(?m)(?:^[ \t\[]*+|[{{,])(?:{_KEY_PART}\.){{2}}{_KEY_PART}[.=\]]")


@dataclass(frozen=True, slots=True)
class TileKind:
    tile: str
    count: int
    value: int


@dataclass(frozen=True)
class TileSet:
    name: str
    language: str
    kinds: tuple[TileKind, ...]

    @cached_property
    def letters(self) -> tuple[str, ...]:
        """What a blank may stand for, in the order that word graphs number from 1."""
        return tuple(kind.tile for kind in self.kinds if kind.tile not in (BLANK, APOSTROPHE))

    @cached_property
    def values(self) -> dict[str, int]:
        return {kind.tile: kind.value for kind in self.kinds}

    def value(self, tile: str) -> int:
        return 0 if tile.islower() else self.values[tile]

    def total(self, tiles: Iterable[str]) -> int:
        return sum(map(self.value, tiles))

    def all_tiles(self) -> tuple[str, ...]:
        return tuple(kind.tile for kind in self.kinds for _ in range(kind.count))


def as_held(tile: str) -> str:
    """The tile as it lies on a rack: a played blank is a blank again."""
    return BLANK if tile.islower() else tile


def split_tiles(text: str) -> tuple[str, ...]:
    """Reads "PE[RR]O?" as tiles, keeping letter case and dropping white space."""
    found = _WRITTEN_TILE.findall(normalized(text))
    return tuple(bracketed or single for bracketed, single in found)


def join_tiles(tiles: Iterable[str]) -> str:
    return "".join(f"[{tile}]" if len(tile) > 1 else tile for tile in tiles)


@cache
def shipped_tile_set(game: str, language: str) -> TileSet:
    paths = {path.stem: path for path in _SHIPPED.glob("*.toml")}
    if f"{game}-{language}" not in paths:
        raise InputError(f"There is no {game} tile set for the language {language!r}.")
    return read_tile_set(paths[f"{game}-{language}"], "utf-8")


def read_tile_set(path: Path, encoding: str | None = None) -> TileSet:
    """Reads a TOML file with `language` and a `[tiles]` table of `"A" = [count, value]`."""
    saved = read_bounded(path, LARGEST_FILE, "the tile set")
    try:
        text = normalized(decode_text(saved, encoding))
        if _DEEP_KEY.search(re.sub(r"(?m)^[ \t]*+#.*", "", text)):
            raise InputError("a key has more than two parts.")
        data = tomllib.loads(text)
    except RecursionError:
        raise InputError(f"Cannot read the tile set {path}: its brackets nest too deep.") from None
    except ValueError as error:
        raise InputError(f"Cannot read the tile set {path}: {error}") from error
    language, tiles = data.get("language"), data.get("tiles")
    if not isinstance(language, str) or not isinstance(tiles, dict) or not tiles:
        raise InputError(f"The tile set {path} needs a language and a [tiles] table.")
    kinds = tuple(_read_kind(path, tile, entry) for tile, entry in tiles.items())
    return TileSet(path.stem, language.lower(), kinds)


def _read_kind(path: Path, tile: str, entry: object) -> TileKind:
    if tile not in (BLANK, APOSTROPHE) and not (tile.isalpha() and tile.isupper()):
        raise InputError(f"In {path}, {tile!r} is not a tile: use capitals, ? or '.")
    match entry:
        case [bool(), _] | [_, bool()]:
            pass
        case [int(count), int(value)] if 0 <= count <= 99 and 0 <= value <= 99:
            return TileKind(tile, count, value)
    raise InputError(f"In {path}, {tile} needs [count, value], two whole numbers from 0 to 99.")
