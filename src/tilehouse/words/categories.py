"""The categories of Subject Words."""

from dataclasses import dataclass
from functools import lru_cache

from tilehouse.errors import InputError
from tilehouse.words.language import DEFAULT_LANGUAGE, Language, language_for
from tilehouse.words.text import read_toml


@dataclass(frozen=True)
class WordCategory:
    key: str
    """The same in every language."""
    name: str
    words: frozenset[str]
    """Every word that fits."""
    common: frozenset[str]
    """Those that come to mind first, which are all that bots use."""


def categories(language: str = DEFAULT_LANGUAGE) -> tuple[WordCategory, ...]:
    return _categories(language_for(language))


@lru_cache(maxsize=64)
def _categories(language: Language) -> tuple[WordCategory, ...]:
    path, fold = language.file("categories.toml"), language.fold
    found = []
    for key, entry in (read_toml(path, "the categories") if path else {}).items():
        match entry:
            case {"name": str(name), "common": str(common), "more": str(more)}:
                first = frozenset(map(fold, common.split()))
                found.append(WordCategory(key, name, first.union(map(fold, more.split())), first))
            case _:
                raise InputError(f"In {path}, {key} needs three texts: name, common and more.")
    return tuple(found)
