"""Which days' puzzles are open, and streaks of solving them."""

from collections.abc import Collection
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from fastapi.exceptions import RequestValidationError

from tilehouse.errors import Refusal
from tilehouse.games.protocol import GameName
from tilehouse.site.tables.clock import SiteClock
from tilehouse.words.language import language_for

_DAY = timedelta(days=1)
# A day turns at the player's own midnight, in any time zone, and a late finish still counts.
_BEHIND_UTC, _AHEAD_OF_UTC = timedelta(hours=12 + 2), timedelta(hours=14)


class Day(NamedTuple):
    """Names a daily puzzle, of either game."""

    date: date
    language: str

    def key(self, **more: str) -> dict[str, str]:
        """The columns that pick its row. Give a `user_id` for one person's attempt at it."""
        return {"day": self.date.isoformat(), "language": self.language, **more}


def is_today_somewhere(day: date, clock: SiteClock) -> bool:
    now = datetime.fromtimestamp(clock.now(lost=0), UTC)
    return (now - _BEHIND_UTC).date() <= day <= (now + _AHEAD_OF_UTC).date()


def open_day(game: GameName, language: str, day: date, clock: SiteClock) -> Day:
    """Refuses a language that lacks the game, and a day that is not today anywhere."""
    if not language_for(language).has_game(game):
        fault = {"loc": ("path", "language"), "msg": "This language has no such puzzle"}
        raise RequestValidationError([fault])
    if not is_today_somewhere(day, clock):
        raise Refusal("not_today", "That is not today's date. Check your clock, and reload.")
    return Day(day, language)


def streak(solved: Collection[date], today: date) -> int:
    """Days solved in a row. A streak lives on until the end of the first day that is missed."""
    last = today if today in solved else today - _DAY
    length = 0
    while last - length * _DAY in solved:
        length += 1
    return length


def longest_streak(solved: Collection[date]) -> int:
    return max((streak(solved, day) for day in solved if day + _DAY not in solved), default=0)
