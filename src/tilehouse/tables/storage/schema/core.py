"""The site itself, its visitors and their games."""

import time

import sqlalchemy as sa

metadata = sa.MetaData()

# One row. See `pulse`.
site = sa.Table(
    "site",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("secret", sa.Text, nullable=False),
    sa.Column("beat_at", sa.Double, nullable=False),
    sa.Column("lost", sa.Double, nullable=False),
)

processes = sa.Table(
    "processes",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("seen_at", sa.Double, nullable=False),
)

# Stands in for LISTEN and NOTIFY on SQLite.
notices = sa.Table(
    "notices",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("text", sa.Text, nullable=False),
)

rates = sa.Table(
    "rates",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("count", sa.Integer, nullable=False),
    sa.Column("ends_at", sa.Double, nullable=False),
    sa.Index("rates_by_end", "ends_at"),
)

_CHECKED = sa.text("checked_at IS NOT NULL")

# `checked_at` is when a guest was new, or last found to have something stored. See `expired`.
users = sa.Table(
    "users",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("checked_at", sa.Double, default=time.time),
    sa.Index("users_by_check", "checked_at", sqlite_where=_CHECKED, postgresql_where=_CHECKED),
)

sessions = sa.Table(
    "sessions",
    metadata,
    sa.Column("token_hash", sa.Text, primary_key=True),
    sa.Column("user_id", sa.Text, sa.ForeignKey("users.id", ondelete="CASCADE"), nullable=False),
    sa.Column("created", sa.Double, nullable=False),
    sa.Index("sessions_by_user", "user_id"),
)

word_lists = sa.Table(
    "word_lists",
    metadata,
    sa.Column("digest", sa.Text, primary_key=True),
    sa.Column("data", sa.LargeBinary, nullable=False),
)

_DUE = sa.text("due_at IS NOT NULL")
_EXPIRES = sa.text("expires_at IS NOT NULL")
_VISITED = sa.text("visited_by IS NOT NULL")

# `record` is a `Record`. The other columns repeat parts of it, for the indexes.
tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("listed", sa.Boolean, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("due_at", sa.Double),
    sa.Column("visited_by", sa.Text),
    sa.Column("record", sa.Text, nullable=False),
    sa.Column("expires_at", sa.Double),
    sa.Index("tables_by_expiry", "expires_at", sqlite_where=_EXPIRES, postgresql_where=_EXPIRES),
    sa.Index("tables_by_listing", "listed", "status", "created"),
    sa.Index("tables_by_due", "due_at", sqlite_where=_DUE, postgresql_where=_DUE),
    sa.Index("tables_by_visit", "visited_by", sqlite_where=_VISITED, postgresql_where=_VISITED),
)

events = sa.Table(
    "events",
    metadata,
    sa.Column(
        "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("action_id", sa.Text),
    sa.Column("event", sa.Text, nullable=False),
)

# Finds a person's tables. `changed` is the wall time at which the status or the seats last did.
players = sa.Table(
    "players",
    metadata,
    sa.Column(
        "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("user_id", sa.Text, primary_key=True),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("changed", sa.Double, nullable=False),
    sa.Index("players_by_user", "user_id", "status", "changed"),
)

dabble_daily = sa.Table(
    "dabble_daily",
    metadata,
    sa.Column("user_id", sa.Text, sa.ForeignKey("users.id", ondelete="CASCADE"), primary_key=True),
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
