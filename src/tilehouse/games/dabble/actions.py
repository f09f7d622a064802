"""What a seat can ask for."""

from dataclasses import dataclass
from typing import Literal

from tilehouse.games.dabble.records import Row

MAX_DRAFT_NUMBER = 2**31 - 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Ready:
    """Before the first round, and on a result."""

    type: Literal["ready"] = "ready"


@dataclass(frozen=True, slots=True, kw_only=True)
class Choose:
    """Picks one of the categories on offer, counting from 0."""

    type: Literal["choose"] = "choose"
    choice: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Arrange:
    """Replaces all five rows. One whose `number` is not above the seat's last is ignored."""

    type: Literal["arrange"] = "arrange"
    rows: tuple[Row, ...]
    number: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Done:
    """Rows can still change afterwards, and `done=False` takes it back."""

    type: Literal["done"] = "done"
    done: bool = True


@dataclass(frozen=True, slots=True, kw_only=True)
class StartTimer:
    """Gives the last player of an untimed round one minute."""

    type: Literal["start_timer"] = "start_timer"


@dataclass(frozen=True, slots=True, kw_only=True)
class Challenge:
    """Challenges one of `owner`'s rows, or with no `row` all of them."""

    type: Literal["challenge"] = "challenge"
    owner: int
    row: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Claim:
    """Says that one's own word fits the category, though its list lacks it."""

    type: Literal["claim"] = "claim"
    row: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Vote:
    type: Literal["vote"] = "vote"
    owner: int
    row: int
    agree: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Accept:
    """Has nothing more to challenge or claim."""

    type: Literal["accept"] = "accept"


@dataclass(frozen=True, slots=True, kw_only=True)
class Pick:
    """The tiles that go back if the swap ends before a `Return`. Numbered as `Arrange` is."""

    type: Literal["pick"] = "pick"
    indexes: tuple[int, ...]
    number: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Return:
    """Returns the tiles at these places of the rack; none keeps all."""

    type: Literal["return"] = "return"
    indexes: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class GiveUp:
    """In practice, ends the deal in place of a swap."""

    type: Literal["give_up"] = "give_up"


@dataclass(frozen=True, slots=True, kw_only=True)
class Resign:
    type: Literal["resign"] = "resign"


@dataclass(frozen=True, slots=True, kw_only=True)
class Presence:
    """From the table, never from a client: the seat's person has come or gone."""

    type: Literal["presence"] = "presence"
    present: bool


PlayerAction = (
    Ready
    | Choose
    | Arrange
    | Done
    | StartTimer
    | Challenge
    | Claim
    | Vote
    | Accept
    | Pick
    | Return
    | GiveUp
    | Resign
)
DabbleAction = PlayerAction | Presence
