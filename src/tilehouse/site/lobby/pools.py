"""The games that quick pairing offers. Few, so that people meet."""

from dataclasses import dataclass
from typing import Literal

from tilehouse.games.clock import TimeControl
from tilehouse.games.dabble.options import DabbleOptions
from tilehouse.games.protocol import GameName
from tilehouse.games.scrabble.options import ScrabbleOptions

Language = Literal["en", "es"]


@dataclass(frozen=True, slots=True)
class Pool:
    """`minutes` are each player's in Scrabble, and each round's in Dabble."""

    game: GameName
    minutes: int
    overtime_minutes: int = 0

    def name(self, language: Language) -> str:
        return f"{self.game}-{self.minutes}-{language}"

    def options(self, language: Language) -> ScrabbleOptions | DabbleOptions:
        if self.game == "dabble":
            return DabbleOptions(language=language, seconds=60 * self.minutes)
        clock = TimeControl(self.minutes, self.overtime_minutes)
        return ScrabbleOptions(language=language, clock=clock)


POOLS = (
    Pool("scrabble", 3, 1),
    Pool("scrabble", 15, 5),
    Pool("scrabble", 25, 10),
    Pool("dabble", 1),
    Pool("dabble", 3),
)
