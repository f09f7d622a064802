from collections.abc import Iterable
from copy import copy
from os import PathLike
from pathlib import Path
from random import Random
from typing import Literal, Self

from tilehouse.arguments import checked
from tilehouse.engine.dabble.advice import advise_return
from tilehouse.engine.dabble.solver import DabbleSolver, solver_for
from tilehouse.errors import InputError
from tilehouse.formats.dabble_rack import check_rack, rack_svg, rack_text, read_tiles
from tilehouse.formats.notation import case_explained, quoted
from tilehouse.games.dabble.equipment import check_enough_tiles
from tilehouse.games.dabble.records import RACK_SIZE, ROW_LENGTHS
from tilehouse.games.dabble.rows import (
    Tiles,
    check_rows,
    lay,
    leftover,
    loose_indexes,
    spelled,
    unused_value,
    word_value,
)
from tilehouse.games.tiles import (
    BLANK,
    TileSet,
    join_tiles,
    read_tile_set,
    shipped_tile_set,
    split_tiles,
)
from tilehouse.words.language import DEFAULT_LANGUAGE, language_for
from tilehouse.words.library_argument import Words, word_list_from
from tilehouse.words.wordlist import WordList

File = str | PathLike[str] | None


@checked
class Rack:
    """Twenty tiles, and the words laid with them. A rack never changes: methods give a new one.

    Tiles are written as capitals, `?` for a blank, `'` for an apostrophe and `[RR]` for a
    two-letter tile. In a word, a blank is the letter that it stands for, in lower case.

    `words` is a word list's name, its file or the words themselves, and `tile_set` is a TOML file.
    `subject` lists the words that fit the round's category.
    """

    _words: WordList
    _tile_set: TileSet
    _tiles: Tiles
    _subject: frozenset[str]
    _rows: tuple[Tiles, ...] = ()
    _returning: Tiles | None = None

    def __init__(
        self,
        tiles: str,
        *,
        words: Words = None,
        language: str = DEFAULT_LANGUAGE,
        tile_set: File = None,
        subject: Iterable[str] = (),
    ) -> None:
        self._words, self._tile_set = equipment(words, language, tile_set)
        self._tiles = read_tiles(tiles, self._words.language)
        subject = subject.split() if isinstance(subject, str) else subject
        self._subject = frozenset(map(language_for(self._words.language).fold, subject))
        check_rack(self._tiles, self._tile_set)

    @classmethod
    def deal(
        cls,
        *,
        seed: int | None = None,
        words: Words = None,
        language: str = DEFAULT_LANGUAGE,
        tile_set: File = None,
    ) -> Self:
        """Twenty tiles from a full bag."""
        word_list, tiles = equipment(words, language, tile_set)
        check_enough_tiles(tiles, seats=1)
        return cls._of(Random(seed).sample(tiles.all_tiles(), RACK_SIZE), word_list, tiles)

    @classmethod
    def _of(
        cls,
        tiles: Iterable[str],
        words: WordList,
        tile_set: TileSet,
        rows: Iterable[Tiles] = (),
        subject: Iterable[str] = (),
    ) -> Self:
        rack = cls.__new__(cls)
        rack._tiles, rack._words, rack._tile_set = tuple(tiles), words, tile_set
        rack._rows, rack._subject = tuple(rows), frozenset(subject)
        return rack

    @property
    def tiles(self) -> str:
        return join_tiles(self._tiles)

    @property
    def rows(self) -> tuple[str, ...]:
        """The words laid, shortest first."""
        return tuple(map(join_tiles, self._rows))

    @property
    def complete(self) -> bool:
        return len(self._rows) == len(ROW_LENGTHS)

    @property
    def unused(self) -> str:
        return join_tiles(self._unused())

    @property
    def unused_value(self) -> int:
        """What a complete opponent scores from this rack."""
        return unused_value(self._unused(), self._tile_set)

    @property
    def subject(self) -> frozenset[str]:
        return self._subject

    def value(self, word: str) -> int:
        """The sum of a word's tiles. A lower-case letter is a blank, worth nothing."""
        tiles = split_tiles(word)
        if unknown := [t for t in tiles if t.upper() not in self._tile_set.values]:
            raise InputError(f"{quoted(unknown[0])} is not a tile of {self._tile_set.name}.")
        return word_value(tiles, self._tile_set)

    def find(self, length: int) -> list[str]:
        """The words of `length` tiles that the unused tiles make, the most familiar first."""
        if length not in ROW_LENGTHS:
            raise InputError(f"A row holds 2 to 6 tiles, not {length}.")
        return list(map(join_tiles, self._solver().rows_from(self._unused(), length)))

    def lay(self, *words: str) -> Self:
        """Puts each word in the row of its length, in place of any that is there."""
        new = [split_tiles(word) for word in words]
        for word, row in zip(words, new, strict=True):
            if len(row) not in ROW_LENGTHS:
                raise InputError(f"A row holds 2 to 6 tiles, and {quoted(word)} has {len(row)}.")
        rows = [row for row in self._rows if len(row) not in map(len, new)] + new
        with case_explained(*words):
            check_rows(lay(self._tiles, rows), self._tiles, self._tile_set)
        for word in map(spelled, new):
            if word not in self._words:
                raise InputError(f"{word} is not in the word list.")
        return self._with_rows(rows)

    def clear(self) -> Self:
        """Takes all the words back."""
        return self._with_rows(())

    def solve(self, goal: Literal["words", "valuable", "bonus"] = "words") -> Self:
        """Five words whenever they exist, or else the least unused value. Laid words stay.

        Among equal answers, "words" takes the most everyday, "valuable" the one with the most
        valuable word, and "bonus" the most points for apostrophes and the subject.
        """
        found = self._solver().solve(
            self._tiles, fixed=self._rows, goal=goal, subject=self._subject
        )
        return self._with_rows(found.rows)

    def advise_swap(self) -> str:
        """The tiles to return for a good chance of five words. Laid words may be broken up."""
        return join_tiles(advise_return(self._solver(), self._tiles).tiles)

    def returning(self, tiles: str) -> Self:
        """For a bot: what it returns if a swap follows. By default, all unused tiles but blanks."""
        rack = copy(self)
        rack._returning = read_tiles(tiles, self._words.language)
        loose_indexes(self._tiles, (), rack._returning)
        return rack

    def svg(self) -> str:
        return rack_svg(self._tiles, self._rows, self._tile_set)

    _repr_svg_ = svg

    def __str__(self) -> str:
        return rack_text(self._tiles, self._rows, self._tile_set)

    def __repr__(self) -> str:
        laid = f".lay({', '.join(map(repr, self.rows))})" if self._rows else ""
        return f"Rack({self.tiles!r}){laid}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rack) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> tuple[object, ...]:
        return tuple(sorted(self._tiles)), self._rows, self._words, self._tile_set, self._subject

    def _unused(self) -> list[str]:
        return leftover(self._tiles, self._rows)

    def _to_return(self) -> Tiles:
        if self._returning is None:
            return tuple(tile for tile in self._unused() if tile != BLANK)
        return self._returning

    def _solver(self) -> DabbleSolver:
        return solver_for(self._words, self._tile_set)

    def _with_rows(self, rows: Iterable[Tiles]) -> Self:
        rack = copy(self)
        rack._rows = tuple(sorted(rows, key=len))
        return rack


def equipment(words: Words, language: str, tile_set: File) -> tuple[WordList, TileSet]:
    """A tile set's file, or a named list, brings its own language."""
    tiles = None if tile_set is None else read_tile_set(Path(tile_set))
    word_list = word_list_from(words, game="dabble", language=tiles.language if tiles else language)
    return word_list, tiles or shipped_tile_set("dabble", word_list.language)
