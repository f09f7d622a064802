"""Guards between a connection and uvicorn, against a peer that never reads or never finishes.

Left alone, uvicorn keeps such a connection for ever, and all the headers that it cares to send.
Each guard holds one of uvicorn's protocols, and knows it only as an `asyncio.Protocol`.
"""

import asyncio
import socket
from contextlib import suppress
from typing import Any

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from tilehouse.site import limits

_KERNEL_BUFFER_BYTES = 64 * 1024
_MOST_UNSENT_BYTES = 1024 * 1024
_MOST_FRAGMENTS = 1000
# A request that begins in the middle of a piece may have this much of its headers uncounted.
_PIECE_BYTES = 1024


class _Patience:
    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._timer: asyncio.TimerHandle | None = None

    def begin(self, seconds: float) -> None:
        if self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(seconds, self._transport.abort)

    def end(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None


class _Guard(asyncio.Protocol):
    """Passes everything on, and drops a peer that reads nothing for `reading_seconds`."""

    def __init__(self, guarded: asyncio.Protocol, reading_seconds: float) -> None:
        self._guarded, self._reading_seconds = guarded, reading_seconds

    def connection_made(self, transport: Any) -> None:
        self.transport: asyncio.Transport = transport
        self._leaving = _Patience(transport)
        transport.set_write_buffer_limits(high=1, low=0)
        self._guarded.connection_made(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._leaving.end()
        self._guarded.connection_lost(exc)

    def eof_received(self) -> bool | None:
        return self._guarded.eof_received()

    def pause_writing(self) -> None:
        self._leaving.begin(self._reading_seconds)
        self._guarded.pause_writing()

    def resume_writing(self) -> None:
        self._leaving.end()
        self._guarded.resume_writing()

    def _set_option(self, level: int, option: int, value: int) -> None:
        with suppress(OSError):  # The peer may have gone already.
            self.transport.get_extra_info("socket").setsockopt(level, option, value)


class _Arrival:
    """How far the current request has come. An `httptools` parser calls the `on_` methods."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self.patience = _Patience(transport)
        # None once the headers are whole.
        self.header_bytes: int | None = 0

    def on_message_begin(self) -> None:
        self.patience.begin(limits.SLOW_REQUEST_SECONDS)

    def on_headers_complete(self) -> None:
        self.header_bytes = None

    def on_message_complete(self) -> None:
        self.header_bytes = 0
        self.patience.end()


class GuardedHttp(_Guard):
    def __init__(self, **arguments: Any) -> None:
        super().__init__(HttpToolsProtocol(**arguments), limits.SLOW_REQUEST_SECONDS)

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        # asyncio's own loop leaves this off, and each answer then waits 40 ms for an ACK.
        self._set_option(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._arrival = _Arrival(transport)
        self._arrival.patience.begin(limits.SLOW_REQUEST_SECONDS)
        self._parser = httptools.HttpRequestParser(self._arrival)

    def connection_lost(self, exc: Exception | None) -> None:
        self._arrival.patience.end()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._arrival.patience.begin(limits.SLOW_REQUEST_SECONDS)
        if self._headers_fit(data):
            self._guarded.data_received(data)
            return
        text = f"Headers may take at most {limits.HEADER_BYTES // 1024} kB."
        self.transport.write(
            "HTTP/1.1 431 Request Header Fields Too Large\r\nconnection: close\r\n"
            f"content-type: text/plain\r\ncontent-length: {len(text)}\r\n\r\n{text}".encode()
        )
        self.transport.close()

    def _headers_fit(self, data: bytes) -> bool:
        arrival, start = self._arrival, 0
        # What is not HTTP, or no longer, is for uvicorn to answer.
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


class GuardedSocket(_Guard):
    def __init__(self, **arguments: Any) -> None:
        super().__init__(WebSocketsSansIOProtocol(**arguments), limits.SLOW_SOCKET_SECONDS)
        self._fragments: Fragments | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        # A small buffer, so that a slow link gets the latest view and not a backlog of old ones.
        self._set_option(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER_BYTES)

    def data_received(self, data: bytes) -> None:
        frames = data
        if self._fragments is None:
            self._fragments = Fragments()
            _handshake, _, frames = data.partition(b"\r\n\r\n")
        self._fragments.follow(frames)
        # Pings are answered whether or not the answers are read, and empty fragments have no size.
        is_hoarding = self._fragments.count > _MOST_FRAGMENTS
        if is_hoarding or self.transport.get_write_buffer_size() > _MOST_UNSENT_BYTES:
            self.transport.abort()
        else:
            self._guarded.data_received(data)
