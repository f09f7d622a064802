"""The daily rack of Dabble: the same for everyone on this site, with one attempt each."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import Annotated, Any, TypeVar

from tilehouse.bots.dabble import Hint
from tilehouse.bots.dabble.daily import daily_rack
from tilehouse.bots.dabble.hints import next_word
from tilehouse.bots.dabble.solutions import closest_solution
from tilehouse.errors import Refusal
from tilehouse.games.dabble.equipment import host_tile_set
from tilehouse.games.dabble.records import ROW_LENGTHS
from tilehouse.games.dabble.rows import spelled
from tilehouse.games.dabble.view import Hand
from tilehouse.games.dabble.viewing import lone_hand
from tilehouse.games.tiles import TileSet
from tilehouse.site import limits
from tilehouse.site.accounts.person import Person
from tilehouse.site.db.database import Database
from tilehouse.site.db.secret import Secret
from tilehouse.site.feature import Services
from tilehouse.site.http.rates import Rates
from tilehouse.site.http.services import provided
from tilehouse.site.puzzles import dabble_store as store
from tilehouse.site.puzzles.day_store import Key, solved_days
from tilehouse.site.puzzles.days import Day, longest_streak, open_day, streak
from tilehouse.site.puzzles.wire import DailyRack
from tilehouse.site.study import fair_play
from tilehouse.site.study.service import Study
from tilehouse.site.study.wire import NewRows
from tilehouse.site.tables.service import Tables
from tilehouse.site.words.service import WordLists
from tilehouse.words.wordlist import WordList

Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class RackDay:
    """A day's rack, by what it is dealt from."""

    day: Day
    words: WordList
    tile_set: TileSet

    def key(self, person: Person) -> Key:
        return self.day.key(user_id=person.id)

    async def hand(self, attempt: store.Attempt) -> Hand:
        judge = partial(lone_hand, attempt.rack, attempt.rows, self.tile_set, self.words)
        return replace(await asyncio.to_thread(judge), draft_number=attempt.draft_number)


class DailyRacks:
    def __init__(self, services: Services) -> None:
        self._database, self._word_lists = services[Database], services[WordLists]
        self._tables, self._rates, self._study = services[Tables], services[Rates], services[Study]
        self._secret, self._clock = services[Secret].text.encode(), self._tables.clock

    async def open(self, language: str, when: date) -> RackDay:
        day = open_day("dabble", language, when, self._clock)
        words = await asyncio.to_thread(self._word_lists.choose, None, "dabble", language)
        return RackDay(day, words, await asyncio.to_thread(host_tile_set, language))

    async def look(self, today: RackDay, person: Person | None) -> DailyRack:
        if person is None:
            return DailyRack(status="new", tile_set=today.tile_set)
        shown = await self._shown(today, person)
        if shown.status in ("new", "playing"):
            await fair_play.check_may_learn_validity(self._tables, person)
        return shown

    async def start(self, today: RackDay, person: Person) -> DailyRack:
        await fair_play.check_may_learn_validity(self._tables, person)
        rack = await self._search(today, person, daily_rack, self._secret, today.day.date)
        await self._database.write(store.begin, today.key(person), rack, self._clock.now())
        return await self._shown(today, person)

    async def arrange(self, today: RackDay, person: Person, draft: NewRows) -> DailyRack:
        """Saves the rows. The fifth word ends the attempt."""
        await self._study.admit_rows(person, draft.rows)
        hand = await today.hand(replace(await self._begun(today, person), rows=draft.rows))
        solved_at = self._clock.now() if len(hand.counting) == len(ROW_LENGTHS) else None
        key = today.key(person)
        await self._database.write(store.save_rows, key, draft.rows, draft.number, solved_at)
        return await self._shown(today, person)

    async def hint(self, today: RackDay, person: Person) -> Hint:
        await fair_play.check_may_learn_validity(self._tables, person)
        hand = await today.hand(await self._begun(today, person))
        found = await self._search(today, person, next_word, hand.tiles, hand.counting)
        if found.tiles:
            await self._database.write(store.count_hint, today.key(person), spelled(found.tiles))
        return found

    async def give_up(self, today: RackDay, person: Person) -> DailyRack:
        await self._begun(today, person)
        await self._database.write(store.give_up, today.key(person), self._clock.now())
        return await self._shown(today, person)

    async def _shown(self, today: RackDay, person: Person) -> DailyRack:
        attempt = await self._database.read(store.find, today.key(person))
        solved = await self._database.read(solved_days, "dabble", person.id)
        shown = DailyRack(
            status="new",
            tile_set=today.tile_set,
            streak=streak(solved, today.day.date),
            longest_streak=longest_streak(solved),
            days_solved=len(solved),
        )
        if attempt is None:
            return shown
        hand = await today.hand(attempt)
        seconds = max(0, (attempt.finished_at or self._clock.now()) - attempt.started_at)
        shown = replace(shown, hand=hand, hints=attempt.hints, seconds=seconds)
        if attempt.finished_at is None or attempt.solved:
            return replace(shown, status="solved" if attempt.solved else "playing")
        way = await self._search(today, person, closest_solution, hand.tiles, hand.counting)
        return replace(shown, status="given_up", one_way=way)

    async def _begun(self, today: RackDay, person: Person) -> store.Attempt:
        if attempt := await self._database.read(store.find, today.key(person)):
            return attempt
        raise Refusal("dabble_daily_not_started", "Start today's rack first.")

    async def _search(
        self, today: RackDay, person: Person, search: Callable[..., Result], *arguments: Any
    ) -> Result:
        """Calls `search(*arguments, tile_set, words)` in the worker. It counts as a hint's work."""
        await self._rates.spend(limits.HINTS, person.id)
        return await self._tables.bots.worker.call(search, *arguments, today.tile_set, today.words)


RacksService = Annotated[DailyRacks, provided(DailyRacks)]
