"""A person's data as one JSON file, written piece by piece so that its size costs no memory."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

import sqlalchemy as sa
from pydantic_core import to_json

from tilehouse.errors import Refusal
from tilehouse.formats.gcg import record_of, write_gcg
from tilehouse.site.accounts import personal_data
from tilehouse.site.accounts.store import User
from tilehouse.site.site import Site
from tilehouse.site.tables import views
from tilehouse.site.tables.table import Table


async def as_json(site: Site, user: User) -> AsyncIterator[bytes]:
    yield b'{"user":' + to_json({"id": user.id, "name": user.name, "created": user.created})
    sections = {"games": _games(site, user.id)} | {
        column.table.name: _rows(site, column, user.id) for column in personal_data.user_columns()
    }
    for name, items in sections.items():
        yield b",\n" + to_json(name) + b":["
        separator = b"\n"
        async for item in items:
            yield separator + item
            separator = b",\n"
        yield b"]"
    yield b"}\n"


async def _rows(site: Site, column: sa.Column[Any], user_id: str) -> AsyncIterator[bytes]:
    start = 0
    while found := await site.database.read(personal_data.rows_of, column, user_id, start):
        start += len(found)
        for row in found:
            yield to_json(row, bytes_mode="base64")


async def _games(site: Site, user_id: str) -> AsyncIterator[bytes]:
    for table_id in await site.database.read(personal_data.table_ids, user_id):
        try:
            table = await site.tables.get(table_id)
        except Refusal as refusal:
            if refusal.code == "try_again":
                raise
            yield to_json({"table": {"id": table_id}, "problem": refusal.message})
            continue
        # Until the end, the log holds the others' secrets.
        log = await site.tables.log(table) if table.status in ("finished", "aborted") else []
        yield await asyncio.to_thread(_game, table, log, user_id)


def _game(table: Table, log: list[Any], user_id: str) -> bytes:
    game = {"table": views.summary(table, user_id), "options": table.options, "events": log}
    if log and table.game == "scrabble":
        record = record_of(log, table.names, called_off=table.status == "aborted")
        game["gcg"] = write_gcg(record)
    return to_json(game)
