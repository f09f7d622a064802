"""Keys by which to find the accounts whose names are like a given one."""

import sqlalchemy as sa
from alembic import op

from tilehouse.site.alike_names import look_keys

revision = "0003"
down_revision = "0002"

_NAMES = sa.text("SELECT id, name FROM users JOIN accounts ON user_id = id")
_SET = sa.text(
    "UPDATE accounts SET letters_key = :letters, shapes_key = :shapes WHERE user_id = :id"
)


def upgrade() -> None:
    for kind in ("letters", "shapes"):
        column = sa.Column(f"{kind}_key", sa.Text, nullable=False, server_default="")
        op.add_column("accounts", column)
        op.create_index(f"accounts_by_{kind}", "accounts", [column.name])
    connection = op.get_bind()
    keys = {user_id: look_keys(name) for user_id, name in connection.execute(_NAMES)}
    if rows := [{"id": id_, "letters": one, "shapes": two} for id_, (one, two) in keys.items()]:
        connection.execute(_SET, rows)
