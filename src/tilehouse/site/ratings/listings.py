"""What the lobby, a profile and the leaderboard read. Each walks the end of an index, and stops."""

from dataclasses import dataclass

import sqlalchemy as sa

from tilehouse.site.accounts.person import Person
from tilehouse.site.accounts.schema import accounts, users
from tilehouse.site.ratings.schema import results, standings
from tilehouse.site.ratings.store import STANDING, Standing
from tilehouse.site.tables.schema import tables
from tilehouse.site.tables.store import rows
from tilehouse.site.tables.table import AnyRecord, Status

# Abandoned tables pile up, so only this many of the newest are searched for one with people at it.
_SEARCHED = 500


@dataclass(frozen=True, slots=True)
class Result:
    table_id: str
    user_id: str
    listed: bool
    finished: float
    best_word: str | None
    best_points: int
    rating_before: float | None
    rating_after: float | None


_RESULTS = sa.select(*(results.c[name] for name in Result.__dataclass_fields__))


def attended(connection: sa.Connection, status: Status, most: int) -> list[AnyRecord]:
    """The newest listed tables at which a player is connected."""
    newest = (
        sa.select(tables.c.id, tables.c.created, tables.c.visited_by)
        .where(tables.c.listed == sa.true(), tables.c.status == status)
        .order_by(tables.c.created.desc())
        .limit(_SEARCHED)
        .subquery()
    )
    query = sa.select(newest.c.id).where(newest.c.visited_by.is_not(None))
    ids = connection.scalars(query.order_by(newest.c.created.desc()).limit(most)).all()
    found = records(connection, list(ids))
    return [found[each] for each in ids if each in found and found[each].status == status]


def records(connection: sa.Connection, ids: list[str]) -> dict[str, AnyRecord]:
    return {row.id: rows.record_of(row) for row in rows.find(connection, ids)} if ids else {}


def standings_of(connection: sa.Connection, user_id: str) -> dict[str, Standing]:
    """By game."""
    query = sa.select(standings.c.game, *STANDING).filter_by(user_id=user_id)
    return {game: Standing(*row) for game, *row in connection.execute(query)}


def leaders(connection: sa.Connection, game: str, most: int) -> list[tuple[Person, bool, Standing]]:
    """Settled ratings, then provisional ones. The flag says whether the person has an account."""
    query = (
        sa.select(users.c.id, users.c.name, accounts.c.user_id.is_not(None), *STANDING)
        .select_from(standings.join(users).outerjoin(accounts))
        .where(standings.c.game == game, standings.c.tier > 0)
        .order_by(standings.c.tier.desc(), standings.c.rating.desc())
        .limit(most)
    )
    return [
        (Person(user_id, name), bool(has_account), Standing(*standing))
        for user_id, name, has_account, *standing in connection.execute(query)
    ]


def history(
    connection: sa.Connection, user_id: str, game: str, with_private: bool, before: float, most: int
) -> list[Result]:
    """The latest first."""
    query = _RESULTS.filter_by(user_id=user_id, game=game).where(results.c.finished < before)
    query = query.order_by(results.c.finished.desc()).limit(most)
    kinds = (True, False) if with_private else (True,)
    found = [each for kind in kinds for each in _read(connection, query.filter_by(listed=kind))]
    return sorted(found, key=lambda result: -result.finished)[:most]


def rated_games(connection: sa.Connection, user_id: str, game: str, most: int) -> list[Result]:
    """The last few, in order."""
    query = _RESULTS.filter_by(user_id=user_id, game=game)
    query = query.where(results.c.rating_after.is_not(None))
    return _read(connection, query.order_by(results.c.finished.desc()).limit(most))[::-1]


def best_plays(connection: sa.Connection, user_id: str, game: str, most: int) -> list[Result]:
    query = _RESULTS.filter_by(user_id=user_id, game=game).where(results.c.best_points > 0)
    return _read(connection, query.order_by(results.c.best_points.desc()).limit(most))


def of_table(connection: sa.Connection, table_id: str) -> list[Result]:
    return _read(connection, _RESULTS.filter_by(table_id=table_id))


def _read(connection: sa.Connection, query: sa.Executable) -> list[Result]:
    return [Result(*row) for row in connection.execute(query)]
