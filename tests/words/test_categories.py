import re

import pytest

from tilehouse.words.categories import categories
from tilehouse.words.store import load_words


def tiles(word, language):
    return len(re.sub("RR|LL", "_", word) if language == "es" else word)


def test_each_language_has_the_same_25_or_more():
    keys = [category.key for category in categories("en")]
    assert len(set(keys)) >= 25
    assert [category.key for category in categories("es")] == keys
    assert categories("fr") == ()


@pytest.mark.parametrize("language", ["en", "es"])
def test_each_is_playable_in_everyday_words(language):
    words = load_words(game="dabble", language=language)
    for category in categories(language):
        assert all(w in words and 2 <= tiles(w, language) <= 6 for w in category.words)
        assert not any(map(words.is_slur, category.words))
        assert not any(map(words.is_offensive, category.common))
        everyday = [word for word in category.words if words.is_everyday(word)]
        assert len(everyday) >= 20, category.key
        assert len({tiles(word, language) for word in everyday}) >= 3, category.key


@pytest.mark.parametrize(
    ("language", "key", "fitting", "others"),
    [
        ("en", "animals", "OX CATS MICE GEESE ROBIN", "BABY MAN"),
        ("en", "birds", "OWL SWIFT", "CHAT RAIL"),
        ("en", "food", "CAKE BEEF APPLES", "FLANK"),
        ("en", "body", "FEET TEETH", "COLA"),
        ("en", "music", "SANG DRUMS", "DID STOVE"),
        ("en", "weather", "RAINED COLDER", "WOUND LOWER"),
        ("en", "kitchen", "FRIED KNIVES", "SANK"),
        ("es", "animals", "PERROS ÑU PECES", "BEBE"),
        ("es", "colours", "ROJA AZULES", "ORA"),
    ],
)
def test_inflections_fit_and_rare_senses_do_not(language, key, fitting, others):
    (category,) = (category for category in categories(language) if category.key == key)
    asked = f"{fitting} {others}".split()
    assert [word for word in asked if word in category.words] == fitting.split()
