"""The site's secret: random, made with the database, and the same in every process."""

import sqlalchemy as sa

from tilehouse.site.db.schema import site


def read_secret(connection: sa.Connection) -> str:
    return str(connection.scalar(sa.select(site.c.secret)))
