"""A table's socket: commands in, whole views out."""

import asyncio
from functools import partial
from typing import Any

from fastapi import APIRouter, WebSocket
from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from tilehouse.errors import InputError
from tilehouse.games.protocol import GameName
from tilehouse.site import limits
from tilehouse.site.accounts import identity
from tilehouse.site.accounts.person import Person
from tilehouse.site.http import sockets
from tilehouse.site.http.admission import Allowance
from tilehouse.site.http.guards import check_nesting, too_large
from tilehouse.site.http.problems import malformed, problem_of
from tilehouse.site.http.rates import too_fast
from tilehouse.site.http.wire import Refused
from tilehouse.site.site import Site, SiteOf
from tilehouse.site.tables import socket_wire as wire
from tilehouse.site.tables.adapters import ADAPTERS
from tilehouse.site.tables.changes import consent, play, seating
from tilehouse.site.tables.rooms import Viewer
from tilehouse.site.tables.table import Change

router = APIRouter()

_MESSAGE: TypeAdapter[wire.Command | wire.Ping] = TypeAdapter(wire.ClientMessage)
_ACTIONS: dict[str, TypeAdapter[Any]] = {
    game: TypeAdapter(k.action) for game, k in ADAPTERS.items()
}
_ID: TypeAdapter[str] = TypeAdapter(wire.CommandId)
_NO_SUCH_TABLE, _COME_AGAIN = 4404, 1012


@router.websocket("/api/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str, site: SiteOf) -> None:
    send, close = partial(sockets.send_text, socket), partial(sockets.close, socket, _COME_AGAIN)
    await socket.accept()
    try:
        notices_heard = site.sessions.notices_heard
        person = await identity.visitor(socket, site)
        user_id, token = person.id if person else None, identity.token_of(site, socket)
        async with site.rooms.enter(table_id, user_id, token, send, close) as viewer:
            if site.sessions.notices_heard != notices_heard:
                await site.sessions.check([viewer])
            await _converse(socket, site, viewer, person)
    except InputError as error:
        problem = problem_of(error)
        await sockets.send(socket, Refused(id=None, problem=problem))
        is_unknown = problem.code == "unknown_table"
        await sockets.close(socket, _NO_SUCH_TABLE if is_unknown else sockets.TRY_LATER)


async def _converse(socket: WebSocket, site: Site, viewer: Viewer, person: Person | None) -> None:
    """One command at a time, so that a client's commands keep their order and cannot pile up."""
    allowance = Allowance(limits.MESSAGES_A_SECOND, limits.MESSAGE_BURST)
    while (frame := await socket.receive())["type"] == "websocket.receive":
        if viewer.is_dismissed:
            return
        data = frame.get("bytes") or (frame.get("text") or "").encode()
        try:
            if not allowance.take():
                # Refusing takes time too, so a flood is read no faster than this.
                await asyncio.sleep(0.1 / limits.MESSAGES_A_SECOND)
                raise too_fast(1)
            reply = await _answer(site, viewer, person, _read(data))
        except InputError as error:
            reply = Refused(id=_id_in(data), problem=problem_of(error))
        await viewer.caught_up()
        await sockets.send(socket, reply)


async def _answer(
    site: Site, viewer: Viewer, person: Person | None, message: wire.Command | wire.Ping
) -> wire.ServerMessage:
    if isinstance(message, wire.Ping):
        return wire.Pong(now=viewer.room.now)
    assert viewer.room.table
    person = await identity.named(person)
    if isinstance(message, wire.Join):  # They may have picked a name since the socket opened.
        person = (await identity.user_of(site, person)).person
    change = _change_for(message, person, viewer.room.table.game)
    await site.tables.change(viewer.room.id, change)
    return wire.Ack(id=message.id)


def _change_for(command: wire.Command, person: Person, game: GameName) -> Change:
    user_id = person.id
    change: Change
    match command:
        case wire.Act(id=action_id, decision=decision):
            action = _read_action(game, command.action)
            return partial(
                play.act, user_id=user_id, action_id=action_id, decision=decision, action=action
            )
        case wire.Join(seat=seat):
            change = partial(seating.join, person=person, seat=seat)
        case wire.Leave():
            change = partial(seating.leave, user_id=user_id)
        case wire.SetSeat(seat=seat, level=level, may_unseat=may_unseat):
            change = partial(
                seating.set_seat, user_id=user_id, seat=seat, level=level, may_unseat=may_unseat
            )
        case wire.Start():
            change = partial(seating.start, user_id=user_id)
        case wire.Vote(motion=motion, agree=agree, is_answer=is_answer):
            change = partial(
                consent.vote, user_id=user_id, motion=motion, agree=agree, is_answer=is_answer
            )
        case wire.Claim(seats=seats):
            change = partial(play.claim, user_id=user_id, seats=seats)
    return play.once(f"{user_id} {command.id}", change)


def _read(data: bytes) -> wire.Command | wire.Ping:
    if len(data) > limits.MESSAGE_BYTES:
        raise too_large(limits.MESSAGE_BYTES)
    check_nesting(data)
    try:
        return _MESSAGE.validate_json(data)
    except ValidationError as error:
        raise malformed(error.errors()) from error


def _read_action(game: GameName, action: dict[str, Any]) -> Any:
    try:
        return _ACTIONS[game].validate_python(action)
    except ValidationError as error:
        raise malformed(error.errors()) from error


def _id_in(data: bytes) -> str | None:
    """Even a malformed command is refused by its id, or the client would keep sending it."""
    try:
        return _ID.validate_python(from_json(data)["id"])
    except (ValueError, TypeError, KeyError):
        return None
