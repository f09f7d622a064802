"""Reviews, the analysis board, the word page and puzzles."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from tilehouse.engine.review.model import GameReview, PlayerSummary, ReviewedMove, TurnReview
from tilehouse.engine.review.position import Findings, MoveList
from tilehouse.games.scrabble.actions import PlaceTiles, SkipTurn, SwapTiles
from tilehouse.games.scrabble.events import Departure
from tilehouse.games.scrabble.layout import Layout
from tilehouse.games.tiles import TileSet
from tilehouse.server import limits
from tilehouse.server.bounds import SMALL
from tilehouse.server.wire.site import WordInfo
from tilehouse.tables.storage.puzzles import PuzzleStatus
from tilehouse.tables.storage.reviews import RecordHeading

ListName = Annotated[str, Field(max_length=60)]
Cgp = Annotated[str, Field(max_length=2000)]


@dataclass(frozen=True, slots=True)
class Equipment:
    layout: Layout
    tile_set: TileSet


@dataclass(frozen=True, slots=True)
class ReviewedSeat:
    """`level` is a bot's."""

    seat: int
    level: str | None = None
    left: Departure | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class OpenedReview:
    review: GameReview
    equipment: Equipment
    # In the review's order of players, which `you` counts in too.
    seats: tuple[ReviewedSeat, ...]
    you: int | None
    is_own_upload: bool
    # The turns that are in your queue of missed plays.
    missed: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class DeeperTurns:
    """The turns that have changed since the last message, and the sums with them."""

    turns: tuple[TurnReview, ...]
    players: tuple[PlayerSummary, ...]
    missed: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class NewUpload:
    """`data` is the file in base64. Without `words`, the record's own list or else the default."""

    data: Annotated[str, Field(max_length=limits.BODY_BYTES)]
    words: ListName | None = None


@dataclass(frozen=True, slots=True)
class Upload:
    id: str
    created: float
    heading: RecordHeading


@dataclass(frozen=True, slots=True)
class UploadList:
    uploads: tuple[Upload, ...]


@dataclass(frozen=True, slots=True)
class UploadLink:
    id: str


@dataclass(frozen=True, slots=True)
class NewOwnPlayer:
    player: int | None


@dataclass(frozen=True, slots=True)
class NewTry:
    action: Annotated[PlaceTiles | SwapTiles | SkipTurn, Field(discriminator="type"), SMALL]


@dataclass(frozen=True, slots=True)
class NewPosition:
    cgp: Cgp
    words: ListName | None = None
    by_score: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class ListedPosition:
    """`cgp` is the position as we write it, and `words` the list that was used."""

    cgp: str
    words: str
    equipment: Equipment
    listing: MoveList
    # Words that the asker can still challenge, valid or not. No list holds them.
    withheld: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class NewSearch:
    how: Literal["simulate", "solve"]
    cgp: Cgp
    words: ListName | None = None


@dataclass(frozen=True, slots=True)
class SearchNews:
    """Null findings: the search waits for its turn."""

    findings: Findings | None


@dataclass(frozen=True, slots=True)
class EngineLoad:
    """The games whose computer is searching, and visitors' analyses, running or waiting."""

    games: int
    analyses: int


@dataclass(frozen=True, slots=True)
class FoundWords:
    """The first few of `total`."""

    words: tuple[str, ...]
    total: int
    # As in `ListedPosition`.
    withheld: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class WordSearch:
    """A query with a wildcard has no `info` or hooks, and one without has no `matches`."""

    query: str
    info: WordInfo | None
    everyday: bool
    front_hooks: tuple[str, ...]
    back_hooks: tuple[str, ...]
    anagrams: FoundWords
    shorter: FoundWords
    matches: FoundWords
    # As in `ListedPosition`.
    withheld: tuple[str, ...]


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
