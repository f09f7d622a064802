"""Drops a peer that never reads, never finishes a request, or sends headers without end.

uvicorn has no setting for these, and ASGI sees a request only once its headers are whole. So the
site runs on an event loop that puts a guard on each connection, using only asyncio's interface.
"""

import asyncio
import multiprocessing
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import httptools

from tilehouse.site import limits

if sys.platform != "win32":
    from uvloop import Loop
elif multiprocessing.parent_process():  # The proactor cannot listen on a shared socket.
    from asyncio import SelectorEventLoop as Loop
else:
    from asyncio import ProactorEventLoop as Loop

_KERNEL_BUFFER_BYTES = 64 * 1024
_MOST_UNSENT_BYTES = 1024 * 1024
_MOST_FRAGMENTS = 1000
# A request that begins in the middle of a piece may have this much of its headers uncounted.
_PIECE_BYTES = 1024


class GuardedLoop(Loop):
    """An event loop whose servers guard every connection. uvicorn takes it as its `loop`."""

    async def create_server(self, protocol_factory: Callable[[], Any], *a: Any, **k: Any) -> Any:
        return await super().create_server(lambda: Guard(protocol_factory()), *a, **k)


class Guard(asyncio.Protocol):
    """Passes a connection's events on to the server's protocol, unless the peer breaks a limit."""

    def __init__(self, guarded: asyncio.Protocol) -> None:
        self._guarded, self._seconds_to_read = guarded, limits.SLOW_REQUEST_SECONDS

    def connection_made(self, transport: Any) -> None:
        self._transport: asyncio.Transport = transport
        self._read_by, self._arrive_by = _Deadline(transport), _Deadline(transport)
        self._arrive_by.start(limits.SLOW_REQUEST_SECONDS)
        self._incoming: _Requests | Fragments = _Requests(self._arrive_by)
        transport.set_write_buffer_limits(high=1, low=0)
        # asyncio's own loop leaves this off, and each answer then waits 40 ms for an ACK.
        self._set_option(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._guarded.connection_made(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._read_by.cancel()
        self._arrive_by.cancel()
        self._guarded.connection_lost(exc)

    def eof_received(self) -> bool | None:
        return self._guarded.eof_received()

    def pause_writing(self) -> None:
        self._read_by.start(self._seconds_to_read)
        self._guarded.pause_writing()

    def resume_writing(self) -> None:
        self._read_by.cancel()
        self._guarded.resume_writing()

    def data_received(self, data: bytes) -> None:
        if isinstance(self._incoming, Fragments):
            self._incoming.follow(data)
            # Pings are answered even if no answer is read, and empty fragments have no size.
            unsent = self._transport.get_write_buffer_size()
            if self._incoming.count > _MOST_FRAGMENTS or unsent > _MOST_UNSENT_BYTES:
                self._transport.abort()
            else:
                self._guarded.data_received(data)
        elif self._incoming.headers_fit(data):
            self._guarded.data_received(data)
            if (successor := self._transport.get_protocol()) not in (self, None):
                self._guard_socket(successor)
        else:
            text = f"Headers may take at most {limits.HEADER_BYTES // 1024} kB."
            self._transport.write(
                "HTTP/1.1 431 Request Header Fields Too Large\r\nconnection: close\r\n"
                f"content-type: text/plain\r\ncontent-length: {len(text)}\r\n\r\n{text}".encode()
            )
            self._transport.close()

    def _guard_socket(self, successor: Any) -> None:
        """Steps in front of the protocol that the server has switched to for a WebSocket."""
        self._guarded, self._incoming = successor, Fragments()
        self._seconds_to_read = limits.SLOW_SOCKET_SECONDS
        self._transport.set_protocol(self)
        self._arrive_by.cancel()
        # A small buffer, so that a slow link gets the latest view and not a backlog of old ones.
        self._set_option(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER_BYTES)

    def _set_option(self, level: int, option: int, value: int) -> None:
        with suppress(OSError):  # The peer may have gone already.
            self._transport.get_extra_info("socket").setsockopt(level, option, value)


class _Deadline:
    """Aborts a connection some time after `start`, unless `cancel` comes first."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._timer: asyncio.TimerHandle | None = None

    def start(self, seconds: float) -> None:
        if self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(seconds, self._transport.abort)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None


class _Arrival:
    """How much of the current request has come. An `httptools` parser calls the `on_` methods."""

    def __init__(self, deadline: _Deadline) -> None:
        self.deadline = deadline
        # None once the headers are whole.
        self.header_bytes: int | None = 0

    def on_message_begin(self) -> None:
        self.deadline.start(limits.SLOW_REQUEST_SECONDS)

    def on_headers_complete(self) -> None:
        self.header_bytes = None

    def on_message_complete(self) -> None:
        self.header_bytes = 0
        self.deadline.cancel()


class _Requests:
    """Follows a connection's requests, to time each one's arrival and measure its headers."""

    def __init__(self, deadline: _Deadline) -> None:
        self._arrival = _Arrival(deadline)
        self._parser = httptools.HttpRequestParser(self._arrival)

    def headers_fit(self, data: bytes) -> bool:
        arrival, start = self._arrival, 0
        arrival.deadline.start(limits.SLOW_REQUEST_SECONDS)
        # What is not HTTP, or no longer, is for the server to answer.
        with suppress(httptools.HttpParserError, httptools.HttpParserUpgrade):
            while start < len(data):
                room = limits.HEADER_BYTES - (arrival.header_bytes or 0)
                if not room:
                    return False
                piece = data[start : start + min(room, _PIECE_BYTES)]
                start += len(piece)
                if arrival.header_bytes is not None:
                    arrival.header_bytes += len(piece)
                self._parser.feed_data(piece)
        return True


class Fragments:
    """Counts the frames of a client's unfinished message, from their headers (RFC 6455, 5.2)."""

    def __init__(self) -> None:
        self.count = 0
        self._unread = b""
        self._to_skip = 0

    def follow(self, data: bytes) -> None:
        data, at = self._unread + data, self._to_skip
        while at + 2 <= len(data):
            flags, length = data[at], data[at + 1] & 0x7F
            extended = {126: 2, 127: 8}.get(length, 0)
            if at + 2 + extended > len(data):
                break
            if extended:
                length = int.from_bytes(data[at + 2 : at + 2 + extended])
            at += 2 + extended + 4 + length  # A client's frame always has a mask of four bytes.
            is_final, is_control = flags & 0x80, flags & 0x08
            if not is_control:
                self.count = 0 if is_final else self.count + 1
        self._unread, self._to_skip = data[at:], max(0, at - len(data))
