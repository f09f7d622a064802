import struct
from string import ascii_uppercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.made_up import MANY_LETTERS
from tilehouse.errors import InputError
from tilehouse.words.graph import word_graph
from tilehouse.words.graph_cache import cached_table
from tilehouse.words.wordlist import WordList

DAWG, GADDAG = 4, 5


def entries(cells, root, letters=ascii_uppercase):
    """Reads the layout that kernel/nodes.pxd describes."""
    names = ("@", *letters)

    def walk(node, path):
        onward, endings = struct.unpack("=QQ", cells[node : node + 4])
        for symbol in range(64):
            if endings >> symbol & 1:
                yield (*path, names[symbol])
            if onward >> symbol & 1:
                before = (onward & (1 << symbol) - 1).bit_count()
                yield from walk(cells[node + 4 + before], (*path, names[symbol]))

    return set(walk(cells[root], ()))


def graph_of(words, letters=ascii_uppercase):
    return word_graph(WordList.from_words(words), tuple(letters))


@settings(max_examples=60)
@given(
    st.sets(
        st.text([MANY_LETTERS[at] for at in (0, 30, 31, 32, 62)], min_size=2, max_size=7),
        max_size=30,
    )
)
def test_the_graphs_hold_the_words_and_nothing_else(words):
    graph = graph_of(words, MANY_LETTERS)
    turned = {f"{w[:k][::-1]}@{w[k:]}".rstrip("@") for w in words for k in range(1, len(w) + 1)}
    assert entries(graph, DAWG, MANY_LETTERS) == set(map(tuple, words))
    assert entries(graph, GADDAG, MANY_LETTERS) == set(map(tuple, turned))


def test_a_two_letter_tile_is_always_taken_and_unspellable_words_are_left_out():
    letters = ["E", "O", "P", "R", "RR"]
    graph = graph_of(["PERRO", "PERO", "KIWI", "O'ER", "RR", "E" * 27], letters)
    assert entries(graph, DAWG, letters) == {("P", "E", "RR", "O"), ("P", "E", "R", "O")}


def test_too_many_letters_are_refused():
    with pytest.raises(InputError, match="64 letters"):
        graph_of(["AB"], [*MANY_LETTERS, "Ü"])


@pytest.mark.parametrize("damage", [lambda d: b"", lambda d: d[:-4], lambda d: d[:-1] + b"\xff"])
def test_a_damaged_cache_is_built_again(home, damage):
    sound = bytes(graph_of(["CAT", "DOG"]))
    (path,) = home.rglob("*.graph")
    path.write_bytes(damage(path.read_bytes()))
    assert bytes(graph_of(["CAT", "DOG"])) == sound


def test_with_a_warm_cache_the_list_is_not_read(home):
    words = WordList.from_words(["CAT"])
    word_graph(words, ascii_uppercase)
    unread = WordList("same", "en", lambda: pytest.fail("The list was read."), words.digest)
    assert entries(word_graph(unread, ascii_uppercase), DAWG) == {tuple("CAT")}


def test_an_apostrophe_is_not_taken_for_the_letter_with_its_number():
    assert entries(graph_of(["O'ER", "OR"], MANY_LETTERS), DAWG, MANY_LETTERS) == {("O", "R")}


def test_a_graph_that_release_0_1_0_cached_is_not_read():
    words = WordList.from_words(["CAT"])
    cached_table("graph", f"1 {words.digest} {' '.join(ascii_uppercase)}", lambda: bytes(64))
    assert entries(word_graph(words, ascii_uppercase), DAWG) == {tuple("CAT")}
