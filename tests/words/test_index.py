"""The index gives what `find`, which reads every word, does."""

from random import Random

import pytest

from tilehouse.words import find
from tilehouse.words.index import WordIndex
from tilehouse.words.store import named_list
from tilehouse.words.wordlist import WordList

ODD = ["CHURRO", "CHACHACHA", "CORRELLA", "ÑU", "DON'T", "O'CLOCK", "ŻÓŁW", "ДОМ", "A" * 40]


@pytest.mark.parametrize("name", ["english-lenient", "spanish"])
def test_it_agrees_with_a_reading_of_every_word(name):
    rng, whole_list = Random(0), named_list(name)
    sample = [*rng.sample(whole_list.as_text().split(), 2000), *ODD]
    words = WordList.from_words(
        (w for w in sample if not whole_list.is_slur(w)), whole_list.language
    )
    index, found = WordIndex(words), 0
    for word in [*ODD * 10, *rng.sample(sample, 150)]:
        pattern = "".join(rng.choice([letter, letter, "?", "*", "*?"]) for letter in word)[:30]
        matches = index.matching(pattern)
        assert (list(matches), len(matches)) == (known := find.matching(words, pattern), len(known))

        for stem in filter(None, (word[1:30], word[2:30], word[:-1][:30], word[:-2][:30])):
            assert index.hooks(stem) == find.hooks(words, stem)

        rack = word[:20] + "".join(rng.choices("CHLLRRAO", k=rng.choice([0, 0, 6])))
        for tile in ("CH", "LL", "RR"):
            rack = rack.replace(tile, rng.choice([tile, f"[{tile}]", "?"]), 1)
        rack = rack.replace(rng.choice(word), "?", rng.randrange(3))
        made = find.words_from(words, rack, shorter=True)
        whole, part = index.words_from(rack)
        assert list(whole) == [each for each in made if made[each]], rack
        assert list(part) == [each for each in made if not made[each]], rack
        found += bool(matches) + bool(whole) + bool(part)
    assert found > 400


def test_words_can_be_left_out_and_slurs_always_are():
    slur = next(filter(named_list("english").is_slur, named_list("english")))
    found = WordIndex(WordList.from_words(["CAT", "COT", "CUT", "AT", slur])).matching("*")
    assert list(found.without(["COT", "ZZZ", "DOGS"])) == ["AT", "CAT", "CUT"]
