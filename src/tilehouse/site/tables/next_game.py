"""The table at which a finished game's players meet again. Each step is safe to repeat."""

from functools import partial

from tilehouse.errors import Refusal
from tilehouse.site import limits
from tilehouse.site.accounts.person import Person
from tilehouse.site.http import rates
from tilehouse.site.ratings import listings
from tilehouse.site.site import Site
from tilehouse.site.tables.changes import seating
from tilehouse.site.tables.table import AnyRecord, Table
from tilehouse.words.wordlist import WordList


async def rematch(site: Site, table_id: str, person: Person, shown: str | None = None) -> Table:
    """Accepts the next game, or if none has been offered, offers the same again.

    `shown` is the table whose terms the person saw: the finished one, or the one that was offered.
    They are then seated on no other terms, and are left to read those at the table.
    """
    join = partial(seating.join, person=person)
    if shown not in (None, table_id):
        old = await site.tables.get(table_id)
        seating.seat_or_refuse(old, person.id)
        if not old.rematch or old.rematch != shown:
            raise seating.table_closed()
        return await site.tables.change(old.rematch, join)
    old, is_offered = await _name_next(site, table_id, person)
    if shown:
        join = partial(seating.join_on_terms, person=person, shown=old)
    if is_offered and old.rematch:
        return await site.tables.change(old.rematch, join)
    await rates.spend(site.database, limits.NEW_TABLES, person.id)
    return await site.tables.create(seating.rematch_record(old, person.id), old.words, join)


async def offer(
    site: Site, table_id: str, person: Person, record: AnyRecord, words: WordList
) -> Table:
    """Offers a game of this person's choosing, unless another offer came first."""
    old, _is_offered = await _name_next(site, table_id, person)
    table = await site.tables.create(seating.as_next(old, record), words)
    if table.host != person.id or seating.terms_of(table) != seating.terms_of(record):
        message = "The next game has been offered already."
        raise Refusal("already_offered", message, table=table.id)
    return table


async def _name_next(site: Site, table_id: str, person: Person) -> tuple[Table, bool]:
    """The finished table, and whether the next one that it names is known to exist."""
    name = seating.new_id()
    ask = partial(seating.ask_rematch, user_id=person.id, name=name)
    table = await site.tables.change(table_id, ask)
    if table.rematch == name:
        return table, False
    offered = await site.database.read(listings.records, [table.rematch])
    if any(record.status == "aborted" for record in offered.values()):
        return await site.tables.change(table_id, partial(ask, closed=table.rematch)), False
    return table, bool(offered)
