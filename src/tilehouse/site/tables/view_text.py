"""A table's views as JSON, without writing out again the parts that have not changed.

Most of a view is the same for every seat, and much of that from one move to the next: the tiles,
the layout, and all but the last line of the history.
"""

from functools import cache
from operator import is_
from typing import Any, get_type_hints

from pydantic import TypeAdapter

from tilehouse.games.dabble.view import DabbleView
from tilehouse.games.scrabble.view import ScrabbleView
from tilehouse.site.tables.table import Table
from tilehouse.site.tables.views import table_view
from tilehouse.site.tables.wire import DabbleTable, ScrabbleTable

_LASTING: dict[type, tuple[str, ...]] = {
    ScrabbleView: ("options", "tile_set", "layout", "squares", "history"),
    DabbleView: ("options", "tile_set", "race"),
}
_WITHOUT_LASTING = {kind: {"view": set(names)} for kind, names in _LASTING.items()}
_TABLES: dict[str, TypeAdapter[Any]] = {
    "scrabble": TypeAdapter(ScrabbleTable),
    "dabble": TypeAdapter(DabbleTable),
}


class ViewText:
    """For one table. A part is known by its identity, which is safe because all are immutable."""

    def __init__(self) -> None:
        self._written: dict[str, tuple[Any, bytes]] = {}

    def of(self, table: Table, user_id: str | None) -> str:
        whole = table_view(table, user_id)
        if whole.view is None:
            return _TABLES[table.game].dump_json(whole).decode()
        kind = type(whole.view)
        rest = _TABLES[table.game].dump_json(whole, exclude=_WITHOUT_LASTING[kind])
        parts = (self._field(kind, name, getattr(whole.view, name)) for name in _LASTING[kind])
        # `view` is a table's last field.
        return b"".join((rest.removesuffix(b"}}"), *parts, b"}}")).decode()

    def _field(self, kind: type, name: str, value: Any) -> bytes:
        old, text = self._written.get(name, (None, b""))
        if text and value is old:
            return text
        write = _codec(kind, name).dump_json
        if _has_grown(old, value):
            text = b"%b,%b" % (text.removesuffix(b"]"), write(value[len(old) :]).removeprefix(b"["))
        else:
            text = b',"%b":%b' % (name.encode(), write(value))
        self._written[name] = value, text
        return text


def _has_grown(old: Any, new: Any) -> bool:
    return isinstance(old, tuple) and 0 < len(old) < len(new) and all(map(is_, old, new))


@cache
def _codec(kind: type, name: str) -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(kind)[name])
