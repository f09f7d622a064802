"""Any position: its plays, a simulation of them, or its solution."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from functools import partial

from fastapi import APIRouter, WebSocket
from pydantic import TypeAdapter

from tilehouse.formats.cgp import read_cgp, write_cgp
from tilehouse.games.scrabble.position import Position
from tilehouse.games.tiles import shipped_tile_set
from tilehouse.review.scrabble.listing import list_moves
from tilehouse.review.scrabble.searching import simulate_moves, solve_position
from tilehouse.site import limits
from tilehouse.site.site import SiteOf
from tilehouse.site.study.asking import Admitted, Student, equipment
from tilehouse.site.study.streaming import request_on, stream
from tilehouse.site.study.wire import EngineLoad, ListedPosition, NewPosition, NewSearch, SearchNews
from tilehouse.words.wordlist import WordList

router, sockets = APIRouter(prefix="/api/analysis"), APIRouter(prefix="/api/analysis")

_SEARCH = TypeAdapter(NewSearch)


@router.post("/plays")
async def plays(body: NewPosition, student: Admitted) -> ListedPosition:
    position, words = await _read(student, body.cgp, body.words)
    withheld = tuple(student.stakes.words)
    return ListedPosition(
        cgp=write_cgp(position),
        words=words.name,
        equipment=equipment(words.language),
        listing=await student.compute(list_moves, position, words, body.by_score, withheld),
        withheld=withheld,
    )


@router.get("/load")
async def load(site: SiteOf) -> EngineLoad:
    """For a page that is kept waiting."""
    return EngineLoad(site.tables.bots.searches, site.analysis.length)


@sockets.websocket("/search")
async def search(socket: WebSocket, site: SiteOf) -> None:
    await stream(socket, site, partial(_findings, socket))


async def _findings(socket: WebSocket, student: Student) -> AsyncGenerator[SearchNews, None]:
    asked = await request_on(socket, _SEARCH)
    position, words = await _read(student, asked.cgp, asked.words)
    # A search weighs each move against the rest, so none can be left out unnoticed.
    for rack in position.with_deduced_rack().racks if asked.how == "solve" else [position.rack]:
        student.stakes.check_cannot_lay(position.board, rack)
    yield SearchNews(None)
    work = simulate_moves if asked.how == "simulate" else solve_position
    running = student.site.analysis.stream(work, position, words, limits.SEARCH_SECONDS)
    async with aclosing(running) as found:
        async for findings in found:
            yield SearchNews(findings)


async def _read(student: Student, cgp: str, name: str | None) -> tuple[Position, WordList]:
    """The tiles are the word list's. If the CGP names others, the list gives way."""
    words = await student.word_list(name, student.site.settings.language)
    position = read_cgp(cgp, shipped_tile_set("scrabble", words.language))
    if position.tile_set.language != words.language:
        words = await student.word_list(None, position.tile_set.language)
    student.stakes.check_position(position)
    student.stakes.check_board_words(position.board)
    return position, words
