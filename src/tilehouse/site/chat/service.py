"""Who hears what at a table, and telling the sockets that this process has to it.

Spectators may have an engine or a dictionary open, so the players do not hear them until the game
is over. As with views, nothing queues: a socket is sent the latest lines when it can take them.
"""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import replace

from pydantic_core import to_json

from tilehouse.errors import Refusal
from tilehouse.site import limits
from tilehouse.site.accounts.alike_names import told_apart
from tilehouse.site.chat import store as chat
from tilehouse.site.chat.store import ChatLine
from tilehouse.site.chat.wire import ChatMessage
from tilehouse.site.db.database import Database, Unavailable
from tilehouse.site.tables.rooms import Room, Rooms, Viewer
from tilehouse.site.tables.table import AnyRecord, Table
from tilehouse.words import visible

_MOST_READ_AT_ONCE = 100
_RETRY_SECONDS = 1.0


def clean_line(text: str, table: Table) -> str:
    most = limits.CHAT_LENGTH
    fits = len(text) <= most * visible.CODE_POINTS_EACH
    line = visible.tidied(visible.without_controls(text)) if fits else text
    if len(line) > most or not text.strip():
        raise Refusal(
            "bad_chat", f"A message has 1 to {most} characters.", most=most, cause="length"
        )
    if not visible.can_be_seen(line):
        message = "A message needs a character that can be seen."
        raise Refusal("bad_chat", message, most=most, cause="unseen")
    if visible.has_heap_of_marks(line):
        message = "A message cannot have so many accents on one letter."
        raise Refusal("bad_chat", message, most=most, cause="marks")
    words = re.findall(r"\w+", visible.without_invisible(line))
    if table.options.family_filter and any(map(table.words.is_slur, words)):
        raise Refusal("chat_filtered", "The family filter does not allow one of those words.")
    return line


def is_aside(table: AnyRecord, user_id: str) -> bool:
    return table.status == "running" and table.seat_of(user_id) is None


def heard_by(user_id: str | None, table: AnyRecord, lines: Sequence[ChatLine]) -> ChatMessage:
    is_playing = _is_playing(user_id, table)
    heard = [line for line in lines if not (line.aside and is_playing)]
    # The players come first, so that no spectator can push one of them off their name.
    people = {person.id: person.name for person in table.people.values()}
    people |= {line.user_id: line.name for line in heard}
    shown = dict(zip(people, told_apart(people.values()), strict=True))
    return ChatMessage(lines=tuple(replace(line, name=shown[line.user_id]) for line in heard))


def _is_playing(user_id: str | None, table: AnyRecord) -> bool:
    return table.status == "running" and table.seat_of(user_id) is not None


class Chat:
    def __init__(self, database: Database, rooms: Rooms) -> None:
        self._database, self._rooms = database, rooms
        self._stale: set[str] = set()
        self._reading: asyncio.Task[None] | None = None
        self._unsent: dict[Viewer, str] = {}
        self._sending: dict[Viewer, asyncio.Task[None]] = {}

    def changed(self, table_id: str | None) -> None:
        """A notice's handler."""
        self._stale.update(self._rooms.open if table_id is None else [table_id])
        if self._stale and (self._reading is None or self._reading.done()):
            self._reading = asyncio.create_task(self._read())

    async def aclose(self) -> None:
        for task in filter(None, [self._reading, *self._sending.values()]):
            task.cancel()

    async def _read(self) -> None:
        while self._stale:
            taken = (self._stale.pop() for _ in range(min(len(self._stale), _MOST_READ_AT_ONCE)))
            ids = [table_id for table_id in taken if table_id in self._rooms.open]
            try:
                found = await self._database.read(chat.lines_at, ids) if ids else {}
            except Unavailable:
                self._stale.update(ids)
                await asyncio.sleep(_RETRY_SECONDS)
                continue
            for table_id, lines in found.items():
                if room := self._rooms.open.get(table_id):
                    self._tell(room, lines)

    def _tell(self, room: Room, lines: Sequence[ChatLine]) -> None:
        if room.table is None:
            return
        texts: dict[bool, str] = {}
        for viewer in room.viewers:
            is_playing = _is_playing(viewer.user_id, room.table)
            if is_playing not in texts:
                texts[is_playing] = to_json(heard_by(viewer.user_id, room.table, lines)).decode()
            self._unsent[viewer] = texts[is_playing]
            if viewer not in self._sending:
                self._sending[viewer] = asyncio.create_task(self._send(viewer))

    async def _send(self, viewer: Viewer) -> None:
        try:
            while text := self._unsent.pop(viewer, None):
                await viewer.send(text)
        finally:
            del self._sending[viewer]
