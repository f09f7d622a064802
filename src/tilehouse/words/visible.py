"""Short texts that one person types and others read: names, categories and lines of chat.

Characters are judged by the tables of `regex`, which are newer than Python's own.
"""

import unicodedata
from dataclasses import dataclass
from typing import Literal

import regex

# An emoji or an accented letter counts as one character, but may take several code points.
CODE_POINTS_EACH = 4
_MOST_MARKS = 8

# The flags of England, Scotland and Wales are spelt with invisible letters.
_FLAGS = "|".join(
    "\U0001f3f4" + "".join(chr(0xE0000 + ord(letter)) for letter in f"{code}\x7f")
    for code in ("gbeng", "gbsct", "gbwls")
)
_IGNORABLE = r"\p{Default_Ignorable_Code_Point}\ufff9-\ufffb"
_INVISIBLE = regex.compile(rf"({_FLAGS})|[{_IGNORABLE}]")
# Joiners and variation selectors shape Persian, Indic scripts and emoji. Overrides are refused.
_NEEDLESS = regex.compile(
    rf"({_FLAGS})|[[{_IGNORABLE}]--[\p{{Join_Control}}\p{{Variation_Selector}}\u202d\u202e]]",
    regex.V1,
)
_BLANKS = regex.compile(r"[\s\u2800\U0001d159]+")
_CONTROLS = r"\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202d\u202e"
_CONTROL = regex.compile(f"[{_CONTROLS}]")
# Unicode has set code points aside for the emoji of years to come.
_UNSHOWABLE = regex.compile(
    rf"[{_CONTROLS}\p{{Co}}[\p{{Cn}}--\p{{Extended_Pictographic}}]]", regex.V1
)
_SEEN = regex.compile(rf"[^ \p{{M}}\p{{Cf}}{_IGNORABLE}]")
_HEAP = regex.compile(rf"\p{{M}}(?:\p{{Join_Control}}*+\p{{M}}){{{_MOST_MARKS}}}")
_CHARACTER = regex.compile(r"\X")


@dataclass(frozen=True, slots=True)
class Fault:
    """`reason` follows "A name", say. `character` is the one at fault, written as U+202E."""

    cause: Literal["length", "unseen", "character", "marks"]
    reason: str
    character: str = ""


def tidied(text: str) -> str:
    """In NFC, with single spaces, and without the invisible characters that no script needs.

    Normalising takes quadratic time, so the caller limits the length.
    """
    needed = _NEEDLESS.sub(r"\1", text)
    return unicodedata.normalize("NFC", _BLANKS.sub(" ", needed).strip())


def without_invisible(text: str) -> str:
    return _BLANKS.sub(" ", _INVISIBLE.sub(r"\1", text)).strip()


def without_controls(text: str) -> str:
    return _CONTROL.sub("", _BLANKS.sub(" ", text))


def can_be_seen(text: str) -> bool:
    return _SEEN.search(without_invisible(text)) is not None


def has_heap_of_marks(text: str) -> bool:
    """More accents on one letter than any script uses. They would cover the lines around it."""
    return _HEAP.search(text) is not None


def fault_in(text: str, most: int) -> Fault | None:
    """Why a text of any size is not one line of 1 to `most` characters that can be seen."""
    too_long = Fault("length", f"has 1 to {most} characters")
    if len(text) > most * CODE_POINTS_EACH or not text.strip(" "):
        return too_long
    if found := _UNSHOWABLE.search(text):
        character = f"U+{ord(found[0]):04X}"
        return Fault("character", f"cannot hold {character}, which cannot be shown", character)
    shown = tidied(text)
    if not can_be_seen(shown):
        return Fault("unseen", "needs a character that can be seen")
    if has_heap_of_marks(shown):
        return Fault("marks", "cannot have so many accents on one letter")
    return too_long if len(_CHARACTER.findall(shown)) > most else None
