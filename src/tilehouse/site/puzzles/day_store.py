"""What the two daily puzzles store alike."""

from datetime import date
from typing import Any

import sqlalchemy as sa

from tilehouse.games.protocol import GameName
from tilehouse.site.puzzles.schema import dabble_daily, daily_tries

# The columns that pick one row.
Key = dict[str, Any]

_SOLVED_DAYS = {
    "scrabble": sa.select(daily_tries.c.day).filter_by(status="solved"),
    "dabble": sa.select(dabble_daily.c.day).filter_by(solved=True),
}


def solved_days(connection: sa.Connection, game: GameName, user_id: str) -> set[date]:
    """The days on which a person solved the game's daily puzzle, in any language."""
    days = connection.scalars(_SOLVED_DAYS[game].filter_by(user_id=user_id))
    return set(map(date.fromisoformat, days))
