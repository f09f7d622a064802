"""Poses the daily position and each person's missed plays. An answer is shown only at the end."""

import asyncio
import hmac
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Annotated

from tilehouse.formats.cgp import read_cgp
from tilehouse.formats.notation import write_coordinate
from tilehouse.games.tiles import as_held
from tilehouse.review.scrabble.daily_puzzle import find_puzzle
from tilehouse.review.scrabble.model import TurnReview
from tilehouse.review.scrabble.practice import goal_of, worth_practice
from tilehouse.site.db.database import Database
from tilehouse.site.db.secret import Secret
from tilehouse.site.feature import Services
from tilehouse.site.http.problems import not_found
from tilehouse.site.http.services import provided
from tilehouse.site.puzzles import scrabble_store as store
from tilehouse.site.puzzles.day_store import Key, solved_days
from tilehouse.site.puzzles.days import open_day, streak
from tilehouse.site.puzzles.wire import MissedPlays, Puzzle, PuzzleClues
from tilehouse.site.reviews.service import ReviewedGame
from tilehouse.site.study.service import Study
from tilehouse.site.study.student import Student
from tilehouse.site.study.wire import Equipment
from tilehouse.site.tables.service import Tables
from tilehouse.site.words.service import WordLists
from tilehouse.words.wordlist import WordList


@dataclass(frozen=True, slots=True)
class PosedPuzzle:
    """A puzzle for one student. `key` picks their progress, and `day` is None for a missed play."""

    database: Database
    student: Student
    turn: TurnReview
    words: WordList
    path: str
    key: Key
    day: date | None = None

    async def after(self, step: store.Step, seen: int | None = None) -> Puzzle:
        await self.database.write(store.take_step, self.key, step, seen)
        return await self.shown()

    async def shown(self) -> Puzzle:
        read, user_id = self.database.read, self.key["user_id"]
        progress = await read(store.progress, self.key)
        goal, is_over = goal_of(self.turn), progress.status != "open"
        assert goal.play is not None
        tiles = tuple(sorted(map(as_held, goal.play.new_tiles)))
        position = read_cgp(self.turn.cgp)
        solved = await read(solved_days, "scrabble", user_id) if self.day else ()
        return Puzzle(
            path=self.path,
            cgp=self.turn.cgp,
            words=self.words.name,
            equipment=Equipment(position.layout, position.tile_set),
            status=progress.status,
            tries=progress.tries,
            hints=progress.hints,
            clues=PuzzleClues(
                score=goal.score if progress.hints >= 1 else None,
                tiles=tiles if progress.hints >= 2 else None,
                start=write_coordinate(goal.play) if progress.hints >= 3 else None,
            ),
            everyday=goal.everyday,
            played=None if self.day else self.turn.played,
            answer=goal if is_over else None,
            best=self.turn.best if is_over else (),
            streak=streak(solved, self.day) if self.day else 0,
            missed_waiting=(await read(store.count_missed, user_id))[0],
        )


class Puzzles:
    def __init__(self, services: Services) -> None:
        self._database, self._word_lists = services[Database], services[WordLists]
        self._study, self._clock = services[Study], services[Tables].clock
        self._secret = services[Secret].text.encode()

    async def daily(self, student: Student, language: str, when: date) -> PosedPuzzle:
        """The day's puzzle. It is made when someone first asks for it."""
        day = open_day("scrabble", language, when, self._clock)
        seed_text = f"daily puzzle {(when.isoformat(), language)}"
        async with student.jobs.lock_for(seed_text):
            while (puzzle := await self._database.read(store.find, day.key())) is None:
                words = await self._study.word_list(None, language)
                seed = hmac.digest(self._secret, seed_text.encode(), "sha256")
                turn = await student.compute(find_puzzle, words, seed.hex())
                await self._word_lists.keep(words)
                await self._database.write(store.add_daily, day, turn, words.digest)
        path, key = f"/puzzles/daily/{language}/{when}", day.key(user_id=student.user_id)
        turn, words = puzzle[0], await self._word_lists.kept(puzzle[1])
        return PosedPuzzle(self._database, student, turn, words, path, key, when)

    async def missed(self, student: Student, game: str, number: int) -> PosedPuzzle:
        key = {"user_id": student.user_id, "game": game, "number": number}
        if (puzzle := await self._database.read(store.find, key)) is None:
            raise not_found()
        turn, words = puzzle[0], await self._word_lists.kept(puzzle[1])
        path = f"/puzzles/missed/{game}/{number}"
        return PosedPuzzle(self._database, student, turn, words, path, key)

    async def next_missed(self, student: Student, game: str) -> MissedPlays:
        """The next in the student's queue, after bringing the plays of `game` to its front."""
        if student.person is None:
            return MissedPlays(None, 0)
        found = await self._database.write(store.next_missed, student.user_id, game)
        puzzle = await (await self.missed(student, *found)).shown() if found else None
        _, solved = await self._database.read(store.count_missed, student.user_id)
        return MissedPlays(puzzle, solved)

    async def queue_missed(
        self, game: ReviewedGame, turns: Sequence[TurnReview]
    ) -> tuple[int, ...]:
        """Brings the viewer's own missed plays up to date. Gives the numbers of those unsolved."""
        if game.you is None and not game.is_own_upload:
            return ()
        own = [turn for turn in turns if turn.player == game.you]
        missed = await asyncio.to_thread(worth_practice, own, game.words)
        user_id, digest = game.student.user_id, game.words.digest
        return await self._database.write(store.set_missed, user_id, game.id, missed, digest)


PuzzlesService = Annotated[Puzzles, provided(Puzzles)]
