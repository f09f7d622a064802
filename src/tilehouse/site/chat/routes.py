"""A table's chat. New lines come down the table's own socket."""

from fastapi import APIRouter

from tilehouse.site import limits
from tilehouse.site.accounts.identity import Named, Visitor
from tilehouse.site.chat import store as chat
from tilehouse.site.chat.service import clean_line, heard_by, is_aside
from tilehouse.site.chat.wire import ChatMessage, NewChatLine
from tilehouse.site.http import rates
from tilehouse.site.site import SiteOf

router = APIRouter(prefix="/api/tables/{table_id}/chat")


@router.get("")
async def listen(table_id: str, site: SiteOf, person: Visitor) -> ChatMessage:
    table = await site.tables.get(table_id)
    lines = await site.database.read(chat.lines_at, [table.id])
    return heard_by(person.id if person else None, table, lines[table.id])


@router.post("")
async def say(table_id: str, body: NewChatLine, site: SiteOf, person: Named) -> ChatMessage:
    table = await site.tables.get(table_id)
    text, aside = clean_line(body.text, table), is_aside(table, person.id)
    await rates.spend(site.database, limits.CHAT, person.id)
    await site.database.write(chat.say, table.id, person.id, text, aside, limits.CHAT_LINES)
    site.tables.notices.hurry()
    return await listen(table_id, site, person)
