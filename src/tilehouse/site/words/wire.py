"""What travels between the client and the server, for words."""

from dataclasses import dataclass

from tilehouse.games.protocol import GameName


@dataclass(frozen=True, slots=True)
class WordListInfo:
    name: str
    language: str
    default_for: tuple[GameName, ...]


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
