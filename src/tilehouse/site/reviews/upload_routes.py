"""Records that people bring from elsewhere."""

import asyncio
import base64

from fastapi import APIRouter, Request

from tilehouse.errors import Refusal
from tilehouse.formats.gcg import Record, read_gcg
from tilehouse.formats.gcg.lines import text_of
from tilehouse.games.tiles import shipped_tile_set
from tilehouse.site import limits
from tilehouse.site.accounts.identity import Named, Visitor, address_of
from tilehouse.site.http import rates
from tilehouse.site.http.guards import too_large
from tilehouse.site.http.problems import malformed, not_found
from tilehouse.site.reviews import store as stored
from tilehouse.site.reviews.games import check_length, of_upload
from tilehouse.site.reviews.wire import NewOwnPlayer, NewUpload, Upload, UploadLink, UploadList
from tilehouse.site.site import SiteOf
from tilehouse.site.study.asking import Admitted, Student
from tilehouse.words.wordlist import WordList

router = APIRouter(prefix="/api/uploads")

_QUOTED_LENGTH = 120


@router.get("")
async def my_uploads(site: SiteOf, person: Visitor) -> UploadList:
    found = await site.database.read(stored.uploads_of, person.id) if person else []
    return UploadList(tuple(Upload(*each) for each in found))


@router.post("")
async def upload(body: NewUpload, request: Request, student: Admitted, person: Named) -> UploadLink:
    site = student.site
    await rates.spend(site.database, limits.UPLOADS, address_of(request))
    chosen = await student.word_list(body.words) if body.words else None
    language = chosen.language if chosen else site.settings.language
    record, gcg = await student.compute(_read, _decoded(body.data), language)
    words = await _words_for(student, record, chosen)
    await asyncio.to_thread(site.tables.shelf.keep, words)
    player = _player_named(record, person.name)
    row = {"user_id": person.id, "gcg": gcg, "words_digest": words.digest, "player": player}
    names = tuple(name[:_QUOTED_LENGTH] for name in record.names)
    heading = stored.RecordHeading(record.title[:_QUOTED_LENGTH], names, record.totals)
    most = limits.UPLOADS_KEPT
    return UploadLink(await site.database.write(stored.add_upload, row, heading, most))


@router.put("/{upload_id}/player", status_code=204)
async def say_who(upload_id: str, body: NewOwnPlayer, student: Admitted) -> None:
    """Which player the owner is, so that those missed plays become their puzzles."""
    game = await of_upload(student, upload_id)
    if not game.is_own_upload or body.player not in (None, *range(len(game.seats))):
        raise not_found()
    await student.site.database.write(stored.set_player, upload_id, body.player)


@router.delete("/{upload_id}", status_code=204)
async def delete(upload_id: str, site: SiteOf, person: Named) -> None:
    if upload_id.isalnum():
        await site.database.write(stored.delete_upload, upload_id, person.id)


def _decoded(text: str) -> bytes:
    try:
        data = base64.b64decode(text, validate=True)
    except ValueError:
        raise malformed([{"loc": ("data",), "msg": "This is not base64"}]) from None
    if len(data) > limits.RECORD_BYTES:
        raise too_large(limits.RECORD_BYTES)
    return data


def _read(data: bytes, language: str) -> tuple[Record, str]:
    """The record, and the text in which it is kept, whose lines are the file's own."""
    text = text_of(data)
    try:
        record = read_gcg(text, shipped_tile_set("scrabble", language))
    except Refusal as refusal:
        if isinstance(line := refusal.facts.get("line"), int):
            refusal.facts["text"] = text.split("\n")[line - 1][:_QUOTED_LENGTH]
        raise
    check_length(record)
    return record, text


async def _words_for(student: Student, record: Record, chosen: WordList | None) -> WordList:
    language = record.tile_set.language
    if chosen is not None and chosen.language != language:
        message = f"The word list {chosen.name} is not in the language of the tiles."
        raise Refusal("words_language", message, name=chosen.name)
    if chosen is not None:
        return chosen
    offered = await asyncio.to_thread(student.site.word_lists.offered)
    names = {each.name.lower(): each.name for each in offered if each.language == language}
    return await student.word_list(names.get(record.lexicon.lower()), language)


def _player_named(record: Record, name: str) -> int | None:
    for number, player in enumerate(record.players):
        if name.casefold() in (player.name.casefold(), player.nick.casefold()):
            return number
    return None
