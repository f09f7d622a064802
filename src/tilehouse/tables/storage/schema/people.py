"""Accounts, ratings, pairing and chat."""

import sqlalchemy as sa

from tilehouse.tables.storage.schema.core import metadata


def _user(*, primary_key: bool = True) -> sa.Column[str]:
    key = sa.ForeignKey("users.id", ondelete="CASCADE")
    return sa.Column("user_id", sa.Text, key, primary_key=primary_key, nullable=False)


def _table() -> sa.Column[str]:
    key = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.Text, key, primary_key=True)


# A user who has a password. `name_key` is what they sign in with. The other two keys are those of
# `names.look_keys`. They are not unique, because accounts made by 0.1.0 may be alike.
accounts = sa.Table(
    "accounts",
    metadata,
    _user(),
    sa.Column("name_key", sa.Text, nullable=False),
    sa.Column("password_hash", sa.Text, nullable=False),
    sa.Column("letters_key", sa.Text, nullable=False, server_default=""),
    sa.Column("shapes_key", sa.Text, nullable=False, server_default=""),
    sa.Index("accounts_by_name", "name_key", unique=True),
    sa.Index("accounts_by_letters", "letters_key"),
    sa.Index("accounts_by_shapes", "shapes_key"),
)

_RATED = sa.text("rating_after IS NOT NULL")

# One person's part in one finished game.
results = sa.Table(
    "results",
    metadata,
    _table(),
    _user(),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("listed", sa.Boolean, nullable=False),
    sa.Column("finished", sa.Double, nullable=False),
    sa.Column("score", sa.Integer, nullable=False),
    sa.Column("won", sa.Boolean, nullable=False),
    sa.Column("best_word", sa.Text),
    sa.Column("best_points", sa.Integer, nullable=False),
    sa.Column("rating_before", sa.Double),
    sa.Column("rating_after", sa.Double),
    sa.Index("results_by_time", "user_id", "game", "listed", "finished"),
    sa.Index("results_by_best", "user_id", "game", "best_points"),
    sa.Index(
        "results_rated", "user_id", "game", "finished", sqlite_where=_RATED, postgresql_where=_RATED
    ),
)

# A person's results in one game, summed, so that no page has to. `tier` is 0 before a rated game,
# 1 while the rating is provisional, and then 2.
standings = sa.Table(
    "standings",
    metadata,
    _user(),
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("played", sa.Integer, nullable=False),
    sa.Column("won", sa.Integer, nullable=False),
    sa.Column("top_score", sa.Integer, nullable=False),
    sa.Column("rated", sa.Integer, nullable=False),
    sa.Column("rating", sa.Double, nullable=False),
    sa.Column("deviation", sa.Double, nullable=False),
    sa.Column("tier", sa.Integer, nullable=False),
    sa.Index("standings_by_rating", "game", "tier", "rating"),
)

# Who is waiting for an opponent. Two who share an `offer` meet at the table of that id.
seeks = sa.Table(
    "seeks",
    metadata,
    _user(),
    sa.Column("ticket", sa.Text, nullable=False),
    sa.Column("pool", sa.Text, nullable=False),
    sa.Column("stage", sa.Text, nullable=False),
    sa.Column("seen_at", sa.Double, nullable=False),
    sa.Column("offer", sa.Text),
    sa.Column("offered_at", sa.Double),
)

# An `aside` is a spectator's remark during a game.
chat = sa.Table(
    "chat",
    metadata,
    _table(),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    _user(primary_key=False),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("aside", sa.Boolean, nullable=False),
    sa.Column("sent", sa.Double, nullable=False),
    sa.Index("chat_by_user", "user_id"),
)
