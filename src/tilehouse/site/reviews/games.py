"""A game that can be reviewed, whether it was played here or uploaded."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from fastapi import Depends

from tilehouse.errors import Refusal
from tilehouse.formats.cgp import read_cgp
from tilehouse.formats.gcg import Record, record_of, transcribe
from tilehouse.formats.gcg.read import read_kept
from tilehouse.formats.transcript import seats_in_order
from tilehouse.games.scrabble.events import Left
from tilehouse.games.tiles import shipped_tile_set
from tilehouse.review.scrabble.game import quick_review
from tilehouse.review.scrabble.model import TurnReview
from tilehouse.review.scrabble.practice import worth_practice
from tilehouse.site import limits
from tilehouse.site.puzzles import scrabble_store as puzzles
from tilehouse.site.reviews import store as reviews
from tilehouse.site.reviews.wire import ReviewedSeat
from tilehouse.site.study.asking import Admitted, Student
from tilehouse.site.study.stakes import Stakes
from tilehouse.site.tables.gcg_export import finished_log
from tilehouse.words.wordlist import WordList

# A table, or an upload.
Source = Literal["t", "u"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Game:
    student: Student
    id: str
    record: Record
    words: WordList
    seats: tuple[ReviewedSeat, ...]
    you: int | None
    upload_id: str | None = None
    is_own_upload: bool = False

    async def turns(self) -> list[TurnReview]:
        """As they are stored, after a quick review if there is none yet."""
        turns = await self._stored_turns()
        stakes = self.student.stakes
        # Anything can be written in an upload. A game that was played here is what it was.
        if self.upload_id and (stakes.positions or stakes.words):
            is_played_out = self.record.ending in ("went_out", "scoreless")
            await asyncio.to_thread(_check_fair, turns, stakes, is_played_out)
        return turns

    async def _stored_turns(self) -> list[TurnReview]:
        database = self.student.site.database
        async with self.student.site.analysis.alone(self.id):
            if stored := await database.read(reviews.turns_of, self.id):
                return stored
            check_length(self.record)
            quick = (
                await self.student.compute(quick_review, transcribe(self.record), self.words)
            ).turns
            most = limits.REVIEWS_KEPT
            await database.write(reviews.add_review, self.id, self.upload_id, quick, most)
        return await database.read(reviews.turns_of, self.id)

    async def queue_missed(self, turns: Sequence[TurnReview]) -> tuple[int, ...]:
        """Brings the viewer's own missed plays up to date. Gives the numbers of those unsolved."""
        person = self.student.person
        if person is None or (self.you is None and not self.is_own_upload):
            return ()
        own = [turn for turn in turns if turn.player == self.you]
        missed = await asyncio.to_thread(worth_practice, own, self.words)
        digest, most = self.words.digest, limits.MISSED_PLAYS_KEPT
        database = self.student.site.database
        return await database.write(puzzles.set_missed, person.id, self.id, missed, digest, most)


def _check_fair(turns: Sequence[TurnReview], stakes: Stakes, is_finished: bool) -> None:
    for turn in turns:
        position = read_cgp(turn.cgp)
        stakes.check_position(position)
        stakes.check_words(turn.played.words)
        # A rack can be made up to have a word suggested. A whole game is taken on trust.
        if not is_finished:
            stakes.check_cannot_lay(position.board, position.rack)
    if turns and (play := turns[-1].played.play):
        stakes.check_position(replace(position, board=position.board.with_play(play), racks=((),)))


async def find_game(source: Source, game_id: str, student: Admitted) -> Game:
    return await (_of_table if source == "t" else of_upload)(student, game_id)


FoundGame = Annotated[Game, Depends(find_game)]


def check_length(record: Record) -> None:
    most = limits.RECORD_TURNS
    if sum(entry.kind in ("play", "swap", "skip") for entry in record.entries) > most:
        raise Refusal("game_too_long", f"A review takes at most {most} turns.", most=most)


async def of_upload(student: Student, upload_id: str) -> Game:
    row = None
    if upload_id.isalnum():
        row = await student.site.database.read(reviews.find_upload, upload_id)
    if row is None:
        raise Refusal("unknown_upload", "There is no such game. Its owner may have deleted it.")
    words = await student.kept_word_list(row.words_digest)
    tile_set = shipped_tile_set("scrabble", words.language)
    record = await asyncio.to_thread(read_kept, row.gcg, tile_set)
    left = dict(record.departures)
    is_own = student.person is not None and student.person.id == row.user_id
    return Game(
        student=student,
        id=f"u-{row.id}",
        record=record,
        words=words,
        seats=tuple(ReviewedSeat(n, None, left.get(n)) for n in range(len(record.players))),
        you=row.player if is_own else None,
        upload_id=row.id,
        is_own_upload=is_own,
    )


async def _of_table(student: Student, table_id: str) -> Game:
    table = await student.site.tables.get(table_id)
    events = await finished_log(student.site, table)
    order = seats_in_order(events)
    left = {event.seat: event.how for event in events if isinstance(event, Left)}
    seat = table.seat_of(student.person.id if student.person else None)
    return Game(
        student=student,
        id=f"t-{table.id}",
        record=await asyncio.to_thread(record_of, events, table.names),
        words=table.words,
        seats=tuple(ReviewedSeat(n, table.seats[n].level, left.get(n)) for n in order),
        you=None if seat is None else order.index(seat),
    )
