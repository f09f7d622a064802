"""Made-up alphabets, words and boards at the limits of the kernels."""

import random
from functools import cache
from string import ascii_uppercase

from tilehouse.engine.moves.search import Engine
from tilehouse.games.scrabble.layout import Layout
from tilehouse.games.tiles import TileKind, TileSet
from tilehouse.words.wordlist import WordList

MANY_LETTERS = (*ascii_uppercase, *"БГДЖЗИЛПФЦЧШЩЪЫЭЮЯ", *"ԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃ")
# The kernels' smaller sets confuse letters 1, 32 and 33, and 31 and 63, so those are common.
COMMON = (0, 30, 31, 32, -2, -1)


def board(size, rack_size, bonus):
    marks = random.Random(size).choices(".dtqDTQ", [30, 3, 2, 2, 2, 1, 1], k=size * size)
    marks[size * size // 2] = "*"
    rows = tuple("".join(marks[at : at + size]) for at in range(0, size * size, size))
    return Layout(f"made-up-{size}", rows, rack_size, bonus)


SMALL, LARGE = board(9, 5, 20), board(21, 7, 70)


def tile_set(letters, tiles, blanks=4):
    """About half the tiles are of the common letters. A small set has none of some others."""
    rng, alphabet = random.Random(letters), MANY_LETTERS[:letters]
    drawn = rng.choices([*alphabet, *[alphabet[at] for at in COMMON] * (letters // 6)], k=tiles)
    kinds = [
        TileKind(letter, drawn[blanks:].count(letter), rng.randint(1, 9)) for letter in alphabet
    ]
    return TileSet(f"made-up-{letters}", "zz", (TileKind("?", blanks, 0), *kinds))


def words(tiles, count, lengths):
    rng, letters = random.Random(count), [tile for tile in tiles.all_tiles() if tile != "?"]
    made = ("".join(rng.sample(letters, rng.choice(lengths))) for _ in range(count))
    return WordList.from_words([*made, *(2 * letter for letter in tiles.letters)], language="zz")


@cache
def engine(letters, tiles, count=400, blanks=4):
    made = tile_set(letters, tiles, blanks)
    return Engine(words(made, count, (2, 2, 3, 3, 4, 5, 5, 6, 7, 8)), made)
