"""The database's tables for word lists."""

import sqlalchemy as sa

from tilehouse.site.db.schema import metadata

word_lists = sa.Table(
    "word_lists",
    metadata,
    sa.Column("digest", sa.Text, primary_key=True),
    sa.Column("data", sa.LargeBinary, nullable=False),
)
