"""Hands a route the one service that it asks for."""

from typing import Annotated, Any

from fastapi import Depends
from starlette.requests import HTTPConnection

from tilehouse.site.settings import Settings


def provided(kind: type) -> Any:
    """The site's one instance of a class, for `Annotated[Tables, provided(Tables)]`."""

    async def find(connection: HTTPConnection) -> object:
        return connection.app.state.services[kind]

    return Depends(find)


SettingsService = Annotated[Settings, provided(Settings)]
