import asyncio
import socket

import pytest
import uvicorn
from starlette.responses import Response
from websockets.frames import Frame, Opcode

from tilehouse.site.http import network
from tilehouse.site.http.transport import Fragments, GuardedHttp


def test_small_answers_are_not_held_back_on_asyncios_own_loop():
    made = []

    class Noted(GuardedHttp):
        def connection_made(self, transport):
            super().connection_made(transport)
            made.append(transport.get_extra_info("socket"))

    async def no_delay(listener):
        server = uvicorn.Server(
            uvicorn.Config(Response(), http=Noted, lifespan="off", log_config=None)
        )
        serving = asyncio.create_task(server.serve([listener]))
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        writer.write(b"GET / HTTP/1.1\r\nHost: here\r\n\r\n")
        assert b"200" in await reader.readline()
        option = made[0].getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
        writer.close()
        server.should_exit = True
        await serving
        return option

    with network.listen("127.0.0.1", 0) as listener:
        assert asyncio.run(no_delay(listener))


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
