"""Private: a word list compiled for one alphabet. kernel/nodes.pxd gives the layout."""

import re
from collections.abc import Iterable, Sequence

from tilehouse.errors import InputError
from tilehouse.words.graph_cache import cached_table
from tilehouse.words.kernel.builder import build_graph
from tilehouse.words.wordlist import WordList

MAX_LETTERS = 63
LONGEST_WORD = 26
# Raise this when the layout changes, so that old files are not read.
_FORMAT = 2
_PLAYABLE = re.compile(rf"(?<=\0)[\x01-\x3f]{{2,{LONGEST_WORD}}}(?=\0)")
# Apostrophes and digits, which would be taken for symbols.
_LIKE_SYMBOLS = re.compile(r"[\x01-\x3f]")


def word_graph(words: WordList, letters: Sequence[str]) -> memoryview:
    """The words of 2 to 26 tiles that `letters` can spell, as read-only 32-bit cells.

    `letters[0]` is symbol 1. With a warm cache the list is not read.
    """
    check_alphabet(letters)
    source = f"{_FORMAT} {words.digest} {' '.join(letters)}"
    table = cached_table("graph", source, lambda: build_graph(numbered_text(words, letters)))
    return table.cast("I")


def check_alphabet(letters: Sequence[str]) -> None:
    if len(letters) > MAX_LETTERS:
        raise InputError(
            f"The tile set has {len(letters)} letters, and the engine takes {MAX_LETTERS} at most."
        )


def numbered_text(words: Iterable[str], letters: Sequence[str]) -> bytes:
    """The playable words as symbols, with a zero byte before and after each.

    The longest tile that fits is always taken, so two single tiles never spell CH, LL or RR.
    """
    symbols = {letter: chr(number) for number, letter in enumerate(letters, 1)}
    text = _LIKE_SYMBOLS.sub("_", "\0".join(("", *words, "")))
    for letter in sorted(letters, key=len, reverse=True):
        text = text.replace(letter, symbols[letter])
    return "\0".join(("", *_PLAYABLE.findall(text), "")).encode("ascii")
