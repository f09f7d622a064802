"""Reads a player's own word list."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import compress

from tilehouse.errors import InputError
from tilehouse.words.foreign_letters import unfit_words
from tilehouse.words.graph_kwg import read_kwg
from tilehouse.words.language import (
    DEFAULT_LANGUAGE,
    UNKNOWN,
    Language,
    known_language,
    language_for,
    languages,
)
from tilehouse.words.lines import SortedLines
from tilehouse.words.text import decode_text, excerpt, is_word, one_line_each
from tilehouse.words.wordlist import Contents, WordList

MOST_LINES = 10_000_000
LONGEST_WORD = 64
LONGEST_DEFINITION = 4000

# A list puts these after a word to say which dictionaries have it. A star means a phony.
_MARKS = "#+$^~%!¢¥§†‡°"
_GAP = r"(?:[^\S\n]|[,;=])"
# A word and its definition. Files that were joined end to end keep their byte-order marks.
# The word is empty where the first field is too long, or is a heading such as [animals].
_LINE = re.compile(
    r'(?:[^\S\n]|\ufeff)*+"?+'
    rf'(?:(?!\[[^][\s]*+\]?+\s)([^\s,;="{_MARKS}]{{1,{LONGEST_WORD}}}+)[{_MARKS}]*+"?+'
    rf"(?:{_GAP}++|(?=\n)))?+(.*+)\n"
)
# A spreadsheet's row of names, and any few lines above it.
_WORD, _MEANING = "(?:word|palabra)s?", "(?:definition|meaning|definici.n|significado)s?"
_COLUMN_NAMES = re.compile(
    r'(?i)(?:.{0,200}+\n){0,9}?[ \t"]*+'
    rf'(?:{_WORD}[ \t",;]++{_MEANING}|({_MEANING} *+[\t",;][ \t",;]*+{_WORD}))'
    r'[ "]*+(?:[\t,;].*)?(?=\n)'
)
_DICTIONARY_HEADER = re.compile(r"(?is)\s*+\[Header\].{0,20000}?\n\[Words\][^\n]*")
_CATEGORY = re.compile(r";\d{1,3}$", re.MULTILINE)
_SAMPLE = 200
_LINES_SHOWN = 3


@dataclass(frozen=True, slots=True)
class Reading:
    words: WordList
    skipped: tuple[str, ...] = ()
    """Sentences that say which lines were left out and why, or what may have been misread."""


def is_kwg(data: bytes) -> bool:
    """Every fourth byte of a KWG is a small tile number, which is 0 in its first two nodes."""
    tiles = data[3:4096:4]
    if len(data) % 4 or tiles[:2] != b"\0\0" or max(tiles) >= 64:
        return False
    return tiles[2:].count(0) < len(tiles[2:]) / 2  # In UTF-16 text they are nearly all 0.


def read_graph(data: bytes, name: str, language: str = DEFAULT_LANGUAGE) -> Reading:
    """A KWG does not record its letters: it numbers them in the language's order."""
    words = [word for word in read_kwg(data, known_language(language).letters) if len(word) > 1]
    if not words:
        raise InputError("It holds no words.")
    contents = Contents(SortedLines.of_keys(words), SortedLines())
    word_list = WordList(name, language, lambda: contents)
    return Reading(word_list, _doubts(word_list, words[:: max(1, len(words) // _SAMPLE)]))


def _doubts(words: WordList, sample: list[str]) -> tuple[str, ...]:
    """Another language's KWG reads as nonsense, and nothing in the file gives that away."""
    known = sum(words.familiarity(word) < UNKNOWN for word in sample)
    if len(sample) < _SAMPLE or known > len(sample) / 4:
        return ()
    examples = ", ".join(sample[_SAMPLE // 4 :: _SAMPLE // 4][:3])
    return (
        f"Few of its words are known in the language {words.language!r} ({examples}…). "
        "If it is for another language, its letters may have been misread.",
    )


def read_list(
    data: bytes, name: str, code: str = DEFAULT_LANGUAGE, encoding: str | None = None
) -> Reading:
    """Reads one word a line. Anything after the word is its definition.

    Each step takes all the distinct lines at once, so that short lines cost no more than long.
    """
    language = language_for(code)
    lines, skipped = _lines(decode_text(data, encoding, language.code_page))
    repeats = Counter(lines)
    distinct = list(filter(str.strip, repeats))
    fields = _LINE.findall("\n".join([*distinct, ""]))
    written, texts = [word for word, _ in fields], [text for _, text in fields]
    words = _spelled(written, language)
    sound = [is_word(word) for word in words]
    if distinct and not skipped and _is_title(distinct[0], texts, sound):
        skipped.append(f"Skipped the title on {_quote(distinct[0], lines)}.")
        del distinct[0], written[0], words[0], texts[0], sound[0]
    if unfit := unfit_words(written, language):
        sound = [
            is_sound and word not in unfit for word, is_sound in zip(written, sound, strict=True)
        ]
    if others := [line for line, is_sound in zip(distinct, sound, strict=True) if not is_sound]:
        skipped.append(_not_words(others, sum(map(repeats.__getitem__, others)), lines))
        if unfit:
            skipped[-1] += f" Some have letters that {code!r} lacks, or are in another encoding."
        if len(others) * 20 > len(distinct):
            skipped += _digits_explained(others, language)
    words, texts = list(compress(words, sound)), list(compress(texts, sound))
    if not words:
        if b"\0" in data and skipped:
            skipped.append("It has zero bytes, and so was not read as UTF-8.")
        raise InputError(" ".join(["It holds no words.", *skipped]))
    definitions, notes = _definitions(words, texts)
    contents = Contents(SortedLines.of_keys(words), SortedLines.of_values(definitions))
    return Reading(WordList(name, code, lambda: contents), (*skipped, *notes))


def _lines(text: str) -> tuple[list[str], list[str]]:
    """The lines, with the header of a Scrabble3D dictionary or a spreadsheet left empty."""
    text = text.removesuffix("\x1a")  # DOS ends a file with Ctrl-Z.
    if "\0" in text:
        raise InputError("It is neither text nor a KWG word graph.")
    if text.count("\n") > MOST_LINES:
        raise InputError(f"It has more than {MOST_LINES:,} lines.")
    if header := _DICTIONARY_HEADER.match(text):
        rest = _CATEGORY.sub("", text[header.end() :])
    elif header := _COLUMN_NAMES.match(text):
        if header[1]:
            raise InputError("Its words must be in the first column, before the definitions.")
        rest = text[header.end() :]
    else:
        return text.split("\n"), []
    above = header[0].count("\n")
    return [""] * above + rest.split("\n"), [f"Skipped the header, down to line {above + 1}."]


def _spelled(written: list[str], language: Language) -> list[str]:
    """As lists hold them. Some write each tile of two letters as a digit: PE3O for PERRO."""
    text = language.fold("\n".join(written))
    digits = {str(number): tile for number, tile in enumerate(language.long_letters, start=1)}
    if sum(map(text.count, digits)) > sum(map(text.count, digits.values())):
        text = re.sub(r"(?m)^\d+$", "", text)
        for digit, tile in digits.items():
            text = text.replace(digit, tile)
    return text.split("\n") if written else []


def _digits_explained(others: list[str], language: Language) -> list[str]:
    sample = others[:_SAMPLE]
    like_tiles = [
        line for line in sample if re.match(r"[123]?[^\W\d]{1,9}[123]|[123][^\W\d]", line)
    ]
    if language.long_letters or len(like_tiles) * 2 < len(sample):
        return []
    return [
        f"If 1, 2 and 3 stand for {', '.join(each.long_letters)}, pass --language {each.code}."
        for each in languages()
        if len(each.long_letters) == 3
    ]


def _is_title(first: str, texts: list[str], sound: list[bool]) -> bool:
    """Whether the first line has several fields, though no word below it has a definition."""
    has_several = bool(texts[0]) if sound[0] else len(first.split(maxsplit=1)) > 1
    return has_several and not any(compress(texts[1:], sound[1:]))


def _definitions(words: list[str], texts: list[str]) -> tuple[dict[str, str], list[str]]:
    """Each word's definitions as one, and a note if any was too long to keep whole."""
    defined = list(compress(words, texts))
    tidy = one_line_each([_cell(text[: LONGEST_DEFINITION + 1]) for text in texts if text])
    definitions: dict[str, str] = {}
    cut = set()
    for word, text in dict.fromkeys(zip(defined, tidy, strict=True)):
        if not text or word in cut:
            continue
        whole = f"{definitions[word]} / {text}" if word in definitions else text
        if len(whole) > LONGEST_DEFINITION:
            cut.add(word)
            whole = whole[: LONGEST_DEFINITION - 1] + "…"
        definitions[word] = whole
    if not cut:
        return definitions, []
    note = f"Cut {len(cut):,} of its definitions, such as that of {min(cut)}, "
    return definitions, [f"{note}to {LONGEST_DEFINITION:,} characters."]


def _cell(text: str) -> str:
    """Without the quotes, and the empty cells after it, that a spreadsheet adds."""
    text = text.rstrip(" \t,;")
    if text[:1] == text[-1:] == '"' and '"' not in text[1:-1].replace('""', ""):
        return text[1:-1].replace('""', '"')
    return text


def _not_words(others: list[str], count: int, lines: list[str]) -> str:
    how_many = "1 line that does" if count == 1 else f"{count:,} lines that do"
    shown = [_quote(line, lines) for line in others[:_LINES_SHOWN]]
    more = f" and {count - len(shown):,} more" if count > len(shown) else ""
    note = f"Skipped {how_many} not begin with a word: {', '.join(shown)}{more}."
    if any("\ufffd" in line for line in others[:_SAMPLE]):
        note += " Some are not in the encoding of the rest: save the file as UTF-8."
    if any(len(line) > LONGEST_WORD and line.isalpha() for line in others[:_SAMPLE]):
        note += f" A word has at most {LONGEST_WORD} letters."
    return note


def _quote(line: str, lines: list[str]) -> str:
    return f"line {lines.index(line) + 1} ({excerpt(line.strip())!r})"
