"""Thousands of open pages in one process, each on a real socket and pinging as a browser does."""

import asyncio
import gc
import secrets
import time
from collections import Counter
from collections.abc import Callable, Coroutine, Iterable
from typing import Any, TypeVar

from pydantic_core import from_json, to_json
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from benchmarks.server.stock import Member
from tilehouse.site.run import allow_many_sockets

Result = TypeVar("Result")
View = dict[str, Any]

_HEARTBEAT_SECONDS = 20
_OPENING_AT_ONCE = 50

# Refusals by their code, and sockets that the server closed.
faults: Counter[str] = Counter()


def run(main: Coroutine[Any, Any, None]) -> None:
    allow_many_sockets()
    gc.disable()  # A pause here would be counted against the server.
    try:
        from uvloop import run
    except ImportError:
        from asyncio import run
    run(main)


async def a_few_at_once(jobs: Iterable[Coroutine[Any, Any, Result]]) -> list[Result]:
    turns = asyncio.Semaphore(_OPENING_AT_ONCE)

    async def in_turn(job: Coroutine[Any, Any, Result]) -> Result:
        async with turns:
            return await job

    return await asyncio.gather(*map(in_turn, jobs))


async def request(port: int, method: str, path: str, member: Member) -> Any:
    """On a new connection. A full client would take more of the machine than the server does."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    head = [f"{method} {path} HTTP/1.1", "Host: 127.0.0.1", f"Cookie: {member.cookie}"]
    writer.write("\r\n".join([*head, "Connection: close", "", ""]).encode())
    answer = await reader.read()
    writer.close()
    assert answer.startswith(b"HTTP/1.1 200"), answer
    return from_json(answer.partition(b"\r\n\r\n")[2])


class Page:
    """`heard_at` is when `table` came, and `zero` is game time 0, both by `time.monotonic`."""

    def __init__(self, socket: ClientConnection) -> None:
        self.table: View = {}
        self.heard_at, self.zero = 0.0, float("inf")
        self._socket, self._last_message_at = socket, 0.0
        self._heard = asyncio.Event()
        self._tasks = asyncio.create_task(self._read()), asyncio.create_task(self._ping())

    @classmethod
    async def open(cls, port: int, table_id: str, member: Member) -> "Page":
        # As through a proxy, from many homes.
        address = f"10.0.0.{int(member.person.id, 16) % 250}"
        socket = await connect(
            f"ws://127.0.0.1:{port}/api/tables/{table_id}/socket",
            additional_headers={"Cookie": member.cookie, "X-Forwarded-For": address},
            ping_interval=None,
            open_timeout=60,
            proxy=None,
        )
        page = cls(socket)
        await page.until(lambda table: True)
        return page

    @property
    def view(self) -> View:
        return self.table["view"]

    async def until(self, condition: Callable[[View], object]) -> float:
        """When it came true."""
        while not (self.table and condition(self.table)):
            self._heard.clear()
            await self._heard.wait()
        return self.heard_at

    async def act(self, action: dict[str, Any]) -> None:
        command = {"type": "act", "id": secrets.token_hex(6), "decision": self.table["decision"]}
        await self._socket.send(to_json(command | {"action": action}), text=True)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await self._socket.close()

    async def _read(self) -> None:
        try:
            while data := await self._socket.recv(decode=False):
                now, message = time.monotonic(), from_json(data)
                self._last_message_at = now
                if message["type"] == "refused":
                    faults[message["problem"]["code"]] += 1
                elif message["type"] == "table":
                    self.table, self.heard_at = message["table"], now
                    if self.table["status"] == "running":
                        self.zero = min(self.zero, now - message["now"])
                    self._heard.set()
        except ConnectionClosed:
            faults["closed"] += 1
            self._tasks[1].cancel()

    async def _ping(self) -> None:
        """On opening, and whenever nothing has come for a while."""
        while True:
            await self._socket.send('{"type":"ping"}')
            await asyncio.sleep(_HEARTBEAT_SECONDS)
            while (left := self._last_message_at + _HEARTBEAT_SECONDS - time.monotonic()) > 0:
                await asyncio.sleep(left)


async def open_table(port: int, table_id: str, members: Iterable[Member]) -> list[Page]:
    return await asyncio.gather(*(Page.open(port, table_id, member) for member in members))
