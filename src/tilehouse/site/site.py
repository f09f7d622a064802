"""The parts of a running site, which routes reach through `SiteOf`."""

import hashlib
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from tilehouse.site import limits
from tilehouse.site.accounts import store as users
from tilehouse.site.accounts.passwords import Passwords
from tilehouse.site.accounts.sessions import Sessions
from tilehouse.site.chat import store as chat
from tilehouse.site.chat.service import Chat
from tilehouse.site.db.migrate import open_database
from tilehouse.site.db.secret import read_secret
from tilehouse.site.jobs.analysis import Analysis
from tilehouse.site.lobby import store as seeks
from tilehouse.site.lobby.service import Pairing
from tilehouse.site.ratings import store as results
from tilehouse.site.settings import Settings
from tilehouse.site.status.health import Health
from tilehouse.site.tables.clock import SiteClock
from tilehouse.site.tables.randomness import system_randomness
from tilehouse.site.tables.rooms import Rooms
from tilehouse.site.tables.service import Tables
from tilehouse.site.tables.table import Randomness
from tilehouse.site.words.word_lists import WordLists
from tilehouse.words.store import load_words


class Site:
    """Making one checks the settings, and opens the database."""

    def __init__(
        self,
        settings: Settings,
        clock: SiteClock | None = None,
        randomness: Randomness = system_randomness,
    ) -> None:
        self.settings = settings
        words = load_words(settings.words, language=settings.language) if settings.words else None
        self.word_lists = WordLists(words)
        self.database = open_database(settings.database)
        with self.database.reading() as connection:
            self.secret = read_secret(connection)
        # Browsers share cookies between ports, and two sites must not overwrite each other's.
        suffix = hashlib.sha256(f"cookie {self.secret}".encode()).hexdigest()[:8]
        self.cookie_name = f"tilehouse_{suffix}"
        self.tables = Tables(self.database, clock or SiteClock(), randomness, limits.OPEN_TABLES)
        self.health = Health(self.database, self.tables)
        self.rooms = Rooms(self.tables)
        self.analysis = Analysis(self.tables.bots.worker, self.tables.bots.long_worker)
        self.passwords = Passwords()
        self.chat = Chat(self.database, self.rooms)
        self.sessions = Sessions(self.database, self.rooms)
        self.pairing = Pairing(self.database, self.tables)
        self.tables.on_finish(results.record)
        self.tables.notices.listen(chat.TOPIC, self.chat.changed)
        self.tables.notices.listen(seeks.TOPIC, self.pairing.changed)
        self.tables.notices.listen(users.SESSIONS_TOPIC, self.sessions.ended)

    async def start(self) -> None:
        await self.tables.start()
        self.health.start()

    async def stop(self) -> None:
        await self.health.stop()
        self.chat.close()
        self.sessions.close()
        self.passwords.close()
        await self.rooms.close()
        await self.tables.stop()
        self.database.close()


async def _site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


SiteOf = Annotated[Site, Depends(_site_of)]
