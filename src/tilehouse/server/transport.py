"""uvicorn's protocols, made to drop a peer that does not read, or that never finishes writing.

Left alone, they keep such a connection for ever, and all the headers that it cares to send.
"""

import asyncio
import socket
from contextlib import suppress
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from tilehouse.server import limits

_KERNEL_BUFFER_BYTES = 64 * 1024
_MOST_UNSENT_BYTES = 1024 * 1024
_MOST_FRAGMENTS = 1000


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


class ImpatientHttp(HttpToolsProtocol):
    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._arriving, self._leaving = _Patience(transport), _Patience(transport)
        self._head_bytes: int | None = 0
        self._arriving.begin(limits.SLOW_REQUEST_SECONDS)
        transport.set_write_buffer_limits(high=1, low=0)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._arriving.end()
        self._leaving.end()

    def data_received(self, data: bytes) -> None:
        self._arriving.begin(limits.SLOW_REQUEST_SECONDS)
        if self._head_bytes is not None:
            self._head_bytes += len(data)
        super().data_received(data)
        if (self._head_bytes or 0) > limits.HEADER_BYTES and not self.transport.is_closing():
            self.send_400_response(f"Headers may take at most {limits.HEADER_BYTES // 1024} kB.")

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        self._arriving.end()
        super().on_message_complete()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._leaving.begin(limits.SLOW_REQUEST_SECONDS)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._leaving.end()


class ImpatientSocket(WebSocketsSansIOProtocol):
    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._leaving = _Patience(transport)
        self._is_talking = False
        # Small buffers, so that a slow link gets the latest view and not a backlog of old ones.
        transport.set_write_buffer_limits(high=1, low=0)
        with suppress(OSError):
            connection = transport.get_extra_info("socket")
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER_BYTES)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._leaving.end()

    def data_received(self, data: bytes) -> None:
        # Pings are answered whether or not the answers are read, and empty fragments have no size.
        is_hoarding = len(self.frames) > _MOST_FRAGMENTS
        if is_hoarding or self.transport.get_write_buffer_size() > _MOST_UNSENT_BYTES:
            self.transport.abort()
        else:
            super().data_received(data)

    def handle_text(self, event: Any) -> None:
        self._is_talking = True
        super().handle_text(event)

    def send_keepalive_ping(self) -> None:
        """Only to a silent page. Whatever the others send is answered."""
        was_talking, self._is_talking = self._is_talking, False
        if was_talking:
            self.schedule_ping()
        else:
            super().send_keepalive_ping()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._leaving.begin(limits.SLOW_SOCKET_SECONDS)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._leaving.end()
