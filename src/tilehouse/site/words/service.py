"""The word lists that a new game may choose, and those that past games have used."""

from typing import Annotated, get_args

from tilehouse.errors import Refusal
from tilehouse.games.protocol import GameName
from tilehouse.site.db.database import Database
from tilehouse.site.http.services import provided
from tilehouse.site.words.store import WordListStore
from tilehouse.site.words.wire import WordListInfo
from tilehouse.words.language import DEFAULT_LANGUAGE, language_for
from tilehouse.words.store import available_lists, default_name, named_list
from tilehouse.words.wordlist import WordList


class WordLists:
    """`hosts_own` is the list of `--words`: the default for both games, in its language."""

    def __init__(
        self, database: Database, store: WordListStore, hosts_own: WordList | None
    ) -> None:
        self._database, self._store, self._hosts_own = database, store, hosts_own

    async def keep(self, words: WordList) -> None:
        """Stores a list for good, so that `kept` can find it by its digest."""
        await self._store.keep(words)

    async def kept(self, digest: str) -> WordList:
        return await self._database.read(self._store.get, digest)

    def choose(
        self, name: str | None, game: GameName = "scrabble", language: str = DEFAULT_LANGUAGE
    ) -> WordList:
        """The list of this name, or else the default. A name never opens a file by its path."""
        name = name or self._default(game, language)
        if self._hosts_own is not None and name == self._hosts_own.name:
            return self._hosts_own
        return named_list(name[:60])

    def offered(self) -> tuple[WordListInfo, ...]:
        languages = {info.name: info.language for info in available_lists()}
        if self._hosts_own is not None:
            languages[self._hosts_own.name] = self._hosts_own.language
        return tuple(
            WordListInfo(name, code, self._games_defaulting_to(name, code))
            for name, code in languages.items()
            if language_for(code).lists
        )

    def _games_defaulting_to(self, name: str, language: str) -> tuple[GameName, ...]:
        return tuple(game for game in get_args(GameName) if self._default(game, language) == name)

    def _default(self, game: GameName, language: str) -> str:
        if self._hosts_own is not None and self._hosts_own.language == language:
            return self._hosts_own.name
        return default_name(game, language)


WordListsService = Annotated[WordLists, provided(WordLists)]


def check_language(words: WordList, language: str) -> None:
    """Refuses a list that is not in `language`, which is that of a game's tiles."""
    if words.language != language:
        message = f"The word list {words.name} is not in the language of the tiles."
        raise Refusal("words_language", message, name=words.name)
