"""Tables as last loaded. One is trusted only while its version is the row's."""

import threading
from collections import OrderedDict
from dataclasses import fields

import sqlalchemy as sa

from tilehouse.site.tables.store import rows
from tilehouse.site.tables.table import Table, TableRecord
from tilehouse.site.words.store import Shelf

_MOST_TABLES = 6000
_RECORD_FIELDS = [field.name for field in fields(TableRecord)]


class Cache:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._tables: OrderedDict[str, Table] = OrderedDict()
        self._lock = threading.Lock()

    def load(self, connection: sa.Connection, row: rows.Row) -> Table:
        """The table of a committed row. Reads only as much of its log as is new."""
        known = self._tables.get(row.id)
        # A rematch that expired and was deleted may be offered again, under the same id.
        if known and known.created != row.created:
            known = None
        if known and known.version == row.version:
            return known
        record = rows.record_of(row)
        stored = {name: getattr(record, name) for name in _RECORD_FIELDS}
        start = 0
        if known and known.version < row.version:
            stored |= {"logged": known.logged, "action_ids": known.action_ids}
            start = known.log_length
        table = Table(**stored, words=self._shelf.get(connection, record.words_digest))
        table = table.replayed(rows.read_log(connection, record, start))
        self.put(table)
        return table

    def put(self, table: Table) -> None:
        with self._lock:
            known = self._tables.pop(table.id, table)
            is_newer = known.created == table.created and known.version > table.version
            self._tables[table.id] = known if is_newer else table
            if len(self._tables) > _MOST_TABLES:
                self._tables.popitem(last=False)

    def clear(self) -> None:
        with self._lock:
            self._tables.clear()
