"""The categories of Subject Words."""

from dataclasses import dataclass
from functools import lru_cache

from tilehouse.words.language import DEFAULT_LANGUAGE, Language, language_for
from tilehouse.words.text import read_toml


@dataclass(frozen=True)
class Category:
    key: str
    """The same in every language."""
    name: str
    words: frozenset[str]
    """Every word that fits."""
    common: frozenset[str]
    """Those that come to mind first, which are all that bots use."""

    def __contains__(self, word: object) -> bool:
        return word in self.words


def categories(language: str = DEFAULT_LANGUAGE) -> tuple[Category, ...]:
    return _categories(language_for(language))


@lru_cache(maxsize=64)
def _categories(language: Language) -> tuple[Category, ...]:
    path, fold = language.file("categories.toml"), language.fold
    found = []
    for key, entry in (read_toml(path, "the categories") if path else {}).items():
        common, more = (frozenset(map(fold, entry[part].split())) for part in ("common", "more"))
        found.append(Category(key, entry["name"], common | more, common))
    return tuple(found)
