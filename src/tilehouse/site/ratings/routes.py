"""Profiles, the leaderboard, and what a game did to its players' ratings.

A private table's link is its key, so its id reaches nobody but the person who sat there.
"""

import sys
from typing import Annotated

import sqlalchemy as sa
from fastapi import APIRouter, Query

from tilehouse.games.protocol import GameName
from tilehouse.site.accounts import store as users
from tilehouse.site.accounts.identity import Visitor
from tilehouse.site.accounts.wire import User
from tilehouse.site.ratings import listings, wire
from tilehouse.site.ratings import rating as ratings
from tilehouse.site.ratings.listings import Result
from tilehouse.site.ratings.store import Standing
from tilehouse.site.site import SiteOf
from tilehouse.site.tables import views

router = APIRouter(prefix="/api")

_LEADERS, _GRAPHED, _BEST_PLAYS, _PAGE = 100, 200, 5, 20


@router.get("/leaderboard/{game}")
async def leaderboard(game: GameName, site: SiteOf) -> wire.Leaderboard:
    found = await site.database.read(listings.leaders, game, _LEADERS)
    leaders = (
        wire.Leader(User(person.id, person.name, has_account), _standing(game, standing))
        for person, has_account, standing in found
    )
    return wire.Leaderboard(tuple(leaders), ratings.SETTLED_AFTER)


@router.get("/people/{user_id}/{game}")
async def profile(user_id: str, game: GameName, site: SiteOf, person: Visitor) -> wire.Profile:
    is_own = person is not None and person.id == user_id
    return await site.database.read(_profile, user_id, game, is_own)


@router.get("/people/{user_id}/{game}/history")
async def history(
    user_id: str,
    game: GameName,
    before: Annotated[float, Query(allow_inf_nan=False)],
    site: SiteOf,
    person: Visitor,
) -> wire.PastGames:
    if not users.USER_ID.fullmatch(user_id):
        raise users.unknown_person()
    is_own = person is not None and person.id == user_id
    return await site.database.read(_history, user_id, game, is_own, before)


@router.get("/tables/{table_id}/ratings")
async def rating_changes(table_id: str, site: SiteOf) -> wire.RatingChanges:
    table = await site.tables.get(table_id)
    found = await site.database.read(listings.of_table, table.id)
    return wire.RatingChanges(tuple(filter(None, map(_change, found))))


def _profile(connection: sa.Connection, user_id: str, game: GameName, is_own: bool) -> wire.Profile:
    user = users.by_id(connection, user_id)
    standing = listings.standings_of(connection, user_id).get(game, Standing())
    rated = listings.rated_games(connection, user_id, game, _GRAPHED)
    changes = list(filter(None, map(_change, rated)))
    best = listings.best_plays(connection, user_id, game, _BEST_PLAYS)
    return wire.Profile(
        user=user.view,
        joined=user.created,
        standing=_standing(game, standing),
        ratings=(*(first.before for first in changes[:1]), *(each.after for each in changes)),
        best_plays=tuple(_best_play(result, is_own) for result in best),
        history=_history(connection, user_id, game, is_own, sys.float_info.max),
    )


def _history(
    connection: sa.Connection, user_id: str, game: GameName, is_own: bool, before: float
) -> wire.PastGames:
    found = listings.history(connection, user_id, game, is_own, before, _PAGE + 1)
    page = found[:_PAGE]
    records = listings.records(connection, [result.table_id for result in page])
    games = (
        wire.PastGame(views.summary(record, user_id), each.finished, each.listed, _change(each))
        for each in page
        if (record := records.get(each.table_id))
    )
    return wire.PastGames(tuple(games), page[-1].finished if found[_PAGE:] else None)


def _best_play(result: Result, is_own: bool) -> wire.BestPlay:
    table_id = result.table_id if result.listed or is_own else None
    return wire.BestPlay(result.best_word or "", result.best_points, result.finished, table_id)


def _change(result: Result) -> wire.RatingChange | None:
    if result.rating_before is None or result.rating_after is None:
        return None
    return wire.RatingChange(
        result.user_id, round(result.rating_before), round(result.rating_after)
    )


def _standing(game: GameName, standing: Standing) -> wire.StandingView:
    return wire.StandingView(
        game=game,
        played=standing.played,
        won=standing.won,
        top_score=standing.top_score,
        rated=standing.rated,
        rating=round(standing.rating) if standing.rated else None,
        provisional=standing.rated < ratings.SETTLED_AFTER,
    )
