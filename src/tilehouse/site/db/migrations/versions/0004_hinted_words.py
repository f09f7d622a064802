"""The daily rack remembers the words that it has hinted at."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("dabble_daily", sa.Column("hinted", sa.Text))
