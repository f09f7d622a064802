"""Making and finding tables, and their GCG records."""

from fastapi import APIRouter, Response

from tilehouse.site.accounts.identity import Named, Visitor
from tilehouse.site.http.bounds import Label
from tilehouse.site.tables import gcg_export, views
from tilehouse.site.tables.opening import OpeningService
from tilehouse.site.tables.service import TablesService
from tilehouse.site.tables.socket_wire import TableMessage
from tilehouse.site.tables.wire import NewTable, TableLink, TableList

router = APIRouter(prefix="/api/tables")


@router.get("")
async def my_tables(tables: TablesService, person: Visitor) -> TableList:
    """Those that are not over, then the last few that finished or were called off by time."""
    if person is None:
        return TableList(())
    records = await tables.own_list(person.id)
    return TableList(tuple(views.summary(record, person.id) for record in records))


@router.post("")
async def create(body: NewTable, opening: OpeningService, person: Named) -> TableLink:
    return TableLink((await opening.create(body, person)).id)


@router.get("/{table_id}")
async def look(table_id: str, tables: TablesService, person: Visitor) -> TableMessage:
    table = await tables.get(table_id)
    view = views.table_view(table, person.id if person else None)
    return TableMessage(now=table.game_time(tables.clock.now()), table=view)


@router.post("/{table_id}/rematch")
async def rematch(
    table_id: str, opening: OpeningService, person: Named, shown: Label | None = None
) -> TableLink:
    """Asks for a rematch, or accepts the next game; only on the terms of the table `shown`."""
    return TableLink((await opening.rematch(table_id, person, shown)).id)


@router.get("/{table_id}/record.gcg", response_class=Response)
async def game_record(table_id: str, tables: TablesService, portable: bool = False) -> Response:
    record = await gcg_export.record_of_table(tables, await tables.get(table_id))
    return await gcg_export.download(record, table_id, portable)
