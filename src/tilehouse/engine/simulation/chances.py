"""The chance of winning from a lead, as measured in self-play."""

import json
import math
from functools import cache

from tilehouse.words.language import DEFAULT_LANGUAGE, language_for


@cache
def curves(language: str) -> tuple[tuple[float, float], ...]:
    """For each count of unseen tiles: what the turn is worth, and the scale of the swing to come.

    A language with no table of its own borrows the English one.
    """
    path = language_for(language).trained_table("chances.json")
    return tuple(map(tuple, json.loads(path.read_bytes())))


def win_chance(spread: float, unseen: int, language: str = DEFAULT_LANGUAGE) -> float:
    """For the player on turn, who leads by `spread` and cannot see `unseen` tiles."""
    table = curves(language)
    turn, scale = table[max(0, min(unseen, len(table) - 1))]
    return 0.5 + 0.5 * math.tanh((spread + turn) / scale / 2)
