from collections import Counter
from fnmatch import fnmatchcase
from itertools import permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tilehouse.errors import Refusal
from tilehouse.words.find import Hooks, LongTiles, anagrams, hooks, matching, words_from
from tilehouse.words.wordlist import WordList

LISTS = st.sets(st.text("ABÑ", min_size=2, max_size=5), max_size=40).map(WordList.from_words)


@given(LISTS, st.text("ABÑ?", min_size=1, max_size=5), st.booleans())
def test_anagrams_agree_with_counting_letters(words, rack, shorter):
    made = [word for word in words if (Counter(word) - Counter(rack)).total() <= rack.count("?")]
    wanted = [w for w in made if len(w) == len(rack) or (shorter and len(w) < len(rack))]
    assert anagrams(words, rack, shorter=shorter) == sorted(wanted, key=lambda word: -len(word))


@given(LISTS, st.text("ABÑ?*", min_size=1, max_size=6))
def test_patterns_agree_with_file_name_matching(words, pattern):
    wanted = [word for word in words if fnmatchcase(word, pattern)]
    assert matching(words, pattern) == sorted(wanted, key=len)


def test_a_blank_is_never_an_apostrophe():
    words = WordList.from_words(["IT'S", "SITS"])
    assert anagrams(words, "its?") == ["SITS"]
    assert anagrams(words, "it'?") == ["IT'S"]


def test_hooks():
    words = WordList.from_words(["CARE", "SCARE", "CARED", "CARES", "SCARED", "CARETS"])
    assert hooks(words, "care") == Hooks(front=("S",), back=("D", "S"))


def test_accents_and_spaces_in_a_search_are_ignored():
    assert anagrams(WordList.from_words(["CAFE"], "es"), "f é c a") == ["CAFE"]


@pytest.mark.parametrize("search", [anagrams, matching, hooks])
@pytest.mark.parametrize("query", ["", "A" * 31, "A(B", "A\\w", "4"])
def test_a_bad_search_is_refused(search, query):
    with pytest.raises(Refusal, match="search takes"):
        search(WordList.from_words(["CAT"]), query)


SPANISH = WordList.from_words(
    ["ROTAR", "TORRA", "PERRO", "PERO", "PESO", "CHAL", "CAL", "AL", "HA", "CHA", "CALL"], "es"
)
DABBLE = LongTiles(("LL", "RR"), singles_spell_them=True)


def test_a_tile_in_brackets_is_never_split():
    assert anagrams(SPANISH, "[rr]oat") == ["TORRA"]
    assert anagrams(SPANISH, "PE[RR]O", shorter=True) == ["PERRO"]
    assert anagrams(SPANISH, "RROAT") == ["ROTAR", "TORRA"]


def test_a_blank_is_one_whole_tile():
    assert anagrams(SPANISH, "PEO?") == ["PERRO", "PERO", "PESO"]
    assert anagrams(SPANISH, "PERO?") == []
    assert matching(SPANISH, "PE.O") == ["PERO", "PESO", "PERRO"]
    assert matching(SPANISH, "PER.O") == matching(SPANISH, "PE.RO") == []
    assert hooks(SPANISH, "AL") == Hooks(front=("C", "CH"), back=())
    assert hooks(SPANISH, "CA") == Hooks(front=(), back=("L", "LL"))
    assert hooks(SPANISH, "HA").front == ()


def test_in_dabble_a_blank_may_be_half_of_a_tile_and_is_never_ch():
    assert anagrams(SPANISH, "PERO?", tiles=DABBLE) == ["PERRO"]
    assert matching(SPANISH, "PER.O", tiles=DABBLE) == ["PERRO"]
    assert anagrams(SPANISH, "AL?", tiles=DABBLE) == ["CAL"]


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.sampled_from(["A", "C", "R", "[CH]", "[RR]", "?"]), min_size=1, max_size=4))
def test_spanish_anagrams_agree_with_laying_the_tiles(rack):
    tiles = ["A", "C", "H", "R", "CH", "RR"]
    spellings = ("".join(each) for size in (2, 3, 4) for each in product(tiles, repeat=size))
    words = WordList.from_words((w for w in spellings if "RRR" not in w), "es")
    wanted = {}
    for size in range(1, len(rack) + 1):
        for order in permutations(rack, size):
            for laid in product(*(tiles if tile == "?" else [tile.strip("[]")] for tile in order)):
                halves = (at for at in range(size - 1) if laid[at] + laid[at + 1] in ("CH", "RR"))
                if "".join(laid) in words and not any("?" in order[at : at + 2] for at in halves):
                    wanted["".join(laid)] = size == len(rack)
    assert words_from(words, "".join(rack), shorter=True) == wanted
