"""The review of a finished game of Dabble, for anyone who has the table's link."""

import asyncio
from dataclasses import replace

from fastapi import APIRouter, Request

from tilehouse.errors import Refusal
from tilehouse.games.dabble.state import DabbleState
from tilehouse.games.dabble.view import Hand
from tilehouse.games.dabble.viewing import lone_hand
from tilehouse.review.dabble.game import check_reviewable, rack_of_round, review
from tilehouse.review.dabble.model import DabbleReview
from tilehouse.site.accounts.identity import Named
from tilehouse.site.study.service import StudyService
from tilehouse.site.study.streaming import while_awaited
from tilehouse.site.study.wire import NewRows
from tilehouse.site.tables.service import TablesService
from tilehouse.site.tables.table import Table

router = APIRouter(prefix="/api/tables/{table_id}/dabble-review/{seat}")


@router.get("")
async def seat_review(
    table_id: str, seat: int, request: Request, tables: TablesService, study: StudyService
) -> DabbleReview:
    table = await tables.get(table_id)
    state = _finished(table, seat)
    student = await study.admit(request)
    with student.long_place():
        reviewing = student.jobs.call_long(review, state, seat, table.words)
        return await while_awaited(request, reviewing)


@router.post("/{number}")
async def try_again(
    table_id: str,
    seat: int,
    number: int,
    body: NewRows,
    person: Named,
    tables: TablesService,
    study: StudyService,
) -> Hand:
    """Judges other rows for the rack of a round. Nothing is stored."""
    table = await tables.get(table_id)
    state = _finished(table, seat)
    await study.admit_rows(person, body.rows)
    rack = rack_of_round(state, seat, number)
    hand = await asyncio.to_thread(lone_hand, rack, body.rows, state.tile_set, table.words)
    return replace(hand, draft_number=body.number)


def _finished(table: Table, seat: int) -> DabbleState:
    if not isinstance(table.state, DabbleState):
        raise Refusal("dabble_no_review", "No game of Dabble has been played at this table.")
    check_reviewable(table.state, seat)
    return table.state
