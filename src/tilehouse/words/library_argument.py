"""The `words=` argument of the library."""

from collections.abc import Iterable
from os import PathLike

from tilehouse.words.store import load_words
from tilehouse.words.wordlist import WordList

Words = str | PathLike[str] | Iterable[str] | None


def word_list_from(words: Words, *, game: str, language: str) -> WordList:
    """A list's name, its file or the words themselves; None is the game's default."""
    if isinstance(words, WordList):
        return words
    if words is None or isinstance(words, str | PathLike):
        return load_words(words, game=game, language=language)
    # The lines of an open file come with their ends, and some may be empty.
    return WordList.from_words(filter(None, map(str.strip, words)), language)
