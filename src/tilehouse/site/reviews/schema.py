"""The database's tables for reviews."""

import sqlalchemy as sa

from tilehouse.site.accounts.schema import user_column
from tilehouse.site.db.schema import metadata

# `player` is which of the record's players its owner is. `heading` spares a list from parsing it.
uploads = sa.Table(
    "uploads",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    user_column(primary_key=False),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("words_digest", sa.Text, nullable=False),
    sa.Column("player", sa.Integer),
    sa.Column("heading", sa.Text, nullable=False),
    sa.Column("gcg", sa.Text, nullable=False),
    sa.Index("uploads_by_user", "user_id", "created"),
)

# The engine's work on a table or an upload. It holds no names, and can be worked out again.
reviews = sa.Table(
    "reviews",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("upload_id", sa.Text, sa.ForeignKey("uploads.id", ondelete="CASCADE")),
    sa.Column("seen_at", sa.Double, nullable=False),
    sa.Index("reviews_by_upload", "upload_id"),
    sa.Index("reviews_by_age", "seen_at"),
)

# `begun_at` is when a search last began: 0 for never, and null once the turn needs none.
review_turns = sa.Table(
    "review_turns",
    metadata,
    sa.Column(
        "review_id", sa.Text, sa.ForeignKey("reviews.id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("begun_at", sa.Double),
    sa.Column("turn", sa.Text, nullable=False),
)
