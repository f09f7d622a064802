"""A person's games, for the export of their data."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

from pydantic_core import to_json

from tilehouse.errors import Refusal
from tilehouse.formats.gcg import record_of, write_gcg
from tilehouse.site.db.database import Database
from tilehouse.site.feature import Services
from tilehouse.site.tables import views
from tilehouse.site.tables.service import Tables
from tilehouse.site.tables.store import seats
from tilehouse.site.tables.table import Table


async def games(services: Services, user_id: str) -> AsyncIterator[bytes]:
    tables = services[Tables]
    for table_id in await services[Database].read(seats.table_ids, user_id):
        try:
            table = await tables.get(table_id)
        except Refusal as refusal:
            if refusal.code == "try_again":
                raise
            yield to_json({"table": {"id": table_id}, "problem": refusal.message})
            continue
        # Until the end, the log holds the others' secrets.
        log = await tables.log(table) if table.status in ("finished", "aborted") else []
        yield await asyncio.to_thread(_game, table, log, user_id)


def _game(table: Table, log: list[Any], user_id: str) -> bytes:
    game = {"table": views.summary(table, user_id), "options": table.options, "events": log}
    if log and table.game == "scrabble":
        record = record_of(log, table.names, called_off=table.status == "aborted")
        game["gcg"] = write_gcg(record)
    return to_json(game)
