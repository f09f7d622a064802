"""What happened in a game of Scrabble. These are stored, so no field may change its meaning."""

from dataclasses import dataclass
from typing import Literal

from tilehouse.games.scrabble.board import Play
from tilehouse.games.scrabble.layout import Layout
from tilehouse.games.scrabble.options import ScrabbleOptions
from tilehouse.games.tiles import TileSet

Departure = Literal["resigned", "forfeited"]
Ending = Literal["went_out", "scoreless", "resigned", "forfeited"]


@dataclass(frozen=True, slots=True)
class FinalScore:
    """One seat's arithmetic: `before + rack_points - penalty = total`."""

    before: int
    rack: tuple[str, ...]
    rack_points: int
    penalty: int
    total: int
    rank: int


@dataclass(frozen=True, slots=True)
class ScrabbleResult:
    """`seat` is whoever went out, resigned or forfeited."""

    ending: Ending
    seat: int | None
    scores: tuple[FinalScore, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Started:
    options: ScrabbleOptions
    tile_set: TileSet
    layout: Layout
    words_name: str
    words_digest: str
    racks: tuple[tuple[str, ...], ...]
    first: int
    type: Literal["started"] = "started"
    v: int = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class _BySeat:
    """What a seat did, and at what game time."""

    seat: int
    at: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Played(_BySeat):
    play: Play
    words: tuple[str, ...]
    score: int
    drawn: tuple[str, ...]
    type: Literal["played"] = "played"
    v: int = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Swapped(_BySeat):
    returned: tuple[str, ...]
    drawn: tuple[str, ...]
    type: Literal["swapped"] = "swapped"
    v: int = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Skipped(_BySeat):
    type: Literal["skipped"] = "skipped"
    v: int = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Challenged(_BySeat):
    """`seat` challenged the last play. It comes off if any word is `invalid`."""

    words: tuple[str, ...]
    invalid: tuple[str, ...]
    bonus: int
    loses_turn: bool
    type: Literal["challenged"] = "challenged"
    v: int = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Left(_BySeat):
    how: Departure
    type: Literal["left"] = "left"
    v: int = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Ended:
    at: float
    result: ScrabbleResult
    type: Literal["ended"] = "ended"
    v: int = 1


ScrabbleEvent = Started | Played | Swapped | Skipped | Challenged | Left | Ended
