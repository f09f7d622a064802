"""The first schema."""

import secrets
import time
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_DUE = sa.text("due_at IS NOT NULL")
_VISITED = sa.text("visited_by IS NOT NULL")
_RATED = sa.text("rating_after IS NOT NULL")


def upgrade() -> None:
    _add_core()
    _add_people()
    _add_study()


def _add_core() -> None:
    site = op.create_table(
        "site",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("beat_at", sa.Double, nullable=False),
        sa.Column("lost", sa.Double, nullable=False),
    )
    op.create_table(
        "processes",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
    op.create_table(
        "notices",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("text", sa.Text, nullable=False),
    )
    op.create_table(
        "rates",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("count", sa.Integer, nullable=False),
        sa.Column("ends_at", sa.Double, nullable=False),
        sa.Index("rates_by_end", "ends_at"),
    )
    op.create_table(
        "users",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
    )
    op.create_table(
        "sessions",
        sa.Column("token_hash", sa.Text, primary_key=True),
        sa.Column(
            "user_id", sa.Text, sa.ForeignKey("users.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("created", sa.Double, nullable=False),
        sa.Index("sessions_by_user", "user_id"),
    )
    op.create_table(
        "word_lists",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("due_at", sa.Double),
        sa.Column("visited_by", sa.Text),
        sa.Column("record", sa.Text, nullable=False),
        sa.Index("tables_by_listing", "listed", "status", "created"),
        sa.Index("tables_by_due", "due_at", sqlite_where=_DUE, postgresql_where=_DUE),
        sa.Index("tables_by_visit", "visited_by", sqlite_where=_VISITED, postgresql_where=_VISITED),
    )
    op.create_table(
        "events",
        sa.Column(
            "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("action_id", sa.Text),
        sa.Column("event", sa.Text, nullable=False),
    )
    op.create_table(
        "players",
        sa.Column(
            "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("user_id", sa.Text, primary_key=True),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("changed", sa.Double, nullable=False),
        sa.Index("players_by_user", "user_id", "status", "changed"),
    )
    op.create_table(
        "dabble_daily",
        sa.Column(
            "user_id", sa.Text, sa.ForeignKey("users.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("day", sa.Text, primary_key=True),
        sa.Column("language", sa.Text, primary_key=True),
        sa.Column("started_at", sa.Double, nullable=False),
        sa.Column("finished_at", sa.Double),
        sa.Column("hints", sa.Integer, nullable=False),
        sa.Column("rack", sa.Text, nullable=False),
        sa.Column("rows", sa.Text, nullable=False),
        sa.Column("draft_number", sa.Integer, nullable=False),
        sa.Column("solved", sa.Boolean, nullable=False),
    )
    first = {"id": 1, "secret": secrets.token_hex(32), "beat_at": time.time(), "lost": 0}
    op.bulk_insert(site, [first])


def _user(*, primary_key: bool = True) -> sa.Column[str]:
    key = sa.ForeignKey("users.id", ondelete="CASCADE")
    return sa.Column("user_id", sa.Text, key, primary_key=primary_key, nullable=False)


def _table() -> sa.Column[str]:
    key = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.Text, key, primary_key=True)


def _add_people() -> None:
    op.create_table(
        "accounts",
        _user(),
        sa.Column("name_key", sa.Text, nullable=False),
        sa.Column("password_hash", sa.Text, nullable=False),
        sa.Index("accounts_by_name", "name_key", unique=True),
    )
    op.create_table(
        "results",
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
            "results_rated",
            "user_id",
            "game",
            "finished",
            sqlite_where=_RATED,
            postgresql_where=_RATED,
        ),
    )
    op.create_table(
        "standings",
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
    op.create_table(
        "seeks",
        _user(),
        sa.Column("ticket", sa.Text, nullable=False),
        sa.Column("pool", sa.Text, nullable=False),
        sa.Column("stage", sa.Text, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
        sa.Column("offer", sa.Text),
        sa.Column("offered_at", sa.Double),
    )
    op.create_table(
        "chat",
        _table(),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        _user(primary_key=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("aside", sa.Boolean, nullable=False),
        sa.Column("sent", sa.Double, nullable=False),
        sa.Index("chat_by_user", "user_id"),
    )


def _add_study() -> None:
    op.create_table(
        "uploads",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("user_id", sa.Text, _to("users.id"), nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("words_digest", sa.Text, nullable=False),
        sa.Column("player", sa.Integer),
        sa.Column("heading", sa.Text, nullable=False),
        sa.Column("gcg", sa.Text, nullable=False),
        sa.Index("uploads_by_user", "user_id", "created"),
    )
    op.create_table(
        "reviews",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("upload_id", sa.Text, _to("uploads.id")),
        sa.Column("seen_at", sa.Double, nullable=False),
        sa.Index("reviews_by_upload", "upload_id"),
        sa.Index("reviews_by_age", "seen_at"),
    )
    op.create_table(
        "review_turns",
        sa.Column("review_id", sa.Text, _to("reviews.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("begun_at", sa.Double),
        sa.Column("turn", sa.Text, nullable=False),
    )
    op.create_table(
        "missed_plays",
        sa.Column("user_id", sa.Text, _to("users.id"), primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("queued_at", sa.Double, nullable=False),
        sa.Column("words_digest", sa.Text, nullable=False),
        sa.Column("turn", sa.Text, nullable=False),
        *_progress(),
    )
    op.create_table(
        "daily_puzzles",
        sa.Column("day", sa.Text, primary_key=True),
        sa.Column("language", sa.Text, primary_key=True),
        sa.Column("words_digest", sa.Text, nullable=False),
        sa.Column("turn", sa.Text, nullable=False),
    )
    op.create_table(
        "daily_tries",
        sa.Column("user_id", sa.Text, _to("users.id"), primary_key=True),
        sa.Column("day", sa.Text, primary_key=True),
        sa.Column("language", sa.Text, primary_key=True),
        *_progress(),
    )


def _to(column: str) -> sa.ForeignKey:
    return sa.ForeignKey(column, ondelete="CASCADE")


def _progress() -> list[sa.Column[Any]]:
    return [
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("hints", sa.Integer, nullable=False),
    ]
