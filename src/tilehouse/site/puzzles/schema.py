"""The database's tables for puzzles."""

from typing import Any

import sqlalchemy as sa

from tilehouse.site.accounts.schema import user_column
from tilehouse.site.db.schema import metadata

dabble_daily = sa.Table(
    "dabble_daily",
    metadata,
    user_column(),
    sa.Column("day", sa.Text, primary_key=True),
    sa.Column("language", sa.Text, primary_key=True),
    sa.Column("started_at", sa.Double, nullable=False),
    sa.Column("finished_at", sa.Double),
    sa.Column("hints", sa.Integer, nullable=False),
    sa.Column("rack", sa.Text, nullable=False),
    sa.Column("rows", sa.Text, nullable=False),
    sa.Column("draft_number", sa.Integer, nullable=False),
    sa.Column("solved", sa.Boolean, nullable=False),
    # The latest words that a hint was given for, with spaces between them.
    sa.Column("hinted", sa.Text),
)


def _progress() -> list[sa.Column[Any]]:
    return [
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("hints", sa.Integer, nullable=False),
    ]


# `game` is the id of its review, which it outlives.
missed_plays = sa.Table(
    "missed_plays",
    metadata,
    user_column(),
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("queued_at", sa.Double, nullable=False),
    sa.Column("words_digest", sa.Text, nullable=False),
    sa.Column("turn", sa.Text, nullable=False),
    *_progress(),
)

daily_puzzles = sa.Table(
    "daily_puzzles",
    metadata,
    sa.Column("day", sa.Text, primary_key=True),
    sa.Column("language", sa.Text, primary_key=True),
    sa.Column("words_digest", sa.Text, nullable=False),
    sa.Column("turn", sa.Text, nullable=False),
)

daily_tries = sa.Table(
    "daily_tries",
    metadata,
    user_column(),
    sa.Column("day", sa.Text, primary_key=True),
    sa.Column("language", sa.Text, primary_key=True),
    *_progress(),
)
