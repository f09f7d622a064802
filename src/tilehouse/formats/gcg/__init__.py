"""GCG: the record of a game of Scrabble."""

from tilehouse.formats.gcg.from_events import record_of
from tilehouse.formats.gcg.portable import portable
from tilehouse.formats.gcg.read import load_gcg, read_gcg
from tilehouse.formats.gcg.record import Record
from tilehouse.formats.gcg.turns import transcribe
from tilehouse.formats.gcg.write import write_gcg

__all__ = ["Record", "load_gcg", "portable", "read_gcg", "record_of", "transcribe", "write_gcg"]
