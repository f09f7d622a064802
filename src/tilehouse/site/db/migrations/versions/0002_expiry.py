"""Tables and guests expire. For those that are here already, the time counts from now."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for table, column, index in (
        ("tables", "expires_at", "tables_by_expiry"),
        ("users", "checked_at", "users_by_check"),
    ):
        is_set = sa.text(f"{column} IS NOT NULL")
        op.add_column(table, sa.Column(column, sa.Double))
        op.create_index(index, table, [column], sqlite_where=is_set, postgresql_where=is_set)
    op.execute(sa.text("UPDATE users SET checked_at = :now").bindparams(now=time.time()))
    # Left due, so that the server settles each as it starts, which begins its count.
    op.execute("""
        UPDATE tables SET due_at = 0
        WHERE status = 'running' OR NOT EXISTS (SELECT 1 FROM events WHERE table_id = tables.id)
    """)
