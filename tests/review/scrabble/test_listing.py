import pytest

from tilehouse.formats.cgp import read_cgp
from tilehouse.review.scrabble.listing import list_moves
from tilehouse.words.wordlist import WordList

WORDS = ["CAT", "CATS", "AT", "AS", "TA", "SAT", "TEA", "EAT", "EATS", "SEAT", "SCAT", "ET"]
BOARD = "/".join([*["15"] * 7, "7CAT5", *["15"] * 7])


@pytest.mark.parametrize("by_score", [False, True])
@pytest.mark.parametrize("secret", [["CATS"], ["SEAT"], ["AT", "SCAT", "ZZZ"]])
def test_a_listing_does_not_tell_whether_a_withheld_word_is_valid(secret, by_score):
    position = read_cgp(f"{BOARD} AESTV?V/ 0/0 0")
    valid = WordList.from_words(WORDS)
    invalid = WordList.from_words(word for word in WORDS if word not in secret)
    listed = list_moves(position, valid, by_score, secret)
    assert listed == list_moves(position, invalid, by_score, secret)
    assert listed == list_moves(position, invalid, by_score)
    assert 0 < listed.plays < list_moves(position, valid, by_score).plays


def test_an_empty_rack_has_no_moves():
    listed = list_moves(read_cgp(f"{BOARD} / 0/0 0"), WordList.from_words(["AT"]))
    assert (listed.moves, listed.plays, listed.invalid) == ((), 0, ("CAT",))
