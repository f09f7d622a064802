"""Finding people: open tables, games to watch, and quick pairing."""

import asyncio

from fastapi import APIRouter, WebSocket

from tilehouse.errors import InputError
from tilehouse.site import limits
from tilehouse.site.accounts.identity import Visitor, named
from tilehouse.site.accounts.service import AccountsService
from tilehouse.site.http import sockets
from tilehouse.site.http.problems import problem_of
from tilehouse.site.lobby import listing
from tilehouse.site.lobby.service import PairingService, Wait
from tilehouse.site.lobby.wire import Lobby, SeekMessage
from tilehouse.site.tables.service import TablesService

router = APIRouter(prefix="/api/lobby")

# Closes a socket for good, so that the browser does not reconnect.
_OVER = 4403


@router.get("")
async def lobby(pairing: PairingService, tables: TablesService, person: Visitor) -> Lobby:
    return await listing.lobby(pairing, tables, person.id if person else None)


@router.websocket("/seek/{pool}/{ticket}")
async def seek(
    socket: WebSocket, pool: str, ticket: str, pairing: PairingService, accounts: AccountsService
) -> None:
    await socket.accept()
    try:
        person = await named(await accounts.visitor(socket))
        async with pairing.wait(person.id, pool, ticket) as wait:
            await _follow(socket, wait)
        is_over = wait.seek.stage != "dropped"
    except InputError as error:
        problem = problem_of(error)
        await sockets.send(socket, SeekMessage("dropped", problem=problem))
        is_over = problem.code != "try_again"
    await sockets.close(socket, _OVER if is_over else sockets.TRY_LATER)


async def _follow(socket: WebSocket, wait: Wait) -> None:
    listening = asyncio.create_task(_listen(socket, wait))
    try:
        async for stage in wait.stages():
            await sockets.send(socket, SeekMessage(stage.stage, stage.offer))
    finally:
        listening.cancel()


async def _listen(socket: WebSocket, wait: Wait) -> None:
    try:
        while (frame := await socket.receive())["type"] == "websocket.receive":
            wait.accept((frame.get("text") or "").strip('"'))
            if wait.seek.stage == "waiting":
                await sockets.send(socket, SeekMessage("waiting"))
            await asyncio.sleep(1 / limits.MESSAGES_A_SECOND)
    finally:
        wait.stop()
