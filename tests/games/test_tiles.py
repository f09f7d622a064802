import pytest

from tilehouse.errors import InputError
from tilehouse.games.tiles import join_tiles, read_tile_set, shipped_tile_set, split_tiles

ENGLISH = {
    0: "??",
    1: "E" * 12 + "AI" * 9 + "O" * 8 + "NRT" * 6 + "LSU" * 4,
    2: "DDDD GGG",
    3: "BB CC MM PP",
    4: "FF HH VV WW YY",
    5: "K",
    8: "JX",
    10: "QZ",
}
SPANISH = {
    0: "??",
    1: "AE" * 12 + "O" * 9 + "IS" * 6 + "NRU" * 5 + "LT" * 4,
    2: "DDDDD GG",
    3: "CCCC BB MM PP",
    4: "HH F V Y",
    5: "[CH] Q",
    8: "J [LL] Ñ [RR] X",
    10: "Z",
}
DABBLE_COUNTS = {17: "E", 12: "A", 11: "IO", 9: "T", 8: "NR", 7: "S", 6: "DL", 5: "U", 4: "CGH"}
DABBLE_COUNTS |= {3: "BFMPWY", 2: "KV?'", 1: "JQXZ"}


def counts(tile_set):
    return {kind.tile: kind.count for kind in tile_set.kinds}


@pytest.mark.parametrize(("language", "by_value"), [("en", ENGLISH), ("es", SPANISH)])
def test_scrabble_has_its_hundred_tiles(language, by_value):
    tile_set = shipped_tile_set("scrabble", language)
    wanted = [(tile, value) for value, tiles in by_value.items() for tile in split_tiles(tiles)]
    assert len(wanted) == 100
    assert sorted((tile, tile_set.value(tile)) for tile in tile_set.all_tiles()) == sorted(wanted)


def test_the_house_set_of_dabble_triples_the_scrabble_values():
    house, scrabble = shipped_tile_set("dabble", "en"), shipped_tile_set("scrabble", "en")
    assert counts(house) == {tile: n for n, tiles in DABBLE_COUNTS.items() for tile in tiles}
    assert house.values == {tile: 3 * value for tile, value in scrabble.values.items()} | {"'": 0}


def test_spanish_dabble_adds_six_tiles_and_turns_the_apostrophes_into_blanks():
    english, spanish = shipped_tile_set("dabble", "en"), shipped_tile_set("dabble", "es")
    extra = ("RR", "LL", "Ñ")
    assert counts(spanish) | {"'": 2} == counts(english) | dict.fromkeys(extra, 2) | {"?": 4}
    assert spanish.values | {"'": 0} == english.values | dict.fromkeys(extra, 24)
    assert len(spanish.all_tiles()) == 148


def test_a_tile_of_two_letters_is_written_in_brackets():
    assert split_tiles("PE[RR]o ?") == ("P", "E", "RR", "o", "?")
    assert join_tiles(("P", "E", "RR", "o", "?")) == "PE[RR]o?"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("language = ", "Cannot read"),
        ('language = "en"', "needs a language and a"),
        ('language = "en"\n[tiles]\n"a" = [1, 1]', "'a' is not a tile"),
        ('language = "en"\n[tiles]\n"A" = [1, -1]', "A needs"),
        ('language = "en"\n[tiles]\n"A" = 3', "A needs"),
        ('language = "en"\n[tiles]\n"A" = [true, 1]', "A needs"),
        pytest.param("#" * 70_000, "more than 65,536 bytes", id="large"),
        pytest.param("a = " + "[" * 5000, "nest too deep", id="nested"),
        pytest.param("a = " + "1" * 5000, "Cannot read", id="long number"),
        ("a.'b' . \"c\" = 1", "more than two parts"),
        ("[a.b.c]", "more than two parts"),
        ("a = {b = 1, c.d.e = 1}", "more than two parts"),
    ],
)
def test_a_broken_tile_set_is_refused_with_its_cause(tmp_path, text, cause):
    (path := tmp_path / "own.toml").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_tile_set(path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_tile_set_is_read_as_any_editor_saves_it(tmp_path, encoding):
    text = '# See a.b.c, d.e.f.\r\nlanguage = "ES" # Or not, e.g.\r\ntiles."Ñ" = [2, 8]\r\n'
    (path := tmp_path / "own.toml").write_bytes(text.encode(encoding))
    tile_set = read_tile_set(path)
    assert (tile_set.language, tile_set.values) == ("es", {"Ñ": 8})
