"""The daily position, and each person's own missed plays. An answer is sent only at the end."""

import asyncio
import hmac
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any, Literal

import sqlalchemy as sa
from fastapi import APIRouter, Depends, Path, Query

from tilehouse.formats.notation import write_coordinate
from tilehouse.games.tiles import as_held
from tilehouse.review.scrabble.daily_puzzle import find_puzzle
from tilehouse.review.scrabble.model import TurnReview
from tilehouse.review.scrabble.practice import attempt, goal_of
from tilehouse.site.accounts.identity import Named, named
from tilehouse.site.http.problems import not_found
from tilehouse.site.puzzles import scrabble_store as stored
from tilehouse.site.puzzles.days import check_today, streak
from tilehouse.site.puzzles.schema import daily_tries, missed_plays
from tilehouse.site.puzzles.wire import MissedPlays, Puzzle, PuzzleClues, PuzzleTry
from tilehouse.site.reviews.wire import NewTry
from tilehouse.site.study.asking import Admitted, Student, equipment
from tilehouse.site.words.lookup import Word
from tilehouse.site.words.wire import WordInfo
from tilehouse.words.wordlist import WordList

router = APIRouter(prefix="/api/puzzles")

_GAME = r"^[\w-]*$"
# The tries, or hints, that the page shows. A request that is sent again is then counted once.
_Seen = Annotated[int | None, Query(ge=0, le=1_000_000)]


@dataclass(frozen=True, slots=True, kw_only=True)
class _Posed:
    """A puzzle, and the row that holds this person's progress with it."""

    student: Student
    path: str
    turn: TurnReview
    words: WordList
    table: sa.Table
    key: dict[str, Any]
    day: date | None = None

    async def after(self, step: stored.Step, seen: int | None = None) -> Puzzle:
        await self.student.site.database.write(stored.take_step, self.table, self.key, step, seen)
        return await self.shown()

    async def shown(self) -> Puzzle:
        read, user_id = self.student.site.database.read, self.key["user_id"]
        progress = await read(stored.progress, self.table, self.key)
        goal, is_over = goal_of(self.turn), progress.status != "open"
        assert goal.play is not None
        tiles = tuple(sorted(map(as_held, goal.play.new_tiles)))
        return Puzzle(
            path=self.path,
            cgp=self.turn.cgp,
            words=self.words.name,
            equipment=equipment(self.words.language),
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
            streak=streak(await read(stored.solved_days, user_id), self.day) if self.day else 0,
            missed_waiting=(await read(stored.count_missed, user_id))[0],
        )


async def _daily(language: Literal["en", "es"], day: date, student: Admitted) -> _Posed:
    site, key = student.site, (day.isoformat(), language)
    check_today(day, site.tables.clock)
    async with site.analysis.alone(f"daily {key}"):
        while (puzzle := await site.database.read(stored.find_daily, *key)) is None:
            words = await student.word_list(None, language)
            seed = hmac.digest(site.secret.encode(), f"daily puzzle {key}".encode(), "sha256")
            turn = await student.compute(find_puzzle, words, seed.hex())
            await asyncio.to_thread(site.tables.shelf.keep, words)
            await site.database.write(stored.add_daily, *key, stored.Stored(turn, words.digest))
    user_id = student.person.id if student.person else ""
    return _Posed(
        student=student,
        path=f"/puzzles/daily/{language}/{day}",
        turn=puzzle.turn,
        words=await student.kept_word_list(puzzle.words_digest),
        table=daily_tries,
        key={"user_id": user_id, "day": day.isoformat(), "language": language},
        day=day,
    )


async def _missed(
    game: Annotated[str, Path(max_length=80, pattern=_GAME)],
    number: Annotated[int, Path(ge=0, le=10_000)],
    student: Admitted,
    person: Named,
) -> _Posed:
    key = {"user_id": person.id, "game": game, "number": number}
    puzzle = await student.site.database.read(stored.find_missed, key)
    if puzzle is None:
        raise not_found()
    return _Posed(
        student=student,
        path=f"/puzzles/missed/{game}/{number}",
        turn=puzzle.turn,
        words=await student.kept_word_list(puzzle.words_digest),
        table=missed_plays,
        key=key,
    )


@router.post("/missed")
async def next_missed(
    student: Admitted, game: Annotated[str, Query(max_length=80, pattern=_GAME)] = ""
) -> MissedPlays:
    """The next in the queue, after bringing those of `game` to its front."""
    database, person = student.site.database, student.person
    if person is None:
        return MissedPlays(None, 0)
    found = await database.write(stored.next_missed, person.id, game)
    puzzle = await (await _missed(*found, student, person)).shown() if found else None
    return MissedPlays(puzzle, (await database.read(stored.count_missed, person.id))[1])


def _add_routes(prefix: str, find: Callable[..., Any]) -> None:
    found, needs_name = Depends(find), [Depends(named)]

    @router.get(prefix)
    async def look(posed: _Posed = found) -> Puzzle:
        return await posed.shown()

    @router.post(f"{prefix}/try", dependencies=needs_name)
    async def try_move(body: NewTry, seen: _Seen = None, posed: _Posed = found) -> PuzzleTry:
        posed.student.check_try(posed.turn.cgp, body)
        tried, solves = await posed.student.compute(attempt, posed.turn, body.action, posed.words)
        return PuzzleTry(await posed.after("solve" if solves else "miss", seen), tried.played)

    @router.post(f"{prefix}/hint", dependencies=needs_name)
    async def hint(seen: _Seen = None, posed: _Posed = found) -> Puzzle:
        return await posed.after("hint", seen)

    @router.post(f"{prefix}/show", dependencies=needs_name)
    async def show_answer(posed: _Posed = found) -> Puzzle:
        return await posed.after("show")

    @router.get(f"{prefix}/words/{{word}}")
    async def meaning(word: Word, posed: _Posed = found) -> WordInfo:
        return await posed.student.look_up(posed.words, word)


_add_routes("/daily/{language}/{day}", _daily)
_add_routes("/missed/{game}/{number}", _missed)
