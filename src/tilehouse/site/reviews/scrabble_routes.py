"""The review of a game of Scrabble, for anyone who has its link."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from functools import partial
from threading import Event

from fastapi import APIRouter, Response, WebSocket

from tilehouse.formats.gcg import transcribe
from tilehouse.review.scrabble.deepening import deepen_turn
from tilehouse.review.scrabble.game import review_of
from tilehouse.review.scrabble.model import TurnReview
from tilehouse.review.scrabble.ranking import steady_effort
from tilehouse.review.scrabble.retry import retry_turn
from tilehouse.site.http.problems import not_found
from tilehouse.site.reviews import store as stored
from tilehouse.site.reviews.games import FoundGame, Game, Source, find_game
from tilehouse.site.reviews.wire import DeeperTurns, NewTry, OpenedReview
from tilehouse.site.site import SiteOf
from tilehouse.site.study.asking import Student, equipment
from tilehouse.site.study.streaming import stream
from tilehouse.site.tables.gcg_export import download
from tilehouse.site.words.lookup import Word
from tilehouse.site.words.wire import WordInfo
from tilehouse.words.wordlist import WordList

_PREFIX = "/api/reviews/{source}/{game_id}"
router, sockets = APIRouter(prefix=_PREFIX), APIRouter(prefix=_PREFIX)


@router.get("")
async def look(game: FoundGame) -> OpenedReview:
    turns = await game.turns()
    await game.student.site.database.write(stored.mark_seen, game.id)
    return OpenedReview(
        review=await asyncio.to_thread(review_of, transcribe(game.record), turns, game.words),
        equipment=equipment(game.record.tile_set.language),
        seats=game.seats,
        you=game.you,
        is_own_upload=game.is_own_upload,
        missed=await game.queue_missed(turns),
    )


@router.post("/turns/{number}")
async def try_again(number: int, body: NewTry, game: FoundGame) -> TurnReview:
    """Judges another move for that turn. Nothing is stored."""
    turns = await game.turns()
    if not 0 <= number < len(turns):
        raise not_found()
    game.student.check_try(turns[number].cgp, body)
    return await game.student.compute(retry_turn, turns[number], body.action, game.words)


@router.get("/words/{word}")
async def meaning(word: Word, game: FoundGame) -> WordInfo:
    return await game.student.look_up(game.words, word)


@router.get("/record.gcg", response_class=Response)
async def record(game: FoundGame, portable: bool = False) -> Response:
    return await download(game.record, game.id, portable)


@sockets.websocket("/deepen")
async def deepen(socket: WebSocket, source: Source, game_id: str, site: SiteOf) -> None:
    await stream(socket, site, partial(_deeper_turns, source, game_id))


async def _deeper_turns(
    source: Source, game_id: str, student: Student
) -> AsyncGenerator[DeeperTurns, None]:
    """Each turn queues afresh, so that all who are waiting see their reviews move."""
    game = await find_game(source, game_id, student)
    sent: list[TurnReview] = []
    missed: tuple[int, ...] = ()
    has_more = True
    while True:
        turns = await game.turns()
        changed = tuple(turn for turn in turns if turn not in sent)
        if any(turn.player == game.you for turn in changed):
            missed = await game.queue_missed(turns)
        review = await asyncio.to_thread(review_of, transcribe(game.record), turns, game.words)
        yield DeeperTurns(changed, review.players, missed)
        if not has_more:
            return
        sent, has_more = turns, await _deepen_one(game, len(turns))


async def _deepen_one(game: Game, turns: int) -> bool:
    """False if there was none left."""
    site = game.student.site
    turn = await site.database.write(stored.begin_turn, game.id)
    if turn is None:
        return False
    async with aclosing(site.analysis.stream(_search, turn, game.words, turns)) as results:
        deeper = await anext(results)
    await site.database.write(stored.finish_turn, game.id, deeper)
    return True


def _search(
    turn: TurnReview, words: WordList, turns: int, *, stop: Event, report: Callable[..., object]
) -> TurnReview:
    return deepen_turn(turn, words, steady_effort(stop, turns))
