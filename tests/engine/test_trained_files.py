"""The trained tables of a language in the user's folder."""

import lzma
import shutil
from pathlib import Path

import pytest

from tilehouse.engine.moves.leaves import leaves_for
from tilehouse.engine.simulation.winning import win_curves
from tilehouse.errors import InputError
from tilehouse.games.tiles import TileKind, TileSet

SEVEN_POINTS = b"\xbc\x02"
LEAVES_OF_ONE_LETTER = 28


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.setenv("TILEHOUSE_HOME", str(tmp_path))
    folder = tmp_path / "languages" / "qaa"
    shutil.copytree(Path(__file__).parents[1] / "home" / "languages" / "qaa", folder)

    def read(name, data):
        (folder / name).write_bytes(data)
        tiles = TileSet(repr(data), "qaa", (TileKind("A", 5, 1),))
        return (leaves_for if name == "leaves.bin" else win_curves)(tiles)

    return read


def test_sound_tables_are_used(read):
    packed = lzma.compress(SEVEN_POINTS * LEAVES_OF_ONE_LETTER)
    assert read("leaves.bin", b"A\n" + packed).value("AA") == 7
    assert read("chances.json", b"[[1, 2], [3, 4.5]]") == [(1, 2), (3, 4.5)]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("leaves.bin", b""),
        ("leaves.bin", b"A\nnot a stream of any kind"),
        ("leaves.bin", b"A\n" + lzma.compress(SEVEN_POINTS * (LEAVES_OF_ONE_LETTER - 1))),
        ("leaves.bin", b"A\n" + lzma.compress(SEVEN_POINTS * (LEAVES_OF_ONE_LETTER + 1))),
        *(("chances.json", data) for data in (b"", b"[]", b"7", b"[[1, 0], [1, 2]]", b"[[1], []]")),
    ],
    ids=range(9),
)
def test_a_broken_table_is_refused_by_name(read, name, data):
    with pytest.raises(InputError, match=name):
        read(name, data)
