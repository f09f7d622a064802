"""What travels between the client and the server, for puzzles."""

from dataclasses import dataclass
from typing import Literal

from tilehouse.bots.dabble import OneWay
from tilehouse.games.dabble.view import Hand
from tilehouse.games.tiles import TileSet
from tilehouse.review.scrabble.model import ReviewedMove
from tilehouse.site.study.wire import Equipment

PuzzleStatus = Literal["open", "solved", "shown"]


@dataclass(frozen=True, slots=True, kw_only=True)
class PuzzleClues:
    """One more is given with each hint."""

    score: int | None
    tiles: tuple[str, ...] | None
    start: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Puzzle:
    # Under /api.
    path: str
    cgp: str
    words: str
    equipment: Equipment
    status: PuzzleStatus
    tries: int
    hints: int
    clues: PuzzleClues
    # Whether the play to find is in everyday words.
    everyday: bool
    # What was played in the game, for a missed play.
    played: ReviewedMove | None
    # Once it is over: the play that was asked for, and the best moves.
    answer: ReviewedMove | None
    best: tuple[ReviewedMove, ...]
    streak: int
    missed_waiting: int


@dataclass(frozen=True, slots=True)
class PuzzleTry:
    puzzle: Puzzle
    move: ReviewedMove


@dataclass(frozen=True, slots=True)
class MissedPlays:
    puzzle: Puzzle | None
    solved: int


@dataclass(frozen=True, slots=True, kw_only=True)
class DailyRack:
    """The tiles come only once it is started, and `one_way` only once it is given up.

    `seconds` is the time taken so far. The streaks count days solved, in any language.
    """

    status: Literal["new", "playing", "solved", "given_up"]
    tile_set: TileSet
    hand: Hand | None = None
    seconds: float = 0
    hints: int = 0
    one_way: OneWay | None = None
    streak: int = 0
    longest_streak: int = 0
    days_solved: int = 0
