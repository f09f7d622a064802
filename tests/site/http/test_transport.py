import asyncio
import socket
from contextlib import closing

import pytest
from websockets.frames import Frame, Opcode

from tilehouse.site.http import network
from tilehouse.site.http.transport import Fragments, Guard


def test_small_answers_are_not_held_back_on_asyncios_own_loop():
    class Reporter(asyncio.Protocol):
        def connection_made(self, transport):
            peer = transport.get_extra_info("socket")
            transport.write(b"%d" % bool(peer.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)))
            transport.close()

    async def no_delay(listener):
        loop = asyncio.get_running_loop()
        async with await loop.create_server(lambda: Guard(Reporter()), sock=listener):
            reader, writer = await asyncio.open_connection(*listener.getsockname())
            with closing(writer):
                return await reader.read()

    with network.listen("127.0.0.1", 0) as listener:
        assert asyncio.run(no_delay(listener)) == b"1"


@pytest.mark.parametrize("step", [1, 3, 7, 1000, 1_000_000])
def test_fragments_are_counted_however_the_bytes_are_cut(step):
    frames = [
        Frame(Opcode.TEXT, b"a" * 70_000, fin=False),
        Frame(Opcode.CONT, b""),
        Frame(Opcode.TEXT, b"b" * 126, fin=False),
        Frame(Opcode.PING, b"c"),
        Frame(Opcode.CONT, b"", fin=False),
        Frame(Opcode.CONT, b"d" * 125, fin=False),
    ]
    data, fragments = b"".join(frame.serialize(mask=True) for frame in frames), Fragments()
    for start in range(0, len(data), step):
        fragments.follow(data[start : start + step])
    assert fragments.count == 3
