import random

import pytest

from tests.words.kwg_files import kwg, ladder, node, packed
from tilehouse.errors import InputError
from tilehouse.games.tiles import shipped_tile_set
from tilehouse.words.graph import word_graph
from tilehouse.words.language import language_for
from tilehouse.words.reader import is_kwg, read_graph

WORDS = ["AA", "AT", "CAR", "CARE", "CARES", "CAT", "CATS", "QI", "SCAT", "ZA", "ZEBRA"]


def read(data, language="en"):
    return list(read_graph(data, "test", language).words)


@pytest.mark.parametrize("built", [{}, {"dawg": False}, {"gaddag": False}, {"descending": True}])
def test_each_way_of_building_reads_the_same(built):
    data = kwg(WORDS, **built)
    assert is_kwg(data)
    assert read(data) == WORDS


def test_a_child_may_point_into_the_middle_of_another_list():
    starts = [node(1, 4, last=False), node(9, 5)]
    ends = [node(14, accepts=True, last=False), node(20, accepts=True)]
    assert read(packed([node(0, 2), node(0), *starts, *ends])) == ["AN", "AT", "IT"]


def test_spanish_tiles_are_numbered_in_the_order_of_the_tile_set():
    assert language_for("es").letters == shipped_tile_set("scrabble", "es").letters
    words = [("P", "E", "RR", "O"), ("CH", "A", "L"), ("A", "Ñ", "O")]
    assert read(kwg(words, language_for("es").letters), "es") == ["AÑO", "CHAL", "PERRO"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_text_is_not_taken_for_a_graph(encoding):
    assert not is_kwg("cat\ndog\nemu\n".encode(encoding))


def test_a_graph_that_reads_as_nonsense_gets_a_warning(english):
    words = [word for word in english if len(word) == 3]
    assert read_graph(kwg(words), "test").skipped == ()
    (warning,) = read_graph(kwg(words, language_for("en").letters[::-1]), "test").skipped
    assert "another language" in warning


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "too short"),
        (kwg(WORDS)[:-1], "whole number of nodes"),
        (kwg(WORDS, gaddag=False)[:-4], "has no end"),
        (packed([node(0), node(0)]), "no words"),
        (packed([node(0, 2), node(0), node(1, 2, accepts=True)]), "cycle"),
        (packed([node(0, 2), node(0), node(1, 3), node(30, accepts=True)]), "another language"),
        (ladder(15, 26), "far more than any word list"),
        (ladder(4, 26), "any word list of its size"),
        (ladder(3, 26) + bytes(4000), "any word list of its size"),
        (ladder(21, 2, tail=18), "far more than any word list"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unsound_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read(data)


def damaged(data, rng):
    data = bytearray(data)
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(data) + 1) // 4 * 4
        match rng.randrange(5):
            case 0:
                del data[rng.randrange(len(data) + 1) :]
            case 1:
                data[at : at + 4] = rng.choice([b"", rng.randbytes(4), rng.randbytes(8)])
            case 2:
                data[at : at + 2] = rng.randrange(len(data) // 4 + 1).to_bytes(4, "little")[:2]
            case _ if data:
                data[rng.randrange(len(data))] ^= 1 << rng.randrange(8)
    return bytes(data)


def test_a_damaged_file_is_refused_or_gives_words_that_compile(home):
    rng, refused, lists = random.Random(1), 0, {}
    samples = [kwg(WORDS), kwg(WORDS, dawg=False), kwg(WORDS, gaddag=False)]
    for _ in range(3000):
        try:
            words = read_graph(damaged(rng.choice(samples), rng), "test").words
        except InputError:
            refused += 1
        else:
            lists[words.digest] = words
    assert refused > 1000
    assert len(lists) > 100
    for words in list(lists.values())[:100]:
        assert word_graph(words, language_for("en").letters)
