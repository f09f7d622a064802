"""What travels between the client and the server, for reviews."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from tilehouse.games.scrabble.events import Departure
from tilehouse.review.scrabble.model import GameReview, PlayerSummary, TurnReview
from tilehouse.site import limits
from tilehouse.site.study.wire import Equipment, ListName


@dataclass(frozen=True, slots=True)
class ReviewedSeat:
    """`level` is None for a person."""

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
class RecordHeading:
    title: str
    names: tuple[str, ...]
    totals: tuple[int, ...]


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
