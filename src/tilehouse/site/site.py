"""The parts of a running site, which routes reach through `SiteOf`."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from tilehouse.site.accounts.sessions import Sessions
from tilehouse.site.db.database import Database
from tilehouse.site.db.secret import Secret
from tilehouse.site.feature import Services
from tilehouse.site.lobby.service import Pairing
from tilehouse.site.settings import Settings
from tilehouse.site.status.health import Health
from tilehouse.site.tables.rooms import Rooms
from tilehouse.site.tables.service import Tables
from tilehouse.site.words.service import WordLists


class Site(Services):
    def __init__(self, source: Settings | Services) -> None:
        from tilehouse.site.app import open_site

        self.update(open_site(source) if isinstance(source, Settings) else source)
        self.settings, self.database = self[Settings], self[Database]
        self.word_lists, self.secret = self[WordLists], self[Secret].text
        self.tables, self.rooms, self.health = self[Tables], self[Rooms], self[Health]
        self.pairing = self[Pairing]
        self.sessions = self[Sessions]


async def _site_of(connection: HTTPConnection) -> Site:
    return Site(connection.app.state.services)


SiteOf = Annotated[Site, Depends(_site_of)]
