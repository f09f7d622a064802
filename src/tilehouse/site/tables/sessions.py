"""Closes the sockets of sessions that have ended. A page with a good cookie opens another."""

import asyncio
from collections.abc import Sequence

from tilehouse.site.accounts.service import Accounts
from tilehouse.site.db.database import Unavailable
from tilehouse.site.tables.rooms import Rooms, Viewer

_MOST_READ_AT_ONCE = 500
_RETRY_SECONDS = 1.0


class Sessions:
    def __init__(self, accounts: Accounts, rooms: Rooms) -> None:
        self._accounts, self._rooms = accounts, rooms
        # Tells a socket that was being opened meanwhile that it may have been passed over.
        self.notices_heard = 0
        self._checking: asyncio.Task[None] | None = None

    def ended(self, user_id: str | None) -> None:
        """A notice's handler. After missed notices, every socket's cookie is looked up again."""
        self.notices_heard += 1
        if user_id is None:
            self.close()
            self._checking = asyncio.create_task(self.check(self._viewers()))
            return
        for viewer in self._viewers():
            if viewer.user_id == user_id:
                viewer.dismiss()

    def close(self) -> None:
        if self._checking:
            self._checking.cancel()

    def _viewers(self) -> list[Viewer]:
        rooms = self._rooms.open.values()
        return [viewer for room in rooms for viewer in room.viewers if viewer.user_id]

    async def check(self, viewers: Sequence[Viewer]) -> None:
        for start in range(0, len(viewers), _MOST_READ_AT_ONCE):
            some = viewers[start : start + _MOST_READ_AT_ONCE]
            owners = await self._owners([viewer.token for viewer in some])
            for viewer in some:
                if owners.get(viewer.token) != viewer.user_id:
                    viewer.dismiss()

    async def _owners(self, tokens: list[str]) -> dict[str, str]:
        while True:
            try:
                return await self._accounts.owners(tokens)
            except Unavailable:
                await asyncio.sleep(_RETRY_SECONDS)
