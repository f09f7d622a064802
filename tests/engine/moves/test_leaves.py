import math
import struct
from dataclasses import replace
from itertools import combinations_with_replacement, groupby
from random import Random

import pytest

from tests.engine import made_up
from tests.engine.random_games import ENGLISH, SPANISH
from tests.words.kwg_files import ladder
from tilehouse.engine.moves.leaves import leaves_for, load_leaves, read_klv2
from tilehouse.errors import InputError
from tilehouse.games.tiles import TileKind, TileSet

LETTERS = ("A", "B", "C")
TILES = TileSet("abc", "en", tuple(TileKind(tile, 4, 1) for tile in ("?", *LETTERS)))
VALUES = {"?": 25.5, "??": 40.0, "?A": 26.25, "A": 1.0, "AAB": -7.5, "BC": -3.0, "ABBCCC": -20.0}
ACCEPTS, LAST = 1 << 23, 1 << 22


def klv2(values, letters=LETTERS):
    """A file with a plain trie, which is as good as a minimal graph."""
    entries = sorted((sorted(map(("?", *letters).index, leave)), v) for leave, v in values.items())
    nodes = [0]

    def add_list(tails):
        groups = [(tile, [t[1:] for t in ts]) for tile, ts in groupby(tails, lambda t: t[0])]
        first = len(nodes)
        nodes.extend([0] * len(groups))
        for at, (tile, rests) in enumerate(groups, first):
            longer = [rest for rest in rests if rest]
            nodes[at] = tile << 24 | ACCEPTS * ([] in rests) | (add_list(longer) if longer else 0)
        nodes[first + len(groups) - 1] |= LAST
        return first

    nodes[0] = LAST | add_list([tiles for tiles, _ in entries])
    floats = [value for _, value in entries]
    return struct.pack(
        f"<{len(nodes) + 2}I{len(floats)}f", len(nodes), *nodes, len(floats), *floats
    )


def test_a_klv2_file_gives_each_leave_its_value_and_the_others_none():
    leaves = read_klv2(klv2(VALUES), TILES)
    assert {leave: leaves.value(reversed(leave)) for leave in VALUES} == VALUES
    assert leaves.value("") == leaves.value("AA") == leaves.value("C") == 0


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "ends before its nodes"),
        (bytes(8), "holds no leaves"),
        (klv2(VALUES)[:-1], "ends before its values"),
        (klv2(VALUES) + b"xy", "2 bytes follow"),
        (klv2({"A": math.nan}), "the value nan"),
        (klv2({"A": 1e9}), "the value 1e"),
        (klv2({"D": 1}, "ABCD"), "another language"),
        (struct.pack("<4If", 2, LAST | 1, 1 << 24 | LAST | ACCEPTS | 1, 1, 0.0), "cycle"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_klv2_file_is_refused_with_its_name_and_the_cause(tmp_path, data, cause):
    (path := tmp_path / "mine.klv2").write_bytes(data)
    with pytest.raises(InputError, match=rf"mine\.klv2: .*{cause}"):
        load_leaves(path, TILES)


def whole_table(tile_set, **other_counts):
    counts = {kind.tile: kind.count for kind in tile_set.kinds} | other_counts
    leaves = (each for size in (1, 2, 3) for each in combinations_with_replacement(counts, size))
    possible = (each for each in leaves if all(each.count(tile) <= counts[tile] for tile in each))
    return klv2(dict.fromkeys(possible, 1.0), tile_set.letters)


def test_leaves_for_other_tiles_are_refused_though_they_have_as_many_letters():
    french = whole_table(ENGLISH, G=2, M=3, W=1, Y=1)
    with pytest.raises(InputError, match="another language: its tiles include 3 of M, not 2"):
        read_klv2(french, ENGLISH)
    with pytest.raises(InputError, match="another language"):
        read_klv2(whole_table(ENGLISH), SPANISH)


@pytest.mark.parametrize("larger", [{}, {"Q": 2, "Z": 2, "M": 6}])
def test_leaves_for_these_tiles_or_a_larger_set_of_them_are_read(larger):
    assert read_klv2(whole_table(ENGLISH, **larger), ENGLISH).value("QU") == 1


def test_a_small_klv2_file_cannot_unfold_into_a_large_table():
    nodes = ladder(4, 26)
    with pytest.raises(InputError, match="unfolds"):
        read_klv2(struct.pack("<I", len(nodes) // 4) + nodes + bytes(4), ENGLISH)


def test_a_damaged_klv2_file_is_refused_or_gives_a_whole_table():
    rng, sound, refused = Random(1), klv2(VALUES), 0
    size = len(read_klv2(sound, TILES).table)
    for _ in range(2000):
        data = bytearray(sound)
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(data))
            flipped = bytes([data[at] ^ 1 << rng.randrange(8)])
            data[at : at + 1] = rng.choice([flipped] * 6 + [rng.randbytes(1), b"", bytes(5)])
        try:
            table = read_klv2(bytes(data), TILES).table
        except InputError:
            refused += 1
        else:
            assert len(table) == size
            assert max(map(abs, table)) <= 30_000
    assert 1000 < refused < 2000


@pytest.mark.parametrize(("tile_set", "good"), [(ENGLISH, "ERS"), (SPANISH, "AER")])
def test_each_language_has_leaves_of_its_own(tile_set, good):
    leaves = leaves_for(tile_set)
    assert leaves.letters == tile_set.letters
    assert leaves.value("?") > leaves.value(good) > leaves.value("S") > 0 > leaves.value("Q")


def test_borrowed_leaves_give_a_new_letter_no_value():
    leaves = read_klv2(klv2(VALUES), TILES).for_letters(("C", "Ñ", "B"))
    assert (leaves.value("BCÑ"), leaves.value("?"), leaves.value("Ñ")) == (-3, 25.5, 0)


def test_a_language_with_no_table_has_estimated_leaves():
    value = leaves_for(replace(ENGLISH, language="zz")).value
    assert value("?") > value("ERS") > value("") == 0 > value("Q") > value("UUII")
    assert value("RSTLN") < value("RSTAE") > value("RRTAE")


def test_too_many_letters_for_a_table_are_estimated_and_a_file_for_them_is_refused():
    tiles = replace(made_up.tile_set(63, 200), language="en")
    assert leaves_for(tiles).value("?") > 0
    with pytest.raises(InputError, match="44 letters at most, not 63"):
        read_klv2(klv2(VALUES), tiles)
