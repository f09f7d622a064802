"""Finding people: open tables, games to watch, and quick pairing."""

import asyncio
import re
from typing import get_args

import sqlalchemy as sa
from fastapi import APIRouter, WebSocket

from tilehouse.errors import InputError
from tilehouse.site import limits
from tilehouse.site.accounts import identity
from tilehouse.site.accounts.identity import Visitor
from tilehouse.site.http import rates, sockets
from tilehouse.site.http.problems import not_found, problem_of
from tilehouse.site.lobby import store as seeks
from tilehouse.site.lobby.pools import POOLS, Language
from tilehouse.site.lobby.service import Wait
from tilehouse.site.lobby.wire import Lobby, LobbyTable, PoolView, SeekMessage
from tilehouse.site.ratings import listings
from tilehouse.site.site import Site, SiteOf
from tilehouse.site.tables import views
from tilehouse.site.tables.table import AnyRecord, Seat

router = APIRouter(prefix="/api/lobby")

_MOST_OPEN, _MOST_RUNNING = 50, 20
_POOLS = {pool.name(each): (pool, each) for pool in POOLS for each in get_args(Language)}
_TICKET = re.compile("[A-Za-z0-9_-]{1,40}")
_OVER = 4403


@router.get("")
async def lobby(site: SiteOf, person: Visitor) -> Lobby:
    user_id = person.id if person else None
    return await site.database.read(_lobby, user_id, site.tables.clock.now())


def _lobby(connection: sa.Connection, user_id: str | None, now: float) -> Lobby:
    counts = seeks.waiting(connection, now)
    waiting = listings.attended(connection, "waiting", _MOST_OPEN)
    running = listings.attended(connection, "running", _MOST_RUNNING)
    return Lobby(
        pools=tuple(PoolView(name, *pool, counts.get(name, 0)) for name, pool in _POOLS.items()),
        open=tuple(_line(record, user_id) for record in waiting if _can_be_joined(record)),
        running=tuple(_line(record, user_id) for record in running),
    )


def _can_be_joined(record: AnyRecord) -> bool:
    """Only its host can start a game, so a table that they have walked away from is a trap."""
    away = {person.id for person in record.people.values() if not record.is_present(person.id)}
    return Seat() in record.seats and record.host not in away


def _line(record: AnyRecord, user_id: str | None) -> LobbyTable:
    options = record.options
    if record.game == "scrabble":
        minutes, points = options.clock and options.clock.minutes, options.challenge_points
    else:
        minutes, points = options.seconds and options.seconds / 60, 0
    return LobbyTable(
        table=views.summary(record, user_id),
        language=options.language,
        minutes=minutes,
        words=record.words_name,
        validation=options.validation,
        challenge_points=points,
        challenge_per_word=record.game == "scrabble" and options.challenge_per_word,
        rated=record.rated,
    )


@router.websocket("/seek/{pool}/{ticket}")
async def seek(socket: WebSocket, pool: str, ticket: str, site: SiteOf) -> None:
    await socket.accept()
    try:
        is_over = await _seek(socket, site, pool, ticket)
    except InputError as error:
        problem = problem_of(error)
        await sockets.send(socket, SeekMessage("dropped", problem=problem))
        is_over = problem.code != "try_again"
    await sockets.close(socket, _OVER if is_over else sockets.TRY_LATER)


async def _seek(socket: WebSocket, site: Site, name: str, ticket: str) -> bool:
    """Whether the wait is over for good, so that the browser should not reconnect."""
    person = await identity.named(await identity.visitor(socket, site))
    if name not in _POOLS or not _TICKET.fullmatch(ticket):
        raise not_found()
    await rates.spend(site.database, limits.SEEKS, person.id)
    pool, language = _POOLS[name]
    words = await asyncio.to_thread(site.word_lists.choose, None, pool.game, language)
    async with site.pairing.wait(person.id, ticket, pool, language, words) as wait:
        listening = asyncio.create_task(_listen(socket, wait))
        try:
            async for stage in wait.stages():
                await sockets.send(socket, SeekMessage(stage.stage, stage.offer))
        finally:
            listening.cancel()
        return wait.seek.stage != "dropped"


async def _listen(socket: WebSocket, wait: Wait) -> None:
    try:
        while (frame := await socket.receive())["type"] == "websocket.receive":
            wait.accept((frame.get("text") or "").strip('"'))
            if wait.seek.stage == "waiting":
                await sockets.send(socket, SeekMessage("waiting"))
            await asyncio.sleep(1 / limits.MESSAGES_A_SECOND)
    finally:
        wait.stop()
