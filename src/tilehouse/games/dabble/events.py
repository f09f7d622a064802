"""The facts of a game of Dabble. Applying them needs no chance, word list or scoring."""

from dataclasses import dataclass
from typing import Literal

from tilehouse.games.dabble.options import DabbleOptions
from tilehouse.games.dabble.records import Award, Category, Phase, Placed, Row, Word
from tilehouse.games.protocol import Draft
from tilehouse.games.tiles import TileSet


@dataclass(frozen=True, slots=True, kw_only=True)
class Started:
    type: Literal["started"] = "started"
    v: int = 1
    options: DabbleOptions
    seats: int
    tile_set: TileSet
    words_digest: str
    categories: tuple[Category, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class PhaseBegan:
    """Opens a new decision, which waits until `ends_at`, or without limit."""

    type: Literal["phase_began"] = "phase_began"
    v: int = 1
    phase: Phase
    at: float
    ends_at: float | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Dealt:
    """All tiles went back, and each seat that has not resigned drew a rack."""

    type: Literal["dealt"] = "dealt"
    v: int = 1
    racks: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class RoundBegan:
    type: Literal["round_began"] = "round_began"
    v: int = 1
    sitting_out: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Offered:
    """`categories` are places in `Started.categories`. `afresh` frees the used ones again.

    The first `featured` are the table's own and the suggestions; None stands for all of them.
    """

    type: Literal["offered"] = "offered"
    v: int = 1
    chooser: int
    categories: tuple[int, ...]
    afresh: bool = False
    featured: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Chosen:
    type: Literal["chosen"] = "chosen"
    v: int = 1
    category: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Drafted(Draft):
    type: Literal["drafted"] = "drafted"
    v: int = 1
    rows: tuple[Row, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Answered:
    """The seat is ready, is done or has accepted, whichever the phase asks; or no longer is."""

    type: Literal["answered"] = "answered"
    v: int = 1
    seat: int
    done: bool = True


@dataclass(frozen=True, slots=True, kw_only=True)
class TimerStarted:
    type: Literal["timer_started"] = "timer_started"
    v: int = 1
    seat: int
    ends_at: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Laid:
    """One seat's rows as they stood. `idle` says that it was away and did nothing all round."""

    seat: int
    rows: tuple[Row, ...]
    words: tuple[Word, ...]
    idle: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class RoundEnded:
    """`shown` says whether all see the words even if the round goes straight to a swap."""

    type: Literal["round_ended"] = "round_ended"
    v: int = 1
    hands: tuple[Laid, ...]
    shown: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Challenged:
    """`cost` is what the owner lost, which for a word made of blanks can be 0."""

    type: Literal["challenged"] = "challenged"
    v: int = 1
    seat: int
    owner: int
    row: int
    struck: bool
    cost: int
    ends_at: float | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Claimed:
    type: Literal["claimed"] = "claimed"
    v: int = 1
    seat: int
    row: int
    voters: tuple[int, ...]
    ends_at: float | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Voted:
    type: Literal["voted"] = "voted"
    v: int = 1
    seat: int
    owner: int
    row: int
    agree: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Scored:
    """The round's points, apart from what challenges cost."""

    type: Literal["scored"] = "scored"
    v: int = 1
    awards: tuple[Award, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Picked(Draft):
    type: Literal["picked"] = "picked"
    v: int = 1
    indexes: tuple[int, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Returned:
    type: Literal["returned"] = "returned"
    v: int = 1
    seat: int
    indexes: tuple[int, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Drew:
    """For each seat, the new tiles and the places in the rack that they take."""

    type: Literal["drew"] = "drew"
    v: int = 1
    tiles: tuple[tuple[Placed, ...], ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class PresenceChanged:
    type: Literal["presence_changed"] = "presence_changed"
    v: int = 1
    seat: int
    present: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Paused:
    type: Literal["paused"] = "paused"
    v: int = 1
    at: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Resumed:
    type: Literal["resumed"] = "resumed"
    v: int = 1
    at: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Resigned:
    """With `hand_stands`, a round that has ended is still scored with this seat's tiles in it."""

    type: Literal["resigned"] = "resigned"
    v: int = 1
    seat: int
    hand_stands: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Ended:
    type: Literal["ended"] = "ended"
    v: int = 1
    at: float
    reason: Literal["target", "resignation"]
    ranks: tuple[int, ...]


DabbleEvent = (
    Started
    | PhaseBegan
    | Dealt
    | RoundBegan
    | Offered
    | Chosen
    | Drafted
    | Answered
    | TimerStarted
    | RoundEnded
    | Challenged
    | Claimed
    | Voted
    | Scored
    | Picked
    | Returned
    | Drew
    | PresenceChanged
    | Paused
    | Resumed
    | Resigned
    | Ended
)
