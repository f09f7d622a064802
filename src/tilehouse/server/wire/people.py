"""Accounts, the lobby, chat and ratings. Times are in seconds since 1970."""

from dataclasses import dataclass
from typing import Literal

from tilehouse.server.bounds import Text
from tilehouse.server.wire.site import Problem, User
from tilehouse.server.wire.tables import TableSummary
from tilehouse.tables.kinds import GameName
from tilehouse.tables.pools import Language, Pool
from tilehouse.tables.storage.chat import ChatLine
from tilehouse.tables.storage.seeks import Stage


@dataclass(frozen=True, slots=True)
class NewAccount:
    name: Text
    password: Text


@dataclass(frozen=True, slots=True)
class NewSession:
    """A guest who has games, or anything else, must say whether it is to join the account."""

    name: Text
    password: Text
    bring_games: bool | None = None


@dataclass(frozen=True, slots=True)
class NewPassword:
    old: Text
    new: Text


@dataclass(frozen=True, slots=True)
class Farewell:
    """A guest has no password to give."""

    password: Text = ""


@dataclass(frozen=True, slots=True)
class NewChatLine:
    text: Text


@dataclass(frozen=True, slots=True, kw_only=True)
class ChatMessage:
    """All the lines that this person may hear. A table's socket sends it when one is added."""

    type: Literal["chat"] = "chat"
    lines: tuple[ChatLine, ...]


@dataclass(frozen=True, slots=True)
class PoolView:
    name: str
    pool: Pool
    language: Language
    waiting: int


@dataclass(frozen=True, slots=True)
class LobbyTable:
    """`minutes` are as in a `Pool`, or null for an untimed game."""

    table: TableSummary
    language: str
    minutes: float | None
    words: str
    validation: Literal["automatic", "point", "turn", "challenge"]
    # What a wrong challenge gives under the point rule.
    challenge_points: int
    challenge_per_word: bool
    rated: bool


@dataclass(frozen=True, slots=True)
class Lobby:
    pools: tuple[PoolView, ...]
    open: tuple[LobbyTable, ...]
    running: tuple[LobbyTable, ...]


@dataclass(frozen=True, slots=True)
class SeekMessage:
    """Answers all that the pairing socket is sent. To accept an offer, send its `table` back."""

    stage: Stage
    table: str | None = None
    problem: Problem | None = None


@dataclass(frozen=True, slots=True)
class StandingView:
    """`rating` is null before the first rated game."""

    game: GameName
    played: int
    won: int
    top_score: int
    rated: int
    rating: int | None
    provisional: bool


@dataclass(frozen=True, slots=True)
class RatingChange:
    user_id: str
    before: int
    after: int


@dataclass(frozen=True, slots=True)
class RatingChanges:
    changes: tuple[RatingChange, ...]


@dataclass(frozen=True, slots=True)
class PastGame:
    """`table.you` is the seat of the person whose history this is."""

    table: TableSummary
    finished: float
    listed: bool
    change: RatingChange | None


@dataclass(frozen=True, slots=True)
class PastGames:
    """`before` asks for the next page, if there is one."""

    games: tuple[PastGame, ...]
    before: float | None


@dataclass(frozen=True, slots=True)
class BestPlay:
    """`table` is null where the game was private."""

    word: str
    points: int
    finished: float
    table: str | None


@dataclass(frozen=True, slots=True)
class Profile:
    """`ratings` are the one before the last few rated games, and then the one after each."""

    user: User
    joined: float
    standing: StandingView
    ratings: tuple[int, ...]
    best_plays: tuple[BestPlay, ...]
    history: PastGames


@dataclass(frozen=True, slots=True)
class Leader:
    user: User
    standing: StandingView


@dataclass(frozen=True, slots=True)
class Leaderboard:
    leaders: tuple[Leader, ...]
    settled_after: int
