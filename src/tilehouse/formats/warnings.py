"""What is wrong or missing in a record that can still be read."""

from dataclasses import dataclass
from typing import Literal

from tilehouse.errors import Fact

WarningCode = Literal[
    "wrong_score",
    "wrong_total",
    "folded_bonus",
    "overfull_rack",
    "impossible_rack",
    "two_turns",
    "leftovers_not_counted",
]

_SENTENCES: dict[WarningCode, str] = {
    "wrong_score": "{name}'s score is written as {written}, and should be {computed}.",
    "wrong_total": "{name}'s total is written as {written}, and should be {computed}.",
    "folded_bonus": (
        "{name}'s play scores {computed} and is written as {written}. "
        "The extra {bonus} is taken for a challenge bonus, as Quackle writes one."
    ),
    "overfull_rack": "{name}'s rack {rack} has more than {most} tiles, so it is not used.",
    "impossible_rack": (
        "{name}'s rack {rack} does not fit the move, or the tiles left, so it is not used."
    ),
    "two_turns": "{name} takes two turns in a row.",
    "leftovers_not_counted": "{name} goes out, but the record does not count the leftover tiles.",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class RecordWarning:
    """`turn` counts from 0, and is None for a line that belongs to no turn."""

    code: WarningCode
    line: int
    turn: int | None
    facts: dict[str, Fact]

    def __str__(self) -> str:
        return f"Line {self.line}: {_SENTENCES[self.code].format_map(self.facts)}"
