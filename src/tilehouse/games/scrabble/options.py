"""What a table agrees on before a game of Scrabble."""

from dataclasses import dataclass
from typing import Literal

from tilehouse.errors import Refusal
from tilehouse.games.clock import MINUTE, Clocks, TimeControl
from tilehouse.games.scrabble.variant import STANDARD, load_variant
from tilehouse.words.language import DEFAULT_LANGUAGE

DEFAULT_CLOCK = TimeControl(15, 5)


@dataclass(frozen=True, slots=True, kw_only=True)
class ScrabbleOptions:
    language: str = DEFAULT_LANGUAGE
    validation: Literal["automatic", "point", "turn"] = "automatic"
    challenge_points: Literal[5, 10] = 5
    challenge_per_word: bool = False
    # None is untimed.
    clock: TimeControl | None = DEFAULT_CLOCK
    # Whoever goes out gains the other racks, which their owners lose; or gains them twice.
    ending: Literal["transfer", "double"] = "transfer"
    # By seat. A seat past the end of the list has none.
    extra_minutes: tuple[int, ...] = ()
    hint_seats: tuple[int, ...] = ()
    hide_unseen: bool = False
    hide_preview: bool = False
    family_filter: bool = False
    variant: str = STANDARD

    @property
    def has_handicap(self) -> bool:
        return bool(self.hint_seats) or (self.clock is not None and any(self.extra_minutes))

    def check(self, seats: int) -> None:
        variant = load_variant(self.variant, self.language)
        most_seats = len(variant.tile_set.all_tiles()) // variant.layout.rack_size
        _check_range("seats", seats, 2, min(4, most_seats))
        if self.clock is not None:
            _check_range("minutes", self.clock.minutes, 3, 45)
            _check_range("overtime_minutes", self.clock.overtime_minutes, 0, 15)
        _check_range("seats_with_extra_minutes", len(self.extra_minutes), 0, seats)
        for minutes in self.extra_minutes:
            _check_range("extra_minutes", minutes, 0, 60)
        _check_range("seats_with_hints", len(self.hint_seats), 0, seats)
        for seat in self.hint_seats:
            _check_range("hint_seat", seat, 0, seats - 1)

    def starting_clocks(self, seats: int, first: int) -> Clocks | None:
        if self.clock is None:
            return None
        extras = (*self.extra_minutes, *[0] * seats)[:seats]
        left = tuple((self.clock.minutes + extra) * MINUTE for extra in extras)
        return Clocks(left, self.clock.overtime_minutes, first, 0.0)


def _check_range(option: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        message = f"{option.replace('_', ' ').capitalize()} must be from {least} to {most}."
        raise Refusal("option_out_of_range", message, option=option, least=least, most=most)
