"""The daily rack of Dabble: the same for everyone on this site, with one attempt each."""

import asyncio
from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated, Literal

from fastapi import APIRouter, Depends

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
from tilehouse.site.accounts.identity import Named, Visitor
from tilehouse.site.accounts.person import Person
from tilehouse.site.http import rates
from tilehouse.site.puzzles import dabble_store as stored
from tilehouse.site.puzzles.days import check_today, longest_streak, streak
from tilehouse.site.puzzles.wire import DailyRack
from tilehouse.site.reviews.wire import NewRows
from tilehouse.site.site import Site, SiteOf
from tilehouse.site.study import fair_play
from tilehouse.site.words.lookup import Word, look_up
from tilehouse.site.words.wire import WordInfo
from tilehouse.words.language import fold
from tilehouse.words.wordlist import WordList

router = APIRouter(prefix="/api/dabble/daily/{language}/{day}")


@dataclass(frozen=True, slots=True)
class _Today:
    site: Site
    day: date
    words: WordList
    tile_set: TileSet

    @property
    def now(self) -> float:
        return self.site.tables.clock.now()

    def key(self, person: Person) -> stored.Key:
        return stored.Key(person.id, self.day, self.words.language)

    def hand(self, attempt: stored.Attempt) -> Hand:
        hand = lone_hand(attempt.rack, attempt.rows, self.tile_set, self.words)
        return replace(hand, draft_number=attempt.draft_number)


async def _today(language: Literal["en", "es"], day: date, site: SiteOf) -> _Today:
    check_today(day, site.tables.clock)
    words = await asyncio.to_thread(site.word_lists.choose, None, "dabble", language)
    return _Today(site, day, words, await asyncio.to_thread(host_tile_set, language))


Today = Annotated[_Today, Depends(_today)]


@router.get("")
async def look(today: Today, person: Visitor) -> DailyRack:
    if person is None:
        return DailyRack(status="new", tile_set=today.tile_set)
    shown = await _shown(today, person)
    if shown.status in ("new", "playing"):
        await fair_play.check_may_learn_validity(today.site, person)
    return shown


@router.post("")
async def start(today: Today, person: Named) -> DailyRack:
    site = today.site
    await fair_play.check_may_learn_validity(site, person)
    await rates.spend(site.database, limits.HINTS, person.id)
    rack = await site.tables.bots.worker.call(
        daily_rack, site.secret.encode(), today.day, today.tile_set, today.words
    )
    await site.database.write(stored.begin, today.key(person), rack, today.now)
    return await _shown(today, person)


@router.put("/rows")
async def arrange(body: NewRows, today: Today, person: Named) -> DailyRack:
    """The fifth word ends the attempt."""
    (await fair_play.check_may_learn_validity(today.site, person)).check_rows(body.rows)
    await rates.spend(today.site.database, limits.LONE_ROWS, person.id)
    attempt = replace(await _begun(today, person), rows=body.rows)
    hand = await asyncio.to_thread(today.hand, attempt)
    solved_at = today.now if len(hand.counting) == len(ROW_LENGTHS) else None
    key = today.key(person)
    await today.site.database.write(stored.save_rows, key, body.rows, body.number, solved_at)
    return await _shown(today, person)


@router.post("/hint")
async def hint(today: Today, person: Named) -> Hint:
    site = today.site
    await fair_play.check_may_learn_validity(site, person)
    await rates.spend(site.database, limits.HINTS, person.id)
    hand = await asyncio.to_thread(today.hand, await _begun(today, person))
    found = await site.tables.bots.worker.call(
        next_word, hand.tiles, hand.counting, today.tile_set, today.words
    )
    if found.tiles:
        await site.database.write(stored.count_hint, today.key(person), spelled(found.tiles))
    return found


@router.post("/give-up")
async def give_up(today: Today, person: Named) -> DailyRack:
    await _begun(today, person)
    await today.site.database.write(stored.give_up, today.key(person), today.now)
    return await _shown(today, person)


@router.get("/words/{word}")
async def define(word: Word, today: Today, person: Visitor) -> WordInfo:
    stakes = await fair_play.check_may_learn_validity(today.site, person)
    stakes.check_words([fold(word, today.words.language)])
    return await look_up(today.words, word)


async def _begun(today: _Today, person: Person) -> stored.Attempt:
    attempt = await today.site.database.read(stored.find, today.key(person))
    if attempt is None:
        raise Refusal("dabble_daily_not_started", "Start today's rack first.")
    return attempt


async def _shown(today: _Today, person: Person) -> DailyRack:
    site = today.site
    attempt = await site.database.read(stored.find, today.key(person))
    solved = await site.database.read(stored.solved_days, person.id)
    shown = DailyRack(
        status="new",
        tile_set=today.tile_set,
        streak=streak(solved, today.day),
        longest_streak=longest_streak(solved),
        days_solved=len(solved),
    )
    if attempt is None:
        return shown
    hand = await asyncio.to_thread(today.hand, attempt)
    seconds = max(0, (attempt.finished_at or today.now) - attempt.started_at)
    shown = replace(shown, hand=hand, hints=attempt.hints, seconds=seconds)
    if attempt.finished_at is None:
        return replace(shown, status="playing")
    if attempt.solved:
        return replace(shown, status="solved")
    await rates.spend(site.database, limits.HINTS, person.id)
    way = await site.tables.bots.worker.call(
        closest_solution, hand.tiles, hand.counting, today.tile_set, today.words
    )
    return replace(shown, status="given_up", one_way=way)
