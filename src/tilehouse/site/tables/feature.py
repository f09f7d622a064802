"""What tables add to the site."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from tilehouse.site import limits
from tilehouse.site.accounts.sessions import Sessions
from tilehouse.site.accounts.store import SESSIONS_TOPIC
from tilehouse.site.db.database import Database
from tilehouse.site.feature import Feature, PersonalPart, Services
from tilehouse.site.tables import export, schema
from tilehouse.site.tables.clock import SiteClock
from tilehouse.site.tables.randomness import system_randomness
from tilehouse.site.tables.rooms import Rooms
from tilehouse.site.tables.service import Tables
from tilehouse.site.tables.store import seats
from tilehouse.site.tables.table import Randomness


def _set_up(services: Services) -> None:
    database, clock = services[Database], services.setdefault(SiteClock, SiteClock())
    tables = Tables(
        database, clock, services.get(Randomness, system_randomness), limits.OPEN_TABLES
    )
    rooms = Rooms(tables)
    sessions = Sessions(database, rooms)
    tables.notices.listen(SESSIONS_TOPIC, sessions.ended)
    services.add(tables, tables.notices, rooms, sessions, seats.ErasureHooks())


@asynccontextmanager
async def _running(services: Services) -> AsyncIterator[None]:
    await services[Tables].start()
    try:
        yield
    finally:
        services[Sessions].close()
        await services[Rooms].close()
        await services[Tables].stop()


FEATURE = Feature(
    name="tables",
    tables=[schema.processes, schema.tables, schema.events, schema.players],
    backup_counts={"games": schema.tables},
    personal=PersonalPart(
        other_columns=[schema.players.c.user_id],
        belongings={"games": seats.GAMES},
        export={"games": export.games},
        rename=seats.show_name,
        hand_over_some=seats.hand_over_some,
    ),
    routes=["socket_routes", "routes", "qr_routes"],
    set_up=_set_up,
    running=_running,
)
