"""The event lines of a record, and the moves that they make up."""

from dataclasses import dataclass, field
from typing import Literal

from tilehouse.games.scrabble.board import Play
from tilehouse.games.tiles import as_held

EntryKind = Literal["play", "skip", "swap", "withdrawal", "bonus", "time", "rack_gain", "rack_loss"]


# Not frozen, which would take a quarter of the time that reading an event takes.
@dataclass(slots=True, kw_only=True)
class Entry:
    """One event. Its rack is as written: it may be partial, impossible, or empty."""

    kind: EntryKind
    player: int
    rack: tuple[str, ...] = ()
    points: int = 0
    total: int
    play: Play | None = None
    # The tiles swapped, if they are named, or those of a rack gain or loss.
    tiles: tuple[str, ...] = ()
    swapped: int = 0
    # One for each `#note`, which may have several lines.
    notes: tuple[str, ...] = ()
    line: int = field(default=0, compare=False)

    @property
    def used(self) -> tuple[str, ...]:
        """The tiles that it takes from the rack, as far as it names them."""
        return tuple(map(as_held, self.play.new_tiles)) if self.play else self.tiles

    @property
    def note(self) -> str:
        return "\n".join(self.notes)


@dataclass(slots=True)
class RecordedMove:
    """A play, a swap or a skip, with the lines that follow from it."""

    entry: Entry
    after: list[Entry]
    # The tiles that it left on the board.
    laid: tuple[str, ...]
    withdrawn: bool = False
