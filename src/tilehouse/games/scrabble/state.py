"""The whole state of a game of Scrabble, secrets included."""

from dataclasses import dataclass
from typing import Literal

from tilehouse.games.clock import Clocks
from tilehouse.games.scrabble.board import Board, Play
from tilehouse.games.scrabble.events import Played, ScrabbleResult, Swapped
from tilehouse.games.scrabble.options import ScrabbleOptions
from tilehouse.games.scrabble.position import SCORELESS_TURNS_EACH, Position
from tilehouse.games.scrabble.variant import Variant
from tilehouse.games.tiles import TileSet

ACCEPT_SECONDS = 60.0
UNTIMED_ACCEPT_SECONDS = 24 * 3600.0


@dataclass(frozen=True, slots=True, kw_only=True)
class HistoryLine:
    """One line of the turn history. Everyone may see all of it.

    `withdrawn` and `bonus` belong to the seat that made the play, and `lost_turn` to its
    challenger. Their `words` are the invalid ones for `withdrawn`, and else those challenged.
    """

    kind: Literal[
        "play", "swap", "skip", "withdrawn", "bonus", "lost_turn", "resigned", "forfeited"
    ]
    seat: int
    points: int = 0
    total: int
    play: Play | None = None
    # The main word first.
    words: tuple[str, ...] = ()
    swapped: int = 0
    challenger: int | None = None
    # A play that was later challenged off.
    struck: bool = False


@dataclass(frozen=True, slots=True)
class Undo:
    """The play that can be challenged, and what it takes to lift it again."""

    played: Played
    rack: tuple[str, ...]
    scoreless_turns: int
    history_index: int


@dataclass(frozen=True, slots=True, kw_only=True)
class ScrabbleState:
    options: ScrabbleOptions
    tile_set: TileSet
    words_name: str
    board: Board
    # Sorted, so that it says nothing of the draws to come.
    bag: tuple[str, ...]
    racks: tuple[tuple[str, ...], ...]
    scores: tuple[int, ...]
    turn: int
    clocks: Clocks | None
    decision: int = 0
    scoreless_turns: int = 0
    history: tuple[HistoryLine, ...] = ()
    # The tiles in these are the swapper's secret, so the history only counts them.
    swaps: tuple[Swapped, ...] = ()
    undo: Undo | None = None
    # The play that emptied a rack, while it stands.
    went_out: Played | None = None
    # Those who resigned or forfeited, in that order.
    departed: tuple[int, ...] = ()
    result: ScrabbleResult | None = None

    @property
    def variant(self) -> Variant:
        return Variant(self.board.layout, self.tile_set)

    @property
    def seats(self) -> range:
        return range(len(self.racks))

    @property
    def playing(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.departed]

    @property
    def is_stalled(self) -> bool:
        return self.scoreless_turns >= SCORELESS_TURNS_EACH * len(self.playing)

    @property
    def accept_by(self) -> float | None:
        """When a play that went out is accepted, if nobody answers it."""
        if self.went_out is None or self.result is not None:
            return None
        return self.went_out.at + (ACCEPT_SECONDS if self.clocks else UNTIMED_ACCEPT_SECONDS)

    def seat_after(self, seat: int) -> int:
        return min(self.playing, key=lambda other: (other - seat - 1) % len(self.racks))

    def position(self) -> Position:
        """With every rack shown, from the seat on turn."""
        order = sorted(self.seats, key=lambda seat: (seat - self.turn) % len(self.racks))
        if len(self.playing) > 1:
            order = [seat for seat in order if seat not in self.departed]
        racks = tuple(self.racks[seat] for seat in order)
        scores = tuple(self.scores[seat] for seat in order)
        return Position(self.board, racks, scores, self.scoreless_turns, self.tile_set)
