"""Reads a TOML file that a user may have written."""

import re
import tomllib
from pathlib import Path
from typing import Any

from tilehouse.errors import InputError
from tilehouse.folders import read_bounded
from tilehouse.words.text import decode_text, normalized

LARGEST_FILE = 1 << 16
# TOML takes quadratic time over a key of many parts, a.b.c, and no file here needs more than two.
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DEEP_KEY = re.compile(rf"(?m)(?:^[ \t\[]*+|[{{,])(?:{_KEY_PART}\.){{2}}{_KEY_PART}[.=\]]")


def read_toml(path: Path, what: str, encoding: str | None = None) -> dict[str, Any]:
    """`what` names the kind of file in an error, as in "the tile set"."""
    saved = read_bounded(path, LARGEST_FILE, what)
    try:
        text = normalized(decode_text(saved, encoding))
        if _DEEP_KEY.search(re.sub(r"(?m)^[ \t]*+#.*", "", text)):
            raise InputError("a key has more than two parts.")
        return tomllib.loads(text)
    except RecursionError:
        raise InputError(f"Cannot read {what} {path}: its brackets nest too deep.") from None
    except ValueError as error:
        raise InputError(f"Cannot read {what} {path}: {error}") from error
