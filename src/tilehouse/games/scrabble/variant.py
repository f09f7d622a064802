"""Variants of Scrabble: a board, a tile set, a rack size and a bonus, read from a TOML file.

A variant is named after its file, NAME.toml. The file lies in the package, in `variants` beside
this module, or in the `variants` folder of the user's data folder. It is read once.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from tilehouse.errors import InputError, Refusal, errors_prefixed
from tilehouse.folders import data_folder
from tilehouse.games.scrabble.layout import Layout
from tilehouse.games.tiles import TileSet, shipped_tile_set
from tilehouse.words.text import excerpt, read_toml

STANDARD = "standard"
WIDEST_BOARD = 21

_SHIPPED = sorted(Path(__file__).with_name("variants").glob("*.toml"))
_DEFAULTS = {"rows": [], "rack_size": 7, "bonus": 50, "tiles": "scrabble", "other_names": []}
_KINDS = {int: "a whole number", str: "a text in quotes", list: "a list of texts in quotes"}


@dataclass(frozen=True, slots=True)
class Variant:
    """All that a game is played with. `layout` holds the board, the rack size and the bonus."""

    layout: Layout
    tile_set: TileSet


@dataclass(frozen=True, slots=True)
class _VariantFile:
    layout: Layout
    # Which of a language's tile sets it uses.
    tiles: str
    # What other programs call it in GCG and CGP.
    other_names: tuple[str, ...]


def load_variant(name: str, language: str) -> Variant:
    """The variant of that name, with its tiles in that language."""
    file = _find(name)
    return Variant(file.layout, shipped_tile_set(file.tiles, language))


def load_layout(name: str = STANDARD) -> Layout:
    """The board, rack size and bonus of a variant, which need no language."""
    return _find(name).layout


def variant_names() -> list[str]:
    """The standard variant, and then the others by name."""
    return list(dict.fromkeys([STANDARD, *sorted(path.stem for path in _paths())]))


def _paths() -> Iterator[Path]:
    """The shipped files come first, so a user's cannot replace one."""
    yield from _SHIPPED
    yield from sorted((data_folder() / "variants").glob("*.toml"))


def _find(name: str) -> _VariantFile:
    """By its own name or another, in any letter case."""
    for path in _paths():
        if name.lower() == path.stem.lower():
            return _read(path)
        # A broken file is in the way only of those who ask for it.
        with suppress(InputError):
            if name.lower() in _read(path).other_names:
                return _read(path)
    written = excerpt(name)
    message = f"Only the {' or '.join(variant_names())} board is supported, not {written!r}."
    raise Refusal("unsupported_board", message, written=written)


@cache
def _read(path: Path) -> _VariantFile:
    data: dict[str, Any] = _DEFAULTS | read_toml(path, "the variant")
    with errors_prefixed(f"Cannot read the variant {path}."):
        _check_keys(data)
        # GCG and CGP write the name as one field.
        if not re.fullmatch(r"[\w-]+", path.stem):
            raise InputError("Its name may have only letters, digits, - and _.")
        if len(data["rows"]) > WIDEST_BOARD:
            raise InputError(f"A board has at most {WIDEST_BOARD} rows.")
        layout = Layout(path.stem, tuple(data["rows"]), data["rack_size"], data["bonus"])
    return _VariantFile(layout, data["tiles"], tuple(map(str.lower, data["other_names"])))


def _check_keys(data: dict[str, object]) -> None:
    for key, value in data.items():
        if key not in _DEFAULTS:
            raise InputError(f"{key!r} is not one of its keys: {', '.join(_DEFAULTS)}.")
        kind, items = type(_DEFAULTS[key]), value if isinstance(value, list) else []
        if type(value) is not kind or not all(isinstance(item, str) for item in items):
            raise InputError(f"{key} must be {_KINDS[kind]}.")
