"""What word lists add to the site."""

from tilehouse.site.db.database import Database
from tilehouse.site.feature import Feature, Services
from tilehouse.site.words.schema import word_lists
from tilehouse.site.words.service import WordLists
from tilehouse.site.words.store import WordListStore
from tilehouse.words.wordlist import WordList


def _set_up(services: Services) -> None:
    store = WordListStore(services[Database])
    services.add(store, WordLists(services[Database], store, services.get(WordList)))


FEATURE = Feature(name="words", tables=[word_lists], set_up=_set_up)
