"""Long work that ends when its viewer leaves: sent down a socket, or as one answer."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing
from typing import Any, TypeVar

from fastapi import Request, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError

from tilehouse.errors import InputError, Refusal
from tilehouse.site import limits
from tilehouse.site.faults import server_error
from tilehouse.site.http import sockets
from tilehouse.site.http.problems import malformed, problem_of
from tilehouse.site.study.service import Study
from tilehouse.site.study.student import Student

log = logging.getLogger(__name__)

Result = TypeVar("Result")

_REQUEST_SECONDS = 10


async def stream(
    socket: WebSocket, study: Study, work: Callable[[Student], AsyncGenerator[Any, None]]
) -> None:
    """Sends `{"news": ...}` for each value, then `{"problem": ...}`, which is null if all is well.

    Meanwhile `{"alive": true}` lets the page tell a long wait from a dead link. The work is
    cancelled as soon as the viewer leaves. The socket opens before its viewer is admitted, so that
    a refusal can be sent.
    """
    await socket.accept()
    problem, signs_of_life = None, asyncio.create_task(_show_life(socket))
    try:
        student = await study.admit(socket)
        with student.long_place():
            async with aclosing(work(student)) as values:
                await _send_all(socket, values)
    except InputError as error:
        problem = problem_of(error)
    except WebSocketDisconnect:
        return
    except Exception:
        log.exception("An analysis failed")
        problem = problem_of(server_error())
    finally:
        signs_of_life.cancel()
    await sockets.send(socket, {"problem": problem})
    await sockets.close(socket)


async def while_awaited(connection: Request, work: Awaitable[Result]) -> Result:
    """The work's result. It is cancelled if the browser stops waiting for the answer."""

    async def until_gone() -> None:
        while (await connection.receive())["type"] != "http.disconnect":
            pass

    given_up = Refusal("try_again", "The request was given up before its answer.")
    return await _race(work, until_gone(), given_up)


async def request_on(socket: WebSocket, kind: TypeAdapter[Result]) -> Result:
    """The one message that a viewer sends, before any work starts."""
    try:
        frame = await asyncio.wait_for(socket.receive(), _REQUEST_SECONDS)
        if frame["type"] != "websocket.receive":
            raise WebSocketDisconnect
        return kind.validate_json(frame.get("text") or frame.get("bytes") or "")
    except TimeoutError:
        raise WebSocketDisconnect from None
    except ValidationError as error:
        raise malformed(error.errors()) from None


async def _show_life(socket: WebSocket) -> None:
    while True:
        await asyncio.sleep(limits.ALIVE_SECONDS)
        await sockets.send(socket, {"alive": True})


async def _send_all(socket: WebSocket, values: AsyncGenerator[Any, None]) -> None:
    async def send_rest() -> None:
        async for value in values:
            await _send_news(socket, value)

    # Until its first value, the work may read a request. After that, any frame is a farewell.
    await _send_news(socket, await anext(values))
    await _race(send_rest(), socket.receive(), WebSocketDisconnect())


async def _race(work: Awaitable[Result], leaving: Awaitable[object], error: Exception) -> Result:
    """The work's result. If `leaving` ends first, the work is cancelled and `error` is raised."""
    working, left = asyncio.ensure_future(work), asyncio.ensure_future(leaving)
    try:
        await asyncio.wait([working, left], return_when=asyncio.FIRST_COMPLETED)
    finally:
        working.cancel()
        left.cancel()
        await asyncio.wait([working, left])
    if working.cancelled():
        raise error
    return working.result()


async def _send_news(socket: WebSocket, value: object) -> None:
    if not await sockets.send(socket, {"news": value}):
        raise WebSocketDisconnect
