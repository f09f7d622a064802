"""Inputs that are made to be costly. Each function gives makers of them, by a description."""

import json
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from tilehouse.site import limits

Makers = dict[str, Callable[[], Any]]

# The limits on a name, a word, a name's code points, a label, a line of chat, a password as typed,
# a line of chat as typed, a CGP and any text. The last is the most that a body can hold.
_LENGTHS = (24, 60, 96, 200, 300, 800, 1200, 2000, 4000, 60_000)
_EMPTY = ["15"] * 15


def filled(piece: str, length: int) -> str:
    return (piece * length)[:length]


def texts(rng: Random) -> Makers:
    kinds: dict[str, Callable[[int], str]] = {
        # Normalising sorts these, in quadratic time. The second kind doubles first.
        "marks": lambda n: "a" + "\u0301" * (n // 2) + "\u0316" * (n - n // 2 - 1),
        "Tibetan marks": lambda n: "\u0f40" + "\u0f73" * (n - 1),
        "ligatures of 18 letters": lambda n: (
            "\ufdfa" * (n - 1) + chr(rng.randrange(0x4E00, 0x9FFF))
        ),
        "different letters": lambda n: "".join(
            map(chr, rng.sample(range(0x4E00, 0x9FFF), min(n, 4000)))
        ),
        "joined emoji": partial(filled, "\U0001f468\u200d"),
        "flags": partial(filled, "\U0001f1ea"),
        "short words": partial(filled, "é "),
    }
    return {f"{n} of {kind}": partial(make, n) for kind, make in kinds.items() for n in _LENGTHS}


def shapes() -> Makers:
    """For a field that takes a list."""
    most = limits.GAME_VALUES - 10
    return _fixed(
        {
            "empty objects": [{}] * most,
            "wrong values": [None] * most,
            "long texts": ["é" * 15] * most,
            "many tiles": [{"row": 7, "column": n, "tile": "A"} for n in range(most // 4)],
            "many slots": [{"slots": [{"index": "x"}] * (most // 2)}],
            "huge numbers": [10**4000] * 3,
            "a body of numbers": [0] * (limits.BODY_BYTES // 2 - 100),
        }
    )


def bodies() -> Makers:
    room = limits.BODY_BYTES - 200
    brackets = "[]," * limits.NESTING
    pieces = ("[],", '"",', "0,", "1e9,", '"\\"",', '"[",', "9" * 4000 + ",", '"\\ud83d",')
    lists = {
        f"{piece[:9]} repeated": f'{{"name":[{brackets}{piece * (room // len(piece))}0]}}'
        for piece in pieces
    }
    keys = json.dumps({f"{n:x}": 0 for n in range(room // 9)}, separators=(",", ":"))
    return _fixed({kind: text.encode() for kind, text in (lists | {"keys": keys}).items()})


def patterns() -> Makers:
    some = ["*", "*A*", "*?" * 15, "*?" * 8, "?*" * 5, "*A*E*O*S", "?" * 10, "*" * 30, "*??????*"]
    return _fixed({pattern: pattern for pattern in (*some, "?" * 6 + "*?" * 4 + "*", "*A*?" * 4)})


def racks() -> Makers:
    some = ["AEIOSRNTLCDM???", "AEINRST???", "CHLLRRAEOS???", "CCHHLLRRRRAO???", "AEIORSTNLCDMPUB"]
    more = ["[CH][LL][RR]AEIOS???", "CH" * 4 + "LL" * 4 + "RR" * 4 + "AEO???", "A", "CASA"]
    return _fixed({rack: rack for rack in (*some, *more, "ABCDEFGHIJLMNOPRSTUV???")})


def malformed_positions() -> Makers:
    board = "/".join(_EMPTY)
    return _fixed(
        {
            "a long number": f"{'9' * 1900} A/ 0/0 0",
            "many gaps": f"{'99a' * 600} A/ 0/0 0",
            "many rows": f"{'15/' * 600}15 A/ 0/0 0",
            "open brackets": f"{'[' * 1900} A/ 0/0 0",
            "a long rack": f"{board} {'?' * 1900}/ 0/0 0",
            "many racks": f"{board} {'A/' * 450} {'0/' * 450}0 0",
            "many options": f"{board} A/ 0/0 0 {'ld spanish; ' * 150}",
            "open quotes": f"{board} A/ 0/0 0 " + 'a "' * 600,
            "a full board": f"{'/'.join(['AEIOU' * 3] * 15)} A/ 0/0 0",
        }
    )


def rich_positions() -> Makers:
    """Both blanks and good letters, on boards with the most places to play."""
    rows = ["15", "1E3A3I3O1", "15", "15", "3R3N3T3", "15", "15", "1A5E5I1"]
    scattered = "/".join([*rows, *rows[-2::-1]])
    boards = {"empty": "/".join(_EMPTY), "scattered": scattered}
    return _fixed(
        {
            f"{name} board, {language}": f"{board} ??AERST/ 0/0 0 ld {language};"
            for name, board in boards.items()
            for language in ("english", "spanish")
        }
    )


def _fixed(values: dict[str, Any]) -> Makers:
    return {kind: (lambda value=value: value) for kind, value in values.items()}
