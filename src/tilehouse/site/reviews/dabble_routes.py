"""The review of a finished game of Dabble, for anyone who has the table's link."""

import asyncio
from dataclasses import replace
from threading import Event

from fastapi import APIRouter, Request

from tilehouse.errors import Refusal
from tilehouse.games.dabble.state import DabbleState
from tilehouse.games.dabble.view import Hand
from tilehouse.games.dabble.viewing import lone_hand
from tilehouse.review.dabble.game import check_reviewable, rack_of_round, review
from tilehouse.review.dabble.model import DabbleReview
from tilehouse.site import limits
from tilehouse.site.accounts.identity import Named, Visitor
from tilehouse.site.http import rates
from tilehouse.site.reviews.wire import NewRows
from tilehouse.site.site import SiteOf
from tilehouse.site.study import fair_play
from tilehouse.site.study.asking import admit
from tilehouse.site.study.streaming import while_awaited
from tilehouse.site.tables.table import Table
from tilehouse.words.wordlist import WordList

router = APIRouter(prefix="/api/tables/{table_id}/dabble-review/{seat}")


@router.get("")
async def seat_review(
    table_id: str, seat: int, site: SiteOf, person: Visitor, request: Request
) -> DabbleReview:
    table = await site.tables.get(table_id)
    state = _finished(table, seat)
    student = await admit(request, site, person)
    return await while_awaited(request, student.compute_long(_review, state, seat, table.words))


def _review(
    state: DabbleState, seat: int, words: WordList, *, stop: Event, report: object
) -> DabbleReview:
    return review(state, seat, words, stop)


@router.post("/{number}")
async def try_again(
    table_id: str, seat: int, number: int, body: NewRows, site: SiteOf, person: Named
) -> Hand:
    """Judges other rows for the rack of a round. Nothing is stored."""
    table = await site.tables.get(table_id)
    state = _finished(table, seat)
    (await fair_play.check_may_learn_validity(site, person)).check_rows(body.rows)
    await rates.spend(site.database, limits.LONE_ROWS, person.id)
    rack = rack_of_round(state, seat, number)
    hand = await asyncio.to_thread(lone_hand, rack, body.rows, state.tile_set, table.words)
    return replace(hand, draft_number=body.number)


def _finished(table: Table, seat: int) -> DabbleState:
    if not isinstance(table.state, DabbleState):
        raise Refusal("dabble_no_review", "No game of Dabble has been played at this table.")
    check_reviewable(table.state, seat)
    return table.state
