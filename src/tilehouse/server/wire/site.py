"""Who is asking, what this site offers, and why a request was refused."""

from dataclasses import dataclass
from typing import Literal

from tilehouse.errors import Fact
from tilehouse.server.bounds import Text
from tilehouse.tables.kinds import GameName


@dataclass(frozen=True, slots=True)
class Problem:
    """The body of every error. The client words it from `refusal.CODE` and the facts."""

    code: str
    message: str
    facts: dict[str, Fact]


@dataclass(frozen=True, slots=True)
class User:
    id: str
    name: str
    has_account: bool


@dataclass(frozen=True, slots=True)
class Me:
    """`user` is null until a name has been picked."""

    user: User | None


@dataclass(frozen=True, slots=True)
class NewName:
    name: Text


@dataclass(frozen=True, slots=True)
class WordListInfo:
    name: str
    language: str
    default_for: tuple[GameName, ...]


@dataclass(frozen=True, slots=True)
class Levels:
    """Weakest first."""

    scrabble: tuple[str, ...]
    dabble: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class SiteInfo:
    version: str
    word_lists: tuple[WordListInfo, ...]
    levels: Levels
    # "local": only this computer can reach the site, so a shared link will not work yet.
    reach: Literal["local", "network"]
    # Where links point for others. Null means the address that the page itself came from.
    share_origin: str | None
    # What the host should add to the command while `reach` is "local".
    flag_for_others: str


@dataclass(frozen=True, slots=True)
class WordInfo:
    """`root` is the word that is defined, where `word` is an inflection of it."""

    word: str
    valid: bool
    definition: str | None
    root: str | None
    model_written: bool


@dataclass(frozen=True, slots=True)
class WordCheck:
    invalid: tuple[str, ...]
