"""A table's game of Scrabble as a GCG record."""

import asyncio
from typing import Any

from fastapi import Response

from tilehouse.errors import Refusal
from tilehouse.formats.gcg import Record, portable, record_of, write_gcg
from tilehouse.site.tables.service import Tables
from tilehouse.site.tables.table import Table


async def finished_log(tables: Tables, table: Table) -> list[Any]:
    """The events of a finished game of Scrabble. Until the end they hold the players' secrets."""
    if table.game != "scrabble":
        raise Refusal("no_record", "Only a game of Scrabble has a GCG record.")
    if table.status != "finished":
        raise Refusal("not_finished", "This game has not finished.")
    return await tables.log(table)


async def record_of_table(tables: Tables, table: Table) -> Record:
    """The GCG record of a game that finished or was called off."""
    called_off = table.game == "scrabble" and table.status == "aborted" and table.has_begun
    events = await (tables.log(table) if called_off else finished_log(tables, table))
    return await asyncio.to_thread(record_of, events, table.names, called_off=called_off)


async def download(record: Record, game_id: str, is_portable: bool = False) -> Response:
    text = await asyncio.to_thread(lambda: write_gcg(portable(record) if is_portable else record))
    headers = {"content-disposition": f'attachment; filename="tilehouse-{game_id}.gcg"'}
    return Response(text, media_type="text/plain", headers=headers)
