"""Finds a game to review, whether it was played here or uploaded, and keeps its review."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Annotated, Literal

from tilehouse.formats.cgp import read_cgp
from tilehouse.formats.gcg import Record, record_of, transcribe
from tilehouse.formats.gcg.read import read_kept
from tilehouse.formats.transcript import Transcript, seats_in_order, transcribe_events
from tilehouse.games.scrabble.events import Left
from tilehouse.games.scrabble.variant import STANDARD, load_variant
from tilehouse.review.scrabble.deepening import deepen_steadily
from tilehouse.review.scrabble.game import quick_review
from tilehouse.review.scrabble.model import TurnReview
from tilehouse.site.db.database import Database
from tilehouse.site.feature import Services
from tilehouse.site.http.services import provided
from tilehouse.site.reviews import store
from tilehouse.site.reviews.uploads import Uploads, check_length
from tilehouse.site.reviews.wire import ReviewedSeat
from tilehouse.site.study.stakes import Stakes
from tilehouse.site.study.student import Student
from tilehouse.site.tables.gcg_export import finished_log
from tilehouse.site.tables.service import Tables
from tilehouse.site.words.service import WordLists
from tilehouse.words.wordlist import WordList

# A table, or an upload.
Source = Literal["t", "u"]


@dataclass(frozen=True, slots=True, kw_only=True)
class ReviewedGame:
    """A game as one student sees it. `transcript` and `record` are slow, so call them on a thread.

    `you` is which of its players the student is.
    """

    student: Student
    id: str
    transcript: Callable[[], Transcript]
    record: Callable[[], Record]
    words: WordList
    seats: tuple[ReviewedSeat, ...]
    you: int | None
    upload_id: str | None = None
    is_own_upload: bool = False


class Reviews:
    # A hook, which puzzles set. It is given a game that a student has opened and its turns, and
    # gives the numbers of the student's own that wait to be practised.
    on_open: Callable[[ReviewedGame, Sequence[TurnReview]], Awaitable[tuple[int, ...]]]

    def __init__(self, services: Services) -> None:
        self._database, self._tables = services[Database], services[Tables]
        self._word_lists, self._uploads = services[WordLists], services[Uploads]

    async def find(self, source: Source, game_id: str, student: Student) -> ReviewedGame:
        return await (self._of_table if source == "t" else self._of_upload)(student, game_id)

    async def turns(self, game: ReviewedGame) -> list[TurnReview]:
        """The game's reviewed turns as they are stored, after a quick review if it has none."""
        async with game.student.jobs.lock_for(game.id):
            turns = await self._database.read(store.turns_of, game.id) or await self._begin(game)
        stakes = game.student.stakes
        # Anything can be written in an upload. A game that was played here is what it was.
        if game.upload_id and (stakes.positions or stakes.words):
            is_played_out = game.record().ending in ("went_out", "scoreless")
            await asyncio.to_thread(_check_fair, turns, stakes, is_played_out)
        return turns

    async def mark_seen(self, game: ReviewedGame) -> None:
        await self._database.write(store.mark_seen, game.id)

    async def deepen_one(self, game: ReviewedGame, turns: int) -> bool:
        """Searches one of the game's `turns` that waits for it. False if none was left."""
        if turn := await self._database.write(store.begin_turn, game.id):
            deeper = await game.student.jobs.call_long(deepen_steadily, turn, game.words, turns)
            await self._database.write(store.finish_turn, game.id, deeper)
        return turn is not None

    async def _begin(self, game: ReviewedGame) -> list[TurnReview]:
        transcript = await asyncio.to_thread(game.transcript)
        check_length(len(transcript.turns))
        quick = await game.student.compute(quick_review, transcript, game.words)
        await self._database.write(store.add_review, game.id, game.upload_id, quick.turns)
        return await self._database.read(store.turns_of, game.id)

    async def _of_upload(self, student: Student, upload_id: str) -> ReviewedGame:
        row = await self._uploads.find(upload_id)
        words = await self._word_lists.kept(row.words_digest)
        tile_set = load_variant(STANDARD, words.language).tile_set
        record = await asyncio.to_thread(read_kept, row.gcg, tile_set)
        left = dict(record.departures)
        is_own = student.user_id == row.user_id
        return ReviewedGame(
            student=student,
            id=f"u-{row.id}",
            transcript=cache(partial(transcribe, record)),
            record=lambda: record,
            words=words,
            seats=tuple(ReviewedSeat(n, None, left.get(n)) for n in range(len(record.players))),
            you=row.player if is_own else None,
            upload_id=row.id,
            is_own_upload=is_own,
        )

    async def _of_table(self, student: Student, table_id: str) -> ReviewedGame:
        table = await self._tables.get(table_id)
        events = await finished_log(self._tables, table)
        order = seats_in_order(events)
        left = {event.seat: event.how for event in events if isinstance(event, Left)}
        seat = table.seat_of(student.person.id if student.person else None)
        return ReviewedGame(
            student=student,
            id=f"t-{table.id}",
            transcript=cache(partial(transcribe_events, events, table.names)),
            record=partial(record_of, events, table.names),
            words=table.words,
            seats=tuple(ReviewedSeat(n, table.seats[n].level, left.get(n)) for n in order),
            you=None if seat is None else order.index(seat),
        )


ReviewsService = Annotated[Reviews, provided(Reviews)]


def _check_fair(turns: Sequence[TurnReview], stakes: Stakes, is_played_out: bool) -> None:
    for turn in turns:
        position = read_cgp(turn.cgp)
        stakes.check_position(position)
        stakes.check_words(turn.played.words)
        # A rack can be made up to have a word suggested. A whole game is taken on trust.
        if not is_played_out:
            stakes.check_cannot_lay(position, position.rack)
    if turns and (play := turns[-1].played.play):
        stakes.check_position(replace(position, board=position.board.with_play(play), racks=((),)))
