"""Making and finding tables."""

import asyncio

import sqlalchemy as sa
from fastapi import APIRouter, Response

from tilehouse.errors import Refusal
from tilehouse.site import limits
from tilehouse.site.accounts.identity import Named, Visitor
from tilehouse.site.accounts.person import Person
from tilehouse.site.http import rates
from tilehouse.site.http.bounds import Label
from tilehouse.site.site import SiteOf
from tilehouse.site.tables import next_game, views
from tilehouse.site.tables.changes import seating
from tilehouse.site.tables.gcg_export import download, record_of_table
from tilehouse.site.tables.socket_wire import TableMessage
from tilehouse.site.tables.store import rows
from tilehouse.site.tables.table import AnyRecord, Seat, Status, Table
from tilehouse.site.tables.wire import NewTable, TableLink, TableList

router = APIRouter(prefix="/api/tables")

_LISTED: dict[Status, int] = {"running": 100, "waiting": 100, "finished": 20, "aborted": 20}


@router.get("")
async def my_tables(site: SiteOf, person: Visitor) -> TableList:
    """Those that are not over, then the last few that finished or were called off by time."""
    if person is None:
        return TableList(())
    records = await site.database.read(_records_of, person.id)
    return TableList(tuple(views.summary(record, person.id) for record in records))


@router.post("")
async def create(body: NewTable, site: SiteOf, person: Named) -> TableLink:
    people = [wish for wish in body.seats if wish == "me" or wish.startswith("kept ")]
    if len(set(people)) < len(people):
        raise Refusal("one_seat_each", "You can take only one seat.")
    choose = site.word_lists.choose
    words = await asyncio.to_thread(choose, body.words, body.game, body.options.language)
    known = {"me": Seat(person), "open": Seat()}
    if body.after is not None:
        known |= _kept_seats(await site.tables.get(body.after), person)
    seats = [known.get(wish, Seat(level=wish)) for wish in body.seats]
    record = seating.new_record(
        body.game, body.options, words, seats, host=person.id, listed=body.listed, rated=body.rated
    )
    await rates.spend(site.database, limits.NEW_TABLES, person.id)
    if body.after is not None:
        return TableLink((await next_game.offer(site, body.after, person, record, words)).id)
    return TableLink((await site.tables.create(record, words)).id)


@router.get("/{table_id}")
async def look(table_id: str, site: SiteOf, person: Visitor) -> TableMessage:
    table = await site.tables.get(table_id)
    view = views.table_view(table, person.id if person else None)
    return TableMessage(now=table.game_time(site.tables.clock.now()), table=view)


@router.post("/{table_id}/rematch")
async def rematch(
    table_id: str,
    site: SiteOf,
    person: Named,
    shown: Label | None = None,
) -> TableLink:
    """Asks for a rematch, or accepts the next game; only on the terms of the table `shown`."""
    return TableLink((await next_game.rematch(site, table_id, person, shown)).id)


@router.get("/{table_id}/record.gcg", response_class=Response)
async def game_record(table_id: str, site: SiteOf, portable: bool = False) -> Response:
    table = await site.tables.get(table_id)
    return await download(await record_of_table(site, table), table.id, portable)


def _kept_seats(table: Table, person: Person) -> dict[str, Seat]:
    own = seating.seat_or_refuse(table, person.id)
    return {f"kept {n}": seat for n, seat in enumerate(seating.kept_seats(table)) if n != own}


def _records_of(connection: sa.Connection, user_id: str) -> list[AnyRecord]:
    found = (rows.of_user(connection, user_id, status, most) for status, most in _LISTED.items())
    return [record for records in found for record in records if _is_listed(record)]


def _is_listed(record: AnyRecord) -> bool:
    """Nobody saw an expired game end, so it must not just vanish."""
    return record.status != "aborted" or (record.expired and record.has_begun)
