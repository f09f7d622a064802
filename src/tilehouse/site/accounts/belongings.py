"""How much a guest would bring to an account."""

from dataclasses import dataclass

import sqlalchemy as sa

from tilehouse.site.accounts import personal_data
from tilehouse.site.accounts.schema import sessions
from tilehouse.site.chat.schema import chat
from tilehouse.site.lobby.schema import seeks
from tilehouse.site.reviews.schema import uploads
from tilehouse.site.tables.schema import players


@dataclass(frozen=True, slots=True)
class Belongings:
    """`exist` is true of puzzles and closed tables too, and of whatever else names the person."""

    games: int
    messages: int
    uploads: int
    exist: bool


def of_guest(connection: sa.Connection, user_id: str) -> Belongings:
    counts = {
        column.table: connection.scalar(sa.select(sa.func.count()).where(column == user_id)) or 0
        for column in (players.c.user_id, *personal_data.user_columns())
        if column.table not in (sessions, seeks)
    }
    games = personal_data.count_games(connection, user_id)
    return Belongings(games, counts[chat], counts[uploads], any(counts.values()))
