import random

import pytest

from tests.formats.damage import damaged
from tilehouse.errors import InputError
from tilehouse.words.reader import read_list
from tilehouse.words.text import is_word

TEXT = "café a place to eat\ncat a pet, often naïve\ndon't\nniño\n"


def read(text, language="en"):
    return read_list(text.encode() if isinstance(text, str) else text, "test", language)


def test_words_and_their_definitions():
    reading = read(TEXT)
    assert list(reading.words) == ["CAFE", "CAT", "DON'T", "NIÑO"]
    assert reading.words.define("cat").text == "a pet, often naïve"
    assert reading.words.define("cat").senses[0].source == "list"
    assert reading.skipped == ()


VARIANTS = {
    **{
        encoding: TEXT.encode(encoding)
        for encoding in ("utf-8-sig", "latin-1", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    },
    "curly apostrophe": TEXT.replace("'", "’").encode("cp1252"),
    "crlf": TEXT.replace("\n", "\r\n"),
    "cr": TEXT.replace("\n", "\r"),
    "no last newline": TEXT.rstrip(),
    "empty lines and spaces": "\n \n" + TEXT.replace("\n", " \t\n\n  "),
    "tabs": TEXT.replace(" a ", "\ta "),
    "no-break spaces": TEXT.replace(" ", "\xa0"),
    "joined to itself": TEXT.encode("utf-8-sig") * 2,
    "capitals": TEXT.replace("café", "CAFÉ").replace("niño", "NiÑo"),
    "decomposed accents": TEXT.replace("é", "e\u0301").replace("ñ", "n\u0303"),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_saved_variant_reads_as_the_clean_file(variant):
    assert read(VARIANTS[variant]) == read(TEXT)


def test_in_a_file_of_two_encodings_the_lines_that_do_not_decode_are_reported():
    reading = read("café\naño\n".encode() + "cat\nniño\n".encode("latin-1"))
    assert list(reading.words) == ["AÑO", "CAFE", "CAT"]
    assert "line 4 ('ni\ufffdo')" in reading.skipped[0]


def test_a_title_is_skipped_only_where_no_other_line_has_several_fields():
    titled = read("\nClub word list\ncat\ndog\n")
    assert list(titled.words) == ["CAT", "DOG"]
    assert titled.skipped == ("Skipped the title on line 2 ('Club word list').",)
    assert list(read("club a stick\ncat a pet\ndog\n").words) == ["CAT", "CLUB", "DOG"]


def test_lines_that_are_not_words_are_counted_and_quoted():
    reading = read("cat\n# note\n[animals]\n42\na\ne-mail\ndog\n")
    assert list(reading.words) == ["CAT", "DOG"]
    assert reading.skipped == (
        "Skipped 5 lines that do not begin with a word: "
        "line 2 ('# note'), line 3 ('[animals]'), line 4 ('42') and 2 more.",
    )


def test_tiles_may_be_in_brackets():
    assert list(read("PE[RR]O\n[LL]A[CH]\n", "es").words) == ["LLACH", "PERRO"]


def test_a_repeated_word_keeps_each_definition():
    assert read("bat a club\nbat an animal\n").words.define("BAT").text == "a club / an animal"


def test_another_language_keeps_its_accents():
    assert list(read("żółw\n", "pl").words) == ["ŻÓŁW"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "holds no words"),
        (b"1,2\n3,4\n", r"holds no words.*line 1 \('1,2'\)"),
        (b"PK\x03\x04\x00\x00\x08\x00 a zip file of many bytes", "neither text nor a KWG"),
        ("cat\n".encode("utf-16")[:-1], "UTF-16, but is broken"),
    ],
)
def test_an_unreadable_file_names_the_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read(data)


def test_a_damaged_file_is_refused_or_gives_only_words_that_can_be_looked_up():
    rng, lists = random.Random(1), 0
    for _ in range(1500):
        try:
            words = read(damaged(TEXT.encode(), rng)).words
        except InputError:
            continue
        lists += 1
        assert all(is_word(word) and word in words for word in words)
    assert lists > 1000
