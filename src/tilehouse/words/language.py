"""What ships for a language: how familiar its words are, which offend, and what they mean.

Every list in the language borrows this, a player's own too. Each file is read on first use.
"""

from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path

from tilehouse.words.definition import Definition, Sense, Source
from tilehouse.words.lines import SortedLines
from tilehouse.words.text import fold

DATA = Path(__file__).with_name("data")
LANGUAGES = ("en", "es")
EVERYDAY = 35
UNKNOWN = 95

_LONG_TILES = {"es": ("CH", "LL", "RR")}
_SOURCES: dict[str, Source] = {"w": "wordnet", "m": "model"}
_MOST_SENSES = 4
_MOST_FROM_A_ROOT = 2


class Language:
    """For a language that is not shipped, every table is empty."""

    def __init__(self, code: str) -> None:
        self.code = code

    def table(self, name: str) -> SortedLines:
        path = DATA / self.code / f"{name}.xz"
        shipped = self.code in LANGUAGES and path.is_file()
        return SortedLines.read(path) if shipped else SortedLines()

    @cached_property
    def _levels(self) -> SortedLines:
        return self.table("levels")

    @cached_property
    def _definitions(self) -> SortedLines:
        return self.table("definitions")

    @cached_property
    def offensive(self) -> frozenset[str]:
        """Slurs are offensive too."""
        return frozenset(self.table("offensive")) | self.slurs

    @cached_property
    def slurs(self) -> frozenset[str]:
        return frozenset(self.table("slurs"))

    def words(self, *, lenient: bool = False) -> SortedLines:
        words = self.table("words")
        return words.merged(self.table("lenient")) if lenient else words

    def familiarity(self, word: str) -> int:
        return int(self._levels.get(word) or UNKNOWN)

    def words_up_to(self, level: int) -> Iterator[str]:
        return (line[:-3] for line in self._levels if int(line[-2:]) <= level)

    def define(self, word: str) -> Definition | None:
        senses = tuple(dict.fromkeys(self._senses(word)))[:_MOST_SENSES]
        return Definition(word, senses) if senses else None

    def _senses(self, word: str) -> Iterator[Sense]:
        """A field is a sense, `source|part|text`, or a pointer to a root's, `>|part|root`."""
        for kind, part, text in self._fields(word):
            if kind == ">":
                yield from self._root_senses(text, part)
            else:
                yield Sense(part, text, _SOURCES[kind])

    def _root_senses(self, root: str, wanted_part: str) -> list[Sense]:
        senses = [
            Sense(part, text, _SOURCES[kind], root.upper())
            for kind, part, text in self._fields(fold(root))
            if kind != ">" and wanted_part in ("", part)
        ]
        # Only Spanish has pointers to roots that have no definition.
        return senses[:_MOST_FROM_A_ROOT] or [Sense(wanted_part, f"forma de «{root}»", "hunspell")]

    def _fields(self, word: str) -> list[list[str]]:
        entry = self._definitions.get(word)
        return [field.split("|", 2) for field in entry.split("\t")] if entry else []


@cache
def language_data(code: str) -> Language:
    return Language(code)


def long_tiles(code: str) -> tuple[str, ...]:
    """The language's Scrabble tiles of two letters."""
    return _LONG_TILES.get(code, ())
