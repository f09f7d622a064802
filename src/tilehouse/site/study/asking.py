"""Who may ask for the engine's help, and their share of it."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from fastapi import Depends
from starlette.requests import HTTPConnection

from tilehouse.formats.cgp import read_cgp
from tilehouse.games.scrabble.actions import PlaceTiles
from tilehouse.games.scrabble.layout import standard_layout
from tilehouse.games.scrabble.placing import play_from
from tilehouse.games.tiles import shipped_tile_set
from tilehouse.site import limits
from tilehouse.site.accounts import identity
from tilehouse.site.accounts.identity import Visitor
from tilehouse.site.accounts.person import Person
from tilehouse.site.http import rates
from tilehouse.site.reviews.wire import NewTry
from tilehouse.site.site import Site, SiteOf
from tilehouse.site.study import fair_play
from tilehouse.site.study.stakes import Stakes
from tilehouse.site.study.wire import Equipment
from tilehouse.site.words.lookup import look_up
from tilehouse.site.words.wire import WordInfo
from tilehouse.words.language import fold
from tilehouse.words.wordlist import WordList

Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class Student:
    """`key` is their id, or without a name their address."""

    site: Site
    person: Person | None
    key: str
    stakes: Stakes

    async def compute(self, function: Callable[..., Result], *arguments: Any) -> Result:
        with self.site.analysis.place(f"quick {self.key}"):
            return await self.site.analysis.call(function, *arguments)

    async def compute_long(self, function: Callable[..., Result], *arguments: Any) -> Result:
        """As for `Worker.stream`, without reports. Cancelling this sets the function's `stop`."""
        with self.site.analysis.place(f"long {self.key}"):
            async with aclosing(self.site.analysis.stream(function, *arguments)) as values:
                result: Result = await anext(values)
                return result

    async def look_up(self, words: WordList, word: str) -> WordInfo:
        self.stakes.check_words([fold(word, words.language)])
        return await look_up(words, word)

    def check_try(self, cgp: str, tried: NewTry) -> None:
        """A try's verdict says whether its words are valid."""
        if self.stakes.words and isinstance(tried.action, PlaceTiles):
            position = read_cgp(cgp)
            play = play_from(position.board, tried.action.placements, position.tile_set)
            self.stakes.check_words(position.board.words(play))

    async def word_list(self, name: str | None, language: str = "en") -> WordList:
        return await asyncio.to_thread(self.site.word_lists.choose, name, "scrabble", language)

    async def kept_word_list(self, digest: str) -> WordList:
        return await self.site.database.read(self.site.tables.shelf.get, digest)


async def admit(connection: HTTPConnection, site: SiteOf, person: Visitor) -> Student:
    stakes = await fair_play.check_may_get_help(site, person)
    key = person.id if person else identity.address_of(connection)
    student = Student(site, person, key, stakes)
    await rates.spend(site.database, limits.STUDY_REQUESTS, student.key)
    return student


Admitted = Annotated[Student, Depends(admit)]


def equipment(language: str) -> Equipment:
    return Equipment(standard_layout(), shipped_tile_set("scrabble", language))
