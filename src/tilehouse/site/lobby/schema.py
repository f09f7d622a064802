"""The database's tables for the lobby."""

import sqlalchemy as sa

from tilehouse.site.accounts.schema import user_column
from tilehouse.site.db.schema import metadata

# Who is waiting for an opponent. Two who share an `offer` meet at the table of that id.
seeks = sa.Table(
    "seeks",
    metadata,
    user_column(),
    sa.Column("ticket", sa.Text, nullable=False),
    sa.Column("pool", sa.Text, nullable=False),
    sa.Column("stage", sa.Text, nullable=False),
    sa.Column("seen_at", sa.Double, nullable=False),
    sa.Column("offer", sa.Text),
    sa.Column("offered_at", sa.Double),
)
