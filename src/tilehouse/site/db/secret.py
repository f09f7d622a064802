"""The site's secret: random, made with the database, and the same in every process."""

import sqlalchemy as sa

from tilehouse.site.db.database import Database
from tilehouse.site.db.schema import site


class Secret:
    def __init__(self, database: Database) -> None:
        with database.reading() as connection:
            self.text = str(connection.scalar(sa.select(site.c.secret)))
