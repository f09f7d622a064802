"""Variants of Scrabble: a board, a tile set, a rack size and a bonus, read from a TOML file.

A variant is named after its file, NAME.toml. The file lies in the package, in `variants` beside
this module, or in the `variants` folder of the user's data folder.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from tilehouse.errors import InputError, Refusal
from tilehouse.folders import data_folder
from tilehouse.games.scrabble.layout import Layout
from tilehouse.games.tiles import TileSet, shipped_tile_set
from tilehouse.words.text import read_toml

STANDARD = "standard"
WIDEST_BOARD = 21

_SHIPPED = Path(__file__).with_name("variants")
_LONGEST_NAME = 40
_DEFAULTS = {"rows": [], "rack_size": 7, "bonus": 50, "tiles": "scrabble", "other_names": []}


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
    files = [*_SHIPPED.glob("*.toml"), *(data_folder() / "variants").glob("*.toml")]
    return list(dict.fromkeys([STANDARD, *sorted(path.stem for path in files)]))


def _find(name: str) -> _VariantFile:
    """Letter case does not matter. A user's file cannot replace one that is shipped."""
    wanted = name.lower()
    if wanted in _shipped():
        return _shipped()[wanted]
    # A broken file is in the way only of those who ask for it, or for no file's name.
    paths = {path.stem.lower(): path for path in (data_folder() / "variants").glob("*.toml")}
    if wanted in paths:
        return _read(paths[wanted])
    for file in map(_read, paths.values()):
        if wanted in file.other_names:
            return file
    written = name if len(name) <= _LONGEST_NAME else name[:_LONGEST_NAME] + "…"
    known = dict.fromkeys([*(file.layout.name for file in _shipped().values()), *paths])
    message = f"Only the {' or '.join(known)} board is supported, not {written!r}."
    raise Refusal("unsupported_board", message, written=written)


@cache
def _shipped() -> dict[str, _VariantFile]:
    files = [_read(path, "utf-8") for path in sorted(_SHIPPED.glob("*.toml"))]
    return {name: file for file in files for name in (file.layout.name, *file.other_names)}


def _read(path: Path, encoding: str | None = None) -> _VariantFile:
    data: dict[str, Any] = _DEFAULTS | read_toml(path, "the variant", encoding)
    try:
        _check_keys(data)
        # GCG and CGP write the name as one field.
        if not path.stem.replace("-", "").replace("_", "").isalnum():
            raise InputError("Its name may have only letters, digits, - and _.")
        if not 2 <= len(data["rows"]) <= WIDEST_BOARD:
            raise InputError(f"It needs from 2 to {WIDEST_BOARD} rows.")
        layout = Layout(path.stem, tuple(data["rows"]), data["rack_size"], data["bonus"])
    except InputError as error:
        raise InputError(f"Cannot read the variant {path}. {error}") from error
    return _VariantFile(layout, data["tiles"], tuple(map(str.lower, data["other_names"])))


def _check_keys(data: dict[str, object]) -> None:
    for key, value in data.items():
        if key not in _DEFAULTS:
            raise InputError(f"{key!r} is not one of its keys: {', '.join(_DEFAULTS)}.")
        kind, items = type(_DEFAULTS[key]), value if isinstance(value, list) else []
        if type(value) is not kind or not all(isinstance(item, str) for item in items):
            wanted = {int: "a whole number", str: "a text in quotes", list: "a list of texts"}
            raise InputError(f"{key} must be {wanted[kind]}.")
