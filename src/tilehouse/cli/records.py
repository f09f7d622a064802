"""A game record that is named on the command line."""

import sys
from pathlib import Path

from tilehouse.formats.gcg import Record, load_gcg, read_gcg
from tilehouse.formats.gcg.lines import LARGEST_FILE
from tilehouse.games.tiles import TileSet


def load_record(path: Path, tile_set: TileSet, encoding: str | None) -> Record:
    """Reads the GCG file, or for "-" standard input."""
    if path == Path("-"):
        return read_gcg(sys.stdin.buffer.read(LARGEST_FILE + 1), tile_set, encoding)
    return load_gcg(path, tile_set, encoding)
