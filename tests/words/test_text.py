import codecs
import io
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tilehouse.errors import InputError
from tilehouse.words.language import fold
from tilehouse.words.text import arriving_lines, decode_text, normalized, one_line

MARKS = "a" + "\u0301" * 2000 + "\u0316" * 2000


def test_a_declared_encoding_is_used_and_not_guessed():
    assert decode_text("ćma\r\n".encode("cp1250"), "Windows-1250") == "ćma\n"
    assert decode_text("Ã±".encode("latin-1"), "ISO-8859-1") == "Ã±"
    assert decode_text("año".encode("utf-8-sig"), "utf8") == "año"


@pytest.mark.parametrize("name", ["klingon", "punycode", "unicode_escape", "zip", "a\0", "\ud800"])
def test_an_encoding_that_files_are_not_saved_in_is_refused(name):
    with pytest.raises(InputError, match="not an encoding that can be read"):
        decode_text(b"cat", name)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_may_come_late(encoding):
    text = "cat\n" * 100_000 + "año\n"
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["", "OTTO\nAÑO\n", "BMX\n", "cat\n\x1a"])
def test_text_that_begins_like_a_binary_file_is_still_text(text):
    assert decode_text(text.encode()) == text


@pytest.mark.parametrize("tidy", [one_line, fold, normalized])
def test_a_long_run_of_marks_is_never_sorted_whole(tidy, monkeypatch):
    tidy("é")  # The first call may read a language's file, which is normalised too.
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: lengths.append(len(text)) or normalize(form, text),
    )
    tidy(MARKS)
    assert 0 < max(lengths) <= 60


def test_every_character_that_is_sorted_counts_towards_a_run(monkeypatch):
    marks = [
        mark
        for mark in map(chr, range(0x20000))
        if unicodedata.combining(unicodedata.normalize("NFD", mark)[0])
    ]
    monkeypatch.setattr(unicodedata, "normalize", lambda _form, text: f"{text}|")
    assert max(map(len, normalized("".join(marks)).split("|"))) == 30


@settings(derandomize=True, database=None, deadline=None)
@given(st.text(max_size=29), st.sampled_from(["NFC", "NFD"]))
def test_ordinary_text_gets_the_standard_form(text, form):
    assert normalized(text, form) == unicodedata.normalize(form, text)


def test_a_long_row_of_emoji_is_kept():
    assert one_line("🎉" * 100) == "🎉" * 100


class Trickle(io.RawIOBase):
    def __init__(self, *chunks):
        self.chunks = list(chunks)

    def read1(self, _size):
        return self.chunks.pop(0) if self.chunks else b""


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_line_is_given_before_the_next_is_waited_for(encoding):
    encode = codecs.getincrementalencoder(encoding)().encode
    stream = Trickle(encode("the first line\r\n"), encode("un año\rand the last"))
    lines = arriving_lines(stream, 100)
    assert (next(lines), len(stream.chunks)) == ("the first line", 1)
    assert list(lines) == ["un año", "and the last"]


def test_an_endless_line_is_refused():
    with pytest.raises(InputError, match="at most 100 characters"):
        list(arriving_lines(io.BytesIO(b"a" * 1000), 100))


def test_arriving_lines_take_a_code_page_or_a_declared_encoding():
    data = "ćma łąka".encode("cp1250")
    assert list(arriving_lines(io.BytesIO(data), 100, code_page="cp1250")) == ["ćma łąka"]
    assert list(arriving_lines(io.BytesIO(data), 100, "cp1250")) == ["ćma łąka"]
    with pytest.raises(InputError, match="Try utf-16-le"):
        list(arriving_lines(io.BytesIO(data), 100, "utf-16"))
